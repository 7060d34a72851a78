//! The memory that a benchmark reads and writes. All entrants use the same.

use lanemath::Isa;
use lanemath::catalog::{Buffer, Column, ColumnMut, Function, Type};

use crate::rows::{Row, to_buffers};

/// An array's length is a multiple of this, since the peers' loops have no tail.
pub const LEN_STEP: usize = 64;

/// Aligned for every vector, so that no load straddles two cache lines.
const ALIGNMENT: usize = 64;
/// Between arrays, so that a load never seems to depend on a recent store 4096 bytes away.
const GAP: usize = 13 * ALIGNMENT;

/// A function's arguments and results.
pub(super) struct Arrays {
    memory: Vec<u8>,
    /// Each array's type and offset, the arguments first.
    layout: Vec<(Type, usize)>,
    args: usize,
    /// The elements in each array.
    pub(super) len: usize,
}

impl Arrays {
    pub(super) fn new(function: &Function, rows: &[Row]) -> Self {
        let len = rows.len();
        assert!(len > 0 && len.is_multiple_of(LEN_STEP));
        let types = || function.args.iter().chain(function.results).map(|it| it.ty);
        let mut memory = vec![0; types().map(|ty| ty.size() * len + GAP).sum()];
        let mut offset = memory.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        let mut layout = Vec::new();
        for ty in types() {
            layout.push((ty, offset));
            offset += ty.size() * len + GAP;
        }
        for (buffer, &(_, offset)) in to_buffers(function.args, rows).iter().zip(&layout) {
            memory[offset..][..buffer.as_bytes().len()].copy_from_slice(buffer.as_bytes());
        }
        Self { memory, layout, args: function.args.len(), len }
    }

    pub(super) fn run(&mut self, function: &Function, isa: Isa) {
        let (start, len) = (self.memory.as_mut_ptr(), self.len);
        let (args, results) = self.layout.split_at(self.args);
        // SAFETY: each array is aligned, holds `len` valid values, and overlaps no other.
        let arg = |&(ty, offset)| unsafe { Column::from_raw_parts(ty, start.add(offset), len) };
        // SAFETY: as above, and `self` is borrowed exclusively.
        let result = |&(ty, at)| unsafe { ColumnMut::from_raw_parts(ty, start.add(at), len) };
        // On the stack, since allocating would show in the time of the cheapest functions.
        match (args, results) {
            ([x], [y]) => function.run(isa, &[arg(x)], &mut [result(y)]),
            ([x, y], [z]) => function.run(isa, &[arg(x), arg(y)], &mut [result(z)]),
            _ => function.run(
                isa,
                &Vec::from_iter(args.iter().map(arg)),
                &mut Vec::from_iter(results.iter().map(result)),
            ),
        }
    }

    /// The first argument, the last argument and the first result, if all are of type `ty`.
    pub(super) fn pointers(&mut self, ty: Type) -> Option<[*mut u8; 3]> {
        let arrays = [0, self.args - 1, self.args].map(|index| self.layout[index]);
        let start = self.memory.as_mut_ptr();
        let suit = arrays.iter().all(|array| array.0 == ty);
        suit.then(|| arrays.map(|(_, offset)| start.wrapping_add(offset)))
    }

    pub(super) fn first_result(&self) -> Vec<u64> {
        let (ty, offset) = self.layout[self.args];
        let mut buffer = Buffer::zeroed(ty, self.len);
        buffer.write_bytes(|bytes| bytes.copy_from_slice(&self.memory[offset..][..bytes.len()]));
        (0..self.len).map(|index| buffer.bits(index)).collect()
    }
}
