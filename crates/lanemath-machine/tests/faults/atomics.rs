//! Under `--strict`, the vendors' intrinsics for an atomic sum keep subnormals too.

use crate::{Setting, assert_ptxas_accepts, bits, kernel, results, settings};

/// Adds `%a` to `%b` in memory. The result is the new value, and the old one above it.
fn sum(intrinsic: &str) -> String {
    let body = format!(
        "%old = call float @llvm.{intrinsic}(ptr addrspace(1) %b.at, float %a)
        %new = load volatile float, ptr addrspace(1) %b.at
        %low = insertelement <2 x float> undef, float %new, i32 0
        %r = insertelement <2 x float> %low, float %old, i32 1"
    );
    kernel("k", "float", "<2 x float>", &body)
        + &format!("declare float @llvm.{intrinsic}(ptr addrspace(1), float)")
}

#[test]
fn a_sum_at_an_address_is_exact() {
    let (tiny, normal) = (f32::from_bits(1 << 9), f32::MIN_POSITIVE);
    let cases = [[tiny, 0.0], [0.0, tiny], [-normal, normal + tiny], [1.5, 2.0]];
    for (target, intrinsic, swap) in [
        ("sm_80", "nvvm.atomic.add.gen.f.cta.f32.p1", ".cta."),
        ("sm_80", "nvvm.atomic.add.gen.f.sys.f32.p1", ".sys."),
        ("gfx90a", "amdgcn.global.atomic.fadd.f32.p1.f32", "global_atomic_cmpswap"),
    ] {
        for setting in settings(target, 15).into_iter().map(Setting::strict) {
            let program = setting.link(&sum(intrinsic));
            let rows = cases.map(|[term, old]| [bits(term), bits(old), 0]);
            let right = cases.map(|[term, old]| bits(old) << 32 | bits(old + term));
            assert_eq!(results(&program, "k", &rows), right, "{intrinsic} on {setting}");
            // Neither a scope nor AMD's flushing shows in the interpreters.
            assert!(program.text().contains(swap), "{intrinsic} on {setting}");
            if target == "sm_80" {
                assert_ptxas_accepts(program.text(), setting.target());
            }
        }
    }
}

/// The interpreter knows no buffers, so this code is only read.
#[test]
fn a_sum_in_a_buffer_gets_a_loop_for_tiny_terms() {
    for (family, oldest, resource, offsets) in [
        ("raw", 15, "<4 x i32>", 2),
        ("struct", 15, "<4 x i32>", 3),
        ("raw.ptr", 17, "ptr addrspace(8)", 2),
    ] {
        let callee = format!("float @llvm.amdgcn.{family}.buffer.atomic.fadd.f32");
        let [operands, types] = ["i32 %at, ", "i32, "].map(|it| it.repeat(offsets));
        let ir = format!(
            "define kernel void @k({resource} %buffer, i32 %at, float %x) {{
              %old = call {callee}(float %x, {resource} %buffer, {operands}i32 0)
              ret void
            }}
            declare {callee}(float, {resource}, {types}i32)"
        );
        for setting in settings("gfx90a", oldest).into_iter().map(Setting::strict) {
            let program = setting.link(&ir);
            for instruction in ["buffer_atomic_add_f32", "buffer_atomic_cmpswap", "v_add_f32"] {
                assert!(program.text().contains(instruction), "{family} on {setting}");
            }
        }
    }
}
