//! Inverse trigonometric functions.

mod asin_acos;
mod atan;
mod half_turns;

pub(crate) use asin_acos::{ASIN_FOLD, acos, acospi, asin, asinpi};
pub(crate) use atan::{
    ATAN_NEAR_DIAGONAL, ATAN_SATURATION, ATAN_STEEP, atan, atan2, atan2pi, atanpi,
};
