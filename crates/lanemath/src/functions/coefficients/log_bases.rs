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

/// 2·atanh s ≈ 2s + s³·P(s²) for (1 + s)/(1 - s) from √½ to √2, relative to 2s.
/// Error in f64: 2^-59.4.
pub(crate) const ATANH_POLY: Table = Table(
    &[],
    &[
        6.6666666666667351e-1,
        3.9999999999412689e-1,
        2.857142874263317e-1,
        2.222219855506341e-1,
        1.8183565139770508e-1,
        1.5314030647277832e-1,
        1.4796149730682373e-1,
    ],
);

/// The P of `cubic_part` for 1 + f from 3/4 to 3/2, relative to f or 2s.
/// Error in f32: 2^-27.6. Error in f64: 2^-62.3.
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
        6.6666666666666596e-1,
        4.0000000000054525e-1,
        2.8571428556424106e-1,
        2.222222422985024e-1,
        1.818166971206665e-1,
        1.5390992164611816e-1,
        1.3175523281097412e-1,
        1.383059024810791e-1,
    ],
);

/// log(1 + f) ≈ f + f²·P(f) for 1 + f from 3/4 to 3/2, relative to f.
/// Error in f32: 2^-27.5.
pub(crate) const LOG1P_QUADRATIC_POLY: Table = Table(
    &[
        -5.0e-1,
        3.33334535e-1,
        -2.50001848e-1,
        1.99908555e-1,
        -1.6643852e-1,
        1.44710332e-1,
        -1.31888151e-1,
        1.0568127e-1,
        -4.5983918e-2,
    ],
    &[],
);
