//! Every function's machine code gives this processor's bits.
//!
//! With `LANEMATH_THOROUGH` set, every function meets every kind of caller and every LLVM.

use fastrand::Rng;
use lanemath::catalog::{Bound, Function, functions};
use lanemath_link::{Llvm, Options, Target};
use lanemath_machine::targets_of;

use crate::calls::{Call, Caller, module};

const CALLERS: [Caller; 5] =
    [Caller::Plain, Caller::Negated, Caller::Constant, Caller::Uniform, Caller::Narrowed];
const ROWS: usize = 256;

fn is_thorough() -> bool {
    std::env::var_os("LANEMATH_THOROUGH").is_some()
}

/// Whether it is a few instructions, which a back end can merge with its caller's.
fn is_short(function: &Function) -> bool {
    match function.bound {
        Bound::Exact => true,
        Bound::Rounded(_) => function.rounding.is_some(),
        _ => false,
    }
}

fn assert_same_bits(llvm: Llvm, target: &Target, calls: &[Call]) {
    let program = crate::link(llvm, &module(calls), &Options::for_target(target.clone()));
    let difference = |(number, call): (usize, &Call)| call.difference(&program, number, ROWS);
    let differences = Vec::from_iter(calls.iter().enumerate().filter_map(difference));
    assert!(differences.is_empty(), "{target}, {llvm}:\n{}", differences.join("\n"));
}

/// The kind of caller turns with the target, so the six give each function all five.
fn every_function(target: &str, turn: usize) {
    let mut random = Rng::with_seed(turn as u64);
    let mut calls = Vec::new();
    for (index, &function) in functions().iter().enumerate() {
        let count = if is_thorough() { CALLERS.len() } else { 1 + usize::from(is_short(function)) };
        let callers = (0..count).map(|nth| CALLERS[(index + turn + 2 * nth) % CALLERS.len()]);
        calls.extend(callers.map(|caller| Call::new(function, caller, &mut random)));
    }
    assert_same_bits(crate::main_llvm(), &target.parse().unwrap(), &calls);
}

/// Each target gets other functions.
pub fn a_share(llvm: Llvm) {
    let mut random = Rng::with_seed(llvm.major().into());
    for target in targets_of(llvm) {
        let mut chosen = functions().to_vec();
        random.shuffle(&mut chosen);
        chosen.truncate(if is_thorough() { usize::MAX } else { 20 });
        let call = |(&function, &caller)| Call::new(function, caller, &mut random);
        let calls = Vec::from_iter(chosen.iter().zip(CALLERS.iter().cycle()).map(call));
        assert_same_bits(llvm, &target, &calls);
    }
}

macro_rules! on_each_target {
    ($($target:ident $turn:literal)*) => {$(
        #[test]
        fn $target() {
            every_function(stringify!($target), $turn);
        }
    )*};
}

on_each_target!(sm_80 0 gfx90a 1 gfx942 2 gfx1100 3 gfx1201 4 sm_90 5);
