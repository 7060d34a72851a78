//! The correctly rounded functions in `f32`, at and next to a tie.

use fastrand::Rng;
use lanemath::catalog::{self, Bound, Function, Type};
use lanemath::internal::{Operation, listed_near_ties};
use lanemath_lab::judge::judge;
use lanemath_lab::reference::Reference;
use lanemath_lab::rows::{self, Row};
use lanemath_lab::sweep::Screen;
use lanemath_lab::{hard_cases, near_ties};
use rug::Float;

use crate::{assert_none, function};

/// No fast path can round a result within this many ULPs of a tie.
const TOO_NEAR: f64 = 2e-6;

fn in_f32() -> Vec<&'static Function> {
    let all = catalog::functions().iter().copied();
    let all: Vec<_> = all.filter(|it| it.rounds.is_some() && it.ty == Type::F32).collect();
    assert_eq!(all.len(), 34);
    all
}

fn row(x: f32, y: f32) -> Row {
    [x.to_bits().into(), y.to_bits().into(), 0, 0]
}

fn two_to(exponent: i32) -> f32 {
    libm::scalbnf(1.0, exponent)
}

fn listed(operation: Operation) -> impl Iterator<Item = f32> {
    listed_near_ties(operation).iter().map(|&(x, _)| f32::from_bits(x))
}

/// Checks the results for `rows`, and returns how many of them only a cold path can round.
#[track_caller]
fn assert_right(function: &'static Function, rows: &[Row]) -> usize {
    let reference = Reference::of(function).unwrap();
    assert_none(&hard_cases::check(&reference, rows));
    let results = rows::eval(function, lanemath::Isa::best(), rows);
    let error = |(row, got): (&Row, &Row)| judge(function, row, got, &reference.eval(row)).error;
    rows.iter().zip(&results).filter(|&call| error(call) > 0.5 - TOO_NEAR).count()
}

#[test]
fn the_listed_near_ties_are_right_and_narrowing_alone_is_not() {
    let mut corrected = 0;
    for function in in_f32().into_iter().filter(|it| near_ties::applies_to(it)) {
        let wide = near_ties::wide_twin(function).unwrap();
        assert!(
            matches!(wide.bound, Bound::Below(ulps) | Bound::AtMost(ulps) if ulps <= near_ties::ULPS),
            "{wide} is too inexact for the list"
        );
        let rows: Vec<_> = listed(function.operation).map(|x| row(x, 0.0)).collect();
        assert_eq!(assert_right(function, &rows), rows.len(), "{function}");

        let widened = listed(function.operation).map(|x| [f64::from(x).to_bits(), 0, 0, 0]);
        let results = rows::eval(wide, lanemath::Isa::best(), &Vec::from_iter(widened));
        for (result, (_, right)) in results.iter().zip(listed_near_ties(function.operation)) {
            corrected += usize::from((f64::from_bits(result[0]) as f32).to_bits() != *right);
        }
    }
    assert!(corrected > 10, "{corrected}");
}

#[test]
fn the_search_finds_what_is_listed() {
    let column_of = |bits: u32| bits % (1 << 23) / ((1 << 23) / near_ties::COLUMNS);
    for function in in_f32().into_iter().filter(|it| near_ties::applies_to(it)) {
        let mut list = listed_near_ties(function.operation).to_vec();
        let column = list.first().map_or(0, |&(x, _)| column_of(x));
        list.retain(|&(x, _)| column_of(x) == column);
        let wide = Reference::of(near_ties::wide_twin(function).unwrap()).unwrap();
        assert_eq!(near_ties::find(&wide, column..column + 1), list, "{function}");
    }
}

#[test]
fn both_screens_leave_each_close_case_to_mpfr() {
    for name in ["cr_exp.f32", "cr_log.f32", "cr_sin.f32"] {
        let function = function(name);
        let (reference, screen) = (Reference::of(function).unwrap(), Screen::of(function).unwrap());
        for x in listed(function.operation) {
            // The first block has a spot check, and so is never interpolated.
            let start = u64::from(x.to_bits() & !1023) - 1024;
            let range = start..start + 2048;
            let full = screen.run(&reference, range.clone(), 1);
            // MPFR also judges the spot check, and the largest error again.
            assert!((3..256).contains(&full.judged), "{name}({x})");
            assert_eq!(
                screen.run_interpolating(&reference, range).judged,
                full.judged,
                "{name}({x})"
            );
        }
    }
}

/// The tests of machine code rely on that.
#[test]
fn some_boundary_of_each_function_takes_its_cold_path() {
    for function in in_f32() {
        let boundaries = function.boundaries.iter().map(|it| it.0);
        let pairs = boundaries.clone().zip(boundaries.cycle().skip(1));
        let rows = pairs.flat_map(|(x, y)| [row(x, x), row(x, y)]);
        assert!(assert_right(function, &Vec::from_iter(rows)) > 0, "{function}");
    }
}

#[test]
fn roots_next_to_a_tie_are_right_at_every_exponent() {
    for (name, x, period) in [("cr_rsqrt.f32", 2.907_769, 2), ("cr_cbrt.f32", 2.051_984, 3)] {
        let rows = (-126..=126).step_by(period).map(|exponent| row(x * two_to(exponent), 0.0));
        let rows: Vec<_> = rows.collect();
        assert_eq!(assert_right(function(name), &rows), rows.len());
    }
}

#[test]
fn powers_at_and_next_to_a_tie_are_right() {
    let (mut rows, random) = (Vec::new(), &mut Rng::with_seed(1));
    for power in 2..=15 {
        // An odd number to this power has about 25 bits.
        let [least, most] = [24.0, 25.0].map(|bits| libm::exp2(bits / f64::from(power)) as u32);
        for _ in 0..8 {
            let base = (random.u32(least..=most) | 1) as f32;
            let mut x = base * two_to(random.i32(-4..4));
            for roots in (0..=3).take_while(|roots| base.log2() * (1 << roots) as f32 <= 24.0) {
                let y = power as f32 / (1 << roots) as f32;
                rows.extend([row(x, y), row(-x, y), row(x.next_up(), y), row(x, y.next_down())]);
                x *= x;
            }
        }
    }
    // Odd multiples of half the least subnormal number.
    for odd in [1.0, 3.0, 5.0, 7.0, 101.0] {
        rows.extend([row(odd * two_to(-50), 3.0), row(odd * odd * two_to(-100), 1.5)]);
    }
    rows.push(row(two_to(64), -150.0 / 64.0));
    assert!(assert_right(function("cr_pow.f32"), &rows) > 100);

    let mut rows: Vec<_> = listed(Operation::Exp2).map(|y| row(2.0, y)).collect();
    rows.extend(listed(Operation::Exp10).map(|y| row(10.0, y)));
    rows.extend([row(2.907_769, -0.5), row(1.0_f32.next_up(), 0.5), row(1.0_f32.next_up(), 1.5)]);
    assert_eq!(assert_right(function("cr_pow.f32"), &rows), rows.len());
}

#[test]
fn lengths_at_and_next_to_a_tie_are_right() {
    let (mut rows, random) = (Vec::new(), &mut Rng::with_seed(1));
    for _ in 0..300 {
        let factor = two_to([0, 100, -100, -140][random.usize(..4)]);
        let (p, q) = (random.u32(3900..4200), random.u32(1400..1900));
        // The first of the other lengths is just below k² + 1/2, and the second just above k² - 1/2.
        let k = random.u32(2900..4096);
        let sides = [(p * p - q * q, 2 * p * q), (k * k, k), (k, k * k - 1)];
        rows.extend(sides.map(|(x, y)| row(x as f32 * factor, y as f32 * -factor)));
    }
    rows.push(row(4_000_000.0 * two_to(-149), 2000.0 * two_to(-149)));
    assert!(assert_right(function("cr_hypot.f32"), &rows) > 700);
}

/// The last convergent of `slope` whose terms have 24 bits.
fn nearest_fraction(mut slope: Float) -> (f32, f32) {
    let (mut before, mut last) = ((0.0, 1.0), (1.0, 0.0));
    loop {
        let whole = slope.clone().floor().to_f64();
        let next: (f64, f64) = (whole * last.0 + before.0, whole * last.1 + before.1);
        if next.0.max(next.1) >= 16_777_216.0 {
            return (last.0 as f32, last.1 as f32);
        }
        (before, last, slope) = (last, next, slope.fract().recip());
    }
}

#[test]
fn angles_next_to_a_tie_are_right() {
    let (mut rows, random) = (Vec::new(), &mut Rng::with_seed(1));
    for _ in 0..400 {
        let angle = 0.1 + 3.0 * random.f32();
        let slope = Float::with_val(128, f64::from(angle).midpoint(angle.next_up().into())).tan();
        let (y, x) = nearest_fraction(slope.clone().abs());
        let factor = two_to([0, 100, -140][random.usize(..3)]);
        rows.push(row(y * factor, (x * factor).copysign(slope.to_f32())));
    }
    assert!(assert_right(function("cr_atan2.f32"), &rows) > 300);

    // The slope is a tie, and the angle a relative 2⁻³⁰⁰ below it.
    let rows = [1.0, 3.0, 5.0, -7.0, 8_388_607.0].map(|odd| row(odd * two_to(-149), 2.0));
    assert_eq!(assert_right(function("cr_atan2.f32"), &rows), rows.len());
}
