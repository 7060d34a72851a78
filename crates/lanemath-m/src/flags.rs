//! The thread's exception flags, in MXCSR or FPSR.

use core::arch::asm;

use lanemath::internal::Modes;

/// A set of flags, as the processor's bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flags(u32);

impl Flags {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Sets these beside the thread's, which never traps.
    #[inline(always)]
    pub fn add(self) {
        let current = Self::current();
        if self.without(current) != Self::NONE {
            current.with(self).install();
        }
    }
}

#[cfg(target_arch = "x86_64")]
impl Flags {
    pub const UNDERFLOW: Self = Self(0x10);
    pub const INEXACT: Self = Self(0x20);
    /// C's five, and the one for a subnormal operand.
    pub const ALL: Self = Self(0x3f);

    #[inline(always)]
    pub fn current() -> Self {
        Self::beside(Modes::current())
    }

    /// The thread's flags, right after `modes` were read.
    #[inline(always)]
    pub fn beside(modes: Modes) -> Self {
        Self(modes.0).and(Self::ALL)
    }

    /// Makes these the thread's only flags.
    pub fn install(self) {
        let bits = Modes::current().0 & !Self::ALL.0 | self.0;
        // SAFETY: the modes stay as they are.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &bits, options(nostack)) }
    }
}

#[cfg(target_arch = "aarch64")]
impl Flags {
    pub const UNDERFLOW: Self = Self(0x08);
    pub const INEXACT: Self = Self(0x10);
    /// C's five, the one for a subnormal operand, and the one for integer saturation.
    pub const ALL: Self = Self(0x0800_009f);

    #[inline(always)]
    pub fn current() -> Self {
        let bits: u64;
        // SAFETY: it only reads the register.
        unsafe { asm!("mrs {}, fpsr", out(reg) bits, options(nostack, preserves_flags)) };
        Self(bits as u32).and(Self::ALL)
    }

    /// The thread's flags, right after `modes` were read.
    #[inline(always)]
    pub fn beside(_: Modes) -> Self {
        Self::current()
    }

    /// Makes these the thread's only flags.
    pub fn install(self) {
        // SAFETY: the register holds only flags.
        unsafe { asm!("msr fpsr, {}", in(reg) u64::from(self.0), options(nostack)) }
    }
}
