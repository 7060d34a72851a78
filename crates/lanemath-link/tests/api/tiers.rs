use std::collections::BTreeSet;

use lanemath_link::{Error, Format, Kind, Tier};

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

#[test]
fn the_correct_tier_sends_plain_names_to_the_cr_functions() {
    for target in ["sm_90", "gfx942"] {
        for (ty, own, callees) in [
            ("float", "lanemath_cr_exp_f32", ["expf", "cr_expf", "__nv_expf", "llvm.exp.f32"]),
            ("double", "lanemath_cr_log_f64", ["log", "cr_log", "__ocml_log_f64", "_Z3logd"]),
        ] {
            let correct = assembly(target, Tier::Portable, ty, own);
            assert_ne!(assembly(target, Tier::Portable, ty, callees[0]).len(), correct.len());
            assert_eq!(assembly(target, Tier::Portable, ty, callees[1]), correct);
            for callee in callees {
                let opcodes = |text: &str| {
                    let first = text.lines().filter_map(|line| line.split_whitespace().next());
                    Vec::from_iter(
                        first.filter(|it| it.starts_with(char::is_lowercase)).map(String::from),
                    )
                };
                let code = assembly(target, Tier::Correct, ty, callee);
                assert_eq!(opcodes(&code), opcodes(&correct), "{callee} for {target}");
            }
        }
    }
}

#[test]
fn the_correct_tier_names_each_call_that_stays_portable() {
    let callees = ["exp", "sinh", "sqrt", "j0", "sinh", "__nv_normcdf"];
    let mut body = "define double @f(double %x0) {\n".to_owned();
    for (index, callee) in callees.iter().enumerate() {
        body += &format!("%x{} = call double @{callee}(double %x{index})\n", index + 1);
    }
    body += "ret double %x6 }\n";
    body.extend(BTreeSet::from(callees).iter().map(|it| format!("declare double @{it}(double)\n")));
    let warned_of = |tier| {
        let mut options = options("sm_90");
        options.tier = tier;
        let warnings = LLVM.link(&module("sm_90", &body), Format::Ir, &options).unwrap().warnings;
        assert!(warnings.iter().all(|it| it.kind == Kind::NotCorrectlyRounded), "{warnings:?}");
        Vec::from_iter(warnings.into_iter().map(|it| it.symbol.unwrap()))
    };
    assert_eq!(warned_of(Tier::Correct), ["__nv_normcdf", "j0", "sinh"]);
    assert!(warned_of(Tier::Portable).is_empty());
}
