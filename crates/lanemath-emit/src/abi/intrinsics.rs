//! LLVM's math intrinsics: `llvm.exp.f32`, `llvm.powi.v4f64.i32`.

use super::{Operation, Signature, float_type, translate};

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
    ("powi", "pown"),
    ("roundeven", "rint"),
];

/// The most lanes that are written out, one call each.
const MAX_LANES: u32 = 1024;

pub(super) fn resolve(symbol: &str, _: Option<&Signature>) -> Option<Operation> {
    let mut words = symbol.strip_prefix("llvm.")?.split('.');
    let (name, (lanes, element)) = (words.next()?, split_lanes(words.next()?)?);
    let ours = translate(name, SAME, RENAMED)?;
    let operation = Operation::find(ours, float_type(element)?)?.lanewise(lanes).with_structure();
    // An exponent's type follows in the name. The catalog's is always `i32`.
    let exponent = words.next().map_or(Some("i32"), |word| Some(split_lanes(word)?.1));
    if exponent != Some("i32") || words.next().is_some() {
        return None;
    }
    Some(if name == "powi" { operation.with_scalar(1) } else { operation })
}

/// Splits `v4f32` into 4 and `f32`.
fn split_lanes(suffix: &str) -> Option<(Option<u32>, &str)> {
    let Some(vector) = suffix.strip_prefix('v') else { return Some((None, suffix)) };
    let (lanes, element) = vector.split_at(vector.find(|c: char| !c.is_ascii_digit())?);
    Some((Some(lanes.parse().ok().filter(|lanes| (1..=MAX_LANES).contains(lanes))?), element))
}
