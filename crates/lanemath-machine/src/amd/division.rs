//! The helpers of a division.
//!
//! The manuals' pseudocode for them cannot give a quotient as it is printed. These follow its
//! intent: `v_div_scale` moves the operands away from overflow and underflow, and says in `vcc`
//! whether that moved the quotient, which `v_div_fmas` then moves back.

use super::decoder::Decoder;
use super::lane::{Lane, VCC};
use super::operation::Operation;
use crate::float::{Exact, Format};
use crate::types::Type;

pub fn decode(it: &mut Decoder) -> Option<Operation> {
    let format = it.types.last()?.format?;
    let ty = Type::float(format);
    let step = if format == Format::F64 { 128 } else { 64 };
    Some(match it.stem {
        "div_scale" => {
            Operation::with_flag(ty, [ty; 3], move |lane, all| scale(lane, format, step, all))
        }
        "div_fmas" => Operation::new(ty, [ty; 3], move |lane, all| {
            let [a, b, quotient] = all.map(|x| format.value(x));
            let power = match lane.registers[VCC] & 1 {
                0 => 0,
                _ if quotient.abs() >= 1.0 => step,
                _ => -step,
            };
            lane.round_scaled(format, Exact::Fma(a, b, quotient), power)
        }),
        "div_fixup" => Operation::new(ty, [ty; 3], move |lane, all| {
            lane.result(format, fix_up(format, all.map(|x| lane.operand(format, x))))
        }),
        _ => return None,
    })
}

/// `x` is the denominator or the numerator.
fn scale(lane: &Lane, format: Format, step: i32, all: [u64; 3]) -> (u64, bool) {
    let [x, denominator, numerator] = all.map(|x| lane.operand(format, x));
    let (d, n) = (format.value(denominator), format.value(numerator));
    let is_tiny = |value: f64| value.abs() < format.value(1 << format.fraction_bits());
    let (huge_gap, low_exponent) = if format == Format::F64 { (768, 53) } else { (96, 23) };
    let only = |operand: u64, power| if x == operand { power } else { 0 };
    let (power, moves_quotient) = if d == 0.0 || n == 0.0 {
        return (format.nearest(f64::NAN), false);
    } else if format.exponent(numerator) - format.exponent(denominator) >= huge_gap {
        (only(denominator, step), true)
    } else if is_tiny(d) {
        (step, false)
    } else if is_tiny(d.recip()) && is_tiny(n / d) {
        (only(denominator, -step), true)
    } else if is_tiny(d.recip()) {
        (-step, false)
    } else if is_tiny(n / d) {
        (only(numerator, step), true)
    } else if format.exponent(numerator) <= low_exponent {
        (step, false)
    } else {
        (0, false)
    };
    (lane.round_scaled(format, Exact::Value(format.value(x)), power), moves_quotient)
}

fn fix_up(format: Format, [quotient, denominator, numerator]: [u64; 3]) -> u64 {
    let (d, n) = (format.value(denominator), format.value(numerator));
    let sign = (denominator ^ numerator) & format.sign();
    let least_exponent = -format.exponent(format.nearest(1.0)) - format.fraction_bits() as i32;
    if [d, n].iter().any(|x| *x == 0.0 || !x.is_finite()) {
        format.nearest(n / d)
    } else if format.exponent(numerator) - format.exponent(denominator) < least_exponent {
        sign
    } else {
        // The steps before give a NaN where the quotient overflows.
        sign | (quotient & !format.sign()).min(format.infinity())
    }
}
