//! Each operation of a graph in LLVM's instructions, by target and version.

use lanemath::internal::Comparison;
use lanemath::lanes::Rounding;

use super::body::{Body, Value};
use super::control::Printer;
use super::types::Type;
use crate::graph::{Id, Instructions, Node, Op};
use crate::{Arch, Options};

pub(super) fn available(options: &Options) -> Instructions {
    let (is_amd, is_nvidia) = (options.arch == Arch::Amdgcn, options.arch == Arch::Nvptx);
    Instructions {
        ldexp: is_amd,
        // `llvm.minnum` will not do: it may be folded to either zero.
        minimum_number: is_nvidia || is_amd && options.llvm_major >= 21,
        minimum_f32: options.compute_capability() >= Some(80) && options.llvm_major >= 15,
        only_approximate_sqrt: is_amd && options.llvm_major < 18,
    }
}

impl Printer<'_, '_> {
    pub fn compute(&mut self, id: Id) -> Value {
        let node = &self.graph[id];
        let mut args: Vec<_> = node.operands.iter().map(|&operand| self.value(operand)).collect();
        if node.op == Op::ToF16 && self.may_merge_with_narrowing(node.operands[0]) {
            args[0] = self.body.opaque(&args[0]);
        }
        if !self.guards.covers(self.graph, id) {
            return self.unguarded(node, &args);
        }
        // ptxas fuses too, unless an instruction names its rounding.
        if self.body.options().arch == Arch::Nvptx {
            let name = format!("{}.rn.f{}", node.op.mnemonic(), node.kind.bits());
            return self.body.ptx(&name, &node.kind.into(), &args);
        }
        for (arg, &operand) in args.iter_mut().zip(&node.operands) {
            if self.guards.addends.contains(&(id, operand)) {
                *arg = self.body.opaque(arg);
            }
        }
        let result = self.unguarded(node, &args);
        if self.guards.products.contains(&id) { self.body.opaque(&result) } else { result }
    }

    /// Whether LLVM could change the bits by computing `id` together with its conversion to `f16`.
    ///
    /// On AMD it makes a product `v_fma_mixlo_f16` with an addend of +0, which loses the sign of a
    /// zero, and a reciprocal the approximate `v_rcp_f16`. A sum, product, extreme or integer part of
    /// `f16` arguments is safe, and becomes one instruction.
    fn may_merge_with_narrowing(&self, id: Id) -> bool {
        let node = &self.graph[id];
        let is_exact_in_f16 =
            matches!(
                node.op,
                Op::Add | Op::Sub | Op::Mul | Op::Round(_) | Op::MinimumNumber | Op::MaximumNumber
            ) && node.operands.iter().all(|&operand| self.graph[operand].op == Op::FromF16);
        self.body.options().arch == Arch::Amdgcn && !is_exact_in_f16
    }

    fn unguarded(&mut self, node: &Node, args: &[Value]) -> Value {
        let body = &mut *self.body;
        let Options { arch, llvm_major, .. } = *body.options();
        let ty = &Type::from(node.kind);
        let (a, b) = (&args[0], &args[args.len().min(2) - 1]);
        match node.op {
            Op::Argument(_) | Op::Constant(_) | Op::Merge | Op::Carried => {
                unreachable!("no statement computes {:?}", node.op)
            }
            Op::Call(name) => {
                self.last_call = body.call_on_parts(crate::graph::in_f32(name), args);
                self.last_call[0].clone()
            }
            Op::SecondResult => self.last_call[1].clone(),
            Op::Cold(index) => body.call_cold(&self.graph.cold[index], args),
            Op::Select => body.select(a, b, &args[2]),
            Op::Lookup(table) => {
                let (pointer, array) = body.module.table(&self.graph.tables[table]);
                body.load(ty, &array, &pointer, a)
            }

            Op::Add => body.binary("fadd", a, b),
            Op::Sub => body.binary("fsub", a, b),
            Op::Mul => body.binary("fmul", a, b),
            Op::Div => body.binary("fdiv", a, b),
            Op::Fma => body.overloaded("llvm.fma", args),
            Op::Sqrt => body.overloaded("llvm.sqrt", args),
            Op::RsqrtEstimate => body.overloaded("llvm.amdgcn.rsq", args),
            Op::Approximate(instruction) => body.approximate(instruction, a),
            Op::Neg if llvm_major < 8 => body.binary("fsub", &Value::float(ty, -0.0), a),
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
            Op::MinimumNumber if arch == Arch::Nvptx => {
                body.ptx(&format!("min.{}", ty.suffix()), ty, args)
            }
            Op::MaximumNumber if arch == Arch::Nvptx => {
                body.ptx(&format!("max.{}", ty.suffix()), ty, args)
            }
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
            Op::Convert if *ty == Type::Double => body.cast("fpext", a, ty),
            Op::Convert => body.cast("fptrunc", a, ty),
            Op::FromF16 => body.widen_f16(a),
            Op::ToF16 => body.round_to_f16(a),
            Op::Truncate => body.cast("trunc", a, ty),
            Op::SignExtend => body.cast("sext", a, ty),
            Op::ZeroExtend => body.cast("zext", a, ty),
        }
    }
}

impl Body<'_> {
    /// AMD's instruction for x·2ⁿ.
    pub fn ldexp(&mut self, args: &[Value]) -> Value {
        if self.options().llvm_major < 17 {
            return self.overloaded("llvm.amdgcn.ldexp", args);
        }
        self.call(&format!("llvm.ldexp.{}.i32", args[0].ty.suffix()), &args[0].ty, args)
    }

    /// The same value, of which the optimiser knows nothing.
    pub fn opaque(&mut self, value: &Value) -> Value {
        let register = match self.options().arch {
            Arch::Amdgcn => "v",
            _ if cfg!(target_arch = "x86_64") => "x",
            _ if cfg!(target_arch = "aarch64") => "w",
            _ => "r",
        };
        self.assembly("", &format!("={register},0"), &value.ty, std::slice::from_ref(value))
    }

    /// `fptosi` to `i32`, but never poison.
    fn some_int(&mut self, x: &Value) -> Value {
        if self.options().llvm_major >= 10 {
            let n = self.cast("fptosi", x, &Type::I32);
            return self.instruction(&Type::I32, format!("freeze {n}"));
        }
        let magnitude = self.overloaded("llvm.fabs", std::slice::from_ref(x));
        let fits = self.compare("fcmp olt", &magnitude, &Value::float(&x.ty, 2_147_483_648.0));
        let x = self.select(&fits, x, &Value::float(&x.ty, i32::MIN.into()));
        self.cast("fptosi", &x, &Type::I32)
    }

    /// The `float` for the bits of an `f16`. libNVVM's IR has no `half`.
    pub fn widen_f16(&mut self, bits: &Value) -> Value {
        if self.options().is_for_libnvvm() {
            return self.ptx("cvt.f32.f16", &Type::Float, std::slice::from_ref(bits));
        }
        let half = self.cast("bitcast", bits, &Type::Half);
        self.cast("fpext", &half, &Type::Float)
    }

    /// The bits of the `f16` nearest to a `float`.
    pub fn round_to_f16(&mut self, x: &Value) -> Value {
        if self.options().is_for_libnvvm() {
            return self.ptx("cvt.rn.f16.f32", &Type::I16, std::slice::from_ref(x));
        }
        let half = self.cast("fptrunc", x, &Type::Half);
        self.cast("bitcast", &half, &Type::I16)
    }
}
