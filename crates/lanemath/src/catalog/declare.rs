//! The macro that turns a catalog entry into every form of a function.

/// Declares a family of functions.
///
/// ```text
/// /// What it computes.
/// name<Real>(x: Float, n: Int) -> (y: Float) {    // `Real`: four types; `Wide`: f32 and f64; `Single`: f32
///     operation: Name,        // a variant of `Operation`
///     rounding: Up,           // optional: the direction that the name states
///     rounds: other,          // optional: the function whose correctly rounded form this is
///     body: path,             // fn<V: Lanes>(V, Int<V>) -> V; several results are a tuple
///     half: path,             // optional: the same with a 16-bit `Format` first, in f32 lanes
///     bound: Below(1.0),
///     fast: { body: path, bound: 3.0, only_on: Amd },     // optional, and so is `only_on`: for f32
///     ordinary: [Linear(-1.0, 1.0), Linear(-5.0, 5.0)],
///     boundaries: [CONSTANT], // optional
///     method: "In a line.",
/// }
/// ```
///
/// The kinds are `Float`, `Int`, `Bool` and `Complex`.
macro_rules! catalog {
    ($(
        $(#[doc = $doc:literal])*
        $name:ident<$types:ident>($($arg:ident: $arg_kind:ident),+) -> ($($result:ident: $result_kind:ident),+) {
            operation: $operation:ident,
            $(rounding: $rounding:ident,)?
            $(rounds: $rounds:ident,)?
            body: $body:path,
            $(half: $half:path,)?
            bound: $bound:expr,
            $(fast: { body: $fast:path, bound: $fast_bound:literal $(, only_on: $vendor:ident)? },)?
            ordinary: [$($range:expr),+],
            $(boundaries: [$($boundary:expr),+ $(,)?],)?
            method: $method:literal,
        }
    )*) => {
        /// One module for each function, so that each is compiled on its own.
        pub(crate) mod entries {$(
            #[doc(hidden)]
            pub mod $name {
                #[derive(Clone, Copy)]
                pub(crate) struct Kernel;

                $crate::catalog::declare::each_type!($types, define);
            }
        )*}

        $(
            $crate::catalog::declare::kernel!($name, ($($arg: $arg_kind),+), ($($result: $result_kind),+), $body $(, $half)?);

            impl $crate::catalog::entry::Entry for entries::$name::Kernel {
                const NAME: &str = stringify!($name);
                const OPERATION: $crate::operation::Operation = $crate::operation::Operation::$operation;
                const ROUNDING: Option<$crate::lanes::Rounding> =
                    $crate::catalog::declare::optional!($($crate::lanes::Rounding::$rounding)?);
                const ROUNDS: Option<&str> = $crate::catalog::declare::optional!($(stringify!($rounds))?);
                const BOUND: $crate::catalog::Bound = $bound;
                const FAST: Option<$crate::catalog::function::FastEntry> =
                    $crate::catalog::declare::optional!($($crate::catalog::function::FastEntry {
                        bound: $fast_bound,
                        only_on: $crate::catalog::declare::optional!($($crate::functions::fast::Vendor::$vendor)?),
                    })?);
                const ORDINARY: &[$crate::catalog::Range] = &[$($range),+];
                const BOUNDARIES: &[$crate::lanes::Constant] = &[$($($boundary),+)?];
                const DESCRIPTION: &str = concat!($($doc),*).trim_ascii();
                const METHOD: &str = $method;
            }

            impl<T: $crate::value::Value> $crate::catalog::entry::Signature<T> for entries::$name::Kernel {
                const PARAMETERS: [&[$crate::catalog::Parameter]; 2] = [
                    &[$($crate::catalog::declare::parameter!($arg, $arg_kind, T)),+],
                    &[$($crate::catalog::declare::parameter!($result, $result_kind, T)),+],
                ];
            }
        )*

        pub(crate) mod scalar {$(
            $(#[doc = $doc])*
            #[doc = ""]
            #[doc = concat!("Error bound in `f32` and `f64`: [`", stringify!($bound), "`](crate::catalog::Bound).")]
            #[inline(always)]
            #[allow(unused_parens)]
            pub fn $name<T: $crate::$types>($($arg: $crate::catalog::declare::rust_type!($arg_kind, T)),+)
                -> ($($crate::catalog::declare::rust_type!($result_kind, T)),+)
            {
                use $crate::kernel::{Cursor, kind};
                let mut words = Cursor::new([T::blank_word(); _]);
                $(kind::$arg_kind::write::<T, _>($arg, &mut words);)+
                let mut words = Cursor::new(T::call(super::entries::$name::Kernel, words.words));
                ($(kind::$result_kind::read::<T, _>(&mut words)),+)
            }
        )*}

        pub(crate) mod slice {$(
            #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), "()) of each element.")]
            #[inline]
            #[track_caller]
            pub fn $name<T: $crate::$types + $crate::Scalar>(
                $($arg: &[$crate::catalog::declare::rust_type!($arg_kind, T)],)+
                $($result: &mut [$crate::catalog::declare::rust_type!($result_kind, T)],)+
            ) where $($crate::catalog::declare::rust_type!($arg_kind, T): $crate::value::Value,)+
                $($crate::catalog::declare::rust_type!($result_kind, T): $crate::value::Value,)+
            {
                use $crate::cpu::{Column, ColumnMut, run};
                run::<_, T>(super::entries::$name::Kernel, &[$(Column::new($arg)),+], &mut [$(ColumnMut::new($result)),+]);
            }
        )*}

        pub(crate) mod in_place {
            $($crate::catalog::declare::in_place!($name, $types, ($($result_kind)+), $($arg: $arg_kind),+);)*
        }

        pub(super) fn visit(visitor: &mut impl $crate::catalog::Visitor) {
            $(if const { $crate::catalog::selection::is_selected(stringify!($name)) } {
                $crate::catalog::declare::each_type!($types, visit, visitor, $name);
            })*
        }

        #[allow(unused_variables, reason = "a family may have no fast body")]
        pub(super) fn eval_fast<V: $crate::Lanes>(
            operation: $crate::operation::Operation,
            gpu: &dyn $crate::functions::fast::Gpu<V>,
            args: &[V],
        ) -> Option<V> {
            $($crate::catalog::declare::return_fast!(operation == $operation, gpu, args, ($($arg),+) $(, $fast)?);)*
            None
        }
    };
}

macro_rules! kernel {
    ($name:ident, ($($arg:ident: $arg_kind:ident),+), ($($result:ident: $result_kind:ident),+), $body:path $(, $half:path)?) => {
        impl $crate::kernel::Kernel for entries::$name::Kernel {
            const OPERATION_TO_NEAREST: Option<$crate::operation::Operation> =
                match <Self as $crate::catalog::entry::Entry>::ROUNDING {
                    None | Some($crate::lanes::Rounding::Nearest) => Some(<Self as $crate::catalog::entry::Entry>::OPERATION),
                    Some(_) => None,
                };
            const IS_CORRECT_FORM: bool = <Self as $crate::catalog::entry::Entry>::ROUNDS.is_some();
            const ARGS: usize = 0 $(+ $crate::kernel::kind::$arg_kind::WORDS)+;
            const RESULTS: usize = 0 $(+ $crate::kernel::kind::$result_kind::WORDS)+;
            const HAS_HALF_FORM: bool = !stringify!($($half)?).is_empty();

            #[inline(always)]
            fn eval<V: $crate::Lanes>(self, words: $crate::kernel::Args<V>) -> $crate::kernel::Results<V> {
                $crate::catalog::declare::kernel!(@call words, $body, (), ($($arg: $arg_kind),+), ($($result: $result_kind),+))
            }

            $crate::catalog::declare::kernel!(@half ($($arg: $arg_kind),+), ($($result: $result_kind),+) $(, $half)?);
        }
    };
    (@half $args:tt, $results:tt) => {};
    (@half $args:tt, $results:tt, $half:path) => {
        #[inline(always)]
        fn eval_half<V: $crate::Lanes>(self, format: $crate::lanes::Format, words: $crate::kernel::Args<V>) -> $crate::kernel::Results<V> {
            $crate::catalog::declare::kernel!(@call words, $half, (format), $args, $results)
        }
    };
    (@call $words:ident, $body:path, ($($first:expr)?), ($($arg:ident: $arg_kind:ident),+), ($($result:ident: $result_kind:ident),+)) => {{
        use $crate::kernel::{Cursor, kind};
        let mut args = Cursor::new($words);
        #[allow(unused_parens)]
        let ($($result),+) = $body($($first,)? $(kind::$arg_kind::read::<V, _>(&mut args)),+);
        // Made before a long body, it would stay in memory: LLVM does not look that far back.
        let mut results = Cursor::new([$words[0]; _]);
        $(kind::$result_kind::write::<V, _>($result, &mut results);)+
        results.words
    }};
}

/// The in-place form, for a function whose one result has the kind of its first argument.
macro_rules! in_place {
    ($name:ident, $types:ident, (Float), $first:ident: Float $($rest:tt)*) => {
        $crate::catalog::declare::in_place!(@define $name, $types, $first: Float $($rest)*);
    };
    ($name:ident, $types:ident, (Complex), $first:ident: Complex $($rest:tt)*) => {
        $crate::catalog::declare::in_place!(@define $name, $types, $first: Complex $($rest)*);
    };
    ($name:ident, $($rest:tt)*) => {};
    (@define $name:ident, $types:ident, $first:ident: $kind:ident $(, $arg:ident: $arg_kind:ident)*) => {
        #[doc = concat!("Replaces each `", stringify!($first), "` with its [`", stringify!($name), "`](crate::", stringify!($name), "()).")]
        #[inline]
        #[track_caller]
        pub fn $name<T: $crate::$types + $crate::Scalar>(
            $first: &mut [$crate::catalog::declare::rust_type!($kind, T)],
            $($arg: &[$crate::catalog::declare::rust_type!($arg_kind, T)],)*
        ) where $crate::catalog::declare::rust_type!($kind, T): $crate::value::Value {
            $crate::cpu::run_in_place::<_, T>(super::entries::$name::Kernel, $first, &[$($crate::cpu::Column::new($arg)),*]);
        }
    };
}

macro_rules! rust_type {
    (Float, $T:ident) => { $T };
    (Int, $T:ident) => { $T::Int };
    (Bool, $T:ident) => { $T::Bool };
    (Complex, $T:ident) => { $crate::Complex<$T> };
}

macro_rules! parameter {
    ($name:ident, $kind:ident, $T:ident) => {
        $crate::catalog::Parameter {
            name: stringify!($name),
            ty: $crate::kernel::kind::$kind::of($T::TYPE),
        }
    };
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

/// Returns the result of an entry's fast body, if it has one and its operation is the one asked for.
macro_rules! return_fast {
    ($asked:ident == $operation:ident, $gpu:ident, $args:ident, $names:tt) => {};
    ($asked:ident == $operation:ident, $gpu:ident, $args:ident, ($($arg:ident),+), $body:path) => {
        if let ($crate::operation::Operation::$operation, &[$($arg,)+ ..]) = ($asked, $args) {
            return Some($body($gpu, $($arg),+));
        }
    };
}

/// Defines an entry's static in each of its types, or shows each to a visitor.
macro_rules! each_type {
    (Single, $($action:tt)*) => {
        $crate::catalog::declare::each_type!(@ F32: f32, $($action)*);
    };
    (Wide, $($action:tt)*) => {
        $crate::catalog::declare::each_type!(Single, $($action)*);
        $crate::catalog::declare::each_type!(@ F64: f64, $($action)*);
    };
    (Real, $($action:tt)*) => {
        $crate::catalog::declare::each_type!(Wide, $($action)*);
        $crate::catalog::declare::each_type!(@ F16: half::f16, $($action)*);
        $crate::catalog::declare::each_type!(@ BF16: half::bf16, $($action)*);
    };
    (@ $static:ident: $T:ty, define) => {
        pub static $static: $crate::catalog::Function = $crate::catalog::Function {
            #[cfg(feature = "dynamic")]
            compiled: $crate::catalog::dynamic::Compiled::new(
                <Kernel as $crate::catalog::entry::Entry>::NAME,
                &const { $crate::cpu::Job::new(&const { $crate::half_precision::HalfForm::<_, $T>::new(Kernel) }) },
            ),
            ..$crate::catalog::entry::describe::<Kernel, $T>()
        };
    };
    (@ $static:ident: $T:ty, visit, $visitor:ident, $name:ident) => {
        $crate::catalog::entry::visit::<_, $T>($visitor, &entries::$name::$static, entries::$name::Kernel);
    };
}

pub(super) use {
    catalog, each_type, in_place, kernel, optional, parameter, return_fast, rust_type,
};
