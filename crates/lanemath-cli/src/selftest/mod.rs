//! Fixed inputs for every function, and digests of what this release gives for them.

mod inputs;

use lanemath::catalog::{Buffer, Function};
use xxhash_rust::xxh64::Xxh64;

pub use inputs::inputs;

/// The rows of input behind each digest.
pub const ROWS: usize = 1 << 16;

/// One `FUNC.TYPE DIGEST` a line.
const DIGESTS: &str = include_str!("digests.txt");

/// The digest of `results`, with all NaNs alike.
pub fn digest(results: &[Buffer]) -> String {
    let mut hash = Xxh64::new(0);
    for column in results {
        let parts = 0..column.len() * column.ty().parts();
        let bytes: Vec<_> = parts.map(|index| column.canonical_bits(index).to_le_bytes()).collect();
        hash.update(bytes.as_flattened());
    }
    format!("{:016x}", hash.digest())
}

/// This release's digest for `function`.
pub fn released_digest(function: &Function) -> Option<&'static str> {
    let name = function.to_string();
    DIGESTS
        .lines()
        .filter_map(|line| line.split_once(' '))
        .find(|entry| entry.0 == name)
        .map(|entry| entry.1)
}

/// The first row in which two sets of results differ.
pub fn first_difference(ours: &[Buffer], theirs: &[Buffer]) -> Option<usize> {
    let in_column = |(a, b): (&Buffer, &Buffer)| {
        let parts = a.ty().parts();
        (0..a.len() * parts)
            .find(|&index| a.canonical_bits(index) != b.canonical_bits(index))
            .map(|index| index / parts)
    };
    ours.iter().zip(theirs).filter(|(a, b)| a != b).filter_map(in_column).min()
}

/// How this thread's floating-point modes differ from the defaults, which emitted code needs.
pub fn altered_mode() -> Option<&'static str> {
    use std::hint::black_box;

    let tiny = black_box(f32::EPSILON / 8.0);
    if black_box(1.0 + tiny) != 1.0 || black_box(1.0 - tiny) != 1.0 {
        Some("does not round to nearest")
    } else if (black_box(f32::from_bits(1)) * black_box(3.0)).to_bits() != 3 {
        Some("flushes subnormal numbers to zero")
    } else {
        None
    }
}
