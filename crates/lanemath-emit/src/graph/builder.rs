//! The graph under construction. Lane operations take no context, so each thread has one.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{Block, Graph, Id, Instructions, Kind, Node, Op, Statement, Table};

#[derive(Default)]
pub(super) struct Builder {
    pub graph: Graph,
    pub instructions: Instructions,
    constants: HashMap<(Kind, i64), Id>,
    /// The blocks that are open, the innermost last.
    scopes: Vec<Scope>,
}

#[derive(Default)]
struct Scope {
    block: Block,
    computed: HashMap<Node, Id>,
}

thread_local! {
    static BUILDER: RefCell<Builder> = RefCell::default();
}

pub(super) fn with<R>(action: impl FnOnce(&mut Builder) -> R) -> R {
    BUILDER.with_borrow_mut(action)
}

/// The graph of what `body` does, up to the results that it returns.
pub(super) fn record(instructions: Instructions, body: impl FnOnce() -> Vec<Id>) -> Graph {
    // A cold path is recorded in the middle of its caller.
    let outer = BUILDER.replace(Builder { instructions, ..Builder::default() });
    let (body, results) = block(body);
    let mut graph = Graph { body, results, ..BUILDER.replace(outer).graph };
    graph.remove_dead_statements();
    graph
}

/// Collects the statements of `body` in a block of their own.
pub(super) fn block<R>(body: impl FnOnce() -> R) -> (Block, R) {
    with(|builder| builder.scopes.push(Scope::default()));
    let result = body();
    (with(|builder| builder.scopes.pop()).expect("pushed above").block, result)
}

impl Builder {
    /// A node that no statement computes yet.
    pub fn add_node(&mut self, op: Op, kind: Kind, operands: &[Id]) -> Id {
        self.graph.nodes.push(Node { op, kind, operands: operands.to_vec() });
        Id(self.graph.nodes.len() - 1)
    }

    pub fn push(&mut self, statement: Statement) {
        self.innermost().block.push(statement);
    }

    fn innermost(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("lanes are traced only while recording")
    }

    pub fn argument(&mut self, kind: Kind) -> Id {
        let id = self.add_node(Op::Argument(self.graph.arguments.len()), kind, &[]);
        self.graph.arguments.push(id);
        id
    }

    /// The low bits of `bits`.
    pub fn constant(&mut self, kind: Kind, bits: i64) -> Id {
        let unused = 64 - kind.bits();
        let bits = bits << unused >> unused;
        if let Some(&id) = self.constants.get(&(kind, bits)) {
            return id;
        }
        let id = self.add_node(Op::Constant(bits), kind, &[]);
        self.constants.insert((kind, bits), id);
        id
    }

    /// Computes `op`, unless an open block already has.
    pub fn compute(&mut self, op: Op, kind: Kind, operands: &[Id]) -> Id {
        let node = Node { op, kind, operands: operands.to_vec() };
        if let Some(&id) = self.scopes.iter().find_map(|scope| scope.computed.get(&node)) {
            return id;
        }
        let id = self.add_node(op, kind, operands);
        self.push(Statement::Compute(id));
        self.innermost().computed.insert(node, id);
        id
    }

    /// The results of the `f32` function `name`, which have these `kinds`.
    pub fn call(&mut self, name: &'static str, args: &[Id], kinds: &[Kind]) -> Vec<Id> {
        let first = self.compute(Op::Call(name), kinds[0], args);
        let second = kinds.get(1).map(|&kind| self.compute(Op::SecondResult, kind, &[first]));
        [first].into_iter().chain(second).collect()
    }

    /// `op` of `operand` and a constant of its kind.
    pub fn with_constant(&mut self, op: Op, operand: Id, bits: i64) -> Id {
        let kind = self.graph[operand].kind;
        let constant = self.constant(kind, bits);
        self.compute(op, kind, &[operand, constant])
    }

    /// An integer, truncated to `kind` or widened by `extension`.
    pub fn resize(&mut self, value: Id, kind: Kind, extension: Op) -> Id {
        match kind.bits().cmp(&self.graph[value].kind.bits()) {
            std::cmp::Ordering::Less => self.compute(Op::Truncate, kind, &[value]),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.compute(extension, kind, &[value]),
        }
    }

    pub fn table(&mut self, table: Table) -> usize {
        let tables = &mut self.graph.tables;
        tables.iter().position(|known| *known == table).unwrap_or_else(|| {
            tables.push(table);
            tables.len() - 1
        })
    }
}
