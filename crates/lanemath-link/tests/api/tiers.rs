use lanemath_link::{Error, Format, Tier};

use crate::support::{module, options, text};
use crate::{LLVM, function};

fn assembly(target: &str, tier: Tier, ty: &str, callee: &str) -> String {
    let body = function(ty, &format!("call {ty} @{callee}({ty} %x)"))
        + &format!("declare {ty} @{callee}({ty})\n");
    let mut options = options(target);
    options.tier = tier;
    text(LLVM.link(&module(target, &body), Format::Assembly, &options).unwrap().bytes)
}

#[test]
fn only_the_fast_tier_uses_approximate_instructions() {
    for (target, instruction) in [("sm_90", "ex2.approx.ftz.f32"), ("gfx942", "v_exp_f32")] {
        for callee in ["expf", "__nv_expf", "__ocml_exp_f32", "llvm.exp.f32"] {
            assert!(
                assembly(target, Tier::Fast, "float", callee).contains(instruction),
                "{callee}"
            );
            assert!(!assembly(target, Tier::Portable, "float", callee).contains(instruction));
        }
    }
}

#[test]
fn other_types_and_functions_are_the_same_in_both_tiers() {
    for target in ["sm_90", "gfx942"] {
        for (ty, callee) in [("double", "exp"), ("half", "__ocml_exp_f16"), ("float", "log1pf")] {
            let [portable, fast] =
                [Tier::Portable, Tier::Fast].map(|tier| assembly(target, tier, ty, callee));
            assert_eq!(portable, fast, "{callee} for {target}");
        }
    }
}

#[test]
fn the_fast_tier_cannot_be_strict() {
    let mut options = options("sm_90");
    (options.tier, options.strict) = (Tier::Fast, true);
    let outcome = LLVM.link(&module("sm_90", ""), Format::Ptx, &options);
    assert!(matches!(outcome, Err(Error::StrictFastTier)), "{outcome:?}");
}
