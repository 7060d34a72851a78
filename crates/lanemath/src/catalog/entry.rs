//! From an entry, which covers several types, to the [`Function`] of each.

use super::function::FastEntry;
use super::{Bound, Function, Parameter, Range};
use crate::Scalar;
use crate::cpu::Word;
use crate::half_precision::{Corrections, HalfForm};
use crate::kernel::Kernel;
use crate::lanes::{Constant, Rounding};
use crate::operation::Operation;

/// Something to do with each function's kernel.
pub trait Visitor {
    /// `kernel`, on words of type `E`, computes `function`, except for its `corrections`.
    fn visit<K: Kernel + Send + Sync + 'static, E: Word>(
        &mut self,
        function: &'static Function,
        kernel: K,
    );
}

/// The part of a catalog entry that is the same in every type.
pub(super) trait Entry: Kernel + Send + Sync + 'static {
    const NAME: &str;
    const OPERATION: Operation;
    const ROUNDING: Option<Rounding>;
    const ROUNDS: Option<&str> = None;
    const BOUND: Bound;
    const FAST: Option<FastEntry>;
    const ORDINARY: &[Range];
    const BOUNDARIES: &[Constant];
    const DESCRIPTION: &str;
    const METHOD: &str;
}

/// A catalog entry's arguments and results in type `T`.
pub(super) trait Signature<T> {
    const PARAMETERS: [&[Parameter]; 2];
}

/// The entry `K` in type `T`, but for its compiled loops.
pub(super) const fn describe<K: Entry + Signature<T>, T: Scalar>() -> Function {
    if let Some(rounding) = K::ROUNDING {
        let agrees = matches!(K::BOUND, Bound::Rounded(bound) if bound as u8 == rounding as u8);
        assert!(agrees, "an entry's bound contradicts its rounding");
    }
    let [args, results] = K::PARAMETERS;
    Function {
        name: K::NAME,
        ty: T::TYPE,
        operation: K::OPERATION,
        rounding: K::ROUNDING,
        rounds: K::ROUNDS,
        args,
        results,
        bound: K::BOUND.in_type(T::TYPE, args.len()),
        fast: K::FAST,
        ordinary: K::ORDINARY,
        boundaries: K::BOUNDARIES,
        description: K::DESCRIPTION,
        method: K::METHOD,
        corrections: Corrections::of(K::OPERATION_TO_NEAREST, T::TYPE),
        #[cfg(feature = "dynamic")]
        compiled: super::dynamic::Compiled::LEFT_OUT,
    }
}

#[inline]
pub(super) fn visit<K: Entry, T: Scalar>(
    visitor: &mut impl Visitor,
    function: &'static Function,
    kernel: K,
) {
    if const { T::TYPE.is_half() && K::HAS_HALF_FORM } {
        visitor.visit::<_, T::Word>(function, HalfForm::<K, T>::new(kernel));
    } else {
        visitor.visit::<_, T::Word>(function, kernel);
    }
}
