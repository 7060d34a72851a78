//! The integer built-ins, and the shuffles.

use super::{BuiltIn, assert_right, built_ins, integer, saturated};
use crate::case::Case;
use crate::number::{Number, Ty};

const NAMES: &str = "abs abs_diff add_sat clamp clz ctz hadd mad24 mad_hi mad_sat max min mul24 \
    mul_hi popcount rhadd rotate sub_sat upsample";

fn expected(name: &str, args: &[Number], is_signed: bool, result: Ty) -> Number {
    let (bits, word) = (args[0].ty.bits(), args[0].bits);
    let [a, b, c] = [0, 1, 2].map(|index| integer(args[index % args.len()], is_signed));
    // A product of two `ulong` may not fit an `i128`, but its bits do.
    let high = a.wrapping_mul(b) >> bits;
    let exact = match name {
        "abs" => a.abs(),
        "abs_diff" => (a - b).abs(),
        "add_sat" => return saturated(a + b, result, is_signed),
        "sub_sat" => return saturated(a - b, result, is_signed),
        "mad_sat" => return saturated(a.saturating_mul(b).saturating_add(c), result, is_signed),
        "hadd" => (a + b) >> 1,
        "rhadd" => (a + b + 1) >> 1,
        "max" => a.max(b),
        "min" => a.min(b),
        "clamp" => a.max(b).min(c),
        "clz" => (word.leading_zeros() + bits - 128).into(),
        "ctz" => word.trailing_zeros().min(bits).into(),
        "popcount" => word.count_ones().into(),
        "rotate" => ((word << bits | word) >> (bits - args[1].bits as u32 % bits)).cast_signed(),
        "mul24" => a * b,
        "mad24" => a * b + c,
        "mul_hi" => high,
        "mad_hi" => high + c,
        "upsample" => a << bits | args[1].bits.cast_signed(),
        _ => panic!("{name} has no reference"),
    };
    result.with_bits(exact.cast_unsigned())
}

fn case(built_in: BuiltIn) -> Option<Case> {
    let name = built_in.name.trim_start_matches("s_").trim_start_matches("u_");
    let result = NAMES.split_whitespace().any(|it| it == name).then(|| built_in.result().0)?;
    let is_signed = built_in.is_signed();
    assert!(!built_in.name.starts_with(if is_signed { "u_" } else { "s_" }));
    matches!(result, Ty::Int(_))
        .then(|| built_in.lanewise(move |args| expected(name, args, is_signed, result)))
}

#[test]
fn integer_built_ins_are_exact() {
    assert_right(built_ins().filter_map(case), [3, 40]);
}

#[test]
fn a_shuffle_takes_the_lanes_that_the_low_bits_name() {
    let shuffled = |args: &[Vec<Number>]| {
        let (mask, vectors) = args.split_last().unwrap();
        let lanes = vectors.concat();
        mask.iter().map(|index| Some(lanes[index.bits as usize % lanes.len()])).collect()
    };
    let shuffles = built_ins().filter(|it| it.name.starts_with("shuffle"));
    crate::case::assert_right(&Vec::from_iter(shuffles.map(|it| it.case(shuffled))), 60);
}
