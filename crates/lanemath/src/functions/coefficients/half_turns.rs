// Generated from coefficients/half_turns.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// sin πr ≈ 4r·(π/4 - r² + r²·P(r²)) for |r| ≤ 1/2, relative.
/// Error in f32: 2^-27.2. Error in f64: 2^-61.1.
pub(crate) const SINPI_POLY: Table = Table(
    &[-2.91927636e-1, 6.37520432e-1, -1.49576202e-1, 1.94175187e-2],
    &[
        -2.919281950124924e-1,
        6.3754100996932384e-1,
        -1.4981613232968716e-1,
        2.053647164246155e-2,
        -1.8426076193904294e-3,
        1.1657492031528048e-4,
        -5.4757911796489099e-6,
        1.9236275394804297e-7,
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
