use lanemath::catalog::{self, Type};
use lanemath_link::{Code, Cost, Count};

use crate::support::{module, options};
use crate::{LLVM, function};

fn cost(target: &str, body: &str) -> Cost {
    LLVM.cost(&module(target, body), &options(target)).unwrap().remove(0)
}

#[test]
fn minimumnum_costs_three_instructions_in_ieee_mode_and_one_outside() {
    for (ieee, expected) in [(true, 3), (false, 1)] {
        let body = function("float", "call float @llvm.minimumnum.f32(float %x, float %y)")
            + &format!("attributes #0 = {{ \"amdgpu-ieee\"=\"{ieee}\" }}");
        assert_eq!(
            cost("gfx942", &body).vector_instructions,
            Some(Count { common: expected, total: expected })
        );
    }
}

#[test]
fn ptx_is_counted_by_statement() {
    let cost = cost("sm_80", &function("float", "fadd float %x, %y"));
    // Two loads of parameters, the sum, a store of the result and a return.
    assert_eq!((cost.code, cost.instructions.total, cost.scratch_bytes), (Code::Ptx, 5, Some(0)));
}

#[test]
fn callees_and_their_scratch_memory_count() {
    let body = |convention: &str, space: u32| {
        format!(
            "define {convention} void @k(i32 %i) {{ call void @spill(i32 %i) ret void }}
        define internal void @spill(i32 %i) noinline norecurse {{
          %a = alloca [100 x i32], addrspace({space})
          %p = getelementptr i32, ptr addrspace({space}) %a, i32 %i
          {} ret void }}",
            format!("store volatile i32 %i, ptr addrspace({space}) %p\n").repeat(50)
        )
    };
    for cost in [cost("gfx942", &body("amdgpu_kernel", 5)), cost("sm_80", &body("ptx_kernel", 0))] {
        assert!(
            cost.instructions.total > 50 && (400..500).contains(&cost.scratch_bytes.unwrap()),
            "{cost:?}"
        );
    }
}

#[test]
fn the_common_path_leaves_out_huge_arguments() {
    for target in ["gfx942", "sm_90"] {
        let cost = |name| {
            LLVM.function_cost(catalog::find(name, Type::F32).unwrap(), &options(target))
                .unwrap()
                .remove(0)
        };
        let Count { common, total } = cost("sin").instructions;
        assert!(10 < common && common + 30 < total, "{common} of {total}");
        assert!((1..10).contains(&cost("fmin").instructions.total), "{:?}", cost("fmin"));
    }
}
