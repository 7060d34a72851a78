//! The macro that turns a catalog entry into every form of a function.

/// Declares a family of functions.
///
/// ```text
/// /// What it computes.
/// name<Real>(x: Float, n: Int) -> (y: Float) {    // `Real`: four types; `Wide`: f32 and f64; `Single`: f32
///     body: path,             // fn<V: Lanes>(V, Int<V>) -> V; several results are a tuple
///     half: path,             // optional: the same with a 16-bit `Format` first, in f32 lanes
///     bound: Below(1.0),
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
            body: $body:path,
            $(half: $half:path,)?
            bound: $bound:expr,
            ordinary: [$($range:expr),+],
            $(boundaries: [$($boundary:expr),+ $(,)?],)?
            method: $method:literal,
        }
    )*) => {
        /// One module for each function, so that each is compiled on its own.
        mod kernels {$(
            pub(super) mod $name {
                #[derive(Clone, Copy)]
                pub(crate) struct Kernel;
            }
        )*}

        $(
            $crate::catalog::declare::kernel!($name, ($($arg: $arg_kind),+), ($($result: $result_kind),+), $body $(, $half)?);

            impl $crate::catalog::Entry for kernels::$name::Kernel {
                const BOUND: $crate::catalog::Bound = $bound;
                const ORDINARY: &[$crate::catalog::Range] = &[$($range),+];
                const BOUNDARIES: &[$crate::lanes::Constant] = &[$($($boundary),+)?];
                const DESCRIPTION: &str = concat!($($doc),*).trim_ascii();
                const METHOD: &str = $method;
            }

            impl<T: $crate::value::Value> $crate::catalog::Signature<T> for kernels::$name::Kernel {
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
                let mut words = Cursor::new(T::call(super::kernels::$name::Kernel, words.words));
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
                run::<_, T>(super::kernels::$name::Kernel, &[$(Column::new($arg)),+], &mut [$(ColumnMut::new($result)),+]);
            }
        )*}

        pub(crate) mod in_place {
            $($crate::catalog::declare::in_place!($name, $types, ($($result_kind)+), $($arg: $arg_kind),+);)*
        }

        pub(super) fn visit(visitor: &mut impl $crate::catalog::Visitor) {
            $(if const { $crate::catalog::is_selected(stringify!($name)) } {
                $crate::catalog::declare::visit_types!($types, visitor, kernels::$name::Kernel);
            })*
        }
    };
}

macro_rules! kernel {
    ($name:ident, ($($arg:ident: $arg_kind:ident),+), ($($result:ident: $result_kind:ident),+), $body:path $(, $half:path)?) => {
        impl $crate::kernel::Kernel for kernels::$name::Kernel {
            const NAME: &str = stringify!($name);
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
        let mut results = Cursor::new([$words[0]; _]);
        let mut args = Cursor::new($words);
        #[allow(unused_parens)]
        let ($($result),+) = $body($($first,)? $(kind::$arg_kind::read::<V, _>(&mut args)),+);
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
            $crate::cpu::run_in_place::<_, T>(super::kernels::$name::Kernel, $first, &[$($crate::cpu::Column::new($arg)),*]);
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

macro_rules! visit_types {
    (Single, $visitor:ident, $kernel:expr) => {
        $crate::catalog::visit_entry::<_, f32>($visitor, $kernel);
    };
    (Wide, $visitor:ident, $kernel:expr) => {
        $crate::catalog::visit_entry::<_, f32>($visitor, $kernel);
        $crate::catalog::visit_entry::<_, f64>($visitor, $kernel);
    };
    (Real, $visitor:ident, $kernel:expr) => {
        $crate::catalog::declare::visit_types!(Wide, $visitor, $kernel);
        $crate::catalog::visit_entry::<_, half::f16>($visitor, $kernel);
        $crate::catalog::visit_entry::<_, half::bf16>($visitor, $kernel);
    };
}

pub(super) use {catalog, in_place, kernel, parameter, rust_type, visit_types};
