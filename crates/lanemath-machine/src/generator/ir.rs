//! Writing a kernel as IR.
//!
//! Block `n` works on record `n` of two buffers. A record has a slot for each node.

use std::collections::BTreeSet;

use super::{Arithmetic, Kernel, Node, Operation, Type};
use crate::float::Format;

/// The bytes in a slot.
pub const SLOT: usize = 64;

/// A module in which the kernels are `@k0`, `@k1` and so on.
pub fn module<'k>(kernels: impl IntoIterator<Item = &'k Kernel>) -> String {
    let mut declarations = BTreeSet::new();
    let define = |(index, kernel): (usize, &Kernel)| kernel.definition(index, &mut declarations);
    let definitions = String::from_iter(kernels.into_iter().enumerate().map(define));
    definitions + &String::from_iter(declarations)
}

impl Type {
    /// Its name, and what stands for it in the name of an intrinsic.
    fn names(self) -> [String; 2] {
        match self {
            Self::Float(Format::F16) => ["half", "f16"].map(String::from),
            Self::Float(Format::BF16) => ["bfloat", "bf16"].map(String::from),
            Self::Float(Format::F32) => ["float", "f32"].map(String::from),
            Self::Float(Format::F64) => ["double", "f64"].map(String::from),
            Self::Integer(bits) => [format!("i{bits}"), format!("i{bits}")],
        }
    }

    pub(super) fn constant(self, bits: u128) -> String {
        match self {
            Self::Float(Format::F16) => format!("0xH{bits:04X}"),
            Self::Float(Format::BF16) => format!("0xR{bits:04X}"),
            Self::Float(format) => format!("0x{:016X}", format.value(bits as u64).to_bits()),
            Self::Integer(_) => bits.to_string(),
        }
    }
}

impl Kernel {
    /// Its operations without their operands, which is the same for kernels of one kind.
    pub fn outline(&self) -> String {
        let steps = self.live().into_iter().filter(|&index| !self.nodes[index].operands.is_empty());
        let step = |index: usize| {
            format!("{:?} {:?}, ", self.nodes[index].operation, self.nodes[index].ty)
        };
        steps.map(step).collect()
    }

    fn definition(&self, number: usize, declarations: &mut BTreeSet<String>) -> String {
        let record = format!("[{} x [{SLOT} x i8]]", self.nodes.len());
        let slot = |buffer: &str, row: &str, index: usize| {
            format!(
                "%{buffer}{index} = getelementptr {record}, ptr addrspace(1) %{buffer}, i32 %{row}, i32 {index}"
            )
        };
        let mut lines = vec![
            "%block = call i32 @block()".to_owned(),
            "%thread = call i32 @thread()".into(),
            "%lane = add i32 %block, %thread".into(),
        ];
        for index in self.live() {
            let node = &self.nodes[index];
            match node.operation {
                Operation::Constant(_) => {}
                Operation::Input { is_uniform, .. } => {
                    lines.push(slot("in", if is_uniform { "block" } else { "lane" }, index));
                    let ty = self.ty(node.ty);
                    lines.push(format!(
                        "%v{index} = load {ty}, ptr addrspace(1) %in{index}, align {SLOT}"
                    ));
                }
                _ => lines.push(format!("%v{index} = {}", self.expression(node, declarations))),
            }
        }
        for &index in &self.outputs {
            lines.push(slot("out", "lane", index));
            lines.push(format!(
                "store {}, ptr addrspace(1) %out{index}, align {SLOT}",
                self.typed(index)
            ));
        }
        let parameters = "ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out";
        format!(
            "define kernel void @k{number}({parameters}) {{\n  {}\n  ret void\n}}\n",
            lines.join("\n  ")
        )
    }

    fn ty(&self, ty: Type) -> String {
        let [name, _] = ty.names();
        if self.width == 1 { name } else { format!("<{} x {name}>", self.width) }
    }

    fn operand(&self, index: usize) -> String {
        let Node { ty, operation, .. } = &self.nodes[index];
        let Operation::Constant(bits) = operation else { return format!("%v{index}") };
        let element = format!("{} {}", ty.names()[0], ty.constant(*bits));
        if self.width == 1 {
            ty.constant(*bits)
        } else {
            format!("<{}>", vec![element; self.width].join(", "))
        }
    }

    fn typed(&self, index: usize) -> String {
        format!("{} {}", self.ty(self.nodes[index].ty), self.operand(index))
    }

    fn expression(&self, node: &Node, declarations: &mut BTreeSet<String>) -> String {
        let list = |each: &dyn Fn(usize) -> String| {
            Vec::from_iter(node.operands.iter().map(|&it| each(it))).join(", ")
        };
        let (from, to) = (self.nodes[node.operands[0]].ty, self.ty(node.ty));
        let plain =
            |name: &str| format!("{name} {} {}", self.ty(from), list(&|it| self.operand(it)));
        let cast = |name: &str| format!("{} to {to}", plain(name));
        let mut call = |name: &str, overloads: &[Type]| {
            let width = if self.width == 1 { String::new() } else { format!("v{}", self.width) };
            let suffixes =
                String::from_iter(overloads.iter().map(|ty| format!(".{width}{}", ty.names()[1])));
            let callee = format!("{to} @llvm.{name}{suffixes}");
            declarations.insert(format!("declare {callee}({})\n", list(&|_| self.ty(from))));
            format!("call {callee}({})", list(&|it| self.typed(it)))
        };
        match node.operation {
            Operation::Input { .. } | Operation::Constant(_) => unreachable!("it has no operands"),
            Operation::Select => format!("select {}", list(&|it| self.typed(it))),
            Operation::And => plain("and"),
            Operation::Or => plain("or"),
            Operation::Freeze => plain("freeze"),
            Operation::Bitcast => cast("bitcast"),
            Operation::Compare(relation) => plain(&comparison(relation, from)),
            Operation::Arithmetic(arithmetic) => match arithmetic.name() {
                Name::Instruction(name) => plain(name),
                Name::Intrinsic(name) => call(name, &[from]),
            },
            Operation::Convert { is_signed, saturates } => {
                let (sign, widens) =
                    (if is_signed { 's' } else { 'u' }, from.bits() < node.ty.bits());
                match (from, node.ty) {
                    (Type::Float(_), Type::Float(_)) => {
                        cast(if widens { "fpext" } else { "fptrunc" })
                    }
                    (Type::Float(_), _) if saturates => {
                        call(&format!("fpto{sign}i.sat"), &[node.ty, from])
                    }
                    (Type::Float(_), _) => cast(&format!("fpto{sign}i")),
                    (_, Type::Float(_)) => cast(&format!("{sign}itofp")),
                    _ if widens => cast(if is_signed { "sext" } else { "zext" }),
                    _ => cast("trunc"),
                }
            }
        }
    }
}

fn comparison(relation: u8, ty: Type) -> String {
    let order = ["", "eq", "gt", "ge", "lt", "le", "ne", ""][usize::from(relation & 7)];
    match (ty, relation) {
        (Type::Float(_), 7) => "fcmp ord".into(),
        (Type::Float(_), 8) => "fcmp uno".into(),
        (Type::Float(_), _) => format!("fcmp {}{order}", if relation < 8 { 'o' } else { 'u' }),
        (Type::Integer(_), _) if matches!(order, "eq" | "ne") => format!("icmp {order}"),
        (Type::Integer(_), _) => format!("icmp {}{order}", if relation < 8 { 'u' } else { 's' }),
    }
}

enum Name {
    Instruction(&'static str),
    Intrinsic(&'static str),
}

impl Arithmetic {
    fn name(self) -> Name {
        use Name::*;

        match self {
            Self::Add => Instruction("fadd"),
            Self::Subtract => Instruction("fsub"),
            Self::Multiply => Instruction("fmul"),
            Self::Divide => Instruction("fdiv"),
            Self::Remainder => Instruction("frem"),
            Self::Negate => Instruction("fneg"),
            Self::Fma => Intrinsic("fma"),
            Self::Sqrt => Intrinsic("sqrt"),
            Self::Abs => Intrinsic("fabs"),
            Self::CopySign => Intrinsic("copysign"),
            Self::MinNum => Intrinsic("minnum"),
            Self::MaxNum => Intrinsic("maxnum"),
            Self::Minimum => Intrinsic("minimum"),
            Self::Maximum => Intrinsic("maximum"),
            Self::Floor => Intrinsic("floor"),
            Self::Ceil => Intrinsic("ceil"),
            Self::Trunc => Intrinsic("trunc"),
            Self::Rint => Intrinsic("rint"),
            Self::Round => Intrinsic("round"),
        }
    }
}
