//! lanemath's functions under the names of libm and libmvec: the C library `liblanemath_m`, for Linux on
//! x86-64 and AArch64.
//!
//! The build script exports each name that `lanemath-m-names` lists. Nothing here may use a function of
//! the C library's libm, as `f64::floor` does: the call would come back to this library.

#![cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#![cfg_attr(some_functions_left_out, allow(unused))]

mod errors;
mod flags;
mod float;
mod functions;
mod guard;
mod vector;

#[allow(improper_ctypes_definitions, reason = "C passes vectors in registers")]
#[allow(clippy::too_many_arguments, reason = "vectors of pointers take many registers")]
#[allow(
    clippy::undocumented_unsafe_blocks,
    reason = "callers keep to C's and the vector ABIs' rules"
)]
mod exports {
    include!(concat!(env!("OUT_DIR"), "/exports.rs"));
}
