//! LLVM's math intrinsics: their signatures, and who can compile them.

use lanemath_emit::platform::{Feature, Platform};

use crate::llvm::{Float, Function, Shape, Signature, Type};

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
}

const fn entry(base: &'static str, form: Form, quality: Quality) -> Intrinsic {
    Intrinsic { base, form, quality }
}

pub static ALL: [Intrinsic; 44] = {
    use Form::*;
    use Quality::*;
    [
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

    /// Whether `signature` is one of this intrinsic's.
    pub fn admits(&self, signature: Signature) -> bool {
        let (result, parameters) = (signature.result(), signature.parameters());
        let Some((&first, rest)) = parameters.split_first() else { return false };
        let per_lane = |ty: Type| ty.int_bits().is_some() && ty.lanes() == first.lanes();
        let is_int = |ty: Type| matches!(ty.shape(), Shape::Int { .. });
        let is_float = first.float().is_some() || first.scalar().to_string().contains("fp");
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
        }
    }

    /// Its proper name for a signature that it admits. An LLVM that knows the intrinsic corrects
    /// the suffix as it reads, so we do the same for one that does not.
    pub fn name(&self, signature: Signature) -> String {
        let parameters = signature.parameters();
        let second = match (self.form, signature.result().shape()) {
            (Form::Scale | Form::Power, _) => format!(".{}", parameters[1].suffix()),
            (Form::Split, Shape::Struct(fields)) => format!(".{}", fields[1].suffix()),
            _ => String::new(),
        };
        format!("llvm.{}.{}{second}", self.base, parameters[0].suffix())
    }

    /// Whether the back end compiles it for operands of type `float`.
    pub fn is_native(&self, float: Option<Float>, platform: Platform) -> bool {
        platform.compiles_intrinsic(self.base)
            && match float {
                Some(Float::F16 | Float::F32) => true,
                Some(Float::F64) => self.quality != Quality::Approximate,
                // The rest goes through f32, if at all, and so may round twice.
                Some(Float::Bf16) => {
                    matches!(self.base, "fabs" | "copysign") && platform.has(Feature::BfloatSigns)
                }
                None => false,
            }
    }

    /// Whether a call with the `afn` flag becomes the hardware's approximation.
    pub fn has_approximation(&self, float: Option<Float>, platform: Platform) -> bool {
        let is_f32 = float == Some(Float::F32);
        let is_native = self.is_native(float, platform);
        match self.base {
            "sqrt" => is_f32,
            "sin" | "cos" if platform.is_nvidia() => {
                is_f32 && platform.has(Feature::ApproximateSineByFlag)
            }
            _ => self.quality == Quality::Approximate && is_native,
        }
    }
}
