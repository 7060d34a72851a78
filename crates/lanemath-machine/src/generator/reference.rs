//! What IEEE 754 and LLVM's language reference say that a kernel gives.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::{Arithmetic, Kernel, Node, Operation, Type};
use crate::float::{Exact, Format, NEAREST};

/// The bits of a value, or None where the language leaves it open. A NaN stands for any NaN.
pub type Value = Option<u128>;

impl Kernel {
    /// The value of each node.
    pub(super) fn evaluate(&self, row: usize) -> Vec<Value> {
        let mut values = Vec::new();
        for node in &self.nodes {
            values.push(self.value(node, row, &values).map(|bits| bits & node.ty.mask()));
        }
        values
    }

    fn value(&self, node: &Node, row: usize, values: &[Value]) -> Value {
        let operand = |place: usize| values[node.operands[place]];
        let from = node.operands.first().map_or(node.ty, |&first| self.nodes[first].ty);
        Some(match (&node.operation, from) {
            (Operation::Input { rows, .. }, _) => rows[row],
            (Operation::Constant(bits), _) => *bits,
            (Operation::Select, _) => operand(if operand(0)? == 1 { 1 } else { 2 })?,
            (Operation::And, _) => operand(0)? & operand(1)?,
            (Operation::Or, _) => operand(0)? | operand(1)?,
            (Operation::Compare(relation), _) => {
                compare(*relation, from, operand(0)?, operand(1)?).into()
            }
            (Operation::Bitcast, Type::Float(format)) => {
                operand(0).filter(|&x| !format.is_nan(x as u64))?
            }
            (Operation::Bitcast, Type::Integer(_)) | (Operation::Freeze, _) => operand(0)?,
            (&Operation::Convert { is_signed, saturates }, _) => {
                convert([from, node.ty], is_signed, saturates, operand(0)?)?
            }
            (&Operation::Arithmetic(operation), Type::Float(format)) => {
                let mut all = [0; 3];
                for (place, &index) in node.operands.iter().enumerate() {
                    all[place] = values[index]? as u64;
                }
                let may_signal = node.operands.iter().any(|&index| self.may_signal(index, values));
                arithmetic(operation, format, all, may_signal)?.into()
            }
            (Operation::Arithmetic(_), Type::Integer(_)) => unreachable!("arithmetic is on floats"),
        })
    }

    /// Whether a node can be a signalling NaN. LLVM lets any operation pass one on as it is.
    fn may_signal(&self, index: usize, values: &[Value]) -> bool {
        let Node { ty, operands, .. } = &self.nodes[index];
        let (Type::Float(format), Some(x)) = (ty, values[index]) else { return false };
        format.is_signalling(x as u64)
            || format.is_nan(x as u64) && operands.iter().any(|&it| self.may_signal(it, values))
    }
}

fn signed(x: u128, bits: u32) -> i128 {
    (x << (128 - bits)).cast_signed() >> (128 - bits)
}

fn compare(relation: u8, ty: Type, a: u128, b: u128) -> bool {
    let order = match ty {
        Type::Float(format) => format.value(a as u64).partial_cmp(&format.value(b as u64)),
        Type::Integer(bits) if relation & 8 != 0 => Some(signed(a, bits).cmp(&signed(b, bits))),
        Type::Integer(_) => Some(a.cmp(&b)),
    };
    let bit = match order {
        Some(Equal) => 1,
        Some(Greater) => 2,
        Some(Less) => 4,
        None => 8,
    };
    relation & bit != 0
}

fn convert(types: [Type; 2], is_signed: bool, saturates: bool, x: u128) -> Value {
    Some(match types {
        [Type::Integer(bits), Type::Integer(_)] if is_signed => signed(x, bits).cast_unsigned(),
        [Type::Integer(_), Type::Integer(_)] => x,
        [Type::Integer(bits), Type::Float(to)] => match i128::try_from(x) {
            _ if is_signed => to.round(Exact::Integer(signed(x, bits)), NEAREST).into(),
            Ok(n) => to.round(Exact::Integer(n), NEAREST).into(),
            Err(_) => {
                to.round_scaled(Exact::Integer((x >> 1 | x & 1).cast_signed()), 1, NEAREST).into()
            }
        },
        [Type::Float(from), Type::Float(to)] => to.nearest(from.value(x as u64)).into(),
        [Type::Float(from), to @ Type::Integer(bits)] => {
            let (x, end) =
                (from.value(x as u64).trunc(), f64::from(bits - u32::from(is_signed)).exp2());
            if !saturates && !(if is_signed { -end } else { 0.0 }..end).contains(&x) {
                return None;
            }
            let most = (to.mask() >> 1).cast_signed();
            if is_signed {
                (x as i128).clamp(!most, most).cast_unsigned()
            } else {
                (x as u128).min(to.mask())
            }
        }
    })
}

fn arithmetic(
    operation: Arithmetic,
    format: Format,
    all: [u64; 3],
    may_signal: bool,
) -> Option<u64> {
    use Arithmetic::*;

    let ([a, b, _], [x, y, z], sign) = (all, all.map(|it| format.value(it)), format.sign());
    let exact = match operation {
        Add => Exact::Sum(x, y),
        Subtract => Exact::Sum(x, -y),
        Multiply => Exact::Product(x, y),
        Divide => Exact::Quotient(x, y),
        Remainder => Exact::Value(x % y),
        Fma => Exact::Fma(x, y, z),
        Sqrt => Exact::Root(x),
        Floor => Exact::Value(x.floor()),
        Ceil => Exact::Value(x.ceil()),
        Trunc => Exact::Value(x.trunc()),
        Rint => Exact::Value(x.round_ties_even()),
        Round => Exact::Value(x.round()),
        Negate => return Some(a ^ sign),
        Abs => return Some(a & !sign),
        CopySign => return (!y.is_nan()).then_some(a & !sign | b & sign),
        MinNum | MaxNum if may_signal || x == y && a != b => return None,
        Minimum | Maximum if x.is_nan() || y.is_nan() => Exact::Value(f64::NAN),
        MinNum | Minimum => return Some(format.extreme(Less, a, b)),
        MaxNum | Maximum => return Some(format.extreme(Greater, a, b)),
    };
    Some(format.round(exact, NEAREST))
}
