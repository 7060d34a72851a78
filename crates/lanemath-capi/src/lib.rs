//! lanemath's functions as a C library, `liblanemath_c`. `include/lanemath.h` is its documentation.
//!
//! The build script writes the functions from the catalog. Each is `unsafe` for one reason: its
//! pointers must be as the header says.

use lanemath::Isa;
use lanemath::catalog::{Column, ColumnMut, Function, Value};

/// The text of `lanemath.h`.
pub const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/lanemath.h"));

#[allow(clippy::undocumented_unsafe_blocks, reason = "the crate's comment covers them all")]
mod wrappers {
    include!(concat!(env!("OUT_DIR"), "/wrappers.rs"));
}

/// Columns, not slices: C may pass the same array as an argument and as a result.
unsafe fn input<'a, T: Value>(start: *const T, count: usize) -> Column<'a> {
    // SAFETY: the header asks this of the caller.
    unsafe { Column::from_raw_parts(T::TYPE, start.cast(), count) }
}

unsafe fn output<'a, T: Value>(start: *mut T, count: usize) -> ColumnMut<'a> {
    // SAFETY: the header asks this of the caller.
    unsafe { ColumnMut::from_raw_parts(T::TYPE, start.cast(), count) }
}

#[inline(never)]
fn run(function: &Function, args: &[Column], results: &mut [ColumnMut]) {
    function.run(Isa::best(), args, results);
}
