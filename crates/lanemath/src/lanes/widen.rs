//! Between `f32` lanes and as many `f64` lanes.

use super::Lanes;
use super::backend::Backend;
use super::float::Float;
use super::step::step;

/// As many `f64` lanes as `V` has lanes. For `f64` lanes both conversions do nothing.
pub type Widened<V> = Float<<<V as Lanes>::Backend as Backend>::Wide>;

/// `x`, exactly. A GPU with slow `f64` pays dearly for what follows.
#[inline(always)]
pub fn widen<V: Lanes>(x: V) -> Widened<V> {
    step!(V::Backend, (x) => |x| Float(Backend::widen(x.raw())))
}

/// `x`, rounded to nearest.
#[inline(always)]
pub fn narrow<V: Lanes>(x: Widened<V>) -> V {
    step!(V::Backend, (x) => |x| V::from_raw(Backend::narrow(x.0)))
}
