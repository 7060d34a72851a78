//! The first NVIDIA GPU, through its driver, which is loaded at run time.

use std::sync::Arc;

pub use cudarc::driver;
use cudarc::driver::{CudaContext, CudaModule, DriverError};
use cudarc::nvrtc::Ptx;

/// Why there is no device to run on.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error("NVIDIA's driver is needed, and libcuda is not installed")]
    NoDriver,
    #[error("cannot open a CUDA device")]
    NoDevice(#[source] DriverError),
}

/// Opens the first device.
pub fn open() -> Result<Arc<CudaContext>, Error> {
    // SAFETY: loading the driver runs only its own initialisers.
    if !unsafe { driver::sys::is_culib_present() } {
        return Err(Error::NoDriver);
    }
    CudaContext::new(0).map_err(Error::NoDevice)
}

/// Loads PTX or a cubin onto the device.
pub fn load(device: &Arc<CudaContext>, mut image: Vec<u8>) -> Result<Arc<CudaModule>, DriverError> {
    // The driver reads PTX up to a zero byte.
    image.push(0);
    device.load_module(Ptx::from_binary(image))
}
