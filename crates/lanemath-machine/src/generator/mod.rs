//! Small random kernels of ordinary IR, which must give IEEE 754's results when linked with `strict`.

mod ir;
mod random;
mod reference;
mod trial;

pub use trial::{Failure, failures};

use crate::float::Format;

/// The rows of inputs that a kernel gets.
const ROWS: usize = 96;

/// A few operations, and the inputs to try them on.
#[derive(Clone, Debug)]
pub struct Kernel {
    seed: u64,
    /// Each uses only those before it.
    nodes: Vec<Node>,
    /// The nodes that it stores.
    outputs: Vec<usize>,
    /// The rows that a thread takes at once, as a vector.
    width: usize,
}

#[derive(Clone, Debug)]
struct Node {
    ty: Type,
    operation: Operation,
    operands: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Type {
    Float(Format),
    Integer(u32),
}

#[derive(Clone, Debug, PartialEq)]
enum Operation {
    /// Uniform means that the compiler can tell that all of a wave has the same value.
    Input {
        rows: Vec<u128>,
        is_uniform: bool,
    },
    Constant(u128),
    Arithmetic(Arithmetic),
    /// Holds for the set bits of: 1 equal, 2 greater, 4 less, 8 unordered or, of integers, signed.
    Compare(u8),
    Select,
    And,
    Or,
    Convert {
        is_signed: bool,
        saturates: bool,
    },
    Bitcast,
    /// The optimiser adds these to what users write.
    Freeze,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Fma,
    Sqrt,
    Negate,
    Abs,
    CopySign,
    MinNum,
    MaxNum,
    Minimum,
    Maximum,
    Floor,
    Ceil,
    Trunc,
    Rint,
    Round,
}

impl Type {
    const BOOL: Self = Self::Integer(1);

    fn bits(self) -> u32 {
        match self {
            Self::Float(format) => format.bits(),
            Self::Integer(bits) => bits,
        }
    }

    fn mask(self) -> u128 {
        u128::MAX >> (128 - self.bits())
    }
}

impl Kernel {
    /// The nodes that an output depends on, in order.
    fn live(&self) -> Vec<usize> {
        let mut live = Vec::new();
        for index in (0..self.nodes.len()).rev() {
            let is_used =
                live.iter().any(|&user: &usize| self.nodes[user].operands.contains(&index));
            if is_used || self.outputs.contains(&index) {
                live.insert(0, index);
            }
        }
        live
    }
}
