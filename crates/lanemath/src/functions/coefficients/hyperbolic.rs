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
/// Error in f64: 2^-57.7.
pub(crate) const TANH_POLY: Table = Table(
    &[],
    &[
        -3.3333333333332488e-1,
        1.3333333332784336e-1,
        -5.3968252782601804e-2,
        2.18693707487711e-2,
        -8.8573098182678223e-3,
        3.4448504447937012e-3,
    ],
);

/// The exponent of (x + this)·x + `TANH_LEAST` chooses the row of `TANH_ROWS`.
pub(crate) const TANH_SHIFT: Constant = Constant(2.5e-1, 0.0);

/// See `TANH_SHIFT`.
pub(crate) const TANH_LEAST: Constant = Constant(7.5e-1, 0.0);

/// tanh x ≈ min(x, 1) + P(x - k), relative. A row has k, then P.
/// Error in f32: 2^-26.6.
pub(crate) const TANH_ROWS: crate::lanes::Rows<9, 0> = crate::lanes::Rows(
    &crate::lanes::Aligned([
        [
            1.34375,
            -1.27429992e-1,
            2.38621563e-1,
            -2.08213747e-1,
            1.02142029e-1,
            -1.97267756e-2,
            -1.15699768e-2,
            1.20708449e-2,
            -4.55094362e-3,
        ],
        [
            2.125,
            -2.81272568e-2,
            5.54633774e-2,
            -5.3902816e-2,
            3.38987596e-2,
            -1.49915833e-2,
            4.49935021e-3,
            -4.58940194e-4,
            -3.66772816e-4,
        ],
        [
            3.1875,
            -3.40144313e-3,
            6.79131597e-3,
            -6.76836725e-3,
            4.48153261e-3,
            -2.20807875e-3,
            8.5894519e-4,
            -2.79446715e-4,
            6.98823569e-5,
        ],
        [
            4.625,
            -1.92202322e-4,
            3.84368235e-4,
            -3.84411658e-4,
            2.56169762e-4,
            -1.2716178e-4,
            5.08052108e-5,
            -1.87404985e-5,
            5.30308853e-6,
        ],
        [
            6.625,
            -3.51994026e-6,
            7.0408405e-6,
            -7.05831917e-6,
            4.69882025e-6,
            -2.28680051e-6,
            9.25922109e-7,
            -3.8047429e-7,
            1.03420348e-7,
        ],
        [
            8.75,
            -5.02195689e-8,
            1.00433788e-7,
            -1.00459204e-7,
            6.7051154e-8,
            -3.33309913e-8,
            1.3053044e-8,
            -4.85086327e-9,
            1.66637948e-9,
        ],
        [
            0.0,
            0.0,
            0.0,
            -7.48702519e-7,
            -3.33297133e-1,
            -5.78156614e-4,
            1.37501046e-1,
            -1.45041747e-2,
            -3.27823944e-2,
        ],
        [
            6.875e-1,
            -9.1126442e-2,
            -3.55661392e-1,
            -3.84267867e-1,
            1.43837854e-2,
            1.19588405e-1,
            -6.16428368e-2,
            -1.29847545e-2,
            2.5112018e-2,
        ],
    ])
    .0,
    &crate::lanes::Aligned([[]]).0,
);
