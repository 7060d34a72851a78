//! What a back end implements: the primitives, on its own raw types.

use super::rows::TableColumn;
use super::step::Steps;
use super::{Element, Lanes, State};

/// How two numbers are compared. Only `Ne` holds for a NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Comparison {
    Eq,
    Ne,
    Lt,
    Le,
}

/// The direction in which a value is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// To the nearest, and to even on a tie.
    Nearest,
    /// Toward +∞.
    Up,
    /// Toward -∞.
    Down,
    /// Toward zero.
    TowardZero,
}

/// An operation that some instruction sets can round in any direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Directed {
    Add,
    Mul,
    Div,
}

/// How often a branch is expected to be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Likelihood {
    /// Not on ordinary arguments.
    Rare,
    /// On some ordinary arguments.
    Common,
}

/// A long computation of `N` arguments that hardly any call needs: see `Mask::cold_call`.
pub trait ColdPath<const N: usize>: 'static {
    /// What emitted code calls it. No other path has this name.
    const NAME: &'static str;
    /// Whether emitted code has a copy at each use. That suits a path of few instructions, since any
    /// call makes a GPU's kernel keep to the calling convention's registers.
    const IS_INLINED_ON_GPUS: bool = false;

    /// The computation. Mark it `#[inline(always)]`.
    fn eval<V: Lanes>(args: [V; N]) -> V;
}

/// Floating-point lanes, and the operations on them and on their integers and masks.
///
/// [`Lanes`] and [`Int`](super::Int) document the results. A back end may replace a provided method
/// wherever the bits cannot differ. An "unspecified" lane holds some value, and never traps.
#[allow(missing_docs)]
pub trait Backend: Copy + 'static {
    type Element: Element;
    /// Signed integers as wide as the element. Their arithmetic wraps.
    type Int: Copy;
    type Mask: Copy;
    type Steps: Steps;
    /// As many `f64` lanes.
    type Wide: Backend<Element = f64>;

    /// Whether it has [`sums_along_rows`](Self::sums_along_rows).
    const SUMS_ALONG_ROWS: bool = false;

    fn splat(value: Self::Element) -> Self;
    fn add(a: Self, b: Self) -> Self;
    fn sub(a: Self, b: Self) -> Self;
    fn mul(a: Self, b: Self) -> Self;
    fn div(a: Self, b: Self) -> Self;
    fn fma(a: Self, b: Self, c: Self) -> Self;
    fn sqrt(a: Self) -> Self;
    fn neg(a: Self) -> Self;
    fn abs(a: Self) -> Self;
    fn copysign(magnitude: Self, sign: Self) -> Self;
    fn round(a: Self, direction: Rounding) -> Self;
    fn compare(how: Comparison, a: Self, b: Self) -> Self::Mask;
    fn select(mask: Self::Mask, a: Self, b: Self) -> Self;
    fn to_bits(a: Self) -> Self::Int;
    fn from_bits(bits: Self::Int) -> Self;
    fn to_int(a: Self) -> Self::Int;
    fn from_int(n: Self::Int) -> Self;
    fn widen(a: Self) -> Self::Wide;
    /// Rounds to nearest.
    fn narrow(a: Self::Wide) -> Self;
    /// `table[index & (table.len() - 1)]`, where the length is a power of two.
    fn lookup(table: &'static [Self::Element], index: Self::Int) -> Self;
    /// The entry of `column` in the row at `index` modulo the number of rows.
    fn lookup_in_column(column: TableColumn<Self::Element>, index: Self::Int) -> Self;

    /// The low bits of `value`, in every lane.
    fn int_splat(value: i64) -> Self::Int;
    fn int_add(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_sub(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_and(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_or(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_xor(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_shl(a: Self::Int, count: u32) -> Self::Int;
    fn int_shr(a: Self::Int, count: u32) -> Self::Int;
    fn int_shr_unsigned(a: Self::Int, count: u32) -> Self::Int;
    fn int_eq(a: Self::Int, b: Self::Int) -> Self::Mask;
    fn int_lt(a: Self::Int, b: Self::Int) -> Self::Mask;
    fn int_select(mask: Self::Mask, a: Self::Int, b: Self::Int) -> Self::Int;

    fn mask_and(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn mask_or(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn mask_xor(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn mask_not(a: Self::Mask) -> Self::Mask;

    /// `taken()` in the lanes of `mask`, and `otherwise` in the rest.
    fn branch<V: Lanes<Backend = Self>, S: State<V>>(
        mask: Self::Mask,
        likelihood: Likelihood,
        otherwise: S,
        taken: impl FnOnce() -> S,
    ) -> S;

    /// Applies `step` to each lane while `unfinished` holds for it, at most `limit` times.
    fn repeat<V: Lanes<Backend = Self>, S: State<V>>(
        limit: u32,
        state: S,
        unfinished: impl Fn(S) -> Self::Mask,
        step: impl Fn(S) -> S,
    ) -> S;

    /// `P` of `args` in the lanes of `mask`, of which there is one at least. The rest are unspecified.
    fn cold_call<P: ColdPath<N>, const N: usize>(mask: Self::Mask, args: [Self; N]) -> Self;

    /// Runs `body` on all lanes. A CPU's callers share one copy for each back end; a trace inlines it.
    #[inline(always)]
    fn out_of_line<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    /// The operation on two operands, if there is an instruction that rounds it in that direction.
    #[inline(always)]
    fn directed(_: (Directed, Rounding), _: Self, _: Self) -> Option<Self> {
        None
    }

    /// Four polynomials in `x` by Horner's rule, which take the entries of the row at `index` in turns,
    /// from the column `first` on. The number of those is a multiple of 4.
    #[inline(always)]
    fn sums_along_rows(first: TableColumn<Self::Element>, index: Self::Int, x: Self) -> [Self; 4] {
        let _ = (first, index, x);
        unreachable!("this back end reads rows by columns")
    }

    /// See [`Lanes::moderate_recip`].
    #[inline(always)]
    fn moderate_recip(a: Self) -> Self {
        Self::div(Self::splat(Element::from_f64(1.0)), a)
    }

    /// `if limit < a { limit } else { a }`.
    #[inline(always)]
    fn at_most(a: Self, limit: Self) -> Self {
        Self::select(Self::compare(Comparison::Lt, limit, a), limit, a)
    }

    /// `if a < limit { limit } else { a }`.
    #[inline(always)]
    fn at_least(a: Self, limit: Self) -> Self {
        Self::select(Self::compare(Comparison::Lt, a, limit), limit, a)
    }

    /// IEEE 754's `minimumNumber`: -0 is below +0, and a NaN of either kind is ignored.
    #[inline(always)]
    fn minimum_number(a: Self, b: Self) -> Self {
        let least = Self::at_most(Self::select(Self::compare(Comparison::Ne, a, a), b, a), b);
        // Equal values differ at most in the sign of a zero.
        let zero = Self::int_splat(0);
        let tie = Self::int_select(Self::compare(Comparison::Eq, a, b), Self::to_bits(b), zero);
        Self::from_bits(Self::int_or(Self::to_bits(least), tie))
    }

    /// IEEE 754's `maximumNumber`.
    #[inline(always)]
    fn maximum_number(a: Self, b: Self) -> Self {
        let most = Self::at_least(Self::select(Self::compare(Comparison::Ne, a, a), b, a), b);
        let ones = Self::int_splat(-1);
        let tie = Self::int_select(Self::compare(Comparison::Eq, a, b), Self::to_bits(b), ones);
        Self::from_bits(Self::int_and(Self::to_bits(most), tie))
    }

    /// `a < b`, with both read as unsigned.
    #[inline(always)]
    fn int_lt_unsigned(a: Self::Int, b: Self::Int) -> Self::Mask {
        let sign = Self::int_splat(1 << (Self::Element::FORMAT.bits - 1));
        Self::int_lt(Self::int_add(a, sign), Self::int_add(b, sign))
    }

    /// See [`Lanes::scale`].
    #[inline(always)]
    fn scale(a: Self, n: Self::Int) -> Self {
        scale_in_two_steps(a, n)
    }
}

/// [`Backend::scale`] for a target without an instruction for it.
#[inline(always)]
pub fn scale_in_two_steps<B: Backend>(a: B, n: B::Int) -> B {
    let format = B::Element::FORMAT;
    let twice_biased = B::int_add(n, B::int_splat(2 * format.max_exponent()));
    let first = B::int_shr_unsigned(twice_biased, 1);
    let second = B::int_sub(twice_biased, first);
    let first = B::from_bits(B::int_shl(first, format.fraction_bits()));
    let second = B::from_bits(B::int_shl(second, format.fraction_bits()));
    B::mul(B::mul(a, first), second)
}
