//! Whole functions that a target has an instruction for, which then replaces the traced body.

mod exact;
mod rounded;

use lanemath::catalog::Function;

use super::{Body, Value};

/// Writes `function` of `args` and returns the result, or writes nothing and returns `None`.
///
/// The bits must be those of the traced body, for all arguments. A 16-bit float is an `i16` here.
type Lowering = fn(&mut Body, &Function, &[Value]) -> Option<Value>;

const LOWERINGS: &[Lowering] = &[
    rounded::on_nvidia,
    rounded::unfused_quotient,
    exact::half_sign,
    exact::half_fma,
    exact::ldexp,
];

pub(super) fn instruction(body: &mut Body, function: &Function, args: &[Value]) -> Option<Value> {
    LOWERINGS.iter().find_map(|lowering| lowering(body, function, args))
}
