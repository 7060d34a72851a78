//! The types and operands of an instruction.

use lanemath_link::assembly::{Instruction, integer, sum};

use super::frame::{Names, Place};
use super::lane::{Lane, Source};
use crate::Fault;
use crate::code::{Modifiers, Step, simple};
use crate::float::{Format, Round};
use crate::types::Type;

pub struct Decoder<'d, 'a, 't> {
    pub opcode: &'t str,
    pub modifiers: Modifiers<'t>,
    pub instruction: &'d Instruction<'t>,
    /// Of the instruction in its function.
    pub index: usize,
    pub names: &'d mut Names<'a, 't>,
}

impl<'d, 'a, 't> Decoder<'d, 'a, 't> {
    pub fn new(
        instruction: &'d Instruction<'t>,
        index: usize,
        names: &'d mut Names<'a, 't>,
    ) -> Self {
        let modifiers = Modifiers(instruction.modifiers.clone());
        Self { opcode: instruction.opcode, modifiers, instruction, index, names }
    }

    /// Takes the first type among the modifiers.
    pub fn ty(&mut self) -> Result<Type, Fault> {
        self.modifiers.find(Type::in_ptx).ok_or_else(|| "its type is not known".into())
    }

    /// Takes a rounding such as `rn` or, with the `suffix` `i`, `rni`.
    pub fn rounding(&mut self, suffix: &str) -> Option<Round> {
        self.modifiers.find(|word| match word.strip_suffix(suffix)? {
            "rn" => Some(Round::NearestTiesToEven),
            "rz" => Some(Round::TowardZero),
            "rm" => Some(Round::TowardNegative),
            "rp" => Some(Round::TowardPositive),
            _ => None,
        })
    }

    pub fn operands<const N: usize>(&self) -> Result<[&'t str; N], Fault> {
        self.instruction.operands[..].try_into().map_err(|_| format!("expected {N} operands"))
    }

    pub fn guard(&mut self) -> Result<Option<(Source, bool)>, Fault> {
        let Some(guard) = self.instruction.guard else { return Ok(None) };
        Ok(Some((self.source(guard.predicate, Type::PREDICATE)?, guard.is_negated)))
    }

    pub fn register(&mut self, name: &'t str) -> Result<usize, Fault> {
        match self.names.place(name.trim(), self.instruction.scope)? {
            Place::Value(Source::Register(index)) => Ok(index),
            _ => Err(format!("`{name}` is not a register")),
        }
    }

    pub fn place(&mut self, text: &'t str, ty: Type) -> Result<Place, Fault> {
        match constant(text, ty) {
            Some(value) => Ok(Place::Value(Source::Constant(value))),
            None => self.names.place(text, self.instruction.scope),
        }
    }

    pub fn source(&mut self, text: &'t str, ty: Type) -> Result<Source, Fault> {
        if let Some(predicate) = text.strip_prefix('!') {
            return Ok(Source::Negated(self.register(predicate)?));
        }
        let with_offset = sum(text).filter(|_| constant(text, ty).is_none());
        let (name, offset) = with_offset.unwrap_or((text, 0));
        Ok(match (self.place(name, ty)?, offset) {
            (Place::Value(source), 0) => source,
            (Place::Value(Source::Constant(at)), _) => {
                Source::Constant(at.wrapping_add_signed(offset))
            }
            (Place::Frame { offset: at, .. }, _) => Source::Frame(at.wrapping_add_signed(offset)),
            (Place::Value(_), _) => return Err(format!("cannot read `{text}`")),
        })
    }

    /// An instruction that computes its first operand from the others, which have these `types`.
    pub fn compute<const N: usize>(
        &mut self,
        result: Type,
        types: [Type; N],
        compute: impl Fn(&mut Lane, [u64; N]) -> u64 + Send + Sync + 'static,
    ) -> Result<Step<Lane>, Fault> {
        let operands = &self.instruction.operands;
        if operands.len() != N + 1 {
            return Err(format!("expected {} operands", N + 1));
        }
        let destination = self.register(operands[0])?;
        let mut sources = types.map(|ty| (Source::Constant(0), ty));
        for ((source, ty), text) in sources.iter_mut().zip(&operands[1..]) {
            *source = self.source(text, *ty)?;
        }
        simple(move |lane: &mut Lane| {
            let values = sources.map(|(source, ty)| ty.extend(lane.read(source)));
            let value = compute(lane, values);
            lane.write(destination, result.extend(value));
        })
    }
}

/// The items of `{a, b}` or `(a, b)`, or else the operand itself.
pub fn items(operand: &str) -> impl Iterator<Item = &str> {
    let inner = operand.trim_matches(['{', '}', '(', ')']);
    inner.split(',').map(str::trim).filter(|item| !item.is_empty())
}

fn constant(text: &str, ty: Type) -> Option<u64> {
    let (format, bits) = match text.split_at_checked(2) {
        Some(("0f" | "0F", digits)) => (Format::F32, u64::from_str_radix(digits, 16).ok()?),
        Some(("0d" | "0D", digits)) => (Format::F64, u64::from_str_radix(digits, 16).ok()?),
        _ if text == "WARP_SZ" => return Some(32),
        _ if !text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()) => {
            return None;
        }
        _ => match (integer(text), ty.format) {
            (Some(value), _) if ty == Type::PREDICATE => return Some((value != 0).into()),
            (Some(value), None) => return Some(value.cast_unsigned()),
            _ => (Format::F64, text.parse::<f64>().ok()?.to_bits()),
        },
    };
    Some(match ty.format {
        Some(wanted) if wanted != format => wanted.nearest(format.value(bits)),
        _ => bits,
    })
}
