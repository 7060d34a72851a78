//! Writing an operation that is known by its name in LLVM, such as `fadd`, `fptrunc` or `sqrt`.

use crate::intrinsics::{Intrinsic, ROUNDED};
use crate::llvm::{Binary, Builder, Cast, FloatCompare, Type, Value};

/// A rounding, numbered as `llvm.get.rounding` numbers it.
#[derive(Clone, Copy, PartialEq)]
pub enum Rounding {
    TowardZero = 0,
    Nearest = 1,
    Up = 2,
    Down = 3,
    TiesAway = 4,
}

impl Rounding {
    /// The one that a metadata operand names. `round.dynamic` names none.
    pub fn named(name: &str) -> Option<Self> {
        use Rounding::*;
        [TowardZero, Nearest, Up, Down, TiesAway].into_iter().find(|it| it.spellings()[0] == name)
    }

    /// In metadata, in our library, and as the intrinsic that rounds so to an integer.
    fn spellings(self) -> [&'static str; 3] {
        match self {
            Self::TowardZero => ["round.towardzero", "rtz", "trunc"],
            Self::Nearest => ["round.tonearest", "rte", "rint"],
            Self::Up => ["round.upward", "rtp", "ceil"],
            Self::Down => ["round.downward", "rtn", "floor"],
            Self::TiesAway => ["round.tonearestaway", "rta", "round"],
        }
    }
}

pub struct Operation<'a, 'c> {
    pub name: &'a str,
    pub result: Type<'c>,
    pub operands: Vec<Value<'c>>,
    /// A comparison's, such as `oeq`.
    pub predicate: Option<String>,
}

impl<'c> Operation<'_, 'c> {
    /// Whether IEEE 754 has it follow the rounding. C leaves that open for `sin` and its kin.
    pub fn is_rounded(&self) -> bool {
        self.is_rounded_by_library()
            || matches!(self.name, "fmuladd" | "rint" | "nearbyint" | "lrint" | "llrint")
    }

    fn is_rounded_by_library(&self) -> bool {
        let names = ["fadd", "fsub", "fmul", "fdiv", "fma", "sqrt", "ldexp"];
        names.contains(&self.name) || matches!(self.name, "fptrunc" | "sitofp" | "uitofp")
    }

    /// Writes it without fast-math flags. `None` means that it is no operation on these types.
    pub fn write(&self, builder: &Builder<'_, 'c>, rounding: Rounding) -> Option<Value<'c>> {
        let other = |name, result, operands: &[Value<'c>], rounding| {
            Operation { name, result, operands: operands.into(), predicate: None }
                .write(builder, rounding)
        };
        let ([.., to_integer], is_directed) = (rounding.spellings(), rounding != Rounding::Nearest);
        match (self.name, &self.operands[..]) {
            ("fmuladd", &[a, b, c]) => {
                let product = other("fmul", self.result, &[a, b], rounding)?;
                other("fadd", self.result, &[product, c], rounding)
            }
            ("rint" | "nearbyint", x) if is_directed => {
                other(to_integer, self.result, x, Rounding::Nearest)
            }
            ("lrint" | "llrint", &[x]) if is_directed => {
                let whole = other(to_integer, x.ty(), &[x], Rounding::Nearest)?;
                other(self.name, self.result, &[whole], Rounding::Nearest)
            }
            _ if is_directed && self.is_rounded_by_library() => self.by_library(builder, rounding),
            _ => self.instruction(builder).or_else(|| self.intrinsic(builder)),
        }
    }

    /// Calls `llvm.rounded`, a name of our own that the library resolves.
    pub fn by_library(&self, builder: &Builder<'_, 'c>, rounding: Rounding) -> Option<Value<'c>> {
        let mut operands = self.operands.clone();
        if let ("ldexp", [_, exponent]) = (self.name, &mut operands[..]) {
            exponent.ty().int_bits()?;
            *exponent = builder.saturated(*exponent, 32);
        }
        let ([_, mode, _], from) = (rounding.spellings(), operands.first()?.ty().suffix());
        let name = format!("{ROUNDED}{}.{mode}.{}.{from}", self.name, self.result.suffix());
        Some(builder.call_named(&name, self.result, &operands))
    }

    fn instruction(&self, builder: &Builder<'_, 'c>) -> Option<Value<'c>> {
        let (x, to) = (*self.operands.first()?, self.result);
        let (from, rest) = (x.ty(), &self.operands[1..]);
        let binary = |operation| match *rest {
            [y] if from.float().is_some() && [y.ty(), to] == [from; 2] => {
                Some(builder.binary(operation, x, y))
            }
            _ => None,
        };
        let cast = |cast, fits: bool| {
            (fits && rest.is_empty() && from.lanes() == to.lanes())
                .then(|| builder.cast(cast, x, to))
        };
        let widths = from.float().zip(to.float()).map(|(from, to)| (from.bits(), to.bits()));
        let from_int = from.int_bits().and(to.float()).is_some();
        let to_int = from.float().and(to.int_bits()).is_some();
        match (self.name, rest) {
            ("fadd", _) => binary(Binary::FAdd),
            ("fsub", _) => binary(Binary::FSub),
            ("fmul", _) => binary(Binary::FMul),
            ("fdiv", _) => binary(Binary::FDiv),
            ("fneg", []) if from.float().is_some() && to == from => Some(builder.negated(x)),
            ("fptrunc", _) => cast(Cast::FloatTruncate, widths.is_some_and(|(from, to)| from > to)),
            ("fpext", _) => cast(Cast::FloatExtend, widths.is_some_and(|(from, to)| from < to)),
            ("sitofp", _) => cast(Cast::SignedToFloat, from_int),
            ("uitofp", _) => cast(Cast::UnsignedToFloat, from_int),
            ("fptosi", _) => cast(Cast::FloatToSigned, to_int),
            ("fptoui", _) => cast(Cast::FloatToUnsigned, to_int),
            // No GPU traps, so the signalling comparison is the quiet one.
            ("fcmp" | "fcmps", &[y]) if from.float().is_some() && y.ty() == from => {
                let predicate = FloatCompare::named(self.predicate.as_ref()?)?;
                let is_truth = to == from.with_element(x.context.int_type(1));
                is_truth.then(|| builder.compare_floats(predicate, x, y))
            }
            _ => None,
        }
    }

    fn intrinsic(&self, builder: &Builder<'_, 'c>) -> Option<Value<'c>> {
        let signature =
            self.result.function(&Vec::from_iter(self.operands.iter().map(|it| it.ty())));
        let intrinsic = Intrinsic::named(self.name).filter(|found| found.admits(signature))?;
        Some(builder.call_named(&intrinsic.name(signature), self.result, &self.operands))
    }
}
