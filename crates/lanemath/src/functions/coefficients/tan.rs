// Generated from coefficients/tan.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// About 1/3.
pub(crate) const COT_HEAD: Constant = Constant(3.3203125e-1, 3.3203125e-1);

/// r·cot r ≈ 1 - r²·(`COT_HEAD` + P(r²)) for |r| ≤ π/4.
/// Error in f32: 2^-27.4. Error in f64: 2^-57.4.
pub(crate) const COT_POLY: Table = Table(
    &[1.30180747e-3, 2.22264361e-2, 2.09650653e-3, 2.48049037e-4],
    &[
        1.3020833333344049e-3,
        2.2222222222152969e-2,
        2.1164021179422578e-3,
        2.1164019486809765e-4,
        2.1377902270512653e-5,
        2.1640226793543284e-6,
        2.201243314909034e-7,
        2.10474886769e-8,
        3.0954273602778919e-9,
    ],
);
