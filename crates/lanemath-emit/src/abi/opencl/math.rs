//! The math and the common built-ins.

use lanemath::catalog;

use super::Overload;
use super::types::{Float, Integer};
use crate::abi::{Operation, Type, approximate, words};
use crate::llvm::Value;

const IN_CATALOG: &str = "acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi cbrt \
    ceil clamp copysign cos cosh cospi erf erfc exp exp10 exp2 expm1 fabs fdim floor fma fmax fmin \
    fmod fract frexp hypot ilogb ldexp lgamma lgamma_r log log10 log1p log2 logb maxmag minmag modf \
    nextafter pow pown powr remainder remquo rint rootn round rsqrt sin sincos sinh sinpi sqrt tan \
    tanh tanpi tgamma trunc";

const DERIVED: &str = "degrees mad max min mix nan radians sign smoothstep step";

const ONLY_F32: &str = "half_cos half_divide half_exp half_exp10 half_exp2 half_log half_log10 \
    half_log2 half_powr half_recip half_rsqrt half_sin half_sqrt half_tan native_cos native_divide \
    native_exp native_exp10 native_exp2 native_log native_log10 native_log2 native_powr native_recip \
    native_rsqrt native_sin native_sqrt native_tan";

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    [IN_CATALOG, DERIVED, ONLY_F32].into_iter().flat_map(words)
}

pub(super) fn overloads(name: &'static str, float: Float, lanes: Option<u32>) -> Vec<Overload> {
    let Some(scalar) = scalar(name, float.ty) else { return Vec::new() };
    let code = |ty: &Type| match ty {
        Type::Int(bits) => Integer { bits: *bits, is_signed: name != "nan" }.code(),
        _ => float.code,
    };
    // `nan` has no float among its arguments, so two spellings of half would be one symbol.
    if name == "nan" && float.code == "DF16_" {
        return Vec::new();
    }
    let codes: Vec<_> = scalar.args.iter().chain(&scalar.results[1..]).map(code).collect();
    let operation = scalar.labelled(name, float.ty).lanewise(lanes);

    // A second overload takes scalars for these arguments.
    let shared: &[usize] = match name {
        _ if lanes.is_none() => &[],
        "fmax" | "fmin" | "ldexp" | "max" | "min" => &[1],
        "clamp" => &[1, 2],
        "mix" => &[2],
        "step" => &[0],
        "smoothstep" => &[0, 1],
        _ => &[],
    };
    let mixed = (!shared.is_empty())
        .then(|| shared.iter().copied().fold(operation.clone(), Operation::with_scalar));
    let overload = |operation| Overload { codes: codes.clone(), operation };
    [operation].into_iter().chain(mixed).map(overload).collect()
}

fn scalar(name: &str, float: catalog::Type) -> Option<Operation> {
    match name.split_once('_') {
        Some(("half" | "native", _)) if float != catalog::Type::F32 => None,
        // `half_*` has a bound and a range that the hardware's approximations do not keep.
        Some(("half", stem)) => approximate::accurate(stem, float),
        Some(("native", stem)) => approximate::operation(stem, float),
        _ if name == "lgamma_r" => Operation::lgamma_r_unsigned_at_poles(float),
        _ if words(IN_CATALOG).any(|known| known == name) => Operation::find(name, float),
        _ => derived(name, float),
    }
}

/// Arithmetic goes through the catalog too, which keeps it from being fused with the caller's.
fn derived(name: &str, float: catalog::Type) -> Option<Operation> {
    let find = |name| catalog::find(name, float);
    let ty = &Type::from(float);
    let constant = |like: &Value, value| Value::float(&like.ty, value);
    Some(match name {
        "mad" => Operation::find("fma", float)?,
        "max" => Operation::find("fmax", float)?,
        "min" => Operation::find("fmin", float)?,
        "nan" => Operation::nan(float)?,
        "degrees" | "radians" => {
            let mul = find("mul_rte")?;
            let factor = if name == "degrees" { 1_f64.to_degrees() } else { 1_f64.to_radians() };
            Operation::single(&[ty], ty, move |body, args| {
                body.apply(mul, &[&args[0], &constant(&args[0], factor)])
            })
        }
        "mix" => {
            let (sub, fma) = (find("sub_rte")?, find("fma")?);
            Operation::single(&[ty; 3], ty, |body, args| {
                let span = body.apply(sub, &[&args[1], &args[0]]);
                body.apply(fma, &[&span, &args[2], &args[0]])
            })
        }
        "step" => Operation::single(&[ty; 2], ty, move |body, args| {
            let [edge, x] = [&args[0], &args[1]];
            let is_below = body.compare("fcmp olt", x, edge);
            body.select(&is_below, &constant(x, 0.0), &constant(x, 1.0))
        }),
        "smoothstep" => {
            let (sub, mul, div) = (find("sub_rte")?, find("mul_rte")?, find("div_rte")?);
            let (fma, clamp) = (find("fma")?, find("clamp")?);
            Operation::single(&[ty; 3], ty, move |body, args| {
                let [span, offset] = [1, 2].map(|index| body.apply(sub, &[&args[index], &args[0]]));
                let t = body.apply(div, &[&offset, &span]);
                let t = body.apply(clamp, &[&t, &constant(&t, 0.0), &constant(&t, 1.0)]);
                let square = body.apply(mul, &[&t, &t]);
                let slope = body.apply(fma, &[&t, &constant(&t, -2.0), &constant(&t, 3.0)]);
                body.apply(mul, &[&square, &slope])
            })
        }
        "sign" => Operation::single(&[ty], ty, move |body, args| {
            let (x, zero) = (&args[0], constant(&args[0], 0.0));
            [("oeq", x.clone()), ("olt", constant(x, -1.0)), ("ogt", constant(x, 1.0))].iter().fold(
                zero.clone(),
                |otherwise, (predicate, value)| {
                    let holds = body.compare(&format!("fcmp {predicate}"), x, &zero);
                    body.select(&holds, value, &otherwise)
                },
            )
        }),
        _ => return None,
    })
}
