//! Where a function's registers and variables lie.
//!
//! Parameters lie in the thread's local memory, beside its other variables.

use std::collections::HashMap;

use lanemath_link::assembly::{Function, Label, Space, Variable};

use super::lane::Source;
use crate::Fault;
use crate::memory::Symbols;

/// What a call passes, or where it puts that.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    Value(Source),
    Frame { offset: u64, size: usize },
}

impl Place {
    pub fn size(&self) -> usize {
        match self {
            Self::Value(_) => 8,
            Self::Frame { size, .. } => *size,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub registers: usize,
    pub frame_size: u64,
    pub parameters: Vec<Place>,
    pub results: Vec<Place>,
}

/// The meaning of each name in one function.
pub struct Names<'a, 't> {
    function: &'a Function<'t>,
    symbols: &'a Symbols<'t>,
    places: HashMap<(usize, &'t str), Place>,
    labels: HashMap<(usize, &'t str), &'a Label<'t>>,
    layout: Layout,
}

impl<'a, 't> Names<'a, 't> {
    pub fn of(function: &'a Function<'t>, symbols: &'a Symbols<'t>) -> Self {
        let labels = function.labels.iter().map(|it| ((it.scope, it.name), it)).collect();
        let mut names =
            Self { function, symbols, places: HashMap::new(), labels, layout: Layout::default() };
        let mut declare =
            |all: &[Variable<'t>]| all.iter().flat_map(|it| names.declare(it)).collect();
        let [parameters, results, _] =
            [&function.parameters, &function.results, &function.variables].map(|all| declare(all));
        names.layout = Layout { parameters, results, ..names.layout };
        names
    }

    fn declare(&mut self, variable: &Variable<'t>) -> Option<Place> {
        let place = match variable.space {
            Space::Register => self.new_register(),
            Space::Local | Space::Parameter => {
                let offset = self.layout.frame_size;
                self.layout.frame_size += variable.size.next_multiple_of(64) as u64;
                Place::Frame { offset, size: variable.size }
            }
            Space::Global | Space::Constant | Space::Shared => return None,
        };
        self.places.insert((variable.scope, variable.name), place);
        Some(place)
    }

    fn new_register(&mut self) -> Place {
        self.layout.registers += 1;
        Place::Value(Source::Register(self.layout.registers - 1))
    }

    pub fn layout(self) -> Layout {
        self.layout
    }

    /// `scope` and those around it.
    fn outward(&self, scope: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(scope), |&scope| self.function.scopes[scope])
    }

    pub fn place(&mut self, name: &'t str, scope: usize) -> Result<Place, Fault> {
        if let Some(&place) = self.outward(scope).find_map(|scope| self.places.get(&(scope, name)))
        {
            return Ok(place);
        }
        if let Some(known) =
            self.symbols.get(name).map(|&it| Source::Constant(it)).or(Source::special(name))
        {
            return Ok(Place::Value(known));
        }
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_numbered = stem.len() < name.len() && !matches!(stem, "%clock" | "%envreg" | "%pm");
        if !(name == "_" || is_numbered && !self.function.references.contains(&name)) {
            return Err(format!("`{name}` is not defined here"));
        }
        let register = self.new_register();
        self.places.insert((0, name), register);
        Ok(register)
    }

    pub fn label(&self, name: &'t str, scope: usize) -> Result<&'a Label<'t>, Fault> {
        let found = self.outward(scope).find_map(|scope| self.labels.get(&(scope, name)));
        found.copied().ok_or_else(|| format!("there is no label `{name}`"))
    }

    pub fn address_of(&self, label: &Label) -> u64 {
        self.symbols[self.function.name] + label.instruction as u64
    }

    /// The address of the instruction that follows the one at `index`.
    pub fn address_after(&self, index: usize) -> u64 {
        self.symbols[self.function.name] + index as u64 + 1
    }
}
