// Generated from coefficients/fast.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// log₂ e: the leading 24 bits.
pub(crate) const LOG2_E_HI: Constant = Constant(1.44269502, 0.0);

/// log₂ e: the rest.
pub(crate) const LOG2_E_LO: Constant = Constant(1.92596303e-8, 0.0);

/// log₂ 10: the leading 24 bits.
pub(crate) const LOG2_10_HI: Constant = Constant(3.32192802, 0.0);

/// log₂ 10: the rest.
pub(crate) const LOG2_10_LO: Constant = Constant(7.05953696e-8, 0.0);

/// log₂ e: the leading 5 bits.
pub(crate) const SHORT_LOG2_E_HI: Constant = Constant(1.4375, 0.0);

/// log₂ e: the rest.
pub(crate) const SHORT_LOG2_E_LO: Constant = Constant(5.19504072e-3, 0.0);

/// π: the leading 24 bits.
pub(crate) const PI_HEAD: Constant = Constant(3.1415925, 0.0);

/// π - `PI_HEAD`: the leading 24 bits.
pub(crate) const PI_TAIL_HI: Constant = Constant(1.50995788e-7, 0.0);

/// π - `PI_HEAD`: the rest.
pub(crate) const PI_TAIL_LO: Constant = Constant(1.07806059e-14, 0.0);

/// log₂((1 + s)/(1 - s)) ≈ 2s·log₂ e + s³·P(s²) for |s| ≤ 0.1716.
/// Error in f32: 2^-30.1.
pub(crate) const LOG2_POLY: Table = Table(&[9.61798251e-1, 5.76756477e-1, 4.30903673e-1], &[]);

/// sin r ≈ r + r³·P(r²) for |r| ≲ π/2.
/// Error in f32: 2^-26.9.
pub(crate) const SIN_POLY: Table =
    Table(&[-1.66666582e-1, 8.33303668e-3, -1.98076028e-4, 2.60156662e-6], &[]);

/// sin πr ≈ r·P(r²) for |r| ≤ 1/2.
/// Error in f32: 2^-25.0.
pub(crate) const SINPI_POLY: Table =
    Table(&[3.14159274, -5.16771507, 2.55014467, -5.98630309e-1, 7.82335401e-2], &[]);

/// tan r ≈ r + r³·P(r²) for |r| ≲ π/4.
/// Error in f32: 2^-25.5.
pub(crate) const TAN_POLY: Table = Table(
    &[3.33331347e-1, 1.33393854e-1, 5.33620343e-2, 2.46081315e-2, 2.83122901e-3, 9.55796707e-3],
    &[],
);

/// Where the arcsine changes its method.
pub(crate) const ASIN_SPLIT: Constant = Constant(5.703125e-1, 0.0);

/// asin s ≈ s + s³·P(s²) for |s| ≤ `ASIN_SPLIT`.
/// Error in f32: 2^-24.9.
pub(crate) const ASIN_POLY: Table =
    Table(&[1.66670874e-1, 7.48259798e-2, 4.69502434e-2, 1.74349509e-2, 5.27106337e-2], &[]);

/// atan t ≈ t + t³·P(t²) for |t| ≤ 1.
/// Error in f32: 2^-23.1.
pub(crate) const ATAN_POLY: Table = Table(
    &[
        -3.33323985e-1,
        1.9974342e-1,
        -1.40421018e-1,
        9.97062773e-2,
        -6.02336153e-2,
        2.47554239e-2,
        -4.82842606e-3,
    ],
    &[],
);

/// The same, where t has more error of its own.
/// Error in f32: 2^-25.8.
pub(crate) const ATAN2_POLY: Table = Table(
    &[
        -3.33331555e-1,
        1.99938342e-1,
        -1.42115295e-1,
        1.06677778e-1,
        -7.55581185e-2,
        4.3252416e-2,
        -1.63918287e-2,
        2.92643788e-3,
    ],
    &[],
);

/// sinh r ≈ r + r³·P(r²) for |r| ≤ ln(2)/2.
/// Error in f32: 2^-26.1.
pub(crate) const SINH_POLY: Table = Table(&[1.66665435e-1, 8.36654007e-3], &[]);

/// cosh r ≈ 1 + r²·P(r²) for |r| ≤ ln(2)/2.
/// Error in f32: 2^-33.0.
pub(crate) const COSH_POLY: Table = Table(&[5.0e-1, 4.16664481e-2, 1.39365136e-3], &[]);

/// Where tanh changes its method. It is over 1/2 there.
pub(crate) const TANH_SPLIT: Constant = Constant(5.625e-1, 0.0);

/// tanh x ≈ x + x³·P(x²) for |x| ≤ `TANH_SPLIT`.
/// Error in f32: 2^-24.4.
pub(crate) const TANH_POLY: Table =
    Table(&[-3.33328903e-1, 1.33193418e-1, -5.25793694e-2, 1.62563417e-2], &[]);

/// Where asinh changes its method. It is over 1 there.
pub(crate) const ASINH_SPLIT: Constant = Constant(1.1796875, 0.0);

/// asinh x ≈ x + x³·P(x²) for |x| ≤ `ASINH_SPLIT`.
/// Error in f32: 2^-25.2.
pub(crate) const ASINH_POLY: Table = Table(
    &[
        -1.66664585e-1,
        7.49462619e-2,
        -4.41606864e-2,
        2.82213613e-2,
        -1.66945346e-2,
        7.67719094e-3,
        -2.25625769e-3,
        3.04812565e-4,
    ],
    &[],
);

/// Where erf changes its method.
pub(crate) const ERF_SPLIT: Constant = Constant(8.75e-1, 0.0);

/// erf x ≈ x·P(x²) for |x| ≤ `ERF_SPLIT`.
/// Error in f32: 2^-21.3.
pub(crate) const ERF_NEAR_POLY: Table =
    Table(&[1.12837875, -3.76102388e-1, 1.12594076e-1, -2.59708837e-2, 3.82917188e-3], &[]);

/// erfc x ≈ 2^P(x) from `ERF_SPLIT` to 4, in absolute terms.
/// Error in f32: 2^-21.4.
pub(crate) const ERF_FAR_POLY: Table =
    Table(&[-1.06001329e-2, -1.58513725, -9.8623848e-1, -9.60988104e-2, 9.65932384e-3], &[]);

/// (x + 2)·exp(x²)·erfc x ≈ P(x/(x + 2)) for x up to 10.125.
/// Error in f32: 2^-24.0.
pub(crate) const ERFC_POLY: Table = Table(
    &[
        1.99999988,
        -2.51349854,
        9.72423315e-1,
        4.29967016e-1,
        -2.38722503e-1,
        -4.46651727e-2,
        -2.99935758e-1,
        3.77009094e-1,
        -1.18404664e-1,
    ],
    &[],
);

/// Γ(w) ≈ √w·(w/e)^(w - 1)·P(1/w) for w from 1 to 37.
/// Error in f32: 2^-23.5.
pub(crate) const GAMMA_POLY: Table =
    Table(&[9.22137082e-1, 7.6838702e-2, 3.28010903e-3, -2.84454948e-3, 5.88727824e-4], &[]);

/// ln Γ(x) ≈ (x - 1)·(x - 2)·P((x - 1.5)/(x + 1.5)) for x from 1/2 to 4.
/// Error in f32: 2^-21.9.
pub(crate) const LGAMMA_NEAR_POLY: Table = Table(
    &[
        4.83129054e-1,
        -4.37880903e-1,
        1.28302068e-1,
        -1.50704637e-1,
        8.59922618e-2,
        -9.5349513e-2,
        5.600968e-2,
        -4.99938428e-2,
        8.56079608e-2,
        -1.10396832e-1,
    ],
    &[],
);

/// ln Γ(x) ≈ (x - 1/2)·(ln x - 1) + P(1/(x + 1.5)) from 4 on.
/// Error in f32: 2^-21.3.
pub(crate) const LGAMMA_FAR_POLY: Table =
    Table(&[4.1883719e-1, 8.71284604e-2, 7.75447413e-2, 4.1366601e-1], &[]);
