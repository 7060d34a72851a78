// Generated from coefficients/overflow.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// ln 2: word 0 of three.
pub(crate) const LN2_0: Constant = Constant(6.93147182e-1, 6.9314718055994529e-1);

/// ln 2: word 1 of three.
pub(crate) const LN2_1: Constant = Constant(-1.90465421e-9, 2.3190468138462996e-17);

/// ln 2: word 2 of three.
pub(crate) const LN2_2: Constant = Constant(-8.78318374e-17, 5.7077084384162121e-34);

/// The logarithm of the least number that rounds to ∞: word 0 of three.
pub(crate) const LOG_OVERFLOW_0: Constant = Constant(8.87228394e1, 7.0978271289338397e2);

/// The logarithm of the least number that rounds to ∞: word 1 of three.
pub(crate) const LOG_OVERFLOW_1: Constant = Constant(-2.73598062e-7, 2.369152822255485e-14);

/// The logarithm of the least number that rounds to ∞: word 2 of three.
pub(crate) const LOG_OVERFLOW_2: Constant = Constant(-1.16865644e-14, 5.8292860013831033e-31);
