//! The fast paths whose errors are derived, for the lab to measure.

use super::estimate::Estimate;
use super::inverse_trigonometric::atan2_estimate;
use super::power::pow_estimate;
use super::roots::hypot_estimate;
use crate::catalog::Type;
use crate::catalog::selection::is_selected;
use crate::functions::correct::probe::{Lane, Probe, Reading, Stage, number};
use crate::functions::support::*;

pub(in crate::functions::correct) fn probes(visit: &mut impl FnMut(Probe)) {
    let mut fast =
        |name, read| visit(Probe { name, ty: Type::F32, stage: Stage::Fast, method: "", read });
    if const { is_selected("cr_pow") } {
        fast("cr_pow", |[x, y]| reading(pow_estimate(x.into(), y.into()).0));
    }
    if const { is_selected("cr_atan2") } {
        fast("cr_atan2", |[y, x]| reading(atan2_estimate(y.into(), x.into())));
    }
    if const { is_selected("cr_hypot") } {
        fast("cr_hypot", |[x, y]| reading(hypot_estimate(x.into(), y.into())));
    }
}

#[inline]
fn reading(estimate: Estimate<Lane<f32>>) -> Option<Reading> {
    if estimate.is_outside.is_some_and(|mask| mask.0) {
        return None;
    }
    let [hi, lo] = [estimate.value.hi, estimate.value.lo].map(number);
    let sign = estimate.sign.map_or(1.0, |sign| 1.0_f64.copysign(number(sign) * hi));
    Some(Reading {
        words: [sign * hi, sign * lo, 0.0, 0.0],
        exponent: estimate.exponent.map_or(0, |n| ((n << 23) >> 23).0),
        allowed: number(estimate.size.abs()) * estimate.error,
    })
}
