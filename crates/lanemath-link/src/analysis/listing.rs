//! What only a module's text tells: before LLVM 18, the C API has no way to fast-math flags or to
//! inline assembly.

use std::collections::HashMap;

use crate::llvm::{Instruction, Module, Opcode};

const FLAGS: [&str; 8] = ["fast", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"];

/// An `atomicrmw fadd` or `fsub`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AtomicSum {
    pub subtracts: bool,
    pub is_volatile: bool,
    /// As printed, with any scope: `syncscope("block") monotonic`.
    pub ordering: String,
}

/// The printed line of every instruction.
pub struct Listing<'c>(HashMap<Instruction<'c>, String>);

impl<'c> Listing<'c> {
    /// Prints the module once. Printing a single instruction costs as much as its whole function.
    pub fn of(module: &Module<'c>) -> Self {
        let text = module.text();
        // Continuation lines and debug records are indented further, and `]` closes a switch.
        let lines = text.lines().filter_map(|line| line.strip_prefix("  "));
        let lines = lines.filter(|line| !line.starts_with([' ', ']'])).map(String::from);
        let lines: Vec<String> = lines.collect();
        let instructions: Vec<Instruction> =
            module.functions().into_iter().flat_map(|function| function.instructions()).collect();
        // One line too many would give every later instruction its neighbour's flags.
        assert_eq!(lines.len(), instructions.len(), "LLVM prints one line for each instruction");
        Self(instructions.into_iter().zip(lines).collect())
    }

    pub fn flags(&self, instruction: Instruction<'c>) -> Vec<&str> {
        let unquoted = self.line(instruction).split('"').step_by(2);
        unquoted.flat_map(|part| part.split(' ')).filter(|word| FLAGS.contains(word)).collect()
    }

    pub fn allows_approximation(&self, instruction: Instruction<'c>) -> bool {
        self.flags(instruction).iter().any(|flag| matches!(*flag, "afn" | "fast"))
    }

    /// The template of a call of inline assembly, with blanks for its escaped tabs and newlines.
    pub fn assembly(&self, instruction: Instruction<'c>) -> Option<String> {
        let parts: Vec<&str> = self.line(instruction).split('"').collect();
        let mut pairs = parts.chunks_exact(2);
        let template = pairs.find(|pair| pair[0].split(' ').any(|word| word == "asm"))?[1];
        Some(template.replace("\\09", " ").replace("\\0A", " "))
    }

    pub fn atomic_sum(&self, instruction: Instruction<'c>) -> Option<AtomicSum> {
        let line =
            (instruction.opcode() == Opcode::AtomicUpdate).then(|| self.line(instruction))?;
        let words = Vec::from_iter(line.split('"').step_by(2).flat_map(|part| part.split(' ')));
        let has = |word| words.contains(&word);
        // A value's name may be any text, but the ordering comes after the last one.
        let (before, _) = line.rsplit_once(", align ")?;
        let (before, order) = before.rsplit_once(' ')?;
        let scope = before
            .rfind(" syncscope(\"")
            .filter(|_| has("syncscope("))
            .map_or("", |at| &before[at..]);
        (has("fadd") || has("fsub")).then(|| AtomicSum {
            subtracts: has("fsub"),
            is_volatile: has("volatile"),
            ordering: format!("{scope} {order}"),
        })
    }

    fn line(&self, instruction: Instruction<'c>) -> &str {
        self.0.get(&instruction).map_or("", String::as_str)
    }
}

/// IR text without its fast-math flags, and without the `nofpclass` promises that come with them.
pub fn without_fast_math(text: &str) -> String {
    let clean = |unquoted: &str| {
        let mut pieces = unquoted.split(" nofpclass(");
        let first = pieces.next().unwrap_or_default();
        let rest = pieces.map(|piece| piece.split_once(')').map_or(piece, |(_, after)| after));
        let joined: String = std::iter::once(first).chain(rest).collect();
        joined.split(' ').filter(|word| !FLAGS.contains(word)).collect::<Vec<_>>().join(" ")
    };
    // LLVM prints a quote inside a string as `\22`, so quotes alternate along a line.
    let clean_line = |line: &str| {
        let parts = line.split('"').enumerate();
        let parts =
            parts.map(|(index, part)| if index % 2 == 0 { clean(part) } else { part.into() });
        parts.collect::<Vec<_>>().join("\"") + "\n"
    };
    text.lines().map(clean_line).collect()
}
