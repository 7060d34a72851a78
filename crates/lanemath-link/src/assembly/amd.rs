//! The lines of AMD assembly, as LLVM or `llvm-objdump` writes it.

use std::collections::{HashMap, HashSet};

use super::ptx_tokens::string_length;
use super::{Argument, Function, Label, Module, SyntaxError, Variable};
use super::{amd_data, amd_instruction, integer, without_repeats};
use crate::Vendor;

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Code,
    Data,
    /// Debug information, notes, and data that was disassembled as if it were code.
    Other,
}

#[derive(Default)]
struct Reader<'t> {
    target: Option<&'t str>,
    functions: Vec<Function<'t>>,
    variables: Vec<Variable<'t>>,
    section: Section,
    /// Whether code belongs to the last function.
    is_in_function: bool,
    /// Whether data belongs to the last variable.
    is_in_variable: bool,
    function_names: HashSet<&'t str>,
    descriptors: Vec<(&'t str, Vec<(&'t str, &'t str)>)>,
    arguments: HashMap<&'t str, Vec<Argument<'t>>>,
    /// The symbols of a disassembly.
    addresses: HashMap<u64, &'t str>,
}

pub fn read(text: &str) -> Result<Module<'_>, SyntaxError> {
    let (mut reader, mut lines) = (Reader::default(), text.lines().zip(1..));
    let mut is_in_comment = false;
    while let Some((whole, line)) = lines.next() {
        let (code, comment) = split_comment(whole, &mut is_in_comment);
        if code == ".amdgpu_metadata" {
            let rest = lines.by_ref().map(|(text, _)| text);
            let yaml = rest.take_while(|text| text.trim() != ".end_amdgpu_metadata");
            reader.arguments = amd_data::arguments(yaml);
        } else {
            reader.line(code, comment, line).map_err(|message| SyntaxError { line, message })?;
        }
    }
    Ok(reader.finish())
}

/// The code on a line, and the comment that ends it.
fn split_comment<'t>(mut line: &'t str, is_in_comment: &mut bool) -> (&'t str, &'t str) {
    let mut at = 0;
    loop {
        if *is_in_comment {
            let Some((_, rest)) = line.split_once("*/") else { return ("", "") };
            (line, at, *is_in_comment) = (rest, 0, false);
        }
        let Some(next) = line[at..].find([';', '/', '"']) else { return (line.trim(), "") };
        let (code, rest) = line.split_at(at + next);
        at += next;
        match rest.as_bytes() {
            [b'"', ..] => at += string_length(rest).unwrap_or(1),
            [b';', ..] | [b'/', b'/', ..] => {
                return (code.trim(), rest.trim_start_matches([';', '/']).trim());
            }
            [b'/', b'*', ..] if code.trim().is_empty() => *is_in_comment = true,
            [b'/', b'*', ..] => {
                *is_in_comment = !rest.contains("*/");
                return (code.trim(), "");
            }
            _ => at += 1,
        }
    }
}

impl<'t> Reader<'t> {
    fn line(&mut self, code: &'t str, comment: &'t str, line: usize) -> Result<(), String> {
        let (first, rest) = match string_length(code).filter(|_| code.starts_with('"')) {
            Some(length) => code.split_at_checked(length + 1).unwrap_or((code, "")),
            None => code.split_once(char::is_whitespace).unwrap_or((code, "")),
        };
        let rest = rest.trim();
        if code.is_empty() {
            self.remark(comment);
        } else if let Some(name) = code.strip_prefix("Disassembly of section ") {
            self.section = if name.starts_with(".text") { Section::Code } else { Section::Other };
        } else if let Some((address, name)) = heading(code) {
            self.heading(address, name, line);
        } else if code.ends_with("file format elf64-amdgpu") || code == "..." {
        } else if let Some(name) = first.strip_suffix(':') {
            self.label(name.trim_matches('"'), line);
            return self.line(rest, "", line);
        } else if first.starts_with('.') {
            return self.directive(first, rest);
        } else if self.section == Section::Code && !rest.starts_with('=') {
            let function = self.functions.last_mut().filter(|_| self.is_in_function);
            let function = function.ok_or_else(|| format!("`{code}` is outside any function"))?;
            let address = comment.split_once(':').and_then(|(it, _)| hexadecimal_address(it));
            function.instructions.extend(amd_instruction::read(code, line, address));
        }
        Ok(())
    }

    fn remark(&mut self, comment: &'t str) {
        if let Some((function, remark)) = self.functions.last_mut().zip(comment.split_once(": "))
            && !self.is_in_function
        {
            function.remarks.push(remark);
        }
    }

    fn heading(&mut self, address: Option<u64>, name: &'t str, line: usize) {
        // `--symbolize-operands` writes the targets of branches as `<L0>`.
        if name.strip_prefix('L').is_none_or(|number| integer(number).is_none()) {
            self.function_names.insert(name);
            self.addresses.extend(address.map(|address| (address, name)));
        }
        self.label(name, line);
    }

    fn label(&mut self, name: &'t str, line: usize) {
        match self.section {
            Section::Code => {
                let is_first = !self.is_in_function && !name.starts_with(".L");
                // `name$local` is a second name for the same place.
                if is_first || self.function_names.contains(name) && !name.ends_with("$local") {
                    self.functions.push(Function { name, line, ..Function::default() });
                    self.is_in_function = true;
                } else if let Some(function) = self.functions.last_mut() {
                    let instruction = function.instructions.len();
                    function.labels.push(Label { name, instruction, scope: 0, targets: vec![] });
                }
            }
            Section::Data if name.ends_with("$local") => {}
            Section::Data => {
                self.variables.push(Variable { name, ..Variable::default() });
                self.is_in_variable = true;
            }
            Section::Other => {}
        }
    }

    fn directive(&mut self, directive: &'t str, operands: &'t str) -> Result<(), String> {
        let mut parts = operands.split(',').map(|part| part.trim().trim_matches('"'));
        let name = parts.next().unwrap_or_default();
        let unreadable = || format!("cannot read `{directive} {operands}`");
        match directive {
            ".amdgcn_target" => self.target = name.find("gfx").map(|start| &name[start..]),
            ".text" | ".data" | ".bss" | ".rodata" => self.enter(directive),
            ".section" => self.enter(name),
            ".type" if operands.ends_with("@function") => _ = self.function_names.insert(name),
            ".size" => (self.is_in_function, self.is_in_variable) = (false, false),
            ".comm" | ".lcomm" => {
                let size = parts.next().and_then(|it| it.parse().ok()).ok_or_else(unreadable)?;
                self.variables.push(Variable { name, size, ..Variable::default() });
                self.is_in_variable = false;
            }
            ".amdhsa_kernel" => self.descriptors.push((name, Vec::new())),
            _ => {
                if let Some(key) = directive.strip_prefix(".amdhsa_") {
                    self.descriptors
                        .last_mut()
                        .into_iter()
                        .for_each(|it| it.1.push((key, operands)));
                } else if let Some(variable) =
                    self.variables.last_mut().filter(|_| self.is_in_variable)
                {
                    amd_data::append(variable, directive, operands).ok_or_else(unreadable)?;
                }
            }
        }
        Ok(())
    }

    fn enter(&mut self, section: &str) {
        self.is_in_variable = false;
        self.section = match section.split('.').nth(1) {
            Some("text") => Section::Code,
            Some("data" | "rodata" | "bss") => Section::Data,
            _ => Section::Other,
        };
    }

    fn finish(mut self) -> Module<'t> {
        let mut descriptors: HashMap<_, _> = self.descriptors.into_iter().collect();
        for function in &mut self.functions {
            let descriptor = descriptors.remove(function.name);
            function.is_kernel = descriptor.is_some();
            function.directives = descriptor.unwrap_or_default();
            function.arguments = self.arguments.remove(function.name).unwrap_or_default();
            let addresses = amd_instruction::relative_addresses(&function.instructions);
            let found = addresses.iter().filter_map(|address| self.addresses.get(address).copied());
            let named = amd_instruction::symbols(&function.instructions);
            function.references =
                without_repeats(named.chain(found).map(|name| name.trim_end_matches("$local")));
        }
        let Self { target, functions, variables, .. } = self;
        Module { vendor: Vendor::Amd, target, functions, variables }
    }
}

/// A disassembly's `0000000000001600 <name>:`.
fn heading(code: &str) -> Option<(Option<u64>, &str)> {
    let (address, name) = code.strip_suffix(">:")?.split_once('<')?;
    Some((hexadecimal_address(address.trim()), name))
}

fn hexadecimal_address(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() >= 12)
}
