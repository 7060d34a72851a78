//! The logistic function on either vendor's GPU. `build`, beside this crate's manifest, compiles it.

#![no_std]
#![feature(abi_gpu_kernel, link_llvm_intrinsics)]
#![allow(internal_features)]

unsafe extern "C" {
    #[cfg_attr(target_arch = "nvptx64", link_name = "llvm.nvvm.read.ptx.sreg.tid.x")]
    #[cfg_attr(target_arch = "amdgpu", link_name = "llvm.amdgcn.workitem.id.x")]
    safe fn thread() -> u32;
}

/// # Safety
///
/// There is one block, and `values` has an element for each of its threads.
#[unsafe(no_mangle)]
pub unsafe extern "gpu-kernel" fn logistic(values: *mut f32) {
    // SAFETY: this element is this thread's.
    let value = unsafe { &mut *values.add(thread() as usize) };
    *value = 1.0 / (1.0 + lanemath::exp(-*value));
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
