//! The overloads of C++'s `<cmath>`, in `std` or the global namespace: `_ZSt3expf`, `_Z5lrintd`.

use lanemath::catalog::{self, Type::*};

use super::{Operation, Signature, Type, c, declared_space, words};

/// The names that the standard reserves. A program may have an `erfinv` or a `y1` of its own.
const NAMES: &str = "abs acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp \
    exp2 expm1 fabs fdim floor fma fmax fmin fmod frexp hypot ilogb isfinite isinf isnan isnormal ldexp \
    lgamma llrint llround log log10 log1p log2 logb lrint lround modf nearbyint nextafter nexttoward pow \
    remainder remquo rint round scalbln scalbn signbit sin sinh sqrt tan tanh tgamma trunc";

/// Each type's code in a mangled name. On a GPU, `long double` is `double`.
const FLOATS: [(&str, catalog::Type); 7] = [
    ("f", F32),
    ("d", F64),
    ("e", F64),
    ("DF16_", F16),
    ("DF16b", BF16),
    ("DF32_", F32),
    ("DF64_", F64),
];

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let (name, parameters) = standard_name(symbol)?;
    let name = words(NAMES).find(|known| *known == name)?;
    let (code, ty) = FLOATS.into_iter().find(|(code, _)| parameters.starts_with(code))?;
    let rest = &parameters[code.len()..];
    let operation = match name {
        "abs" => Operation::find("fabs", ty),
        "pow" if rest == "i" => Operation::find("pown", ty),
        "hypot" if rest == code.repeat(2) => Operation::find("len3", ty),
        "isfinite" | "isinf" | "isnan" | "isnormal" | "signbit" => Operation::find(name, ty),
        _ => c::function(name, ty, declared),
    }?;
    let code_of = |ty: &Type| match ty {
        Type::Int(_) if name == "scalbln" => "l",
        Type::Int(_) => "i",
        _ if name == "nexttoward" => "e",
        _ => code,
    };
    let pointers = operation.results[1..].iter().map(|ty| format!("P{}", code_of(ty)));
    let expected: String =
        operation.args[1..].iter().map(|ty| code_of(ty).to_owned()).chain(pointers).collect();
    (rest == expected).then(|| operation.with_pointers(1, declared_space(declared).unwrap_or(0)))
}

/// Takes a name, which its length precedes, off the start of `text`.
pub(super) fn take_name<'a>(text: &mut &'a str) -> Option<&'a str> {
    let (length, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let name;
    (name, *text) = rest.split_at_checked(length.parse().ok()?)?;
    Some(name)
}

/// The name and the parameters of a function that is global, or in `std`, in `cuda::std`, or in one
/// of their libraries' own namespaces such as `std::__1`.
fn standard_name(symbol: &str) -> Option<(&str, &str)> {
    let rest = symbol.strip_prefix("_Z")?;
    let nested = rest.strip_prefix("NSt").or(rest.strip_prefix("N4cuda3std"));
    let mut rest = nested.or(rest.strip_prefix("St")).unwrap_or(rest);
    let mut name = take_name(&mut rest)?;
    while nested.is_some() && name.starts_with("__") {
        name = take_name(&mut rest)?;
    }
    // libc++ tags its functions with its version.
    while let Some(tag) = rest.strip_prefix('B') {
        rest = tag;
        take_name(&mut rest)?;
    }
    Some((name, if nested.is_some() { rest.strip_prefix('E')? } else { rest }))
}
