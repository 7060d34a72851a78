//! Finding arithmetic on the types that no GPU has: floats beyond 64 bits, and scalable vectors.

use super::calls::CallGraph;
use crate::llvm::{Function, Instruction, Shape, Type};
use crate::{Finding, Kind};

/// In instructions. Moving such numbers is left to LLVM.
pub fn find(graph: &CallGraph) -> Vec<Finding> {
    let instructions = graph.functions().flat_map(|function| function.instructions());
    let judge = |instruction: Instruction| {
        let values = instruction.operands().into_iter().chain([*instruction]);
        let finding = values
            .filter(|_| instruction.opcode().is_float_arithmetic())
            .find_map(|value| problem(value.ty()))?;
        Some(graph.place(finding, *instruction.function(), Some(instruction)))
    };
    instructions.filter_map(judge).collect()
}

pub fn in_signature(function: Function) -> Option<Finding> {
    let signature = function.signature();
    signature.parameters().into_iter().chain([signature.result()]).find_map(problem)
}

fn problem(ty: Type) -> Option<Finding> {
    let (name, remedy) = match ty.scalar().shape() {
        Shape::WideFloat => (ty.scalar(), "use `double`, which is also a GPU's `long double`"),
        Shape::ScalableVector => (ty, "use a vector of a fixed length"),
        _ => return None,
    };
    let message = format!("lanemath has no arithmetic on `{name}`, and neither has the GPU");
    Some(Finding::new(Kind::UnknownMath, message, remedy))
}
