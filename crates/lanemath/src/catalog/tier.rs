//! Which of a function's bodies serves each tier.

use super::function::FastEntry;
use super::{Bound, Function, Type};
use crate::Lanes;
use crate::functions::fast::{Gpu, Vendor};
use crate::operation::Operation;

/// What the functions promise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tier {
    /// The catalog's bounds, and the same bits on every target.
    #[default]
    Portable,
    /// The `cr_` functions, which are correctly rounded and so have the same bits in every release.
    /// A function that has no such form stays portable.
    Correct,
    /// Some `f32` functions use a GPU's approximate instructions, and promise only the bounds of
    /// OpenCL's full profile. All others, and everything on the host, stay portable.
    Fast,
}

/// One way to compute a function, with its bound.
#[derive(Clone, Copy, Debug)]
pub enum Body {
    /// The function's kernel.
    Portable(Bound),
    /// A body on a GPU's approximate instructions.
    Fast(FastBody),
}

/// A function's fast body for one vendor.
#[derive(Clone, Copy, Debug)]
pub struct FastBody {
    /// The largest error in ULPs: that of OpenCL's full profile, which has none for `lgamma`.
    pub bound: f64,
    /// Whose instructions it is for.
    pub vendor: Vendor,
    operation: Operation,
}

impl FastBody {
    /// Computes the function in `f32` lanes. Surplus `args` are ignored.
    pub fn eval<V: Lanes>(self, gpu: &dyn Gpu<V>, args: &[V]) -> V {
        super::eval_fast(self.operation, gpu, args).expect("the entry has a `fast` line")
    }
}

impl Function {
    /// The function that serves its calls in `tier`. There is none if the tier is
    /// [`Correct`](Tier::Correct), and neither this function nor a `cr_` form of it is correctly rounded.
    #[cfg(feature = "std")]
    pub fn in_tier(&'static self, tier: Tier) -> Option<&'static Self> {
        match tier {
            Tier::Portable | Tier::Fast => Some(self),
            Tier::Correct if matches!(self.bound, Bound::Exact | Bound::Rounded(_)) => Some(self),
            Tier::Correct => {
                let is_its_form = |it: &&Self| it.rounds == Some(self.name) && it.ty == self.ty;
                super::functions().iter().copied().find(is_its_form)
            }
        }
    }

    /// What computes it in `tier`, on a GPU of `vendor` or else on a CPU.
    #[doc(hidden)]
    pub fn body(&self, tier: Tier, vendor: Option<Vendor>) -> Body {
        let portable = Body::Portable(self.bound);
        match tier {
            Tier::Portable | Tier::Correct => portable,
            Tier::Fast => vendor.and_then(|it| self.fast_body(it)).map_or(portable, Body::Fast),
        }
    }

    /// Its fast body for `vendor`, if it has one.
    #[doc(hidden)]
    pub fn fast_body(&self, vendor: Vendor) -> Option<FastBody> {
        let FastEntry { bound, only_on } = self.fast?;
        let applies = self.ty == Type::F32 && only_on.is_none_or(|only| only == vendor);
        applies.then_some(FastBody { bound, vendor, operation: self.operation })
    }
}
