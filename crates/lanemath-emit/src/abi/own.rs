//! lanemath's own names, as in its C header: `lanemath_exp_f32`.

use lanemath::catalog;

use super::{Definition, Operation, Signature, Type, declared_space};

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let mut operation = Operation::of(catalog::find_symbol(symbol)?);
    if declared.is_some_and(|it| it.result == Type::I16 || it.parameters.contains(&Type::I16)) {
        operation = operation.with_half_bits();
    }
    Some(operation.with_pointers(1, declared_space(declared).unwrap_or(0)))
}

/// As in C, 16-bit floats are their bits.
pub(super) fn definitions() -> Vec<Definition> {
    let define = |&function: &&'static catalog::Function| {
        let operation = Operation::of(function).with_half_bits().with_pointers(1, 0);
        Definition::new(function.symbol(), operation)
    };
    catalog::functions().iter().map(define).collect()
}
