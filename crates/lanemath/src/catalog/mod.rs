//! Every function's name, signature, error bound and ordinary range.
//!
//! The scalar, slice and C functions, the emitted GPU code, the command line and the tests all
//! derive from these entries.

#[cfg(feature = "dynamic")]
mod buffer;
mod declare;
mod declare_conversions;
#[cfg(feature = "dynamic")]
mod dynamic;
mod function;
#[cfg(feature = "std")]
mod list;

#[cfg(feature = "dynamic")]
pub use buffer::Buffer;
pub use function::{Bound, Function, Parameter, Range};
#[cfg(feature = "std")]
pub use list::{find, functions};

pub use crate::cpu::{Column, ColumnMut};
pub use crate::value::{Type, Value};

use crate::Scalar;
use crate::cpu::Word;
use crate::half_precision::HalfForm;
use crate::kernel::Kernel;
use crate::lanes::Constant;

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

        /// Shows `visitor` every function in every type, in the order of [`functions`].
        #[doc(hidden)]
        pub fn visit(visitor: &mut impl Visitor) {
            $($family::visit(visitor);)*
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
}

/// Something to do with each function's kernel.
#[doc(hidden)]
pub trait Visitor {
    /// `kernel`, on words of type `E`, computes `function`, except for its `Corrections`.
    fn visit<K: Kernel + Send + Sync + 'static, E: Word>(
        &mut self,
        function: &'static Function,
        kernel: K,
    );
}

/// The part of a catalog entry that is the same in every type.
trait Entry: Kernel + Send + Sync + 'static {
    const BOUND: Bound;
    const ORDINARY: &[Range];
    const BOUNDARIES: &[Constant];
    const DESCRIPTION: &str;
    const METHOD: &str;
}

/// A catalog entry's arguments and results in type `T`.
trait Signature<T> {
    const PARAMETERS: [&[Parameter]; 2];
}

fn visit_entry<K: Entry + Signature<T>, T: Scalar>(visitor: &mut impl Visitor, kernel: K) {
    let function = &const {
        let [args, results] = K::PARAMETERS;
        Function {
            name: K::NAME,
            ty: T::TYPE,
            args,
            results,
            bound: K::BOUND.in_type(T::TYPE, args.len()),
            ordinary: K::ORDINARY,
            boundaries: K::BOUNDARIES,
            description: K::DESCRIPTION,
            method: K::METHOD,
            key: function::key(K::NAME, T::TYPE),
        }
    };
    if const { T::TYPE.is_half() && K::HAS_HALF_FORM } {
        visitor.visit::<_, T::Word>(function, HalfForm::<K, T>::new(kernel));
    } else {
        visitor.visit::<_, T::Word>(function, kernel);
    }
}

/// Whether the catalog lists `name`. Building with `LANEMATH_ONLY=exp,log` leaves out all others,
/// which makes the tools compile in seconds while one works on a function.
const fn is_selected(name: &str) -> bool {
    let Some(list) = option_env!("LANEMATH_ONLY") else { return true };
    let mut rest = list.as_bytes();
    let mut len = 0;
    loop {
        if len == rest.len() || rest[len] == b',' {
            if same_text(rest.split_at(len).0, name.as_bytes()) {
                return true;
            }
            if len == rest.len() {
                return false;
            }
            (rest, len) = (rest.split_at(len + 1).1, 0);
        } else {
            len += 1;
        }
    }
}

/// `a == b`, at compile time.
pub(crate) const fn same_text(mut a: &[u8], mut b: &[u8]) -> bool {
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}
