//! The numbers that `lanemath eval` reads.

#![no_main]

#[path = "../../crates/lanemath-cli/src/number.rs"]
mod number;

use lanemath::catalog::Type::{BF16, F16, F32, F64, I32, I64, U32, U64};
use number::Notation::{Bits, Value};
use number::{parse, print};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for ty in [F16, BF16, F32, F64, I32, U32, I64, U64] {
        for notation in [Value, Bits] {
            let Ok(bits) = parse(text, ty, notation) else { continue };
            let printed = print(bits, ty, notation);
            assert!(printed == "nan" || parse(&printed, ty, notation) == Ok(bits), "{printed}");
        }
    }
    if let Some(value) = text.parse::<f64>().ok().filter(|value| !value.is_nan()) {
        assert_eq!(parse(text, F64, Value), Ok(value.to_bits()));
        assert_eq!(parse(text, F32, Value), Ok(text.parse::<f32>().unwrap().to_bits().into()));
    }
});
