//! The catalog's typed fields agree with its names.

use lanemath::catalog::{Bound, Tier, Type, find, find_symbol, functions};
use lanemath::internal::fast::Vendor;
use lanemath::internal::{Body, Operation, entries};
use lanemath::lanes::Rounding;

#[test]
fn each_name_spells_its_operation_and_rounding() {
    let other_names = [
        ("scalbn", "ldexp"),
        ("nearbyint", "rint"),
        ("minimum_number", "fmin"),
        ("maximum_number", "fmax"),
    ];
    assert!(!functions().is_empty());
    for function in functions() {
        let suffix = match function.rounding {
            None => "",
            Some(Rounding::Nearest) => "_rte",
            Some(Rounding::Up) => "_rtp",
            Some(Rounding::Down) => "_rtn",
            Some(Rounding::TowardZero) => "_rtz",
        };
        let stem = function.name.strip_suffix(suffix).unwrap_or_else(|| panic!("{function}"));
        assert_eq!(stem.strip_prefix("cr_"), function.rounds, "{function}");
        let stem = function.rounds.unwrap_or(stem);
        let stem = other_names.iter().find(|names| names.0 == stem).map_or(stem, |names| names.1);
        let expected = match stem.split_once('_') {
            Some(("to" | "from", _)) => "convert".into(),
            _ => stem.replace('_', ""),
        };
        assert_eq!(format!("{:?}", function.operation).to_lowercase(), expected, "{function}");
    }
}

#[test]
fn a_symbol_leads_back_to_its_function() {
    let lgamma_r = &entries::lgamma_r::BF16;
    assert_eq!(lgamma_r.operation, Operation::LgammaR);
    assert_eq!(lgamma_r.symbol(), "lanemath_lgamma_r_bf16");
    assert_eq!(lgamma_r.array_symbol(), "lanemath_lgamma_r_bf16_array");
    for &function in functions() {
        assert!(std::ptr::eq(find_symbol(&function.symbol()).unwrap(), function));
    }
    for other in
        ["exp_f32", "lanemath_exp", "lanemath_exp_i32", "lanemath_exp_f32_array", "lanemath_"]
    {
        assert!(find_symbol(other).is_none(), "{other}");
    }
}

#[test]
fn a_fast_body_needs_its_tier_its_type_and_its_vendor() {
    let fast_bound = |name, ty, tier, vendor| match find(name, ty).unwrap().body(tier, vendor) {
        Body::Fast(body) => Some(body.bound),
        Body::Correct(..) | Body::LeftPortable => panic!("{name} in {tier:?}"),
        Body::Portable(bound) => {
            assert_eq!(bound, Bound::Below(1.0));
            None
        }
    };
    let [nvidia, amd] = [Vendor::Nvidia, Vendor::Amd].map(Some);
    assert_eq!(fast_bound("tan", Type::F32, Tier::Fast, nvidia), Some(5.0));
    assert_eq!(fast_bound("tan", Type::F32, Tier::Portable, nvidia), None);
    assert_eq!(fast_bound("tan", Type::F64, Tier::Fast, nvidia), None);
    assert_eq!(fast_bound("tan", Type::F32, Tier::Fast, None), None);
    assert_eq!(fast_bound("log", Type::F32, Tier::Fast, amd), Some(3.0));
    assert_eq!(fast_bound("log", Type::F32, Tier::Fast, nvidia), None);
    assert_eq!(fast_bound("log1p", Type::F32, Tier::Fast, amd), None);
}

#[test]
fn the_correct_tier_takes_the_cr_forms_or_says_that_there_are_none() {
    let served_by = |name, ty| match find(name, ty).unwrap().body(Tier::Correct, None) {
        Body::Correct(first, None) => first.to_string(),
        Body::Correct(first, Some(second)) => format!("{first} {second}"),
        Body::Portable(_) => "itself".into(),
        Body::LeftPortable => "none".into(),
        Body::Fast(_) => panic!("{name} is fast"),
    };
    assert_eq!(served_by("exp", Type::F64), "cr_exp.f64");
    assert_eq!(served_by("sinh", Type::F32), "cr_sinh.f32");
    assert_eq!(served_by("sincos", Type::F64), "cr_sin.f64 cr_cos.f64");
    assert_eq!(served_by("sincospi", Type::F32), "cr_sinpi.f32 cr_cospi.f32");
    for (name, ty) in [("cr_exp", Type::F32), ("sqrt", Type::F64), ("exp", Type::F16)] {
        assert_eq!(served_by(name, ty), "itself");
    }
    for (name, ty) in [("sinh", Type::F64), ("sincospi", Type::F64), ("pow", Type::F16)] {
        assert_eq!(served_by(name, ty), "none");
    }
}
