//! The first CUDA device.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use lanemath_link::cuda;
use lanemath_link::cuda::driver::{CudaModule, CudaStream, LaunchConfig};

/// The threads in a block. `kernels.cu` assumes it.
const BLOCK: u32 = 256;

pub fn open() -> anyhow::Result<Arc<CudaStream>> {
    Ok(cuda::open()?.default_stream())
}

pub fn load(stream: &CudaStream, path: &Path) -> anyhow::Result<Arc<CudaModule>> {
    let load = || anyhow::Ok(cuda::load(stream.context(), std::fs::read(path)?)?);
    load().with_context(|| format!("cannot load {}", path.display()))
}

pub fn grid(threads: usize) -> LaunchConfig {
    LaunchConfig {
        grid_dim: (threads as u32 / BLOCK, 1, 1),
        block_dim: (BLOCK, 1, 1),
        shared_mem_bytes: 0,
    }
}
