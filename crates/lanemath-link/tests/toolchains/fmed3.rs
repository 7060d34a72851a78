//! Hiding `llvm.amdgcn.fmed3` from the optimiser. The machine's tests run what becomes of it.

use lanemath_link::Format;

use crate::llvms;
use crate::support::{self, module, text};

#[test]
fn hiding_it_from_the_optimiser_leaves_no_trace() {
    let body = "define amdgpu_kernel void @k(ptr addrspace(1) %p, float %x, float %y, float %z) {
          %r = call float @llvm.amdgcn.fmed3.f32(float %x, float %y, float %z)
          store float %r, ptr addrspace(1) %p
          ret void
        }
        declare float @llvm.amdgcn.fmed3.f32(float, float, float)";
    for llvm in llvms() {
        let code = text(support::link(llvm, &module("gfx90a", body), "gfx90a", Format::Assembly));
        assert!(code.contains("v_med3_f32") && !code.contains("hidden_hostcall_buffer"), "{llvm}");
    }
}
