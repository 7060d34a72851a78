//! PLACEHOLDER: replace all of it.

pub(crate) use crate::atan;
pub(crate) use crate::cbrt;
pub(crate) use crate::cos;
pub(crate) use crate::exp;
pub(crate) use crate::exp2;
pub(crate) use crate::exp10;
pub(crate) use crate::expm1;
pub(crate) use crate::hypot;
pub(crate) use crate::log;
pub(crate) use crate::log1p;
pub(crate) use crate::log2;
pub(crate) use crate::log10;
pub(crate) use crate::pow;
pub(crate) use crate::rsqrt;
pub(crate) use crate::sin;
pub(crate) use crate::tan;
pub(crate) use crate::tanh;
