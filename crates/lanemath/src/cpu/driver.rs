//! Feeds columns to a kernel's loop.
//!
//! Columns of the kernel's own word type go straight in. Other types, and the tail that does not fill
//! a vector, pass through buffers on the stack, so a kernel needs just one loop for all of them.

use core::ops::Range;
use core::ptr;

use super::loops::{Loop, Word, step};
use super::{Column, ColumnMut, Isa};
use crate::Scalar;
use crate::half_precision::{Corrections, HalfForm};
use crate::kernel::{Kernel, MAX_ARGS, MAX_RESULTS};
use crate::value::{Type, Value};

/// The elements in a buffer for other types.
const CHUNK: usize = 256;
/// The largest [`step`].
const TAIL: usize = 32;

/// A compiled kernel, and what completes it.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a, E> {
    pub(crate) kernel: &'a dyn Loop<E>,
    /// The words that the kernel takes and returns.
    pub(crate) words: (usize, usize),
    pub(crate) corrections: Option<&'a dyn Loop<E>>,
}

/// Runs `kernel` in type `T` on the best instruction set.
#[inline]
#[track_caller]
pub(crate) fn run<K: Kernel, T: Scalar>(kernel: K, args: &[Column], results: &mut [ColumnMut]) {
    let half_form = HalfForm::<K, T>::new(kernel);
    let corrections = const { Corrections::of(K::NAME, T::TYPE) };
    let job = Job::<T::Word> {
        kernel: if const { T::TYPE.is_half() && K::HAS_HALF_FORM } { &half_form } else { &kernel },
        words: (K::ARGS, K::RESULTS),
        corrections: if const { Corrections::of(K::NAME, T::TYPE).is_empty() } {
            None
        } else {
            Some(&corrections)
        },
    };
    job.run(Isa::best(), args, results);
}

/// [`run`] with `values` as both the first argument and the result.
#[inline]
#[track_caller]
pub(crate) fn run_in_place<K: Kernel, T: Scalar>(
    kernel: K,
    values: &mut [impl Value],
    others: &[Column],
) {
    let result = ColumnMut::new(values);
    let mut args = [result.0; MAX_ARGS];
    args[1..=others.len()].copy_from_slice(others);
    run::<K, T>(kernel, &args[..=others.len()], &mut [result]);
}

impl<E: Word> Job<'_, E> {
    /// # Panics
    ///
    /// If `isa` is not available, or the columns differ in length or do not suit the kernel.
    #[track_caller]
    pub(crate) fn run(self, isa: Isa, args: &[Column], results: &mut [ColumnMut]) {
        let len = args[0].len;
        let mut direct = self.corrections.is_none();
        let mut words_of = |column: &Column| {
            assert!(column.len == len, "slices differ in length: {len} and {}", column.len);
            direct &= is_word::<E>(column.ty);
            column.ty.parts()
        };
        let words = (
            args.iter().map(&mut words_of).sum(),
            results.iter().map(|result| words_of(&result.0)).sum(),
        );
        assert!(words == self.words, "the columns do not suit the function");
        assert!(isa == Isa::best() || isa.is_available(), "this processor has no {isa}");

        #[cfg(feature = "rayon")]
        if len >= super::parallel::THRESHOLD {
            let run = |args: &[Column], results: &mut [ColumnMut]| self.run(isa, args, results);
            return super::parallel::in_pieces(args, results, len, &run);
        }
        if !direct {
            for start in (0..len).step_by(CHUNK) {
                self.run_buffered::<CHUNK>(isa, args, results, start..len.min(start + CHUNK));
            }
            return;
        }
        let whole = len & !(step::<E>(isa) - 1);
        let (mut from, mut to) = ([ptr::null(); MAX_ARGS], [ptr::null_mut(); MAX_RESULTS]);
        for (from, arg) in from.iter_mut().zip(args) {
            *from = arg.start.cast();
        }
        for (to, result) in to.iter_mut().zip(&*results) {
            *to = result.0.start.cast_mut().cast();
        }
        // SAFETY: all was checked above, and a column vouches for its memory.
        unsafe { self.kernel.run(isa, from, to, whole) };
        if whole < len {
            self.run_buffered::<TAIL>(isa, args, results, whole..len);
        }
    }

    /// Runs at most `N` elements, on an available `isa`.
    #[inline(never)]
    fn run_buffered<const N: usize>(
        self,
        isa: Isa,
        args: &[Column],
        results: &mut [ColumnMut],
        range: Range<usize>,
    ) {
        let len = range.len();
        let padded = len.next_multiple_of(step::<E>(isa));
        let mut inputs = [[E::default(); N]; MAX_ARGS];
        let mut outputs = [[E::default(); N]; MAX_RESULTS];

        let parts = args.iter().flat_map(|arg| (0..arg.ty.parts()).map(move |part| (arg, part)));
        for ((arg, part), input) in parts.zip(&mut inputs) {
            arg.read(range.clone(), part, &mut input[..len]);
            // Repeating an argument keeps the padding off any slow path that the others avoid.
            let first = input[0];
            input[len..padded].fill(first);
        }

        let from = inputs.each_ref().map(|input| input.as_ptr());
        let to = outputs.each_mut().map(|output| output.as_mut_ptr());
        // SAFETY: every buffer holds `padded` elements.
        unsafe {
            self.kernel.run(isa, from, to, padded);
            if let Some(corrections) = self.corrections {
                corrections.run(isa, [from[0], to[0], to[1], from[0]], to, padded);
            }
        }

        let mut outputs = outputs.iter();
        for result in results {
            for (part, output) in (0..result.ty().parts()).zip(&mut outputs) {
                result.write(range.clone(), part, &output[..len]);
            }
        }
    }
}

/// Whether values of `ty` are words of type `E` as they lie in memory.
#[inline]
fn is_word<E: Word>(ty: Type) -> bool {
    let is_integer = matches!(ty, Type::I32 | Type::U32 | Type::I64 | Type::U64);
    ty == E::TYPE || (is_integer && ty.size() == size_of::<E>())
}
