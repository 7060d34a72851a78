//! A result depends on its own arguments alone: not on the instruction set, the neighbouring lanes, or
//! a slice's length and alignment.

use lanemath::catalog::{self, Buffer, Column, ColumnMut, Function, Type};
use lanemath::{Isa, bf16, f16};

/// Past two of the widest steps, so every length of tail follows every number of whole vectors.
const LENGTHS: usize = 134;
/// Past the buffer that other types than `f32` and `f64` go through.
const ROWS: usize = 600;

fn available() -> impl Iterator<Item = Isa> {
    Isa::ALL.iter().copied().filter(|isa| isa.is_available())
}

/// Moderate numbers mixed with arbitrary bit patterns, zeros and infinities.
fn column(ty: Type, rng: &mut fastrand::Rng) -> Buffer {
    let mut part = |_| {
        let value = match rng.u8(..16) {
            0..4 => return rng.u64(..),
            4 => [0.0, -0.0, f32::INFINITY, f32::NEG_INFINITY][rng.usize(..4)],
            _ => 12.0 * rng.f32().powi(2) - 2.0,
        };
        match ty.part() {
            Type::F16 => f16::from_f32(value).to_bits().into(),
            Type::BF16 => bf16::from_f32(value).to_bits().into(),
            Type::F32 => value.to_bits().into(),
            Type::F64 => (f64::from(value) / 1.1).to_bits(),
            _ => (value as i64).cast_unsigned(),
        }
    };
    Buffer::from_bits(ty, &(0..ROWS * ty.parts()).map(&mut part).collect::<Vec<_>>())
}

/// Runs `len` rows from `start` on, and checks them and that the rows next to them are not written.
fn check_window(
    function: &Function,
    isa: Isa,
    args: &[Buffer],
    expected: &[Buffer],
    start: usize,
    len: usize,
) {
    let end = start + len;
    let mut results: Vec<_> =
        expected.iter().map(|column| Buffer::zeroed(column.ty(), end + 32)).collect();
    let inputs = args.iter().map(|arg| {
        // SAFETY: the window is inside the buffer.
        unsafe {
            Column::from_raw_parts(
                arg.ty(),
                arg.as_bytes()[start * arg.ty().size()..].as_ptr(),
                len,
            )
        }
    });
    let outputs = results.iter_mut().map(|result| {
        let ty = result.ty();
        let first = result.write_bytes(|bytes| bytes[start * ty.size()..].as_mut_ptr());
        // SAFETY: the window is inside the buffer, which nothing else touches during the call.
        unsafe { ColumnMut::from_raw_parts(ty, first, len) }
    });
    function.run(isa, &inputs.collect::<Vec<_>>(), &mut outputs.collect::<Vec<_>>());

    for (result, expected) in results.iter().zip(expected) {
        let parts = result.ty().parts();
        for index in start.saturating_sub(1) * parts..result.len() * parts {
            let wanted = if (start..end).contains(&(index / parts)) {
                expected.canonical_bits(index)
            } else {
                0
            };
            assert_eq!(
                result.canonical_bits(index),
                wanted,
                "{function} on {isa}: part {index} of rows {start}..{end}"
            );
        }
    }
}

#[test]
fn every_function_agrees_at_every_length() {
    let mut rng = fastrand::Rng::with_seed(1);
    assert!(!catalog::functions().is_empty());
    for function in catalog::functions() {
        let args: Vec<_> = function.args.iter().map(|arg| column(arg.ty, &mut rng)).collect();
        let expected = function.eval(Isa::Fallback, &args);
        for isa in available() {
            check_window(function, isa, &args, &expected, 0, ROWS);
            for len in 0..LENGTHS {
                check_window(function, isa, &args, &expected, rng.usize(..32), len);
            }
        }
    }
}

#[test]
fn each_kind_of_column_agrees_at_every_length_and_alignment() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut seen = std::collections::HashSet::new();
    for function in catalog::functions() {
        let types = |list: &[catalog::Parameter]| {
            list.iter().map(|parameter| parameter.ty).collect::<Vec<_>>()
        };
        if !seen.insert((types(function.args), types(function.results))) {
            continue;
        }
        let args: Vec<_> = function.args.iter().map(|arg| column(arg.ty, &mut rng)).collect();
        let expected = function.eval(Isa::Fallback, &args);
        for isa in available().filter(|&isa| isa > Isa::Scalar || isa == Isa::best()) {
            for (start, len) in (0..16).flat_map(|start| (0..LENGTHS).map(move |len| (start, len)))
            {
                check_window(function, isa, &args, &expected, start, len);
            }
        }
    }
}
