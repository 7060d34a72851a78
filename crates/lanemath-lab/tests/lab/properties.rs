//! Relations between results that hold to the last bit.

use lanemath::Isa;
use lanemath::catalog::{Function, Type};
use lanemath_lab::number::{decode, encode, mask, ordinal, same, show};
use lanemath_lab::rows::{self, Row, part_types, show_row};
use lanemath_lab::sweep::inputs;

use crate::{function, in_every_type};

const COUNT: usize = 4096;

fn values(function: &Function, args: &[Row], place: usize) -> Vec<f64> {
    let ty = part_types(function.results).nth(place).unwrap();
    rows::eval(function, Isa::best(), args)
        .iter()
        .map(|results| decode(ty, results[place]))
        .collect()
}

#[track_caller]
fn assert_same(function: &Function, args: &[Row], got: &[f64], wanted: &[f64]) {
    assert!(!args.is_empty());
    for ((args, &got), &wanted) in args.iter().zip(got).zip(wanted) {
        let args = || show_row(function.args, args, show);
        assert!(same(got, wanted), "{function} at {}: {got:?}, but {wanted:?}", args());
    }
}

/// Negating the arguments at `places` multiplies each result by its `sign`.
fn assert_symmetry(names: &str, places: &[usize], signs: &[f64]) {
    for function in names.split(' ').flat_map(in_every_type) {
        let mut args = inputs::sample(function, 1, COUNT);
        // Annex G leaves some signs open when a part is not finite, and POSIX that of j1(-∞).
        args.retain(|row| row.iter().all(|&bits| decode(function.ty, bits).is_finite()));
        assert!(!args.is_empty(), "{function}");
        let mut mirrored = args.clone();
        for row in &mut mirrored {
            places.iter().for_each(|&place| row[place] ^= mask(function.ty) / 2 + 1);
        }
        for (place, sign) in signs.iter().enumerate() {
            let wanted: Vec<_> = values(function, &args, place).iter().map(|y| sign * y).collect();
            assert_same(function, &mirrored, &values(function, &mirrored, place), &wanted);
        }
    }
}

#[test]
fn odd_functions_are_odd() {
    assert_symmetry("sin tan sinpi tanpi asin atan asinpi atanpi atan2 atan2pi", &[0], &[-1.0]);
    assert_symmetry("sinh tanh asinh atanh cbrt rcbrt erf erfinv j1 i1", &[0], &[-1.0]);
    assert_symmetry("trunc round rint fmod remainder", &[0], &[-1.0]);
    assert_symmetry("csin ctan casin catan csinh ctanh casinh catanh", &[0, 1], &[-1.0, -1.0]);
}

#[test]
fn even_functions_are_even() {
    assert_symmetry("cos cospi cosh j0 i0 hypot rhypot len3 rlen4 cabs", &[0], &[1.0]);
    assert_symmetry("fmod remainder hypot", &[1], &[1.0]);
    assert_symmetry("ccos ccosh", &[0, 1], &[1.0, 1.0]);
}

#[test]
fn complex_functions_commute_with_conjugation() {
    assert_symmetry("cexp clog csqrt csin ccos ctan csinh ccosh ctanh", &[1], &[1.0, -1.0]);
    assert_symmetry("casin cacos catan casinh cacosh catanh", &[1], &[1.0, -1.0]);
    assert_symmetry("cpow", &[1, 3], &[1.0, -1.0]);
}

#[test]
fn functions_with_two_results_agree_with_the_single_ones() {
    let pairs = [
        ("sincos", 0, "sin"),
        ("sincos", 1, "cos"),
        ("sincospi", 0, "sinpi"),
        ("sincospi", 1, "cospi"),
        ("lgamma_r", 0, "lgamma"),
        ("remquo", 0, "remainder"),
        ("modf", 1, "trunc"),
        ("fract", 1, "floor"),
    ];
    for (name, place, single) in pairs {
        for both in in_every_type(name) {
            let single = function(&format!("{single}.{}", both.ty));
            let args = inputs::sample(both, 2, COUNT);
            assert_same(both, &args, &values(both, &args, place), &values(single, &args, 0));
        }
    }
}

#[test]
fn the_directions_are_neighbours_around_the_nearest() {
    for operation in ["add", "sub", "mul", "div", "rcp", "sqrt", "fma"] {
        for nearest in in_every_type(&format!("{operation}_rte")) {
            let (ty, args) = (nearest.ty, inputs::sample(nearest, 3, COUNT));
            let [down, middle, up, inward] = ["rtn", "rte", "rtp", "rtz"]
                .map(|way| values(function(&format!("{operation}_{way}.{ty}")), &args, 0));
            for row in (0..COUNT).filter(|&row| !middle[row].is_nan()) {
                let [low, middle, high] =
                    [down[row], middle[row], up[row]].map(|y| ordinal(ty, encode(ty, y)));
                let nearer_zero = if high > 0 { down[row] } else { up[row] };
                let holds =
                    (low..=high).contains(&middle) && high - low <= 1 && inward[row] == nearer_zero;
                assert!(holds, "{nearest} at {}", show_row(nearest.args, &args[row], show));
            }
        }
    }
}

/// `case(n)` gives arguments and a result. Cases that a type does not hold exactly are left out.
fn assert_exact<const N: usize>(name: &str, reach: i32, case: impl Fn(f64) -> ([f64; N], f64)) {
    for function in in_every_type(name) {
        let holds =
            |ty: Type, value: f64| value.is_finite() && decode(ty, encode(ty, value)) == value;
        let (mut args, mut wanted) = (Vec::new(), Vec::new());
        for (arguments, result) in (-reach..=reach).map(|n| case(n.into())) {
            let places = || part_types(function.args).zip(arguments);
            if holds(function.ty, result) && places().all(|(ty, value)| holds(ty, value)) {
                let mut row = Row::default();
                row.iter_mut()
                    .zip(places())
                    .for_each(|(bits, (ty, value))| *bits = encode(ty, value));
                args.push(row);
                wanted.push(result);
            }
        }
        assert_same(function, &args, &values(function, &args, 0), &wanted);
    }
}

#[test]
fn results_that_the_type_holds_are_exact() {
    let power = |base: f64, n: f64| {
        (0..n.abs() as u32).fold(1.0, |it, _| if n < 0.0 { it / base } else { it * base })
    };
    assert_exact("exp2", 1074, |n| ([n], power(2.0, n)));
    assert_exact("log2", 1074, |n| ([power(2.0, n)], n));
    assert_exact("exp10", 22, |n| ([n.abs()], power(10.0, n.abs())));
    assert_exact("log10", 22, |n| ([power(10.0, n.abs())], n.abs()));
    assert_exact("exp2m1", 53, |n| ([n], power(2.0, n) - 1.0));
    assert_exact("log2p1", 53, |n| ([power(2.0, n) - 1.0], n));
    assert_exact("exp10m1", 15, |n| ([n.abs()], power(10.0, n.abs()) - 1.0));
    assert_exact("log10p1", 15, |n| ([power(10.0, n.abs()) - 1.0], n.abs()));
    assert_exact("cbrt", 3000, |n| ([n * n * n], n));
    assert_exact("rsqrt", 500, |n| ([power(4.0, n)], power(2.0, -n)));
    assert_exact("rcbrt", 340, |n| ([power(8.0, n)], power(2.0, -n)));
    assert_exact("hypot", 3000, |n| ([3.0 * n, 4.0 * n], 5.0 * n.abs()));
    assert_exact("len3", 3000, |n| ([2.0 * n, 3.0 * n, 6.0 * n], 7.0 * n.abs()));
    assert_exact("rootn", 1000, |n| ([power(n, 5.0), 5.0], n));
    for name in ["pow", "pown"] {
        assert_exact(name, 1074, |n| ([2.0, n], power(2.0, n)));
        assert_exact(name, 3000, |n| ([n, 3.0], n * n * n));
        assert_exact(name, 33, |n| ([-3.0, n.abs()], power(-3.0, n.abs())));
    }
    assert_exact("pow", 3000, |n| ([n * n, 0.5], n.abs()));
    assert_exact("sinpi", 3000, |n| ([n + 0.5], power(-1.0, n)));
    assert_exact("cospi", 3000, |n| ([n], power(-1.0, n)));
    assert_exact("tanpi", 3000, |n| ([n + 0.25], 1.0));
    assert_exact("tgamma", 22, |n| {
        ([n.abs() + 1.0], (1..=n.abs() as u32).map(f64::from).product())
    });
}
