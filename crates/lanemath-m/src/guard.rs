//! Calls a scalar function as C asks: in any modes, with its errors reported, and no other flag raised.

use core::hint::black_box;

use lanemath::Complex;
use lanemath::internal::Modes;

use crate::errors::{Error, Rules};
use crate::flags::Flags;
use crate::float::Float;

/// Returns `compute()`, and reports its `error`. That is asked only if the result is not `is_ordinary` or a
/// flag other than the `free` ones has been raised. `is_ordinary` must not use floating-point arithmetic.
#[inline(always)]
pub fn guarded<R: Copy>(
    free: Flags,
    compute: impl Fn() -> R + Copy,
    is_ordinary: impl Fn(R) -> bool,
    error: impl Fn(R) -> Option<Error> + Copy,
) -> R {
    let modes = Modes::current();
    let before = Flags::beside(modes);
    if !modes.are_default() {
        return in_other_modes(modes, before, compute, error);
    }
    let result = compute();
    // The compiler knows nothing of flags. This keeps the arithmetic before their reading.
    black_box(result);
    let after = Flags::current();
    if after.without(free) != before.without(free) || !is_ordinary(result) {
        settle(before.with(after.and(free)), move || error(result));
    }
    result
}

#[cold]
#[inline(never)]
fn in_other_modes<R: Copy>(
    modes: Modes,
    flags: Flags,
    compute: impl Fn() -> R,
    error: impl Fn(R) -> Option<Error>,
) -> R {
    let (result, error) = modes.suspended(|| {
        let result = compute();
        (result, error(result))
    });
    // x86 has got its flags back with its modes, and is slow to read them right away.
    if error.is_some() || !cfg!(target_arch = "x86_64") {
        conclude(flags, error);
    }
    result
}

#[cold]
#[inline(never)]
fn settle(flags: Flags, error: impl Fn() -> Option<Error>) {
    conclude(flags, black_box(error()));
}

#[inline(never)]
fn conclude(flags: Flags, error: Option<Error>) {
    if Flags::current() != flags {
        flags.install();
    }
    if let Some(error) = error {
        error.report();
    }
}

/// Calls a function of the real numbers `args`, and perhaps of an integer.
#[inline(always)]
pub fn real<T: Float, const N: usize>(
    rules: &'static Rules,
    args: [T; N],
    compute: impl Fn() -> T + Copy,
) -> T {
    with_second(rules, args, move || (compute(), ())).0
}

/// [`real`] for a function with a second result, which has no errors of its own.
#[inline(always)]
pub fn with_second<T: Float, const N: usize, S: Copy>(
    rules: &'static Rules,
    args: [T; N],
    compute: impl Fn() -> (T, S) + Copy,
) -> (T, S) {
    guarded(
        rules.free_flags(),
        compute,
        |(result, _)| rules.is_ordinary(result),
        move |(result, _)| rules.real_error(&args, result),
    )
}

/// Calls a complex function whose arguments have the parts `args`.
#[inline(always)]
pub fn complex<T: Float, const N: usize>(
    rules: &'static Rules,
    args: [T; N],
    compute: impl Fn() -> Complex<T> + Copy,
) -> Complex<T> {
    guarded(
        rules.free_flags(),
        compute,
        |z| z.re.is_finite() && z.im.is_finite(),
        move |z| rules.complex_error(&args, [z.re, z.im]),
    )
}
