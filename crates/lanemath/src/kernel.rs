//! The one shape that every function is given before it meets a back end.
//!
//! A kernel maps words to words. A word is a lane of `f32` or `f64`: a real number takes one, a
//! complex number two, and an integer or a truth value travels as the bits of one. So each back end
//! has one loop, whatever the signature.

use crate::Real;
use crate::lanes::{Format, Lanes};
use crate::operation::Operation;
use crate::value::Type;

/// The most words that a kernel takes.
pub const MAX_ARGS: usize = 4;
/// The most words that a kernel returns.
pub const MAX_RESULTS: usize = 2;

/// A kernel's arguments. It ignores those past [`Kernel::ARGS`].
pub type Args<W> = [W; MAX_ARGS];
/// A kernel's results. Those past [`Kernel::RESULTS`] mean nothing.
pub type Results<W> = [W; MAX_RESULTS];

/// A function from words to words.
pub trait Kernel: Copy + Sync {
    /// The catalog's operation, if the kernel aims at its nearest result and not in a direction.
    const OPERATION_TO_NEAREST: Option<Operation> = None;
    /// Whether it is the correctly rounded form of another function.
    const IS_CORRECT_FORM: bool = false;
    /// The words it takes.
    const ARGS: usize;
    /// The words it returns.
    const RESULTS: usize;
    /// Whether `f16` and `bf16` need more than the `f32` result, rounded.
    const HAS_HALF_FORM: bool = false;

    /// Computes the function.
    fn eval<V: Lanes>(self, args: Args<V>) -> Results<V>;

    /// Computes, in `f32` lanes, what rounds to the function's result in a 16-bit `format`.
    #[inline(always)]
    fn eval_half<V: Lanes>(self, format: Format, args: Args<V>) -> Results<V> {
        let _ = format;
        self.eval(args)
    }
}

/// Words that are written or read one after the other.
pub(crate) struct Cursor<W, const N: usize> {
    pub(crate) words: [W; N],
    next: usize,
}

impl<W: Copy, const N: usize> Cursor<W, N> {
    #[inline(always)]
    pub(crate) fn new(words: [W; N]) -> Self {
        Self { words, next: 0 }
    }

    #[inline(always)]
    pub(crate) fn write(&mut self, word: W) {
        self.words[self.next] = word;
        self.next += 1;
    }

    #[inline(always)]
    pub(crate) fn read(&mut self) -> W {
        self.next += 1;
        self.words[self.next - 1]
    }
}

/// The kinds of argument and result in the catalog, whose types follow from the function's.
pub(crate) mod kind {
    use super::{Cursor, Real, Type};

    macro_rules! kinds {
        ($($kind:ident: $rust:ty, |$real:pat_param| $type:expr, $pack:ident, $unpack:ident;)*) => {$(
            pub(crate) struct $kind;

            #[allow(dead_code, reason = "a kind need not be both an argument and a result")]
            impl $kind {
                pub(crate) const WORDS: usize = 1;

                pub(crate) const fn of($real: Type) -> Type {
                    $type
                }

                #[inline(always)]
                pub(crate) fn write<T: Real, const N: usize>(value: $rust, to: &mut Cursor<T::Word, N>) {
                    to.write(T::$pack(value));
                }

                #[inline(always)]
                pub(crate) fn read<T: Real, const N: usize>(from: &mut Cursor<T::Word, N>) -> $rust {
                    T::$unpack(from.read())
                }
            }
        )*};
    }

    kinds! {
        Float: T, |real| real, pack, unpack;
        Int: T::Int, |_| Type::I32, pack_int, unpack_int;
        Bool: T::Bool, |_| Type::Bool, pack_bool, unpack_bool;
    }

    pub(crate) struct Complex;

    impl Complex {
        pub(crate) const WORDS: usize = 2;

        pub(crate) const fn of(real: Type) -> Type {
            if matches!(real, Type::F32) { Type::C32 } else { Type::C64 }
        }

        #[inline(always)]
        pub(crate) fn write<T: Real, const N: usize>(
            z: crate::Complex<T>,
            to: &mut Cursor<T::Word, N>,
        ) {
            to.write(z.re.pack());
            to.write(z.im.pack());
        }

        #[inline(always)]
        pub(crate) fn read<T: Real, const N: usize>(
            from: &mut Cursor<T::Word, N>,
        ) -> crate::Complex<T> {
            crate::Complex::new(T::unpack(from.read()), T::unpack(from.read()))
        }
    }
}
