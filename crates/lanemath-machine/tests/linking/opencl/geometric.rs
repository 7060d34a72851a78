//! The geometric built-ins, against their formulas in quadruple precision.

use rustc_apfloat::Float;
use rustc_apfloat::ieee::Quad;

use super::{BuiltIn, assert_right, built_ins};
use crate::case::Case;
use crate::number::{F64, NEAREST, Number, Ty, arithmetic};

fn rounded(name: &str, args: &[Number]) -> Number {
    arithmetic(name, args, NEAREST)
}

fn dot(a: &[Number], b: &[Number]) -> Number {
    let first = rounded("fmul", &[a[0], b[0]]);
    a.iter().zip(b).skip(1).fold(first, |sum, (&x, &y)| rounded("fma", &[x, y, sum]))
}

fn cross(a: &[Number], b: &[Number]) -> Vec<Number> {
    let lane = |i: usize| {
        let product = |j: usize, k: usize| rounded("fmul", &[a[(i + j) % 3], b[(i + k) % 3]]);
        if i < 3 { rounded("fsub", &[product(1, 2), product(2, 1)]) } else { a[0].ty.of(0.0) }
    };
    (0..a.len()).map(lane).collect()
}

fn length(p: &[Quad]) -> Quad {
    let sum = p.iter().fold(Quad::ZERO, |sum, &x| x.mul_add(x, sum).value);
    if !sum.is_finite_non_zero() {
        return sum;
    }
    // One step of Newton's method doubles the digits of the host's root.
    let half_exponent = sum.ilogb() / 2;
    let near_one = F64.rounding(sum.scalbn(-2 * half_exponent), NEAREST).value();
    let guess = F64.of(near_one.sqrt()).exact().scalbn(half_exponent);
    (guess + (sum / guess).value).value.scalbn(-1)
}

fn normalized(p: &[Quad]) -> Vec<Quad> {
    if p.iter().all(|x| x.is_zero()) {
        return p.into();
    }
    if p.iter().any(|x| x.is_infinite()) {
        let one = F64.of(1.0).exact();
        let replaced =
            |&x: &Quad| if x.is_infinite() { one.copy_sign(x) } else { (Quad::ZERO * x).value };
        return normalized(&Vec::from_iter(p.iter().map(replaced)));
    }
    p.iter().map(|&x| (x / length(p)).value).collect()
}

/// The nearest number that is zero only if `x` is. Only a true zero has to be met exactly.
fn nonzero(x: Quad, ty: Ty) -> Number {
    let nearest = ty.rounding(x, NEAREST);
    ty.with_bits(nearest.bits | u128::from(nearest.value() == 0.0 && !x.is_zero()))
}

/// Whether the `fast_` forms promise a result.
fn is_in_range(p: &[Quad]) -> bool {
    let length = F64.rounding(length(p), NEAREST).value();
    length == 0.0 || (2e-19..1e19).contains(&length)
}

fn expected(name: &str, args: &[Vec<Number>], ty: Ty) -> Vec<Option<Number>> {
    let point = |lane: usize| match args {
        [a, b] => (a[lane].exact() - b[lane].exact()).value,
        _ => args[0][lane].exact(),
    };
    let p = Vec::from_iter((0..args[0].len()).map(point));
    let results = match name.trim_start_matches("fast_") {
        "dot" | "Dot" => vec![dot(&args[0], &args[1])],
        "cross" => cross(&args[0], &args[1]),
        "normalize" => normalized(&p).into_iter().map(|x| nonzero(x, ty)).collect(),
        _ => vec![ty.rounding(length(&p), NEAREST)],
    };
    let is_promised = !name.starts_with("fast_") || is_in_range(&p);
    results.into_iter().map(|result| is_promised.then_some(result)).collect()
}

fn case(built_in: BuiltIn) -> Option<Case> {
    let name = built_in.name;
    let steps = match name {
        "dot" | "Dot" | "cross" => 0,
        "length" => 1,
        "distance" | "fast_length" => 2,
        "normalize" | "fast_distance" | "fast_normalize" => 3,
        _ => return None,
    };
    let ty = built_in.result().0;
    let mut case = built_in.case(move |args| expected(name, args, ty));
    let chosen =
        [0.0, -0.0, f64::INFINITY, f64::NAN, 6e-8, 6e4, 1e-45, -1e-20, 2e19, 3e38, 5e-324, 1e308];
    let row = |x| [ty.of(x), ty.of(0.0)][..case.args.len()].to_vec();
    case.chosen = chosen.map(row).into();
    Some(Case { steps, ..case })
}

#[test]
fn geometric_built_ins_keep_their_bounds_and_special_cases() {
    assert_right(built_ins().filter_map(case), [2, 2]);
}
