//! Each checker fails on a wrong result.

use std::ops::Range;

use lanemath::catalog::Type;
use lanemath_lab::judge::{Verdict, judge};
use lanemath_lab::number::{decode, encode, from_ordinal, ordinal};
use lanemath_lab::reference::{Reference, allows_one_result};
use lanemath_lab::rows::{Row, part_types};
use lanemath_lab::sweep::{Extended, Plan, Screen, Shard, Summary, inputs, judge_all, sweep};
use lanemath_lab::{exceptions, tables};

use crate::function;

const NAN: f64 = f64::NAN;
const INFINITY: f64 = f64::INFINITY;

fn verdict(name: &str, args: &[f64], results: &[f64]) -> Verdict {
    let function = function(name);
    let row = |parameters, values: &[f64]| {
        let mut row = Row::default();
        for (bits, (ty, &value)) in row.iter_mut().zip(part_types(parameters).zip(values)) {
            *bits = encode(ty, value);
        }
        row
    };
    let args = row(function.args, args);
    judge(
        function,
        &args,
        &row(function.results, results),
        &Reference::of(function).unwrap().eval(&args),
    )
}

fn steps_from(ty: Type, value: f64, steps: i128) -> f64 {
    decode(ty, from_ordinal(ty, ordinal(ty, encode(ty, value)) + steps))
}

/// A library in which `right` is computed by `wrong`.
fn impostor(right: &str, wrong: &str) -> Reference {
    let mut reference = Reference::of(function(right)).unwrap();
    reference.function = function(wrong);
    reference
}

#[test]
fn errors_are_measured_from_the_exact_value() {
    // e is 11401300.346 times 2⁻²².
    for (steps, error, holds) in
        [(0, 0.346, true), (1, 0.654, true), (-1, 1.346, false), (2, 1.654, false)]
    {
        let verdict = verdict("exp.f32", &[1.0], &[f64::from(11_401_300 + steps) / 4_194_304.0]);
        assert!((verdict.error - error).abs() < 0.001 && verdict.holds == holds, "{verdict:?}");
    }
}

#[test]
fn each_kind_of_wrong_result_fails() {
    let next = |value, steps| steps_from(Type::F32, value, steps);
    let (tiny, max) = (next(0.0, 1), f32::MAX.into());
    let check = |name, args: &[f64], right: &[f64], wrong: &[f64]| {
        assert!(verdict(name, args, right).holds, "{name}{args:?} = {right:?}");
        assert!(!verdict(name, args, wrong).holds, "{name}{args:?} = {wrong:?}");
    };
    check("exp.f32", &[0.0], &[1.0], &[next(1.0, 1)]);
    check("erfc.f32", &[0.0], &[next(1.0, 2)], &[next(1.0, 3)]);
    check("sin.f64", &[-0.0], &[-0.0], &[0.0]);
    check("exp.f32", &[-200.0], &[0.0], &[-0.0]);
    check("exp.f32", &[-200.0], &[tiny], &[2.0 * tiny]);
    check("erfinv.f32", &[0.0], &[0.0], &[tiny]);
    check("log.f32", &[-1.0], &[-NAN], &[-INFINITY]);
    check("log.f32", &[1.0], &[0.0], &[NAN]);
    check("exp2.f32", &[128.0], &[INFINITY], &[max]);
    check("hypot.f32", &[max, 1e30], &[max], &[INFINITY]);
    check("sqrt.f32", &[2.0], &[2.0_f32.sqrt().into()], &[next(2.0_f32.sqrt().into(), 1)]);
    check("add_rtp.f32", &[1.0, 1e-30], &[next(1.0, 1)], &[1.0]);
    check("mul_rtz.f32", &[max, 2.0], &[max], &[INFINITY]);
    check("add_rtn.f32", &[1.0, -1.0], &[-0.0], &[0.0]);
    check("ldexp.f32", &[5.0 * tiny, -1.0], &[2.0 * tiny], &[3.0 * tiny]);
    check("sincos.f32", &[0.0], &[0.0, 1.0], &[0.0, 0.5]);
    check("frexp.f64", &[8.0], &[0.5, 4.0], &[0.5, 3.0]);
    check("isnan.f16", &[NAN], &[1.0], &[0.0]);
    check("to_u32_rtn.f64", &[-0.5], &[0.0], &[4_294_967_295.0]);
    check("csqrt.f32", &[-4.0, -0.0], &[0.0, -2.0], &[0.0, 2.0]);
    check("csqrt.f32", &[3.0, 4.0], &[2.0, next(1.0, 4)], &[2.0, next(1.0, 5)]);
    check("cdiv.f64", &[1.0, 0.0, 0.0, 0.0], &[INFINITY, NAN], &[NAN, NAN]);
    // Next to a zero, and for a small part, the ULP is that of the result itself.
    check("j0.f32", &[2.404_825_5], &[5.643_44e-8], &[5.643_45e-8]);
    check("j0.f64", &[2.404_825_557_695_773], &[-6.108_765_259_736_73e-17], &[-5.3e-17]);
    check("lgamma.f32", &[-2.457_024_8], &[-1.128_784_3e-7], &[-1.128_785e-7]);
    check("jn.f32", &[30.0, 10.0], &[1.551_096e-12], &[1.551_098e-12]);
    let (z, angle) = ([-0.162_871_39, -0.986_647_3], -1.734_396_5);
    check("clog.f32", &z, &[1.210_143_1e-12, angle], &[1.210_145e-12, angle]);
    // Here it is that of 1, of the amplitude, and of the larger part.
    check("digamma.f32", &[-0.504_083], &[7e-7], &[8e-7]);
    check("jn.f32", &[2.0, 5.135_622], &[3e-7], &[4e-7]);
    check("cpow.f32", &[3.0, 0.0, 2.0, 0.0], &[9.0, 3e-6], &[9.0, 5e-6]);
    check("cpow.f32", &[2.0, 0.0, 127.0, 0.0], &[2.0_f64.powi(127), 0.0], &[INFINITY, 0.0]);
    check("cpow.f32", &[2.0, 0.0, 129.0, 0.0], &[INFINITY, 0.0], &[-INFINITY, 0.0]);
    check("lgamma.f32", &[next(1.0, 1)], &[-6.880_946e-8], &[-6.881e-8]);
}

#[test]
fn sampled_sweeps_find_rare_faults() {
    let pairs = [
        ("rint.f64", "round.f64"),
        ("fmin.f64", "minimum.f64"),
        ("pow.f64", "powr.f64"),
        ("nearbyint.f16", "round.f16"),
    ];
    for (right, wrong) in pairs {
        let plan = Plan::choose(function(right), Plan::Sampled(2000), None);
        let summary = sweep(&impostor(right, wrong), plan, Shard::WHOLE, &|_| ());
        assert!(
            summary.failed > 0 && summary.failed < summary.inputs / 2,
            "{wrong}: {}",
            summary.failed
        );
    }
}

#[test]
fn seeded_inputs_reach_the_thresholds() {
    let rows = inputs::sample(function("exp.f64"), 0, 20_000);
    for threshold in [f64::MAX.ln(), f64::MIN_POSITIVE.ln(), -1075.0 * 2.0_f64.ln()] {
        let distance = |row: &Row| {
            (ordinal(Type::F64, row[0]) - ordinal(Type::F64, threshold.to_bits())).abs()
        };
        assert!(rows.iter().any(|row| distance(row) <= 4), "{threshold}");
    }
}

/// The bit patterns around `x`, in whole blocks.
fn around(x: f32) -> Range<u64> {
    let middle = u64::from(x.to_bits()) & !1023;
    middle - 2048..middle + 2048
}

fn judge_range(reference: &Reference, range: Range<u64>) -> Summary {
    judge_all(reference, &range.map(|bits| [bits, 0, 0, 0]).collect::<Vec<_>>())
}

#[test]
fn screens_find_the_failures_that_mpfr_finds() {
    let cases = [
        // Only a tie differs.
        ("rint.f32", "round.f32", 2.5),
        // The error crosses the bound.
        ("sin.f32", "sinh.f32", 4.4363e-4),
        // A sign of zero, an infinity, a NaN, a zero, and a `bool`.
        ("floor.f32", "fabs.f32", -1e-30),
        ("exp2.f32", "exp.f32", 100.0),
        ("atan.f32", "asin.f32", 2.0),
        ("exp2.f32", "exp.f32", -120.0),
        ("isinf.f32", "isnan.f32", f32::INFINITY),
    ];
    for (right, wrong, x) in cases {
        let (reference, screen) = (impostor(right, wrong), Screen::of(function(right)).unwrap());
        let failed = judge_range(&reference, around(x)).failed;
        assert!(failed > 0, "{wrong}");
        assert_eq!(screen.run(&reference, around(x), 1).failed, failed, "{wrong}");
        assert_eq!(screen.run_interpolating(&reference, around(x)).failed, failed, "{wrong}");
    }
    let (reference, screen) = (impostor("succ.f32", "pred.f32"), Screen::of(function("succ.f32")));
    assert_eq!(screen.unwrap().run(&reference, around(1.5), 1).failed, 4096);
}

#[test]
fn screens_find_the_largest_error_that_mpfr_finds() {
    let cases = [
        ("exp.f32", 5.2),
        ("exp.f32", -100.0),
        ("sin.f32", 1e9),
        ("sincos.f32", 0.7),
        ("log.f32", 1.0),
        ("j0.f32", 2.4048),
        ("lgamma.f32", -2.457),
    ];
    for (name, x) in cases {
        let (reference, screen) =
            (Reference::of(function(name)).unwrap(), Screen::of(function(name)).unwrap());
        let largest = |summary: Summary| summary.worst.unwrap().error;
        let wanted = largest(judge_range(&reference, around(x)));
        assert!((largest(screen.run(&reference, around(x), 1)) - wanted).abs() < 1e-5, "{name}");
        assert!(
            (largest(screen.run_interpolating(&reference, around(x))) - wanted).abs() < 1e-5,
            "{name}"
        );
    }
}

#[test]
fn the_long_double_screen_agrees_with_mpfr_and_spares_it() {
    for &function in lanemath::catalog::functions() {
        let Some(screen) = Extended::of(function) else {
            assert!(allows_one_result(function.bound), "{function} has no screen");
            continue;
        };
        let reference = Reference::of(function).unwrap();
        let rows = inputs::sample(function, 1, 600);
        let (screened, judged) = (screen.run(&reference, &rows), judge_all(&reference, &rows));
        let [found, wanted] = [&screened, &judged].map(|it| it.worst.unwrap().error);
        // Of a correctly rounded function, only the errors next to a tie are measured.
        if function.rounds.is_none() || wanted > 0.497 {
            assert!((0.0..0.02).contains(&(wanted - found)), "{function}: {found}, {wanted}");
        }
        assert!(screened.judged < 300, "{function}: {}", screened.judged);
    }
}

#[test]
fn the_long_double_screen_finds_the_failures_that_mpfr_finds() {
    // Each pair agrees for some arguments, and drifts across the bound or changes class for others.
    let pairs = [
        ("sin.f64", "sinh.f64"),
        ("asin.f64", "atanh.f64"),
        ("exp2.f64", "exp.f64"),
        ("sin.f64", "cr_tan.f64"),
        ("pow.f16", "powr.f16"),
        ("erfinv.f64", "erf.f64"),
        ("j0.f64", "i0.f64"),
        ("csin.f32", "ctan.f32"),
    ];
    for (right, wrong) in pairs {
        let (reference, screen) = (impostor(right, wrong), Extended::of(function(right)).unwrap());
        let rows = inputs::sample(function(right), 0, 4000);
        let judged = judge_all(&reference, &rows);
        let screened = screen.run(&reference, &rows);
        assert!(judged.failed > 0 && screened.judged < judged.judged, "{wrong}");
        assert_eq!(screened.failed, judged.failed, "{wrong}");
    }
}

#[test]
fn seeded_inputs_put_results_next_to_powers_of_two() {
    let rows = inputs::sample(function("expm1.f64"), 0, 20_000);
    let is_just_below = |row: &&Row| {
        let y = f64::from_bits(row[0]).exp_m1();
        y > 0.1 && !y.to_bits() << 12 < 1 << 44
    };
    assert!(rows.iter().filter(is_just_below).count() > 100);
}

#[test]
fn scattered_inputs_differ_and_reach_every_size() {
    let mut rows = inputs::scattered(function("cr_log.f64"), 0, 20_001);
    rows.sort_unstable();
    rows.dedup();
    assert_eq!(rows.len(), 20_001);
    rows.dedup_by_key(|row| row[0] >> 59);
    assert!(rows.len() > 28, "{}", rows.len());
}

#[test]
fn tables_fail_on_a_wrong_row() {
    let failures = |name, text| {
        let entries = tables::parse(function(name), text).unwrap();
        tables::check(function(name), &entries).failures.len()
    };
    assert_eq!(failures("exp.f32", "0x0\t0x3f800000\t0"), 0);
    assert_eq!(failures("exp.f32", "0x0\t0x3f800001\t-0.1"), 0);
    assert_eq!(failures("exp.f32", "0x0\t0x3f800001\t0.1"), 1);
    assert_eq!(failures("sin.f32", "0x80000000\t0x0\t0"), 1);
    assert_eq!(failures("log.f32", "0xbf800000\t0xffc00001\t0"), 0);
    assert_eq!(
        failures("ldexp.f32", "0x3f800000\t-1\t0x3f000000\t0\n0x3f800000\t1\t0x3f000000\t0"),
        1
    );
}

#[test]
fn exceptions_are_the_misrounded_results() {
    let found = exceptions::find(&impostor("nearbyint.bf16", "round.bf16")).unwrap();
    // The ties ±0.5, ±2.5, … ±126.5.
    assert_eq!(found.len(), 128);
    assert_eq!(found[1], (2.5_f32.to_bits(), 0, 2.0_f32.to_bits()));
    let source = exceptions::source(&[(function("round.bf16"), found)]);
    assert!(source.split_once("BF16").unwrap().1.contains("(0x40200000, 0, 0x40000000)"));
    assert!(exceptions::find(&impostor("sqrt.bf16", "fabs.bf16")).is_err());
}
