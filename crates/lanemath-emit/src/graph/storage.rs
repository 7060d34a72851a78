//! Between the types of arguments and results, and the words that a kernel works on.
//!
//! These mirror `Value::to_word` and `Value::set_word`.

use lanemath::catalog::Type;
use lanemath::internal::Comparison;

use super::builder::Builder;
use super::{Id, Kind, Op};

impl Kind {
    /// What holds one part of a `ty`.
    pub fn of(ty: Type) -> Self {
        match ty.part() {
            Type::Bool => Self::Bool,
            Type::F32 => Self::F32,
            Type::F64 => Self::F64,
            part if part.size() == 2 => Self::I16,
            part if part.size() == 4 => Self::I32,
            _ => Self::I64,
        }
    }

    pub fn same_size_int(self) -> Self {
        if self.bits() == 32 { Self::I32 } else { Self::I64 }
    }
}

impl Builder {
    /// One part of a `ty` as a word.
    pub fn unpack(&mut self, value: Id, ty: Type, word: Kind) -> Id {
        let float = match ty.part() {
            Type::F32 | Type::F64 => value,
            Type::F16 => self.compute(Op::FromF16, Kind::F32, &[value]),
            Type::BF16 => {
                let bits = self.resize(value, Kind::I32, Op::ZeroExtend);
                let bits = self.compute(Op::Shl(16), Kind::I32, &[bits]);
                self.compute(Op::Bitcast, Kind::F32, &[bits])
            }
            integer => {
                let extension = if integer == Type::I32 { Op::SignExtend } else { Op::ZeroExtend };
                let bits = self.resize(value, word.same_size_int(), extension);
                self.compute(Op::Bitcast, word, &[bits])
            }
        };
        self.convert(float, word)
    }

    /// A word as one part of a `ty`.
    pub fn pack(&mut self, word: Id, ty: Type) -> Id {
        match ty.part() {
            Type::F32 | Type::F64 => self.convert(word, Kind::of(ty)),
            Type::F16 => {
                let float = self.convert(word, Kind::F32);
                self.compute(Op::ToF16, Kind::I16, &[float])
            }
            Type::BF16 => {
                let float = self.convert(word, Kind::F32);
                self.round_to_bf16(float)
            }
            integer => {
                let kind = self.graph[word].kind.same_size_int();
                let bits = self.compute(Op::Bitcast, kind, &[word]);
                if integer != Type::Bool {
                    return self.resize(bits, Kind::of(ty), Op::SignExtend);
                }
                let zero = self.constant(kind, 0);
                self.compute(Op::IntLtUnsigned, Kind::Bool, &[zero, bits])
            }
        }
    }

    pub fn convert(&mut self, float: Id, kind: Kind) -> Id {
        if self.graph[float].kind == kind {
            float
        } else {
            self.compute(Op::Convert, kind, &[float])
        }
    }

    fn round_to_bf16(&mut self, float: Id) -> Id {
        let bits = self.compute(Op::Bitcast, Kind::I32, &[float]);
        let kept = self.compute(Op::ShrUnsigned(16), Kind::I32, &[bits]);
        let odd = self.with_constant(Op::And, kept, 1);
        let bias = self.with_constant(Op::IntAdd, odd, 0x7fff);
        let rounded = self.compute(Op::IntAdd, Kind::I32, &[bits, bias]);
        let rounded = self.compute(Op::ShrUnsigned(16), Kind::I32, &[rounded]);
        // The carry could turn a NaN into anything.
        let is_nan = self.compute(Op::Compare(Comparison::Ne), Kind::Bool, &[float, float]);
        let quiet = self.with_constant(Op::Or, kept, 0x40);
        let result = self.compute(Op::Select, Kind::I32, &[is_nan, quiet, rounded]);
        self.compute(Op::Truncate, Kind::I16, &[result])
    }
}
