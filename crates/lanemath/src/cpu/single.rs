//! The back ends of a single register, for the vector names of `liblanemath_m`.
//!
//! Use each only in a function that is compiled for its instructions, on a processor that has them.

pub use super::control::Registers;

/// Needs [`Isa::Avx2`](crate::Isa::Avx2).
#[cfg(target_arch = "x86_64")]
pub type Ymm<E> = <E as super::Word>::Vector<fearless_simd::Avx2>;

/// Needs [`Isa::Neon`](crate::Isa::Neon).
#[cfg(target_arch = "aarch64")]
pub type Neon<E> = <E as super::Word>::Vector<fearless_simd::Neon>;
