// Generated from coefficients/inverse_trigonometric.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// π/4: the leading 22 or 51 bits.
pub(crate) const QUARTER_PI_HI: Constant = Constant(7.85398245e-1, 7.8539816339744828e-1);

/// π/4: the rest.
pub(crate) const QUARTER_PI_LO: Constant = Constant(-8.14603425e-8, 3.061616997868383e-17);

/// asin t ≈ t + t³·P(t²) for |t| ≤ 1/2, relative to t.
/// Error in f32: 2^-27.5. Error in f64: 2^-55.8.
pub(crate) const ASIN_POLY: Table = Table(
    &[1.66667536e-1, 7.49525428e-2, 4.54756804e-2, 2.41540205e-2, 4.22084183e-2],
    &[
        1.6666666666665386e-1,
        7.500000000342387e-2,
        4.4642856823926186e-2,
        3.0381959315906197e-2,
        2.237175384281449e-2,
        1.7359766780400004e-2,
        1.388463795571337e-2,
        1.2173034253808772e-2,
        6.5118730420361745e-3,
        1.9571185014376345e-2,
        -1.6289868315406443e-2,
        3.195610643783215e-2,
    ],
);

/// atan t ≈ t + t³·P(t²) for |t| ≤ 1/2, relative to t.
/// Error in f32: 2^-27.5. Error in f64: 2^-57.8.
pub(crate) const ATAN_POLY: Table = Table(
    &[-3.3333236e-1, 1.99942946e-1, -1.41758591e-1, 1.01641588e-1, -5.13953902e-2],
    &[
        -3.3333333333332993e-1,
        1.9999999999905632e-1,
        -1.4285714276588143e-1,
        1.1111110667760761e-1,
        -9.0908964346547827e-2,
        7.6920767060721623e-2,
        -6.6638375430903951e-2,
        5.8584715300193699e-2,
        -5.1227351471654421e-2,
        4.1884556752465475e-2,
        -2.7464906298896377e-2,
        1.0136949801397135e-2,
    ],
);
