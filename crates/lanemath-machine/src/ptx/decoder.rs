//! The types and operands of an instruction.

use lanemath_link::assembly::{Instruction, integer, sum};

use super::frame::{Names, Place};
use super::lane::{Lane, Source};
use crate::code::{Modifiers, Step, simple};
use crate::float::{Format, Round};
use crate::{Fault, low, signed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    /// Of the whole, where it is a pair.
    pub bits: u32,
    pub is_signed: bool,
    pub format: Option<Format>,
    /// Whether it is two values of 16 bits.
    pub is_pair: bool,
}

impl Type {
    pub const PREDICATE: Self = Self::unsigned(1);
    pub const U32: Self = Self::unsigned(32);

    pub const fn unsigned(bits: u32) -> Self {
        Self { bits, is_signed: false, format: None, is_pair: false }
    }

    fn named(name: &str) -> Option<Self> {
        if let Some(element) = name.strip_suffix("x2") {
            let element = Self::named(element).filter(|it| it.bits == 16)?;
            return Some(Self { bits: 32, is_pair: true, ..element });
        }
        if let Some(format) = Format::named(name) {
            return Some(Self { format: Some(format), ..Self::unsigned(format.bits()) });
        }
        match name.split_at_checked(1)? {
            ("p", "red") => Some(Self::PREDICATE),
            (kind @ ("b" | "u" | "s"), bits @ ("8" | "16" | "32" | "64")) => {
                Some(Self { is_signed: kind == "s", ..Self::unsigned(bits.parse().ok()?) })
            }
            _ => None,
        }
    }

    /// The low bits of `value`, extended as this type is.
    pub fn extend(self, value: u64) -> u64 {
        if self.is_signed {
            signed(value, self.bits).cast_unsigned()
        } else {
            low(value, self.bits)
        }
    }

    /// The integer that an extended `value` stands for.
    pub fn number(self, value: u64) -> i128 {
        if self.is_signed { value.cast_signed().into() } else { value.into() }
    }

    /// Applies `compute` to each half of pairs, or else to the whole.
    pub fn each<const N: usize>(self, values: [u64; N], compute: impl Fn([u64; N]) -> u64) -> u64 {
        let element = Self { bits: 16, ..self };
        let half =
            |shift: u32| low(compute(values.map(|it| element.extend(it >> shift))), 16) << shift;
        if self.is_pair { half(0) | half(16) } else { compute(values) }
    }
}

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
        self.modifiers.find(Type::named).ok_or_else(|| "its type is not known".into())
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
