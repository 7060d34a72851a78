//! log x = e·ln 2 - log c + log(1 + r), where x = m·2ᵉ, c is a short number near 1/m, and r = m·c - 1.

use super::estimate::Estimate;
use super::precise::{Precise, U3, cold_path};
use crate::functions::coefficients::correct_f64_log::*;
use crate::functions::support::*;

/// The least m. It puts 1 in the middle of an entry's interval, where c is 1.
const LEAST: f64 = 1.0 - 75.5 / 256.0;
/// The bits of m below those that choose its entry.
const STEP_BITS: u32 = 45;
/// The table holds c times 2 to this power.
const INVERSE_BITS: i64 = 9;

/// The natural logarithm.
#[inline(always)]
pub(crate) fn log<V: Lanes>(x: V) -> V {
    rounded::<V, Log>(estimate_log(x), x, x)
}

/// The logarithm to base 2.
#[inline(always)]
pub(crate) fn log2<V: Lanes>(x: V) -> V {
    rounded::<V, Log2>(estimate_log2(x), x, x)
}

/// The logarithm to base 10.
#[inline(always)]
pub(crate) fn log10<V: Lanes>(x: V) -> V {
    rounded::<V, Log10>(estimate_log10(x), x, x)
}

/// log(1 + x).
#[inline(always)]
pub(crate) fn log1p<V: Lanes>(x: V) -> V {
    rounded::<V, Log1p>(estimate_log1p(x), x, x + 1.0).copysign(x)
}

/// The result for the argument x, which asks for the logarithm of about `number`.
#[inline(always)]
fn rounded<V: Lanes, P: ColdPath<1>>(estimate: Estimate<V>, x: V, number: V) -> V {
    estimate.candidates().settle::<P, _>(
        [x],
        #[inline(always)]
        || {
            (
                !has_logarithm(number),
                number.eq(0.0).select(-INFINITY, number.gt(0.0).select(number, NAN)),
            )
        },
    )
}

#[inline(always)]
fn has_logarithm<V: Lanes>(x: V) -> Mask<V> {
    x.gt(0.0) & x.lt(INFINITY)
}

#[derive(Clone, Copy)]
struct Reduced<V: Lanes> {
    /// A NaN unless x is positive and finite.
    e: V,
    index: Int<V>,
    /// m/512 and 512·c.
    m: V,
    c: V,
    /// The leading bits of e·ln 2 - log c: 0, or at least 2⁻⁸ in magnitude.
    whole: V,
    /// Exact, and at most 2^-7.56 in magnitude.
    r: V,
}

impl<V: Lanes> Reduced<V> {
    #[inline(always)]
    fn of(x: V) -> Self {
        let (m, e) = x.is_not_positive_normal().rare(
            split(x),
            #[inline(always)]
            || {
                let (normal, offset) = x.normalize();
                let (m, e) = split(normal);
                (m, has_logarithm(x).select(e + offset, NAN))
            },
        );
        let index = (m.to_bits() + (1 << (STEP_BITS - 1))).shr_unsigned(STEP_BITS);
        let entry = V::lookup(INVERSES[0], index);
        let c = entry.round(Rounding::Nearest);
        Self { e, index, m, c, whole: e.fma(LN2_LEADING, entry - c), r: m.fma(c, -1.0) }
    }

    /// What r gains from 1 more in x, for a normal x. It is 0 instead of far below 2⁻¹⁰⁰⁰.
    #[inline(always)]
    fn slope(self, x: V) -> V {
        V::from_bits(self.m.to_bits() - x.to_bits() + V::splat(1.0).to_bits()).at_least(0.0)
            * self.c
    }

    /// The logarithm with this r, plus a `small` term of at most u·|r|.
    // In units of u·|r³| it errs by 0.9 for P's fit, 0.3 for its rounding, 0.7 for the cube, and 0.4
    // each for the low word and the test. `in_base` adds 1, which makes 3.7 of the 8 that are allowed.
    // The terms of `rest` are below 2⁻⁴³ and |e|·2⁻⁴⁴, and their errors under 2⁻⁸³ of the result.
    #[inline(always)]
    fn estimate(self, r: V, small: Option<V>) -> Estimate<V> {
        let parabola = Double::ordered_fma(r, r * -0.5, r);
        let sum = Double::ordered_sum(self.whole, parabola.hi);
        let rest = self.e.fma(LN2_REST[0], V::lookup(INVERSES[1], self.index));
        let rest = if let Some(small) = small { rest + small } else { rest };
        let cube = r * r * r;
        let lo = cube.fma(r.polynomial(LOG_POLY), (rest + parabola.lo) + sum.lo);
        let error = cube.abs().fma(power_of_two(-50), sum.hi.abs() * power_of_two(-82));
        Estimate { value: Double::new(sum.hi, lo), error }
    }

    /// The logarithm with this r, which is exact where `whole` is 0, and else within 16u³·|whole|.
    // `curve` errs by 42u³·r², and each of the three sums by 8u³·(|whole| + r²/2).
    #[inline(always)]
    fn precise(self, r: Triple<V>) -> Precise<V> {
        let [_, rest @ ..] = INVERSES;
        let rest = Triple::constant(LN2_REST)
            .times(Triple::of(self.e))
            .plus(Triple::lookup(rest, self.index));
        // The first term left out is 2⁻¹⁶² of the sum.
        let series = r.scaled(-1.0).series(
            21,
            #[inline(always)]
            |k| Triple::reciprocal(k + 2.0),
        );
        let curve = r.times(r).times(series).scaled(-1.0);
        let tail =
            rest.plus(Triple::of(self.whole)).plus(curve).plus(Triple::new(r.mid, r.lo, 0.0));
        Precise::new(r.hi, tail, r.hi.fma(r.hi, self.whole.abs()) * (64.0 * U3))
    }
}

/// m/512 and e.
#[inline(always)]
fn split<V: Lanes>(x: V) -> (V, V) {
    let (m, e) = x.split_exponent(LEAST);
    (m.subtract_from_exponent(Int::splat(INVERSE_BITS)), e)
}

/// It is a NaN unless x is positive and finite.
#[inline(always)]
pub(super) fn estimate_log<V: Lanes>(x: V) -> Estimate<V> {
    let reduced = Reduced::of(x);
    reduced.estimate(reduced.r, None)
}

#[inline(always)]
pub(super) fn estimate_log2<V: Lanes>(x: V) -> Estimate<V> {
    in_base(estimate_log(x), LOG2_E)
}

#[inline(always)]
pub(super) fn estimate_log10<V: Lanes>(x: V) -> Estimate<V> {
    in_base(estimate_log(x), LOG10_E)
}

#[inline(always)]
fn in_base<V: Lanes>(Estimate { value, error }: Estimate<V>, factor: [f64; 3]) -> Estimate<V> {
    let product = Double::product(value.hi, factor[0]);
    let lo = value.lo.fma(factor[0], value.hi.fma(factor[1], product.lo));
    Estimate { value: Double::new(product.hi, lo), error: error * factor[0] }
}

// Where c·2⁻ᵉ is 1, r is x exactly. Elsewhere it errs by 2⁻¹⁰⁵, and the result is at least 2⁻⁹.
#[inline(always)]
pub(super) fn estimate_log1p<V: Lanes>(x: V) -> Estimate<V> {
    let sum = Double::sum(x, V::splat(1.0));
    let reduced = Reduced::of(sum.hi);
    let r = Double::ordered_sum(reduced.r, sum.lo * reduced.slope(sum.hi));
    // r.lo/(1 + r.hi), within u·r⁴.
    reduced.estimate(r.hi, Some(r.lo.fma(r.hi.fma(r.hi, -r.hi), r.lo)))
}

cold_path!(Log, "correct_log", precise_log);
cold_path!(Log2, "correct_log2", precise_log2);
cold_path!(Log10, "correct_log10", precise_log10);
cold_path!(Log1p, "correct_log1p", precise_log1p);

/// Its [`sum`](Precise::sum) is within a relative 160u³, since |whole| is at most 2.1 times that.
#[inline(always)]
pub(super) fn precise_log<V: Lanes>(x: V) -> Precise<V> {
    let reduced = Reduced::of(x);
    reduced.precise(Triple::of(reduced.r))
}

#[inline(always)]
pub(super) fn precise_log2<V: Lanes>(x: V) -> Precise<V> {
    Precise::relative(precise_log(x).sum().times(Triple::constant(LOG2_E)), 256.0 * U3)
}

#[inline(always)]
pub(super) fn precise_log10<V: Lanes>(x: V) -> Precise<V> {
    Precise::relative(precise_log(x).sum().times(Triple::constant(LOG10_E)), 256.0 * U3)
}

#[inline(always)]
pub(super) fn precise_log1p<V: Lanes>(x: V) -> Precise<V> {
    let sum = Double::sum(x, V::splat(1.0));
    let reduced = Reduced::of(sum.hi);
    let gain = Double::product(sum.lo, reduced.slope(sum.hi));
    reduced.precise(Triple::of(reduced.r).plus(Triple::of_double(gain)))
}
