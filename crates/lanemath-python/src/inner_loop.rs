//! What NumPy calls for each run of elements, without the GIL.
//!
//! Contiguous operands go straight to the function's SIMD loop, and others through buffers. It works in
//! blocks, so that the results are still in the cache when they are searched for errors.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::{array, slice};

use lanemath::Isa;
use lanemath::catalog::{Column, ColumnMut, Function, Type};
use lanemath::internal::{MAX_ARGS, MAX_RESULTS, Operation};

use crate::errors::{self, Values};
use crate::flags::Flags;

const MAX_OPERANDS: usize = MAX_ARGS + MAX_RESULTS;
const BUFFER_BYTES: usize = 2048;
/// The size of an operand's block, where no operand needs a buffer.
const DIRECT_BYTES: usize = 16384;

#[repr(align(64))]
struct Buffer {
    _bytes: [u8; BUFFER_BYTES],
}

/// A function, and the types in which NumPy passes its arguments and then its results.
pub struct Loop {
    pub function: &'static Function,
    pub types: Vec<Type>,
    /// The argument that comes as an `i64`, though the function takes an `i32`.
    wide: Option<usize>,
}

/// NumPy's array for an argument or a result, along one axis.
#[derive(Clone, Copy)]
struct Operand {
    start: *mut u8,
    stride: isize,
    size: usize,
}

/// NumPy's `PyUFuncGenericFunction`.
///
/// # Safety
///
/// `data` is a [`Loop`]. There is a start and a stride for each of its types, which lead to `*count`
/// aligned values.
pub unsafe extern "C" fn run(
    starts: *const *mut u8,
    count: *const isize,
    strides: *const isize,
    data: *const c_void,
) {
    // SAFETY: that is what the caller promises.
    unsafe {
        let inner = &*data.cast::<Loop>();
        let operands: [_; MAX_OPERANDS] = array::from_fn(|index| {
            let index = index.min(inner.types.len() - 1);
            let size = inner.types[index].size();
            Operand { start: *starts.add(index), stride: *strides.add(index), size }
        });
        // NumPy reads the flags once, after all its calls and conversions.
        let earlier = Flags::current();
        let errors = inner.run(&operands[..inner.types.len()], *count as usize);
        earlier.with(errors).install();
    }
}

impl Loop {
    /// The function's own signature and, since NumPy's integers are `int64`, one that takes those.
    pub fn all_of(function: &'static Function) -> Vec<Self> {
        let types = Vec::from_iter(function.args.iter().chain(function.results).map(|it| it.ty));
        let widened = function.args.iter().position(|it| it.ty == Type::I32).map(|index| {
            let mut types = types.clone();
            types[index] = Type::I64;
            Self { function, types, wide: Some(index) }
        });
        [Self { function, types, wide: None }].into_iter().chain(widened).collect()
    }

    /// What NumPy passes back to [`run`].
    pub fn as_data(&'static self) -> *const c_void {
        std::ptr::from_ref(self).cast()
    }

    /// # Safety
    ///
    /// Each operand has `count` aligned values of its type.
    unsafe fn run(&self, operands: &[Operand], count: usize) -> Flags {
        let (args, results) = operands.split_at(self.function.args.len());
        let (mut is_buffered, mut is_chain) = ([false; MAX_OPERANDS], false);
        for (index, operand) in operands.iter().enumerate() {
            is_buffered[index] = !operand.is_contiguous(count) || self.wide == Some(index);
        }
        for (index, result) in results.iter().enumerate() {
            for arg in args.iter().filter(|arg| result.overlaps(arg, count)) {
                // The arguments must outlast the call, since errors are read from them.
                is_buffered[args.len() + index] = true;
                // In `reduce` and `accumulate`, one result is the next argument.
                is_chain |= arg.start != result.start || arg.stride != result.stride;
                is_chain |= result.stride == 0;
            }
        }
        let widest = operands.iter().map(|it| it.size).fold(1, usize::max);
        let bytes = if is_buffered.contains(&true) { BUFFER_BYTES } else { DIRECT_BYTES };
        let block = if is_chain { 1 } else { bytes >> widest.ilog2() };

        let mut buffers = [const { MaybeUninit::<Buffer>::uninit() }; MAX_OPERANDS];
        let mut places = buffers.each_mut().map(|it| it.as_mut_ptr().cast::<u8>());
        let (mut errors, mut done) = (Flags::NONE, 0);
        while done < count {
            let len = block.min(count - done);
            // SAFETY: the block lies within each operand, and fits each buffer.
            unsafe {
                for (index, operand) in operands.iter().enumerate() {
                    let is_filled = operand.stride == 0 && done > 0 && !is_chain;
                    if !is_buffered[index] {
                        places[index] = operand.at(done);
                    } else if index < args.len() && (!is_filled || self.wide == Some(index)) {
                        let buffer = operand.packed_at(places[index]);
                        operand.after(done).copy_to(buffer, len);
                    }
                }
                errors = errors.with(match self.wide {
                    Some(index) => self.run_narrowed(&places, index, len),
                    None => self.run_block(&places, len),
                });
                for index in (args.len()..operands.len()).filter(|&index| is_buffered[index]) {
                    let result = operands[index];
                    result.packed_at(places[index]).copy_to(result.after(done), len);
                }
            }
            done += len;
        }
        errors
    }

    /// # Safety
    ///
    /// Each place has `len` values of the function's own type for it, and no result overlaps an argument.
    unsafe fn run_block(&self, places: &[*mut u8], len: usize) -> Flags {
        let Function { args, results, .. } = self.function;
        let (from, to) = places.split_at(args.len());
        // SAFETY: the caller vouches for the memory. Surplus columns are empty.
        unsafe {
            let inputs: [_; MAX_ARGS] = array::from_fn(|index| match args.get(index) {
                Some(arg) => Column::from_raw_parts(arg.ty, from[index], len),
                None => Column::new::<f32>(&[]),
            });
            let mut outputs: [_; MAX_RESULTS] = array::from_fn(|index| match results.get(index) {
                Some(result) => ColumnMut::from_raw_parts(result.ty, to[index], len),
                None => ColumnMut::new::<f32>(&mut []),
            });
            let isa = if len == 1 { Isa::Scalar } else { Isa::best() };
            self.function.run(isa, &inputs[..args.len()], &mut outputs[..results.len()]);

            errors::of(self.function, len, |index| {
                let ty = args.get(index).unwrap_or_else(|| &results[index - args.len()]).ty;
                Values { ty, bytes: slice::from_raw_parts(places[index], len * ty.size()) }
            })
        }
    }

    /// An exponent that no `i32` holds is as good as the nearest that does. Any other such integer is
    /// outside the function's domain.
    ///
    /// # Safety
    ///
    /// As for [`run_block`](Self::run_block), but the place `wide` is a buffer of `i64`.
    unsafe fn run_narrowed(&self, places: &[*mut u8], wide: usize, len: usize) -> Flags {
        let mut is_outside = [false; BUFFER_BYTES / size_of::<i64>()];
        let (integers, result) = (places[wide], self.function.args.len());
        // SAFETY: each `i32` is written over an `i64` that has been read.
        let mut errors = unsafe {
            for (row, is_outside) in is_outside[..len].iter_mut().enumerate() {
                let n = integers.cast::<i64>().add(row).read();
                let nearest = n.clamp(i32::MIN.into(), i32::MAX.into());
                *is_outside = n != nearest && self.function.operation != Operation::Ldexp;
                let narrow = if *is_outside { 1 } else { nearest as i32 };
                integers.cast::<i32>().add(row).write(narrow);
            }
            self.run_block(places, len)
        };
        let size = self.types[result].size();
        for row in (0..len).filter(|&row| is_outside[row]) {
            // SAFETY: the row is within the result. All ones are a NaN in every format.
            unsafe { places[result].add(row * size).write_bytes(0xff, size) };
            errors = errors.with(Flags::INVALID);
        }
        errors
    }
}

impl Operand {
    fn at(self, index: usize) -> *mut u8 {
        self.start.wrapping_offset(self.stride * index as isize)
    }

    fn after(self, count: usize) -> Self {
        Self { start: self.at(count), ..self }
    }

    fn packed_at(self, start: *mut u8) -> Self {
        Self { start, stride: self.size as isize, ..self }
    }

    fn is_contiguous(self, count: usize) -> bool {
        self.stride == self.size as isize || count == 1
    }

    /// Whether their first `count` values may share a byte.
    fn overlaps(self, other: &Self, count: usize) -> bool {
        let extent = |it: &Self| {
            let (first, last) = (it.start.addr(), it.at(count.saturating_sub(1)).addr());
            first.min(last)..first.max(last) + it.size
        };
        // Such as two columns of one matrix.
        let interleave = || {
            let (period, distance) =
                (self.stride.abs(), other.start as isize - self.start as isize);
            let fits =
                |offset| (self.size as isize..=period - other.size as isize).contains(&offset);
            self.stride == other.stride && distance.checked_rem_euclid(period).is_some_and(fits)
        };
        let (ours, theirs) = (extent(&self), extent(other));
        ours.start < theirs.end && theirs.start < ours.end && !interleave()
    }

    /// # Safety
    ///
    /// Both have `len` values of one size, and do not overlap.
    unsafe fn copy_to(self, to: Self, len: usize) {
        unsafe fn each<const SIZE: usize>(from: Operand, to: Operand, len: usize) {
            // SAFETY: as for `copy_to`.
            unsafe {
                if from.stride == 0 && to.is_contiguous(len) {
                    let values = slice::from_raw_parts_mut(to.start.cast(), len);
                    return values.fill(from.start.cast::<MaybeUninit<[u8; SIZE]>>().read());
                }
                (0..len).for_each(|row| from.at(row).copy_to_nonoverlapping(to.at(row), SIZE));
            }
        }
        // SAFETY: as for `copy_to`.
        unsafe {
            match self.size {
                size if self.is_contiguous(len) && to.is_contiguous(len) => {
                    self.start.copy_to_nonoverlapping(to.start, len * size);
                }
                1 => each::<1>(self, to, len),
                2 => each::<2>(self, to, len),
                4 => each::<4>(self, to, len),
                8 => each::<8>(self, to, len),
                16 => each::<16>(self, to, len),
                size => unreachable!("no type has {size} bytes"),
            }
        }
    }
}
