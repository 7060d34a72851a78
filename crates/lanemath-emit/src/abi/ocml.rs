//! OCML, the math library of ROCm: `__ocml_exp_f32`.

use super::{Operation, Signature, declared_space, float_type};

const PRIVATE: u32 = 5;

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let (name, ty) = symbol.strip_prefix("__ocml_")?.rsplit_once('_')?;
    let (lanes, ty) = ty.strip_prefix('2').map_or((None, ty), |element| (Some(2), element));
    let operation = Operation::find(name, float_type(ty)?)?.lanewise(lanes);
    let operation = if lanes.is_some() {
        operation.with_truth("sext", 16)
    } else {
        operation.with_truth("zext", 32)
    };
    Some(operation.with_pointers(1, declared_space(declared).unwrap_or(PRIVATE)))
}
