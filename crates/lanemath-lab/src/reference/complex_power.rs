//! The complex power, exp(w·log z). The arguments are the parts of z, then those of w.

use lanemath::lanes::Format;
use rug::{Complex, Float};

use super::Expected::{self, EitherSign, Infinity, Unspecified, Value};
use super::complex::EXPONENTIAL_LIMIT;
use super::{Call, exactly};

/// About |w·log z|, with which the bound grows.
pub fn exponent_size([x, y, w_re, w_im]: [f64; 4]) -> f64 {
    let (larger, smaller) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let log = (larger.ln() + 0.5 * (smaller / larger).powi(2).ln_1p()).hypot(y.atan2(x));
    (w_re * log).hypot(w_im * log)
}

/// Whether the bound allows an error of an eighth of the result, or more.
pub fn promises_no_digit(args: [f64; 4], format: Format) -> bool {
    exponent_size(args) * format.epsilon() > 32.0
}

pub(super) fn cpow(call: &Call) -> Vec<Expected> {
    let args @ [x, y, w_re, w_im] = [0, 1, 2, 3].map(|place| call.float(place));
    let zero = || EitherSign(Float::new(2));
    let (is_zero, is_infinite) = (x == 0.0 && y == 0.0, x.is_infinite() || y.is_infinite());
    if w_re == 0.0 && w_im == 0.0 {
        return vec![Value(Float::with_val(2, 1)), zero()];
    }
    if w_re.is_nan() || w_im.is_nan() || (!is_infinite && (x.is_nan() || y.is_nan())) {
        return exactly([f64::NAN; 2]);
    }
    if w_re.is_infinite() || w_im.is_infinite() {
        return vec![Unspecified, Unspecified];
    }
    if is_zero || is_infinite {
        return match w_re {
            0.0 => exactly([f64::NAN; 2]),
            _ if (w_re > 0.0) == is_zero => vec![zero(), zero()],
            _ => vec![Infinity, Infinity],
        };
    }
    if promises_no_digit(args, call.format()) {
        return vec![Unspecified, Unspecified];
    }
    // The product may have a whole word before its point.
    let precision = call.working_precision() + call.format().precision;
    let big = |number: f64| Float::with_val(precision, number);
    let (larger, smaller) = (big(x.abs().max(y.abs())), big(x.abs().min(y.abs())));
    let log_modulus = (smaller / &larger).square().ln_1p() / 2 + larger.ln();
    let log = Complex::with_val(precision, (log_modulus, big(y).atan2(&big(x))));
    let (re, im) = (log * Complex::with_val(53, (w_re, w_im))).into_real_imag();
    let modulus = re.clamp(&-EXPONENTIAL_LIMIT, &EXPONENTIAL_LIMIT).exp();
    let (sin, cos) = im.sin_cos(big(0.0));
    vec![Value(cos * &modulus), Value(sin * &modulus)]
}
