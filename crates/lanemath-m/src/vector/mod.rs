//! The vector names. They give the scalar names' bits in any modes, and report no errors.

#[cfg(target_arch = "aarch64")]
pub mod aarch64;
#[cfg(target_arch = "x86_64")]
pub mod x86;

use lanemath::internal::single::Registers;
use lanemath::internal::{Float as Lanes, Word};

use crate::float::Float;

/// A function with vector forms, in one precision.
pub trait Function {
    type Element: Float + Word;
    /// Whether the second result means anything.
    const HAS_SECOND_RESULT: bool;

    /// A function of one argument ignores `y`.
    fn on_lanes<B: Registers<Element = Self::Element>>(
        x: Lanes<B>,
        y: Lanes<B>,
    ) -> (Lanes<B>, Lanes<B>);
    /// The same on single numbers.
    fn on_one(x: Self::Element, y: Self::Element) -> (Self::Element, Self::Element);
}

/// Evaluates `F` on the back end `B`. A second result goes to `second`.
///
/// # Safety
///
/// The processor has `B`'s instructions, `R` is a register of its size, and `second` is valid if `F` needs it.
#[inline(always)]
unsafe fn on_register<F: Function, B: Registers<Element = F::Element>, R: Copy>(
    mut x: R,
    y: R,
    second: *mut R,
) -> R {
    const { assert!(size_of::<R>() == B::WIDTH * size_of::<F::Element>()) };
    // SAFETY: each pointer reaches a register.
    unsafe {
        let results = F::on_lanes(
            Lanes(B::load((&raw const x).cast())),
            Lanes(B::load((&raw const y).cast())),
        );
        results.0.0.store((&raw mut x).cast());
        if F::HAS_SECOND_RESULT {
            results.1.0.store(second.cast());
        }
    }
    x
}

/// Evaluates `F` one lane at a time, and replaces `x` and `y` with the results.
#[inline(never)]
fn on_each_lane<F: Function>(x: &mut [F::Element], y: &mut [F::Element]) {
    for (x, y) in x.iter_mut().zip(y) {
        (*x, *y) = F::on_one(*x, *y);
    }
}

/// A register as its lanes.
///
/// # Safety
///
/// `R` is a vector of `E`.
#[inline(always)]
unsafe fn lanes_of<E, R>(register: &mut R) -> &mut [E] {
    // SAFETY: the caller promises it.
    unsafe {
        core::slice::from_raw_parts_mut(
            (&raw mut *register).cast(),
            size_of::<R>() / size_of::<E>(),
        )
    }
}
