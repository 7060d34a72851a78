//! The part of OpenCL 1.2's host API that the runner needs, loaded at run time.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};

use anyhow::{Context, Result, bail, ensure};
use libloading::Library;

type Handle = *mut c_void;
type Unused = *const c_void;
type Release = unsafe extern "system" fn(Handle) -> i32;

const LOADER: &str = if cfg!(windows) {
    "OpenCL.dll"
} else if cfg!(target_os = "macos") {
    "/System/Library/Frameworks/OpenCL.framework/OpenCL"
} else {
    "libOpenCL.so.1"
};

const DEVICE_NOT_FOUND: i32 = -1;
const PLATFORM_NOT_FOUND: i32 = -1001;
const DEVICE_TYPE_GPU: u64 = 1 << 2;
const DEVICE_TYPE_ALL: u64 = 0xffff_ffff;
const DEVICE_TYPE: u32 = 0x1000;
const DEVICE_SINGLE_FP_CONFIG: u32 = 0x101b;
const DEVICE_NAME: u32 = 0x102b;
const DEVICE_EXTENSIONS: u32 = 0x1030;
const FP_DENORM: u64 = 1;
const FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: u64 = 1 << 7;
const MEM_COPY_HOST_PTR: u64 = 1 << 5;
const PROGRAM_BUILD_LOG: u32 = 0x1183;

macro_rules! api {
    ($($field:ident = $symbol:ident($($parameter:ty),*) -> $result:ty;)*) => {
        struct Api {
            $($field: unsafe extern "system" fn($($parameter),*) -> $result,)*
        }

        impl Api {
            /// The library stays loaded, as drivers leave threads running.
            fn load() -> Result<&'static Self, libloading::Error> {
                // SAFETY: this is the system's OpenCL loader, and the signatures are those of CL/cl.h.
                unsafe {
                    let library = Box::leak(Box::new(Library::new(LOADER)?));
                    Ok(Box::leak(Box::new(Self { $($field: *library.get(stringify!($symbol))?,)* })))
                }
            }
        }
    };
}

api! {
    platforms = clGetPlatformIDs(u32, *mut Handle, *mut u32) -> i32;
    devices = clGetDeviceIDs(Handle, u64, u32, *mut Handle, *mut u32) -> i32;
    device_info = clGetDeviceInfo(Handle, u32, usize, *mut u8, *mut usize) -> i32;
    create_context = clCreateContext(Unused, u32, *const Handle, Unused, Unused, *mut i32) -> Handle;
    create_queue = clCreateCommandQueue(Handle, Handle, u64, *mut i32) -> Handle;
    create_program = clCreateProgramWithSource(Handle, u32, *const *const u8, *const usize, *mut i32) -> Handle;
    build_program = clBuildProgram(Handle, u32, *const Handle, *const c_char, Unused, Unused) -> i32;
    build_info = clGetProgramBuildInfo(Handle, Handle, u32, usize, *mut u8, *mut usize) -> i32;
    create_kernel = clCreateKernel(Handle, *const c_char, *mut i32) -> Handle;
    create_buffer = clCreateBuffer(Handle, u64, usize, *const u8, *mut i32) -> Handle;
    set_argument = clSetKernelArg(Handle, u32, usize, *const c_void) -> i32;
    launch = clEnqueueNDRangeKernel(Handle, Handle, u32, Unused, *const usize, Unused, u32, Unused, Unused) -> i32;
    read_buffer = clEnqueueReadBuffer(Handle, Handle, u32, usize, usize, *mut u8, u32, Unused, Unused) -> i32;
    release_context = clReleaseContext(Handle) -> i32;
    release_queue = clReleaseCommandQueue(Handle) -> i32;
    release_program = clReleaseProgram(Handle) -> i32;
    release_kernel = clReleaseKernel(Handle) -> i32;
    release_buffer = clReleaseMemObject(Handle) -> i32;
}

fn check(action: &str, status: i32) -> Result<()> {
    ensure!(status == 0, "OpenCL could not {action} (error {status})");
    Ok(())
}

/// Asks `query` for a count, and then for that many items. `nothing` is the status that means none.
fn list(nothing: i32, query: impl Fn(u32, *mut Handle, *mut u32) -> i32) -> Result<Vec<Handle>> {
    let mut count = 0;
    let status = query(0, null_mut(), &mut count);
    if status == nothing || (status, count) == (0, 0) {
        return Ok(Vec::new());
    }
    check("count its devices", status)?;
    let mut items = vec![null_mut(); count as usize];
    check("list its devices", query(count, items.as_mut_ptr(), null_mut()))?;
    Ok(items)
}

/// Asks `query` for a size, and then for that many bytes.
fn property(query: impl Fn(usize, *mut u8, *mut usize) -> i32) -> Result<Vec<u8>> {
    let mut size = 0;
    check("answer a query", query(0, null_mut(), &mut size))?;
    let mut bytes = vec![0; size];
    check("answer a query", query(size, bytes.as_mut_ptr(), null_mut()))?;
    Ok(bytes)
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).trim_end_matches('\0').trim().into()
}

pub struct Device {
    api: &'static Api,
    handle: Handle,
    pub name: String,
    pub is_gpu: bool,
    pub has_f64: bool,
    pub keeps_subnormals: bool,
    pub divides_exactly: bool,
}

/// The devices of every installed driver.
pub fn devices() -> Result<Vec<Device>> {
    let api =
        Api::load().context("cannot load OpenCL; install your GPU's OpenCL driver, or PoCL")?;
    let mut devices = Vec::new();
    // SAFETY: `list` passes room for as many items as it says.
    for platform in list(PLATFORM_NOT_FOUND, |room, items, count| unsafe {
        (api.platforms)(room, items, count)
    })? {
        // SAFETY: as above, and the platform is one that was listed.
        let query = |room, items, count| unsafe {
            (api.devices)(platform, DEVICE_TYPE_ALL, room, items, count)
        };
        for handle in list(DEVICE_NOT_FOUND, query)? {
            devices.push(Device::describe(api, handle)?);
        }
    }
    Ok(devices)
}

impl Device {
    fn describe(api: &'static Api, handle: Handle) -> Result<Self> {
        let info = |name| {
            // SAFETY: `property` passes room for as many bytes as it says, and the device was listed.
            property(|room, bytes, size| unsafe {
                (api.device_info)(handle, name, room, bytes, size)
            })
        };
        let has = |name, flag| {
            Ok::<_, anyhow::Error>(u64::from_ne_bytes(info(name)?[..].try_into()?) & flag != 0)
        };
        Ok(Self {
            api,
            handle,
            name: text(info(DEVICE_NAME)?),
            is_gpu: has(DEVICE_TYPE, DEVICE_TYPE_GPU)?,
            has_f64: text(info(DEVICE_EXTENSIONS)?).split(' ').any(|name| name == "cl_khr_fp64"),
            keeps_subnormals: has(DEVICE_SINGLE_FP_CONFIG, FP_DENORM)?,
            divides_exactly: has(DEVICE_SINGLE_FP_CONFIG, FP_CORRECTLY_ROUNDED_DIVIDE_SQRT)?,
        })
    }
}

/// One reference to an object. OpenCL keeps alive whatever that object itself needs.
struct Owned(Handle, Release);

impl Owned {
    fn create(
        what: &str,
        release: Release,
        create: impl FnOnce(*mut i32) -> Handle,
    ) -> Result<Self> {
        let mut status = 0;
        let handle = create(&mut status);
        check(&format!("create a {what}"), status).map(|()| Self(handle, release))
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: this is the reference that creating it gave.
        unsafe { (self.1)(self.0) };
    }
}

pub struct Kernel(Owned);
pub struct Memory(Owned);

pub struct Session {
    api: &'static Api,
    device: Handle,
    queue: Owned,
    context: Owned,
}

impl Session {
    pub fn new(&Device { api, handle: device, .. }: &Device) -> Result<Self> {
        // SAFETY: the device was listed, and null stands for no properties and no callback.
        let context = Owned::create("context", api.release_context, |status| unsafe {
            (api.create_context)(null(), 1, &device, null(), null(), status)
        })?;
        // SAFETY: the context is this device's.
        let queue = Owned::create("queue", api.release_queue, |status| unsafe {
            (api.create_queue)(context.0, device, 0, status)
        })?;
        Ok(Self { api, device, queue, context })
    }

    pub fn build(&self, source: &str, flags: &CStr, kernel: &CStr) -> Result<Kernel> {
        let Self { api, device, .. } = *self;
        // SAFETY: one string is passed, with its length.
        let program = Owned::create("program", api.release_program, |status| unsafe {
            (api.create_program)(self.context.0, 1, &source.as_ptr(), &source.len(), status)
        })?;
        // SAFETY: without a callback the call ends before its arguments do.
        let status =
            unsafe { (api.build_program)(program.0, 1, &device, flags.as_ptr(), null(), null()) };
        if status != 0 {
            // SAFETY: `property` passes room for as many bytes as it says.
            let log = property(|room, bytes, size| unsafe {
                (api.build_info)(program.0, device, PROGRAM_BUILD_LOG, room, bytes, size)
            })?;
            bail!("OpenCL could not compile lanemath's header (error {status}):\n{}", text(log));
        }
        // SAFETY: the program is built, and the name ends in a zero.
        let create = |status| unsafe { (api.create_kernel)(program.0, kernel.as_ptr(), status) };
        Owned::create("kernel", api.release_kernel, create).map(Kernel)
    }

    pub fn upload(&self, bytes: &[u8]) -> Result<Memory> {
        // SAFETY: the bytes are only copied, before the call returns.
        let create = |status| unsafe {
            (self.api.create_buffer)(
                self.context.0,
                MEM_COPY_HOST_PTR,
                bytes.len(),
                bytes.as_ptr(),
                status,
            )
        };
        Owned::create("buffer", self.api.release_buffer, create).map(Memory)
    }

    /// Waits for the kernels launched so far.
    pub fn download(&self, memory: &Memory, bytes: &mut [u8]) -> Result<()> {
        let (blocking, size) = (1, bytes.len());
        // SAFETY: the call blocks until it has written `size` bytes, and refuses more than there are.
        let status = unsafe {
            (self.api.read_buffer)(
                self.queue.0,
                memory.0.0,
                blocking,
                0,
                size,
                bytes.as_mut_ptr(),
                0,
                null(),
                null(),
            )
        };
        check("run the kernel", status)
    }

    /// Runs `kernel` once for each of `rows`, on `which` and on `pointers` pointers: `columns`, then nulls.
    ///
    /// # Safety
    ///
    /// The kernel takes those parameters, and stays within `columns`.
    pub unsafe fn launch(
        &self,
        kernel: &Kernel,
        which: u32,
        columns: &[Memory],
        pointers: usize,
        rows: usize,
    ) -> Result<()> {
        let (api, kernel) = (self.api, kernel.0.0);
        // SAFETY: each argument is passed with its size, and the caller vouches for the kernel.
        unsafe {
            check(
                "set an argument",
                (api.set_argument)(kernel, 0, size_of::<u32>(), (&raw const which).cast()),
            )?;
            for index in 0..pointers {
                let memory = columns.get(index).map_or(null_mut(), |column| column.0.0);
                let status = (api.set_argument)(
                    kernel,
                    index as u32 + 1,
                    size_of::<Handle>(),
                    (&raw const memory).cast(),
                );
                check("set an argument", status)?;
            }
            check(
                "launch the kernel",
                (api.launch)(self.queue.0, kernel, 1, null(), &rows, null(), 0, null(), null()),
            )
        }
    }
}
