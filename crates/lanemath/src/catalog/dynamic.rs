//! Running a function that was chosen at run time.

use core::fmt;
use std::vec::Vec;

use super::{Buffer, Column, ColumnMut, Function};
use crate::cpu::{Isa, Job, Word};

/// A [`Job`] on either type of word.
pub(super) trait AnyJob: Sync {
    fn run(&self, isa: Isa, corrected: bool, args: &[Column], results: &mut [ColumnMut]);
}

impl<E: Word> AnyJob for Job<'_, E> {
    fn run(&self, isa: Isa, corrected: bool, args: &[Column], results: &mut [ColumnMut]) {
        Job { corrections: self.corrections.filter(|_| corrected), ..*self }
            .run(isa, args, results);
    }
}

/// A function's loops. A static holds them, so they are compiled in this crate for all others.
#[derive(Clone, Copy)]
pub(super) struct Compiled(Option<&'static dyn AnyJob>);

impl Compiled {
    pub(super) const LEFT_OUT: Self = Self(None);

    /// `job`, unless `LANEMATH_ONLY` leaves out the function `name`.
    pub(super) const fn new(name: &str, job: &'static dyn AnyJob) -> Self {
        if super::selection::is_selected(name) { Self(Some(job)) } else { Self::LEFT_OUT }
    }
}

impl fmt::Debug for Compiled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Compiled").finish_non_exhaustive()
    }
}

impl Function {
    /// Computes a row of results for each row of arguments. Needs the `dynamic` feature.
    ///
    /// # Panics
    ///
    /// If `isa` is not available, or the columns differ in length or from the signature.
    pub fn run(&self, isa: Isa, args: &[Column], results: &mut [ColumnMut]) {
        self.run_stages(isa, true, args, results);
    }

    /// [`run`](Self::run), from buffers into new ones.
    pub fn eval(&self, isa: Isa, args: &[Buffer]) -> Vec<Buffer> {
        self.eval_stages(isa, true, args)
    }

    /// [`eval`](Self::eval) without the listed exceptions of `f16` and `bf16`, for finding them.
    #[doc(hidden)]
    pub fn eval_uncorrected(&self, isa: Isa, args: &[Buffer]) -> Vec<Buffer> {
        self.eval_stages(isa, false, args)
    }

    fn eval_stages(&self, isa: Isa, corrected: bool, args: &[Buffer]) -> Vec<Buffer> {
        let len = args.first().map_or(0, Buffer::len);
        let mut results: Vec<_> =
            self.results.iter().map(|result| Buffer::zeroed(result.ty, len)).collect();
        let args: Vec<_> = args.iter().map(Buffer::column).collect();
        self.run_stages(
            isa,
            corrected,
            &args,
            &mut results.iter_mut().map(Buffer::column_mut).collect::<Vec<_>>(),
        );
        results
    }

    fn run_stages(&self, isa: Isa, corrected: bool, args: &[Column], results: &mut [ColumnMut]) {
        let suit = args.len() == self.args.len()
            && results.len() == self.results.len()
            && (0..args.len()).all(|index| args[index].ty() == self.args[index].ty)
            && (0..results.len()).all(|index| results[index].ty() == self.results[index].ty);
        assert!(suit, "the columns do not suit {self}");
        let job = self.compiled.0.expect("LANEMATH_ONLY left this function out of the build");
        job.run(isa, corrected, args, results);
    }
}
