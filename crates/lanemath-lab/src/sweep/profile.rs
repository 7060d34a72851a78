//! The largest error by the size of the argument.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The bins in one unit of position.
const RESOLUTION: f64 = 40.0;

/// Errors in bins of position, which is asinh(log₂|x|): fine near 1, and coarse at the type's ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile([BTreeMap<i32, f32>; 2]);

impl Profile {
    /// Notes an error at the argument `x`, if both can be drawn.
    pub fn note(&mut self, x: f64, error: f32) {
        let position = x.abs().log2().asinh();
        if position.is_finite() && error.is_finite() {
            self.raise(usize::from(x < 0.0), (position * RESOLUTION).round() as i32, error);
        }
    }

    fn raise(&mut self, side: usize, bin: i32, error: f32) {
        let largest = self.0[side].entry(bin).or_default();
        *largest = largest.max(error);
    }

    /// Adds another's errors.
    pub fn merge(&mut self, other: Self) {
        for (side, bins) in other.0.into_iter().enumerate() {
            bins.into_iter().for_each(|(bin, error)| self.raise(side, bin, error));
        }
    }

    /// The position and the error of each bin, for arguments of one sign.
    pub fn points(&self, negative: bool) -> impl Iterator<Item = (f64, f64)> {
        let bins = self.0[usize::from(negative)].iter();
        bins.map(|(&bin, &error)| (f64::from(bin) / RESOLUTION, error.into()))
    }

    /// log₂|x| at a position.
    pub fn exponent_at(position: f64) -> f64 {
        position.sinh()
    }
}
