//! Conditions, and the choices and branches made on them.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::backend::{Backend, ColdPath, Likelihood};
use super::state::Select;
use super::step::step;
use super::{Lanes, State};

/// One truth value for each lane of `V`.
#[derive(Clone, Copy)]
pub struct Mask<V: Lanes>(#[doc(hidden)] pub <V::Backend as Backend>::Mask);

impl<V: Lanes> Mask<V> {
    /// `if_true` in the lanes of this mask, and `if_false` in the rest.
    #[inline(always)]
    pub fn select(self, if_true: impl Into<V>, if_false: impl Into<V>) -> V {
        step!(V::Backend, (self, if_true, if_false) => |x, if_true, if_false| V::from_raw(Backend::select(x.0, if_true.into().raw(), if_false.into().raw())))
    }

    /// [`select`](Self::select) for integers, masks and tuples.
    #[inline(always)]
    pub fn choose<S: State<V>>(self, if_true: S, if_false: S) -> S {
        if_true.zip(if_false, &mut Select::<V::Backend>(self.0))
    }

    /// `cold()` in the lanes of this mask, which ordinary arguments leave empty, and `usual` in the rest.
    ///
    /// `cold` runs only if some lane needs it, but then it may see all lanes.
    #[inline(always)]
    pub fn rare<S: State<V>>(self, usual: S, cold: impl FnOnce() -> S) -> S {
        V::Backend::branch::<V, S>(self.0, Likelihood::Rare, usual, cold)
    }

    /// [`rare`](Self::rare) for a path that is not compiled into its callers.
    ///
    /// A CPU runs its scalar code for one lane after another. Emitted code calls one function for
    /// each precision, which is never inlined.
    #[doc(hidden)]
    #[inline(always)]
    pub fn cold_call<P: ColdPath<N>, const N: usize>(self, usual: V, args: [V; N]) -> V {
        self.rare(
            usual,
            #[inline(always)]
            || V::from_raw(V::Backend::cold_call::<P, N>(self.0, args.map(V::raw))),
        )
    }

    /// [`rare`](Self::rare) for a case that ordinary arguments do reach, but that is worth skipping.
    #[inline(always)]
    pub fn branch<S: State<V>>(self, otherwise: S, taken: impl FnOnce() -> S) -> S {
        V::Backend::branch::<V, S>(self.0, Likelihood::Common, otherwise, taken)
    }
}

impl<V: Lanes> Not for Mask<V> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        step!(V::Backend, (self) => |x| Self(V::Backend::mask_not(x.0)))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $primitive:ident),*) => {$(
        impl<V: Lanes> $trait for Mask<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                step!(V::Backend, (self, other) => |x, other| Self(V::Backend::$primitive(x.0, other.0)))
            }
        }
    )*};
}

operators!(BitAnd bitand mask_and, BitOr bitor mask_or, BitXor bitxor mask_xor);
