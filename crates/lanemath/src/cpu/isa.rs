//! The instruction sets, and the choice among them.
//!
//! The first call makes the choice, perhaps in a signal handler or in the child of a `fork`. So nothing
//! here takes a lock or allocates.

use core::fmt;
use core::str::FromStr;
use core::sync::atomic::{AtomicU8, Ordering};

/// Whether the processor is an x86 with all these features. `fearless_simd` would take a lock to tell.
macro_rules! x86_has {
    ($($feature:tt)*) => {{
        #[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
        let has = $(std::arch::is_x86_feature_detected!($feature))&&*;
        #[cfg(not(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64"))))]
        let has = cfg!(all($(target_feature = $feature),*));
        has
    }};
}

/// An instruction set that the functions run on. All give the same bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Isa {
    /// One value at a time, assuming no FMA instruction.
    Fallback,
    /// One value at a time, with the FMA instruction if there is one. Scalar calls use it.
    Scalar,
    /// Arm's 128-bit vectors.
    Neon,
    /// 256-bit vectors with FMA (x86-64-v3).
    Avx2,
    /// 512-bit vectors (AVX-512 F and DQ: Skylake servers, Zen 4 and later).
    Avx512,
}

/// The index of [`Isa::best`] in [`Isa::ALL`], once it is known.
static BEST: AtomicU8 = AtomicU8::new(u8::MAX);
/// Whether scalar calls may use FMA: 1 for yes, 0 for no or not yet known.
static SCALAR_FMA: AtomicU8 = AtomicU8::new(0);

impl Isa {
    /// All of them, the slowest first.
    pub const ALL: &'static [Self] =
        &[Self::Fallback, Self::Scalar, Self::Neon, Self::Avx2, Self::Avx512];

    /// The name in lower case, such as `avx2`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fallback => "fallback",
            Self::Scalar => "scalar",
            Self::Neon => "neon",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    /// Whether this processor has it. Without the `std` feature, whether the build assumes it.
    pub fn is_available(self) -> bool {
        match self {
            Self::Fallback | Self::Scalar => true,
            Self::Neon => cfg!(all(target_arch = "aarch64", target_feature = "neon")),
            Self::Avx2 => {
                x86_has!("avx2" "bmi1" "bmi2" "cmpxchg16b" "f16c" "fma" "fxsr" "lzcnt" "movbe" "popcnt" "xsave")
            }
            Self::Avx512 => {
                cfg!(target_arch = "x86_64")
                    && Self::Avx2.is_available()
                    && x86_has!("avx512f" "avx512dq")
            }
        }
    }

    /// The one that slices use: the fastest available, but none above the environment variable
    /// `LANEMATH_ISA`, which is read once.
    #[inline]
    pub fn best() -> Self {
        match Self::ALL.get(usize::from(BEST.load(Ordering::Relaxed))) {
            Some(&isa) => isa,
            None => Self::detect(),
        }
    }

    /// Whether scalar calls are known to have the instructions of [`Isa::Avx2`] at their disposal.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[inline(always)]
    pub(super) fn scalar_fma_is_known() -> bool {
        SCALAR_FMA.load(Ordering::Relaxed) != 0
    }

    #[cold]
    fn detect() -> Self {
        let cap = Self::cap().unwrap_or(Self::Avx512);
        let usable = Self::ALL.iter().rev().find(|&&isa| isa <= cap && isa.is_available());
        let best = usable.copied().unwrap_or(Self::Fallback);
        SCALAR_FMA.store(
            u8::from(best != Self::Fallback && Self::Avx2.is_available()),
            Ordering::Relaxed,
        );
        BEST.store(best as u8, Ordering::Relaxed);
        best
    }

    #[cfg(all(feature = "std", unix))]
    fn cap() -> Option<Self> {
        use core::ffi::{CStr, c_char};
        use core::ptr::NonNull;
        use std::os::fd::FromRawFd;

        unsafe extern "C" {
            fn getenv(name: *const c_char) -> *mut c_char;
        }
        // SAFETY: the value is a C string, and whoever changes the environment must exclude its readers.
        let name =
            unsafe { CStr::from_ptr(NonNull::new(getenv(c"LANEMATH_ISA".as_ptr()))?.as_ptr()) };
        // SAFETY: the file only borrows standard error's descriptor, and is never closed.
        let stderr = core::mem::ManuallyDrop::new(unsafe { std::fs::File::from_raw_fd(2) });
        Self::parse_cap(name.to_str().unwrap_or("\u{fffd}"), &*stderr)
    }

    #[cfg(all(feature = "std", not(unix)))]
    fn cap() -> Option<Self> {
        Self::parse_cap(&std::env::var_os("LANEMATH_ISA")?.to_string_lossy(), std::io::stderr())
    }

    #[cfg(feature = "std")]
    fn parse_cap(name: &str, mut stderr: impl std::io::Write) -> Option<Self> {
        // The results do not depend on it, so a mistake is no reason to stop the host program.
        let warn =
            |error: &_| _ = writeln!(stderr, "lanemath: ignoring LANEMATH_ISA={name:?}: {error}");
        if name.is_empty() { None } else { name.parse().inspect_err(warn).ok() }
    }

    #[cfg(not(feature = "std"))]
    fn cap() -> Option<Self> {
        None
    }
}

impl fmt::Display for Isa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The error for a name that no [`Isa`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownIsa;

impl fmt::Display for UnknownIsa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected fallback, scalar, neon, avx2 or avx512")
    }
}

impl core::error::Error for UnknownIsa {}

impl FromStr for Isa {
    type Err = UnknownIsa;

    fn from_str(name: &str) -> Result<Self, UnknownIsa> {
        let found = Self::ALL.iter().find(|isa| isa.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or(UnknownIsa)
    }
}
