//! `--on opencl`.

use crate::{FOLDER, assert_fails, command, outcome, run, succeed};

#[test]
fn every_function_gives_the_released_bits() {
    let report = succeed(
        command("lanemath selftest --on opencl").env("POCL_CACHE_DIR", FOLDER.join("pocl")),
    );
    assert!(
        report.starts_with(&format!("{0} of {0} functions", lanemath::catalog::functions().len())),
        "{report}"
    );
}

#[test]
fn eval_prints_both_results() {
    assert_eq!(run("lanemath eval frexp.f64 -12 --on opencl"), "-0.75 4\n");
}

#[test]
fn a_missing_device_is_explained() {
    assert_fails(
        "lanemath eval exp.f32 1 --on opencl --device abacus",
        "contains `abacus`; found `",
    );
    let no_drivers = tempfile::tempdir().unwrap();
    let (output, errors) = outcome(
        command("lanemath eval exp.f32 1 --on opencl").env("OCL_ICD_VENDORS", no_drivers.path()),
    );
    assert!(
        output.status.code() == Some(1) && errors.contains("no OpenCL device was found"),
        "{errors}"
    );
}
