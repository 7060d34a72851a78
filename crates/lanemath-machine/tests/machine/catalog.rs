//! Every function's machine code gives this processor's bits.

use fastrand::Rng;
use lanemath::catalog::{Bound, Function, functions};
use lanemath_link::{Llvm, Options, Target};

use crate::calls::{Call, Caller, module};

const CALLERS: [Caller; 4] = [Caller::Negated, Caller::Constant, Caller::Uniform, Caller::Narrowed];
const ROWS: usize = 256;

/// Whether it is a few instructions, which a back end can merge with its caller's.
fn is_short(function: &Function) -> bool {
    match function.bound {
        Bound::Exact => true,
        Bound::Rounded(_) => function.name.contains("_rt"),
        _ => false,
    }
}

fn assert_same_bits(llvm: Llvm, target: &Target, calls: &[Call]) {
    let program = crate::link(llvm, &module(calls), &Options::for_target(target.clone()));
    let differences = calls
        .iter()
        .enumerate()
        .filter_map(|(number, call)| call.difference(&program, number, ROWS));
    let differences = Vec::from_iter(differences);
    assert!(differences.is_empty(), "{target}, {llvm}:\n{}", differences.join("\n"));
}

fn every_function(target: &str, seed: u64) {
    let (mut random, mut calls) = (Rng::with_seed(seed), Vec::new());
    for &function in functions() {
        calls.push(Call::new(function, Caller::Plain, &mut random));
        if is_short(function) {
            calls.push(Call::new(function, CALLERS[random.usize(..4)], &mut random));
        }
    }
    assert_same_bits(Llvm::find_version(22).unwrap(), &target.parse().unwrap(), &calls);
}

macro_rules! on_each_target {
    ($($target:ident $seed:literal)*) => {$(
        #[test]
        fn $target() {
            every_function(stringify!($target), $seed);
        }
    )*};
}

on_each_target!(sm_80 1 sm_90 2 gfx90a 3 gfx942 4 gfx1100 5 gfx1201 6);
