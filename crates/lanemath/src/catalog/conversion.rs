//! Conversions, in each direction of rounding. The type in a name such as `from_i32_rtn.f32` is the float's.

use half::f16;

use super::Range::*;
use super::declare_conversions::{Conversion, conversions};
use crate::functions::rounded::{Direction, Rte, Rtn, Rtp, Rtz};

conversions! {
    [to_f32_rte, to_f32_rtp, to_f32_rtn, to_f32_rtz]<f64>(x: f64) -> (y: f32) {
        returns: "x as an `f32`",
        ordinary: Linear(-1000.0, 1000.0),
        method: "Rounds to a multiple of the ULP",
    }

    [to_f16_rte, to_f16_rtp, to_f16_rtn, to_f16_rtz]<Wide>(x: T) -> (y: f16) {
        returns: "x as an `f16`",
        ordinary: Linear(-1000.0, 1000.0),
        method: "Rounds to a multiple of the ULP",
    }

    [to_i32_rte, to_i32_rtp, to_i32_rtn, to_i32_rtz]<Wide>(x: T) -> (n: i32) {
        returns: "x as an `i32`",
        note: " It saturates. A NaN gives 0 from `f32`, and `i32::MIN` from `f64`.",
        ordinary: Linear(-1e6, 1e6),
        method: "Rounds to an integer, and saturates",
    }

    [to_u32_rte, to_u32_rtp, to_u32_rtn, to_u32_rtz]<Wide>(x: T) -> (n: u32) {
        returns: "x as a `u32`",
        note: " It saturates. A NaN gives 0 from `f32`, and 2³¹ from `f64`.",
        ordinary: Linear(0.0, 1e6),
        method: "Rounds to an integer, and saturates",
    }

    [to_i64_rte, to_i64_rtp, to_i64_rtn, to_i64_rtz]<Wide>(x: T) -> (n: i64) {
        returns: "x as an `i64`",
        note: " It saturates. A NaN gives `i64::MIN`.",
        ordinary: Linear(-1e6, 1e6),
        method: "Rounds to an integer, and saturates",
    }

    [to_u64_rte, to_u64_rtp, to_u64_rtn, to_u64_rtz]<Wide>(x: T) -> (n: u64) {
        returns: "x as a `u64`",
        note: " It saturates. A NaN gives 2⁶³.",
        ordinary: Linear(0.0, 1e6),
        method: "Rounds to an integer, and saturates",
    }

    [from_i32_rte, from_i32_rtp, from_i32_rtn, from_i32_rtz]<Wide>(n: i32) -> (x: T) {
        returns: "n as a float",
        ordinary: Linear(-2e9, 2e9),
        method: "Adds the two halves of n",
    }

    [from_u32_rte, from_u32_rtp, from_u32_rtn, from_u32_rtz]<Wide>(n: u32) -> (x: T) {
        returns: "n as a float",
        ordinary: Linear(0.0, 4e9),
        method: "Adds the two halves of n",
    }

    [from_i64_rte, from_i64_rtp, from_i64_rtn, from_i64_rtz]<Wide>(n: i64) -> (x: T) {
        returns: "n as a float",
        ordinary: Linear(-9e18, 9e18),
        method: "Adds the two halves of n",
    }

    [from_u64_rte, from_u64_rtp, from_u64_rtn, from_u64_rtz]<Wide>(n: u64) -> (x: T) {
        returns: "n as a float",
        ordinary: Linear(0.0, 9e18),
        method: "Adds the two halves of n",
    }
}
