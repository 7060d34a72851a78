//! The correctly rounded functions: the errors of their paths, and results at and next to a tie.

use fastrand::Rng;
use lanemath::catalog::{self, Function, Type};
use lanemath::internal::{Probe, Reading, Stage};
use lanemath_lab::hard_cases;
use lanemath_lab::paths::{Findings, measure, probes, rate_of_doubt};
use lanemath_lab::reference::Reference;
use lanemath_lab::rows::Row;
use lanemath_lab::sweep::{inputs, specials};

use crate::{assert_none, function};

fn in_f64() -> Vec<&'static Function> {
    let all = catalog::functions().iter().copied();
    let all: Vec<_> = all.filter(|it| it.rounds.is_some() && it.ty == Type::F64).collect();
    assert_eq!(all.len(), 17);
    all
}

fn row(x: f64, y: f64) -> Row {
    [x.to_bits(), y.to_bits(), 0, 0]
}

fn two_to(exponent: i32) -> f64 {
    libm::scalbn(1.0, exponent)
}

fn step(x: f64, steps: i64) -> f64 {
    f64::from_bits(x.to_bits().wrapping_add_signed(steps))
}

/// Checks the results for `rows` and the paths' errors, and returns the findings of the last path.
#[track_caller]
fn assert_right(function: &'static Function, rows: &[Row]) -> Findings {
    let (reference, probes) = (Reference::of(function).unwrap(), probes(function));
    assert_none(&hard_cases::check(&reference, rows));
    let findings = measure(&reference, &probes, rows);
    for (probe, found) in probes.iter().zip(&findings) {
        assert!(found.holds(probe.stage), "{function}, {probe:?}: {found:x?}");
    }
    findings[probes.len() - 1]
}

/// How many of `rows` have a result so near a tie that the fast path must hand it on.
fn handed_on(function: &'static Function, rows: &[Row]) -> usize {
    let (reference, fast) = (Reference::of(function).unwrap(), &probes(function)[..1]);
    assert_eq!(fast[0].stage, Stage::Fast);
    let is_handed_on = |row: &&Row| {
        let found = measure(&reference, fast, &[**row])[0];
        found.ties > 0 || found.reach.0 > 2.0
    };
    rows.iter().filter(is_handed_on).count()
}

#[test]
fn every_path_errs_by_under_half_of_what_it_allows_for() {
    assert!(in_f64().iter().all(|it| !probes(it).is_empty()));
    for &function in catalog::functions().iter().filter(|it| !probes(it).is_empty()) {
        let mut rows = specials::rows(function);
        rows.extend(inputs::sample(function, 2, 2000));
        assert_right(function, &rows);
    }
}

#[test]
fn a_path_that_allows_for_too_little_is_found() {
    let function = function("cr_exp.f64");
    let generous = Probe {
        read: |args| {
            let reading = (probes(crate::function("cr_exp.f64"))[0].read)(args)?;
            Some(Reading { allowed: reading.allowed / 4.0, ..reading })
        },
        ..probes(function)[0]
    };
    let reference = Reference::of(function).unwrap();
    let found = measure(&reference, &[generous], &inputs::ordinary(function, 0, 1000));
    assert!(!found[0].holds(Stage::Fast));

    // Nor could the fast path have the last word.
    let found = measure(&reference, &probes(function), &[row(two_to(-53), 0.0)])[0];
    assert!(found.holds(Stage::Fast) && !found.holds(Stage::Cold));
}

#[test]
fn few_ordinary_arguments_take_a_cold_path() {
    for function in in_f64() {
        let rate =
            rate_of_doubt(function, &probes(function)[0], &inputs::ordinary(function, 0, 500));
        assert!(0.0 < rate && rate < 1e-4, "{function}: {rate}");
    }
}

/// The tests of machine code rely on that.
#[test]
fn some_boundary_of_each_function_takes_its_cold_path() {
    for function in in_f64() {
        let rows = specials::boundaries(function).flat_map(|x| [row(x, x), row(-x, x)]);
        let rows: Vec<_> = rows.collect();
        assert_right(function, &rows);
        assert!(handed_on(function, &rows) > 0, "{function}");
    }
}

/// There the first terms of a series are short numbers, and may add up to a tie.
#[test]
fn arguments_next_to_small_short_numbers_are_right() {
    let mut rows = Vec::new();
    for exponent in (-56..=-44).chain(-28..=-20) {
        for significand in [1.0, 1.125, 1.25, 1.5, 1.75, 1.875] {
            for steps in -6..=6 {
                let x = step(significand * two_to(exponent), steps);
                rows.extend([row(x, 0.0), row(-x, 0.0)]);
            }
        }
    }
    for name in ["exp", "expm1", "log1p", "sin", "cos", "tan", "atan", "tanh"] {
        let function = function(&format!("cr_{name}.f64"));
        assert_right(function, &rows);
        if ["exp", "expm1", "log1p"].contains(&name) {
            assert!(handed_on(function, &rows) > 0, "{function}");
        }
    }
}

#[test]
fn arguments_next_to_one_are_right() {
    let near_one = || (-40..=40).map(|steps| step(1.0, steps));
    for name in ["cr_log.f64", "cr_rsqrt.f64"] {
        let rows: Vec<_> = near_one().map(|x| row(x, 0.0)).collect();
        assert_right(function(name), &rows);
        assert!(handed_on(function(name), &rows) > 0, "{name}");
    }
    // For x = 1 - t, x⁻ˣ = 1 + t - t³/2 + …, which is 2⁻¹⁶⁰ from a tie.
    let rows = near_one().flat_map(|x| [-x, 0.5, -0.5, 1.5, -1.0].map(|y| row(x, y)));
    let rows: Vec<_> = rows.collect();
    assert_right(function("cr_pow.f64"), &rows);
    assert!(handed_on(function("cr_pow.f64"), &rows) > 100);
}

#[test]
fn powers_that_are_ties_round_to_even() {
    let (mut rows, random) = (Vec::new(), &mut Rng::with_seed(1));
    for power in 2..=34 {
        // An odd number to this power has about 54 bits.
        let (least, most) =
            (libm::exp2(53.0 / f64::from(power)), libm::exp2(54.0 / f64::from(power)));
        for _ in 0..8 {
            let base = (random.u64(least as u64..=most as u64) | 1) as f64;
            let mut x = base * two_to(random.i32(-8..8));
            for roots in (0..=5).take_while(|roots| base.log2() * f64::from(1 << roots) < 53.0) {
                let y = f64::from(power) / f64::from(1 << roots);
                rows.extend([row(x, y), row(-x, y), row(step(x, 1), y), row(x, step(y, -1))]);
                x *= x;
            }
        }
    }
    // Odd multiples of half the least subnormal number.
    for odd in [1.0, 3.0, 5.0, 7.0, 1001.0] {
        rows.extend([row(odd * two_to(-215), 5.0), row(odd * odd * two_to(-430), 2.5)]);
    }
    rows.extend([row(two_to(-1024), 1075.0 / 1024.0), row(two_to(512), -1075.0 / 512.0)]);
    assert!(assert_right(function("cr_pow.f64"), &rows).ties > 300);
}

#[test]
fn lengths_that_are_ties_round_to_even() {
    let (mut rows, random) = (Vec::new(), &mut Rng::with_seed(1));
    for _ in 0..300 {
        let (p, q) = (random.u64(80_000_000..95_000_000), random.u64(35_000_000..47_000_000));
        let factor = two_to([0, 900, -1000, 970, -1075, -1100][random.usize(..6)]);
        let (x, y) = ((p * p - q * q) as f64 * factor, (2 * p * q) as f64 * factor);
        rows.extend([row(x, y), row(step(y, 1), -x)]);
    }
    // The root of k⁴ + k² is just below k² + 1/2.
    for k in [1 << 12, 60_000_001, 67_108_863] {
        let k = f64::from(k);
        rows.push(row(k * k * two_to(-1074), k * two_to(-1074)));
    }
    assert!(assert_right(function("cr_hypot.f64"), &rows).ties > 30);
}

#[test]
fn roots_next_to_a_tie_are_right_at_every_exponent() {
    for (name, period) in [("cr_rsqrt.f64", 2), ("cr_cbrt.f64", 3)] {
        let scaled = |x| (-1020..1020).step_by(period).map(move |it| row(x * two_to(it), 0.0));
        let rows: Vec<_> = specials::boundaries(function(name)).flat_map(scaled).collect();
        assert_right(function(name), &rows);
        assert_eq!(handed_on(function(name), &rows), rows.len());
    }
}

#[test]
fn exact_results_and_the_ends_of_the_range_are_right() {
    let integers: Vec<_> = (-1080..=1030).map(|n| row(f64::from(n), 0.0)).collect();
    assert_right(function("cr_exp2.f64"), &integers);
    // 10²³ is a tie.
    assert_eq!(assert_right(function("cr_exp10.f64"), &integers).ties, 1);
    let powers = |base: f64| (-1074..1024).map(move |n| row(libm::pow(base, n.into()), 0.0));
    assert_right(function("cr_log2.f64"), &Vec::from_iter(powers(2.0)));
    assert_right(function("cr_log10.f64"), &Vec::from_iter(powers(10.0)));

    for (name, log_of_two) in
        [("exp", 2_f64.ln()), ("expm1", 2_f64.ln()), ("exp2", 1.0), ("exp10", 2_f64.log10())]
    {
        let around =
            |exponent: f64| (-20..=20).map(move |it| row(step(exponent * log_of_two, it), 0.0));
        let rows = [1024.0, -54.0, -1022.0, -1074.0, -1075.0].into_iter().flat_map(around);
        assert_right(function(&format!("cr_{name}.f64")), &Vec::from_iter(rows));
    }
}
