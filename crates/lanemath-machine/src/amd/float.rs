//! Floating-point arithmetic, on either unit.

use std::cmp::Ordering::{self, Greater, Less};

use super::decoder::Decoder;
use super::lane::{IEEE, Lane};
use super::operation::Operation;
use crate::approximation::Tolerance;
use crate::float::{Exact, Format};
use crate::types::Type;
use crate::{Approximations, low};

pub fn decode(it: &mut Decoder) -> Option<Operation> {
    let (result, ty) = (*it.types.first()?, *it.types.last()?);
    let format = ty.format?;
    if matches!(it.stem, "fmac" | "mac") {
        it.operands.push(it.operands.first()?);
    }
    let whole = |round: fn(f64) -> f64| {
        Operation::new(ty, [ty], move |lane, [a]| format.nearest(round(lane.value(format, a))))
    };
    Some(match it.stem {
        "add" => rounded(format, |[a, b]| Exact::Sum(a, b)),
        "sub" => rounded(format, |[a, b]| Exact::Sum(a, -b)),
        "subrev" => rounded(format, |[a, b]| Exact::Sum(b, -a)),
        "mul" => rounded(format, |[a, b]| Exact::Product(a, b)),
        "fma" | "fmac" | "fmaak" | "fmamk" => rounded(format, |[a, b, c]| Exact::Fma(a, b, c)),
        // These round twice, and flush whatever the mode is.
        "mad" | "mac" | "madak" | "madmk" => Operation::new(ty, [ty; 3], move |lane, all| {
            let value = |x| format.value(format.flush(x));
            let [a, b, c] = all.map(value);
            let product = value(lane.round(format, Exact::Product(a, b)));
            format.flush(lane.round(format, Exact::Sum(product, c)))
        }),
        "fma_mix" | "fma_mixlo" | "fma_mixhi" => mixed(it, format),
        "trunc" => whole(f64::trunc),
        "ceil" => whole(f64::ceil),
        "floor" => whole(f64::floor),
        "rndne" => whole(f64::round_ties_even),
        "fract" => Operation::new(ty, [ty], move |lane, [a]| {
            let x = lane.value(format, a);
            let fraction = lane.round(format, Exact::Sum(x, -x.floor()));
            if x.is_finite() { fraction.min(format.nearest(1.0) - 1) } else { fraction }
        }),
        "ldexp" => Operation::new(ty, [ty, Type::signed(ty.bits.min(32))], move |lane, [a, n]| {
            lane.round_scaled(format, Exact::Value(lane.value(format, a)), n as i32)
        }),
        "frexp_exp" => {
            Operation::new(result, [ty], move |lane, [a]| exponent(lane.value(format, a)) as u64)
        }
        "frexp_mant" => Operation::new(ty, [ty], move |lane, [a]| {
            let x = lane.value(format, a);
            lane.round_scaled(format, Exact::Value(x), -exponent(x))
        }),
        "pack" => Operation::new(result, [ty; 2], move |lane, [a, b]| {
            lane.operand(format, b) << 16 | lane.operand(format, a)
        }),
        // LLVM's division is right for a significand of all ones only if the reciprocal is the
        // nearest, which is taken on trust.
        "rcp" | "rcp_iflag" => {
            approximate(format, f64::recip, |format, x| low(!x, format.fraction_bits()) == 0)
        }
        "rsq" => approximate(format, |x| x.sqrt().recip(), |_, _| false),
        "sqrt" => approximate(format, f64::sqrt, |_, _| false),
        "exp" => approximate(format, f64::exp2, |_, _| false),
        "log" => approximate(format, f64::log2, |_, _| false),
        stem => extreme(stem, format)?,
    })
}

fn rounded<const N: usize>(format: Format, exact: fn([f64; N]) -> Exact) -> Operation {
    let ty = Type::float(format);
    Operation::new(ty, [ty; N], move |lane, all| {
        lane.round(format, exact(all.map(|x| lane.value(format, x))))
    })
}

/// As C's `frexp` gives it.
fn exponent(x: f64) -> i32 {
    match x {
        _ if x == 0.0 || !x.is_finite() => 0,
        _ if x.is_subnormal() => exponent(x * 64_f64.exp2()) - 64,
        _ => Format::F64.exponent(x.to_bits()) - 1022,
    }
}

/// A fused multiply-add of which `op_sel_hi` makes some operands `f16`.
fn mixed(it: &mut Decoder, result: Format) -> Operation {
    let is_half = it.flags("op_sel_hi", false);
    let formats = [0, 1, 2].map(|index| if is_half[index] { Format::F16 } else { Format::F32 });
    Operation::new(Type::float(result), formats.map(Type::float), move |lane, all| {
        let [a, b, c] = [0, 1, 2].map(|index| lane.value(formats[index], all[index]));
        let exact = Exact::Fma(a, b, c);
        // The manuals do not settle whether an `f16` result is rounded once or through `f32`, so
        // either may happen here.
        match lane.approximations.for_value(all[0] ^ all[1] << 32) {
            Approximations::Least => {
                lane.round(result, Exact::Value(Format::F32.value(lane.round(Format::F32, exact))))
            }
            _ => lane.round(result, exact),
        }
    })
}

fn approximate(
    format: Format,
    exact: fn(f64) -> f64,
    is_trusted: fn(Format, u64) -> bool,
) -> Operation {
    let ty = Type::float(format);
    let tolerance = match format {
        Format::F16 | Format::BF16 => Tolerance::Ulps(0.51),
        Format::F32 => Tolerance::Ulps(1.0),
        Format::F64 => Tolerance::Ulps(29_f64.exp2()),
    };
    let flush = move |x| if format == Format::F32 { format.flush(x) } else { x };
    Operation::new(ty, [ty], move |lane, [a]| {
        let x = lane.value(format, flush(a));
        // The manuals list the results for 0 and ∞.
        let is_nearest = x == 0.0 || !x.is_finite() || is_trusted(format, a);
        let approximations = if is_nearest { Approximations::Nearest } else { lane.approximations };
        lane.result(format, flush(approximations.of(format, exact(x), tolerance)))
    })
}

/// What a minimum or maximum does with a NaN.
#[derive(Clone, Copy)]
enum Nans {
    /// In IEEE mode, a signalling one is the result.
    ByMode,
    Ignored,
    Kept,
}

fn extreme(stem: &str, format: Format) -> Option<Operation> {
    let (nans, stem) = match stem.strip_suffix("_num") {
        Some(stem) => (Nans::Ignored, stem.to_owned()),
        None if stem.contains("imum") => (Nans::Kept, stem.replace("imum", "")),
        None => (Nans::ByMode, stem.to_owned()),
    };
    let pick = move |lane: &Lane, wanted: Ordering, a: u64, b: u64| {
        let wins = |x: &u64| match nans {
            Nans::ByMode => lane.has_mode(IEEE) && format.is_signalling(*x),
            Nans::Ignored => false,
            Nans::Kept => format.is_nan(*x),
        };
        let [a, b] = [a, b].map(|x| lane.operand(format, x));
        [a, b]
            .into_iter()
            .find(wins)
            .map_or(format.extreme(wanted, a, b), |nan| nan | format.quiet())
    };
    let ty = Type::float(format);
    let of_two = |wanted| Operation::new(ty, [ty; 2], move |lane, [a, b]| pick(lane, wanted, a, b));
    let of_three = |first, second| {
        Operation::new(ty, [ty; 3], move |lane, [a, b, c]| {
            pick(lane, second, pick(lane, first, a, b), c)
        })
    };
    Some(match &*stem {
        "min" => of_two(Less),
        "max" => of_two(Greater),
        "min3" => of_three(Less, Less),
        "max3" => of_three(Greater, Greater),
        "minmax" => of_three(Less, Greater),
        "maxmin" => of_three(Greater, Less),
        "med3" => Operation::new(ty, [ty; 3], move |lane, all @ [a, b, c]| {
            let least = pick(lane, Less, a, b);
            if all.iter().any(|&x| format.is_nan(x)) {
                pick(lane, Less, least, c)
            } else {
                pick(lane, Greater, least, pick(lane, Less, pick(lane, Greater, a, b), c))
            }
        }),
        _ => return None,
    })
}
