//! Telling the instructions whose results are the hardware's own.

use lanemath_emit::approximations::Hazard::{self, *};
use lanemath_emit::approximations::Operation::*;

#[test]
fn instructions_are_classified_by_their_mnemonics() {
    let cases = [
        ("ex2.approx.ftz.f32", "v_exp_f32_e32", Some(Approximation(Some(Exp2)))),
        ("rsqrt.approx.f64", "v_s_rsq_f32", Some(Approximation(Some(Rsqrt)))),
        ("add.rn.ftz.f32", "v_mad_f32", Some(Flushing)),
        ("atom.global.add.noftz.f16x2", "global_atomic_pk_add_f16", Some(AtomicSum)),
        ("red.shared.add.f32", "ds_add_rtn_f32", Some(AtomicSum)),
        ("mma.sync.aligned.m8n8k4.row.col.f64", "v_mfma_f32_16x16x4f32", Some(Matrix)),
        ("wgmma.mma_async.sync.aligned.m64n8k8.f32.tf32", "v_dot2c_f32_f16", Some(Matrix)),
        ("wmma.load.a.sync.aligned.row.m16n16k16.f16", "v_ldexp_f32", None),
        ("mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32", "v_dot4_i32_i8", None),
        ("atom.global.add.u32", "global_atomic_add_u32", None),
        ("sqrt.rn.f32", "v_mad_u64_u32", None),
    ];
    for (ptx, amd, hazard) in cases {
        assert_eq!((Hazard::of_ptx(ptx), Hazard::of_amd(amd)), (hazard, hazard), "{ptx} {amd}");
    }
}

#[test]
fn intrinsics_are_classified_by_their_names() {
    let cases = [
        ("llvm.nvvm.div.full", Some(Approximation(Some(Div)))),
        ("llvm.amdgcn.fdiv.fast", Some(Approximation(Some(Div)))),
        ("llvm.amdgcn.rsq.clamp.f32", Some(Approximation(None))),
        ("llvm.amdgcn.fdot2", Some(Matrix)),
        ("llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32", Some(Matrix)),
        ("llvm.amdgcn.raw.buffer.atomic.fadd.f32", Some(AtomicSum)),
        ("llvm.nvvm.atomic.add.gen.f.cta.f32.p0", Some(AtomicSum)),
        ("llvm.amdgcn.mfma.i32.32x32x8i8", None),
        ("llvm.amdgcn.sdot4", None),
        ("llvm.sin.f32", None),
    ];
    for (name, hazard) in cases {
        assert_eq!(Hazard::of_intrinsic(name), hazard, "{name}");
    }
}
