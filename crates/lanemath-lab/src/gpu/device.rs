//! The first CUDA device.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use cudarc::driver::{CudaContext, CudaModule, CudaStream, LaunchConfig};
use cudarc::nvrtc::Ptx;

/// The threads in a block. `kernels.cu` assumes it.
const BLOCK: u32 = 256;

pub fn open() -> anyhow::Result<Arc<CudaStream>> {
    // SAFETY: loading the driver runs only its own initialisers.
    let is_installed = unsafe { cudarc::driver::sys::is_culib_present() };
    ensure!(is_installed, "NVIDIA's driver, libcuda, is not installed");
    Ok(CudaContext::new(0).context("cannot open a CUDA device")?.default_stream())
}

pub fn load(stream: &CudaStream, path: &Path) -> anyhow::Result<Arc<CudaModule>> {
    stream
        .context()
        .load_module(Ptx::from_file(path))
        .with_context(|| format!("cannot load {}", path.display()))
}

pub fn grid(threads: usize) -> LaunchConfig {
    LaunchConfig {
        grid_dim: (threads as u32 / BLOCK, 1, 1),
        block_dim: (BLOCK, 1, 1),
        shared_mem_bytes: 0,
    }
}
