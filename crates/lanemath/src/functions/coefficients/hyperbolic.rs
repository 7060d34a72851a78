// Generated from coefficients/hyperbolic.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// sinh r ≈ r + r³·P(r²) for |r| ≤ ln(2)/2, relative to r.
/// Error in f32: 2^-34.0. Error in f64: 2^-61.6.
pub(crate) const SINH_POLY: Table = Table(
    &[1.66666672e-1, 8.333195e-3, 1.99555419e-4],
    &[
        1.6666666666666677e-1,
        8.3333333333214521e-3,
        1.9841269886525527e-4,
        2.7557243844158014e-6,
        2.5109154798281932e-8,
    ],
);

/// cosh r ≈ 1 + r²·P(r²) for |r| ≤ ln(2)/2.
/// Error in f32: 2^-33.0. Error in f64: 2^-57.9.
pub(crate) const COSH_POLY: Table = Table(
    &[5.0e-1, 4.16664481e-2, 1.39365136e-3],
    &[
        5.0000000000000133e-1,
        4.1666666666511587e-2,
        1.3888888947863501e-3,
        2.4801489171728527e-5,
        2.7631528045322897e-7,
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
        1.3333333332785022e-1,
        -5.3968252783995092e-2,
        2.1869370848099076e-2,
        -8.8573128151521619e-3,
        3.4448831076687131e-3,
    ],
);
