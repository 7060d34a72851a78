//! The parts of an instruction's name, and the text of its operands.

use std::collections::HashMap;

use lanemath_link::assembly::{Function, Instruction, integer, sum};

use super::Processor;
use super::lane::NULL;
use super::operand::{Destination, Origin, Source, registers};
use crate::code::Modifiers;
use crate::float::Format;
use crate::memory::{PRIVATE, SHARED, Symbols};
use crate::types::Type;
use crate::{Fault, low};

/// What the names in one function mean.
pub struct Scope<'a, 't> {
    pub(super) processor: Processor,
    function: &'a Function<'t>,
    symbols: &'a Symbols<'t>,
    /// Where the address of each symbol is stored.
    offset_table: &'a Symbols<'t>,
    labels: HashMap<&'t str, u64>,
}

impl<'a, 't> Scope<'a, 't> {
    pub(super) fn new(
        processor: Processor,
        function: &'a Function<'t>,
        symbols: &'a Symbols<'t>,
        offset_table: &'a Symbols<'t>,
    ) -> Self {
        let start = symbols[function.name];
        let labels = function.labels.iter().map(|it| (it.name, start + it.instruction as u64));
        Self { processor, function, symbols, offset_table, labels: labels.collect() }
    }

    pub fn label(&self, name: &str) -> Result<u64, Fault> {
        self.labels.get(name).copied().ok_or_else(|| format!("there is no label `{name}`"))
    }

    pub fn address_after(&self, index: usize) -> u64 {
        self.symbols[self.function.name] + index as u64 + 1
    }

    /// An operand such as `name@rel32@lo+4`, of the instruction at `index`.
    ///
    /// The program counter always reads as 0, so the address counts from the bytes between that
    /// reading and this operand.
    fn relocation(&self, text: &str, index: usize) -> Option<u64> {
        let (name, rest) = text.split_once('@')?;
        let (name, (kind, addend)) =
            (name.trim_matches('"').trim_end_matches("$local"), sum(rest)?);
        let before = self.function.instructions[..index].iter().rev();
        let between = before.take_while(|it| it.opcode != "s_getpc_b64");
        let distance =
            || between.map(|it| if it.text.contains('@') { 8 } else { 4 }).sum::<u64>() + 4;
        let (kind, half) = kind.split_once('@')?;
        let address = match kind {
            "rel32" => self.symbols.get(name)?.wrapping_sub(distance()),
            "gotpcrel32" => self.offset_table.get(name)?.wrapping_sub(distance()),
            "abs32" => *self.symbols.get(name)?,
            _ => return None,
        };
        Some(low(address.wrapping_add_signed(addend) >> if half == "hi" { 32 } else { 0 }, 32))
    }

    /// Half of a long branch's distance, as in `(.LBB0_2-.Lpost_getpc0)>>32`.
    fn long_branch(&self, text: &str) -> Option<u64> {
        let (label, rest) = text.strip_prefix('(')?.split_once("-.Lpost_getpc")?;
        Some(low(self.labels.get(label)? >> if rest.ends_with(">>32") { 32 } else { 0 }, 32))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Scalar,
    Vector,
    Other,
}

pub struct Decoder<'d, 'a, 't> {
    pub opcode: &'t str,
    pub unit: Unit,
    /// `mad` of `v_mad_u32_u24`, and `add` of `v_pk_add_f16`.
    pub stem: &'t str,
    /// Those that end the name.
    pub types: Vec<Type>,
    pub is_packed: bool,
    pub operands: Vec<&'t str>,
    pub modifiers: Modifiers<'t>,
    pub scope: &'d Scope<'a, 't>,
    /// Of the instruction in its function.
    pub index: usize,
}

impl<'d, 'a, 't> Decoder<'d, 'a, 't> {
    pub fn new(scope: &'d Scope<'a, 't>, instruction: &Instruction<'t>, index: usize) -> Self {
        let opcode = instruction.opcode;
        let (unit, name) = match opcode.split_once('_') {
            Some(("s", name)) => (Unit::Scalar, name),
            // A `v_s_` instruction writes to a scalar register.
            Some(("v", name)) => {
                (Unit::Vector, name.trim_start_matches("dual_").trim_start_matches("s_"))
            }
            _ => (Unit::Other, opcode),
        };
        let (mut stem, mut types) = (name.trim_start_matches("pk_"), Vec::new());
        let is_packed = stem.len() < name.len();
        while let Some((rest, ty)) =
            stem.rsplit_once('_').and_then(|(rest, last)| Some((rest, Type::in_amd(last)?)))
        {
            stem = rest;
            types.insert(0, ty);
        }
        let mut modifiers = Modifiers(instruction.modifiers.clone());
        modifiers.ignore(|word| matches!(word, "e32" | "e64" | "sdwa"));
        let operands = instruction.operands.clone();
        Self { opcode, unit, stem, types, is_packed, operands, modifiers, scope, index }
    }

    pub fn generation(&self) -> u32 {
        self.scope.processor.generation
    }

    pub fn exactly<const N: usize>(&self) -> Result<[&'t str; N], Fault> {
        self.operands[..].try_into().map_err(|_| format!("expected {N} operands"))
    }

    /// Takes the value of a modifier such as `offset:8`.
    pub fn setting(&mut self, name: &str) -> Option<&'t str> {
        self.modifiers.find(|word| word.strip_prefix(name)?.strip_prefix(':'))
    }

    /// Takes a modifier such as `op_sel:[0,1]`.
    pub fn flags(&mut self, name: &str, default: bool) -> [bool; 5] {
        let mut flags = [default; 5];
        let listed = self.setting(name).unwrap_or_default().bytes().filter(u8::is_ascii_digit);
        flags.iter_mut().zip(listed).for_each(|(flag, digit)| *flag = digit == b'1');
        flags
    }

    pub fn source(&self, text: &str, ty: Type) -> Result<Source, Fault> {
        let call = |name| text.strip_prefix(name).and_then(|rest: &str| rest.strip_suffix(')'));
        let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        if let Some(inner) = call("neg(").or(text.strip_prefix('-').filter(|it| !is_number(it))) {
            return Ok(Source { is_negated: true, ..self.source(inner, ty)? });
        }
        if let Some(inner) =
            call("abs(").or(text.strip_prefix('|').and_then(|it| it.strip_suffix('|')))
        {
            return Ok(Source { is_absolute: true, ..self.source(inner, ty)? });
        }
        if let Some(inner) = call("sext(") {
            return Ok(Source { part: Type::signed(ty.bits), ..self.source(inner, ty)? });
        }
        let (name, shift) = half(text);
        let origin = match registers(name) {
            Some(range) if range.start == NULL => Origin::Constant(0),
            Some(range) if range.len() == 1 => Origin::Register(range.start),
            Some(range) => Origin::Pair(range.start),
            None if matches!(text, "scc" | "src_scc") => Origin::Scc,
            None => {
                Origin::Constant(self.constant(text, ty).ok_or(format!("cannot read `{text}`"))?)
            }
        };
        let part = Type::unsigned(ty.bits);
        Ok(Source { shift: shift.unwrap_or(0), part, ..Source::of(origin, ty) })
    }

    fn constant(&self, text: &str, ty: Type) -> Option<u64> {
        match (text, integer(text)) {
            ("src_private_base", _) => Some(PRIVATE),
            ("src_shared_base", _) => Some(SHARED),
            // A literal has 32 bits, which are the upper ones of an `f64`.
            (_, Some(value))
                if ty.format == Some(Format::F64) && text.starts_with("0x") && value >> 32 == 0 =>
            {
                Some(value.cast_unsigned() << 32)
            }
            (_, Some(value)) => Some(value.cast_unsigned()),
            _ => match (text.parse::<f64>(), ty.format) {
                (Ok(value), Some(format)) => Some(format.nearest(value)),
                (Ok(value), None) if ty.bits == 64 => Some(value.to_bits()),
                (Ok(value), None) => Some(Format::F32.nearest(value)),
                (Err(_), _) => {
                    self.scope.relocation(text, self.index).or(self.scope.long_branch(text))
                }
            },
        }
    }

    pub fn destination(&self, text: &str, ty: Type) -> Result<Destination, Fault> {
        let (name, shift) = half(text);
        let range = registers(name).ok_or_else(|| format!("`{text}` is not a register"))?;
        Ok(Destination {
            first: range.start,
            is_pair: range.len() == 2,
            shift: shift.unwrap_or(0),
            part: Type::unsigned(ty.bits),
            keeps_rest: shift.is_some(),
        })
    }
}

/// The register of `v0.l` or `v0.h`, and where that half starts.
pub fn half(text: &str) -> (&str, Option<u32>) {
    match text.rsplit_once('.') {
        Some((register, "l")) => (register, Some(0)),
        Some((register, "h")) => (register, Some(16)),
        _ => (text, None),
    }
}
