//! The tails of a Gaussian. Each is the Gaussian itself, times a slowly falling factor from a table.

use crate::functions::coefficients::erfc::{
    ERFC_LEADING, ERFC_LEAST, ERFC_ROWS, ERFC_SHIFT, ERFC_UNDERFLOW, NCDF_LEADING, NCDF_LEAST,
    NCDF_ROWS, NCDF_SHIFT, NCDF_UNDERFLOW, TAIL_LIFT,
};
use crate::functions::coefficients::exp::EXP_POLY;
use crate::functions::exponential::reduction::reduce_double;
use crate::functions::support::*;
use crate::lanes::{Rows, Table};

/// The complementary error function.
/// Bound: `catalog/error_function.rs`.
#[inline(always)]
pub(crate) fn erfc<V: Lanes>(x: V) -> V {
    Tail {
        rate: 1.0,
        at_zero: 1.0,
        underflow: ERFC_UNDERFLOW,
        key: (ERFC_SHIFT, ERFC_LEAST),
        rows: ERFC_ROWS,
        leading: ERFC_LEADING,
    }
    .beyond(x)
}

/// The standard normal distribution function. Through erfc, the rounding of x/√2 would cost x² ULP.
/// Bound: `catalog/error_function.rs`.
#[inline(always)]
pub(crate) fn ncdf<V: Lanes>(x: V) -> V {
    Tail {
        rate: 0.5,
        at_zero: 0.5,
        underflow: NCDF_UNDERFLOW,
        key: (NCDF_SHIFT, NCDF_LEAST),
        rows: NCDF_ROWS,
        leading: NCDF_LEADING,
    }
    .beyond(-x)
}

/// A multiple of the integral of exp(-rate·t²) up to ∞.
struct Tail {
    rate: f64,
    at_zero: f64,
    underflow: Constant,
    /// The constants of the number whose leading bits choose the row.
    key: (Constant, Constant),
    rows: Rows<9, 12>,
    leading: Table,
}

impl Tail {
    /// The integral from `x` on.
    #[inline(always)]
    fn beyond<V: Lanes>(self, x: V) -> V {
        let magnitude = x.abs().at_most(self.underflow);
        // This is exact from 1/4 on. Below, it spaces the arguments so widely that the result falls
        // by more than its rounding errors vary, and so never rises.
        let a = (magnitude - 0.5) + 0.5;
        let factor = self.factor(a, magnitude);
        let (n, gaussian) = gaussian(a, self.rate);
        let rest = factor.lo.fma(gaussian.value(), factor.hi * gaussian.lo);
        let tail = factor.hi.fma(gaussian.hi, rest);

        // One rounding scales it, and for a negative x takes it from the whole integral.
        let lift = V::splat(TAIL_LIFT);
        let signed = lift.copysign(x);
        let whole = signed.fma(-V::splat(self.at_zero) / lift, self.at_zero);
        tail.fma(signed.add_to_exponent(n.low_bits), whole)
    }

    /// The integral over the Gaussian and over [`TAIL_LIFT`]. `lo` is up to a quarter of it.
    ///
    /// The row is chosen by `near`, which is next to `a` and is known sooner.
    #[inline(always)]
    fn factor<V: Lanes>(&self, a: V, near: V) -> Double<V> {
        let (shift, least) = self.key;
        if const { V::IS_F32 } {
            let key = (near + shift).fma(near, least).to_bits();
            let row = self.rows.at(key.shr_unsigned(V::FRACTION_BITS));
            // Each centre is chosen so that one float holds the constant term.
            let t = a - row.get(0);
            Double::new(row.get(1), t * row.polynomial::<2>(t))
        } else {
            // The centre is computed, so that the long polynomial need not wait for the row.
            let (key, dropped) = ((near + shift).to_bits(), V::FRACTION_BITS - 3);
            let centre = V::from_bits(key & (-1 << dropped) | (1 << (dropped - 1))) - shift;
            let index = key.shr_unsigned(dropped);
            Double::new(
                V::lookup(self.leading, index),
                self.rows.at(index).polynomial::<0>(a - centre),
            )
        }
    }
}

/// exp(-rate·a²) as 2ⁿ times a double word whose `lo` is up to 0.07. `rate` is a power of two.
#[inline(always)]
fn gaussian<V: Lanes>(a: V, rate: f64) -> (Nearest<V>, Double<V>) {
    // A leading word that is a multiple of 1's ULP makes 1 + r.hi exact.
    let factor = -a * rate;
    let hi = factor.fma(a, -1.0) + 1.0;
    let (n, r) = reduce_double(Double::new(hi, factor.fma(a, -hi)));
    let rounded = r.value();
    let curve = if V::IS_F32 { rounded.polynomial(EXP_POLY) } else { rounded.in_a_tree(EXP_POLY) };
    (n, Double::new(r.hi + 1.0, (rounded * rounded).fma(curve, r.lo)))
}
