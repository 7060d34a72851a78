//! The basic operations, in each direction of rounding.

use super::Bound::*;
use super::Range::*;
use super::declare::catalog;
use crate::functions::rounded::arithmetic::*;
use crate::functions::rounded::half_forms::*;
use crate::functions::rounded::{Rte, Rtn, Rtp, Rtz};
use crate::lanes::Rounding::*;

catalog! {
    /// Returns x + y, rounded to nearest. No compiler fuses it with another operation.
    add_rte<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Add,
        rounding: Nearest,
        body: add::<Rte, _>,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "One IEEE 754 operation",
    }

    /// Returns x + y, rounded up.
    add_rtp<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Add,
        rounding: Up,
        body: add::<Rtp, _>,
        half: add_in::<Rtp, _>,
        bound: Rounded(Up),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Compares the sum, less each term, with the other",
    }

    /// Returns x + y, rounded down.
    add_rtn<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Add,
        rounding: Down,
        body: add::<Rtn, _>,
        half: add_in::<Rtn, _>,
        bound: Rounded(Down),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Compares the sum, less each term, with the other",
    }

    /// Returns x + y, rounded toward zero.
    add_rtz<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Add,
        rounding: TowardZero,
        body: add::<Rtz, _>,
        half: add_in::<Rtz, _>,
        bound: Rounded(TowardZero),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Compares the sum, less each term, with the other",
    }

    /// Returns x - y, rounded to nearest. No compiler fuses it with another operation.
    sub_rte<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Sub,
        rounding: Nearest,
        body: sub::<Rte, _>,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "One IEEE 754 operation",
    }

    /// Returns x - y, rounded up.
    sub_rtp<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Sub,
        rounding: Up,
        body: sub::<Rtp, _>,
        half: sub_in::<Rtp, _>,
        bound: Rounded(Up),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Compares the sum, less each term, with the other",
    }

    /// Returns x - y, rounded down.
    sub_rtn<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Sub,
        rounding: Down,
        body: sub::<Rtn, _>,
        half: sub_in::<Rtn, _>,
        bound: Rounded(Down),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Compares the sum, less each term, with the other",
    }

    /// Returns x - y, rounded toward zero.
    sub_rtz<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Sub,
        rounding: TowardZero,
        body: sub::<Rtz, _>,
        half: sub_in::<Rtz, _>,
        bound: Rounded(TowardZero),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Compares the sum, less each term, with the other",
    }

    /// Returns x·y, rounded to nearest. No compiler fuses it with another operation.
    mul_rte<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Mul,
        rounding: Nearest,
        body: mul::<Rte, _>,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "One IEEE 754 operation",
    }

    /// Returns x·y, rounded up.
    mul_rtp<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Mul,
        rounding: Up,
        body: mul::<Rtp, _>,
        half: mul_in::<Rtp, _>,
        bound: Rounded(Up),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns x·y, rounded down.
    mul_rtn<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Mul,
        rounding: Down,
        body: mul::<Rtn, _>,
        half: mul_in::<Rtn, _>,
        bound: Rounded(Down),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns x·y, rounded toward zero.
    mul_rtz<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Mul,
        rounding: TowardZero,
        body: mul::<Rtz, _>,
        half: mul_in::<Rtz, _>,
        bound: Rounded(TowardZero),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns x/y, rounded to nearest.
    div_rte<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Div,
        rounding: Nearest,
        body: div::<Rte, _>,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(1.0, 10.0)],
        method: "One IEEE 754 operation",
    }

    /// Returns x/y, rounded up.
    div_rtp<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Div,
        rounding: Up,
        body: div::<Rtp, _>,
        half: div_in::<Rtp, _>,
        bound: Rounded(Up),
        ordinary: [Linear(-10.0, 10.0), Linear(1.0, 10.0)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns x/y, rounded down.
    div_rtn<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Div,
        rounding: Down,
        body: div::<Rtn, _>,
        half: div_in::<Rtn, _>,
        bound: Rounded(Down),
        ordinary: [Linear(-10.0, 10.0), Linear(1.0, 10.0)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns x/y, rounded toward zero.
    div_rtz<Real>(x: Float, y: Float) -> (z: Float) {
        operation: Div,
        rounding: TowardZero,
        body: div::<Rtz, _>,
        half: div_in::<Rtz, _>,
        bound: Rounded(TowardZero),
        ordinary: [Linear(-10.0, 10.0), Linear(1.0, 10.0)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns 1/x, rounded to nearest.
    rcp_rte<Real>(x: Float) -> (y: Float) {
        operation: Rcp,
        rounding: Nearest,
        body: rcp::<Rte, _>,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "One IEEE 754 operation",
    }

    /// Returns 1/x, rounded up.
    rcp_rtp<Real>(x: Float) -> (y: Float) {
        operation: Rcp,
        rounding: Up,
        body: rcp::<Rtp, _>,
        half: rcp_in::<Rtp, _>,
        bound: Rounded(Up),
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns 1/x, rounded down.
    rcp_rtn<Real>(x: Float) -> (y: Float) {
        operation: Rcp,
        rounding: Down,
        body: rcp::<Rtn, _>,
        half: rcp_in::<Rtn, _>,
        bound: Rounded(Down),
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns 1/x, rounded toward zero.
    rcp_rtz<Real>(x: Float) -> (y: Float) {
        operation: Rcp,
        rounding: TowardZero,
        body: rcp::<Rtz, _>,
        half: rcp_in::<Rtz, _>,
        bound: Rounded(TowardZero),
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns √x, rounded to nearest.
    sqrt_rte<Real>(x: Float) -> (y: Float) {
        operation: Sqrt,
        rounding: Nearest,
        body: sqrt::<Rte, _>,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "One IEEE 754 operation",
    }

    /// Returns √x, rounded up.
    sqrt_rtp<Real>(x: Float) -> (y: Float) {
        operation: Sqrt,
        rounding: Up,
        body: sqrt::<Rtp, _>,
        half: sqrt_in::<Rtp, _>,
        bound: Rounded(Up),
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns √x, rounded down.
    sqrt_rtn<Real>(x: Float) -> (y: Float) {
        operation: Sqrt,
        rounding: Down,
        body: sqrt::<Rtn, _>,
        half: sqrt_in::<Rtn, _>,
        bound: Rounded(Down),
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns √x, rounded toward zero.
    sqrt_rtz<Real>(x: Float) -> (y: Float) {
        operation: Sqrt,
        rounding: TowardZero,
        body: sqrt::<Rtz, _>,
        half: sqrt_in::<Rtz, _>,
        bound: Rounded(TowardZero),
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "Takes the sign of an FMA residual",
    }

    /// Returns x·y + z, rounded to nearest.
    fma_rte<Real>(x: Float, y: Float, z: Float) -> (w: Float) {
        operation: Fma,
        rounding: Nearest,
        body: fma::<Rte, _>,
        half: fma_in::<Rte, _>,
        bound: Rounded(Nearest),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "One IEEE 754 operation",
    }

    /// Returns x·y + z, rounded up.
    fma_rtp<Real>(x: Float, y: Float, z: Float) -> (w: Float) {
        operation: Fma,
        rounding: Up,
        body: fma::<Rtp, _>,
        half: fma_in::<Rtp, _>,
        bound: Rounded(Up),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Compares the exact product with the result less z",
    }

    /// Returns x·y + z, rounded down.
    fma_rtn<Real>(x: Float, y: Float, z: Float) -> (w: Float) {
        operation: Fma,
        rounding: Down,
        body: fma::<Rtn, _>,
        half: fma_in::<Rtn, _>,
        bound: Rounded(Down),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Compares the exact product with the result less z",
    }

    /// Returns x·y + z, rounded toward zero.
    fma_rtz<Real>(x: Float, y: Float, z: Float) -> (w: Float) {
        operation: Fma,
        rounding: TowardZero,
        body: fma::<Rtz, _>,
        half: fma_in::<Rtz, _>,
        bound: Rounded(TowardZero),
        ordinary: [Linear(-10.0, 10.0), Linear(-10.0, 10.0), Linear(-10.0, 10.0)],
        method: "Compares the exact product with the result less z",
    }

    /// Returns 1/√x, rounded to nearest.
    rsqrt_rte<Single>(x: Float) -> (y: Float) {
        operation: Rsqrt,
        rounding: Nearest,
        body: rsqrt_nearest,
        bound: Rounded(Nearest),
        ordinary: [Logarithmic(1e-4, 1e4)],
        method: "Square root, division and one third-order step",
    }
}
