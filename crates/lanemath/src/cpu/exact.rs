//! The exact scalar operations that `core` lacks.

use super::software::Software;

/// Whether every processor of the target has instructions for them all, and Rust reaches those.
const HAS_INSTRUCTIONS: bool = cfg!(any(
    target_feature = "fma",
    all(target_arch = "aarch64", target_feature = "neon"),
    target_arch = "nvptx64",
    target_arch = "amdgpu",
    all(
        feature = "std",
        any(target_arch = "powerpc64", target_arch = "riscv64", target_arch = "s390x")
    ),
));

/// `FMA` says that the caller is compiled for an x86 that has the instructions.
pub(super) trait Exact<const FMA: bool>: Sized {
    fn fused(a: Self, b: Self, c: Self) -> Self;
    fn root(a: Self) -> Self;
    fn nearest(a: Self) -> Self;
    fn up(a: Self) -> Self;
    fn down(a: Self) -> Self;
    fn toward_zero(a: Self) -> Self;
}

macro_rules! exact {
    (@software $args:tt) => {};
    (@software ($($arg:ident),*) $software:path) => {
        if const { !FMA && !HAS_INSTRUCTIONS } {
            return $software($($arg),*);
        }
    };
    ($float:ty: $($name:ident($($arg:ident),*) = $std:ident, $libm:ident, $c:ident $(or $software:path)?;)*) => {
        impl<const FMA: bool> Exact<FMA> for $float {$(
            #[inline(always)]
            fn $name($($arg: Self),*) -> Self {
                exact!(@software ($($arg),*) $($software)?);
                // `lanemath link` makes these instructions. Rust would resolve C's names to software.
                #[cfg(any(target_arch = "nvptx64", target_arch = "amdgpu"))]
                let result = {
                    unsafe extern "C" {
                        safe fn $c($($arg: $float),*) -> $float;
                    }
                    $c($($arg),*)
                };
                #[cfg(feature = "std")]
                let result = Self::$std($($arg),*);
                #[cfg(not(any(feature = "std", target_arch = "nvptx64", target_arch = "amdgpu")))]
                let result = libm::Libm::<Self>::$libm($($arg),*);
                result
            }
        )*}
    };
}

exact! { f32:
    fused(a, b, c) = mul_add, fma, lanemath_fma_f32 or Software::fused;
    root(a) = sqrt, sqrt, lanemath_sqrt_f32;
    nearest(a) = round_ties_even, rint, lanemath_rint_f32 or Software::nearest;
    up(a) = ceil, ceil, lanemath_ceil_f32 or Software::up;
    down(a) = floor, floor, lanemath_floor_f32 or Software::down;
    toward_zero(a) = trunc, trunc, lanemath_trunc_f32 or Software::toward_zero;
}

exact! { f64:
    fused(a, b, c) = mul_add, fma, lanemath_fma_f64 or Software::fused;
    root(a) = sqrt, sqrt, lanemath_sqrt_f64;
    nearest(a) = round_ties_even, rint, lanemath_rint_f64 or Software::nearest;
    up(a) = ceil, ceil, lanemath_ceil_f64 or Software::up;
    down(a) = floor, floor, lanemath_floor_f64 or Software::down;
    toward_zero(a) = trunc, trunc, lanemath_trunc_f64 or Software::toward_zero;
}
