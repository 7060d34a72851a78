//! The largest error by the size of the argument.

use serde::{Deserialize, Serialize};

/// The bins in one unit of position.
const RESOLUTION: f32 = 40.0;
/// The bins to either side of |x| = 1. The least `f64` is at position -7.7.
const REACH: usize = 320;

/// Errors in bins of position, which is asinh(log₂|x|): fine near 1, and coarse at the type's ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile([Vec<Option<f32>>; 2]);

impl Profile {
    /// Notes an error at the argument `x`, if both can be drawn.
    pub fn note(&mut self, x: f64, error: f32) {
        let exponent = x.abs().log2() as f32;
        if exponent.is_finite() && error.is_finite() {
            // Several times as fast as `asinh`, which would show in the time of a sweep.
            let distance = (exponent.abs() + (exponent * exponent + 1.0).sqrt()).ln();
            let bin = distance.copysign(exponent) * RESOLUTION + (REACH as f32 + 0.5);
            self.raise(usize::from(x < 0.0), bin as usize, error);
        }
    }

    fn raise(&mut self, side: usize, bin: usize, error: f32) {
        let bins = &mut self.0[side];
        bins.resize(bins.len().max(bin + 1), None);
        bins[bin] = Some(bins[bin].map_or(error, |largest| largest.max(error)));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    fn bins(&self, side: usize) -> impl Iterator<Item = (usize, f32)> {
        self.0[side].iter().enumerate().filter_map(|(bin, error)| Some((bin, (*error)?)))
    }

    /// Adds another's errors.
    pub fn merge(&mut self, other: Self) {
        for side in 0..2 {
            other.bins(side).for_each(|(bin, error)| self.raise(side, bin, error));
        }
    }

    /// The position and the error of each bin, for arguments of one sign.
    pub fn points(&self, negative: bool) -> impl Iterator<Item = (f64, f64)> {
        let position = |bin| (bin as f64 - REACH as f64) / f64::from(RESOLUTION);
        self.bins(usize::from(negative)).map(move |(bin, error)| (position(bin), error.into()))
    }

    /// log₂|x| at a position.
    pub fn exponent_at(position: f64) -> f64 {
        position.sinh()
    }
}
