// Generated from coefficients/exp_minus_one.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// ln 2: the leading 24 or 53 bits.
pub(crate) const LOG_OF_2_HI: Constant = Constant(6.93147182e-1, 6.9314718055994529e-1);

/// ln 2: the rest.
pub(crate) const LOG_OF_2_LO: Constant = Constant(-1.90465421e-9, 2.3190468138462996e-17);

/// ln 10: the leading 24 or 53 bits.
pub(crate) const LOG_OF_10_HI: Constant = Constant(2.30258512, 2.3025850929940459);

/// ln 10: the rest.
pub(crate) const LOG_OF_10_LO: Constant = Constant(-3.19754356e-8, -2.1707562233822494e-16);

/// eʳ - 1 ≈ r + r²/2 + r³·P(r) for eʳ from 3/4 to 3/2, relative to r.
/// Error in f32: 2^-31.3. Error in f64: 2^-61.3.
pub(crate) const EXP_CUBIC_POLY: Table = Table(
    &[1.66666701e-1, 4.16665822e-2, 8.33200011e-3, 1.39181525e-3, 2.09741862e-4],
    &[
        1.6666666666666663e-1,
        4.1666666666667476e-2,
        8.3333333333379112e-3,
        1.3888888888184501e-3,
        1.9841269827794271e-4,
        2.4801589404079178e-5,
        2.755732516100281e-6,
        2.7554684811758273e-7,
        2.5070613329497857e-8,
        2.207253218881034e-9,
    ],
);
