//! A module: its functions, and the tables and intrinsics that they use.

use std::collections::{BTreeSet, HashSet};

use super::types::{Type, list};
use super::value::Value;
use crate::Options;
use crate::graph::Table;

pub(super) struct Module {
    pub options: Options,
    pub declarations: BTreeSet<String>,
    pub functions: Vec<String>,
    pub has_rare_branch: bool,
    tables: Vec<Table>,
    pub defined: HashSet<String>,
    pub left_portable: BTreeSet<String>,
}

impl Module {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            declarations: BTreeSet::new(),
            functions: Vec::new(),
            has_rare_branch: false,
            tables: Vec::new(),
            defined: HashSet::new(),
            left_portable: BTreeSet::new(),
        }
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
        let space = self.options.arch.table_address_space();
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
        // The alignment lets a GPU load neighbouring entries at once.
        format!("{name} = internal unnamed_addr{space} constant {ty} [{entries}], align 16\n")
    }

    pub fn finish(self) -> String {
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
        if self.options.platform().is_libnvvm() {
            sections.push("!nvvmir.version = !{!1}\n!1 = !{i32 2, i32 0}\n".into());
        }
        sections.retain(|section| !section.is_empty());
        sections.join("\n")
    }
}
