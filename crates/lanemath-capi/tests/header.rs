//! The committed header is the generated one.

use std::{env, fs};

#[test]
fn committed_header_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/include/lanemath.h");
    if env::var_os("LANEMATH_REGENERATE").is_some() {
        fs::write(path, lanemath_c::HEADER).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == lanemath_c::HEADER, "run scripts/regenerate");
}
