//! The fast tier's machine code keeps the bounds that the manual gives.

use fastrand::Rng;
use lanemath::Isa;
use lanemath::catalog::{self, Buffer, Function, Type};
use lanemath_link::{Options, Tier};
use lanemath_machine::Approximations::{Greatest, Least, Scattered};
use lanemath_machine::{TARGETS, float::Format};

use crate::calls::{Call, Caller, module};

const ROWS: usize = 2000;

/// The rows of the manual's table that have a function and a number.
fn bounds() -> Vec<(&'static Function, f64)> {
    let row = |line: &str| {
        let mut cells = line.split('|').skip(1).map(|cell| cell.trim_matches([' ', '`']));
        Some((catalog::find(cells.next()?, Type::F32)?, cells.next()?.parse().ok()?))
    };
    include_str!("../../../../docs/tiers.md").lines().filter_map(row).collect()
}

/// In ULPs. A result may overflow early or late, so an infinity counts as 2¹²⁸.
fn error(got: f64, exact: f64) -> f64 {
    let rounded = f64::from(exact as f32);
    if got.to_bits() == rounded.to_bits() && got.is_infinite() || got.is_nan() && exact.is_nan() {
        return 0.0;
    }
    let must_match =
        exact == 0.0 || !exact.is_finite() || got.is_nan() || got == 0.0 && rounded == 0.0;
    if must_match && got.to_bits() != rounded.to_bits() {
        return f64::INFINITY;
    }
    let magnitude = exact.abs().clamp(f32::MIN_POSITIVE.into(), f32::MAX.into());
    let ulp =
        f64::from_bits(magnitude.to_bits() & Format::F64.infinity()) * f64::from(f32::EPSILON);
    (got.clamp(-128_f64.exp2(), 128_f64.exp2()) - exact).abs() / ulp
}

/// The largest error, and its arguments. The portable `f64` function stands for the exact value.
fn worst(function: &Function, inputs: &[Buffer], results: &Buffer) -> (f64, Vec<f64>) {
    let at = |column: &Buffer, row| Format::F32.value(column.bits(row));
    let widen = |column| {
        Buffer::from_bits(
            Type::F64,
            &Vec::from_iter((0..ROWS).map(|row| at(column, row).to_bits())),
        )
    };
    let wide = catalog::find(function.name, Type::F64).unwrap();
    let exact = wide.eval(Isa::best(), &Vec::from_iter(inputs.iter().map(widen))).remove(0);
    let judge = |row| {
        let arguments = Vec::from_iter(inputs.iter().map(|column| at(column, row)));
        (error(at(results, row), f64::from_bits(exact.bits(row))), arguments)
    };
    (0..ROWS).map(judge).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[test]
fn every_bound_holds_however_the_instructions_err() {
    let (bounds, mut random) = (bounds(), Rng::with_seed(1));
    assert!(bounds.len() >= 30, "the table was not found");
    for target in TARGETS {
        let caller = if target == "gfx1201" { Caller::Uniform } else { Caller::Plain };
        let calls = Vec::from_iter(
            bounds.iter().map(|(function, _)| Call::new(function, caller, &mut random)),
        );
        let mut options = Options::for_target(target.parse().unwrap());
        options.tier = Tier::Fast;
        let mut program = crate::link(crate::main_llvm(), &module(&calls), &options);
        let mut largest = 0.0_f64;
        for (number, (call, &(function, bound))) in calls.iter().zip(&bounds).enumerate() {
            let inputs = call.inputs(ROWS);
            for approximations in [Least, Greatest, Scattered(1)] {
                program.approximations = approximations;
                let (error, at) = worst(function, &inputs, &call.run(&program, number, &inputs)[0]);
                assert!(
                    error <= bound,
                    "{function}, {target}, {approximations:?}: {error} ULP at {at:?}"
                );
                largest = largest.max(error);
            }
        }
        assert!(largest > 2.0, "{target} ran portable code");
    }
}
