//! Loading a libLLVM.

use std::ffi::{c_char, c_uint, c_void};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use lanemath_emit::platform::{Arch, Feature, OLDEST_LLVM, Platform};
use libloading::Library;

use super::api::{Api, ffi};
use super::{coexistence, locate, session};
use crate::Error;

/// A loaded LLVM library, through which all work is done.
///
/// It is cheap to copy, and may be used from many threads at once. Several versions can be loaded
/// side by side, unless GCC built two of them, as it does conda-forge's: the second is then refused.
/// None is ever unloaded.
#[derive(Clone, Copy)]
pub struct Llvm(pub(super) &'static Loaded);

pub(super) struct Loaded {
    pub api: Api,
    pub library: &'static Library,
    path: PathBuf,
    major: u32,
    /// Held through each session of an LLVM that is steered by process-wide options.
    pub options: Mutex<()>,
}

/// Also keeps two threads from initialising one library's targets at once.
static LOADED: Mutex<Vec<Llvm>> = Mutex::new(Vec::new());

impl Llvm {
    /// Loads the Rust toolchain's LLVM or, failing that, the newest one of the system.
    pub fn find() -> Result<Self, Error> {
        Self::first_of(locate::libraries(None), None)
    }

    /// Loads the LLVM with this major version, from the Rust toolchain or the system.
    pub fn find_version(major: u32) -> Result<Self, Error> {
        if major < OLDEST_LLVM {
            return Err(Error::LlvmTooOld { major });
        }
        Self::first_of(locate::libraries(Some(major)), Some(major))
    }

    /// Loads a libLLVM file, or the one in a folder or in its `lib`.
    ///
    /// Loading runs the library's code, so the path must be as trusted as a program.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let unusable = |reason| Error::LlvmUnusable { path: path.into(), reason };
        let file = locate::library_at(path).map_err(unusable)?;
        Self::load(&file).map_err(unusable)
    }

    /// Whether it takes the code object version from an option of the whole process.
    pub(crate) fn needs_process_options(&self) -> bool {
        !Platform::new(Arch::Amdgcn, self.major()).has(Feature::CodeObjectVersionPerModule)
    }

    /// The major version, such as 22.
    pub fn major(&self) -> u32 {
        self.0.major
    }

    /// The library's file.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// The lld that suits this library best, with the arguments that make it an ELF linker.
    pub(crate) fn lld(&self) -> Option<std::process::Command> {
        locate::lld(self.path())
    }

    fn first_of(paths: impl Iterator<Item = PathBuf>, major: Option<u32>) -> Result<Self, Error> {
        let mut rejected = Vec::new();
        for path in paths {
            match Self::load(&path) {
                Ok(llvm) if major.is_none_or(|major| major == llvm.major()) => return Ok(llvm),
                Ok(_) => {}
                Err(reason) => rejected.push(format!("{}: {reason}", path.display())),
            }
        }
        Err(Error::LlvmNotFound { major, rejected })
    }

    fn load(path: &Path) -> Result<Self, String> {
        let path = path.canonicalize().map_err(|error| error.to_string())?;
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&llvm) = loaded.iter().find(|llvm| llvm.path() == path) {
            return Ok(llvm);
        }
        if let Some(other) = loaded.iter().find(|llvm| coexistence::share_state(llvm.path(), &path))
        {
            return Err(format!(
                "it would share global state with {other}; give each its own process"
            ));
        }
        // SAFETY: libLLVM's initialisers only set up its own state.
        let library = unsafe { Library::new(&path) }.map_err(|error| {
            std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string)
        })?;
        // LLVM registers exit handlers, so it cannot be unloaded.
        let library = &*Box::leak(Box::new(library));
        let major = major_version(library)?;
        let api = Api::load(library).map_err(|name| format!("it lacks the function `{name}`"))?;
        ffi!(api, LLVMInstallFatalErrorHandler(session::on_fatal_error));
        report_failed_allocations(library);
        initialise_targets(library);
        let options = Mutex::new(());
        let llvm = Self(Box::leak(Box::new(Loaded { api, library, path, major, options })));
        loaded.push(llvm);
        Ok(llvm)
    }
}

impl fmt::Display for Llvm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "LLVM {} ({})", self.major(), self.path().display())
    }
}

impl fmt::Debug for Llvm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn major_version(library: &Library) -> Result<u32, String> {
    type GetVersion = unsafe extern "C" fn(*mut c_uint, *mut c_uint, *mut c_uint);
    // SAFETY: the address is not used.
    let has = |name: &str| unsafe { library.get::<*const ()>(name) }.is_ok();
    // SAFETY: this is the header's signature.
    if let Ok(get_version) = unsafe { library.get::<GetVersion>("LLVMGetVersion") } {
        let (mut major, mut minor, mut patch) = (0, 0, 0);
        // SAFETY: all three pointers are valid.
        unsafe { get_version(&mut major, &mut minor, &mut patch) };
        Ok(major)
    } else if has("LLVMContextSetOpaquePointers") {
        // `LLVMGetVersion` came with the next version, and this function with the oldest.
        Ok(OLDEST_LLVM)
    } else if has("LLVMContextCreate") {
        Err(format!("it is too old: lanemath needs LLVM {OLDEST_LLVM} or newer"))
    } else {
        Err("it is not a libLLVM".into())
    }
}

/// The C API has no such handler, so this is the C++ function. Without it LLVM aborts.
fn report_failed_allocations(library: &Library) {
    type Install =
        unsafe extern "C" fn(extern "C" fn(*mut c_void, *const c_char, bool), *mut c_void);
    let name = "_ZN4llvm31install_bad_alloc_error_handlerEPFvPvPKcbES0_";
    // SAFETY: the mangled name spells this signature.
    unsafe {
        if let Ok(install) = library.get::<Install>(name) {
            install(session::on_failed_allocation, std::ptr::null_mut());
        }
    }
}

/// Registers those of the back ends we use that the library was built with.
fn initialise_targets(library: &Library) {
    for target in ["NVPTX", "AMDGPU", "X86", "AArch64"] {
        for part in ["TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser", "Disassembler"]
        {
            let name = format!("LLVMInitialize{target}{part}");
            // SAFETY: these functions take and return nothing.
            if let Ok(initialise) = unsafe { library.get::<extern "C" fn()>(name.as_str()) } {
                initialise();
            }
        }
    }
}
