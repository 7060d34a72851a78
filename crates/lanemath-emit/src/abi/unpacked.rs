//! Numbers taken apart into integers, for the roundings that the catalog has no function for.

use lanemath::lanes::Format;

use super::Type;
use crate::llvm::{Body, Value};

/// One of IEEE 754's roundings.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Nearest,
    Up,
    Down,
    TowardZero,
    TiesAway,
}

impl Mode {
    const ALL: [Self; 5] = [Self::Nearest, Self::Up, Self::Down, Self::TowardZero, Self::TiesAway];

    /// How names end. The catalog has none that ends in `rta`.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Nearest => "rte",
            Self::Up => "rtp",
            Self::Down => "rtn",
            Self::TowardZero => "rtz",
            Self::TiesAway => "rta",
        }
    }

    pub fn named(suffix: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.suffix() == suffix)
    }
}

/// The place of a significand's leading bit. Rounding may carry into the next, and a shift by 63
/// leaves less than a half.
pub(super) const LEADING: i64 = 61;

/// ±significand·2^(exponent - [`LEADING`]), both of them `i64`.
pub(super) struct Unpacked {
    pub is_negative: Value,
    pub significand: Value,
    pub exponent: Value,
}

pub(super) fn long(value: i64) -> Value {
    Value::int(&Type::I64, value)
}

/// `value` or `limit`, whichever the other is not `beyond`, which is `icmp sgt` or the like.
pub(super) fn limited(body: &mut Body, value: &Value, beyond: &str, limit: &Value) -> Value {
    let is_beyond = body.compare(beyond, value, limit);
    body.select(&is_beyond, limit, value)
}

pub(super) fn negated_if(body: &mut Body, condition: &Value, n: &Value) -> Value {
    let negated = body.binary("sub", &Value::int(&n.ty, 0), n);
    body.select(condition, &negated, n)
}

fn infinity(format: Format) -> i64 {
    (2 * format.max_exponent() + 1) << format.fraction_bits()
}

impl Unpacked {
    /// A subnormal keeps its leading zeros. An infinity or a NaN has an exponent beyond the format's.
    pub fn of_float(body: &mut Body, x: &Value, format: Format) -> Self {
        let (fraction_bits, bits) =
            (format.fraction_bits(), body.cast("bitcast", x, &x.ty.as_int()));
        let is_negative = body.compare("icmp slt", &bits, &Value::int(&bits.ty, 0));
        let magnitude = body.with_int("and", &bits, i64::MAX >> (64 - format.bits));
        let magnitude = body.cast("zext", &magnitude, &Type::I64);
        let field = body.with_int("lshr", &magnitude, fraction_bits.into());
        let field = limited(body, &field, "icmp slt", &long(1));
        // Taking one less than the field away leaves the implicit bit.
        let below = body.with_int("sub", &field, 1);
        let below = body.with_int("shl", &below, fraction_bits.into());
        let significand = body.binary("sub", &magnitude, &below);
        Self {
            is_negative,
            significand: body.with_int("shl", &significand, LEADING - i64::from(fraction_bits)),
            exponent: body.with_int("sub", &field, format.max_exponent()),
        }
    }

    /// The significand's last bit stands for all that do not fit.
    pub fn of_integer(body: &mut Body, n: &Value, is_signed: bool) -> Self {
        let width = n.ty.bits().next_power_of_two().max(64);
        let n = body.cast(if is_signed { "sext" } else { "zext" }, n, &Type::Int(width));
        let (zero, width) = (Value::int(&n.ty, 0), i64::from(width));
        let is_negative = body.compare(if is_signed { "icmp slt" } else { "icmp ult" }, &n, &zero);
        let magnitude = negated_if(body, &is_negative, &n);
        let nonzero = body.with_int("or", &magnitude, 1);
        let zeros = body.overloaded("llvm.ctlz", &[nonzero, Value::int(&Type::BOOL, 1)]);
        let raised = body.binary("shl", &magnitude, &zeros);
        let kept = body.with_int("lshr", &raised, width - 1 - LEADING);
        let lost = body.with_int("shl", &raised, LEADING + 1);
        let is_inexact = body.compare("icmp ne", &lost, &zero);
        let [kept, sticky, zeros] =
            [kept, is_inexact, zeros].map(|part| body.resize("zext", &part, &Type::I64));
        Self {
            is_negative,
            significand: body.binary("or", &kept, &sticky),
            exponent: body.binary("sub", &long(width - 1), &zeros),
        }
    }

    /// Whether the float of this `format` that it came from is infinite or a NaN, and whether a NaN.
    pub fn specials(&self, body: &mut Body, format: Format) -> [Value; 2] {
        let is_special = body.compare("icmp sgt", &self.exponent, &long(format.max_exponent()));
        let has_payload = body.compare("icmp ne", &self.significand, &long(1 << LEADING));
        let is_nan = body.binary("and", &is_special, &has_payload);
        [is_special, is_nan]
    }

    /// The bits of the magnitude, rounded to `format`. Leading zeros must be those of a subnormal.
    pub fn rounded(&self, body: &mut Body, format: Format, mode: Mode) -> Value {
        let fraction_bits = i64::from(format.fraction_bits());
        let kept = limited(body, &self.exponent, "icmp slt", &long(format.min_exponent()));
        let deficit = body.binary("sub", &kept, &self.exponent);
        let shift = body.with_int("add", &deficit, LEADING - fraction_bits);
        let shift = limited(body, &shift, "icmp sgt", &long(63));
        let dropped = body.binary("shl", &long(-1), &shift);
        let dropped = body.with_int("xor", &dropped, -1);
        let below_half = body.with_int("lshr", &dropped, 1);

        let may_grow = match mode {
            Mode::Nearest | Mode::TiesAway => Value::int(&Type::BOOL, 1),
            Mode::Up => body.with_int("xor", &self.is_negative, 1),
            Mode::Down => self.is_negative.clone(),
            Mode::TowardZero => Value::int(&Type::BOOL, 0),
        };
        let increment = match mode {
            Mode::Nearest => {
                let truncated = body.binary("lshr", &self.significand, &shift);
                let odd = body.with_int("and", &truncated, 1);
                body.binary("add", &below_half, &odd)
            }
            Mode::TiesAway => body.with_int("add", &below_half, 1),
            Mode::Up | Mode::Down | Mode::TowardZero => body.select(&may_grow, &dropped, &long(0)),
        };
        let sum = body.binary("add", &self.significand, &increment);
        let significand = body.binary("lshr", &sum, &shift);

        // The leading bit, and any carry out of it, add to the exponent's field.
        let kept = limited(body, &kept, "icmp sgt", &long(format.max_exponent() + 1));
        let field = body.with_int("sub", &kept, format.min_exponent());
        let field = body.with_int("shl", &field, fraction_bits);
        let bits = body.binary("add", &field, &significand);
        let largest = body.select(&may_grow, &long(infinity(format)), &long(infinity(format) - 1));
        let bits = limited(body, &bits, "icmp ugt", &largest);
        let is_zero = body.compare("icmp eq", &self.significand, &long(0));
        body.select(&is_zero, &long(0), &bits)
    }

    /// [`rounded`](Self::rounded) for what came from a float of the format `from`.
    pub fn narrowed(&self, body: &mut Body, from: Format, to: Format, mode: Mode) -> Value {
        let (finite, [is_special, is_nan]) =
            (self.rounded(body, to, mode), self.specials(body, from));
        let quiet = infinity(to) | 1 << (to.fraction_bits() - 1);
        let special = body.select(&is_nan, &long(quiet), &long(infinity(to)));
        body.select(&is_special, &special, &finite)
    }

    /// The float of type `ty` with its sign, and the bits of this `magnitude`.
    pub fn signed(&self, body: &mut Body, magnitude: &Value, ty: &Type) -> Value {
        let sign = body.select(&self.is_negative, &long(1 << (ty.bits() - 1)), &long(0));
        let bits = body.binary("or", magnitude, &sign);
        let bits = body.cast("trunc", &bits, &ty.as_int());
        body.cast("bitcast", &bits, ty)
    }
}
