// Generated from coefficients/roots.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// 1/√t for t from 3/4 to 27/32, relative.
/// Error in f32: 2^-10.5. Error in f64: 2^-21.2.
pub(crate) const RSQRT_POLY: Table = Table(
    &[1.68194366, -7.03987062e-1],
    &[2.4527654831027998, -3.0823576270325406, 2.322787629985319, -6.9419905907206747e-1],
);

/// 1/∛t for t from 1 to 1.27, relative.
/// Error in f32: 2^-13.7. Error in f64: 2^-22.3.
pub(crate) const RCBRT_POLY: Table = Table(
    &[1.49535096, -6.62586093e-1, 1.67165518e-1],
    &[
        1.7998419931674903,
        -1.5966152465039753,
        1.2118175001395923,
        -4.9985910707317449e-1,
        8.4814701780664109e-2,
    ],
);
