//! lanemath's own names, as in its C header: `lanemath_exp_f32`.

use super::{Operation, Signature, declared_space, float_type};

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let (name, ty) = symbol.strip_prefix("lanemath_")?.rsplit_once('_')?;
    let operation = Operation::find(name, float_type(ty)?)?;
    Some(operation.with_pointers(1, declared_space(declared).unwrap_or(0)))
}
