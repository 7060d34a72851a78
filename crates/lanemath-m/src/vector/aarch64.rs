//! The classes of AArch64's vector function ABI, on one kernel of 128 bits.
//!
//! A vector function preserves more registers than Rust can be told to, so each name is a few lines of
//! assembly around an ordinary call.

#![allow(improper_ctypes_definitions, reason = "C passes vectors in registers")]

use core::arch::aarch64::float32x4_t;
use core::ptr;

use lanemath::Isa;
use lanemath::internal::in_default_modes;
use lanemath::internal::single::Neon;

use super::{Function, lanes_of, on_each_lane, on_register};

/// A register, whatever its lanes are.
type Register = float32x4_t;

#[inline(never)]
extern "C" fn kernel<F: Function>(x: Register, y: Register) -> Register {
    const { assert!(!F::HAS_SECOND_RESULT) };
    // SAFETY: Linux on AArch64 has NEON.
    unsafe { on_register::<F, Neon<F::Element>, _>(x, y, ptr::null_mut()) }
}

/// `F` on one register, in the ordinary calling convention.
pub extern "C" fn on_neon<F: Function>(mut x: Register, mut y: Register) -> Register {
    in_default_modes(move || {
        if Isa::best() == Isa::Neon {
            return kernel::<F>(x, y);
        }
        // SAFETY: they are vectors of the function's elements.
        unsafe { on_each_lane::<F>(lanes_of(&mut x), lanes_of(&mut y)) };
        x
    })
}

/// `F` on the `bytes` of an SVE register in memory, with the results in place of `x`.
///
/// # Safety
///
/// Each pointer is aligned for a register and reaches `bytes`, which is a multiple of its size.
pub unsafe extern "C" fn on_memory<F: Function>(
    x: *mut Register,
    y: *const Register,
    bytes: usize,
) {
    for index in 0..bytes / size_of::<Register>() {
        // SAFETY: the caller promises it.
        unsafe { *x.add(index) = on_neon::<F>(*x.add(index), *y.add(index)) };
    }
}

/// Defines a name of class `n`. `$prepare` fills the lanes that the caller has left undefined.
macro_rules! neon_name {
    ($name:ident, $F:ty, $prepare:literal) => {
        #[unsafe(no_mangle)]
        #[unsafe(naked)]
        unsafe extern "C" fn $name() {
            core::arch::naked_asm!(
                concat!(".variant_pcs ", stringify!($name)),
                ".cfi_startproc",
                $crate::vector::aarch64::frame!(open),
                "sub sp, sp, #256",
                $crate::vector::aarch64::preserved_by_neon!("stp"),
                $prepare,
                "bl {call}",
                $crate::vector::aarch64::preserved_by_neon!("ldp"),
                $crate::vector::aarch64::frame!(close),
                ".cfi_endproc",
                call = sym $crate::vector::aarch64::on_neon::<$F>,
            )
        }
    };
}

/// Defines a name of class `s`, whose lanes have the size `$lane`. Inactive lanes are computed on 0.5, and
/// are unspecified in the result.
macro_rules! sve_name {
    ($name:ident, $F:ty, $lane:literal) => {
        #[unsafe(no_mangle)]
        #[unsafe(naked)]
        unsafe extern "C" fn $name() {
            core::arch::naked_asm!(
                concat!(".variant_pcs ", stringify!($name)),
                ".arch_extension sve",
                ".cfi_startproc",
                $crate::vector::aarch64::frame!(open),
                // Two arguments, 16 vectors, and 12 predicates of an eighth of a vector each.
                "addvl sp, sp, #-20",
                concat!("fmov z2.", $lane, ", #0.5"),
                ".irp n, 0, 1",
                concat!("sel z\\n\\().", $lane, ", p0, z\\n\\().", $lane, ", z2.", $lane),
                "str z\\n, [sp, #\\n, mul vl]",
                ".endr",
                $crate::vector::aarch64::preserved_by_sve!("str"),
                "mov x0, sp",
                "addvl x1, sp, #1",
                "rdvl x2, #1",
                "bl {call}",
                "ldr z0, [sp]",
                $crate::vector::aarch64::preserved_by_sve!("ldr"),
                $crate::vector::aarch64::frame!(close),
                ".cfi_endproc",
                ".arch_extension nosve",
                call = sym $crate::vector::aarch64::on_memory::<$F>,
            )
        }
    };
}

macro_rules! preserved_by_neon {
    ($move:literal) => {
        $crate::vector::aarch64::preserved_by_neon!($move: 8 9, 10 11, 12 13, 14 15, 16 17, 18 19, 20 21, 22 23)
    };
    ($move:literal: $($a:literal $b:literal),*) => {
        concat!($($move, " q", $a, ", q", $b, ", [sp, #(16 * (", $a, " - 8))]\n"),*)
    };
}

macro_rules! preserved_by_sve {
    ($move:literal) => {
        concat!(
            ".irp n, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23\n",
            $move,
            " z\\n, [sp, #(\\n - 6), mul vl]\n.endr\n",
            ".irp n, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n",
            $move,
            " p\\n, [sp, #(18 * 8 + \\n), mul vl]\n.endr",
        )
    };
}

/// A frame record, and what a debugger needs to walk past it.
macro_rules! frame {
    (open) => {
        "stp x29, x30, [sp, #-16]!\nmov x29, sp\n.cfi_def_cfa x29, 16\n.cfi_offset x29, -16\n.cfi_offset x30, -8"
    };
    (close) => {
        "mov sp, x29\nldp x29, x30, [sp], #16\n.cfi_def_cfa sp, 0\n.cfi_restore x29\n.cfi_restore x30\nret"
    };
}

pub(crate) use {frame, neon_name, preserved_by_neon, preserved_by_sve, sve_name};
