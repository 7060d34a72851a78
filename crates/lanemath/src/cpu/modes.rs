//! The thread's floating-point modes: the rounding direction, flushing of subnormals, and traps.
//!
//! The kernels need the defaults. A caller from C or Fortran may have set others, so slices and the C
//! libraries switch to the defaults for the time of a call.

use core::hint::black_box;

use crate::lanes::Rounding;

/// The contents of the register that holds the modes: MXCSR or FPCR.
#[derive(Clone, Copy, Debug)]
pub struct Modes(pub u32);

impl Modes {
    /// Rounding to nearest, with subnormals and without traps.
    pub const DEFAULT: Self = Self(register::DEFAULT);
    /// The register's bits that are modes.
    pub const MASK: u32 = register::MODES;

    /// Those of this thread.
    #[inline(always)]
    pub fn current() -> Self {
        Self(register::read())
    }

    /// Whether they are the [`DEFAULT`](Self::DEFAULT).
    #[inline(always)]
    pub fn are_default(self) -> bool {
        self.0 & register::MODES == register::DEFAULT
    }

    /// The direction in which they round.
    #[inline(always)]
    pub fn rounding(self) -> Rounding {
        register::ROUNDINGS[(self.0 >> register::ROUNDING_SHIFT & 3) as usize]
    }

    /// Runs `body` in the default modes, and then sets these again.
    #[cold]
    #[inline(never)]
    pub fn suspended<R>(self, body: impl FnOnce() -> R) -> R {
        struct Restore(Modes);

        impl Drop for Restore {
            #[inline(always)]
            fn drop(&mut self) {
                register::write(self.0.0);
            }
        }

        let _restore = Restore(self);
        // x86 is slow to raise a flag that is clear, so its flags stay.
        register::write(self.0 & !register::MODES | register::DEFAULT);
        // The compiler knows nothing of modes. This keeps the arithmetic between the two writes.
        black_box(black_box(body)())
    }
}

/// Runs `body` in the default modes, and leaves the modes as they were.
#[inline(always)]
pub fn in_default_modes<R>(body: impl FnOnce() -> R) -> R {
    let modes = Modes::current();
    if modes.are_default() { body() } else { modes.suspended(body) }
}

#[cfg(all(target_feature = "sse2", not(miri)))]
mod register {
    use core::arch::asm;
    use core::mem::MaybeUninit;

    use crate::lanes::Rounding::{self, *};

    /// The low six bits are the exception flags.
    pub const MODES: u32 = 0xffc0;
    pub const DEFAULT: u32 = 0x1f80;
    pub const ROUNDING_SHIFT: u32 = 13;
    pub const ROUNDINGS: [Rounding; 4] = [Nearest, Down, Up, TowardZero];

    #[inline(always)]
    pub fn read() -> u32 {
        let mut bits = MaybeUninit::<u32>::uninit();
        // SAFETY: the instruction writes these four bytes.
        unsafe {
            asm!("stmxcsr [{}]", in(reg) bits.as_mut_ptr(), options(nostack, preserves_flags));
            bits.assume_init()
        }
    }

    #[inline(always)]
    pub fn write(bits: u32) {
        // SAFETY: the modes are those that Rust assumes, or those that the caller came with.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &bits, options(nostack)) }
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", not(miri)))]
mod register {
    use core::arch::asm;

    use crate::lanes::Rounding::{self, *};

    pub const MODES: u32 = !0;
    pub const DEFAULT: u32 = 0;
    pub const ROUNDING_SHIFT: u32 = 22;
    pub const ROUNDINGS: [Rounding; 4] = [Nearest, Up, Down, TowardZero];

    #[inline(always)]
    pub fn read() -> u32 {
        let bits: u64;
        // SAFETY: it only reads the register.
        unsafe { asm!("mrs {}, fpcr", out(reg) bits, options(nomem, nostack, preserves_flags)) };
        bits as u32
    }

    #[inline(always)]
    pub fn write(bits: u32) {
        // SAFETY: the modes are those that Rust assumes, or those that the caller came with.
        unsafe { asm!("msr fpcr, {}", in(reg) u64::from(bits), options(nostack)) }
    }
}

/// On other processors the modes are taken to be the defaults.
#[cfg(any(
    miri,
    not(any(target_feature = "sse2", all(target_arch = "aarch64", target_feature = "neon")))
))]
mod register {
    use crate::lanes::Rounding;

    pub const MODES: u32 = !0;
    pub const DEFAULT: u32 = 0;
    pub const ROUNDING_SHIFT: u32 = 0;
    pub const ROUNDINGS: [Rounding; 4] = [Rounding::Nearest; 4];

    #[inline(always)]
    pub fn read() -> u32 {
        DEFAULT
    }

    #[inline(always)]
    pub fn write(_: u32) {}
}
