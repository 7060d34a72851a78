//! `f16` and `bf16`: computed in `f32` lanes, then rounded.
//!
//! Rounding twice goes wrong for the few arguments whose `f32` result lies next to a tie. Those of
//! each one-argument function are listed, and their results replaced.

mod exceptions;

use core::marker::PhantomData;

use crate::cpu::{OneLane, Word};
use crate::kernel::{Args, Kernel, Results};
use crate::lanes::Lanes;
use crate::lanes::internal::Float;
use crate::value::{Type, Value};
use crate::{Scalar, catalog};

/// A kernel's own form for the 16-bit type `H`.
#[derive(Clone, Copy)]
pub(crate) struct HalfForm<K, H>(K, PhantomData<H>);

impl<K, H> HalfForm<K, H> {
    pub(crate) const fn new(kernel: K) -> Self {
        Self(kernel, PhantomData)
    }
}

impl<K: Kernel, H: Value> Kernel for HalfForm<K, H> {
    const NAME: &'static str = K::NAME;
    const ARGS: usize = K::ARGS;
    const RESULTS: usize = K::RESULTS;

    #[inline(always)]
    fn eval<V: Lanes>(self, args: Args<V>) -> Results<V> {
        self.0.eval_half(const { H::TYPE.format().unwrap() }, args)
    }
}

/// An argument, the index of the result that misrounds for it, and the right result; as `f32` bits.
type Exception = (u32, usize, u32);

/// The kernel that replaces one function's misrounded results. It takes the argument, then the results.
#[derive(Clone, Copy, Debug)]
pub struct Corrections(&'static [Exception]);

impl Corrections {
    /// No corrections.
    pub const NONE: Self = Self(&[]);

    /// The corrections of the function `name` in type `ty`.
    pub const fn of(name: &str, ty: Type) -> Self {
        let mut rest = match ty {
            Type::F16 => exceptions::F16,
            Type::BF16 => exceptions::BF16,
            _ => &[],
        };
        while let [(listed, exceptions), tail @ ..] = rest {
            if catalog::same_text(listed.as_bytes(), name.as_bytes()) {
                return Self(exceptions);
            }
            rest = tail;
        }
        Self::NONE
    }

    /// Whether there is nothing to correct.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// `results`, corrected for the argument `x`.
    #[inline(always)]
    pub fn apply<V: Lanes>(self, x: V, mut results: Results<V>) -> Results<V> {
        for &(argument, index, right) in self.0 {
            let listed = x.to_bits().eq(i64::from(argument));
            results[index] = listed.select(f64::from(f32::from_bits(right)), results[index]);
        }
        results
    }
}

impl Kernel for Corrections {
    const ARGS: usize = 3;
    const RESULTS: usize = 2;

    #[inline(always)]
    fn eval<V: Lanes>(self, [x, first, second, _]: Args<V>) -> Results<V> {
        let bits = x.to_bits();
        let mut is_listed = bits.lt(bits); // No lane yet.
        for &(argument, ..) in self.0 {
            is_listed = is_listed | bits.eq(i64::from(argument));
        }
        let corrected = is_listed.rare(
            (first, second),
            #[inline(always)]
            || self.apply(x, [first, second]).into(),
        );
        corrected.into()
    }
}

/// Corrects the results of one call of `K` in type `T`.
#[inline(always)]
pub(crate) fn correct_scalar<K: Kernel, T: Scalar>(
    x: T::Word,
    results: Results<T::Word>,
) -> Results<T::Word> {
    if const { Corrections::of(K::NAME, T::TYPE).is_empty() } {
        return results;
    }
    let lanes = |word: T::Word| Float(<T::Word as Word>::Scalar::<false>::new(word));
    const { Corrections::of(K::NAME, T::TYPE) }
        .apply(lanes(x), results.map(lanes))
        .map(|word| word.0.get())
}
