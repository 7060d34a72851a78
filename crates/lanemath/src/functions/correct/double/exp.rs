//! eᶻ = 2ᵏ·T·eʳ, where 128k + j is the integer n nearest to z·128/ln 2, and T is about 2^(j/128).

use core::f64::consts::{LOG2_10, LOG2_E};

use super::estimate::Estimate;
use super::precise::{Precise, U3, cold_path, inverse_factorial};
use crate::functions::coefficients::correct_f64_exp::*;
use crate::functions::support::*;

const INDEX_BITS: u32 = 7;
const STEPS: f64 = 128.0;
/// What the estimate of T·eʳ allows for.
const ERROR: f64 = power_of_two(-67);

/// eˣ.
#[inline(always)]
pub(crate) fn exp<V: Lanes>(x: V) -> V {
    Reduced::natural(x).exponential().rounded::<Exp, _>([x])
}

/// 2ˣ.
#[inline(always)]
pub(crate) fn exp2<V: Lanes>(x: V) -> V {
    Reduced::binary(x).exponential().rounded::<Exp2, _>([x])
}

/// 10ˣ.
#[inline(always)]
pub(crate) fn exp10<V: Lanes>(x: V) -> V {
    Reduced::decimal(x).exponential().rounded::<Exp10, _>([x])
}

/// n, and r with |r| ≤ 2^-8.52. For |z| ≤ 747, r is within 2⁻⁹³, and its low word is below 2⁻⁴¹.
#[derive(Clone, Copy)]
pub(super) struct Reduced<V: Lanes> {
    pub(super) n: Nearest<V>,
    pub(super) r: Double<V>,
}

impl<V: Lanes> Reduced<V> {
    /// For z = x.
    #[inline(always)]
    pub(super) fn natural(x: V) -> Self {
        let n = Nearest::to_product(x, STEPS * LOG2_E);
        // Exact: below 2⁻⁸, and a multiple of 2⁻⁶¹ unless n is 0.
        let hi = n.value.fma(-STEP[0], x);
        Self { n, r: Double::new(hi, n.value.fma(-STEP[1], V::lookup(POWERS[1], n.low_bits))) }
    }

    /// For z = x·ln 2.
    #[inline(always)]
    pub(super) fn binary(x: V) -> Self {
        let n = Nearest::to_product(x, STEPS);
        Self::in_base(n, n.value.fma(-1.0 / STEPS, x), LN2, V::lookup(POWERS[1], n.low_bits))
    }

    /// For z = x·ln 10.
    #[inline(always)]
    pub(super) fn decimal(x: V) -> Self {
        let n = Nearest::to_product(x, STEPS * LOG2_10);
        let lo = n.value.fma(-DECIMAL_STEP[1] * LN10[0], V::lookup(POWERS[1], n.low_bits));
        // Exact: below 2⁻⁹, and a multiple of 2⁻⁶² unless n is 0.
        Self::in_base(n, n.value.fma(-DECIMAL_STEP[0], x), LN10, lo)
    }

    /// For r = `rest`·`log` + `lo`.
    #[inline(always)]
    fn in_base(n: Nearest<V>, rest: V, log: [f64; 3], lo: V) -> Self {
        let product = Double::product(rest, log[0]);
        Self { n, r: Double::new(product.hi, rest.fma(log[1], lo) + product.lo) }
    }

    /// T, and the low 12 bits of k.
    #[inline(always)]
    pub(super) fn power(self) -> (V, Int<V>) {
        (V::lookup(POWERS[0], self.n.low_bits), self.n.low_bits.shr_unsigned(INDEX_BITS))
    }

    // In units of 2⁻⁷², `curve` errs by 2.9 for the rounding of r, 1 for that of its square, 2 for
    // that of P, 0.1 for P's fit and 1 for its own. T < 2 doubles that, and the low word and the test
    // add 2 each: 18 of the 32 that are allowed.
    #[inline(always)]
    pub(super) fn exponential(self) -> Exponential<V> {
        let (power, _) = self.power();
        let r = self.r.value();
        let curve = (r * r).fma(r.polynomial(EXP_POLY), self.r.lo);
        let line = Double::ordered_fma(power, self.r.hi, power);
        let value = Double::new(line.hi, power.fma(curve, line.lo));
        Exponential { n: self.n, estimate: Estimate { value, error: V::splat(ERROR) } }
    }
}

/// eᶻ, as n and an estimate of T·eʳ, which is from 0.997 to 2.
#[derive(Clone, Copy)]
pub(super) struct Exponential<V: Lanes> {
    pub(super) n: Nearest<V>,
    pub(super) estimate: Estimate<V>,
}

impl<V: Lanes> Exponential<V> {
    #[inline(always)]
    fn rounded<P: ColdPath<N>, const N: usize>(self, args: [V; N]) -> V {
        let (usual, is_unusual) = self.if_usual();
        is_unusual.rare(
            usual,
            #[inline(always)]
            || self.anywhere::<P, N>(args),
        )
    }

    /// The result, but for the lanes of the mask, where it may be in doubt or not be a normal number.
    #[inline(always)]
    pub(super) fn if_usual(self) -> (V, Mask<V>) {
        let ends = self.estimate.candidates();
        let result = ends.below.add_to_exponent(self.n.low_bits.shr_unsigned(INDEX_BITS));
        (result, ends.differ() | !self.n.value.abs().le(1021.0 * STEPS))
    }

    /// The result for any z, with the cold path's where it is in doubt.
    #[inline(always)]
    pub(super) fn anywhere<P: ColdPath<N>, const N: usize>(self, args: [V; N]) -> V {
        let n = self.n.value;
        let is_in_range = n.gt(-1076.0 * STEPS) & n.lt(1025.0 * STEPS);
        let limit = n.gt(0.0).select(INFINITY, n.lt(0.0).select(0.0, NAN));
        // The lanes that are not chosen would underflow, which CPUs take long over.
        let k = is_in_range.choose(exponent(self.n), Int::splat(0));
        let ends = self.estimate.candidates_at(k);
        (is_in_range & ends.differ())
            .cold_call::<P, N>(is_in_range.select(ends.below.scale(k), limit), args)
    }
}

/// k.
#[inline(always)]
pub(super) fn exponent<V: Lanes>(n: Nearest<V>) -> Int<V> {
    n.to_int() >> INDEX_BITS
}

cold_path!(Exp, "correct_exp", precise_exp);
cold_path!(Exp2, "correct_exp2", precise_exp2);
cold_path!(Exp10, "correct_exp10", precise_exp10);

#[inline(always)]
pub(super) fn precise_exp<V: Lanes>(x: V) -> Precise<V> {
    Expansion::of(Triple::of(x)).exponential()
}

#[inline(always)]
pub(super) fn precise_exp2<V: Lanes>(x: V) -> Precise<V> {
    Expansion::of(Triple::constant(LN2).times(Triple::of(x))).exponential()
}

#[inline(always)]
pub(super) fn precise_exp10<V: Lanes>(x: V) -> Precise<V> {
    Expansion::of(Triple::constant(LN10).times(Triple::of(x))).exponential()
}

/// eᶻ = 2ᵏ·T·(1 + r + `curve`), in three words. Where n is 0, r is z exactly.
#[derive(Clone, Copy)]
pub(super) struct Expansion<V: Lanes> {
    z: V,
    pub(super) n: Nearest<V>,
    r: Triple<V>,
    /// Within a relative 85u³.
    pub(super) curve: Triple<V>,
}

impl<V: Lanes> Expansion<V> {
    /// For |z| ≤ 747.
    // Unless n is 0, |z| ≥ 2^-8.53 and |n|·STEP ≤ 2|z|. In units of u³·|z|, r errs by 66 for that
    // product, 24 and 8 for the sums, and 91 for δ, which is good to 2⁻¹⁶¹.
    #[inline(always)]
    pub(super) fn of(z: Triple<V>) -> Self {
        let n = Nearest::to_product(z.hi, STEPS * LOG2_E);
        let delta =
            Triple::new(V::lookup(POWERS[1], n.low_bits), V::lookup(POWERS[2], n.low_bits), 0.0);
        let r = z.plus(Triple::constant(STEP).times(Triple::of(-n.value))).plus(delta);
        // The first term left out is 2⁻¹⁶² of the sum.
        let series = r.series(
            14,
            #[inline(always)]
            |k| inverse_factorial(k + 2.0),
        );
        Self { z: z.hi, n, r, curve: r.times(r).times(series) }
    }

    /// eᶻ, where z was within a relative 256u³.
    // In units of u³·|z|, r adds 189 to that, and the sum and the product here 41.
    #[inline(always)]
    pub(super) fn exponential(self) -> Precise<V> {
        let power = V::lookup(POWERS[0], self.n.low_bits);
        let tail = self.r.plus(self.curve).times(Triple::of(power));
        let error = power * self.z.abs() * (512.0 * U3);
        Precise { head: power, tail, error, exponent: exponent(self.n) }
    }
}
