//! A module: the definitions asked for, and what they use.

use std::collections::{BTreeSet, HashSet};

use lanemath::catalog::Function;

use super::body::{Body, Value};
use super::types::{Type, list};
use super::{control, instructions, native};
use crate::abi::Definition;
use crate::graph::{self, Kind, Table, trace};
use crate::{Arch, Options};

pub(super) struct Module {
    pub options: Options,
    pub declarations: BTreeSet<String>,
    pub functions: Vec<String>,
    pub has_rare_branch: bool,
    tables: Vec<Table>,
    pub defined: HashSet<String>,
}

/// One module that holds `definitions`, each under its [`name`](Definition::name), and only what they use.
///
/// They have external linkage. Everything else is internal, and nothing but intrinsics is declared.
pub fn module(definitions: &[Definition], options: &Options) -> String {
    let mut module = Module::new(options);
    for definition in definitions {
        module.define(definition, definition.name(), "");
    }
    module.finish()
}

/// A library that defines each of `definitions` under its [`symbol`](Definition::symbol).
///
/// For AMD they are `linkonce_odr hidden`, as in ROCm's libraries, so that unused ones vanish.
pub fn library(definitions: &[Definition], options: &Options) -> String {
    let linkage = if options.arch == Arch::Amdgcn { "linkonce_odr hidden " } else { "" };
    let mut module = Module::new(options);
    for definition in definitions {
        module.define(definition, definition.symbol(), linkage);
    }
    module.finish()
}

impl Module {
    fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            declarations: BTreeSet::new(),
            functions: Vec::new(),
            has_rare_branch: false,
            tables: Vec::new(),
            defined: HashSet::new(),
        }
    }

    fn define(&mut self, definition: &Definition, name: &str, linkage: &str) {
        if self.defined.insert(name.into()) {
            let (mut body, args) = Body::new(self, &definition.signature().parameters);
            let result = definition.write(&mut body, &args);
            body.returns_signed = definition.returns_signed();
            body.finish(linkage, name, "alwaysinline", result);
        }
    }

    /// Defines the one body of `function`, and returns its name. It takes and returns [`Kind`]s.
    fn define_shared(&mut self, function: &Function, parameters: &[Type]) -> String {
        let name = format!("__lanemath_body_{}_{}", function.name, function.ty);
        if self.defined.insert(name.clone()) {
            let (mut body, args) = Body::new(self, parameters);
            let results = match native::instruction(&mut body, function, &args) {
                Some(result) => vec![result],
                None => {
                    let graph = trace(function, instructions::available(body.options()));
                    control::print(&mut body, &graph, &args)
                }
            };
            let result = match &results[..] {
                [only] => only.clone(),
                _ => body.aggregate(&Type::Struct(parts(function.results)), &results),
            };
            body.finish("internal ", &name, "inlinehint", Some(result));
        }
        name
    }

    /// A pointer to `table`, and its type.
    pub fn table(&mut self, table: &Table) -> (Value, Type) {
        let index = self.tables.iter().position(|known| known == table).unwrap_or_else(|| {
            self.tables.push(table.clone());
            self.tables.len() - 1
        });
        self.table_at(index)
    }

    fn table_at(&self, index: usize) -> (Value, Type) {
        // NVIDIA's constant bank serves one address at a time, so a lookup by lane goes to global memory.
        let space = match self.options.arch {
            Arch::Nvptx => 1,
            Arch::Amdgcn => 4,
            Arch::Host => 0,
        };
        let Table { kind, entries } = &self.tables[index];
        let pointer =
            Value { ty: Type::Pointer(space), name: format!("@__lanemath_table_{index}") };
        (pointer, Type::Array(entries.len() as u32, Box::new((*kind).into())))
    }

    fn table_definition(&self, index: usize) -> String {
        let (Value { ty: pointer, name }, ty) = self.table_at(index);
        let space = pointer.to_string().replace("ptr", "");
        let Table { kind, entries } = &self.tables[index];
        let entries = list(entries.iter().map(|&bits| Value::float_bits(&(*kind).into(), bits)));
        let align = kind.bits() / 8;
        format!("{name} = internal unnamed_addr{space} constant {ty} [{entries}], align {align}\n")
    }

    fn finish(self) -> String {
        let mut head = format!("; lanemath {}\n", env!("CARGO_PKG_VERSION"));
        let Options { data_layout, triple, .. } = &self.options;
        head.extend(data_layout.iter().map(|layout| format!("target datalayout = \"{layout}\"\n")));
        head.extend(triple.iter().map(|triple| format!("target triple = \"{triple}\"\n")));

        let mut sections = vec![head];
        sections.push((0..self.tables.len()).map(|index| self.table_definition(index)).collect());
        sections.extend(self.functions);
        sections.push(self.declarations.into_iter().collect());
        if self.has_rare_branch {
            sections.push("!0 = !{!\"branch_weights\", i32 1, i32 2000}\n".into());
        }
        if self.options.is_for_libnvvm() {
            sections.push("!nvvmir.version = !{!1}\n!1 = !{i32 2, i32 0}\n".into());
        }
        sections.retain(|section| !section.is_empty());
        sections.join("\n")
    }
}

/// The type of each part, as a graph holds it.
fn parts(parameters: &[lanemath::catalog::Parameter]) -> Vec<Type> {
    graph::parts(parameters).map(|ty| Kind::of(ty).into()).collect()
}

impl Body<'_> {
    /// Calls a function of the catalog. A 16-bit float is its bits, and a complex number two values.
    pub fn call_on_parts(&mut self, function: &Function, args: &[Value]) -> Vec<Value> {
        let name = self.module.define_shared(function, &parts(function.args));
        let types = parts(function.results);
        if let [ty] = &types[..] {
            return vec![self.instruction(ty, format!("call {ty} @{name}({})", list(args)))];
        }
        let ty = Type::Struct(types.clone());
        let whole = self.instruction(&ty, format!("call {ty} @{name}({})", list(args)));
        let field = |(index, ty)| self.instruction(ty, format!("extractvalue {whole}, {index}"));
        types.iter().enumerate().map(field).collect()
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

    /// The first result of [`call_function`](Self::call_function).
    pub fn apply(&mut self, function: &Function, args: &[&Value]) -> Value {
        let args: Vec<_> = args.iter().copied().cloned().collect();
        self.call_function(function, &args).swap_remove(0)
    }
}
