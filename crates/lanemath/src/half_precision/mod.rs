//! `f16` and `bf16`: computed in `f32` lanes, then rounded.
//!
//! Rounding twice goes wrong for the few arguments whose `f32` result lies next to a tie. Those of
//! each one-argument function are listed, and their results replaced.

mod exceptions;

use core::marker::PhantomData;

use crate::kernel::{Args, Kernel, Results};
use crate::lanes::Lanes;
use crate::operation::Operation;
use crate::value::{Type, Value};

/// A kernel's own form for the 16-bit type `H`.
#[derive(Clone, Copy)]
pub(crate) struct HalfForm<K, H>(pub(crate) K, PhantomData<H>);

impl<K, H> HalfForm<K, H> {
    pub(crate) const fn new(kernel: K) -> Self {
        Self(kernel, PhantomData)
    }
}

impl<K: Kernel, H: Value> Kernel for HalfForm<K, H> {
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

    /// The corrections of a kernel with this [`Kernel::OPERATION_TO_NEAREST`], in type `ty`.
    pub(crate) const fn of(operation: Option<Operation>, ty: Type) -> Self {
        let Some(operation) = operation else { return Self::NONE };
        let mut rest = match ty {
            Type::F16 => exceptions::F16,
            Type::BF16 => exceptions::BF16,
            _ => &[],
        };
        while let [(listed, exceptions), tail @ ..] = rest {
            if *listed as usize == operation as usize {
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
