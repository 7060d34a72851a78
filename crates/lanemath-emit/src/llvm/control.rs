//! A graph's statements as basic blocks.
//!
//! On vectors, a branch is taken if any lane takes it and a loop goes on while any lane does. The
//! other lanes compute along, which no operation minds, and keep their old values.

use lanemath::catalog::Function;
use lanemath::internal::Likelihood;

use super::body::Body;
use super::instructions;
use super::types::{Type, list};
use super::value::Value;
use crate::graph::{Block, Cold, Graph, Guards, Id, Kind, Op, Statement, in_f32};
use crate::platform::Fault;

/// Writes a call of another function of the catalog.
type Call = fn(&mut Body, &Function, &[Value]) -> Vec<Value>;

struct Printer<'a, 'm> {
    body: &'a mut Body<'m>,
    graph: &'a Graph,
    guards: Guards,
    lanes: Option<u32>,
    call: Call,
    last_call: Vec<Value>,
    values: Vec<Option<Value>>,
}

/// Writes `graph` of `args`, and returns its results.
pub(super) fn print(body: &mut Body, graph: &Graph, args: &[Value], call: Call) -> Vec<Value> {
    let guards =
        if body.options().guard_contraction { Guards::of(graph) } else { Guards::default() };
    let lanes = args[0].ty.lanes();
    let ty = |kind: Kind| Type::from(kind).times(lanes);
    let values = graph.nodes.iter().map(|node| match node.op {
        Op::Argument(index) => Some(args[index].clone()),
        Op::Constant(bits) if node.kind.is_float() => Some(Value::float_bits(&ty(node.kind), bits)),
        Op::Constant(bits) => Some(Value::int(&ty(node.kind), bits)),
        _ => None,
    });
    let mut printer = Printer {
        body,
        graph,
        guards,
        lanes,
        call,
        last_call: Vec::new(),
        values: values.collect(),
    };
    printer.block(&graph.body);
    graph.results.iter().map(|&result| printer.result(result)).collect()
}

impl Printer<'_, '_> {
    fn value(&self, id: Id) -> Value {
        self.values[id.0].clone().expect("a node is printed before its uses")
    }

    /// The caller may narrow a result that is, or turns out to be, an FMA's.
    fn result(&mut self, id: Id) -> Value {
        let is_exposed = self.graph[id].kind == Kind::F32 && !self.guards.products.contains(&id);
        if is_exposed && self.body.must_avoid(Fault::ProductMergedWithNarrowing) {
            return self.body.opaque(&self.value(id));
        }
        self.value(id)
    }

    fn compute(&mut self, id: Id) -> Value {
        let node = &self.graph[id];
        let args: Vec<_> = node.operands.iter().map(|&operand| self.value(operand)).collect();
        match node.op {
            Op::Call(name) => {
                self.last_call = (self.call)(self.body, in_f32(name), &args);
                self.last_call[0].clone()
            }
            Op::SecondResult => self.last_call[1].clone(),
            Op::Cold(index) => call_cold(self.body, &self.graph.cold[index], &args, self.call),
            _ => instructions::compute(self.body, self.graph, &self.guards, id, args),
        }
    }

    fn block(&mut self, block: &Block) {
        for statement in block {
            match statement {
                Statement::Compute(id) => self.values[id.0] = Some(self.compute(*id)),
                Statement::Branch { condition, likelihood, body, merges } => {
                    self.branch(*condition, *likelihood, body, merges);
                }
                Statement::Loop { limit, carried, test, condition, body } => {
                    self.repeat(*limit, carried, test, *condition, body);
                }
            }
        }
    }

    fn operand(&self, id: Id, index: usize) -> Value {
        self.value(self.graph[id].operands[index])
    }

    /// `new` in the lanes of `condition`, in a block that runs only if there are any.
    fn where_true(&mut self, condition: &Value, new: Value, old: Value) -> Value {
        if self.lanes.is_some() { self.body.select(condition, &new, &old) } else { new }
    }

    fn branch(&mut self, condition: Id, likelihood: Likelihood, taken: &Block, merges: &[Id]) {
        let is_rare = likelihood == Likelihood::Rare;
        self.body.module.has_rare_branch |= is_rare;
        let (stem, weights) = if is_rare { ("rare", ", !prof !0") } else { ("then", "") };
        let (before, then, after) =
            (self.body.block.clone(), self.body.label(stem), self.body.label("join"));
        let condition = self.value(condition);
        let is_taken = self.body.in_any_lane(&condition);
        self.body.line(format!("br {is_taken}, label %{then}, label %{after}{weights}"));

        self.body.start_block(&then);
        self.block(taken);
        let merged: Vec<_> = merges
            .iter()
            .map(|&id| self.where_true(&condition, self.operand(id, 0), self.operand(id, 1)))
            .collect();
        let last = self.body.block.clone();
        self.body.line(format!("br label %{after}"));

        self.body.start_block(&after);
        for (&id, merged) in merges.iter().zip(merged) {
            let phi = phi([(&merged, &last), (&self.operand(id, 1), &before)]);
            self.values[id.0] = Some(self.body.instruction(&merged.ty, phi));
        }
    }

    fn repeat(&mut self, limit: u32, carried: &[Id], test: &Block, condition: Id, step: &Block) {
        let before = self.body.block.clone();
        let [head, again, after] = ["loop", "step", "done"].map(|stem| self.body.label(stem));
        self.body.line(format!("br label %{head}"));
        self.body.start_block(&head);

        // The phis come first but name values of the step, so they are inserted afterwards.
        let phis_at = self.body.text.len();
        let count = self.body.reserve(&Type::I32);
        for &id in carried {
            self.values[id.0] = Some(self.body.reserve(&self.operand(id, 0).ty));
        }
        self.block(test);
        let within = self.body.compare("icmp ult", &count, &Value::int(&Type::I32, limit.into()));
        let condition = self.value(condition);
        let is_wanted = self.body.in_any_lane(&condition);
        let goes_on = self.body.binary("and", &is_wanted, &within);
        self.body.line(format!("br {goes_on}, label %{again}, label %{after}"));

        self.body.start_block(&again);
        self.block(step);
        let stepped: Vec<_> = carried
            .iter()
            .map(|&id| self.where_true(&condition, self.operand(id, 1), self.value(id)))
            .collect();
        let next = self.body.with_int("add", &count, 1);
        let last = self.body.block.clone();
        self.body.line(format!("br label %{head}"));

        let rest = self.body.text.split_off(phis_at);
        self.body.define(&count, format!("phi i32 [ 0, %{before} ], [ {}, %{last} ]", next.name));
        for (&id, stepped) in carried.iter().zip(stepped) {
            self.body
                .define(&self.value(id), phi([(&self.operand(id, 0), &before), (&stepped, &last)]));
        }
        self.body.text += &rest;
        self.body.start_block(&after);
    }
}

/// Calls `cold` for each lane. A module has one function for it, which is never inlined.
fn call_cold(body: &mut Body, cold: &Cold, args: &[Value], call: Call) -> Value {
    let (name, ty) = (format!("__lanemath_cold_{}", cold.name), Type::from(cold.kind));
    if body.module.defined.insert(name.clone()) {
        let (mut body, args) = Body::new(body.module, &vec![ty.clone(); args.len()]);
        let result = print(&mut body, &cold.graph, &args, call).pop();
        body.finish("internal ", &name, "cold noinline", result);
    }
    body.each_lane(args, |body, lane| {
        body.instruction(&ty, format!("call {ty} @{name}({})", list(lane)))
    })
}

/// The phi of two values, each with the block that it comes from.
fn phi([(a, first), (b, second)]: [(&Value, &str); 2]) -> String {
    format!("phi {} [ {}, %{first} ], [ {}, %{second} ]", a.ty, a.name, b.name)
}

impl Body<'_> {
    /// Applies `step` to `first` and each index below `count`, an `i32`, in turn.
    pub fn fold(
        &mut self,
        count: &Value,
        first: &Value,
        step: impl FnOnce(&mut Self, &Value, &Value) -> Value,
    ) -> Value {
        let before = self.block.clone();
        let [head, again, latch, after] =
            ["loop", "step", "next", "done"].map(|stem| self.label(stem));
        let [index, next_index] = [(); 2].map(|()| self.reserve(&Type::I32));
        let [state, next_state] = [(); 2].map(|()| self.reserve(&first.ty));
        self.line(format!("br label %{head}"));

        self.start_block(&head);
        self.define(&index, format!("phi i32 [ 0, %{before} ], [ {}, %{latch} ]", next_index.name));
        let incoming = format!("[ {}, %{before} ], [ {}, %{latch} ]", first.name, next_state.name);
        self.define(&state, format!("phi {} {incoming}", first.ty));
        let goes_on = self.compare("icmp slt", &index, count);
        self.line(format!("br {goes_on}, label %{again}, label %{after}"));

        self.start_block(&again);
        let stepped = step(self, &state, &index);
        self.line(format!("br label %{latch}"));
        self.start_block(&latch);
        self.define(&next_state, format!("bitcast {stepped} to {}", first.ty));
        self.define(&next_index, format!("add {index}, 1"));
        self.line(format!("br label %{head}"));
        self.start_block(&after);
        state
    }
}

#[cfg(all(test, feature = "toolchains"))]
mod tests {
    use super::*;
    use crate::graph::sample;
    use crate::llvm::module::Module;
    use crate::{Arch, Options};

    #[test]
    fn widening_and_cold_calls_run_on_one_lane_and_in_a_vector() {
        for lanes in [None, Some(2)] {
            let mut module = Module::new(&Options::new(Arch::Host, 22));
            let (mut body, args) = Body::new(&mut module, &[Type::Float]);
            let other = Value::float(&Type::Float, -30.0);
            let x = lanes.map_or(args[0].clone(), |_| body.vector(&[other, args[0].clone()]));
            let y =
                print(&mut body, &sample::traced().graph, &[x], |_, _, _| unreachable!()).remove(0);
            let y = lanes.map_or(y.clone(), |_| body.lane(&y, 1));
            body.finish("", "run", "", Some(y));
            sample::assert_runs("clang-22", "sample.ll", &module.finish());
        }
    }
}
