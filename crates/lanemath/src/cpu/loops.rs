//! A kernel's loop over whole vectors, once for each instruction set.

use super::Isa;
use super::scalar::{One, OneLane, ScalarEntry};
#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
use super::{
    control::Registers,
    pair::Pair,
    vector::{F32s, F64s, Token},
};
use crate::kernel::{Args, Kernel, Results};
use crate::lanes::Element;

/// An [`Element`], with its back ends.
pub trait Word: Element {
    /// One lane.
    type Scalar<const FMA: bool>: OneLane<Element = Self>;
    /// One register of the instruction set `S`.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
    type Vector<S: Token>: Registers<Element = Self>;
    /// One register of AVX-512.
    #[cfg(target_arch = "x86_64")]
    type Zmm: Registers<Element = Self>;
}

macro_rules! word {
    ($($float:ty: $vector:ident $zmm:ident),*) => {$(
        impl Word for $float {
            type Scalar<const FMA: bool> = One<$float, FMA>;
            #[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
            type Vector<S: Token> = $vector<S>;
            #[cfg(target_arch = "x86_64")]
            type Zmm = super::zmm::Zmm<core::arch::x86_64::$zmm>;
        }
    )*};
}

word!(f32: F32s __m512, f64: F64s __m512d);

/// The elements that a loop takes at a time.
#[inline]
pub(super) const fn step<E: Word>(isa: Isa) -> usize {
    let register_bytes = match isa {
        Isa::Fallback | Isa::Scalar => return 1,
        Isa::Neon => 16,
        Isa::Avx2 => 32,
        Isa::Avx512 => 64,
    };
    2 * register_bytes / size_of::<E>()
}

/// Whether AVX-512 runs the kernel quicker on four registers at a time, as measured on a Zen 5. Each of
/// these has a long chain of steps and few live values. The second loop costs code, so no other gets it.
#[cfg(target_arch = "x86_64")]
const fn gains_from_four_registers<K: Kernel>() -> bool {
    use crate::operation::Operation::*;
    #[rustfmt::skip]
    let is_listed = matches!(K::OPERATION_TO_NEAREST, Some(
        Exp | Exp2 | Exp10 | Expm1 | Log1p | Pow | Sin | Cos | Tan
        | Asin | Acos | Atan | Atan2 | Sinh | Cosh | Tanh | Asinh
    ));
    is_listed && !K::IS_CORRECT_FORM
}

/// A kernel compiled for words of type `E`.
pub(crate) trait Loop<E: Word>: Sync {
    /// # Safety
    ///
    /// `isa` is available and `len` is a multiple of its [`step`]. Each pointer that the kernel uses
    /// points to `len` elements. A result overlaps an argument exactly, or not at all.
    unsafe fn run(&self, isa: Isa, args: Args<*const E>, results: Results<*mut E>, len: usize);
}

impl<K: Kernel, E: Word> Loop<E> for K {
    // Other crates then call this crate's copy, if it has one, and do not compile their own.
    #[inline(never)]
    unsafe fn run(&self, isa: Isa, args: Args<*const E>, results: Results<*mut E>, len: usize) {
        // SAFETY: the caller's promises are those that each loop needs.
        unsafe {
            match isa {
                #[cfg(target_arch = "aarch64")]
                Isa::Neon => {
                    vectors::<E::Vector<fearless_simd::Neon>, K, E>(*self, args, results, 0..len)
                }
                #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
                Isa::Avx2 => {
                    vectors::<E::Vector<fearless_simd::Avx2>, K, E>(*self, args, results, 0..len)
                }
                #[cfg(target_arch = "x86_64")]
                Isa::Avx512 => {
                    let mut done = 0;
                    if const { gains_from_four_registers::<K>() } && len >= 2 * step::<E>(isa) {
                        done = len - len % (2 * step::<E>(isa));
                        vectors::<Pair<E::Zmm>, K, E>(*self, args, results, 0..done);
                    }
                    vectors::<E::Zmm, K, E>(*self, args, results, done..len);
                }
                _ => scalars(*self, isa, args, results, len),
            }
        }
    }
}

/// # Safety
///
/// As for [`Loop::run`].
#[inline(always)]
unsafe fn scalars<K: Kernel, E: Word>(
    kernel: K,
    isa: Isa,
    args: Args<*const E>,
    results: Results<*mut E>,
    len: usize,
) {
    for index in 0..len {
        let read = |word: usize| {
            // SAFETY: the kernel's pointers reach `len` elements.
            if word < K::ARGS { unsafe { *args[word].add(index) } } else { E::default() }
        };
        let [a, b, c, d] = [read(0), read(1), read(2), read(3)];
        let words = match isa {
            Isa::Fallback => kernel.baseline(a, b, c, d).into(),
            _ => super::call(kernel, [a, b, c, d]),
        };
        for word in 0..K::RESULTS {
            // SAFETY: as above.
            unsafe { *results[word].add(index) = words[word] };
        }
    }
}

/// # Safety
///
/// As for [`Loop::run`], where the length of `range` is a multiple of twice `B`'s width.
#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
unsafe fn vectors<B: Registers<Element = E>, K: Kernel, E: Word>(
    kernel: K,
    args: Args<*const E>,
    results: Results<*mut E>,
    range: core::ops::Range<usize>,
) {
    use crate::lanes::internal::{Float, Steps};
    use crate::operation::Operation;

    // SAFETY: the processor has the instructions, the range is whole pairs of registers, and all is read
    // before anything is written.
    unsafe {
        B::Steps::run(
            args,
            results,
            range,
            #[inline(always)]
            move |args, results, range| {
                let mut index = range.start;
                while index < range.end {
                    let mut words = [Float(Pair::<B>::load(args[0].add(index))); _];
                    for word in 1..K::ARGS {
                        words[word] = Float(Pair::load(args[word].add(index)));
                    }
                    let [first, second] =
                        if const { matches!(K::OPERATION_TO_NEAREST, Some(Operation::Sqrt)) } {
                            [Float(super::sqrt::on_both_units(words[0].0)); _]
                        } else {
                            kernel.eval(words)
                        };
                    first.0.store(results[0].add(index));
                    if K::RESULTS > 1 {
                        second.0.store(results[1].add(index));
                    }
                    index += Pair::<B>::WIDTH;
                }
            },
        );
    }
}
