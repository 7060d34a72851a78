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

/// 1/∛t² for t from 1 to 1.27, relative.
/// Error in f32: 2^-16.3. Error in f64: 2^-28.8.
pub(crate) const CBRT_POLY: Table = Table(
    &[2.50928402, -2.66857314, 1.47457099, -3.15292209e-1],
    &[
        3.6862626328521175,
        -7.847701402637318,
        1.0863897495492408e1,
        -9.3223137616356215,
        4.8554727608568244,
        -1.4119970287674735,
        1.7637930244497099e-1,
    ],
);
