//! Making a kernel from a seed.

use fastrand::Rng;

use super::ir::SLOT;
use super::{Arithmetic, Kernel, Node, Operation, ROWS, Type};
use crate::float::Format;
use crate::samples;

const FORMATS: [Format; 5] = [Format::F16, Format::BF16, Format::F32, Format::F32, Format::F64];
const WIDTHS: [u32; 9] = [1, 8, 16, 16, 32, 32, 64, 64, 128];

struct Builder {
    random: Rng,
    nodes: Vec<Node>,
    /// Of inputs, in quarters.
    uniform_share: u8,
}

impl Kernel {
    /// A kernel for each conversion between a float and another type. `seed` chooses the rest.
    pub fn conversions(seed: u64) -> Vec<Self> {
        let floats = [Format::F16, Format::BF16, Format::F32, Format::F64].map(Type::Float);
        let integers = [1, 8, 16, 32, 64, 128].map(Type::Integer);
        let mut conversions = Vec::new();
        for float in floats {
            let others = floats.into_iter().filter(|other| other.bits() != float.bits());
            conversions.extend(others.map(|other| (float, other, false, false)));
            for (integer, is_signed) in
                integers.into_iter().flat_map(|it| [(it, false), (it, true)])
            {
                conversions.push((integer, float, is_signed, false));
                conversions
                    .extend([false, true].map(|saturates| (float, integer, is_signed, saturates)));
            }
        }
        let kernel = |((from, to, is_signed, saturates), seed)| {
            let mut builder = Builder::new(seed);
            let operand =
                if from == Type::BOOL { builder.operation(from, 1) } else { builder.input(from) };
            let mut result =
                builder.add(to, Operation::Convert { is_signed, saturates }, vec![operand]);
            if to == Type::BOOL {
                let widen = Operation::Convert { is_signed, saturates: false };
                result = builder.add(Type::Integer(32), widen, vec![result]);
            }
            builder.kernel(seed, vec![result])
        };
        conversions.into_iter().zip(seed..).map(kernel).collect()
    }

    /// The same `seed` always gives the same kernel and inputs.
    pub fn random(seed: u64) -> Self {
        let mut builder = Builder::new(seed);
        let ty = match builder.random.u8(..6) {
            0 => Type::Integer(builder.pick(&WIDTHS[1..])),
            _ => Type::Float(builder.pick(&FORMATS)),
        };
        let depth = builder.pick(&[1, 2, 2, 3, 3, 4]);
        let mut outputs = vec![builder.operation(ty, depth)];
        // A second use of a value changes what a back end folds.
        let other = builder.random.usize(..outputs[0]);
        if builder.random.u8(..5) == 0 && builder.nodes[other].ty != Type::BOOL {
            outputs.push(other);
        }
        builder.kernel(seed, outputs)
    }
}

impl Builder {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        Self { uniform_share: [0, 0, 2, 4][random.usize(..4)], random, nodes: Vec::new() }
    }

    fn kernel(mut self, seed: u64, outputs: Vec<usize>) -> Kernel {
        let widest = self.nodes.iter().map(|node| node.ty.bits() as usize).fold(1, usize::max);
        let width =
            self.pick(&[1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4, 4, 8, 8, 16]).min(8 * SLOT / widest);
        Kernel { seed, nodes: self.nodes, outputs, width }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn add(&mut self, ty: Type, operation: Operation, operands: Vec<usize>) -> usize {
        self.nodes.push(Node { ty, operation, operands });
        self.nodes.len() - 1
    }

    fn earlier(&mut self, ty: Type) -> Option<usize> {
        let all = Vec::from_iter((0..self.nodes.len()).filter(|&index| self.nodes[index].ty == ty));
        self.random.choice(all)
    }

    fn value(&mut self, ty: Type, depth: u32) -> usize {
        if ty == Type::BOOL {
            return self.operation(ty, depth.max(1));
        }
        match (self.random.u8(..12), self.earlier(ty), ty) {
            (0 | 1, Some(earlier), _) => earlier,
            (2..5, _, Type::Float(format)) => {
                let constant = samples::constant(&mut self.random, format);
                self.add(ty, Operation::Constant(constant.into()), vec![])
            }
            (2, _, Type::Integer(bits)) => {
                let constant = samples::integer(&mut self.random, bits);
                self.add(ty, Operation::Constant(constant), vec![])
            }
            (5.., ..) if depth > 0 => self.operation(ty, depth),
            _ => self.input(ty),
        }
    }

    fn input(&mut self, ty: Type) -> usize {
        let like = self.earlier(ty).map(|index| self.nodes[index].operation.clone());
        let row = |row: usize| match (ty, &like, self.random.u8(..8)) {
            // Equal and opposite operands are rare by chance.
            (Type::Float(format), Some(Operation::Input { rows, .. }), 0) => {
                rows[row] ^ u128::from(format.sign() * self.random.u64(..2))
            }
            (Type::Float(format), ..) => samples::float(&mut self.random, format).into(),
            (Type::Integer(bits), ..) => samples::integer(&mut self.random, bits),
        };
        let rows = (0..ROWS).map(row).collect();
        let is_uniform = self.random.u8(..4) < self.uniform_share;
        self.add(ty, Operation::Input { rows, is_uniform }, vec![])
    }

    fn operation(&mut self, ty: Type, depth: u32) -> usize {
        let (float, integer) =
            (Type::Float(self.pick(&FORMATS)), Type::Integer(self.pick(&WIDTHS)));
        let convert = Operation::Convert { is_signed: self.random.bool(), saturates: false };
        let (operation, types) = match (ty, self.random.u8(..20)) {
            (Type::BOOL, 0) if depth > 1 => (Operation::And, vec![ty; 2]),
            (Type::BOOL, 1) if depth > 1 => (Operation::Or, vec![ty; 2]),
            (Type::BOOL, 2) if integer != ty => (
                Operation::Compare(self.random.u8(1..7) | (8 * self.random.u8(..2))),
                vec![integer; 2],
            ),
            (Type::BOOL, 4..) => (Operation::Compare(self.random.u8(1..15)), vec![float; 2]),
            (_, 16) => (Operation::Freeze, vec![ty]),
            (_, 17..) => (Operation::Select, vec![Type::BOOL, ty, ty]),
            (Type::Integer(_), 0..4) if ty != Type::BOOL && integer != ty => {
                (convert, vec![integer])
            }
            (Type::Integer(_), 4..8) if ty.bits() == float.bits() => {
                (Operation::Bitcast, vec![float])
            }
            (Type::Integer(_), _) => {
                let (is_signed, saturates) = (self.random.bool(), self.random.u8(..3) == 0);
                (Operation::Convert { is_signed, saturates }, vec![float])
            }
            (Type::Float(_), 0..4) if float.bits() != ty.bits() => (convert, vec![float]),
            (Type::Float(_), 4 | 5) => (convert, vec![integer]),
            (Type::Float(_), 6) if integer.bits() == ty.bits() => {
                (Operation::Bitcast, vec![integer])
            }
            (Type::Float(_), _) => {
                let arithmetic = self.arithmetic();
                (Operation::Arithmetic(arithmetic), vec![ty; arithmetic.arity()])
            }
        };
        let mut operands = Vec::new();
        for ty in types {
            // A choice between what was compared becomes a minimum, a clamp or an absolute value.
            let is_arm = operation == Operation::Select && !operands.is_empty();
            let compared =
                operands.first().map(|&first: &usize| self.nodes[first].operands.clone());
            let reused = compared
                .filter(|_| is_arm && self.random.bool())
                .and_then(|it| self.random.choice(it));
            let reused = reused.filter(|&index| self.nodes[index].ty == ty);
            operands.push(reused.unwrap_or_else(|| self.value(ty, depth - 1)));
        }
        self.add(ty, operation, operands)
    }

    fn arithmetic(&mut self) -> Arithmetic {
        use Arithmetic::*;

        match self.random.u8(..10) {
            0..7 => self.pick(&[
                Add, Add, Subtract, Subtract, Multiply, Multiply, Divide, Fma, Negate, Abs,
            ]),
            7 | 8 => self.pick(&[MinNum, MaxNum, MinNum, MaxNum, Minimum, Maximum, CopySign, Sqrt]),
            _ => self.pick(&[Floor, Ceil, Trunc, Rint, Round, Remainder]),
        }
    }
}

impl Arithmetic {
    fn arity(self) -> usize {
        use Arithmetic::*;

        match self {
            Sqrt | Negate | Abs | Floor | Ceil | Trunc | Rint | Round => 1,
            Add | Subtract | Multiply | Divide | Remainder | CopySign => 2,
            MinNum | MaxNum | Minimum | Maximum => 2,
            Fma => 3,
        }
    }
}
