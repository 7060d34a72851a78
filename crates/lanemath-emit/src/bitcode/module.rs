//! A module's parts, and their order in the file.
//!
//! Values are numbered: variables, functions, constants, and then in each body its parameters and results.

use std::collections::HashMap;

use super::instructions::{self, Field, Instruction, Operand};
use super::stream::{Record, Stream, letters, signed};
use super::tables::{FUNCTION, RESULT, Tables};
use super::words::Words;

mod block {
    pub const MODULE: u64 = 8;
    pub const BODY: u64 = 12;
    pub const NAMES: u64 = 14;
    pub const METADATA: u64 = 15;
    pub const ATTACHMENTS: u64 = 16;
    pub const METADATA_KINDS: u64 = 22;
}

mod code {
    pub const VERSION: u64 = 1;
    pub const TRIPLE: u64 = 2;
    pub const DATA_LAYOUT: u64 = 3;
    pub const VARIABLE: u64 = 7;
    pub const FUNCTION: u64 = 8;
    pub const NAME: u64 = 1;
    pub const BLOCK_COUNT: u64 = 1;
}

mod metadata {
    pub const STRING: u64 = 1;
    pub const VALUE: u64 = 2;
    pub const NODE: u64 = 3;
    pub const NAME: u64 = 4;
    pub const KIND: u64 = 6;
    pub const NAMED_NODE: u64 = 10;
    pub const ATTACHMENT: u64 = 11;
    /// Our number for `!prof`.
    pub const WEIGHTS: u64 = 2;
}

/// Operands count backwards from their instruction, and names are in a block of the module.
const VERSION: u64 = 1;
const INTERNAL: u64 = 3;

#[derive(Default)]
pub struct Module<'t> {
    tables: Tables,
    target: Vec<Record>,
    variables: Vec<Variable<'t>>,
    functions: Vec<Function<'t>>,
    /// A [`metadata::VALUE`] holds its number among the constants.
    metadata: Vec<Record>,
    nodes: HashMap<&'t str, u64>,
    named_nodes: Vec<(&'t str, Vec<&'t str>)>,
}

struct Variable<'t> {
    name: &'t str,
    ty: u64,
    space: u64,
    constant: u64,
    alignment: u64,
}

struct Function<'t> {
    name: &'t str,
    record: Vec<u64>,
    parameters: Vec<&'t str>,
    blocks: Vec<&'t str>,
    instructions: Vec<Instruction<'t>>,
}

impl<'t> Module<'t> {
    pub fn read(text: &'t str) -> Self {
        let mut module = Self::default();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with([';', '}'])) {
            let mut words = Words::new(line);
            match (words.peek(), module.functions.last_mut()) {
                (_, Some(function)) if line.starts_with(' ') => {
                    function.instructions.push(instructions::read(&mut words, &mut module.tables));
                }
                (_, Some(function)) if line.ends_with(':') => {
                    function.blocks.push(words.take());
                    words.expect(":");
                }
                ("target", _) => module.read_target(&mut words),
                ("define" | "declare", _) => module.read_function(&mut words),
                (name, _) if name.starts_with('@') => module.read_variable(&mut words),
                _ => module.read_metadata(&mut words),
            }
            words.finish();
        }
        module
    }

    fn read_target(&mut self, words: &mut Words) {
        words.expect("target");
        let code = if words.take() == "triple" { code::TRIPLE } else { code::DATA_LAYOUT };
        self.target.push((code, letters(words.string()).collect()));
    }

    fn read_variable(&mut self, words: &mut Words<'t>) {
        let name = words.take();
        words.expect("internal");
        words.expect("unnamed_addr");
        let space = words.address_space();
        words.expect("constant");
        let ty = self.tables.ty(words);
        let constant = self.tables.constant(ty, words);
        self.variables.push(Variable { name, ty, space, constant, alignment: words.alignment() });
    }

    fn read_function(&mut self, words: &mut Words<'t>) {
        let is_declaration = words.take() == "declare";
        let linkage = if words.skip("internal") { INTERNAL } else { 0 };
        let mut groups = Vec::from_iter(self.tables.group(RESULT, words));
        let (result, name) = (self.tables.ty(words), words.take());
        let (mut types, mut parameters) = (Vec::new(), Vec::new());
        words.expect("(");
        while !words.skip(")") {
            types.push(self.tables.ty(words));
            groups.extend(self.tables.group(types.len() as u64, words));
            parameters.extend((!is_declaration).then(|| words.take()));
        }
        groups.extend(self.tables.group(FUNCTION, words));
        words.skip("{");
        let (ty, attributes) =
            (self.tables.function_type(result, &types), self.tables.attributes(groups));
        let record = vec![ty, 0, is_declaration.into(), linkage, attributes, 0, 0, 0];
        let (blocks, instructions) = Default::default();
        self.functions.push(Function { name, record, parameters, blocks, instructions });
    }

    fn read_metadata(&mut self, words: &mut Words<'t>) {
        let name = words.take();
        words.expect("!");
        words.expect("{");
        if name[1..].parse::<u32>().is_err() {
            return self.named_nodes.push((&name[1..], words.list("}", Words::take)));
        }
        let members = words.list("}", |words| {
            self.metadata.push(if words.skip("!") {
                (metadata::STRING, letters(words.string()).collect())
            } else {
                let ty = self.tables.ty(words);
                (metadata::VALUE, vec![ty, self.tables.constant(ty, words)])
            });
            self.metadata.len() as u64
        });
        self.nodes.insert(name, self.metadata.len() as u64);
        self.metadata.push((metadata::NODE, members));
    }

    pub fn write(&self) -> Vec<u8> {
        let variables = self.variables.iter().map(|variable| variable.name);
        let names: Vec<_> = variables.chain(self.functions.iter().map(|it| it.name)).collect();
        let globals: HashMap<&str, u64> = names.iter().copied().zip(0..).collect();
        let first_constant = names.len() as u64;

        let mut stream = Stream::new();
        stream.block(block::MODULE, |stream| {
            stream.record(code::VERSION, &[VERSION]);
            self.tables.write_attributes_and_types(stream);
            self.target.iter().for_each(|(code, text)| stream.record(*code, text));
            for &Variable { ty, space, constant, alignment, .. } in &self.variables {
                // Constant, and `ty` is the content's type.
                let (flags, content) = (0b11 | space << 2, first_constant + constant + 1);
                stream
                    .record(code::VARIABLE, &[ty, flags, content, INTERNAL, alignment, 0, 0, 0, 1]);
            }
            self.functions.iter().for_each(|it| stream.record(code::FUNCTION, &it.record));
            self.tables.write_constants(stream);
            self.write_metadata(stream, first_constant);
            stream.block(block::NAMES, |stream| {
                for (number, name) in (0..).zip(&names) {
                    stream.record(code::NAME, &numbered(number, &name[1..]));
                }
            });
            for function in self.functions.iter().filter(|it| !it.blocks.is_empty()) {
                stream.block(block::BODY, |stream| self.write_body(stream, function, &globals));
            }
        });
        stream.into_bytes()
    }

    fn write_metadata(&self, stream: &mut Stream, first_constant: u64) {
        stream.block(block::METADATA_KINDS, |stream| {
            stream.record(metadata::KIND, &numbered(metadata::WEIGHTS, "prof"));
        });
        stream.block(block::METADATA, |stream| {
            for (code, fields) in &self.metadata {
                match *code {
                    metadata::VALUE => {
                        stream.record(*code, &[fields[0], first_constant + fields[1]])
                    }
                    _ => stream.record(*code, fields),
                }
            }
            for (name, nodes) in &self.named_nodes {
                stream.record(metadata::NAME, &Vec::from_iter(letters(name)));
                let nodes = Vec::from_iter(nodes.iter().map(|node| self.nodes[node]));
                stream.record(metadata::NAMED_NODE, &nodes);
            }
        });
    }

    fn write_body(&self, stream: &mut Stream, function: &Function, globals: &HashMap<&str, u64>) {
        let first_constant = globals.len() as u64;
        let first_local = first_constant + self.tables.constant_count();
        let results = function.instructions.iter().filter_map(|instruction| instruction.result);
        let locals: HashMap<&str, u64> =
            function.parameters.iter().copied().chain(results).zip(first_local..).collect();
        let blocks: HashMap<&str, u64> = function.blocks.iter().copied().zip(0..).collect();
        let number = |operand| match operand {
            Operand::Named(name) => *locals.get(name).unwrap_or_else(|| &globals[name]),
            Operand::Constant(constant) => first_constant + constant,
        };

        stream.record(code::BLOCK_COUNT, &[blocks.len() as u64]);
        let mut next = first_local + function.parameters.len() as u64;
        for instruction in &function.instructions {
            let fields = instruction.fields.iter().map(|field| match *field {
                Field::Number(number) => number,
                Field::Value(value) => {
                    next.checked_sub(number(value)).expect("it is defined above")
                }
                Field::Incoming(value) => signed(next as i64 - number(value) as i64),
                Field::Block(name) => blocks[&name[1..]],
            });
            stream.record(instruction.code, &Vec::from_iter(fields));
            next += u64::from(instruction.result.is_some());
        }
        stream.block(block::ATTACHMENTS, |stream| {
            for (position, instruction) in (0..).zip(&function.instructions) {
                if let Some(node) = instruction.weights {
                    let fields = [position, metadata::WEIGHTS, self.nodes[node]];
                    stream.record(metadata::ATTACHMENT, &fields);
                }
            }
        });
    }
}

fn numbered(number: u64, name: &str) -> Vec<u64> {
    [number].into_iter().chain(letters(name)).collect()
}
