//! C's errors: which one a call has made, and how it is reported.
//!
//! An error is read from the arguments and the result. What a kernel raises on its way says nothing, since
//! it often computes both sides of a choice.

use core::hint::black_box;

use crate::flags::Flags;
use crate::float::Float;

/// One of IEEE 754's exceptions.
#[derive(Clone, Copy)]
pub enum Exception {
    Invalid,
    DivisionByZero,
    Overflow,
    Underflow,
}

/// An exception, and whether `errno` reports it too.
#[derive(Clone, Copy)]
pub struct Error {
    pub exception: Exception,
    pub sets_errno: bool,
}

impl Exception {
    pub fn with_errno(self) -> Error {
        Error { exception: self, sets_errno: true }
    }

    pub fn alone(self) -> Error {
        Error { exception: self, sets_errno: false }
    }
}

impl Error {
    /// Sets `errno` and the flag. It traps where the caller has asked for that, but never for an underflow.
    #[cold]
    pub fn report(self) {
        if self.sets_errno {
            let code = match self.exception {
                Exception::Invalid => libc::EDOM,
                Exception::DivisionByZero | Exception::Overflow | Exception::Underflow => {
                    libc::ERANGE
                }
            };
            // SAFETY: it is the address of this thread's `errno`.
            unsafe { *libc::__errno_location() = code };
        }
        let divide = |a: f32, b: f32| _ = black_box(black_box(a) / black_box(b));
        match self.exception {
            Exception::Invalid => divide(0.0, 0.0),
            Exception::DivisionByZero => divide(1.0, 0.0),
            Exception::Overflow => divide(f32::MAX, f32::MIN_POSITIVE),
            Exception::Underflow => Flags::UNDERFLOW.with(Flags::INEXACT).add(),
        }
    }
}

/// Where a function of finite arguments has a pole. Its other infinite results are overflows.
#[derive(Clone, Copy)]
pub enum Poles {
    Nowhere,
    /// Where the first argument is zero.
    AtZero,
    /// Where the first argument is zero or negative.
    NotAboveZero,
    /// Wherever it is infinite.
    AllInfinities,
}

/// What a function's unusual results mean.
#[derive(Clone, Copy)]
pub struct Rules {
    pub poles: Poles,
    /// Whether it has no zero while its arguments are finite and not zero.
    pub zero_is_underflow: bool,
    /// Whether a subnormal result has been rounded.
    pub subnormal_is_underflow: bool,
    /// Whether it may raise the inexact flag.
    pub rounds: bool,
}

impl Rules {
    /// Most functions'.
    pub const ROUNDED: Self = Self {
        poles: Poles::Nowhere,
        zero_is_underflow: false,
        subnormal_is_underflow: true,
        rounds: true,
    };
    /// Those of a function that can underflow to zero.
    pub const VANISHING: Self = Self { zero_is_underflow: true, ..Self::ROUNDED };
    /// Those of a function that never overflows.
    pub const SINGULAR: Self = Self::ROUNDED.with_poles(Poles::AllInfinities);
    /// Those of a basic operation, whose subnormal results are often exact.
    pub const ARITHMETIC: Self = Self { subnormal_is_underflow: false, ..Self::ROUNDED };
    /// Those of a function whose results are never rounded.
    pub const EXACT: Self = Self { rounds: false, ..Self::ARITHMETIC };

    pub const fn with_poles(self, poles: Poles) -> Self {
        Self { poles, ..self }
    }

    /// The flags that a call may leave as its kernel has raised them.
    #[inline(always)]
    pub fn free_flags(self) -> Flags {
        if self.rounds { Flags::INEXACT } else { Flags::NONE }
    }

    /// Whether `result` is certain to be no error.
    #[inline(always)]
    pub fn is_ordinary<T: Float>(self, result: T) -> bool {
        if self.zero_is_underflow || self.subnormal_is_underflow {
            result.is_normal()
        } else {
            result.is_finite()
        }
    }

    /// The error of a real function.
    #[inline(never)]
    pub fn real_error<T: Float>(self, args: &[T], result: T) -> Option<Error> {
        if let Some(error) = self.error(args, &[result], || args[0].into()) {
            return Some(error);
        }
        if !result.is_tiny() || !args.iter().all(|arg| arg.is_finite() && !arg.is_zero()) {
            None
        } else if result.is_zero() {
            self.zero_is_underflow.then_some(Exception::Underflow.with_errno())
        } else {
            self.subnormal_is_underflow.then_some(Exception::Underflow.alone())
        }
    }

    /// The error of a complex function, from the parts. C leaves `errno` optional for these.
    #[inline(never)]
    pub fn complex_error<T: Float>(self, args: &[T], result: [T; 2]) -> Option<Error> {
        let size = || args[0].into().abs() + args[1].into().abs();
        self.error(args, &result, size).map(|error| error.exception.alone())
    }

    #[inline(always)]
    fn error<T: Float>(self, args: &[T], results: &[T], first: impl Fn() -> f64) -> Option<Error> {
        if args.iter().any(|arg| arg.is_nan()) {
            return args
                .iter()
                .any(|arg| arg.is_signalling())
                .then_some(Exception::Invalid.alone());
        } else if results.iter().any(|part| part.is_nan()) {
            return Some(Exception::Invalid.with_errno());
        } else if results.iter().all(|part| part.is_finite())
            || !args.iter().all(|arg| arg.is_finite())
        {
            return None;
        }
        let is_pole = match self.poles {
            Poles::Nowhere => false,
            Poles::AtZero => first() == 0.0,
            Poles::NotAboveZero => first() <= 0.0,
            Poles::AllInfinities => true,
        };
        Some(if is_pole { Exception::DivisionByZero } else { Exception::Overflow }.with_errno())
    }
}
