//! The bounds next to each zero, and at orders that seeded inputs seldom have.

use lanemath::catalog::{Function, Type};
use lanemath_lab::judge::describe;
use lanemath_lab::number::{decode, encode, from_ordinal, ordinal};
use lanemath_lab::reference::Reference;
use lanemath_lab::rows::{self, Row};
use lanemath_lab::sweep::judge_all;

use crate::function;

fn in_both_precisions(name: &str) -> [&'static Function; 2] {
    ["f32", "f64"].map(|ty| function(&format!("{name}.{ty}")))
}

/// The arguments with `x`, an [`ordinal`], last. A function of two has `order` before it.
fn row(function: &Function, order: i32, x: i128) -> Row {
    let x = from_ordinal(function.ty, x);
    if function.args.len() == 1 { [x, 0, 0, 0] } else { [encode(Type::I32, order.into()), x, 0, 0] }
}

/// The last argument before each change of `kind` between neighbouring `points`, as an [`ordinal`].
///
/// It trusts the library, which is wrong on one side of any change that it has in the wrong place.
fn changes(function: &Function, order: i32, points: &[f64], kind: fn(i128) -> i128) -> Vec<i128> {
    let kind_at = |x: i128| {
        let results = rows::eval(function, lanemath::Isa::best(), &[row(function, order, x)]);
        kind(ordinal(function.ty, results[0][0]))
    };
    let bisect = |pair: &[f64]| {
        let [mut low, mut high] =
            [0, 1].map(|end| ordinal(function.ty, encode(function.ty, pair[end])));
        let first = Some(kind_at(low)).filter(|&first| first != kind_at(high))?;
        while high - low > 1 {
            let middle = low.midpoint(high);
            *if kind_at(middle) == first { &mut low } else { &mut high } = middle;
        }
        Some(low)
    };
    points.windows(2).filter_map(bisect).collect()
}

#[track_caller]
fn assert_bound_holds(function: &'static Function, rows: &[Row]) {
    let reference = Reference::of(function).unwrap();
    let summary = judge_all(&reference, rows);
    assert!(summary.judged > 0);
    if let Some(first) = summary.failures.first() {
        panic!("{function}: {}", describe(&reference, &first.args, &first.got));
    }
}

/// Tries both neighbours of each zero between `points`, and distances of every size. Returns their number.
#[track_caller]
fn check_zeros(function: &'static Function, order: i32, points: &[f64]) -> usize {
    let zeros = changes(function, order, points, i128::signum);
    let digits = 0..function.ty.format().unwrap().precision - 3;
    let steps = || digits.clone().step_by(2).flat_map(|digit| [1 - (1 << digit), 1 << digit]);
    let around = |&zero: &i128| steps().map(move |step| row(function, order, zero + step));
    assert_bound_holds(function, &Vec::from_iter(zeros.iter().flat_map(around)));
    zeros.len()
}

#[test]
fn bessel_functions_keep_their_bounds_next_to_each_zero_up_to_200() {
    let points = Vec::from_iter((0..200).map(|x| f64::from(x) + 0.5));
    for (name, count) in [("j0", 63), ("j1", 63), ("y0", 64), ("y1", 63)] {
        for function in in_both_precisions(name) {
            assert_eq!(check_zeros(function, 0, &points), count, "{function}");
        }
    }
}

#[test]
fn lgamma_keeps_its_bound_next_to_each_negative_zero() {
    // Further out, no float lies between a zero and its pole.
    for (function, count) in in_both_precisions("lgamma").into_iter().zip([15, 29]) {
        let ty = function.ty;
        let beside =
            |pole: f64, step| decode(ty, from_ordinal(ty, ordinal(ty, encode(ty, pole)) + step));
        let cell = |pole: f64| [beside(pole, 1), pole + 0.4, beside(pole + 1.0, -1)];
        let points = Vec::from_iter((-20..-2).flat_map(|pole| cell(pole.into())));
        assert_eq!(check_zeros(function, 0, &points), count, "{function}");
    }
}

#[test]
fn digamma_keeps_its_bound_next_to_its_positive_zero() {
    for function in in_both_precisions("digamma") {
        assert_eq!(check_zeros(function, 0, &[1.0, 2.0]), 1, "{function}");
    }
}

#[test]
fn high_orders_keep_their_bounds() {
    for function in ["jn", "yn"].into_iter().flat_map(in_both_precisions) {
        let at =
            |order: i32, x: f64| row(function, order, ordinal(function.ty, encode(function.ty, x)));
        for order in [257, 1000, 3000] {
            let n = f64::from(order);
            // The first zero, and one where the expansion gives the order itself.
            for ends in [[n, n + 2.2 * n.cbrt()], [n * n + 1.0, n * n + 4.0]] {
                assert_eq!(check_zeros(function, order, &ends), 1, "{function} at {ends:?}");
            }
            let shares = [0.01, 0.3, 0.5, 0.51, 0.7, 0.9, 0.99, 1.0, 1.5, 10.0];
            assert_bound_holds(function, &shares.map(|share| at(order, share * n)));
        }
        assert_bound_holds(function, &[at(100_000, 99_900.0), at(-131_072, 131_200.0)]);
    }
}

/// Two tables have the threshold up to order 320. Past that, the start is in double words there.
#[test]
fn yn_overflows_where_it_should_at_the_ends_of_the_tables() {
    let yn = function("yn.f64");
    let is_infinite = |y: i128| i128::from(-y == i128::from(f64::INFINITY.to_bits()));
    for order in 250..330 {
        let [last] = changes(yn, order, &[1.0, 100.0], is_infinite)[..] else { panic!("{order}") };
        assert_bound_holds(yn, &[row(yn, order, last), row(yn, order, last + 1)]);
    }
}
