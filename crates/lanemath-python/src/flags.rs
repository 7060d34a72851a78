//! The thread's floating-point exception flags, from which NumPy makes its warnings.

use std::ffi::c_int;

#[link(name = "m")]
unsafe extern "C" {
    safe fn fetestexcept(flags: c_int) -> c_int;
    safe fn feclearexcept(flags: c_int) -> c_int;
    safe fn feraiseexcept(flags: c_int) -> c_int;
}

/// `FE_INVALID`, `FE_DIVBYZERO`, `FE_OVERFLOW` and `FE_UNDERFLOW`.
#[cfg(target_arch = "x86_64")]
const BITS: [c_int; 4] = [1, 4, 8, 16];
#[cfg(target_arch = "aarch64")]
const BITS: [c_int; 4] = [1, 2, 4, 8];

/// A set of the four flags that NumPy reads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flags(c_int);

impl Flags {
    pub const NONE: Self = Self(0);
    pub const INVALID: Self = Self(BITS[0]);
    pub const DIVISION_BY_ZERO: Self = Self(BITS[1]);
    pub const OVERFLOW: Self = Self(BITS[2]);

    pub fn current() -> Self {
        Self(fetestexcept(BITS[0] | BITS[1] | BITS[2] | BITS[3]))
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Makes these the thread's only ones. Changing a flag is slow, and seldom needed.
    pub fn install(self) {
        let current = Self::current().0;
        if current & !self.0 != 0 {
            feclearexcept(current & !self.0);
        }
        if self.0 & !current != 0 {
            feraiseexcept(self.0 & !current);
        }
    }
}
