//! A quicker screen for a block of consecutive `f32`, over which most functions are nearly a cubic.
//!
//! Every input is still run and compared, but the `f64` function runs on 16 of them. Four fix the
//! cubic and the others test it. Wherever anything is in doubt, the full screen takes the block.

use lanemath::catalog::{Bound, Buffer, Type};

use super::screen::{BLOCK, MARGIN, whole};
use crate::judge::Tolerance;
use crate::reference::allows_one_result;

/// The places in a block at which the `f64` function runs. They are irregular, so that no periodic
/// function looks constant. If a block holds just one integer, where poles lie, that is the first.
pub(crate) const NODES: [usize; 16] =
    [0, 255, 770, 1023, 1, 66, 149, 220, 343, 436, 512, 589, 683, 854, 937, 1022];
/// How far the cubic may be from the `f64` function, in ULPs of `f32`.
const MISFIT: f64 = 2e-7;

/// The largest error of one result over a block, if the nodes show that all of it is within the bound.
#[inline(always)]
pub(super) fn largest_error(
    bound: Bound,
    xs: &[f64; 16],
    got: &Buffer,
    wide: &Buffer,
) -> Option<f32> {
    if got.ty() == wide.ty() {
        let (size, bytes) = (got.ty().size(), got.as_bytes());
        let constant = bytes[size..] == bytes[..bytes.len() - size];
        return (constant && *wide.as_bytes() == bytes[..NODES.len() * size]).then_some(0.0);
    }
    assert_eq!((got.ty(), wide.ty()), (Type::F32, Type::F64));
    let (bits, ys): (&[u32; BLOCK], &[f64; 16]) = (whole(got), whole(wide));
    let (mut least, mut greatest) = (u32::MAX, 0);
    for &bits in bits {
        (least, greatest) = (least.min(bits), greatest.max(bits));
    }
    let (least, greatest) = (f32::from_bits(least), f32::from_bits(greatest));
    let same_sign = least.is_sign_negative() == greatest.is_sign_negative();
    if least.is_nan() {
        return (same_sign && ys.iter().all(|y| y.is_nan())).then_some(0.0);
    }
    if greatest == 0.0 || least.is_infinite() {
        // Twice or half the value rounds to the same, so no threshold is near.
        let scale = if greatest == 0.0 { 2.0 } else { 0.5 };
        let agrees = |y: f32| y.to_bits() == least.to_bits();
        return (agrees(greatest) && ys.iter().all(|y| agrees((y * scale) as f32))).then_some(0.0);
    }
    if !same_sign || least == 0.0 || greatest.is_nan() || greatest.abs() >= f32::MAX {
        return None;
    }

    let exponent = |node: usize| {
        let floor =
            Tolerance::at(bound, Type::F32, &[xs[node]]).floor.max(f32::MIN_POSITIVE.into());
        ys[node].abs().max(floor).to_bits() >> 52
    };
    let ulp = f64::from_bits((exponent(0) - 23) << 52);
    let cubic = Cubic::through(ys);
    let fits = |node: usize| {
        let misfit = cubic.rise(NODES[node] as f64) - (ys[node] - ys[0]);
        exponent(node) == exponent(0) && misfit.abs() <= MISFIT * ulp
    };
    if !(0..NODES.len()).all(fits) {
        return None;
    }
    let error = cubic.largest_distance(whole(got), ys[0]) / ulp;
    let limit =
        if allows_one_result(bound) { 0.5 } else { Tolerance::at(bound, Type::F32, &[xs[0]]).ulps };
    (error < limit - 2.0 * MARGIN).then_some(error as f32)
}

/// The coefficients of t, t² and t³.
struct Cubic([f64; 3]);

impl Cubic {
    /// From divided differences at the first four nodes.
    #[inline(always)]
    fn through(ys: &[f64; 16]) -> Self {
        let [a, b, c] = [NODES[1] as f64, NODES[2] as f64, NODES[3] as f64];
        let slopes = [(ys[1] - ys[0]) / a, (ys[2] - ys[0]) / b, (ys[3] - ys[0]) / c];
        let bends = [(slopes[1] - slopes[0]) / (b - a), (slopes[2] - slopes[0]) / (c - a)];
        let third = (bends[1] - bends[0]) / (c - b);
        Self([slopes[0] - a * bends[0] + a * b * third, bends[0] - (a + b) * third, third])
    }

    /// The value at place t, less that at place 0.
    #[inline(always)]
    fn rise(&self, t: f64) -> f64 {
        ((self.0[2] * t + self.0[1]) * t + self.0[0]) * t
    }

    /// Steps by forward differences, in lanes so that it vectorises.
    #[inline(always)]
    fn largest_distance(&self, got: &[f32; BLOCK], start: f64) -> f64 {
        const LANES: usize = 8;
        const STEP: f64 = LANES as f64;
        let third = 6.0 * self.0[2] * STEP * STEP * STEP;
        let [mut rise, mut first, mut second, mut largest] = [[0.0; LANES]; 4];
        for lane in 0..LANES {
            let t = lane as f64;
            rise[lane] = self.rise(t);
            first[lane] = self.rise(t + STEP) - rise[lane];
            second[lane] = STEP * STEP * (2.0 * self.0[1] + 6.0 * self.0[2] * (t + STEP));
        }
        for chunk in got.as_chunks::<LANES>().0 {
            for lane in 0..LANES {
                let distance = (f64::from(chunk[lane]) - start - rise[lane]).abs();
                largest[lane] = if largest[lane] > distance { largest[lane] } else { distance };
                rise[lane] += first[lane];
                first[lane] += second[lane];
                second[lane] += third;
            }
        }
        largest.into_iter().fold(0.0, f64::max)
    }
}
