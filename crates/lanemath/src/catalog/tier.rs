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

impl Tier {
    /// Every tier.
    pub const ALL: &[Self] = &[Self::Portable, Self::Correct, Self::Fast];

    /// Its name on the command line, such as `portable`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Correct => "correct",
            Self::Fast => "fast",
        }
    }
}

/// What serves a function's calls.
#[derive(Clone, Copy, Debug)]
pub enum Body {
    /// The function's kernel, which keeps the tier's promise.
    Portable(Bound),
    /// A `cr_` function for each result.
    Correct(&'static Function, Option<&'static Function>),
    /// The function's kernel, for lack of a correctly rounded one.
    LeftPortable,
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
    /// What computes it in `tier`, on a GPU of `vendor` or else on a CPU.
    #[cfg(feature = "std")]
    #[doc(hidden)]
    pub fn body(&self, tier: Tier, vendor: Option<Vendor>) -> Body {
        let portable = Body::Portable(self.bound);
        match tier {
            Tier::Portable => portable,
            Tier::Correct if matches!(self.bound, Bound::Exact | Bound::Rounded(_)) => portable,
            Tier::Correct => self.correct_body().unwrap_or(Body::LeftPortable),
            Tier::Fast => vendor.and_then(|it| self.fast_body(it)).map_or(portable, Body::Fast),
        }
    }

    #[cfg(feature = "std")]
    fn correct_body(&self) -> Option<Body> {
        let form = |operation| {
            let mut all = super::functions().iter().copied();
            all.find(|it| it.rounds.is_some() && (it.operation, it.ty) == (operation, self.ty))
        };
        let pair = |first, second| Some(Body::Correct(form(first)?, Some(form(second)?)));
        match self.operation {
            Operation::Sincos => pair(Operation::Sin, Operation::Cos),
            Operation::Sincospi => pair(Operation::Sinpi, Operation::Cospi),
            operation => Some(Body::Correct(form(operation)?, None)),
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
