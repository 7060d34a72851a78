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
                // `lanemath link` turns these calls into instructions.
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
    fused(a, b, c) = mul_add, fma, fmaf;
    root(a) = sqrt, sqrt, sqrtf;
    nearest(a) = round_ties_even, rint, rintf;
    up(a) = ceil, ceil, ceilf;
    down(a) = floor, floor, floorf;
    toward_zero(a) = trunc, trunc, truncf;
}

exact! { f64:
    fused(a, b, c) = mul_add, fma, fma;
    root(a) = sqrt, sqrt, sqrt;
    nearest(a) = round_ties_even, rint, rint;
    up(a) = ceil, ceil, ceil;
    down(a) = floor, floor, floor;
    toward_zero(a) = trunc, trunc, trunc;
}
