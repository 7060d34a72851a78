//! Branches and loops for lanes whose masks can be inspected.

use super::Word;
use crate::lanes::internal::{Backend, Likelihood};
use crate::lanes::{Lanes, Mask, State};

/// A back end whose lanes are in registers, and come from and go to memory.
#[allow(dead_code, reason = "only vector loops load and store, and some targets have none")]
pub trait Registers: Backend<Element: Word, Wide = <Self as Registers>::WideRegisters> {
    /// [`Backend::Wide`], which is in registers too.
    type WideRegisters: Registers<Element = f64>;

    /// The number of lanes.
    const WIDTH: usize;

    /// Whether any lane is set.
    fn any(mask: Self::Mask) -> bool;

    /// 1/√a to 14 bits, if there is an instruction for it. Its last bits differ between processors.
    #[inline(always)]
    fn inverse_root_estimate(_a: Self) -> Option<Self> {
        None
    }

    /// # Safety
    ///
    /// `from` points to [`WIDTH`](Self::WIDTH) elements.
    unsafe fn load(from: *const Self::Element) -> Self;

    /// # Safety
    ///
    /// `to` points to [`WIDTH`](Self::WIDTH) elements.
    unsafe fn store(self, to: *mut Self::Element);
}

#[cold]
#[inline]
fn mark_cold() {}

#[inline(always)]
pub(super) fn branch<V: Lanes<Backend: Registers>, S: State<V>>(
    mask: Mask<V>,
    likelihood: Likelihood,
    otherwise: S,
    taken: impl FnOnce() -> S,
) -> S {
    // rustc weights a branch only if the cold call follows it directly.
    match likelihood {
        Likelihood::Rare if V::Backend::any(mask.0) => mark_cold(),
        Likelihood::Common if V::Backend::any(mask.0) => {}
        _ => return otherwise,
    }
    if V::Backend::WIDTH == 1 { taken() } else { mask.choose(taken(), otherwise) }
}

#[inline(always)]
pub(super) fn repeat<V: Lanes<Backend: Registers>, S: State<V>>(
    limit: u32,
    mut state: S,
    unfinished: impl Fn(S) -> <V::Backend as Backend>::Mask,
    step: impl Fn(S) -> S,
) -> S {
    for _ in 0..limit {
        // A finished lane keeps its state, and so stays finished.
        let active = Mask::<V>(unfinished(state));
        if !V::Backend::any(active.0) {
            break;
        }
        state = active.choose(step(state), state);
    }
    state
}

/// Implements [`Backend::branch`], [`Backend::repeat`] and [`Backend::cold_call`] for [`Registers`].
macro_rules! control_flow {
    () => {
        #[inline(always)]
        fn branch<V: $crate::Lanes<Backend = Self>, T: $crate::lanes::State<V>>(
            mask: Self::Mask,
            likelihood: $crate::lanes::internal::Likelihood,
            otherwise: T,
            taken: impl FnOnce() -> T,
        ) -> T {
            $crate::cpu::control::branch(
                $crate::lanes::Mask::<V>(mask),
                likelihood,
                otherwise,
                taken,
            )
        }

        #[inline(always)]
        fn repeat<V: $crate::Lanes<Backend = Self>, T: $crate::lanes::State<V>>(
            limit: u32,
            state: T,
            unfinished: impl Fn(T) -> Self::Mask,
            step: impl Fn(T) -> T,
        ) -> T {
            $crate::cpu::control::repeat::<V, T>(limit, state, unfinished, step)
        }

        #[inline(always)]
        fn cold_call<P: $crate::lanes::internal::ColdPath<N>, const N: usize>(
            mask: Self::Mask,
            args: [Self; N],
        ) -> Self {
            $crate::cpu::cold::call::<Self, P, N>(mask, args)
        }
    };
}
pub(super) use control_flow;

/// Defines primitives in one line each, all `#[inline(always)]`.
macro_rules! primitives {
    ($(fn $name:ident($($arg:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($arg: $type),*) -> $result {
            $body
        }
    )*};
}
pub(super) use primitives;
