//! Seeded operands whose results are exact or nearly so, cancel, overflow or underflow.

use std::marker::PhantomData;

use fastrand::Rng;

use super::Binary;

pub(super) struct Operands<T>(Rng, PhantomData<T>);

impl<T: Binary> Operands<T> {
    const FRACTION_BITS: u32 = T::FORMAT.fraction_bits();
    const PRECISION: i64 = T::FORMAT.precision as i64;
    const BIAS: i64 = T::FORMAT.max_exponent();

    pub(super) fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed), PhantomData)
    }

    /// `count` cases, as a column for each of three operands.
    pub(super) fn columns(mut self, operation: &str, count: usize) -> [Vec<T>; 3] {
        let aimed = match operation {
            "add" | "sub" => Self::terms,
            "mul" => Self::factors,
            "div" => Self::dividend_and_divisor,
            "rcp" => |this: &mut Self| [this.near_reciprocal(); 3],
            "sqrt" => |this: &mut Self| [this.near_square(); 3],
            _ => Self::factors_and_addend,
        };
        let case = |_| match self.0.u8(..8) {
            0 => [(); 3].map(|()| T::from_int_bits(self.0.i64(..))),
            1 => [(); 3].map(|()| self.any()),
            _ => aimed(&mut self),
        };
        let cases: Vec<_> = (0..count).map(case).collect();
        [0, 1, 2].map(|place| cases.iter().map(|case| case[place]).collect())
    }

    fn terms(&mut self) -> [T; 3] {
        let x = self.any();
        let y =
            if self.0.u8(..4) == 0 { self.nudge(x) } else { self.beside(x, Self::PRECISION + 3) };
        [x, self.signed(y), x]
    }

    fn factors(&mut self) -> [T; 3] {
        let (product, x) = (self.any(), self.any());
        let y = if self.0.bool() {
            self.nudge(product / x)
        } else {
            self.with_exponent(Self::exponent_of(product) - Self::exponent_of(x))
        };
        [x, y, x]
    }

    fn dividend_and_divisor(&mut self) -> [T; 3] {
        let (quotient, y) = (self.any(), self.any());
        let x = if self.0.bool() {
            self.nudge(quotient * y)
        } else {
            self.with_exponent(Self::exponent_of(quotient) + Self::exponent_of(y))
        };
        [x, y, x]
    }

    fn near_reciprocal(&mut self) -> T {
        let x = T::from_f64(1.0) / self.any();
        self.nudge(x)
    }

    fn near_square(&mut self) -> T {
        let exponent = self.exponent() / 2;
        let root = self.with_exponent(exponent);
        self.nudge(root * root)
    }

    fn factors_and_addend(&mut self) -> [T; 3] {
        let [x, y, _] = self.factors();
        let product = x * y;
        let z = match self.0.u8(..6) {
            0 => self.any(),
            1 => self.nudge(-product),
            // The sum is then a float, or as near to one as it can be.
            2 => self.nudge((-x).fused(y, product)),
            3 => {
                let sum = self.beside(product, 3);
                self.nudge((-x).fused(y, sum))
            }
            _ => self.beside(product, 2 * Self::PRECISION + 3),
        };
        // Doubling a factor makes products that overflow where the sum need not.
        [if self.0.u8(..8) == 0 { x * T::from_f64(2.0) } else { x }, y, z]
    }

    fn any(&mut self) -> T {
        if self.0.u8(..16) == 0 {
            let format = T::FORMAT;
            let specials = [0.0, 1.0, format.min_normal(), format.max(), f64::INFINITY, f64::NAN];
            let special = specials[self.0.usize(..specials.len())];
            return self.signed(T::from_f64(special));
        }
        let exponent = self.exponent();
        self.with_exponent(exponent)
    }

    fn exponent(&mut self) -> i64 {
        let (bias, precision) = (Self::BIAS, Self::PRECISION);
        match self.0.u8(..8) {
            0 | 1 => self.0.i64(-bias - precision..=-bias + 2 * precision + 2),
            2 => self.0.i64(bias - 2..=bias),
            3 | 4 => self.0.i64(-precision..=precision),
            _ => self.0.i64(-bias..=bias),
        }
    }

    fn exponent_of(x: T) -> i64 {
        (x.to_int_bits() >> Self::FRACTION_BITS & (2 * Self::BIAS + 1)) - Self::BIAS
    }

    /// A number whose exponent is within `reach` of that of x.
    fn beside(&mut self, x: T, reach: i64) -> T {
        let exponent = Self::exponent_of(x) + self.0.i64(-reach..=reach);
        self.with_exponent(exponent)
    }

    /// A finite number, subnormal or zero if the exponent is low enough.
    fn with_exponent(&mut self, exponent: i64) -> T {
        let biased = exponent.min(Self::BIAS) + Self::BIAS;
        let fraction = self.fraction();
        let bits = if biased > 0 {
            biased << Self::FRACTION_BITS | fraction
        } else {
            (1 << Self::FRACTION_BITS | fraction) >> (1 - biased).min(63)
        };
        self.signed(T::from_int_bits(bits))
    }

    fn fraction(&mut self) -> i64 {
        let [first, second] = [(); 2].map(|()| 1_i64 << self.0.u32(..=Self::FRACTION_BITS));
        let bits = match self.0.u8(..6) {
            0 => first | second,
            1 => first - second,
            2 => self.0.i64(..) & -first,
            3 => self.0.i64(-3..=3),
            _ => self.0.i64(..),
        };
        bits & ((1 << Self::FRACTION_BITS) - 1)
    }

    /// x, or a number up to two steps from it.
    fn nudge(&mut self, x: T) -> T {
        let steps = if self.0.bool() { 0 } else { self.0.i64(-2..=2) };
        T::from_int_bits(x.to_int_bits().wrapping_add(steps))
    }

    fn signed(&mut self, x: T) -> T {
        if self.0.bool() { -x } else { x }
    }
}
