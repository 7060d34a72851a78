// Generated from coefficients/cpow.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// -1/3: the leading 24 or 53 bits.
pub(crate) const ATAN_CUBIC_HI: Constant = Constant(-3.33333343e-1, -3.3333333333333331e-1);

/// -1/3: the rest.
pub(crate) const ATAN_CUBIC_LO: Constant = Constant(9.93410776e-9, -1.8503717077085941e-17);

/// 1/5: the leading 24 or 53 bits.
pub(crate) const ATAN_QUINTIC_HI: Constant = Constant(2.00000003e-1, 2.0000000000000001e-1);

/// 1/5: the rest.
pub(crate) const ATAN_QUINTIC_LO: Constant = Constant(-2.98023228e-9, -1.1102230246251566e-17);

/// -1/7: the leading 24 or 53 bits.
pub(crate) const ATAN_SEPTIC_HI: Constant = Constant(-1.42857149e-1, -1.4285714285714285e-1);

/// -1/7: the rest.
pub(crate) const ATAN_SEPTIC_LO: Constant = Constant(6.386212e-9, -7.9301644616082606e-18);

/// atan t ≈ t - t³/3 + t⁵/5 - t⁷/7 + t⁹·P(t²) for |t| ≤ 1/2, relative to t.
/// Error in f32: 2^-38.0. Error in f64: 2^-69.1.
pub(crate) const ATAN_TAIL_POLY: Table = Table(
    &[1.11107439e-1, -9.0790987e-2, 7.54391104e-2, -5.73410578e-2, 2.79121101e-2],
    &[
        1.1111111111093494e-1,
        -9.0909090888559418e-2,
        7.6923075894012913e-2,
        -6.6666637024477643e-2,
        5.8822978084994072e-2,
        -5.2624549091262789e-2,
        4.7555556745024957e-2,
        -4.3065518644901019e-2,
        3.80613262277451e-2,
        -3.0500497253965617e-2,
        1.8898447523350986e-2,
        -6.4012843069865943e-3,
    ],
);
