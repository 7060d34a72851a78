//! `convert_*`, and SPIR-V's instructions for the same.

use rustc_apfloat::Round;

use super::{BuiltIn, assert_right, built_ins, integer, saturated};
use crate::case::Case;
use crate::number::{NEAREST, Ty};

fn case(built_in: BuiltIn) -> Case {
    let (name, to, round) = (built_in.name, built_in.result().0, built_in.rounding());
    let (from_signed, to_signed) =
        (built_in.is_signed(), !name.contains("_u") && !name.contains("_Ru"));
    let saturates = name.contains("_sat") || name.starts_with("Sat");
    built_in.lanewise(move |args| match (args[0], args[0].ty, to) {
        (x, Ty::Float(_), Ty::Float(_)) => x.to_float(to, round.unwrap_or(NEAREST)),
        (x, Ty::Float(_), _) => x.to_int(to_signed, to, round.unwrap_or(Round::TowardZero)).0,
        (n, _, Ty::Float(_)) => n.int_to_float(from_signed, to, round.unwrap_or(NEAREST)),
        (n, ..) if saturates => saturated(integer(n, from_signed), to, to_signed),
        (n, ..) => to.with_bits(integer(n, from_signed).cast_unsigned()),
    })
}

#[test]
fn conversions_round_and_saturate_as_their_names_say() {
    let is_one = |it: &BuiltIn| it.name.starts_with("convert_") || it.name.contains("Convert");
    assert_right(built_ins().filter(is_one).map(case), [8, 150]);
}
