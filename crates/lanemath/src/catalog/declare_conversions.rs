//! The macro that declares conversions, whose argument and result differ in type, and their one kernel.

use core::marker::PhantomData;

#[cfg(feature = "dynamic")]
use super::dynamic::Compiled;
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
        Self::job::<E>().run(Isa::best(), &[Column::new(values)], &mut [ColumnMut::new(results)]);
    }

    #[inline]
    const fn job<E: Word>() -> Job<'static, E> {
        Job { kernel: &Self(PhantomData), words: (1, 1), corrections: None }
    }

    #[cfg(feature = "dynamic")]
    pub(super) const fn compiled(name: &str) -> Compiled {
        if Self::NEEDS_F64 {
            Compiled::new(name, &const { Self::job::<f64>() })
        } else {
            Compiled::new(name, &const { Self::job::<f32>() })
        }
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
/// [to_nearest, up, down, toward_zero]<Wide>(x: T) -> (n: i32) {   // `Wide`: T is f32 and f64; or `f64`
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

        pub(crate) mod entries {$(
            #[doc(hidden)]
            pub mod $name {
                use super::super::*;
                use $crate::catalog::{Bound, Function, Parameter, Value};

                conversions!(@statics $types {
                    Function {
                        name: stringify!($name),
                        ty: T::TYPE,
                        operation: $crate::operation::Operation::Convert,
                        rounding: Some($direction::ROUNDING),
                        rounds: None,
                        args: &[Parameter { name: stringify!($arg), ty: <$A>::TYPE }],
                        results: &[Parameter { name: stringify!($result), ty: <$R>::TYPE }],
                        bound: Bound::Rounded($direction::ROUNDING),
                        fast: None,
                        ordinary: &[$range],
                        boundaries: &[],
                        description: concat!("Returns ", $($text),+),
                        method: $method,
                        corrections: $crate::half_precision::Corrections::NONE,
                        #[cfg(feature = "dynamic")]
                        compiled: Conversion::<$A, $R, $direction>::compiled(stringify!($name)),
                    }
                });
            }
        )*}

        pub(super) fn visit(visitor: &mut impl $crate::catalog::Visitor) {
            $(if const { $crate::catalog::selection::is_selected(stringify!($name)) } {
                conversions!(@visit $types, visitor, $name, Conversion<$A, $R, $direction>);
            })*
        }

        pub(super) fn eval_fast<V>(
            _: $crate::operation::Operation,
            _: &dyn $crate::functions::fast::Gpu<V>,
            _: &[V],
        ) -> Option<V> {
            None
        }
    };
    (@function Wide $(#[$attribute:meta])* $name:ident $($rest:tt)*) => {
        $(#[$attribute])* pub fn $name<T: $crate::Wide + $crate::Scalar> $($rest)*
    };
    (@function $ty:ident $(#[$attribute:meta])* $name:ident $($rest:tt)*) => {
        $(#[$attribute])* pub fn $name $($rest)*
    };
    (@statics Wide $function:block) => {
        pub static F32: Function = conversions!(@with f32 $function);
        conversions!(@statics f64 $function);
    };
    (@statics f64 $function:block) => {
        pub static F64: Function = conversions!(@with f64 $function);
    };
    (@visit Wide, $visitor:ident, $name:ident, $conversion:ty) => {
        conversions!(@with f32 { <$conversion>::visit($visitor, &entries::$name::F32) });
        conversions!(@visit f64, $visitor, $name, $conversion);
    };
    (@visit f64, $visitor:ident, $name:ident, $conversion:ty) => {
        conversions!(@with f64 { <$conversion>::visit($visitor, &entries::$name::F64) });
    };
    (@with $ty:ident $body:block) => {{
        #[allow(dead_code, reason = "a conversion from one type does not name it")]
        type T = $ty;
        $body
    }};
}

pub(super) use conversions;
