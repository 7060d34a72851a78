//! The text of one function, written an instruction at a time.

use std::collections::HashMap;

use super::module::Module;
use super::types::{Type, list};
use super::value::Value;
use crate::Options;
use crate::platform::{Fault, Feature, Platform};

pub(crate) struct Body<'a> {
    pub(super) module: &'a mut Module,
    parameters: Vec<Value>,
    /// What each pointer is used to reach, which typed pointers must state.
    pointees: HashMap<String, Type>,
    pub(super) text: String,
    names: usize,
    pub(super) block: String,
    /// How a narrow integer result is widened to a register.
    pub(super) returns_signed: bool,
}

impl<'a> Body<'a> {
    pub(super) fn new(module: &'a mut Module, parameters: &[Type]) -> (Self, Vec<Value>) {
        let named =
            |(index, ty): (usize, &Type)| Value { ty: ty.clone(), name: format!("%a{index}") };
        let parameters: Vec<_> = parameters.iter().enumerate().map(named).collect();
        let (pointees, text, block) = (HashMap::new(), "entry:\n".into(), "entry".into());
        (
            Self {
                module,
                parameters: parameters.clone(),
                pointees,
                text,
                names: 0,
                block,
                returns_signed: false,
            },
            parameters,
        )
    }

    /// Returns `result`, and adds the function to the module.
    pub(super) fn finish(
        mut self,
        linkage: &str,
        name: &str,
        attribute: &str,
        result: Option<Value>,
    ) {
        self.line(format!("ret {}", result.as_ref().map_or("void".into(), Value::to_string)));
        let ty = result.map_or(Type::Void, |result| result.ty);
        let extension = match ty {
            Type::Int(..32) if self.returns_signed => "signext ",
            Type::Int(..32) => "zeroext ",
            _ => "",
        };
        let parameters = list(self.parameters.iter().map(|value| self.operand(value)));
        let Self { module, text, .. } = self;
        module.functions.push(format!(
            "define {linkage}{extension}{ty} @{name}({parameters}) {attribute} nounwind {{\n{text}}}\n"
        ));
    }

    pub fn options(&self) -> &Options {
        &self.module.options
    }

    pub fn platform(&self) -> Platform<'_> {
        self.options().platform()
    }

    /// Whether this code must keep clear of `fault` by itself.
    pub fn must_avoid(&self, fault: Fault) -> bool {
        self.options().shield && self.platform().suffers(fault)
    }

    pub fn line(&mut self, instruction: String) {
        self.text += &format!("  {instruction}\n");
    }

    fn fresh_name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    /// A register that a later [`define`](Self::define) will set.
    pub fn reserve(&mut self, ty: &Type) -> Value {
        Value { ty: ty.clone(), name: self.fresh_name("%v") }
    }

    pub fn define(&mut self, value: &Value, instruction: String) {
        self.line(format!("{} = {instruction}", value.name));
    }

    pub fn instruction(&mut self, ty: &Type, instruction: String) -> Value {
        let value = self.reserve(ty);
        self.define(&value, instruction);
        value
    }

    pub fn label(&mut self, stem: &str) -> String {
        self.fresh_name(stem)
    }

    pub fn start_block(&mut self, label: &str) {
        self.text += &format!("{label}:\n");
        self.block = label.into();
    }

    pub fn binary(&mut self, opcode: &str, a: &Value, b: &Value) -> Value {
        self.instruction(&a.ty, format!("{opcode} {a}, {}", b.name))
    }

    pub fn with_int(&mut self, opcode: &str, a: &Value, b: i64) -> Value {
        self.binary(opcode, a, &Value::int(&a.ty, b))
    }

    /// `predicate` is the whole of `icmp eq` or `fcmp olt`.
    pub fn compare(&mut self, predicate: &str, a: &Value, b: &Value) -> Value {
        self.instruction(&Type::BOOL.times(a.ty.lanes()), format!("{predicate} {a}, {}", b.name))
    }

    pub fn select(&mut self, condition: &Value, a: &Value, b: &Value) -> Value {
        self.instruction(&a.ty, format!("select {condition}, {a}, {b}"))
    }

    /// Converts by `opcode`, unless the value already has the type.
    pub fn cast(&mut self, opcode: &str, value: &Value, ty: &Type) -> Value {
        if value.ty == *ty {
            return value.clone();
        }
        self.instruction(ty, format!("{opcode} {value} to {ty}"))
    }

    /// Truncates an integer, or widens it by `extension`.
    pub fn resize(&mut self, extension: &str, value: &Value, ty: &Type) -> Value {
        self.cast(if ty.bits() < value.ty.bits() { "trunc" } else { extension }, value, ty)
    }

    /// One lane of a vector. A scalar stands for all its lanes.
    pub fn lane(&mut self, value: &Value, lane: u32) -> Value {
        if value.ty.lanes().is_none() {
            return value.clone();
        }
        self.instruction(value.ty.element(), format!("extractelement {value}, i32 {lane}"))
    }

    /// All lanes of a vector, or a scalar alone.
    pub fn lanes(&mut self, value: &Value) -> Vec<Value> {
        (0..value.ty.lanes().unwrap_or(1)).map(|lane| self.lane(value, lane)).collect()
    }

    pub fn vector(&mut self, lanes: &[Value]) -> Value {
        let ty = lanes[0].ty.times(Some(lanes.len() as u32));
        lanes.iter().enumerate().fold(Value::undefined(&ty), |vector, (index, lane)| {
            self.instruction(&ty, format!("insertelement {vector}, {lane}, i32 {index}"))
        })
    }

    /// Applies `scalar` to each lane of `args`, or once if they are no vectors.
    pub fn each_lane(
        &mut self,
        args: &[Value],
        mut scalar: impl FnMut(&mut Self, &[Value]) -> Value,
    ) -> Value {
        let Some(count) = args[0].ty.lanes() else { return scalar(self, args) };
        let mut lanes = Vec::new();
        for lane in 0..count {
            let args: Vec<_> = args.iter().map(|arg| self.lane(arg, lane)).collect();
            lanes.push(scalar(self, &args));
        }
        self.vector(&lanes)
    }

    /// Whether `truth` holds in any lane.
    pub fn in_any_lane(&mut self, truth: &Value) -> Value {
        let Some(lanes) = truth.ty.lanes() else { return truth.clone() };
        let bits = self.cast("bitcast", truth, &Type::Int(lanes));
        self.compare("icmp ne", &bits, &Value::int(&bits.ty, 0))
    }

    /// A structure or an array.
    pub fn aggregate(&mut self, ty: &Type, fields: &[Value]) -> Value {
        fields.iter().enumerate().fold(Value::undefined(ty), |whole, (index, field)| {
            self.instruction(ty, format!("insertvalue {whole}, {field}, {index}"))
        })
    }

    /// Calls an intrinsic, which is declared for it.
    pub fn call(&mut self, intrinsic: &str, result: &Type, args: &[Value]) -> Value {
        let types = list(args.iter().map(|arg| &arg.ty));
        self.module.declarations.insert(format!("declare {result} @{intrinsic}({types})\n"));
        self.instruction(result, format!("call {result} @{intrinsic}({})", list(args)))
    }

    /// Calls an intrinsic that is overloaded on the type of its first argument, and returns that type.
    pub fn overloaded(&mut self, stem: &str, args: &[Value]) -> Value {
        self.call(&format!("{stem}.{}", args[0].ty.suffix()), &args[0].ty, args)
    }

    /// Inline assembly without side effects.
    pub fn assembly(
        &mut self,
        code: &str,
        constraints: &str,
        result: &Type,
        args: &[Value],
    ) -> Value {
        let pure =
            if self.platform().has(Feature::MemoryAttribute) { "memory(none)" } else { "readnone" };
        let call = format!("call {result} asm \"{code}\", \"{constraints}\"({})", list(args));
        self.instruction(result, format!("{call} nounwind {pure}"))
    }

    /// One PTX instruction on registers, such as `mul.rn.f32`.
    pub fn ptx(&mut self, instruction: &str, result: &Type, args: &[Value]) -> Value {
        let operands = list((0..=args.len()).map(|index| format!("${index}")));
        let inputs: String = args.iter().flat_map(|arg| [",", arg.ty.ptx_register()]).collect();
        let constraints = format!("={}{inputs}", result.ptx_register());
        self.assembly(&format!("{instruction} {operands};"), &constraints, result, args)
    }

    /// `value` with its type, as this module writes pointers.
    fn operand(&self, value: &Value) -> String {
        let pointee = self.pointees.get(&value.name).unwrap_or(&Type::Int(8));
        match value.ty {
            Type::Pointer(0) if self.options().typed_pointers => {
                format!("{pointee}* {}", value.name)
            }
            Type::Pointer(space) if self.options().typed_pointers => {
                format!("{pointee} addrspace({space})* {}", value.name)
            }
            _ => value.to_string(),
        }
    }

    fn pointer_to(&mut self, pointee: &Type, pointer: &Value) -> String {
        self.pointees.insert(pointer.name.clone(), pointee.clone());
        self.operand(pointer)
    }

    pub fn store(&mut self, value: &Value, pointer: &Value) {
        let pointer = self.pointer_to(&value.ty, pointer);
        self.line(format!("store {value}, {pointer}, align {}", value.ty.bits() / 8));
    }

    /// The address of a `whole` that starts at the element `index` from `pointer`, as an operand.
    fn lanes_at(&mut self, whole: &Type, pointer: &Value, index: &Value) -> String {
        let (element, base) = (whole.element(), self.pointer_to(whole.element(), pointer));
        let first = format!("getelementptr inbounds {element}, {base}, {index}");
        let (first, cast) = (self.instruction(&pointer.ty, first), self.reserve(&pointer.ty));
        let (first, address) = (self.pointer_to(element, &first), self.pointer_to(whole, &cast));
        self.define(&cast, format!("bitcast {first} to {}", address.trim_end_matches(&cast.name)));
        address
    }

    /// A number or a vector, whose first element is at `index` from `pointer`.
    pub fn load_lanes(&mut self, ty: &Type, pointer: &Value, index: &Value, align: u32) -> Value {
        let address = self.lanes_at(ty, pointer, index);
        self.instruction(ty, format!("load {ty}, {address}, align {align}"))
    }

    pub fn store_lanes(&mut self, value: &Value, pointer: &Value, index: &Value, align: u32) {
        let address = self.lanes_at(&value.ty, pointer, index);
        self.line(format!("store {value}, {address}, align {align}"));
    }

    /// The `element` at `index` from `pointer`, which may point to an array of them.
    pub fn load(
        &mut self,
        element: &Type,
        pointee: &Type,
        pointer: &Value,
        index: &Value,
    ) -> Value {
        let base = self.pointer_to(pointee, pointer);
        let into_array = if pointee == element { "" } else { "i32 0, " };
        let address = format!("getelementptr inbounds {pointee}, {base}, {into_array}{index}");
        let address = self.instruction(&pointer.ty, address);
        let address = self.pointer_to(element, &address);
        self.instruction(
            element,
            format!("load {element}, {address}, align {}", element.bits() / 8),
        )
    }
}
