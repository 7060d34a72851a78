// Generated from coefficients/hyperbolic.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// ln 2: the leading 24 or 53 bits.
pub(crate) const WHOLE_LN2_HI: Constant = Constant(6.93147182e-1, 6.9314718055994529e-1);

/// ln 2: the rest.
pub(crate) const WHOLE_LN2_LO: Constant = Constant(-1.90465421e-9, 2.3190468138462996e-17);

/// sinh r ≈ r + r³·P(r²) for |r| ≤ ln(2)/2, relative to r.
/// Error in f32: 2^-26.1. Error in f64: 2^-61.0.
pub(crate) const SINH_POLY: Table = Table(
    &[1.66665435e-1, 8.36654007e-3],
    &[
        1.6666666666666671e-1,
        8.3333333333254732e-3,
        1.9841269877012843e-4,
        2.7557252906262875e-6,
        2.5106146495090798e-8,
    ],
);

/// cosh r ≈ 1 + r²·P(r²) for |r| ≤ ln(2)/2.
/// Error in f32: 2^-33.0. Error in f64: 2^-57.5.
pub(crate) const COSH_POLY: Table = Table(
    &[5.0e-1, 4.16664481e-2, 1.39365136e-3],
    &[
        5.0000000000000167e-1,
        4.1666666666488314e-2,
        1.3888888953323025e-3,
        2.4801483959890902e-5,
        2.7633268473437056e-7,
    ],
);

/// 2·log₂ e.
pub(crate) const TWO_LOG2_E: Constant = Constant(2.88539004, 2.8853900817779268);

/// ln(2)/2: the leading 24 or 53 bits.
pub(crate) const HALF_LN2_HI: Constant = Constant(3.46573591e-1, 3.4657359027997264e-1);

/// ln(2)/2: the rest.
pub(crate) const HALF_LN2_LO: Constant = Constant(-9.52327106e-10, 1.1595234069231498e-17);

/// tanh r ≈ r + r³·P(r²) for |r| ≤ ln(2)/4, relative to r.
/// Error in f32: 2^-32.4. Error in f64: 2^-57.7.
pub(crate) const TANH_POLY: Table = Table(
    &[-3.33333224e-1, 1.33311555e-1, -5.27210683e-2],
    &[
        -3.3333333333332488e-1,
        1.3333333332784336e-1,
        -5.3968252782601804e-2,
        2.18693707487711e-2,
        -8.8573098182678223e-3,
        3.4448504447937012e-3,
    ],
);

/// 1/(1 - d) ≈ 1 + d·P(d) for d from -1/8 to 0, relative.
/// Error in f32: 2^-13.9.
pub(crate) const RECIPROCAL_POLY: Table = Table(&[9.94304538e-1, 8.46969843e-1], &[]);
