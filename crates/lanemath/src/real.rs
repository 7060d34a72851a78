//! The types that the functions accept, and how a call on each reaches its kernel.

use half::{bf16, f16};

use crate::cpu::{self, OneLane};
use crate::half_precision::{Corrections, HalfForm};
use crate::kernel::{Args, Kernel, Results};
use crate::lanes::internal::{Backend, Float};
use crate::lanes::{Element, Int, Lanes, Mask};
use crate::value::Value;
use crate::value::sealed::Sealed;

/// What a function takes: `f32`, `f64`, `f16`, `bf16`, or [`Lanes`] inside a formula.
pub trait Real: Copy + Sealed {
    /// An integer argument or result: `i32`, or [`Int`] for lanes.
    type Int: Copy;
    /// The answer to a question: `bool`, or [`Mask`] for lanes.
    type Bool: Copy;

    /// What a kernel works on. Integers and truth values travel as its bits.
    #[doc(hidden)]
    type Word: Copy;
    #[doc(hidden)]
    fn blank_word() -> Self::Word;
    #[doc(hidden)]
    fn pack(self) -> Self::Word;
    #[doc(hidden)]
    fn unpack(word: Self::Word) -> Self;
    #[doc(hidden)]
    fn pack_int(n: Self::Int) -> Self::Word;
    #[doc(hidden)]
    fn unpack_int(word: Self::Word) -> Self::Int;
    #[doc(hidden)]
    fn pack_bool(flag: Self::Bool) -> Self::Word;
    #[doc(hidden)]
    fn unpack_bool(word: Self::Word) -> Self::Bool;
    #[doc(hidden)]
    fn call<K: Kernel>(kernel: K, args: Args<Self::Word>) -> Results<Self::Word>;
}

/// A [`Real`] of 32 or 64 bits: `f32`, `f64` or [`Lanes`].
pub trait Wide: Real {}

impl Wide for f32 {}
impl Wide for f64 {}
impl<V: Lanes> Wide for V {}

/// `f32` or lanes of it, for a function that has no other type.
pub trait Single: Wide {}

impl Single for f32 {}
impl<B: Backend<Element = f32>> Single for Float<B> {}

/// A [`Real`] that slices hold: `f32`, `f64`, `f16` or `bf16`.
pub trait Scalar: Real<Int = i32, Bool = bool, Word: cpu::Word> + Value {}

macro_rules! scalar {
    ($($rust:ty: $word:ty),*) => {$(
        impl Scalar for $rust {}

        impl Real for $rust {
            type Int = i32;
            type Bool = bool;
            type Word = $word;

            #[inline(always)]
            fn blank_word() -> $word {
                0.0
            }
            #[inline(always)]
            fn pack(self) -> $word {
                self.to_word(0)
            }
            #[inline(always)]
            fn unpack(word: $word) -> Self {
                from_word(word)
            }
            #[inline(always)]
            fn pack_int(n: i32) -> $word {
                n.to_word(0)
            }
            #[inline(always)]
            fn unpack_int(word: $word) -> i32 {
                from_word(word)
            }
            #[inline(always)]
            fn pack_bool(flag: bool) -> $word {
                flag.to_word(0)
            }
            #[inline(always)]
            fn unpack_bool(word: $word) -> bool {
                from_word(word)
            }
            #[inline(always)]
            fn call<K: Kernel>(kernel: K, args: Args<$word>) -> Results<$word> {
                let results = if const { Self::TYPE.is_half() && K::HAS_HALF_FORM } {
                    cpu::call(HalfForm::<K, Self>::new(kernel), args)
                } else {
                    cpu::call(kernel, args)
                };
                corrected::<K, Self>(args[0], results)
            }
        }
    )*};
}

scalar!(f16: f32, bf16: f32, f32: f32, f64: f64);

/// The `results` of one call of `K` in type `T`, corrected for the argument `x`.
#[inline(always)]
fn corrected<K: Kernel, T: Scalar>(x: T::Word, results: Results<T::Word>) -> Results<T::Word> {
    if const { Corrections::of(K::OPERATION_TO_NEAREST, T::TYPE).is_empty() } {
        return results;
    }
    let lanes = |word: T::Word| Float(<T::Word as cpu::Word>::Scalar::<false>::new(word));
    const { Corrections::of(K::OPERATION_TO_NEAREST, T::TYPE) }
        .apply(lanes(x), results.map(lanes))
        .map(|word| word.0.get())
}

/// The real or integer value that a kernel's result stands for.
#[inline(always)]
pub(crate) fn from_word<T: Value>(word: impl Element) -> T {
    let mut value = T::default();
    value.set_word(0, word);
    value
}

impl<B: Backend> Sealed for Float<B> {}

impl<B: Backend> Real for Float<B> {
    type Int = Int<Self>;
    type Bool = Mask<Self>;
    type Word = Self;

    #[inline(always)]
    fn blank_word() -> Self {
        Self::splat(0.0)
    }
    #[inline(always)]
    fn pack(self) -> Self {
        self
    }
    #[inline(always)]
    fn unpack(word: Self) -> Self {
        word
    }
    #[inline(always)]
    fn pack_int(n: Int<Self>) -> Self {
        Self::from_bits(n)
    }
    #[inline(always)]
    fn unpack_int(word: Self) -> Int<Self> {
        word.to_bits()
    }
    #[inline(always)]
    fn pack_bool(flag: Mask<Self>) -> Self {
        Self::from_bits(flag.choose(Int::splat(1), Int::splat(0)))
    }
    #[inline(always)]
    fn unpack_bool(word: Self) -> Mask<Self> {
        !word.to_bits().eq(0)
    }
    #[inline(always)]
    fn call<K: Kernel>(kernel: K, args: Args<Self>) -> Results<Self> {
        kernel.eval(args)
    }
}
