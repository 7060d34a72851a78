//! Each operation of a graph in LLVM's instructions, by target and version.

use lanemath::internal::Comparison;
use lanemath::lanes::Rounding;

use super::approximate::Subnormals;
use super::body::Body;
use super::types::Type;
use super::value::Value;
use crate::graph::{Graph, Guards, Id, Instructions, Node, Op};
use crate::platform::{Fault, Feature, Platform};

pub(super) fn available(platform: Platform) -> Instructions {
    Instructions {
        ldexp: platform.has(Feature::LdexpInstruction),
        minimum_number: platform.has(Feature::MinimumNumberInstruction),
        minimum_f32: platform.has(Feature::MinimumInstruction),
        only_approximate_sqrt: platform.suffers(Fault::ApproximateSqrt),
        long_division: platform.vendor().is_some(),
    }
}

/// Writes the node `id`, whose operands are `args`.
pub(super) fn compute(
    body: &mut Body,
    graph: &Graph,
    guards: &Guards,
    id: Id,
    mut args: Vec<Value>,
) -> Value {
    let node = &graph[id];
    if node.op == Op::ToF16
        && body.platform().suffers(Fault::ProductMergedWithNarrowing)
        && !is_exact_in_f16(graph, node.operands[0])
    {
        args[0] = body.opaque(&args[0]);
    }
    let addends = match node.op {
        Op::Add => 0..2,
        Op::Sub => 0..1,
        Op::Fma => 2..3,
        _ => 0..0,
    };
    for index in addends.filter(|&index| graph.constant(node.operands[index]) == Some(0)) {
        if body.must_avoid(Fault::ZeroMinusBecomesNegation) {
            args[index] = body.opaque(&args[index]);
        }
    }
    if !guards.covers(graph, id) {
        return unguarded(body, graph, node, &args);
    }
    // ptxas fuses too, unless an instruction names its rounding.
    if body.platform().is_nvidia() {
        let name = format!("{}.rn.f{}", node.op.mnemonic(), node.kind.bits());
        return body.ptx(&name, &node.kind.into(), &args);
    }
    for (arg, &operand) in args.iter_mut().zip(&node.operands) {
        if guards.addends.contains(&(id, operand)) {
            *arg = body.opaque(arg);
        }
    }
    let result = unguarded(body, graph, node, &args);
    if guards.products.contains(&id) { body.opaque(&result) } else { result }
}

/// Whether `id` may be computed together with its conversion to `f16`.
///
/// A sum, product, extreme or integer part of `f16` arguments may, and becomes one instruction. Any
/// other product would become `v_fma_mixlo_f16`, and a reciprocal the approximate `v_rcp_f16`.
fn is_exact_in_f16(graph: &Graph, id: Id) -> bool {
    let node = &graph[id];
    matches!(
        node.op,
        Op::Add | Op::Sub | Op::Mul | Op::Round(_) | Op::MinimumNumber | Op::MaximumNumber
    ) && node.operands.iter().all(|&operand| graph[operand].op == Op::FromF16)
}

fn unguarded(body: &mut Body, graph: &Graph, node: &Node, args: &[Value]) -> Value {
    let is_nvidia = body.platform().is_nvidia();
    let ty = &Type::from(node.kind).times(args[0].ty.lanes());
    let (a, b) = (&args[0], &args[args.len().min(2) - 1]);
    match node.op {
        Op::Argument(_)
        | Op::Constant(_)
        | Op::Merge
        | Op::Carried
        | Op::Call(_)
        | Op::Cold(_)
        | Op::SecondResult => {
            unreachable!("{:?} is no instruction", node.op)
        }
        Op::Select => body.select(a, b, &args[2]),
        Op::Lookup(table) => {
            let (pointer, array) = body.module.table(&graph.tables[table]);
            body.each_lane(args, |body, index| body.load(ty.element(), &array, &pointer, &index[0]))
        }

        Op::Add => body.binary("fadd", a, b),
        Op::Sub => body.binary("fsub", a, b),
        Op::Mul => body.binary("fmul", a, b),
        // NVVM's `-prec-div` and `-prec-sqrt` would apply to ours too.
        Op::Div | Op::Sqrt if body.platform().is_libnvvm() && *ty == Type::Float => {
            body.ptx(if node.op == Op::Div { "div.rn.f32" } else { "sqrt.rn.f32" }, ty, args)
        }
        Op::Div => body.binary("fdiv", a, b),
        Op::Fma => body.overloaded("llvm.fma", args),
        Op::Sqrt => body.overloaded("llvm.sqrt", args),
        Op::RsqrtEstimate => body.overloaded("llvm.amdgcn.rsq", args),
        Op::Approximate(instruction) => {
            body.approximate(instruction.into(), Subnormals::Flushed, args)
        }
        Op::Neg if !body.platform().has(Feature::Fneg) => {
            body.binary("fsub", &Value::float(ty, -0.0), a)
        }
        Op::Neg => body.instruction(ty, format!("fneg {a}")),
        Op::Abs => body.overloaded("llvm.fabs", args),
        Op::Copysign => body.overloaded("llvm.copysign", args),
        Op::Round(Rounding::Nearest) => body.overloaded("llvm.rint", args),
        Op::Round(Rounding::Up) => body.overloaded("llvm.ceil", args),
        Op::Round(Rounding::Down) => body.overloaded("llvm.floor", args),
        Op::Round(Rounding::TowardZero) => body.overloaded("llvm.trunc", args),
        Op::Compare(Comparison::Eq) => body.compare("fcmp oeq", a, b),
        Op::Compare(Comparison::Ne) => body.compare("fcmp une", a, b),
        Op::Compare(Comparison::Lt) => body.compare("fcmp olt", a, b),
        Op::Compare(Comparison::Le) => body.compare("fcmp ole", a, b),
        Op::Ldexp => body.ldexp(args),
        Op::MinimumNumber if is_nvidia => body.ptx(&format!("min.{}", ty.suffix()), ty, args),
        Op::MaximumNumber if is_nvidia => body.ptx(&format!("max.{}", ty.suffix()), ty, args),
        Op::MinimumNumber => body.overloaded("llvm.minimumnum", args),
        Op::MaximumNumber => body.overloaded("llvm.maximumnum", args),
        Op::Minimum => body.overloaded("llvm.minimum", args),
        Op::Maximum => body.overloaded("llvm.maximum", args),

        Op::IntAdd => body.binary("add", a, b),
        Op::IntSub => body.binary("sub", a, b),
        Op::And => body.binary("and", a, b),
        Op::Or => body.binary("or", a, b),
        Op::Xor => body.binary("xor", a, b),
        Op::Shl(count) => body.with_int("shl", a, count.into()),
        Op::Shr(count) => body.with_int("ashr", a, count.into()),
        Op::ShrUnsigned(count) => body.with_int("lshr", a, count.into()),
        Op::IntEq => body.compare("icmp eq", a, b),
        Op::IntLt => body.compare("icmp slt", a, b),
        Op::IntLtUnsigned => body.compare("icmp ult", a, b),

        Op::Bitcast => body.cast("bitcast", a, ty),
        Op::ToInt => body.some_int(a),
        Op::FromInt => body.cast("sitofp", a, ty),
        Op::Convert if *ty.element() == Type::Double => body.cast("fpext", a, ty),
        Op::Convert => body.cast("fptrunc", a, ty),
        Op::FromF16 => body.widen_f16(a),
        Op::ToF16 => body.round_to_f16(a),
        Op::Truncate => body.cast("trunc", a, ty),
        Op::SignExtend => body.cast("sext", a, ty),
        Op::ZeroExtend => body.cast("zext", a, ty),
    }
}

impl Body<'_> {
    /// AMD's instruction for x·2ⁿ.
    pub fn ldexp(&mut self, args: &[Value]) -> Value {
        if !self.platform().has(Feature::GenericLdexp) {
            return self.overloaded("llvm.amdgcn.ldexp", args);
        }
        self.call(&format!("llvm.ldexp.{}.i32", args[0].ty.suffix()), &args[0].ty, args)
    }

    /// The same value, of which the optimiser knows nothing.
    pub fn opaque(&mut self, value: &Value) -> Value {
        if value.ty.lanes().is_some() && self.platform().vendor().is_none() {
            // Which vectors fit a CPU's register depends on the caller's features.
            return self.overloaded("llvm.arithmetic.fence", std::slice::from_ref(value));
        }
        let register = self.options().arch.float_register();
        self.each_lane(std::slice::from_ref(value), |body, lane| {
            body.assembly("", &format!("={register},0"), &lane[0].ty, lane)
        })
    }

    /// `fptosi` to `i32`, but never poison.
    fn some_int(&mut self, x: &Value) -> Value {
        if self.platform().has(Feature::Freeze) {
            let n = self.cast("fptosi", x, &Type::I32.times(x.ty.lanes()));
            return self.instruction(&n.ty, format!("freeze {n}"));
        }
        let magnitude = self.overloaded("llvm.fabs", std::slice::from_ref(x));
        let fits = self.compare("fcmp olt", &magnitude, &Value::float(&x.ty, 2_147_483_648.0));
        let x = self.select(&fits, x, &Value::float(&x.ty, i32::MIN.into()));
        self.cast("fptosi", &x, &Type::I32)
    }

    /// The `float` for the bits of an `f16`. libNVVM's IR has no `half`.
    pub fn widen_f16(&mut self, bits: &Value) -> Value {
        if self.platform().is_libnvvm() {
            return self.ptx("cvt.f32.f16", &Type::Float, std::slice::from_ref(bits));
        }
        let half = self.cast("bitcast", bits, &Type::Half.times(bits.ty.lanes()));
        self.cast("fpext", &half, &Type::Float.times(bits.ty.lanes()))
    }

    /// The bits of the `f16` nearest to a `float`.
    pub fn round_to_f16(&mut self, x: &Value) -> Value {
        if self.platform().is_libnvvm() {
            return self.ptx("cvt.rn.f16.f32", &Type::I16, std::slice::from_ref(x));
        }
        let half = self.cast("fptrunc", x, &Type::Half.times(x.ty.lanes()));
        self.cast("bitcast", &half, &half.ty.as_int())
    }
}
