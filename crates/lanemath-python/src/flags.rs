//! The thread's floating-point exception flags, from which NumPy makes its warnings.
//!
//! This goes to the register itself: `<fenv.h>` would take a tenth of a call on one element.

use std::arch::asm;

/// A set of the four flags that NumPy reads, as the processor's bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flags(u32);

impl Flags {
    pub const NONE: Self = Self(0);
    pub const INVALID: Self = Self(1);
    pub const DIVISION_BY_ZERO: Self = Self(if cfg!(target_arch = "x86_64") { 4 } else { 2 });
    pub const OVERFLOW: Self = Self(Self::DIVISION_BY_ZERO.0 << 1);
    const UNDERFLOW: Self = Self(Self::OVERFLOW.0 << 1);
    const ALL: u32 =
        Self::INVALID.0 | Self::DIVISION_BY_ZERO.0 | Self::OVERFLOW.0 | Self::UNDERFLOW.0;

    pub fn current() -> Self {
        Self(read() & Self::ALL)
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Makes these the thread's only ones. Writing the register is slow, and seldom needed.
    pub fn install(self) {
        let register = read();
        if register & Self::ALL != self.0 {
            write(register & !Self::ALL | self.0);
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn read() -> u32 {
    lanemath::internal::Modes::current().0
}

#[cfg(target_arch = "x86_64")]
fn write(register: u32) {
    // SAFETY: only flags have changed since it was read.
    unsafe { asm!("ldmxcsr [{}]", in(reg) &register, options(nostack)) }
}

#[cfg(target_arch = "aarch64")]
fn read() -> u32 {
    let register: u64;
    // SAFETY: it only reads the register.
    unsafe { asm!("mrs {}, fpsr", out(reg) register, options(nostack, preserves_flags)) };
    register as u32
}

#[cfg(target_arch = "aarch64")]
fn write(register: u32) {
    // SAFETY: the register holds only flags.
    unsafe { asm!("msr fpsr, {}", in(reg) u64::from(register), options(nostack)) }
}
