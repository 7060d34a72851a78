//! A seeded sample of every function's sweep.

use lanemath::catalog::{self, Function, Type};
use lanemath_lab::judge::describe;
use lanemath_lab::reference::Reference;
use lanemath_lab::sweep::{Plan, Screen, Shard, sweep};

use crate::assert_none;

fn assert_bounds_hold(plan_of: impl Fn(&Function) -> Option<Plan>) {
    let (mut swept, mut problems) = (0, Vec::new());
    for &function in catalog::functions() {
        let Some(plan) = plan_of(function) else { continue };
        let reference = Reference::of(function).unwrap();
        let summary = sweep(&reference, plan, Shard::WHOLE, &|_| ());
        assert!(summary.judged > 0, "nothing of {function} was judged");
        swept += 1;
        if let Some(first) = summary.failures.first() {
            let call = describe(&reference, &first.args, &first.got);
            problems.push(format!("{function} fails on {} inputs: {call}", summary.failed));
        }
    }
    assert!(swept > 0);
    assert_none(&problems);
}

#[test]
fn special_and_seeded_inputs_keep_the_bounds() {
    assert_bounds_hold(|function| {
        let is_complex = matches!(function.args[0].ty, Type::C32 | Type::C64);
        let is_slow = is_complex || matches!(function.name, "jn" | "yn" | "y0" | "y1");
        let plan = Plan::choose(function, Plan::Sampled(if is_slow { 1000 } else { 4000 }), None);
        (plan != Plan::Every16).then_some(plan)
    });
}

#[test]
fn every_16_bit_argument_gives_the_correctly_rounded_result() {
    assert_bounds_hold(|function| {
        Some(Plan::choose(function, Plan::Sampled(0), None)).filter(|&plan| plan == Plan::Every16)
    });
}

#[test]
fn a_million_screened_inputs_keep_the_bounds() {
    assert_bounds_hold(|function| {
        let has_one_word = matches!(function.args, [only] if only.ty.size() == 4);
        (has_one_word && function.ty == Type::F32).then(|| {
            assert!(Screen::of(function).is_some(), "{function} cannot be swept exhaustively");
            Plan::Screened(4099)
        })
    });
}
