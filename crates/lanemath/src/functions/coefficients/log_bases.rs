// Generated from coefficients/log_bases.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// log₂ e: the leading 24 or 53 bits.
pub(crate) const LOG2_E_HI: Constant = Constant(1.44269502, 1.4426950408889634);

/// log₂ e: the rest.
pub(crate) const LOG2_E_LO: Constant = Constant(1.92596303e-8, 2.0355273740931033e-17);

/// log₁₀ e: the leading 24 or 53 bits.
pub(crate) const LOG10_E_HI: Constant = Constant(4.34294492e-1, 4.3429448190325182e-1);

/// log₁₀ e: the rest.
pub(crate) const LOG10_E_LO: Constant = Constant(-1.010305e-8, 1.0983196502167651e-17);

/// log2(1 + f) ≈ f·`LOG2_E_HI` + f·P(f) for 1 + f from √½ to √2, relative.
/// Error in f32: 2^-27.1.
pub(crate) const LOG2_POLY: Table = Table(
    &[
        1.9185082e-8,
        -7.21347332e-1,
        4.80898231e-1,
        -3.60697895e-1,
        2.88568854e-1,
        -2.39594474e-1,
        2.04561934e-1,
        -1.91187084e-1,
        1.86449721e-1,
        -1.10011987e-1,
    ],
    &[],
);

/// log10(1 + f) ≈ f·`LOG10_E_HI` + f·P(f) for 1 + f from √½ to √2, relative.
/// Error in f32: 2^-28.9.
pub(crate) const LOG10_POLY: Table = Table(
    &[
        -1.01254916e-8,
        -2.17147186e-1,
        1.44764796e-1,
        -1.08580746e-1,
        8.68675932e-2,
        -7.2127603e-2,
        6.15856983e-2,
        -5.7541918e-2,
        5.60854264e-2,
        -3.30909118e-2,
    ],
    &[],
);

/// The P of `cubic_part` for 1 + f from √½ to √2, relative to s.
/// Error in f64: 2^-59.4.
pub(crate) const CENTRED_CUBIC_POLY: Table = Table(
    &[],
    &[
        8.3333333333334175e-2,
        1.249999999981765e-2,
        2.2321428704761902e-3,
        4.3402731630956195e-4,
        8.8786931306578663e-5,
        1.8693925043071997e-5,
        4.5153465633245756e-6,
    ],
);

/// The P of `cubic_part` for 1 + f from 3/4 to 3/2, relative to f or s.
/// Error in f32: 2^-27.6. Error in f64: 2^-62.6.
pub(crate) const LOG1P_CUBIC_POLY: Table = Table(
    &[
        3.33334476e-1,
        -2.50001967e-1,
        1.99911132e-1,
        -1.66436672e-1,
        1.4467299e-1,
        -1.31873265e-1,
        1.05859123e-1,
        -4.61973064e-2,
    ],
    &[
        8.3333333333333245e-2,
        1.2500000000017646e-2,
        2.2321428559299613e-3,
        4.3402781809302428e-4,
        8.877766865452981e-5,
        1.878795040122588e-5,
        4.020385794954881e-6,
        1.055927738897458e-6,
    ],
);
