//! A row of results as text.

use lanemath::catalog::Buffer;

use crate::number::{Notation, print};

/// One row of `columns`, separated by spaces. All NaNs print alike, as they do not agree between targets.
pub fn print_row(columns: &[Buffer], row: usize, notation: Notation) -> String {
    let parts = columns.iter().flat_map(|column| {
        let ty = column.ty();
        (0..ty.parts()).map(move |part| {
            print(column.canonical_bits(row * ty.parts() + part), ty.part(), notation)
        })
    });
    parts.collect::<Vec<_>>().join(" ")
}
