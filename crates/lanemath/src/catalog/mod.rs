//! Every function's name, signature and error bound.
//!
//! The scalar, slice and C functions, the emitted GPU code, the command line and the tests all
//! derive from these entries.

#[cfg(feature = "dynamic")]
mod buffer;
mod declare;
mod declare_conversions;
#[cfg(feature = "dynamic")]
mod dynamic;
mod entry;
mod function;
#[cfg(feature = "std")]
mod list;
pub(crate) mod selection;
#[cfg(feature = "std")]
mod symbol;
mod tier;

#[cfg(feature = "dynamic")]
pub use buffer::Buffer;
#[doc(hidden)]
pub use function::Range;
pub use function::{Bound, Function, Parameter};
#[cfg(feature = "std")]
pub use list::{find, functions};
#[cfg(feature = "std")]
pub use symbol::{find_symbol, symbol};
pub use tier::Tier;

pub use crate::cpu::{Column, ColumnMut};
pub use crate::value::{Type, Value};

use crate::Lanes;
use crate::functions::fast::Gpu;
use crate::operation::Operation;
use entry::Visitor;

pub(crate) mod internal {
    pub use super::entry::Visitor;
    pub use super::tier::{Body, FastBody};
    pub use super::{entries, visit};
}

macro_rules! families {
    ($($family:ident,)*) => {
        $(mod $family;)*

        pub(crate) mod scalar {
            $(pub use super::$family::scalar::*;)*
        }

        pub(crate) mod slice {
            $(pub use super::$family::slice::*;)*
        }

        #[allow(unused_imports, reason = "a family may have no function that works in place")]
        pub(crate) mod in_place {
            $(pub use super::$family::in_place::*;)*
        }

        /// Each function as a static, such as `entries::exp::F32`. With the `dynamic` feature it holds
        /// its own loops and no others, so a program that names one links only that one.
        #[doc(hidden)]
        pub mod entries {
            $(pub use super::$family::entries::*;)*
        }

        /// Shows `visitor` every function in every type, family by family.
        #[doc(hidden)]
        pub fn visit(visitor: &mut impl Visitor) {
            $($family::visit(visitor);)*
        }

        /// Runs the fast body of `operation`, if an entry has one.
        fn eval_fast<V: Lanes>(operation: Operation, gpu: &dyn Gpu<V>, args: &[V]) -> Option<V> {
            None$(.or_else(|| $family::eval_fast(operation, gpu, args)))*
        }
    };
}

families! {
    exponential,
    logarithmic,
    power,
    norm,
    trigonometric,
    inverse_trigonometric,
    hyperbolic,
    error_function,
    basic,
    min_max,
    integral,
    remainder,
    exponent,
    classification,
    rounded,
    conversion,
    complex,
    gamma,
    bessel,
    correct,
}
