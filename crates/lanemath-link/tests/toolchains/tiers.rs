//! The fast tier on every LLVM, and what `ptxas` adds to a division.

use lanemath::catalog::{Type, find};
use lanemath_link::{Code, Count, Format, Llvm, Tier};

use crate::support::{module, options, text};
use crate::{assert_ptxas_accepts, llvms};

#[test]
fn every_llvm_selects_the_bare_instructions() {
    // Between them they use all five.
    let names = ["asinhf", "tanhf", "rsqrtf"];
    let caller = |name| {
        format!(
            "define float @f_{name}(float %x) {{ %y = call float @{name}(float %x) ret float %y }}
            declare float @{name}(float)\n"
        )
    };
    for llvm in llvms() {
        for (target, instructions) in [
            ("gfx90a", "v_exp_f32 v_log_f32 v_rcp_f32 v_rsq_f32 v_sqrt_f32"),
            ("sm_80", "ex2.approx lg2.approx rcp.approx rsqrt.approx sqrt.approx"),
        ] {
            let mut options = options(target);
            options.tier = Tier::Fast;
            let kernel = module(target, &names.map(caller).concat());
            let code = text(llvm.link(&kernel, Format::Assembly, &options).unwrap().bytes);
            for instruction in instructions.split(' ') {
                assert!(code.contains(instruction), "{instruction}, {llvm}");
            }
            if target == "sm_80" {
                assert_ptxas_accepts(code.as_bytes(), target);
            }
        }
    }
}

#[test]
fn the_slow_path_of_a_division_is_not_common() {
    let function = find("div_rte", Type::F32).unwrap();
    let costs = Llvm::find().unwrap().function_cost(function, &options("sm_90")).unwrap();
    let Count { common, total } =
        costs.iter().find(|cost| cost.code == Code::Sass).unwrap().instructions;
    assert!((5..25).contains(&common) && total > 80, "{common} of {total}");
}
