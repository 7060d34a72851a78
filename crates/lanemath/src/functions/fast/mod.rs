//! The fast tier: `f32` bodies on a GPU's approximate instructions, which promise only a bound.
//!
//! They are traced, and run by the lab's model of the hardware. Most leave unusual arguments to the
//! portable function.

mod algebraic;
mod exponential;
mod hardware;
mod hyperbolic;
mod logarithmic;
mod special;
mod trigonometric;

pub use hardware::{Approximation, Gpu, Vendor};

use self::Body::{Binary, Unary};
use self::{
    algebraic::*, exponential::*, hyperbolic::*, logarithmic::*, special::*, trigonometric::*,
};
use crate::Lanes;

/// The fast form of one `f32` function of the catalog.
pub struct Form<V> {
    /// The function's name.
    pub name: &'static str,
    /// The largest error in ULPs: that of OpenCL's full profile, which has none for `lgamma`.
    pub bound: f64,
    body: Body<V>,
}

enum Body<V> {
    Unary(fn(&dyn Gpu<V>, V) -> V),
    Binary(fn(&dyn Gpu<V>, V, V) -> V),
}

impl<V: Lanes> Form<V> {
    /// The forms for `vendor`. Every other function gains nothing there, and stays portable.
    pub fn all(vendor: Vendor) -> impl Iterator<Item = Self> {
        let everywhere: [(_, _, Body<V>); _] = [
            ("exp", 3.0, Unary(exp)),
            ("exp2", 3.0, Unary(exp2)),
            ("exp10", 3.0, Unary(exp10)),
            ("expm1", 3.0, Unary(expm1)),
            ("sin", 4.0, Unary(sin)),
            ("cos", 4.0, Unary(cos)),
            ("tan", 5.0, Unary(tan)),
            ("sinpi", 4.0, Unary(sinpi)),
            ("cospi", 4.0, Unary(cospi)),
            ("asin", 4.0, Unary(asin)),
            ("acos", 4.0, Unary(acos)),
            ("atan", 5.0, Unary(atan)),
            ("atan2", 6.0, Binary(atan2)),
            ("sinh", 4.0, Unary(sinh)),
            ("cosh", 4.0, Unary(cosh)),
            ("tanh", 5.0, Unary(tanh)),
            ("asinh", 4.0, Unary(asinh)),
            ("pow", 16.0, Binary(pow)),
            ("powr", 16.0, Binary(powr)),
            ("rsqrt", 2.0, Unary(rsqrt)),
            ("cbrt", 2.0, Unary(cbrt)),
            ("hypot", 4.0, Binary(hypot)),
            ("fmod", 0.0, Binary(fmod)),
            ("erf", 16.0, Unary(erf)),
            ("erfc", 16.0, Unary(erfc)),
            ("tgamma", 16.0, Unary(tgamma)),
            ("lgamma", 16.0, Unary(lgamma)),
        ];
        let logarithms: [(_, _, Body<V>); _] =
            [("log", 3.0, Unary(log)), ("log2", 3.0, Unary(log2)), ("log10", 3.0, Unary(log10))];
        let only_amd = logarithms.into_iter().filter(move |_| vendor == Vendor::Amd);
        everywhere.into_iter().chain(only_amd).map(|(name, bound, body)| Self { name, bound, body })
    }

    /// The form of the function `name` for `vendor`, if it has one.
    pub fn find(name: &str, vendor: Vendor) -> Option<Self> {
        Self::all(vendor).find(|form| form.name == name)
    }

    /// Computes the function of the first of `args`, or the first two.
    pub fn eval(&self, gpu: &dyn Gpu<V>, args: &[V]) -> V {
        match self.body {
            Unary(body) => body(gpu, args[0]),
            Binary(body) => body(gpu, args[0], args[1]),
        }
    }
}
