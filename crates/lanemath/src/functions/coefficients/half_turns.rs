// Generated from coefficients/half_turns.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// About π.
pub(crate) const SINPI_HEAD: Constant = Constant(3.14159274, 3.1415926535897931);

/// sin πr ≈ r·(`SINPI_HEAD` + P(r²)), relative to πr.
/// Error in f32: 2^-27.9. Error in f64: 2^-58.0.
pub(crate) const SINPI_POLY: Table = Table(
    &[-8.74227766e-8, -5.16770935, 2.54981971, -5.89575529e-1],
    &[
        1.2246467991473532e-16,
        -5.1677127800499596,
        2.550164039874061,
        -5.9926452897833848e-1,
        8.2145870231404863e-2,
        -7.3700352231214818e-3,
        4.6159964620176916e-4,
    ],
);

/// About π²/2.
pub(crate) const COSPI_HEAD: Constant = Constant(4.9375, 4.9375);

/// cos πr ≈ 1 - r²·(`COSPI_HEAD` + P(r²)).
/// Error in f32: 2^-33.5. Error in f64: 2^-64.6.
pub(crate) const COSPI_POLY: Table = Table(
    &[-2.6978266e-3, -4.05870771, 1.33505082, -2.31355369e-1],
    &[
        -2.6977994553207332e-3,
        -4.0587121264167507,
        1.335262768852173,
        -2.3533063020081929e-1,
        2.5806885859819575e-2,
        -1.9294679410943908e-3,
        1.0357681547824098e-4,
    ],
);

/// 1/π: the leading 24 or 53 bits.
pub(crate) const INVERSE_PI_HI: Constant = Constant(3.18309873e-1, 3.1830988618379069e-1);

/// 1/π: the rest.
pub(crate) const INVERSE_PI_LO: Constant = Constant(1.28412765e-8, -1.9678676675182486e-17);

/// About π/3.
pub(crate) const COTPI_HEAD: Constant = Constant(1.046875, 1.046875);

/// r·cot πr ≈ 1/π - r²·(`COTPI_HEAD` + P(r²)), relative to 1/π.
/// Error in f32: 2^-27.5. Error in f64: 2^-57.4.
pub(crate) const COTPI_POLY: Table = Table(
    &[3.21743195e-4, 6.891523e-1, 6.41786337e-1, 7.47163534e-1],
    &[
        3.2255119660110418e-4,
        6.8902837067118683e-1,
        6.4766070901067407e-1,
        6.3921544737038338e-1,
        6.3725600800073934e-1,
        6.3666429483000653e-1,
        6.3916784242471547e-1,
        6.0320187792169144e-1,
        8.7544954646710516e-1,
    ],
);
