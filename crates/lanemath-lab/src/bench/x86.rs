//! The loops that call x86-64 peers.

use std::arch::asm;
use std::arch::x86_64::{__m256, __m256d, __m512, __m512d};
use std::ffi::c_int;

use lanemath::Isa;
use lanemath::catalog::{Function, Type};
use lanemath::internal::Operation;
use lanemath::lanes::Rounding;

use super::peers::{Address, Driver, driver};

driver!(
    #[target_feature(enable = "avx2,fma")]
    avx2_f32,
    __m256,
    f32
);
driver!(
    #[target_feature(enable = "avx2,fma")]
    avx2_f64,
    __m256d,
    f64
);
driver!(
    #[target_feature(enable = "avx512f")]
    avx512_f32,
    __m512,
    f32
);
driver!(
    #[target_feature(enable = "avx512f")]
    avx512_f64,
    __m512d,
    f64
);

/// `None` unless the processor has `isa`.
pub(super) fn vector_driver(isa: Isa, ty: Type, binary: bool) -> Option<Driver> {
    let drivers: [Driver; 2] = match (isa, ty) {
        (Isa::Avx2, Type::F32) => [avx2_f32::<false>, avx2_f32::<true>],
        (Isa::Avx2, Type::F64) => [avx2_f64::<false>, avx2_f64::<true>],
        (Isa::Avx512, Type::F32) => [avx512_f32::<false>, avx512_f32::<true>],
        (Isa::Avx512, Type::F64) => [avx512_f64::<false>, avx512_f64::<true>],
        _ => return None,
    };
    isa.is_available().then_some(drivers[usize::from(binary)])
}

const FE_DOWNWARD: c_int = 0x400;
const FE_UPWARD: c_int = 0x800;

#[link(name = "m")]
unsafe extern "C" {
    fn fesetround(mode: c_int) -> c_int;
}

/// Defines a [`Driver`] that calls `fesetround` around each scalar instruction, or around all. Rust
/// code assumes rounding to nearest, so all of it is one block of assembly.
macro_rules! rounding_loop {
    ($name:ident, $mode:ident, $move:literal, $operation:literal, $size:literal) => {
        /// # Safety
        ///
        /// Each pointer reaches `len` elements, and that is not 0.
        unsafe fn $name<const FOR_EACH: bool>(_: Address, pointers: [*mut u8; 3], len: usize) {
            let [xs, ys, results] = pointers.map(|start| start.wrapping_add($size * len));
            // SAFETY: the index runs from `-len` to the arrays' ends, the registers in use survive
            // calls, and the mode is restored.
            unsafe {
                asm!(
                    "2:",
                    "mov edi, {mode}",
                    "call {set}@PLT",
                    ".p2align 5",
                    "3:",
                    concat!($move, " xmm0, [r12 + ", $size, " * r15]"),
                    concat!($operation, " xmm0, [r13 + ", $size, " * r15]"),
                    concat!($move, " [r14 + ", $size, " * r15], xmm0"),
                    "inc r15",
                    ".if {once}",
                    "jnz 3b",
                    ".endif",
                    "xor edi, edi",
                    "call {set}@PLT",
                    "test r15, r15",
                    "jnz 2b",
                    mode = const $mode,
                    once = const !FOR_EACH as u8,
                    set = sym fesetround,
                    in("r12") xs,
                    in("r13") ys,
                    in("r14") results,
                    inout("r15") len.wrapping_neg() => _,
                    clobber_abi("C"),
                );
            }
        }
    };
}

rounding_loop!(add_down_f32, FE_DOWNWARD, "movss", "addss", 4);
rounding_loop!(add_down_f64, FE_DOWNWARD, "movsd", "addsd", 8);
rounding_loop!(mul_up_f32, FE_UPWARD, "movss", "mulss", 4);
rounding_loop!(mul_up_f64, FE_UPWARD, "movsd", "mulsd", 8);

pub(super) fn rounding_driver(function: &Function, for_each: bool) -> Option<Driver> {
    let drivers: [Driver; 2] = match (function.operation, function.rounding?, function.ty) {
        (Operation::Add, Rounding::Down, Type::F32) => {
            [add_down_f32::<false>, add_down_f32::<true>]
        }
        (Operation::Add, Rounding::Down, Type::F64) => {
            [add_down_f64::<false>, add_down_f64::<true>]
        }
        (Operation::Mul, Rounding::Up, Type::F32) => [mul_up_f32::<false>, mul_up_f32::<true>],
        (Operation::Mul, Rounding::Up, Type::F64) => [mul_up_f64::<false>, mul_up_f64::<true>],
        _ => return None,
    };
    Some(drivers[usize::from(for_each)])
}
