//! Finds the operations that a compiler which contracts could fuse.

use std::collections::HashSet;

use super::{Graph, Id, Op};

/// What must be hidden from such a compiler.
#[derive(Debug, Default)]
pub(crate) struct Guards {
    /// Products that can reach an addition: ours, or the caller's once we are inlined.
    pub products: HashSet<Id>,
    /// An addition and an operand of it that can be a product of the caller's.
    pub addends: HashSet<(Id, Id)>,
    /// Operations on constants alone, which a compiler folds to some constant.
    folded: HashSet<Id>,
}

impl Op {
    /// The usual name of an operation that can be guarded.
    pub fn mnemonic(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Sub => "sub",
            Self::Mul => "mul",
            Self::Div => "div",
            Self::Fma => "fma",
            _ => unreachable!("{self:?} is never guarded"),
        }
    }
}

impl Guards {
    pub fn of(graph: &Graph) -> Self {
        let mut guards = Self { folded: folded(graph), ..Self::default() };
        let live = graph.live_nodes();
        for (sum, node) in graph.nodes.iter().enumerate().filter(|(index, _)| live[*index]) {
            let sum = Id(sum);
            // An fma turns into an addition where a factor turns out to be ±1.
            let (addends, meets_caller) = match node.op {
                Op::Add | Op::Sub => (&node.operands[..], true),
                Op::Fma => {
                    let is_unit = |id: &Id| {
                        guards.folded.contains(id)
                            || graph.float_constant(*id).is_some_and(|c| c.abs() == 1.0)
                    };
                    let may_be_unit =
                        graph.arguments.len() > 1 || node.operands[..2].iter().any(is_unit);
                    (&node.operands[if may_be_unit { 0 } else { 2 }..], may_be_unit)
                }
                _ => continue,
            };
            for &addend in addends {
                if guards.guard_sources(graph, addend) && meets_caller {
                    guards.addends.insert((sum, addend));
                }
            }
        }
        for &result in graph.results.iter().filter(|&&result| graph[result].kind.bits() > 1) {
            guards.guard_sources(graph, result);
        }
        guards
    }

    /// Whether `id` is one of the guarded operations.
    pub fn covers(&self, graph: &Graph, id: Id) -> bool {
        self.products.contains(&id)
            || graph[id].operands.iter().any(|&operand| self.addends.contains(&(id, operand)))
    }

    /// Guards the products that `value` can be, but for its sign. Returns whether it can be an argument.
    fn guard_sources(&mut self, graph: &Graph, value: Id) -> bool {
        let mut seen = HashSet::new();
        let mut pending = vec![value];
        let mut is_argument = false;
        while let Some(id) = pending.pop() {
            let operands = &graph[id].operands;
            match graph[id].op {
                _ if !seen.insert(id) => {}
                Op::Argument(_) => is_argument = true,
                Op::Mul => _ = self.products.insert(id),
                // These two become multiplications.
                Op::Div
                    if graph.constant(operands[1]).is_some()
                        || self.folded.contains(&operands[1]) =>
                {
                    _ = self.products.insert(id)
                }
                Op::Fma
                    if graph.float_constant(operands[2]) == Some(0.0)
                        || self.folded.contains(&operands[2]) =>
                {
                    self.products.insert(id);
                }
                Op::Select => pending.extend(&operands[1..]),
                Op::Merge | Op::Carried | Op::Xor | Op::Or => pending.extend(&operands[..2]),
                Op::Neg | Op::Abs | Op::Copysign | Op::Bitcast => pending.push(operands[0]),
                Op::Convert | Op::FromF16 | Op::ToF16 => pending.push(operands[0]),
                _ => {}
            }
        }
        is_argument
    }
}

fn folded(graph: &Graph) -> HashSet<Id> {
    let mut folded = HashSet::new();
    for (index, node) in graph.nodes.iter().enumerate() {
        let is_known = |id: &Id| graph.constant(*id).is_some() || folded.contains(id);
        if !node.operands.is_empty() && node.operands.iter().all(is_known) {
            folded.insert(Id(index));
        }
    }
    folded
}
