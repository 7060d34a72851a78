// Generated from coefficients/log.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// log(1 + f) ≈ f + f²·P(f) for |f| ≤ 1/3, relative to f.
/// Error in f32: 2^-27.4.
pub(crate) const LOG1P_POLY: Table = Table(
    &[
        -5.0e-1,
        3.33332092e-1,
        -2.49997318e-1,
        2.00107157e-1,
        -1.66836426e-1,
        1.40015587e-1,
        -1.21391289e-1,
        1.40032455e-1,
        -1.30917147e-1,
    ],
    &[],
);

/// 1/12: the leading 24 or 53 bits.
pub(crate) const TWELFTH_HI: Constant = Constant(8.33333358e-2, 8.3333333333333329e-2);

/// 1/12: the rest.
pub(crate) const TWELFTH_LO: Constant = Constant(-2.48352694e-9, 4.6259292692714853e-18);

/// log m ≈ s + s·z·(1/12 + z·P(z)), relative to s.
/// Error in f32: 2^-36.7. Error in f64: 2^-66.2.
pub(crate) const ATANH_TAIL_POLY: Table = Table(
    &[1.25000477e-2, 2.23024166e-3, 4.57412068e-4],
    &[
        1.2500000000000707e-2,
        2.2321428570388291e-3,
        4.3402778360130203e-4,
        8.8778243777198863e-5,
        1.878266515315615e-5,
        4.0456454325728233e-6,
        1.0068338663312086e-6,
    ],
);
