//! Running a function that was chosen at run time.

use std::boxed::Box;
use std::sync::LazyLock;
use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::{Buffer, Column, ColumnMut, Function, Visitor};
use crate::cpu::{Isa, Job, Loop, Word};
use crate::half_precision::Corrections;
use crate::kernel::Kernel;

trait Compiled: Send + Sync {
    fn run(&self, isa: Isa, corrected: bool, args: &[Column], results: &mut [ColumnMut]);
}

struct Loops<E> {
    kernel: Box<dyn Loop<E> + Send + Sync>,
    words: (usize, usize),
    corrections: Corrections,
}

impl<E: Word> Compiled for Loops<E> {
    fn run(&self, isa: Isa, corrected: bool, args: &[Column], results: &mut [ColumnMut]) {
        let corrections = (corrected && !self.corrections.is_empty())
            .then_some(&self.corrections as &dyn Loop<E>);
        Job { kernel: &*self.kernel, words: self.words, corrections }.run(isa, args, results);
    }
}

#[derive(Default)]
struct Library(FxHashMap<u64, Box<dyn Compiled>>);

impl Library {
    fn insert<E: Word>(
        &mut self,
        function: &Function,
        kernel: Box<dyn Loop<E> + Send + Sync>,
        words: (usize, usize),
    ) {
        let corrections = Corrections::of(function.name, function.ty);
        let other = self.0.insert(function.key, Box::new(Loops { kernel, words, corrections }));
        assert!(other.is_none(), "{function} has another function's key");
    }
}

impl Visitor for Library {
    fn visit<K: Kernel + Send + Sync + 'static, E: Word>(
        &mut self,
        function: &'static Function,
        kernel: K,
    ) {
        self.insert::<E>(function, Box::new(kernel), (K::ARGS, K::RESULTS));
    }
}

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let mut library = Library::default();
    super::visit(&mut library);
    library
});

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
        LIBRARY.0[&self.key].run(isa, corrected, args, results);
    }
}
