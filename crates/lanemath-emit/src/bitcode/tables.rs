//! The module's types, constants and attributes, each of which is written once and used by number.

use std::collections::HashMap;
use std::hash::Hash;

use super::stream::{Record, Stream, letters, signed};
use super::words::Words;

mod ty {
    pub const BLOCK: u64 = 17;
    pub const COUNT: u64 = 1;
    pub const VOID: u64 = 2;
    pub const FLOAT: u64 = 3;
    pub const DOUBLE: u64 = 4;
    pub const INTEGER: u64 = 7;
    pub const POINTER: u64 = 8;
    pub const HALF: u64 = 10;
    pub const ARRAY: u64 = 11;
    pub const VECTOR: u64 = 12;
    pub const STRUCT: u64 = 18;
    pub const FUNCTION: u64 = 21;
}

mod constant {
    pub const BLOCK: u64 = 11;
    pub const SET_TYPE: u64 = 1;
    pub const UNDEF: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const WIDE_INTEGER: u64 = 5;
    pub const FLOAT: u64 = 6;
    pub const DATA: u64 = 22;
    pub const ASSEMBLY: u64 = 23;
}

mod attribute {
    pub const LIST_BLOCK: u64 = 9;
    pub const GROUP_BLOCK: u64 = 10;
    pub const LIST: u64 = 2;
    pub const GROUP: u64 = 3;
    pub const KEYWORDS: [(&str, u64); 8] = [
        ("alwaysinline", 2),
        ("inlinehint", 4),
        ("noinline", 14),
        ("nounwind", 18),
        ("readnone", 20),
        ("signext", 24),
        ("zeroext", 34),
        ("cold", 36),
    ];
}

/// What a group of attributes applies to. Parameters count from 1.
pub const RESULT: u64 = 0;
pub const FUNCTION: u64 = u32::MAX as u64;

#[derive(Default)]
struct Numbered<T> {
    items: Vec<T>,
    numbers: HashMap<T, u64>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn number(&mut self, item: T) -> u64 {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() as u64 - 1
        })
    }
}

#[derive(Default)]
pub struct Tables {
    types: Numbered<Record>,
    /// Each with its type.
    constants: Numbered<(u64, Record)>,
    groups: Numbered<Vec<u64>>,
    lists: Numbered<Vec<u64>>,
}

impl Tables {
    pub fn ty(&mut self, words: &mut Words) -> u64 {
        let record = match words.take() {
            "void" => (ty::VOID, vec![]),
            // LLVM 7 has no `bfloat`, and we only ever cast the bits of a 16-bit float.
            "half" | "bfloat" => (ty::HALF, vec![]),
            "float" => (ty::FLOAT, vec![]),
            "double" => (ty::DOUBLE, vec![]),
            "{" => (ty::STRUCT, [vec![0], words.list("}", |words| self.ty(words))].concat()),
            open @ ("[" | "<") => {
                let len = words.number();
                words.expect("x");
                let element = self.ty(words);
                words.take();
                (if open == "[" { ty::ARRAY } else { ty::VECTOR }, vec![len, element])
            }
            name => match name.strip_prefix('i').and_then(|bits| bits.parse().ok()) {
                Some(bits) => (ty::INTEGER, vec![bits]),
                None => words.unexpected(),
            },
        };
        let (ty, space) = (self.types.number(record), words.address_space());
        if words.skip("*") { self.types.number((ty::POINTER, vec![ty, space])) } else { ty }
    }

    pub fn function_type(&mut self, result: u64, parameters: &[u64]) -> u64 {
        self.types.number((ty::FUNCTION, [&[0, result], parameters].concat()))
    }

    /// Its number among the constants.
    pub fn constant(&mut self, ty: u64, words: &mut Words) -> u64 {
        let (kind, shape) = self.types.items[ty as usize].clone();
        let record = match kind {
            _ if words.skip("undef") => (constant::UNDEF, vec![]),
            ty::INTEGER => {
                let value: i128 = match words.one_of("false true") {
                    Some(truth) => truth.into(),
                    None => words.take().parse().unwrap_or_else(|_| words.unexpected()),
                };
                // The format has every integer with a sign, so `true` is -1.
                let unused = 128 - shape[0];
                let value = value << unused >> unused;
                let [low, high] = [value, value >> 64].map(|word| signed(word as i64));
                if shape[0] > 64 {
                    (constant::WIDE_INTEGER, vec![low, high])
                } else {
                    (constant::INTEGER, vec![low])
                }
            }
            ty::ARRAY => {
                words.expect("[");
                let elements = words.list("]", |words| {
                    let element = self.ty(words);
                    self.float_bits(element, words)
                });
                (constant::DATA, elements)
            }
            _ => (constant::FLOAT, vec![self.float_bits(ty, words)]),
        };
        self.constants.number((ty, record))
    }

    /// The text gives a `float` as the bits of the equal `double`.
    fn float_bits(&self, ty: u64, words: &mut Words) -> u64 {
        let bits = words.take().strip_prefix("0x").and_then(|it| u64::from_str_radix(it, 16).ok());
        match (self.types.items[ty as usize].0, bits) {
            (ty::DOUBLE, Some(bits)) => bits,
            (ty::FLOAT, Some(bits)) if f64::from_bits(bits).is_nan() => {
                (bits >> 63) << 31 | (bits >> 29) & 0x7fff_ffff
            }
            (ty::FLOAT, Some(bits)) => (f64::from_bits(bits) as f32).to_bits().into(),
            _ => words.unexpected(),
        }
    }

    /// Inline assembly without side effects, as a constant.
    pub fn assembly(&mut self, function_type: u64, text: &str, constraints: &str) -> u64 {
        let mut fields = vec![0];
        for part in [text, constraints] {
            fields.push(part.len() as u64);
            fields.extend(letters(part));
        }
        let pointer = self.types.number((ty::POINTER, vec![function_type, 0]));
        self.constants.number((pointer, (constant::ASSEMBLY, fields)))
    }

    pub fn constant_count(&self) -> u64 {
        self.constants.items.len() as u64
    }

    /// Takes the attributes that come next, if any, as a group for `place`.
    pub fn group(&mut self, place: u64, words: &mut Words) -> Option<u64> {
        let mut fields = vec![place];
        while let Some(&(_, key)) = attribute::KEYWORDS.iter().find(|(name, _)| words.skip(name)) {
            fields.extend([0, key]);
        }
        (fields.len() > 1).then(|| self.groups.number(fields) + 1)
    }

    /// The number by which a function or call refers to `groups`.
    pub fn attributes(&mut self, groups: Vec<u64>) -> u64 {
        if groups.is_empty() { 0 } else { self.lists.number(groups) + 1 }
    }

    pub fn write_attributes_and_types(&self, stream: &mut Stream) {
        stream.block(attribute::GROUP_BLOCK, |stream| {
            for (number, group) in (1..).zip(&self.groups.items) {
                stream.record(attribute::GROUP, &[&[number], &group[..]].concat());
            }
        });
        stream.block(attribute::LIST_BLOCK, |stream| {
            self.lists.items.iter().for_each(|list| stream.record(attribute::LIST, list));
        });
        stream.block(ty::BLOCK, |stream| {
            stream.record(ty::COUNT, &[self.types.items.len() as u64]);
            self.types.items.iter().for_each(|(code, fields)| stream.record(*code, fields));
        });
    }

    pub fn write_constants(&self, stream: &mut Stream) {
        stream.block(constant::BLOCK, |stream| {
            for (ty, (code, fields)) in &self.constants.items {
                stream.record(constant::SET_TYPE, &[*ty]);
                stream.record(*code, fields);
            }
        });
    }
}
