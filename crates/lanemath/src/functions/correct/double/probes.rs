//! The paths of each function, for the lab.

use super::estimate::{Estimate, TINY};
use super::exp::{Exponential, Reduced};
use super::precise::Precise;
use super::{atan, exp, expm1, hypot, log, pow, roots, sin_cos};
use crate::catalog::Type;
use crate::catalog::selection::is_selected;
use crate::functions::correct::probe::{Lane, Probe, Reading, Stage, number};
use crate::functions::support::*;

type V = Lane<f64>;

/// Below this, a result is 1 or the argument, and an estimate leaves no doubt of that.
const NEGLIGIBLE: f64 = power_of_two(-70);

/// Shows `visit` the probes of the `f64` functions.
pub(crate) fn probes(visit: &mut impl FnMut(Probe)) {
    macro_rules! paths {
        ($($name:ident $args:tt { $($stage:ident: $reading:expr $(, if $applies:expr)?;)+ })*) => {$(
            if const { is_selected(stringify!($name)) } {
                $(visit(Probe {
                    name: stringify!($name),
                    ty: Type::F64,
                    stage: Stage::$stage,
                    method: "",
                    read: |numbers| {
                        let $args = numbers.map(V::splat);
                        $(($applies).0.then_some(())?;)?
                        Some($reading)
                    },
                });)+
            }
        )*};
    }

    paths! {
        cr_exp [x, _] {
            Fast: scaled(Reduced::natural(x).exponential());
            Cold: cold(exp::precise_exp(x)), if x.abs().ge(NEGLIGIBLE);
        }
        cr_exp2 [x, _] {
            Fast: scaled(Reduced::binary(x).exponential());
            Cold: cold(exp::precise_exp2(x)), if x.abs().ge(NEGLIGIBLE);
        }
        cr_exp10 [x, _] {
            Fast: scaled(Reduced::decimal(x).exponential());
            Cold: cold(exp::precise_exp10(x)), if x.abs().ge(NEGLIGIBLE);
        }
        cr_expm1 [x, _] {
            Fast: fast(expm1::estimate_expm1(x)), if x.abs().ge(NEGLIGIBLE) & x.le(expm1::LARGEST);
            Cold: cold(expm1::precise_expm1(x)), if x.abs().ge(NEGLIGIBLE);
        }
        cr_tanh [x, _] {
            Fast: fast(expm1::estimate_tanh(x)), if x.ge(NEGLIGIBLE);
            Cold: cold(expm1::precise_tanh(x)), if x.ge(TINY / 2.0);
        }
        cr_log [x, _] {
            Fast: fast(log::estimate_log(x));
            Cold: cold(log::precise_log(x));
        }
        cr_log2 [x, _] {
            Fast: fast(log::estimate_log2(x));
            Cold: cold(log::precise_log2(x));
        }
        cr_log10 [x, _] {
            Fast: fast(log::estimate_log10(x));
            Cold: cold(log::precise_log10(x));
        }
        cr_log1p [x, _] {
            Fast: fast(log::estimate_log1p(x)), if x.abs().ge(NEGLIGIBLE);
            Cold: cold(log::precise_log1p(x)), if x.abs().ge(NEGLIGIBLE);
        }
        cr_pow [x, y] {
            Fast: scaled(pow::estimate_pow(x, y)), if x.gt(0.0);
            Cold: cold(pow::precise_pow(x, y)), if x.gt(0.0) & y.abs().ge(NEGLIGIBLE);
        }
        cr_sin [x, _] {
            Fast: fast(sin_cos::estimate_sin(x));
            Cold: cold(sin_cos::precise_sin(x)), if x.abs().ge(TINY);
        }
        cr_cos [x, _] {
            Fast: fast(sin_cos::estimate_cos(x));
            Cold: cold(sin_cos::precise_cos(x)), if x.abs().ge(TINY);
        }
        cr_tan [x, _] {
            Fast: fast(sin_cos::estimate_tan(x));
            Cold: cold(sin_cos::precise_tan(x)), if x.abs().ge(TINY);
        }
        cr_atan [x, _] {
            Fast: magnitude(fast(atan::estimate_atan(x))), if x.gt(0.0);
            Cold: magnitude(cold(atan::precise_atan(x))), if x.ge(TINY);
        }
        cr_rsqrt [x, _] {
            Fast: fast(roots::estimate_rsqrt(x));
        }
        cr_cbrt [x, _] {
            Fast: fast(roots::estimate_cbrt(x)), if x.gt(0.0);
        }
        cr_hypot [x, y] {
            Fast: {
                let (sides, exponent) = hypot::Sides::of(x, y).in_range();
                Reading { exponent: exponent.0 as i32, ..fast(sides.estimate()) }
            };
        }
    }
}

#[inline]
fn fast(Estimate { value, error }: Estimate<V>) -> Reading {
    Reading {
        words: [number(value.hi), number(value.lo), 0.0, 0.0],
        exponent: 0,
        allowed: number(error),
    }
}

#[inline]
fn scaled(power: Exponential<V>) -> Reading {
    Reading { exponent: exp::exponent(power.n).0 as i32, ..fast(power.estimate) }
}

#[inline]
fn cold(Precise { head, tail, error, exponent }: Precise<V>) -> Reading {
    let words = [head, tail.hi, tail.mid, tail.lo].map(number);
    Reading { words, exponent: exponent.0 as i32, allowed: number(error) }
}

#[inline]
fn magnitude(reading: Reading) -> Reading {
    let is_negative = reading.words.iter().sum::<f64>() < 0.0;
    Reading { words: reading.words.map(|word| if is_negative { -word } else { word }), ..reading }
}
