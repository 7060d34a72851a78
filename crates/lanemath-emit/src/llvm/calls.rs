//! Calls of the catalog's functions. Each has one body in a module, which all its callers share.

use lanemath::catalog::Function;
use lanemath::internal::{self, FastBody};

use super::body::Body;
use super::module::Module;
use super::types::{Type, list};
use super::value::Value;
use super::{control, instructions, native};
use crate::graph::{self, Kind, trace, trace_fast};

/// Defines the one body of `function`, and returns its name. It takes and returns [`Kind`]s.
fn define_shared(module: &mut Module, function: &Function, lanes: Option<u32>) -> String {
    let width = lanes.map(|lanes| format!("v{lanes}")).unwrap_or_default();
    let name = format!("__lanemath_body_{}_{width}{}", function.name, function.ty);
    if module.defined.insert(name.clone()) {
        let (mut body, args) = Body::new(module, &parts(function.args, lanes));
        let results = match lanes
            .is_none()
            .then(|| native::instruction(&mut body, function, &args))
            .flatten()
        {
            Some(result) => vec![result],
            None => {
                let graph = trace(function, instructions::available(body.platform()));
                control::print(&mut body, &graph, &args, call_on_parts)
            }
        };
        let result = match &results[..] {
            [only] => only.clone(),
            _ => body.aggregate(&Type::Struct(parts(function.results, lanes)), &results),
        };
        body.finish("internal ", &name, "inlinehint", Some(result));
    }
    name
}

fn call_on_parts(body: &mut Body, function: &Function, args: &[Value]) -> Vec<Value> {
    body.call_on_parts(function, args)
}

/// The type of each part, as a graph holds it.
fn parts(parameters: &[lanemath::catalog::Parameter], lanes: Option<u32>) -> Vec<Type> {
    graph::parts(parameters).map(|ty| Type::from(Kind::of(ty)).times(lanes)).collect()
}

impl Body<'_> {
    /// Calls a function of the catalog. A 16-bit float is its bits, and a complex number two values.
    pub fn call_on_parts(&mut self, function: &Function, args: &[Value]) -> Vec<Value> {
        let lanes = args[0].ty.lanes();
        let name = define_shared(self.module, function, lanes);
        let types = parts(function.results, lanes);
        if let [ty] = &types[..] {
            return vec![self.instruction(ty, format!("call {ty} @{name}({})", list(args)))];
        }
        let ty = Type::Struct(types.clone());
        let whole = self.instruction(&ty, format!("call {ty} @{name}({})", list(args)));
        let field = |(index, ty)| self.instruction(ty, format!("extractvalue {whole}, {index}"));
        types.iter().enumerate().map(field).collect()
    }

    /// [`call_on_parts`](Self::call_on_parts), which is always portable, or else the tier's form.
    fn call_in_tier(&mut self, function: &Function, args: &[Value]) -> Vec<Value> {
        match function.body(self.options().tier, self.platform().vendor()) {
            internal::Body::Portable(_) => self.call_on_parts(function, args),
            internal::Body::Correct(first, second) => {
                let forms = [first].into_iter().chain(second);
                forms.flat_map(|form| self.call_on_parts(form, args)).collect()
            }
            internal::Body::LeftPortable => {
                let mut args = args.to_vec();
                args[0] = self.leave_portable(function.to_string(), &args[0]);
                self.call_on_parts(function, &args)
            }
            internal::Body::Fast(fast) => self.call_fast(function, fast, args),
        }
    }

    fn call_fast(&mut self, function: &Function, fast: FastBody, args: &[Value]) -> Vec<Value> {
        let name = format!("__lanemath_fast_{}_{}", function.name, function.ty);
        if self.module.defined.insert(name.clone()) {
            let (mut body, args) = Body::new(self.module, &vec![Type::Float; args.len()]);
            let graph = trace_fast(fast, args.len(), instructions::available(body.platform()));
            let result = control::print(&mut body, &graph, &args, call_on_parts).pop();
            body.finish("internal ", &name, "inlinehint", result);
        }
        vec![self.instruction(&Type::Float, format!("call float @{name}({})", list(args)))]
    }

    /// Calls a function of the catalog, on the LLVM types of its arguments and results.
    pub fn call_function(&mut self, function: &Function, args: &[Value]) -> Vec<Value> {
        let mut parts = Vec::new();
        for (arg, parameter) in args.iter().zip(function.args) {
            for part in 0..parameter.ty.parts() {
                let part = self.lane(arg, part as u32);
                parts.push(self.cast("bitcast", &part, &Kind::of(parameter.ty).into()));
            }
        }
        let mut parts = self.call_in_tier(function, &parts).into_iter();
        let whole = |result: &lanemath::catalog::Parameter| match &parts
            .by_ref()
            .take(result.ty.parts())
            .collect::<Vec<_>>()[..]
        {
            [only] => self.cast("bitcast", only, &result.ty.into()),
            both => self.vector(both),
        };
        function.results.iter().map(whole).collect()
    }

    /// Calls a function of real numbers on whole vectors. That pays on a CPU, whose lanes they are.
    pub fn call_on_vectors(&mut self, function: &Function, args: &[Value]) -> Vec<Value> {
        let lanes = args[0].ty.lanes();
        let held = args.iter().zip(parts(function.args, lanes));
        let args: Vec<_> = held.map(|(arg, ty)| self.cast("bitcast", arg, &ty)).collect();
        let results = self.call_in_tier(function, &args).into_iter().zip(function.results);
        results
            .map(|(held, result)| self.cast("bitcast", &held, &Type::from(result.ty).times(lanes)))
            .collect()
    }

    /// The first result of [`call_function`](Self::call_function).
    pub fn apply(&mut self, function: &Function, args: &[&Value]) -> Value {
        let args: Vec<_> = args.iter().copied().cloned().collect();
        self.call_function(function, &args).swap_remove(0)
    }
}
