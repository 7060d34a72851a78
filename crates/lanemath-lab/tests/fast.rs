//! The fast tier keeps its bounds on the worst hardware that the vendors' documents allow.

use lanemath::catalog::{Type, find, functions};
use lanemath::internal::Operation;
use lanemath::internal::fast::Approximation::{Exp2, Log2, Rcp, Sqrt};
use lanemath::internal::fast::Vendor::{self, Amd, Nvidia};
use lanemath_lab::fast::measure;
use lanemath_lab::fast::model::{error, furthest, outcomes};

fn results(name: &str, vendor: Vendor, args: [f32; 2]) -> Vec<f32> {
    outcomes(find(name, Type::F32).unwrap().fast_body(vendor).unwrap(), args).collect()
}

#[test]
fn every_form_keeps_its_bound() {
    let mut checked = 0;
    for vendor in [Nvidia, Amd] {
        for function in functions() {
            let Some(body) = function.fast_body(vendor) else { continue };
            let worst = measure(function, body, 60_000, Some(40_009));
            assert!(worst.error <= body.bound, "{function} on {vendor:?}: {worst}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn well_known_values_are_exact() {
    let cases = [
        ("pow", [1.0, 1e30], 1.0),
        ("pow", [2.0, 10.0], 1024.0),
        ("pow", [-2.0, 3.0], -8.0),
        ("sinpi", [2.5, 0.0], 1.0),
        ("cospi", [3.0, 0.0], -1.0),
        ("hypot", [3.0, 4.0], 5.0),
    ];
    for vendor in [Nvidia, Amd] {
        for (name, args, right) in cases {
            assert!(results(name, vendor, args).iter().all(|&y| y == right), "{name}{args:?}");
        }
    }
}

#[test]
fn results_stay_within_the_range_of_the_function() {
    for vendor in [Nvidia, Amd] {
        for step in -4000..4000 {
            let offset = step as f32 * f32::EPSILON;
            let peaks = [("sin", 1.570_796_4), ("cos", 0.0), ("sinpi", 0.5), ("cospi", 1.0)];
            for (name, peak) in peaks.into_iter().chain([("tanh", 9.0), ("erf", 4.0)]) {
                assert!(results(name, vendor, [peak + offset, 0.0]).iter().all(|y| y.abs() <= 1.0));
            }
            assert!(results("cosh", vendor, [offset, 0.0]).iter().all(|&y| y >= 1.0));
        }
    }
}

#[test]
fn the_model_errs_as_far_as_the_documents_allow() {
    let ends =
        |vendor, instruction, x| [false, true].map(|up| furthest(vendor, instruction, x, up));
    let steps = |y: f32, count: u32| [y.to_bits() - count, y.to_bits() + count].map(f32::from_bits);
    assert_eq!(ends(Nvidia, Exp2, 0.5), steps(std::f32::consts::SQRT_2, 2));
    assert_eq!(ends(Amd, Sqrt, 9.0), steps(3.0, 1));
    assert_eq!(ends(Nvidia, Log2, 1.0), [-2.0 * f32::EPSILON, 2.0 * f32::EPSILON]);
    assert_eq!(ends(Amd, Exp2, -130.0), [0.0; 2]);
    assert_eq!(ends(Nvidia, Rcp, 1e-40), [f32::INFINITY; 2]);
    // Each of the three instructions goes both ways.
    assert_eq!(results("cbrt", Nvidia, [5.0, 0.0]).len(), 8);
}

#[test]
fn wrong_special_values_are_infinitely_wrong() {
    assert_eq!(error(Operation::Sin, &[-0.0], 0.0, -0.0), f64::INFINITY);
    assert_eq!(error(Operation::Cos, &[0.0], 1.0_f32.next_down(), 1.0), f64::INFINITY);
    assert_eq!(error(Operation::Log, &[-1.0], 0.0, f64::NAN), f64::INFINITY);
    assert!(error(Operation::Exp, &[90.0], f32::MAX, 90.0_f64.exp()) > 1e6);
    assert_eq!(error(Operation::Exp2, &[1.0], 2.0_f32.next_up(), 2.0), 1.0);
}
