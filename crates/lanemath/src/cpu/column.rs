//! Slices whose element type is known only at run time.

use core::marker::PhantomData;
use core::ops::Range;

use half::{bf16, f16};

use super::{Isa, Word, halves};
use crate::value::{Type, Value, with_type};

/// A slice of any [`Value`].
#[derive(Clone, Copy, Debug)]
pub struct Column<'a> {
    pub(super) ty: Type,
    pub(super) start: *const u8,
    pub(super) len: usize,
    borrow: PhantomData<&'a [u8]>,
}

/// A mutable slice of any [`Value`].
#[derive(Debug)]
pub struct ColumnMut<'a>(pub(super) Column<'a>, PhantomData<&'a mut [u8]>);

impl<'a> Column<'a> {
    /// Borrows `values`.
    #[inline]
    pub fn new<T: Value>(values: &'a [T]) -> Self {
        // SAFETY: they are the parts of a slice.
        unsafe { Self::from_raw_parts(T::TYPE, values.as_ptr().cast(), values.len()) }
    }

    /// Borrows `len` values of type `ty`.
    ///
    /// # Safety
    ///
    /// Unless `len` is 0, `start` points to that many aligned values for all of `'a`. Nothing writes
    /// to them meanwhile, except a call that has exactly the same memory as a result too.
    #[inline]
    #[doc(hidden)]
    pub unsafe fn from_raw_parts(ty: Type, start: *const u8, len: usize) -> Self {
        Self { ty, start, len, borrow: PhantomData }
    }

    /// The type of the values.
    #[inline]
    pub fn ty(self) -> Type {
        self.ty
    }

    /// Converts one part of each value in `range` to a word, on an available `isa`.
    pub(super) fn read<E: Word>(self, isa: Isa, range: Range<usize>, part: usize, words: &mut [E]) {
        assert!(range.end <= self.len && range.len() == words.len());
        with_type!(self.ty, T => {
            // SAFETY: the range is inside the column, which holds values of this type.
            let values = unsafe { core::slice::from_raw_parts(self.start.cast::<T>().add(range.start), range.len()) };
            if let Some(words) = same_slice_mut::<E, f32>(words) {
                if let Some(values) = same_slice::<T, f16>(values) {
                    return halves::widen_f16(isa, values, words);
                } else if let Some(values) = same_slice::<T, bf16>(values) {
                    return halves::widen_bf16(isa, values, words);
                }
            }
            words.iter_mut().zip(values).for_each(|(word, value)| *word = value.to_word(part));
        });
    }
}

impl<'a> ColumnMut<'a> {
    /// Borrows `values`.
    #[inline]
    pub fn new<T: Value>(values: &'a mut [T]) -> Self {
        // SAFETY: they are the parts of a mutable slice.
        unsafe { Self::from_raw_parts(T::TYPE, values.as_mut_ptr().cast(), values.len()) }
    }

    /// Borrows `len` values of type `ty`.
    ///
    /// # Safety
    ///
    /// Unless `len` is 0, `start` points to that many aligned, writable values for all of `'a`. Nothing
    /// else uses them meanwhile, except as exactly one argument's memory in the same call.
    #[inline]
    #[doc(hidden)]
    pub unsafe fn from_raw_parts(ty: Type, start: *mut u8, len: usize) -> Self {
        // SAFETY: the caller promises more than a `Column` needs.
        Self(unsafe { Column::from_raw_parts(ty, start, len) }, PhantomData)
    }

    /// The type of the values.
    #[inline]
    pub fn ty(&self) -> Type {
        self.0.ty
    }

    /// Sets one part of each value in `range` from a word, on an available `isa`.
    pub(super) fn write<E: Word>(
        &mut self,
        isa: Isa,
        range: Range<usize>,
        part: usize,
        words: &[E],
    ) {
        assert!(range.end <= self.0.len && range.len() == words.len());
        with_type!(self.0.ty, T => {
            let start = self.0.start.cast::<T>().cast_mut();
            // SAFETY: the range is inside the column, which holds values of this type and is ours to write.
            let values = unsafe { core::slice::from_raw_parts_mut(start.add(range.start), range.len()) };
            if let Some(words) = same_slice::<E, f32>(words) {
                if let Some(values) = same_slice_mut::<T, f16>(values) {
                    return halves::narrow_f16(isa, words, values);
                } else if let Some(values) = same_slice_mut::<T, bf16>(values) {
                    return halves::narrow_bf16(isa, words, values);
                }
            }
            values.iter_mut().zip(words).for_each(|(value, &word)| value.set_word(part, word));
        });
    }
}

#[inline(always)]
fn same_slice<T: Value, U: Value>(values: &[T]) -> Option<&[U]> {
    // SAFETY: each `Type` belongs to one Rust type.
    (T::TYPE == U::TYPE)
        .then(|| unsafe { core::slice::from_raw_parts(values.as_ptr().cast(), values.len()) })
}

#[inline(always)]
fn same_slice_mut<T: Value, U: Value>(values: &mut [T]) -> Option<&mut [U]> {
    // SAFETY: each `Type` belongs to one Rust type.
    (T::TYPE == U::TYPE).then(|| unsafe {
        core::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), values.len())
    })
}
