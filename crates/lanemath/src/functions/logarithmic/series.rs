//! log(1 + f) = f - f²/2 + a cubic part, which is small enough to be an ordinary float.

use crate::functions::support::*;
use crate::lanes::Table;

/// log(1 + f) - f + f²/2 + `addend`, for f in the domain of `polynomial`.
#[inline(always)]
pub(super) fn cubic_part<V: Lanes>(f: V, polynomial: Table, addend: V) -> V {
    if V::IS_F32 {
        (f * f).fma(f * f.polynomial(polynomial), addend)
    } else {
        // With h = f/2 and s = f/(1 + h), log(1 + f) = s + s³·P(s²), and s = f - h·f + s·h².
        let h = f * 0.5;
        let s = f / f.fma(0.5, 1.0);
        let z = s * s;
        s.fma(z.fma(z.polynomial(polynomial), h * h), addend)
    }
}
