//! Slices give their bits in any floating-point modes, and leave the modes alone. The tests of the C library
//! try every function.

#![cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]

use std::arch::asm;

use lanemath::internal::Modes;
use lanemath::{Formula, Lanes};

/// Rounding upward, flushing subnormals, and trapping everything.
const UNUSUAL: u32 = if cfg!(target_arch = "x86_64") { 0xc040 } else { 0x0140_9f00 };

/// Returns the modes that the thread then has.
fn set_modes(bits: u32) -> u32 {
    // SAFETY: while they are unusual, the tests do no arithmetic of their own.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        asm!("ldmxcsr [{}]", in(reg) &bits);
        #[cfg(target_arch = "aarch64")]
        asm!("msr fpcr, {}", in(reg) u64::from(bits));
    }
    Modes::current().0
}

struct Third;

impl Formula<1> for Third {
    #[inline(always)]
    fn eval<V: Lanes>(&self, [x]: [V; 1]) -> V {
        x / 3.0
    }
}

/// `len` of each result, as bits.
fn results(len: usize) -> Vec<u64> {
    let xs: Vec<_> =
        [1e-9, 0.7, -740.0, 1e-310, f64::NEG_INFINITY].into_iter().cycle().take(len).collect();
    let (mut exponentials, mut thirds) = (xs.clone(), xs.clone());
    lanemath::slice::in_place::exp(&mut exponentials);
    Third.map([&xs], &mut thirds);
    exponentials.into_iter().chain(thirds).map(f64::to_bits).collect()
}

#[test]
fn the_callers_modes_change_nothing() {
    let (expected, usual) = (results(77), Modes::current().0);
    let unusual = set_modes(UNUSUAL);
    let (got, after) = (results(77), Modes::current().0);
    set_modes(usual);
    assert!(!Modes(unusual).are_default());
    assert_eq!((got, after), (expected, unusual));
}

#[cfg(feature = "rayon")]
#[test]
fn nor_do_those_of_rayons_threads() {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(2).start_handler(|_| _ = set_modes(UNUSUAL));
    assert!(pool.build().unwrap().install(|| results(200_000)) == results(200_000));
}

#[cfg(target_arch = "x86_64")]
#[test]
fn avx2_is_detected_as_fearless_simd_does() {
    assert_eq!(lanemath::Isa::Avx2.is_available(), fearless_simd::Level::new().as_avx2().is_some());
}
