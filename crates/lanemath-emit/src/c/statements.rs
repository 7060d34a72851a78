//! A graph's statements as the body of a C function.

use lanemath::catalog::{Function, Parameter};
use lanemath::internal::Likelihood;

use super::expressions::{Expressions, cast, kind_name};
use super::type_name;
use crate::graph::{Block, Graph, Guards, Id, Kind, Op, Statement, in_f32};

struct Printer<'a> {
    graph: &'a Graph,
    expressions: Expressions<'a>,
    text: String,
    depth: usize,
}

/// `tables` names the function that reads each of the graph's.
pub(super) fn body(function: &Function, graph: &Graph, tables: &[String]) -> String {
    let parts = |arg: &Parameter| match arg.ty.parts() {
        1 => vec![cast(&type_name(arg.ty), kind_name(Kind::of(arg.ty)), arg.name)],
        _ => vec![format!("{}.re", arg.name), format!("{}.im", arg.name)],
    };
    let arguments = function.args.iter().flat_map(parts).collect();
    let mut printer = Printer::after(graph, tables, arguments);
    printer.results(function.results);
    printer.text
}

/// The body of a cold path, whose parameters are named `arguments`.
pub(super) fn cold_body(graph: &Graph, tables: &[String], arguments: Vec<String>) -> String {
    let mut printer = Printer::after(graph, tables, arguments);
    printer.line(format!("return {};", printer.value(graph.results[0])));
    printer.text
}

impl<'a> Printer<'a> {
    /// Has printed the statements of `graph`.
    fn after(graph: &'a Graph, tables: &'a [String], arguments: Vec<String>) -> Self {
        let expressions = Expressions { graph, guards: Guards::of(graph), tables, arguments };
        let mut printer = Self { graph, expressions, text: String::new(), depth: 1 };
        printer.block(&graph.body);
        printer
    }

    fn line(&mut self, line: String) {
        self.text += &format!("{:1$}{line}\n", "", 4 * self.depth);
    }

    fn value(&self, id: Id) -> String {
        self.expressions.value(id)
    }

    fn operand(&self, id: Id, index: usize) -> String {
        self.value(self.graph[id].operands[index])
    }

    fn declare(&mut self, id: Id, value: String) {
        self.line(format!("{} {} = {value};", kind_name(self.graph[id].kind), self.value(id)));
    }

    fn nested(&mut self, head: String, inside: impl FnOnce(&mut Self)) {
        self.line(format!("{head} {{"));
        self.depth += 1;
        inside(self);
        self.depth -= 1;
        self.line("}".into());
    }

    fn block(&mut self, block: &Block) {
        for statement in block {
            match statement {
                Statement::Compute(id) => match self.graph[*id].op {
                    Op::Call(name) => self.call(*id, in_f32(name)),
                    _ => self.declare(*id, self.expressions.compute(*id)),
                },
                Statement::Branch { condition, likelihood, body, merges } => {
                    self.branch(*condition, *likelihood, body, merges);
                }
                Statement::Loop { limit, carried, test, condition, body } => {
                    self.repeat(*limit, carried, test, *condition, body);
                }
            }
        }
    }

    fn call(&mut self, id: Id, callee: &Function) {
        let passed = |(&operand, arg): (&Id, &Parameter)| {
            cast(kind_name(Kind::of(arg.ty)), &type_name(arg.ty), &self.value(operand))
        };
        let mut args: Vec<_> =
            self.graph[id].operands.iter().zip(callee.args).map(passed).collect();
        if let Some(second) = callee.results.get(1) {
            self.line(format!("{} {}_second;", type_name(second.ty), self.value(id)));
            args.push(format!("&{}_second", self.value(id)));
        }
        let call = format!("{}({})", callee.symbol(), args.join(", "));
        self.declare(
            id,
            cast(&type_name(callee.results[0].ty), kind_name(self.graph[id].kind), &call),
        );
    }

    fn branch(&mut self, condition: Id, likelihood: Likelihood, taken: &Block, merges: &[Id]) {
        for &id in merges {
            self.declare(id, self.operand(id, 1));
        }
        let head = match likelihood {
            Likelihood::Rare => format!("if (LANEMATH_RARE({}))", self.value(condition)),
            Likelihood::Common => format!("if ({})", self.value(condition)),
        };
        self.nested(head, |inside| {
            inside.block(taken);
            for &id in merges {
                inside.line(format!("{} = {};", inside.value(id), inside.operand(id, 0)));
            }
        });
    }

    fn repeat(&mut self, limit: u32, carried: &[Id], test: &Block, condition: Id, step: &Block) {
        for &id in carried {
            self.declare(id, self.operand(id, 0));
        }
        let count = format!("count{}", self.depth);
        self.nested(
            format!("for (unsigned {count} = 0; {count} < {limit}u; {count}++)"),
            |inside| {
                inside.block(test);
                inside.line(format!("if (!{}) break;", inside.value(condition)));
                inside.block(step);
                // In two rounds, as one carried value may be the next of another.
                for &id in carried {
                    let ty = kind_name(inside.graph[id].kind);
                    inside.line(format!(
                        "{ty} {}_next = {};",
                        inside.value(id),
                        inside.operand(id, 1)
                    ));
                }
                for &id in carried {
                    inside.line(format!("{0} = {0}_next;", inside.value(id)));
                }
            },
        );
    }

    fn results(&mut self, results: &[Parameter]) {
        let ty = type_name(results[0].ty);
        let values: Vec<_> = self.graph.results.iter().map(|&id| self.value(id)).collect();
        if results[0].ty.parts() == 2 {
            self.line(format!("{ty} result = {{{}}};", values.join(", ")));
            return self.line("return result;".into());
        }
        let converted = |index: usize| {
            let ty = results[index].ty;
            cast(kind_name(Kind::of(ty)), &type_name(ty), &values[index])
        };
        if let Some(second) = results.get(1) {
            self.line(format!("*out_{} = {};", second.name, converted(1)));
        }
        self.line(format!("return {};", converted(0)));
    }
}
