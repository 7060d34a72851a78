//! A function of one lane, as a graph with structured branches and loops.

mod builder;
mod fast;
mod guards;
mod reciprocal;
#[cfg(all(test, feature = "toolchains"))]
pub(crate) mod sample;
mod sqrt;
mod storage;
mod trace;
mod tracer;

use lanemath::internal::{Comparison, Likelihood};
use lanemath::lanes::Rounding;

pub(crate) use fast::trace_fast;
pub(crate) use guards::Guards;
pub(crate) use trace::{in_f32, parts, trace};

/// What a target does in one instruction. The tracer spells out the rest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Instructions {
    /// [`Op::Ldexp`].
    pub ldexp: bool,
    /// [`Op::MinimumNumber`] and [`Op::MaximumNumber`].
    pub minimum_number: bool,
    /// [`Op::Minimum`] and [`Op::Maximum`], in `f32`.
    pub minimum_f32: bool,
    /// [`Op::Sqrt`] is approximate, and must be refined from [`Op::RsqrtEstimate`].
    pub only_approximate_sqrt: bool,
    /// [`Op::Div`] is a sequence of a dozen instructions, some of them for extreme operands.
    pub long_division: bool,
}

/// The type of a node. A 16-bit float is held as its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Bool,
    I16,
    I32,
    I64,
    F32,
    F64,
}

impl Kind {
    pub fn bits(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::I16 => 16,
            Self::I32 | Self::F32 => 32,
            Self::I64 | Self::F64 => 64,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }
}

/// The place of a node in its graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Id(pub usize);

/// What a node computes. None is undefined for any operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    Argument(usize),
    /// The bits, sign-extended.
    Constant(i64),
    /// After a branch: the value if it was taken, the value if not, and its condition.
    Merge,
    /// In and after a loop: the first value, the next one, and the loop's condition.
    Carried,
    /// The first result of the `f32` function of this name.
    Call(&'static str),
    /// Of the call just before, which is its operand.
    SecondResult,
    /// The result of one of the graph's cold paths.
    Cold(usize),
    Select,
    /// An entry of one of the graph's tables, at an `I32` index that is within it.
    Lookup(usize),

    Add,
    Sub,
    Mul,
    Div,
    Fma,
    Sqrt,
    /// Good to 22 bits.
    RsqrtEstimate,
    /// Only in the fast tier.
    Approximate(lanemath::internal::fast::Approximation),
    Neg,
    Abs,
    Copysign,
    Round(Rounding),
    Compare(Comparison),
    /// By an `I32` exponent.
    Ldexp,
    MinimumNumber,
    MaximumNumber,
    Minimum,
    Maximum,

    IntAdd,
    IntSub,
    And,
    Or,
    Xor,
    Shl(u32),
    Shr(u32),
    ShrUnsigned(u32),
    IntEq,
    IntLt,
    IntLtUnsigned,

    Bitcast,
    /// To `I32`. Some integer, if out of range.
    ToInt,
    /// From `I32`.
    FromInt,
    /// Between `F32` and `F64`.
    Convert,
    FromF16,
    ToF16,
    Truncate,
    SignExtend,
    ZeroExtend,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Node {
    pub op: Op,
    pub kind: Kind,
    pub operands: Vec<Id>,
}

pub(crate) type Block = Vec<Statement>;

/// Arguments and constants are in no statement.
#[derive(Debug)]
pub(crate) enum Statement {
    Compute(Id),
    Branch {
        condition: Id,
        likelihood: Likelihood,
        body: Block,
        merges: Vec<Id>,
    },
    /// Runs `test`, then `body` if `condition` holds, and so on; `body` at most `limit` times.
    Loop {
        limit: u32,
        carried: Vec<Id>,
        test: Block,
        condition: Id,
        body: Block,
    },
}

/// The bits of a table's entries, sign-extended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub kind: Kind,
    pub entries: Vec<i64>,
}

/// A cold path in one precision: a function of its own, from floats of one kind to another such.
#[derive(Debug)]
pub(crate) struct Cold {
    /// Such as `exp_f64`. Equal names have equal graphs.
    pub name: String,
    pub kind: Kind,
    pub graph: Graph,
}

/// A complex argument or result is two of the graph's.
#[derive(Debug, Default)]
pub(crate) struct Graph {
    pub nodes: Vec<Node>,
    pub tables: Vec<Table>,
    pub cold: Vec<Cold>,
    pub arguments: Vec<Id>,
    pub body: Block,
    pub results: Vec<Id>,
}

impl std::ops::Index<Id> for Graph {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.nodes[id.0]
    }
}

impl Graph {
    pub fn constant(&self, id: Id) -> Option<i64> {
        match self[id].op {
            Op::Constant(bits) => Some(bits),
            _ => None,
        }
    }

    /// The value of a constant, or of a negated one, which any compiler folds.
    pub fn float_constant(&self, id: Id) -> Option<f64> {
        if matches!(self[id].op, Op::Neg) {
            return self.float_constant(self[id].operands[0]).map(|value| -value);
        }
        let bits = self.constant(id)?;
        match self[id].kind {
            Kind::F32 => Some(f32::from_bits(bits as u32).into()),
            Kind::F64 => Some(f64::from_bits(bits.cast_unsigned())),
            _ => None,
        }
    }

    /// For each node, whether a result depends on it.
    fn live_nodes(&self) -> Vec<bool> {
        let mut live = vec![false; self.nodes.len()];
        let mut pending = self.results.clone();
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut live[id.0], true) {
                pending.extend(&self[id].operands);
            }
        }
        live
    }

    fn remove_dead_statements(&mut self) {
        fn sweep(block: &mut Block, live: &[bool]) {
            block.retain_mut(|statement| match statement {
                Statement::Compute(id) => live[id.0],
                Statement::Branch { body, merges, .. } => {
                    sweep(body, live);
                    merges.retain(|id| live[id.0]);
                    !merges.is_empty()
                }
                Statement::Loop { carried, test, body, .. } => {
                    sweep(test, live);
                    sweep(body, live);
                    carried.retain(|id| live[id.0]);
                    !carried.is_empty()
                }
            });
        }
        let live = self.live_nodes();
        sweep(&mut self.body, &live);
    }
}
