//! The values that every sampled sweep tries, in every combination.

use lanemath::catalog::{Function, Type};

use crate::number::{encode, from_ordinal, integer_range, mask, ordinal};
use crate::rows::{Row, part_types};

/// Every combination of the arguments' special values. The more arguments, the fewer each has.
pub fn rows(function: &Function) -> Vec<Row> {
    let types = part_types(function.args);
    let kept = [usize::MAX, 40, 16, 10][types.clone().count() - 1];
    types.enumerate().fold(vec![Row::default()], |rows, (place, ty)| {
        let mut values = values(function, ty);
        values.truncate(kept);
        let with = |mut row: Row, value: u64| {
            row[place] = value;
            row
        };
        rows.iter().flat_map(|&row| values.iter().map(move |&value| with(row, value))).collect()
    })
}

/// The special values of one of a function's types, the most important first.
pub fn values(function: &Function, ty: Type) -> Vec<u64> {
    let Some(format) = ty.format() else { return integers(function, ty) };
    let bits = |value| encode(ty, value);
    let (one, infinity) = (bits(1.0), bits(f64::INFINITY));
    let (normal, all_even) = (bits(format.min_normal()), bits(2.0 / format.epsilon()));
    let mut magnitudes = vec![0, infinity, bits(f64::NAN), one, infinity - 1, 1, normal, bits(3.0)];
    // The first is a signalling NaN, and the last the largest odd integer.
    magnitudes.extend([infinity + 1, one - 1, one + 1, normal - 1, all_even, all_even - 1]);
    magnitudes.extend([0.5, 2.0, 1.5, 2.5, 0.25, 4.0, 0.75, 10.0].map(bits));

    let powers = (-70..=70).map(|exponent| f64::from(exponent).exp2());
    for centre in boundaries(function).chain(powers) {
        let centre = ordinal(ty, bits(centre));
        magnitudes.extend((-1..=1).map(|offset| from_ordinal(ty, (centre + offset).abs())));
    }
    let sign = (mask(ty) >> 1) + 1;
    magnitudes.iter().flat_map(|&magnitude| [magnitude, magnitude | sign]).collect()
}

fn integers(function: &Function, ty: Type) -> Vec<u64> {
    let (least, greatest) = integer_range(ty);
    let mut magnitudes = vec![1, 2, 3, 4, 5, 10, greatest, greatest - 1, 1 << 24 | 1];
    if let Some(format) = function.ty.format() {
        let (top, precision) = (i128::from(format.max_exponent()), i128::from(format.precision));
        magnitudes.extend([top - 1, top, top + 1, top + precision - 2, top + precision - 1]);
        magnitudes.extend([2 * top + precision - 2, 2 * top + precision]);
    }
    magnitudes.extend([256, 257].map(i128::from));
    magnitudes.extend((2..64).flat_map(|shift| (-1..=1).map(move |offset| (1 << shift) + offset)));
    let values = [0, least].into_iter().chain(magnitudes.iter().flat_map(|&n| [n, -n]));
    values.filter(|n| (least..=greatest).contains(n)).map(|n| from_ordinal(ty, n)).collect()
}

/// The magnitudes at which the function's method changes.
pub fn boundaries(function: &Function) -> impl ExactSizeIterator<Item = f64> {
    let is_f64 = function.ty == Type::F64;
    function.boundaries.iter().map(move |it| if is_f64 { it.1 } else { it.0.into() })
}
