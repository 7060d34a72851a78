//! Prints one header for C, C++, CUDA, HIP and OpenCL C.

mod expressions;
mod statements;

use std::collections::HashSet;

use lanemath::catalog::{Function, Parameter, Tier, Type};
use lanemath::internal::Body;

use crate::graph::{Cold, Graph, Instructions, Kind, Op, Table, in_f32, trace};

/// A header that defines `functions` as `lanemath_exp_f32` and so on, and depends on no library of ours.
///
/// ```
/// use lanemath::catalog::{self, Type};
///
/// let header = lanemath_emit::c::header(&[catalog::find("exp", Type::F32).unwrap()]);
/// assert!(header.contains("float lanemath_exp_f32(float x)"));
/// ```
pub fn header(functions: &[&Function]) -> String {
    header_in(Tier::Portable, functions)
}

/// [`header`] in a tier. A header has no fast forms, so [`Tier::Fast`] gives the portable ones.
pub fn header_in(tier: Tier, functions: &[&Function]) -> String {
    let mut header = Header::default();
    for function in functions {
        match function.body(tier, None) {
            Body::Correct(first, second) => header.forward(function, first, second),
            Body::Portable(_) | Body::LeftPortable | Body::Fast(_) => header.define(function),
        }
    }
    header.finish()
}

/// The name of `ty` in the header.
#[doc(hidden)]
pub fn type_name(ty: Type) -> String {
    match ty {
        Type::F32 => "float".into(),
        Type::F64 => "double".into(),
        Type::I32 => "int".into(),
        Type::U32 => "unsigned".into(),
        _ => format!("lanemath_{ty}"),
    }
}

/// Whether `function` computes in `double`, and so is left out for an OpenCL device without it.
#[doc(hidden)]
pub fn needs_f64(function: &Function) -> bool {
    has_f64(&trace(function, Instructions::default()))
}

fn has_f64(graph: &Graph) -> bool {
    graph.nodes.iter().any(|node| node.kind == Kind::F64)
        || graph.cold.iter().any(|cold| has_f64(&cold.graph))
}

#[derive(Default)]
struct Header {
    text: String,
    tables: Vec<Table>,
    defined: HashSet<String>,
}

impl Header {
    fn define(&mut self, function: &Function) {
        if !self.defined.insert(function.symbol()) {
            return;
        }
        let graph = trace(function, Instructions::default());
        let tables = self.define_needs(&graph);
        let summary = function.description.split_inclusive(". ").next().unwrap_or_default();
        let text = format!(
            "/* {} */\nLANEMATH_FUNCTION {} {{\n    LANEMATH_AS_WRITTEN\n{}}}\n",
            summary.trim_end(),
            prototype(function),
            statements::body(function, &graph, &tables)
        );
        self.add(&text, has_f64(&graph));
    }

    /// Defines `function` as a call of one other for each result.
    fn forward(&mut self, function: &Function, first: &Function, second: Option<&Function>) {
        if !self.defined.insert(function.symbol()) {
            return;
        }
        let forms = || [first].into_iter().chain(second);
        forms().for_each(|form| self.define(form));
        let arguments = Vec::from_iter(function.args.iter().map(|arg| arg.name)).join(", ");
        let call = |form: &Function| format!("{}({arguments});\n", form.symbol());
        let store =
            second.map(|it| format!("    *out_{} = {}", function.results[1].name, call(it)));
        let text = format!(
            "LANEMATH_FUNCTION {} {{\n{}    return {}}}\n",
            prototype(function),
            store.unwrap_or_default(),
            call(first)
        );
        self.add(&text, forms().any(needs_f64));
    }

    fn define_cold(&mut self, cold: &Cold) {
        let (name, ty) = (cold_symbol(cold), expressions::kind_name(cold.kind));
        if !self.defined.insert(name.clone()) {
            return;
        }
        let tables = self.define_needs(&cold.graph);
        let arguments: Vec<_> =
            (0..cold.graph.arguments.len()).map(|it| format!("x{it}")).collect();
        let parameters: Vec<_> = arguments.iter().map(|name| format!("{ty} {name}")).collect();
        let text = format!(
            "LANEMATH_COLD {ty} {name}({}) {{\n    LANEMATH_AS_WRITTEN\n{}}}\n",
            parameters.join(", "),
            statements::cold_body(&cold.graph, &tables, arguments)
        );
        self.add(&text, has_f64(&cold.graph));
    }

    /// Defines what `graph` calls. Returns the name of the function that reads each of its tables.
    fn define_needs(&mut self, graph: &Graph) -> Vec<String> {
        for node in &graph.nodes {
            if let Op::Call(name) = node.op {
                self.define(in_f32(name));
            }
        }
        graph.cold.iter().for_each(|cold| self.define_cold(cold));
        graph.tables.iter().map(|table| self.table(table)).collect()
    }

    fn finish(self) -> String {
        include_str!("prelude.h")
            .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
            .replace("\n/* FUNCTIONS */\n", &self.text)
    }

    fn add(&mut self, text: &str, has_f64: bool) {
        let (open, close) = if has_f64 { ("#if LANEMATH_HAS_F64\n", "#endif\n") } else { ("", "") };
        self.text.extend(["\n", open, text, close]);
    }

    /// The name of the function that reads `table`.
    fn table(&mut self, table: &Table) -> String {
        let known = self.tables.iter().position(|known| known == table);
        let name = format!("lanemath_table_{}", known.unwrap_or(self.tables.len()));
        if known.is_none() {
            self.tables.push(table.clone());
            self.add(&expressions::table(&name, table), table.kind == Kind::F64);
        }
        name
    }
}

fn cold_symbol(cold: &Cold) -> String {
    format!("lanemath_cold_{}", cold.name)
}

fn prototype(function: &Function) -> String {
    let value = |arg: &Parameter| format!("{} {}", type_name(arg.ty), arg.name);
    let output = |result: &Parameter| format!("{} *out_{}", type_name(result.ty), result.name);
    let parameters: Vec<_> =
        function.args.iter().map(value).chain(function.results[1..].iter().map(output)).collect();
    format!(
        "{} {}({})",
        type_name(function.results[0].ty),
        function.symbol(),
        parameters.join(", ")
    )
}

#[cfg(all(test, feature = "toolchains"))]
mod tests {
    use crate::graph::sample;

    #[test]
    fn widening_and_cold_calls_run() {
        let mut header = super::Header::default();
        header.define_cold(&sample::traced());
        let source = header.finish() + "float run(float x) { return lanemath_cold_sample(x); }\n";
        for compiler in ["clang-22", "gcc"] {
            sample::assert_runs(compiler, "sample.c", &source);
        }
    }
}
