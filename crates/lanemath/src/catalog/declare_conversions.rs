//! The macro that declares conversions, whose argument and result differ in type, and their one kernel.

use core::marker::PhantomData;

use super::{Column, ColumnMut, Function, Value, Visitor};
use crate::cpu::{self, Isa, Job, Word};
use crate::functions::rounded::{Direction, convert};
use crate::kernel::{Args, Kernel, Results};
use crate::lanes::Lanes;
use crate::real::from_word;

/// The conversion from `A` to `R` in direction `D`.
#[derive(Clone, Copy)]
pub(super) struct Conversion<A, R, D>(PhantomData<(A, R, D)>);

impl<A: Value, R: Value, D: Direction> Kernel for Conversion<A, R, D> {
    const ARGS: usize = 1;
    const RESULTS: usize = 1;

    #[inline(always)]
    fn eval<V: Lanes>(self, [word, ..]: Args<V>) -> Results<V> {
        [convert::<D, V>(A::TYPE, R::TYPE, word); _]
    }
}

impl<A: Value, R: Value, D: Direction> Conversion<A, R, D> {
    const KERNEL: Self = Self(PhantomData);
    const NEEDS_F64: bool = A::TYPE.size() == 8 || R::TYPE.size() == 8;

    #[inline(always)]
    pub(super) fn call(value: A) -> R {
        if const { Self::NEEDS_F64 } {
            Self::call_in::<f64>(value)
        } else {
            Self::call_in::<f32>(value)
        }
    }

    #[inline(always)]
    fn call_in<E: Word>(value: A) -> R {
        from_word(cpu::call(Self::KERNEL, [value.to_word::<E>(0); _])[0])
    }

    #[inline]
    #[track_caller]
    pub(super) fn run(values: &[A], results: &mut [R]) {
        if const { Self::NEEDS_F64 } {
            Self::run_in::<f64>(values, results);
        } else {
            Self::run_in::<f32>(values, results);
        }
    }

    #[inline]
    #[track_caller]
    fn run_in<E: Word>(values: &[A], results: &mut [R]) {
        let job = Job::<E> { kernel: &Self::KERNEL, words: (1, 1), corrections: None };
        job.run(Isa::best(), &[Column::new(values)], &mut [ColumnMut::new(results)]);
    }

    pub(super) fn visit(visitor: &mut impl Visitor, function: &'static Function) {
        if const { Self::NEEDS_F64 } {
            visitor.visit::<_, f64>(function, Self::KERNEL);
        } else {
            visitor.visit::<_, f32>(function, Self::KERNEL);
        }
    }
}

/// Declares a family of conversions, four directions at a time.
///
/// ```text
/// [to_nearest, up, down, toward_zero]<Wide>(x: T) -> (n: i32) {   // `Wide`: T is f32 and f64; or one type
///     returns: "what it returns",
///     note: " Optional sentences.",
///     ordinary: Linear(-1.0, 1.0),
///     method: "In a line",
/// }
/// ```
macro_rules! conversions {
    ($([$rte:ident, $rtp:ident, $rtn:ident, $rtz:ident]<$types:ident> $arg:tt -> $result:tt {
        returns: $returns:literal,
        $(note: $note:literal,)?
        ordinary: $range:expr,
        method: $method:literal,
    })*) => {
        conversions! { @each $(
            $rte Rte $types $arg $result ($returns, ", rounded to nearest." $(, $note)?) $range, $method;
            $rtp Rtp $types $arg $result ($returns, ", rounded up." $(, $note)?) $range, $method;
            $rtn Rtn $types $arg $result ($returns, ", rounded down." $(, $note)?) $range, $method;
            $rtz Rtz $types $arg $result ($returns, ", rounded toward zero." $(, $note)?) $range, $method;
        )* }
    };
    (@each $(
        $name:ident $direction:ident $types:ident ($arg:ident: $A:ty) ($result:ident: $R:ty)
        ($($text:literal),+) $range:expr, $method:literal;
    )*) => {
        pub(crate) mod scalar {
            use super::*;

            $(conversions! { @function $types
                #[doc = concat!("Returns ", $($text),+)]
                #[inline(always)]
                $name($arg: $A) -> $R { Conversion::<$A, $R, $direction>::call($arg) }
            })*
        }

        pub(crate) mod slice {
            use super::*;

            $(conversions! { @function $types
                #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), "()) of each element.")]
                #[inline]
                #[track_caller]
                $name($arg: &[$A], $result: &mut [$R]) { Conversion::<$A, $R, $direction>::run($arg, $result) }
            })*
        }

        pub(crate) mod in_place {}

        pub(super) fn visit(visitor: &mut impl $crate::catalog::Visitor) {
            use $crate::catalog::{Bound, Function, Parameter, Value, is_selected};

            $(if const { is_selected(stringify!($name)) } {
                conversions!(@each_type $types {
                    const FUNCTION: Function = Function {
                        name: stringify!($name),
                        ty: T::TYPE,
                        args: &[Parameter { name: stringify!($arg), ty: <$A>::TYPE }],
                        results: &[Parameter { name: stringify!($result), ty: <$R>::TYPE }],
                        bound: Bound::Rounded($direction::ROUNDING),
                        ordinary: &[$range],
                        boundaries: &[],
                        description: concat!("Returns ", $($text),+),
                        method: $method,
                        key: $crate::catalog::function::key(stringify!($name), T::TYPE),
                    };
                    Conversion::<$A, $R, $direction>::visit(visitor, &FUNCTION);
                });
            })*
        }
    };
    (@function Wide $(#[$attribute:meta])* $name:ident $($rest:tt)*) => {
        $(#[$attribute])* pub fn $name<T: $crate::Wide + $crate::Scalar> $($rest)*
    };
    (@function $ty:ident $(#[$attribute:meta])* $name:ident $($rest:tt)*) => {
        $(#[$attribute])* pub fn $name $($rest)*
    };
    (@each_type Wide $body:block) => {
        conversions!(@each_type f32 $body);
        conversions!(@each_type f64 $body);
    };
    (@each_type $ty:ident $body:block) => {{
        type T = $ty;
        $body
    }};
}

pub(super) use conversions;
