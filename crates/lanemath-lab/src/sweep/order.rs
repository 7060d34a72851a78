//! Counting backward steps: neighbouring arguments whose results are in the opposite order to the
//! exact values. A function without any is monotonic wherever the mathematical one is.
//!
//! The `f64` function gives the exact values' order. Wherever an `f32` result moves at all, that
//! one moves by more than its own error.

use super::interpolation::NODES;
use super::screen::BLOCK;

/// One result of the function, and that of the `f64` function.
type Point = (f32, f64);

/// The order of one result over a block of consecutive arguments.
#[derive(Clone, Copy)]
pub(super) struct Order {
    backward_steps: u32,
    first: Point,
    last: Point,
}

impl Order {
    /// From the `f64` function at every argument.
    #[inline(always)]
    pub(super) fn compared(got: &[f32; BLOCK], wide: &[f64; BLOCK]) -> Self {
        let point = |index: usize| (got[index], wide[index]);
        let mut backward_steps = 0;
        for index in 1..BLOCK {
            backward_steps += u32::from(is_backward(point(index - 1), point(index)));
        }
        Self { backward_steps, first: point(0), last: point(BLOCK - 1) }
    }

    /// From a smooth `f64` function at the [`NODES`], unless it turns among them.
    #[inline(always)]
    pub(super) fn interpolated(got: &[f32; BLOCK], wide: &[f64; 16]) -> Option<Self> {
        let (mut rises, mut falls) = (0, 0);
        for index in 1..BLOCK {
            rises += u32::from(got[index - 1] < got[index]);
            falls += u32::from(got[index - 1] > got[index]);
        }
        let ys = BY_PLACE.map(|node| wide[node]);
        let (first, last) = (ys[0], ys[NODES.len() - 1]);
        let backward_steps = if rises + falls == 0 {
            0
        } else if first < last && ys.is_sorted() {
            falls
        } else if first > last && ys.is_sorted_by(|a, b| a >= b) {
            rises
        } else {
            return None;
        };
        Some(Self { backward_steps, first: (got[0], first), last: (got[BLOCK - 1], last) })
    }

    /// The backward steps into and within this block.
    pub(super) fn backward_steps_after(&self, previous: &Self) -> u64 {
        u64::from(self.backward_steps) + u64::from(is_backward(previous.last, self.first))
    }
}

/// The indices of the [`NODES`], from the block's first place to its last.
const BY_PLACE: [usize; 16] = [0, 4, 5, 6, 7, 1, 8, 9, 10, 11, 12, 2, 13, 14, 15, 3];

#[inline(always)]
fn is_backward(a: Point, b: Point) -> bool {
    ((a.0 < b.0) & (a.1 > b.1)) | ((a.0 > b.0) & (a.1 < b.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both_ways(got: &[f32; BLOCK], exact: impl Fn(f64) -> f64) -> (Order, Option<Order>) {
        let wide = std::array::from_fn(|place| exact(place as f64));
        (Order::compared(got, &wide), Order::interpolated(got, &NODES.map(|place| wide[place])))
    }

    #[test]
    fn the_nodes_are_taken_in_order() {
        assert!(BY_PLACE.map(|node| NODES[node]).is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn steps_against_the_exact_values_are_counted() {
        let mut got = std::array::from_fn(|place| (place / 100) as f32);
        got[150] = 0.0;
        for (slope, expected) in [(1.0, 1), (-1.0, 11)] {
            let (compared, interpolated) = both_ways(&got, |t| slope * t);
            assert_eq!(compared.backward_steps, expected);
            assert_eq!(interpolated.unwrap().backward_steps, expected);
        }

        let (turning, interpolated) = both_ways(&got, |t| -(t - 850.0).powi(2));
        assert_eq!(turning.backward_steps, 3);
        assert!(interpolated.is_none());
    }

    #[test]
    fn the_step_between_two_blocks_is_counted() {
        let flat = |got, start| both_ways(&[got; BLOCK], |t| start + t).1.unwrap();
        assert_eq!(flat(1.0, 1024.0).backward_steps_after(&flat(2.0, 0.0)), 1);
        assert_eq!(flat(2.0, 1024.0).backward_steps_after(&flat(1.0, 0.0)), 0);
    }
}
