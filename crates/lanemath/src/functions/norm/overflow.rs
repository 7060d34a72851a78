//! Whether a norm next to the largest float overflows, decided exactly.

use crate::functions::support::*;
use crate::lanes::Format;

/// Where the exact norm of `coordinates`, or its reciprocal, rounds in `format` to `top` or more.
///
/// `top` is a power of two. The result must be within a few ULP of it, and no square that can tip
/// the balance may underflow.
#[inline(always)]
pub(super) fn rounds_to<V: Lanes, const N: usize, const RECIPROCAL: bool>(
    top: f64,
    format: Format,
    coordinates: [V; N],
) -> Mask<V> {
    // The threshold is top·(1 - h), and a tie rounds up.
    let h = format.epsilon() / 4.0;
    let square = top * top;
    if RECIPROCAL {
        // The coordinates were subnormal, so the sum of their squares has no digit as low as h².
        excess(coordinates, 1.0 / square, 2.0 * h / square).le(0.0)
    } else {
        excess(coordinates, square * (1.0 - 2.0 * h), square * h * h).ge(0.0)
    }
}

/// A number with the sign of the sum of the squares less (`high` + `low`), which is close to that sum.
#[inline(always)]
fn excess<V: Lanes, const N: usize>(coordinates: [V; N], high: f64, low: f64) -> V {
    // Each round takes the leading digits off every term and adds them, exactly unless the total is
    // too large to change its sign. Ten rounds reach the last digit that four squares can balance on.
    const ROUNDS: u32 = 10;
    let step = power_of_two(5 - i64::from(V::FORMAT.precision));
    let zero = V::splat(0.0);
    let mut squares = [Double::new(zero, zero); N];
    for (square, x) in squares.iter_mut().zip(coordinates) {
        *square = Double::product(x, x);
    }
    // `high` is next to a power of two, so sums with this stay in one binade and round to one place.
    let shifter = 6.0 * high;
    let (total, ..) = V::repeat(
        ROUNDS,
        (zero, V::splat(shifter), Double::new(V::splat(-high), V::splat(-low)), squares),
        #[inline(always)]
        |(total, shifter, ..)| total.abs().lt(shifter),
        #[inline(always)]
        |(mut total, shifter, mut bound, mut squares)| {
            total = total + take_digits(&mut bound, shifter);
            for square in &mut squares {
                total = total + take_digits(square, shifter);
            }
            (total, shifter * step, bound, squares)
        },
    );
    total
}

/// Removes from both words of `term` their nearest multiples of `shifter`'s ULP, and returns the sum of those.
#[inline(always)]
fn take_digits<V: Lanes>(term: &mut Double<V>, shifter: V) -> V {
    let (high, low) = ((term.hi + shifter) - shifter, (term.lo + shifter) - shifter);
    *term = Double::new(term.hi - high, term.lo - low);
    high + low
}
