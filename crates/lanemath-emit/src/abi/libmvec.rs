//! The vector forms of a function, as the vector ABIs of x86-64 and AArch64 name them:
//! `_ZGVdN8v_expf` is `expf` for AVX2, with no mask, on 8 lanes of one vector argument.

use super::{Operation, Signature, Type, c, intrinsics, own};

/// SSE, AVX, AVX2, AVX-512, Advanced SIMD, and LLVM's own for any.
const INSTRUCTION_SETS: [&str; 6] = ["b", "c", "d", "e", "n", "_LLVM_"];

pub(super) fn resolve(symbol: &str, _: Option<&Signature>) -> Option<Operation> {
    let rest = symbol.strip_prefix("_ZGV")?;
    let rest = INSTRUCTION_SETS.iter().find_map(|set| rest.strip_prefix(set)?.strip_prefix('N'))?;
    let (shape, name) = rest.split_once('_')?;
    let (lanes, parameters) = shape.split_at(shape.find('v')?);
    let lanes = lanes.parse().ok().filter(|lanes| (1..=64).contains(lanes))?;

    let resolvers = [own::resolve, intrinsics::resolve, c::resolve];
    let scalar = resolvers.iter().find_map(|resolve| resolve(name, None))?;
    let is_number =
        |ty: &Type| matches!(ty, Type::Half | Type::Float | Type::Double | Type::Int(32 | 64));
    let is_plain =
        scalar.results.len() == 1 && scalar.args.iter().chain(&scalar.results).all(is_number);
    (is_plain && parameters == "v".repeat(scalar.args.len())).then(|| scalar.lanewise(Some(lanes)))
}
