//! The exact scalar operations that `core` lacks.

/// Each is an instruction where the target has one, except without `std` on a CPU.
pub(super) trait Exact: Sized {
    fn fused(a: Self, b: Self, c: Self) -> Self;
    fn root(a: Self) -> Self;
    fn nearest(a: Self) -> Self;
    fn up(a: Self) -> Self;
    fn down(a: Self) -> Self;
    fn toward_zero(a: Self) -> Self;
}

macro_rules! exact {
    ($float:ty: $($name:ident($($arg:ident),*) = $std:ident, $libm:ident, $c:ident;)*) => {
        impl Exact for $float {$(
            #[inline(always)]
            fn $name($($arg: Self),*) -> Self {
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
    fused(a, b, c) = mul_add, fma, lanemath_fma_f32;
    root(a) = sqrt, sqrt, lanemath_sqrt_f32;
    nearest(a) = round_ties_even, rint, lanemath_rint_f32;
    up(a) = ceil, ceil, lanemath_ceil_f32;
    down(a) = floor, floor, lanemath_floor_f32;
    toward_zero(a) = trunc, trunc, lanemath_trunc_f32;
}

exact! { f64:
    fused(a, b, c) = mul_add, fma, lanemath_fma_f64;
    root(a) = sqrt, sqrt, lanemath_sqrt_f64;
    nearest(a) = round_ties_even, rint, lanemath_rint_f64;
    up(a) = ceil, ceil, lanemath_ceil_f64;
    down(a) = floor, floor, lanemath_floor_f64;
    toward_zero(a) = trunc, trunc, lanemath_trunc_f64;
}
