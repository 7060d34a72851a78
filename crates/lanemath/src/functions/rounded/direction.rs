//! The four directions, and the step from the nearest result to the directed one.

use crate::functions::support::*;

/// A [`Rounding`] as a type, so that each direction is compiled on its own.
pub(crate) trait Direction: Copy + Send + Sync + 'static {
    const ROUNDING: Rounding;
}

macro_rules! directions {
    ($($name:ident: $rounding:ident),*) => {$(
        #[derive(Clone, Copy)]
        pub(crate) struct $name;

        impl Direction for $name {
            const ROUNDING: Rounding = Rounding::$rounding;
        }
    )*};
}

directions!(Rte: Nearest, Rtp: Up, Rtn: Down, Rtz: TowardZero);

/// The change of sign that turns rounding in some direction into rounding down.
#[derive(Clone, Copy)]
pub(super) struct Mirror<V> {
    direction: Rounding,
    nearest: V,
}

impl<V: Lanes> Mirror<V> {
    #[inline(always)]
    pub(super) fn of(self, x: V) -> V {
        match self.direction {
            Rounding::Up => -x,
            Rounding::TowardZero => x.flip_sign(self.nearest.to_bits()),
            Rounding::Down | Rounding::Nearest => x,
        }
    }
}

/// Turns the `nearest` result into that of direction `D`.
///
/// `is_too_high` says where `nearest` is above the exact value, with both seen in the mirror. An
/// overflow counts, and the step takes it back to the largest number.
#[inline(always)]
pub(super) fn redirect<D: Direction, V: Lanes>(
    nearest: V,
    is_too_high: impl FnOnce(Mirror<V>) -> Mask<V>,
) -> V {
    // An underflow keeps the exact value's sign, so no step crosses zero.
    let sign = nearest.to_bits() >> (V::FORMAT.bits - 1) | 1;
    let step = match D::ROUNDING {
        Rounding::Nearest => return nearest,
        Rounding::Up => -sign,
        Rounding::Down => sign,
        Rounding::TowardZero => Int::splat(1),
    };
    let is_too_high = is_too_high(Mirror { direction: D::ROUNDING, nearest });
    V::from_bits(nearest.to_bits() - is_too_high.choose(step, Int::splat(0)))
}

/// Where the exact value behind a rounded `residual` is below zero.
///
/// The sign bit tells even if the residual underflows: terms that cancel give +0, and a negative sum
/// that is too small gives -0. The terms must not both be -0. A NaN of either sign is not negative.
#[inline(always)]
pub(super) fn is_negative<V: Lanes>(residual: V) -> Mask<V> {
    // As signed integers, the patterns from -0 to -∞ are the lowest of all.
    residual.to_bits().lt(V::splat(-INFINITY).to_bits() + 1)
}
