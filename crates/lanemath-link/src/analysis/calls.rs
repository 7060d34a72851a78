//! Which functions a kernel reaches, and how.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::kernel::Kernel;
use crate::llvm::{Function, Global, Instruction, Value};
use crate::{Finding, Location};

/// The symbols that will be in the output, found by walking from the kernels, and then from
/// whatever else the module exports.
pub struct CallGraph<'c> {
    /// In the order found.
    reached: Vec<Global<'c>>,
    /// So many of `reached` belong to a kernel. Without kernels, all do.
    needed: usize,
    /// Through what each symbol was first reached.
    parents: HashMap<Global<'c>, Option<Global<'c>>>,
    pub uses: Vec<Use<'c>>,
}

/// A call of `used`, or any other mention of it.
pub struct Use<'c> {
    pub user: Global<'c>,
    /// None in a variable's initialiser.
    pub instruction: Option<Instruction<'c>>,
    pub used: Global<'c>,
    /// Whether a kernel reaches it, or the module has none.
    pub is_needed: bool,
}

impl<'c> CallGraph<'c> {
    pub fn of(kernel: &Kernel<'c>) -> Self {
        let mut graph =
            Self { reached: Vec::new(), needed: 0, parents: HashMap::new(), uses: Vec::new() };
        let kernels = kernel.entry_points();
        graph.explore(kernels.iter().map(|kernel| **kernel), true);
        let exported = kernel.module.globals().into_iter().filter(|global| global.is_exported());
        graph.explore(exported, kernels.is_empty());
        graph
    }

    /// All functions that will be in the output.
    pub fn functions(&self) -> impl Iterator<Item = Function<'c>> {
        self.reached.iter().filter_map(|global| global.as_function())
    }

    /// The definitions that a kernel reaches.
    pub fn needed_functions(&self) -> impl Iterator<Item = Function<'c>> {
        let functions =
            self.reached[..self.needed].iter().filter_map(|global| global.as_function());
        functions.filter(|function| !function.is_declaration())
    }

    /// The function through which `function` was first reached.
    pub fn caller(&self, function: Function<'c>) -> Option<Function<'c>> {
        self.parents.get(&function)?.as_ref()?.as_function()
    }

    /// `symbols`, and all that reach one of them.
    pub fn reaching(&self, symbols: impl IntoIterator<Item = Global<'c>>) -> HashSet<Global<'c>> {
        let mut users: HashMap<Global, Vec<Global>> = HashMap::new();
        self.uses.iter().for_each(|found| users.entry(found.used).or_default().push(found.user));
        let (mut pending, mut reaching) = (Vec::from_iter(symbols), HashSet::new());
        while let Some(symbol) = pending.pop() {
            reaching.insert(symbol);
            pending.extend(users.remove(&symbol).unwrap_or_default());
        }
        reaching
    }

    /// Says where `finding` is: in `user`, at `instruction`.
    pub fn place(
        &self,
        finding: Finding,
        user: Global<'c>,
        instruction: Option<Instruction>,
    ) -> Finding {
        let upwards = std::iter::successors(Some(user), |symbol| *self.parents.get(symbol)?);
        let mut call_chain: Vec<String> = upwards.map(|symbol| symbol.name()).collect();
        call_chain.reverse();
        let location = instruction
            .and_then(Instruction::source_line)
            .map(|(file, line)| Location { file, line });
        Finding { function: Some(user.name()), call_chain, location, ..finding }
    }

    fn explore(&mut self, roots: impl Iterator<Item = Global<'c>>, is_needed: bool) {
        let mut queue: VecDeque<_> = roots.map(|root| (root, None)).collect();
        while let Some((user, parent)) = queue.pop_front() {
            if self.parents.contains_key(&user) {
                continue;
            }
            self.parents.insert(user, parent);
            self.reached.push(user);
            let places = match user.as_function() {
                Some(function) => function.instructions().into_iter().map(Some).collect(),
                None => vec![None],
            };
            for instruction in places {
                for used in symbols_in(instruction.map_or(*user, |instruction| *instruction)) {
                    self.uses.push(Use { user, instruction, used, is_needed });
                    queue.push_back((used, Some(user)));
                }
            }
        }
        if is_needed {
            self.needed = self.reached.len();
        }
    }
}

/// The symbols among the operands of `value`, however deep in constants.
fn symbols_in(value: Value) -> Vec<Global> {
    let (mut symbols, mut pending, mut seen) = (Vec::new(), value.operands(), HashSet::new());
    while let Some(operand) = pending.pop() {
        if let Some(symbol) = operand.as_global() {
            symbols.push(symbol);
        } else if operand.is_constant() {
            let inner = operand.operands();
            if !inner.is_empty() && seen.insert(operand) {
                pending.extend(inner);
            }
        }
    }
    symbols
}

/// Keeps the first of the findings that say the same of the same place.
pub fn distinct(mut findings: Vec<Finding>) -> Vec<Finding> {
    let mut seen = HashSet::new();
    findings.retain(|found| {
        seen.insert((found.message.clone(), found.function.clone(), found.location.clone()))
    });
    findings
}
