//! Spreads long slices over rayon's threads.

use rayon::prelude::*;

use super::{Column, ColumnMut};
use crate::kernel::{MAX_ARGS, MAX_RESULTS};

/// The rows in one task: enough work to hide the cost of handing it over.
const PIECE: usize = 1 << 15;
/// The shortest slice that is spread.
pub(super) const THRESHOLD: usize = 4 * PIECE;

struct Shared<'a>(&'a [Column<'a>], &'a [ColumnMut<'a>]);

// SAFETY: the values are plain numbers, and each thread uses rows of its own.
unsafe impl Sync for Shared<'_> {}

/// Calls `run` on pieces of the columns, which all have `len` rows.
pub(super) fn in_pieces(
    args: &[Column],
    results: &mut [ColumnMut],
    len: usize,
    run: &(dyn Fn(&[Column], &mut [ColumnMut]) + Sync),
) {
    let shared = &Shared(args, results);
    (0..len.div_ceil(PIECE)).into_par_iter().for_each(move |index| {
        let Shared(args, results) = shared;
        let piece = |column: Column| {
            let first = index * PIECE;
            (column.ty, column.start.wrapping_add(first * column.ty.size()), PIECE.min(len - first))
        };
        // The arrays repeat their last column to fill up; those repeats are never used.
        let own_args: [_; MAX_ARGS] = core::array::from_fn(|word| {
            let (ty, start, len) = piece(args[word.min(args.len() - 1)]);
            // SAFETY: the piece is inside the column.
            unsafe { Column::from_raw_parts(ty, start, len) }
        });
        let mut own_results: [_; MAX_RESULTS] = core::array::from_fn(|word| {
            let (ty, start, len) = piece(results[word.min(results.len() - 1)].0);
            // SAFETY: the piece is inside the column, and no other task has its rows.
            unsafe { ColumnMut::from_raw_parts(ty, start.cast_mut(), len) }
        });
        run(&own_args[..args.len()], &mut own_results[..results.len()]);
    });
}
