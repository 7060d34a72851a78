//! OpenCL devices, through the system's loader, which is loaded at run time.

use std::ptr::{null, null_mut};

use anyhow::{Context as _, Result, anyhow};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::{
    CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_GPU, CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, CL_FP_DENORM,
};
use opencl3::error_codes::{CL_PLATFORM_NOT_FOUND_KHR, ClError, DLOPEN_RUNTIME_LOAD_FAILED};
pub use opencl3::kernel::Kernel;
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, ClMem};
use opencl3::platform::get_platforms;
use opencl3::program::Program;
use opencl3::types::{CL_BLOCKING, cl_device_id};

pub struct Device {
    handle: opencl3::device::Device,
    pub name: String,
    pub is_gpu: bool,
    pub has_f64: bool,
    pub keeps_subnormals: bool,
    pub divides_exactly: bool,
}

/// The devices of every installed driver.
pub fn devices() -> Result<Vec<Device>> {
    let platforms = match get_platforms() {
        Err(ClError(DLOPEN_RUNTIME_LOAD_FAILED)) => {
            anyhow::bail!("cannot load OpenCL; install your GPU's OpenCL driver, or PoCL")
        }
        Err(ClError(CL_PLATFORM_NOT_FOUND_KHR)) => Vec::new(),
        listed => listed.context("OpenCL could not list its drivers")?,
    };
    let mut devices = Vec::new();
    for platform in platforms {
        let listed = platform.get_devices(CL_DEVICE_TYPE_ALL);
        for id in listed.context("OpenCL could not list its devices")? {
            devices.push(Device::describe(id).context("OpenCL could not describe a device")?);
        }
    }
    Ok(devices)
}

impl Device {
    fn describe(id: cl_device_id) -> Result<Self, ClError> {
        let handle = opencl3::device::Device::new(id);
        let arithmetic = handle.single_fp_config()?;
        Ok(Self {
            name: handle.name()?.trim().into(),
            is_gpu: handle.dev_type()? & CL_DEVICE_TYPE_GPU != 0,
            has_f64: handle.extensions()?.split(' ').any(|name| name == "cl_khr_fp64"),
            keeps_subnormals: arithmetic & CL_FP_DENORM != 0,
            divides_exactly: arithmetic & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT != 0,
            handle,
        })
    }
}

pub struct Session {
    queue: CommandQueue,
    context: Context,
}

impl Session {
    pub fn new(device: &Device) -> Result<Self> {
        let context =
            Context::from_device(&device.handle).context("OpenCL could not create a context")?;
        let queue =
            CommandQueue::create_default(&context, 0).context("OpenCL could not create a queue")?;
        Ok(Self { queue, context })
    }

    pub fn build(&self, source: &str, flags: &str, kernel: &str) -> Result<Kernel> {
        let program = Program::create_and_build_from_source(&self.context, source, flags)
            .map_err(|log| anyhow!("OpenCL could not compile lanemath's header: {log}"))?;
        Kernel::create(&program, kernel).context("OpenCL could not create a kernel")
    }

    pub fn upload(&self, bytes: &[u8]) -> Result<Buffer<u8>> {
        let start = bytes.as_ptr().cast_mut().cast();
        // SAFETY: the bytes are only copied, before the call returns.
        unsafe { Buffer::create(&self.context, CL_MEM_COPY_HOST_PTR, bytes.len(), start) }
            .context("OpenCL could not create a buffer")
    }

    /// Waits for the kernels launched so far.
    pub fn download(&self, memory: &Buffer<u8>, bytes: &mut [u8]) -> Result<()> {
        // SAFETY: the call blocks until it has filled `bytes`, and refuses more than there are.
        let read = unsafe { self.queue.enqueue_read_buffer(memory, CL_BLOCKING, 0, bytes, &[]) };
        read.map(drop).context("OpenCL could not run the kernel")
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
        columns: &[Buffer<u8>],
        pointers: usize,
        rows: usize,
    ) -> Result<(), ClError> {
        // SAFETY: the caller vouches for the kernel.
        unsafe {
            kernel.set_arg(0, &which)?;
            for index in 0..pointers {
                let memory = columns.get(index).map_or(null_mut(), ClMem::get);
                kernel.set_arg(index as u32 + 1, &memory)?;
            }
            self.queue.enqueue_nd_range_kernel(kernel.get(), 1, null(), &rows, null(), &[])?;
        }
        Ok(())
    }
}
