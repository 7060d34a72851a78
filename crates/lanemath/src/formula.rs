//! Users' own formulas, compiled into one fused loop.

use crate::Scalar;
use crate::cpu::{self, Column, ColumnMut, Isa, Job};
use crate::half_precision::HalfForm;
use crate::kernel::{Args, Kernel, MAX_ARGS, Results};
use crate::lanes::Lanes;

/// A function of `N` numbers, from 1 to 4, written once for every precision and instruction set.
///
/// `f16` and `bf16` arguments are computed in `f32` lanes, and the result is rounded once.
///
/// ```
/// use lanemath::{Formula, Lanes};
///
/// struct Swish {
///     beta: f64,
/// }
///
/// impl Formula<1> for Swish {
///     #[inline(always)]
///     fn eval<V: Lanes>(&self, [x]: [V; 1]) -> V {
///         x / (lanemath::exp(x * -self.beta) + 1.0)
///     }
/// }
///
/// let swish = Swish { beta: 1.0 };
/// let mut ys = [0.0_f32; 2];
/// swish.map([&[0.0, 2.0]], &mut ys);
/// assert_eq!(ys, [0.0, 2.0 / (lanemath::exp(-2.0_f32) + 1.0)]);
/// assert_eq!(swish.call([2.0_f32]), ys[1]);
/// ```
pub trait Formula<const N: usize>: Sync {
    /// The formula. Mark it `#[inline(always)]`, for the reason that [`Lanes`] gives.
    fn eval<V: Lanes>(&self, args: [V; N]) -> V;

    /// Computes one value.
    #[inline]
    fn call<T: Scalar>(&self, args: [T; N]) -> T {
        let words = core::array::from_fn(|index| args[index.min(N - 1)].pack());
        T::unpack(T::call(Fused(self), words)[0])
    }

    /// Computes a value for each index.
    ///
    /// # Panics
    ///
    /// If the slices differ in length.
    #[inline]
    #[track_caller]
    fn map<T: Scalar>(&self, args: [&[T]; N], results: &mut [T]) {
        cpu::run::<_, T>(Fused(self), &args.map(Column::new), &mut [ColumnMut::new(results)]);
    }

    /// Replaces each of `values`, which are the first argument. `others` are the remaining ones.
    ///
    /// # Panics
    ///
    /// If the slices differ in length.
    #[inline]
    #[track_caller]
    fn map_in_place<T: Scalar, const M: usize>(&self, values: &mut [T], others: [&[T]; M]) {
        const { assert!(M + 1 == N, "`others` must hold every argument but the first") };
        cpu::run_in_place::<_, T>(Fused(self), values, &others.map(Column::new));
    }
}

/// [`Formula::map`] on `isa`, for tests.
pub fn map_on<T: Scalar, const N: usize>(
    isa: Isa,
    formula: &impl Formula<N>,
    args: [&[T]; N],
    results: &mut [T],
) {
    let kernel = HalfForm::<_, T>::new(Fused(formula));
    Job::new(&kernel).run(isa, &args.map(Column::new), &mut [ColumnMut::new(results)]);
}

struct Fused<'a, F: ?Sized, const N: usize>(&'a F);

impl<F: ?Sized, const N: usize> Clone for Fused<'_, F, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: ?Sized, const N: usize> Copy for Fused<'_, F, N> {}

impl<F: Formula<N> + ?Sized, const N: usize> Kernel for Fused<'_, F, N> {
    const ARGS: usize = {
        assert!(1 <= N && N <= MAX_ARGS, "a formula takes 1 to 4 arguments");
        N
    };
    const RESULTS: usize = 1;

    #[inline(always)]
    fn eval<V: Lanes>(self, args: Args<V>) -> Results<V> {
        let mut own = [args[0]; N];
        own.copy_from_slice(&args[..Self::ARGS]);
        [self.0.eval(own); _]
    }
}
