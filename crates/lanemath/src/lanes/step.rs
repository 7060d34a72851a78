//! How the compiler meets each operation on lanes, which decides how long a build takes.
//!
//! A body is `#[inline(always)]` throughout, so that it lands in a function that may use the vector
//! instructions. LLVM copies all such code before it simplifies any, and one vector operation is a dozen
//! wrappers that pass their operands through memory. So each operation is a small function of its own,
//! which may use those instructions: LLVM simplifies it once, and then inlines what is left.

/// Runs code in a function that may use a back end's instructions.
pub trait Steps {
    /// `operation(a, b, c)`.
    ///
    /// # Safety
    ///
    /// The processor has the back end's instructions.
    unsafe fn run<A, B, C, R>(a: A, b: B, c: C, operation: impl FnOnce(A, B, C) -> R) -> R;
}

/// The steps of a back end whose operations are short as they are.
pub struct Inlined;

impl Steps for Inlined {
    #[inline(always)]
    unsafe fn run<A, B, C, R>(a: A, b: B, c: C, operation: impl FnOnce(A, B, C) -> R) -> R {
        operation(a, b, c)
    }
}

/// `operation(a, b, c)`, as one step of a back end that has the steps `S`.
#[inline(always)]
pub(super) fn run<S: Steps, A, B, C, R>(
    a: A,
    b: B,
    c: C,
    operation: impl FnOnce(A, B, C) -> R,
) -> R {
    // SAFETY: a back end's lanes are used only where the processor has its instructions.
    unsafe { S::run(a, b, c, operation) }
}

/// `step!(B, (x, y) => |a, b| body)` is `body` of up to three operands, as one step of the back end `B`.
/// The body captures nothing.
macro_rules! step {
    ($B:ty, ($x:expr) => |$a:ident| $body:expr) => {
        step!($B, ($x, ()) => |$a, _b| $body)
    };
    ($B:ty, ($x:expr, $y:expr) => |$a:ident, $b:ident| $body:expr) => {
        step!($B, ($x, $y, ()) => |$a, $b, _c| $body)
    };
    ($B:ty, ($x:expr, $y:expr, $z:expr) => |$a:ident, $b:ident, $c:ident| $body:expr) => {
        $crate::lanes::step::run::<<$B as Backend>::Steps, _, _, _, _>(
            $x,
            $y,
            $z,
            #[inline(always)]
            |$a, $b, $c| $body,
        )
    };
}
pub(super) use step;
