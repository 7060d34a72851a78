//! Feeds columns to a kernel's loop.
//!
//! Columns of the kernel's own word type go straight in. Other types, and the tail that does not fill
//! a vector, pass through buffers on the stack, so a kernel needs just one loop for all of them. A buffer
//! is padded with one of its arguments, which keeps the padding off any slow path that the others avoid.

use core::mem::MaybeUninit;
use core::ops::Range;
use core::ptr;

use super::loops::{Loop, Word, step};
use super::{Column, ColumnMut, Isa, in_default_modes};
use crate::Scalar;
use crate::half_precision::{Corrections, HalfForm};
use crate::kernel::{Args, Kernel, MAX_ARGS, MAX_RESULTS, Results};
use crate::value::{Type, Value};

/// The size of all the buffers for other types. It leaves room for any kernel in a stack of 16 KiB.
const BUFFER_BYTES: usize = 3072;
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

impl<'a, E: Word> Job<'a, E> {
    /// The job of `kernel` in type `T`.
    #[inline]
    pub(crate) const fn new<K: Kernel, T: Scalar<Word = E>>(kernel: &'a HalfForm<K, T>) -> Self {
        let corrections = &const { Corrections::of(K::OPERATION_TO_NEAREST, T::TYPE) };
        Self {
            kernel: if const { T::TYPE.is_half() && K::HAS_HALF_FORM } {
                kernel
            } else {
                &kernel.0
            },
            words: (K::ARGS, K::RESULTS),
            corrections: if const { Corrections::of(K::OPERATION_TO_NEAREST, T::TYPE).is_empty() } {
                None
            } else {
                Some(corrections)
            },
        }
    }
}

/// Runs `kernel` in type `T` on the best instruction set.
#[inline]
#[track_caller]
pub(crate) fn run<K: Kernel, T: Scalar>(kernel: K, args: &[Column], results: &mut [ColumnMut]) {
    Job::new(&HalfForm::<K, T>::new(kernel)).run(Isa::best(), args, results);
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
        let mut words = (0, 0);
        for arg in args {
            direct &= is_word::<E>(arg.ty);
            words.0 += words_in(arg, len);
        }
        for result in &*results {
            direct &= is_word::<E>(result.0.ty);
            words.1 += words_in(&result.0, len);
        }
        assert!(words == self.words, "the columns do not suit the function");
        assert!(isa == Isa::best() || isa.is_available(), "this processor has no {isa}");

        #[cfg(feature = "rayon")]
        if len >= super::parallel::THRESHOLD {
            let run = |args: &[Column], results: &mut [ColumnMut]| self.run(isa, args, results);
            return super::parallel::in_pieces(args, results, len, &run);
        }
        in_default_modes(
            #[inline(always)]
            move || {
                if direct {
                    // SAFETY: all was checked above.
                    unsafe { self.run_direct(isa, args, results, len) }
                } else {
                    self.run_buffered(isa, args, results, len);
                }
            },
        );
    }

    /// # Safety
    ///
    /// `isa` is available, and each word of the kernel has a column of `len` such words.
    #[inline(always)]
    unsafe fn run_direct(self, isa: Isa, args: &[Column], results: &mut [ColumnMut], len: usize) {
        let whole = len & !(step::<E>(isa) - 1);
        let (mut from, mut to) = ([ptr::null(); MAX_ARGS], [ptr::null_mut(); MAX_RESULTS]);
        // Not `zip`: without LTO parts of it stay calls, which a short slice notices.
        for word in 0..args.len() {
            from[word] = args[word].start.cast();
        }
        for word in 0..results.len() {
            to[word] = results[word].0.start.cast_mut().cast();
        }
        // SAFETY: the caller has checked the columns, and each vouches for its memory.
        unsafe {
            if whole > 0 {
                self.kernel.run(isa, from, to, whole);
            }
            if whole < len {
                self.run_tail(isa, from, to, whole..len);
            }
        }
    }

    /// # Safety
    ///
    /// `isa` is available, `range` is not empty and shorter than its [`step`], and each pointer that
    /// the kernel uses reaches the range's end.
    #[inline(never)]
    unsafe fn run_tail(
        self,
        isa: Isa,
        args: Args<*const E>,
        results: Results<*mut E>,
        range: Range<usize>,
    ) {
        let mut inputs = [MaybeUninit::<[E; TAIL]>::uninit(); MAX_ARGS];
        let mut outputs = [MaybeUninit::<[E; TAIL]>::uninit(); MAX_RESULTS];
        let (mut from, mut to) = (args, results);
        // SAFETY: a buffer holds a step, and each one is written before it is read.
        unsafe {
            for word in 0..self.words.0 {
                let tail = args[word].add(range.start);
                let input = inputs[word].write([*tail; TAIL]).as_mut_ptr();
                tail.copy_to_nonoverlapping(input, range.len());
                from[word] = input;
            }
            for word in 0..self.words.1 {
                to[word] = outputs[word].as_mut_ptr().cast();
            }
            self.kernel.run(isa, from, to, step::<E>(isa));
            for word in 0..self.words.1 {
                to[word].copy_to_nonoverlapping(results[word].add(range.start), range.len());
            }
        }
    }

    /// Runs columns of `len` values of any type, on an available `isa`.
    #[inline(never)]
    fn run_buffered(self, isa: Isa, args: &[Column], results: &mut [ColumnMut], len: usize) {
        let mut memory = Buffer([0; _]);
        let memory = memory.words::<E>();
        let chunk = memory.len() / (self.words.0 + MAX_RESULTS) / TAIL * TAIL;
        let mut buffers = memory.chunks_exact_mut(chunk);
        let mut next = || buffers.next().unwrap_or_default();
        let mut outputs: Results<&mut [E]> = [next(), next()];
        let inputs: Args<&mut [E]> = [next(), next(), next(), next()];
        for start in (0..len).step_by(chunk) {
            let count = chunk.min(len - start);
            let padded = count.next_multiple_of(step::<E>(isa));

            let mut word = 0;
            for arg in args {
                for part in 0..arg.ty.parts() {
                    let (input, padding) = inputs[word][..padded].split_at_mut(count);
                    arg.read(isa, start..start + count, part, input);
                    padding.fill(input[0]);
                    word += 1;
                }
            }

            let ([a, b, c, d], [first, second]) = (&inputs, &mut outputs);
            let from = [a.as_ptr(), b.as_ptr(), c.as_ptr(), d.as_ptr()];
            let to = [first.as_mut_ptr(), second.as_mut_ptr()];
            // SAFETY: every buffer that the kernels use holds `padded` elements.
            unsafe {
                self.kernel.run(isa, from, to, padded);
                if let Some(corrections) = self.corrections {
                    corrections.run(isa, [from[0], to[0], to[1], from[0]], to, padded);
                }
            }

            let mut word = 0;
            for result in &mut *results {
                for part in 0..result.ty().parts() {
                    result.write(isa, start..start + count, part, &outputs[word][..count]);
                    word += 1;
                }
            }
        }
    }
}

/// Aligned, so that no vector straddles two cache lines.
#[repr(align(64))]
struct Buffer([u8; BUFFER_BYTES]);

impl Buffer {
    #[inline(always)]
    fn words<E: Word>(&mut self) -> &mut [E] {
        let len = BUFFER_BYTES / size_of::<E>();
        // SAFETY: the bytes are aligned for a word, and any bits are one.
        unsafe { core::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), len) }
    }
}

/// The words in each value of `column`, which has to hold `len` values.
#[inline]
#[track_caller]
fn words_in(column: &Column, len: usize) -> usize {
    assert!(column.len == len, "slices differ in length: {len} and {}", column.len);
    column.ty.parts()
}

/// Whether values of `ty` are words of type `E` as they lie in memory.
#[inline]
fn is_word<E: Word>(ty: Type) -> bool {
    let is_integer = matches!(ty, Type::I32 | Type::U32 | Type::I64 | Type::U64);
    ty == E::TYPE || (is_integer && ty.size() == size_of::<E>())
}
