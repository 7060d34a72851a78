//! Cold calls: each lane that needs one runs the path's scalar code, which all callers share.

use core::marker::PhantomData;

use super::Word;
use super::control::Registers;
use crate::kernel::{Args, Kernel, MAX_ARGS, Results};
use crate::lanes::Lanes;
use crate::lanes::internal::ColdPath;

/// The most lanes that a back end has.
const LANES: usize = 64;

/// Aligned, which also makes the caller align its stack, and so the registers that it spills.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Spilled<E>([E; LANES]);

struct ColdKernel<P, const N: usize>(PhantomData<fn() -> P>);

impl<P, const N: usize> Clone for ColdKernel<P, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P, const N: usize> Copy for ColdKernel<P, N> {}

impl<P: ColdPath<N>, const N: usize> Kernel for ColdKernel<P, N> {
    const ARGS: usize = {
        assert!(1 <= N && N <= MAX_ARGS, "a cold path takes 1 to 4 arguments");
        N
    };
    const RESULTS: usize = 1;

    #[inline(always)]
    fn eval<V: Lanes>(self, args: Args<V>) -> Results<V> {
        let mut own = [args[0]; N];
        own.copy_from_slice(&args[..Self::ARGS]);
        [P::eval(own); _]
    }
}

/// `P` of `args` in the lanes of `mask`. The other lanes are unspecified.
#[inline(always)]
pub(super) fn call<B: Registers, P: ColdPath<N>, const N: usize>(mask: B::Mask, args: [B; N]) -> B {
    const { assert!(B::WIDTH <= LANES) };
    if const { B::WIDTH == 1 } {
        let mut words = [B::Element::default(); MAX_ARGS];
        // SAFETY: one element is all lanes.
        unsafe {
            for index in 0..N {
                args[index].store(&mut words[index]);
            }
            return B::load(&super::call(ColdKernel::<P, N>(PhantomData), words)[0]);
        }
    }
    let mut columns = [Spilled([B::Element::default(); LANES]); N];
    let mut results = [B::Element::default(); LANES];
    let flags = B::from_bits(B::int_select(mask, B::int_splat(-1), B::int_splat(0)));
    // SAFETY: each array has room for all lanes.
    unsafe {
        for index in 0..N {
            args[index].store(columns[index].0.as_mut_ptr());
        }
        flags.store(results.as_mut_ptr());
        each_lane::<B::Element, P, N>(&columns, &mut results[..B::WIDTH]);
        B::load(results.as_ptr())
    }
}

/// Replaces each of `results` that has any bit set.
#[inline(never)]
fn each_lane<E: Word, P: ColdPath<N>, const N: usize>(
    columns: &[Spilled<E>; N],
    results: &mut [E],
) {
    for (lane, result) in results.iter_mut().enumerate().filter(|(_, it)| it.to_int_bits() != 0) {
        let args = core::array::from_fn(|index| columns[index.min(N - 1)].0[lane]);
        *result = super::call(ColdKernel::<P, N>(PhantomData), args)[0];
    }
}
