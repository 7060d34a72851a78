//! LLVM's math intrinsics: `llvm.exp.f32`, `llvm.powi.v4f64.i32`.

use lanemath::catalog;

use super::unpacked::Mode;
use super::{Operation, Signature, conversions, exponents, float_type, translate};

const SAME: &str = "acos asin atan atan2 ceil copysign cos cosh exp exp10 exp2 fabs floor fma frexp \
    ldexp log log10 log2 maximum minimum modf pow rint round sin sincos sincospi sinh sqrt tan tanh \
    trunc";

const RENAMED: &[(&str, &str)] = &[
    ("frem", "fmod"),
    ("maximumnum", "fmax"),
    ("maxnum", "fmax"),
    ("minimumnum", "fmin"),
    ("minnum", "fmin"),
    ("nearbyint", "rint"),
    ("roundeven", "rint"),
];

const REDUCTIONS: &[(&str, &str)] = &[
    ("fadd", "add_rte"),
    ("fmax", "fmax"),
    ("fmaximum", "maximum"),
    ("fmin", "fmin"),
    ("fminimum", "minimum"),
    ("fmul", "mul_rte"),
];

/// As many lanes as LLVM's back ends take, and the widest integer that LLVM has.
const MOST_LANES: u32 = 65_535;
const MOST_BITS: u32 = 1 << 23;

/// The type of a scalar or of a vector's lanes, as a name spells it.
#[derive(Clone, Copy)]
enum Element {
    Float(catalog::Type),
    Int(u32),
}

pub(super) fn resolve(symbol: &str, _: Option<&Signature>) -> Option<Operation> {
    use Element::{Float, Int};
    let words: Vec<&str> = symbol.strip_prefix("llvm.")?.split('.').collect();
    let (name, types) = words.split_at(words.iter().position(|word| spelt(word).is_some())?);
    let (lanes, types): (Vec<_>, Vec<_>) =
        types.iter().copied().map(spelt).collect::<Option<_>>()?;
    let scalar = match (name, &types[..]) {
        (["powi"], &[Float(ty), Int(bits)]) => {
            return Some(exponents::power(ty, bits)?.lanewise(lanes[0]).with_scalar(1));
        }
        (["vector", "reduce", name], &[Float(ty)]) => {
            let pair = Operation::find(translate(name, "", REDUCTIONS)?, ty)?;
            return Some(pair.reducing(lanes[0]?, matches!(*name, "fadd" | "fmul")));
        }
        (["lrint" | "llrint"], &[Int(bits), Float(ty)]) => conversions::to_long("rint", ty, bits),
        (["lround" | "llround"], &[Int(bits), Float(ty)]) => {
            conversions::to_long("round", ty, bits)
        }
        (["fptosi", "sat"], &[Int(bits), Float(ty)]) => conversions::to_integer(ty, bits, true),
        (["fptoui", "sat"], &[Int(bits), Float(ty)]) => conversions::to_integer(ty, bits, false),
        (["rounded", name, mode], &[Float(ty), from]) => {
            rounded(name, Mode::named(mode)?, ty, from)
        }
        (["ldexp" | "frexp"], &[Float(ty), Int(32)]) | ([_], &[Float(ty)]) => {
            Operation::find(translate(name[0], SAME, RENAMED)?, ty)
        }
        _ => None,
    };
    Some(scalar?.lanewise(lanes[0]).with_structure())
}

/// `llvm.rounded.fadd.rtp.f32.f32`, with the types of the result and of the first operand.
fn rounded(name: &str, mode: Mode, ty: catalog::Type, from: Element) -> Option<Operation> {
    let directed = |name| Operation::find(&format!("{name}_{}", mode.suffix()), ty);
    match (name, from) {
        ("fadd" | "fsub" | "fmul" | "fdiv", _) => directed(&name[1..]),
        ("fma" | "sqrt", _) => directed(name),
        ("ldexp", _) => conversions::scaled(ty, mode),
        ("fptrunc" | "fpext", Element::Float(from)) => conversions::between(from, ty, mode),
        ("sitofp", Element::Int(bits)) => conversions::from_integer(bits, true, ty, mode),
        ("uitofp", Element::Int(bits)) => conversions::from_integer(bits, false, ty, mode),
        _ => None,
    }
}

/// The lanes and the element of a type such as `v4f32`.
fn spelt(word: &str) -> Option<(Option<u32>, Element)> {
    let count = |digits: &str, most| digits.parse().ok().filter(|count| (1..=most).contains(count));
    let (lanes, element) = match word.strip_prefix('v') {
        Some(vector) => {
            let (lanes, element) = vector.split_at(vector.find(|c: char| !c.is_ascii_digit())?);
            (Some(count(lanes, MOST_LANES)?), element)
        }
        None => (None, word),
    };
    let int = || count(element.strip_prefix('i')?, MOST_BITS).map(Element::Int);
    Some((lanes, float_type(element).map(Element::Float).or_else(int)?))
}
