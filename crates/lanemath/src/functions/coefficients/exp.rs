// Generated from coefficients/exp.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// log₂ e.
pub(crate) const LOG2_E: Constant = Constant(1.44269502, 1.4426950408889634);

/// ln 2: the leading 15 or 42 bits.
pub(crate) const LN2_HI: Constant = Constant(6.93145752e-1, 6.9314718055989033e-1);

/// ln 2: the rest.
pub(crate) const LN2_LO: Constant = Constant(1.42860677e-6, 5.4979230187083712e-14);

/// eʳ ≈ 1 + r + r²·P(r) for |r| ≤ ln(2)/2, relative to eʳ.
/// Error in f32: 2^-28.2. Error in f64: 2^-57.8.
pub(crate) const EXP_POLY: Table = Table(
    &[4.9999994e-1, 1.66665211e-1, 4.16682623e-2, 8.36867373e-3, 1.38210121e-3],
    &[
        5.0000000000000111e-1,
        1.6666666666666421e-1,
        4.1666666666526908e-2,
        8.3333333334885597e-3,
        1.3888888944368837e-3,
        1.9841269519640584e-4,
        2.4801492412812563e-5,
        2.7557574478918137e-6,
        2.7630472858194658e-7,
        2.5003891777919931e-8,
    ],
);
