//! The back end with one lane, and scalar calls.

use super::Word;
use super::control::{Registers, control_flow, primitives};
use super::exact::Exact;
use crate::kernel::{Args, Kernel, Results};
use crate::lanes::Rounding;
use crate::lanes::internal::{Backend, Comparison, Float, Inlined, TableColumn};

/// One value. `FMA` says that it is only used where `Isa::Avx2` is available.
#[derive(Clone, Copy)]
pub struct One<E, const FMA: bool>(E);

/// A back end with a single lane.
pub trait OneLane: Registers {
    fn new(value: Self::Element) -> Self;
    fn get(self) -> Self::Element;
}

/// An FMA's result, which LLVM cannot merge with a negation. On AArch64 it would make that `fnmadd`,
/// whose zero has the other sign.
macro_rules! kept_apart {
    ($fused:expr) => {{
        let result = $fused;
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        let result = {
            let mut register = result;
            // SAFETY: the assembly leaves the register as it is.
            unsafe {
                core::arch::asm!("/* {:v} */", inout(vreg) register, options(pure, nomem, nostack, preserves_flags))
            };
            register
        };
        result
    }};
}

macro_rules! one_lane {
    ($float:ty, $int:ty) => {
        impl<const FMA: bool> Backend for One<$float, FMA> {
            type Element = $float;
            type Int = $int;
            type Mask = bool;
            type Steps = Inlined;
            type Wide = One<f64, FMA>;

            primitives! {
                fn splat(value: $float) -> Self = Self(value);
                fn add(a: Self, b: Self) -> Self = Self(a.0 + b.0);
                fn sub(a: Self, b: Self) -> Self = Self(a.0 - b.0);
                fn mul(a: Self, b: Self) -> Self = Self(a.0 * b.0);
                fn div(a: Self, b: Self) -> Self = Self(a.0 / b.0);
                fn fma(a: Self, b: Self, c: Self) -> Self = Self(kept_apart!(Exact::<FMA>::fused(a.0, b.0, c.0)));
                fn sqrt(a: Self) -> Self = Self(Exact::<FMA>::root(a.0));
                fn neg(a: Self) -> Self = Self(-a.0);
                fn abs(a: Self) -> Self = Self(a.0.abs());
                fn copysign(a: Self, sign: Self) -> Self = Self(a.0.copysign(sign.0));
                fn round(a: Self, direction: Rounding) -> Self = Self(match direction {
                    Rounding::Nearest => Exact::<FMA>::nearest(a.0),
                    Rounding::Up => Exact::<FMA>::up(a.0),
                    Rounding::Down => Exact::<FMA>::down(a.0),
                    Rounding::TowardZero => Exact::<FMA>::toward_zero(a.0),
                });
                fn compare(how: Comparison, a: Self, b: Self) -> bool = match how {
                    Comparison::Eq => a.0 == b.0,
                    Comparison::Ne => a.0 != b.0,
                    Comparison::Lt => a.0 < b.0,
                    Comparison::Le => a.0 <= b.0,
                };
                fn select(mask: bool, a: Self, b: Self) -> Self = if mask { a } else { b };
                fn to_bits(a: Self) -> $int = a.0.to_bits().cast_signed();
                fn from_bits(bits: $int) -> Self = Self(<$float>::from_bits(bits.cast_unsigned()));
                fn to_int(a: Self) -> $int = a.0 as $int;
                fn from_int(n: $int) -> Self = Self(n as $float);
                fn widen(a: Self) -> One<f64, FMA> = One(a.0.into());
                fn narrow(a: One<f64, FMA>) -> Self = Self(a.0 as $float);
                fn lookup(table: &'static [$float], index: $int) -> Self =
                    Self(table[index as usize & (table.len() - 1)]);
                fn lookup_in_column(column: TableColumn<$float>, index: $int) -> Self =
                    Self(column.get(index as usize));

                fn int_splat(value: i64) -> $int = value as $int;
                fn int_add(a: $int, b: $int) -> $int = a.wrapping_add(b);
                fn int_sub(a: $int, b: $int) -> $int = a.wrapping_sub(b);
                fn int_and(a: $int, b: $int) -> $int = a & b;
                fn int_or(a: $int, b: $int) -> $int = a | b;
                fn int_xor(a: $int, b: $int) -> $int = a ^ b;
                fn int_shl(a: $int, count: u32) -> $int = a << count;
                fn int_shr(a: $int, count: u32) -> $int = a >> count;
                fn int_shr_unsigned(a: $int, count: u32) -> $int = (a.cast_unsigned() >> count).cast_signed();
                fn int_eq(a: $int, b: $int) -> bool = a == b;
                fn int_lt(a: $int, b: $int) -> bool = a < b;
                fn int_select(mask: bool, a: $int, b: $int) -> $int = if mask { a } else { b };

                fn mask_and(a: bool, b: bool) -> bool = a & b;
                fn mask_or(a: bool, b: bool) -> bool = a | b;
                fn mask_xor(a: bool, b: bool) -> bool = a ^ b;
                fn mask_not(a: bool) -> bool = !a;
            }

            control_flow!();

            #[cfg(not(any(target_arch = "nvptx64", target_arch = "amdgpu")))]
            #[inline(never)]
            fn out_of_line<R>(body: impl FnOnce() -> R) -> R {
                #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
                if FMA {
                    use super::vector::Token;
                    return fearless_simd::Simd::vectorize(fearless_simd::Avx2::assume(), body);
                }
                body()
            }
        }

        impl<const FMA: bool> Registers for One<$float, FMA> {
            type WideRegisters = One<f64, FMA>;

            const WIDTH: usize = 1;

            #[inline(always)]
            fn any(mask: bool) -> bool {
                mask
            }

            #[inline(always)]
            unsafe fn load(from: *const $float) -> Self {
                // SAFETY: the caller vouches for the pointer.
                Self(unsafe { *from })
            }

            #[inline(always)]
            unsafe fn store(self, to: *mut $float) {
                // SAFETY: the caller vouches for the pointer.
                unsafe { *to = self.0 }
            }
        }

        impl<const FMA: bool> OneLane for One<$float, FMA> {
            primitives! {
                fn new(value: $float) -> Self = Self(value);
            }

            #[inline(always)]
            fn get(self) -> $float {
                self.0
            }
        }
    };
}

one_lane!(f32, i32);
one_lane!(f64, i64);

/// A kernel's scalar entry points. As methods they are compiled with their kernel, not all in one
/// unit, and with separate arguments they take them in registers.
pub(super) trait ScalarEntry: Kernel {
    #[inline(always)]
    fn on_one_lane<B: OneLane>(self, [a, b, c, d]: Args<B::Element>) -> (B::Element, B::Element) {
        let [first, second] =
            self.eval([Float(B::new(a)), Float(B::new(b)), Float(B::new(c)), Float(B::new(d))]);
        (first.0.get(), if Self::RESULTS > 1 { second.0.get() } else { first.0.get() })
    }

    // A call is dear on a GPU.
    #[cfg_attr(any(target_arch = "nvptx64", target_arch = "amdgpu"), inline(always))]
    #[cfg_attr(not(any(target_arch = "nvptx64", target_arch = "amdgpu")), inline(never))]
    fn baseline<E: Word>(self, a: E, b: E, c: E, d: E) -> (E, E) {
        self.on_one_lane::<E::Scalar<false>>([a, b, c, d])
    }

    /// # Safety
    ///
    /// `Isa::Avx2` is available.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
    #[inline(never)]
    unsafe fn with_fma<E: Word>(self, a: E, b: E, c: E, d: E) -> (E, E) {
        self.on_one_lane::<E::Scalar<true>>([a, b, c, d])
    }

    /// The first call, or one without FMA. It takes the arguments, so that no caller has to keep them.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[cold]
    #[inline(never)]
    fn after_detecting<E: Word>(self, a: E, b: E, c: E, d: E) -> (E, E) {
        super::Isa::best();
        if super::Isa::scalar_fma_is_known() {
            // SAFETY: just checked.
            unsafe { self.with_fma(a, b, c, d) }
        } else {
            self.baseline(a, b, c, d)
        }
    }
}

impl<K: Kernel> ScalarEntry for K {}

/// Runs `kernel` on one set of arguments.
#[inline(always)]
pub(crate) fn call<K: Kernel, E: Word>(kernel: K, [a, b, c, d]: Args<E>) -> Results<E> {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let results = if super::Isa::scalar_fma_is_known() {
        // SAFETY: just checked.
        unsafe { kernel.with_fma(a, b, c, d) }
    } else {
        kernel.after_detecting(a, b, c, d)
    };
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let results = kernel.baseline(a, b, c, d);
    results.into()
}
