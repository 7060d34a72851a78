//! Each operation of a graph as a C expression. Integers are unsigned, so that they may wrap.

use lanemath::internal::Comparison;
use lanemath::lanes::Rounding;

use crate::graph::{Graph, Guards, Id, Kind, Op, Table};

pub(super) struct Expressions<'a> {
    pub graph: &'a Graph,
    pub guards: Guards,
    pub tables: &'a [String],
    pub arguments: Vec<String>,
}

pub(super) fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Bool => "lanemath_bool",
        Kind::I16 => "lanemath_f16",
        Kind::I32 => "unsigned",
        Kind::I64 => "lanemath_u64",
        Kind::F32 => "float",
        Kind::F64 => "double",
    }
}

pub(super) fn cast(from: &str, to: &str, value: &str) -> String {
    if from == to { value.into() } else { format!("({to}){value}") }
}

fn signed(kind: Kind, value: &str) -> String {
    format!("({}){value}", if kind == Kind::I64 { "lanemath_i64" } else { "int" })
}

/// The shortest decimal that reads back as this float, if it is finite.
fn decimal(kind: Kind, bits: i64) -> Option<String> {
    let (single, double) = (f32::from_bits(bits as u32), f64::from_bits(bits.cast_unsigned()));
    match kind {
        Kind::F32 => single.is_finite().then(|| format!("{single:?}f")),
        _ => double.is_finite().then(|| format!("{double:?}")),
    }
}

fn constant(kind: Kind, bits: i64) -> String {
    match kind {
        Kind::Bool => u8::from(bits != 0).to_string(),
        Kind::I16 => format!("{:#x}u", bits as u16),
        Kind::I32 => format!("{:#x}u", bits as u32),
        Kind::I64 => format!("(lanemath_u64){bits:#x}u"),
        Kind::F32 | Kind::F64 => match decimal(kind, bits) {
            Some(negative) if bits < 0 => format!("({negative})"),
            Some(positive) => positive,
            None => format!(
                "lanemath_op_float{}({})",
                kind.bits(),
                constant(kind.same_size_int(), bits)
            ),
        },
    }
}

/// The definition of a function `name` that reads `table`.
pub(super) fn table(name: &str, table: &Table) -> String {
    let list = |entries: Vec<String>| -> String {
        entries.chunks(4).map(|row| format!("    {},\n", row.join(", "))).collect()
    };
    let define = |ty: &str, name: &str, entries| {
        format!(
            "LANEMATH_TABLE({ty}, {name}) {{\n{}}} LANEMATH_TABLE_END({ty}, {name})\n",
            list(entries)
        )
    };
    let Table { kind, entries } = table;
    let ty = kind_name(*kind);
    if let Some(decimals) = entries.iter().map(|&bits| decimal(*kind, bits)).collect() {
        return define(ty, name, decimals);
    }
    // C has no constant for an infinity or a NaN that all these languages accept.
    let int = kind.same_size_int();
    let patterns = entries.iter().map(|&bits| constant(int, bits)).collect();
    let read = format!("return lanemath_op_float{}({name}_bits(i));", kind.bits());
    define(kind_name(int), &format!("{name}_bits"), patterns)
        + &format!("LANEMATH_FUNCTION {ty} {name}(unsigned i) {{ {read} }}\n")
}

impl Expressions<'_> {
    /// What stands for a node that is already computed.
    pub fn value(&self, id: Id) -> String {
        match self.graph[id].op {
            Op::Argument(index) => self.arguments[index].clone(),
            Op::Constant(bits) => constant(self.graph[id].kind, bits),
            _ => format!("v{}", id.0),
        }
    }

    fn guarded(&self, id: Id) -> String {
        let node = &self.graph[id];
        let bits = node.kind.bits();
        let hide =
            |value, hidden| if hidden { format!("lanemath_op_hide{bits}({value})") } else { value };
        let arg =
            |&operand: &Id| hide(self.value(operand), self.guards.addends.contains(&(id, operand)));
        let args: Vec<_> = node.operands.iter().map(arg).collect();
        let call = format!("lanemath_op_{}_rn{bits}({})", node.op.mnemonic(), args.join(", "));
        hide(call, self.guards.products.contains(&id))
    }

    pub fn compute(&self, id: Id) -> String {
        let node = &self.graph[id];
        let args: Vec<_> = node.operands.iter().map(|&operand| self.value(operand)).collect();
        let (a, b) = (&args[0], &args[args.len().min(2) - 1]);
        let (from, ty) = (self.graph[node.operands[0]].kind, kind_name(node.kind));
        let call = |name: &str| format!("lanemath_op_{name}{}({})", from.bits(), args.join(", "));
        let infix = |operator: &str| format!("{a} {operator} {b}");
        if self.guards.covers(self.graph, id) {
            return self.guarded(id);
        }
        match node.op {
            Op::Select => format!("{a} ? {b} : {}", args[2]),
            Op::Lookup(table) => format!("{}({a})", self.tables[table]),
            Op::Cold(index) => {
                format!("{}({})", super::cold_symbol(&self.graph.cold[index]), args.join(", "))
            }
            Op::SecondResult => format!("({ty}){a}_second"),

            Op::Add | Op::IntAdd => infix("+"),
            Op::Sub | Op::IntSub => infix("-"),
            Op::Mul => infix("*"),
            Op::Div => call("div_rn"),
            Op::Fma => call("fma"),
            Op::Sqrt => call("sqrt_rn"),
            Op::Neg => format!("-{a}"),
            Op::Abs => call("fabs"),
            Op::Copysign => call("copysign"),
            Op::Round(Rounding::Nearest) => call("rint"),
            Op::Round(Rounding::Up) => call("ceil"),
            Op::Round(Rounding::Down) => call("floor"),
            Op::Round(Rounding::TowardZero) => call("trunc"),
            Op::Compare(Comparison::Eq) | Op::IntEq => infix("=="),
            Op::Compare(Comparison::Ne) => infix("!="),
            Op::Compare(Comparison::Lt) | Op::IntLtUnsigned => infix("<"),
            Op::Compare(Comparison::Le) => infix("<="),

            Op::And => infix("&"),
            Op::Or => infix("|"),
            Op::Xor => infix("^"),
            Op::Shl(count) => format!("{a} << {count}"),
            Op::Shr(count) => format!("({ty})({} >> {count})", signed(from, a)),
            Op::ShrUnsigned(count) => format!("{a} >> {count}"),
            Op::IntLt => format!("{} < {}", signed(from, a), signed(from, b)),

            Op::Bitcast => call(if from.is_float() { "bits" } else { "float" }),
            Op::ToInt => call("to_int"),
            Op::FromInt | Op::SignExtend => format!("({ty}){}", signed(from, a)),
            Op::Convert | Op::Truncate | Op::ZeroExtend => format!("({ty}){a}"),
            Op::FromF16 => format!("lanemath_op_from_f16({a})"),
            Op::ToF16 => format!("lanemath_op_to_f16({a})"),

            Op::Argument(_) | Op::Constant(_) | Op::Merge | Op::Carried | Op::Call(_) => {
                unreachable!("{:?} is no expression", node.op)
            }
            Op::RsqrtEstimate
            | Op::Approximate(_)
            | Op::Ldexp
            | Op::MinimumNumber
            | Op::MaximumNumber
            | Op::Minimum
            | Op::Maximum => {
                unreachable!("C is traced without {:?}", node.op)
            }
        }
    }
}
