//! LLVM's math intrinsics: their signatures, and who can compile them.

use lanemath_emit::platform::{Fault, Feature, Platform};

use crate::llvm::{Float, Function, Shape, Signature, Type};

/// How the names start under which our library has operations with a rounding. LLVM has none such.
pub const ROUNDED: &str = "llvm.rounded.";

/// A math intrinsic, for all of its types.
pub struct Intrinsic {
    /// The name between `llvm.` and the types.
    pub base: &'static str,
    form: Form,
    pub quality: Quality,
}

/// How well the back ends compile an intrinsic.
#[derive(PartialEq)]
pub enum Quality {
    /// With the same bits everywhere.
    Exact,
    /// For every type, but with bits that depend on the target or the LLVM.
    Varying,
    /// Only in 16 and 32 bits, from the hardware's approximations.
    Approximate,
}

/// An intrinsic's signature in terms of its first parameter, `T`.
#[derive(Clone, Copy)]
enum Form {
    /// `T` from so many `T`.
    Plain(usize),
    /// `T` from `T` and an integer for each lane.
    Scale,
    /// `T` from `T` and one integer.
    Power,
    /// `{ T, integer }` from `T`.
    Split,
    /// `{ T, T }` from `T`.
    Pair,
    /// A truth value for each lane from `T` and an `i32`.
    Class,
    /// An integer for each lane from `T`.
    ToInteger,
    /// An element of the vector `T` from it, which comes after a first term if there is one.
    Reduction { has_start: bool },
}

/// Our library reduces a wider vector in a loop.
const MOST_LANES_REDUCED_BY_LLVM: u32 = 32;

const fn entry(base: &'static str, form: Form, quality: Quality) -> Intrinsic {
    Intrinsic { base, form, quality }
}

pub static ALL: &[Intrinsic] = {
    use Form::*;
    use Quality::*;
    &[
        entry("fabs", Plain(1), Exact),
        entry("copysign", Plain(2), Exact),
        entry("fma", Plain(3), Exact),
        entry("floor", Plain(1), Exact),
        entry("ceil", Plain(1), Exact),
        entry("trunc", Plain(1), Exact),
        entry("rint", Plain(1), Exact),
        entry("nearbyint", Plain(1), Exact),
        entry("roundeven", Plain(1), Exact),
        entry("canonicalize", Plain(1), Exact),
        entry("ldexp", Scale, Exact),
        entry("amdgcn.ldexp", Scale, Exact),
        entry("frexp", Split, Exact),
        entry("is.fpclass", Class, Exact),
        entry("minimum", Plain(2), Exact),
        entry("maximum", Plain(2), Exact),
        entry("minimumnum", Plain(2), Exact),
        entry("maximumnum", Plain(2), Exact),
        entry("modf", Pair, Exact),
        entry("arithmetic.fence", Plain(1), Exact),
        entry("lrint", ToInteger, Exact),
        entry("llrint", ToInteger, Exact),
        entry("lround", ToInteger, Exact),
        entry("llround", ToInteger, Exact),
        entry("fptosi.sat", ToInteger, Exact),
        entry("fptoui.sat", ToInteger, Exact),
        entry("vector.reduce.fadd", Reduction { has_start: true }, Exact),
        entry("vector.reduce.fmul", Reduction { has_start: true }, Exact),
        entry("vector.reduce.fmaximum", Reduction { has_start: false }, Exact),
        entry("vector.reduce.fminimum", Reduction { has_start: false }, Exact),
        entry("vector.reduce.fmax", Reduction { has_start: false }, Varying),
        entry("vector.reduce.fmin", Reduction { has_start: false }, Varying),
        entry("minnum", Plain(2), Varying),
        entry("maxnum", Plain(2), Varying),
        entry("round", Plain(1), Varying),
        entry("sqrt", Plain(1), Varying),
        entry("frem", Plain(2), Varying),
        entry("exp", Plain(1), Approximate),
        entry("exp2", Plain(1), Approximate),
        entry("exp10", Plain(1), Approximate),
        entry("log", Plain(1), Approximate),
        entry("log2", Plain(1), Approximate),
        entry("log10", Plain(1), Approximate),
        entry("sin", Plain(1), Approximate),
        entry("cos", Plain(1), Approximate),
        entry("pow", Plain(2), Approximate),
        entry("powi", Power, Approximate),
        entry("tan", Plain(1), Approximate),
        entry("asin", Plain(1), Approximate),
        entry("acos", Plain(1), Approximate),
        entry("atan", Plain(1), Approximate),
        entry("atan2", Plain(2), Approximate),
        entry("sinh", Plain(1), Approximate),
        entry("cosh", Plain(1), Approximate),
        entry("tanh", Plain(1), Approximate),
        entry("sincos", Pair, Approximate),
        entry("sincospi", Pair, Approximate),
    ]
};

impl Intrinsic {
    /// The intrinsic that `function` is named after, whether or not the loaded LLVM knows it.
    pub fn of(function: Function) -> Option<&'static Self> {
        let name = function.name();
        let name = name.strip_prefix("llvm.")?;
        ALL.iter().find(|intrinsic| {
            name.strip_prefix(intrinsic.base)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        })
    }

    pub fn named(base: &str) -> Option<&'static Self> {
        ALL.iter().find(|intrinsic| intrinsic.base == base)
    }

    /// Whether `signature` is one of this intrinsic's.
    pub fn admits(&self, signature: Signature) -> bool {
        let (result, parameters) = (signature.result(), signature.parameters());
        let Some((&first, rest)) = parameters.split_first() else { return false };
        let per_lane = |ty: Type| ty.int_bits().is_some() && ty.lanes() == first.lanes();
        let is_int = |ty: Type| matches!(ty.shape(), Shape::Int { .. });
        let is_float = first.float().is_some() || first.scalar().shape() == Shape::WideFloat;
        let fits = match (self.form, rest, result.shape()) {
            (Form::Plain(count), ..) => result == first && parameters == vec![first; count],
            (Form::Scale, &[exponent], _) => result == first && per_lane(exponent),
            (Form::Power, &[exponent], _) => result == first && is_int(exponent),
            (Form::Split, [], Shape::Struct(fields)) => {
                matches!(fields[..], [fraction, exponent] if fraction == first && per_lane(exponent))
            }
            (Form::Pair, [], Shape::Struct(fields)) => fields == [first, first],
            (Form::Class, &[mask], _) => {
                per_lane(result)
                    && result.int_bits() == Some(1)
                    && mask == first.context.int_type(32)
            }
            (Form::ToInteger, [], _) => per_lane(result),
            (Form::Reduction { has_start: false }, [], _) => {
                first.lanes().is_some() && result == first.scalar()
            }
            (Form::Reduction { has_start: true }, &[vector], _) => {
                vector.lanes().is_some() && [first, result] == [vector.scalar(); 2]
            }
            _ => false,
        };
        is_float && fits && !signature.is_variadic()
    }

    /// Its signature in words, for messages.
    pub fn describe(&self) -> String {
        match self.form {
            Form::Plain(count) => format!("T ({})", vec!["T"; count].join(", ")),
            Form::Scale | Form::Power => "T (T, i32)".into(),
            Form::Split => "{ T, i32 } (T)".into(),
            Form::Pair => "{ T, T } (T)".into(),
            Form::Class => "i1 (T, i32)".into(),
            Form::ToInteger => "i64 (T)".into(),
            Form::Reduction { has_start: false } => "T (<N x T>)".into(),
            Form::Reduction { has_start: true } => "T (T, <N x T>)".into(),
        }
    }

    /// Its proper name for a signature that it admits. An LLVM that knows the intrinsic corrects
    /// the suffix as it reads, so we do the same for one that does not.
    pub fn name(&self, signature: Signature) -> String {
        let types = self.overloaded_types(signature).into_iter();
        types.fold(format!("llvm.{}", self.base), |name, ty| format!("{name}.{}", ty.suffix()))
    }

    /// The types that its name spells.
    fn overloaded_types<'c>(&self, signature: Signature<'c>) -> Vec<Type<'c>> {
        let (result, parameters) = (signature.result(), signature.parameters());
        match (self.form, result.shape()) {
            (Form::Scale | Form::Power, _) => parameters,
            (Form::Split, Shape::Struct(fields)) => fields,
            (Form::ToInteger, _) => vec![result, parameters[0]],
            (Form::Reduction { has_start }, _) => vec![parameters[usize::from(has_start)]],
            (Form::Plain(_) | Form::Split | Form::Pair | Form::Class, _) => vec![parameters[0]],
        }
    }

    /// Whether the back end compiles it with `signature`.
    pub fn is_native(&self, signature: Signature, platform: Platform) -> bool {
        if !self.admits(signature) || !platform.compiles_intrinsic(self.base) {
            return false;
        }
        let types = self.overloaded_types(signature);
        let has_usual_widths = match self.form {
            Form::Scale | Form::Power | Form::Split => types[1].int_bits() == Some(32),
            Form::ToInteger => matches!(types[0].int_bits(), Some(8 | 16 | 32 | 64)),
            Form::Reduction { .. } => types[0].lanes() <= Some(MOST_LANES_REDUCED_BY_LLVM),
            Form::Plain(_) | Form::Pair | Form::Class => true,
        };
        has_usual_widths
            && match signature.parameters()[0].float() {
                Some(Float::F16) if self.base == "exp10" => {
                    !platform.suffers(Fault::HalfExp10IsExp)
                }
                Some(Float::F16) if self.base == "canonicalize" && types[0].lanes().is_some() => {
                    !platform.suffers(Fault::HalfPairCanonicalizeFails)
                }
                Some(Float::F16 | Float::F32) => true,
                Some(Float::F64) => self.quality != Quality::Approximate,
                // The rest goes through f32, if at all, and so may round twice.
                Some(Float::Bf16) => {
                    matches!(self.base, "fabs" | "copysign" | "arithmetic.fence")
                        && platform.has(Feature::BfloatSigns)
                }
                None => false,
            }
    }

    /// Whether a call with the `afn` flag becomes the hardware's approximation.
    pub fn has_approximation(&self, signature: Signature, platform: Platform) -> bool {
        let is_f32 = signature.result().float() == Some(Float::F32);
        let is_native = self.is_native(signature, platform);
        match self.base {
            "sqrt" => is_f32,
            "sin" | "cos" if platform.is_nvidia() => {
                is_f32 && platform.has(Feature::ApproximateSineByFlag)
            }
            _ => self.quality == Quality::Approximate && is_native,
        }
    }
}
