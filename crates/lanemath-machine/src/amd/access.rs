//! Loads, stores and atomic sums.

use lanemath_link::assembly::integer;

use super::decoder::{Decoder, half};
use super::dispatch::SCRATCH_DESCRIPTOR;
use super::lane::{Holder, Lane, VECTOR};
use super::operand::{Destination, Origin, Source, registers};
use crate::code::{Flow, Step, unknown};
use crate::float::{Exact, NEAREST};
use crate::memory::{PRIVATE, SHARED};
use crate::types::Type;
use crate::{Fault, low};

type Address = Box<dyn Fn(&Lane) -> Result<u64, Fault> + Send + Sync>;

/// A word or less, and how far from the instruction's address it lies.
#[derive(Clone, Copy)]
struct Transfer {
    offset: u64,
    ty: Type,
    register: Destination,
}

pub fn decode(it: &mut Decoder) -> Result<Option<Step<Lane>>, Fault> {
    let words = Vec::from_iter(it.opcode.split('_'));
    let [space @ ("s" | "global" | "flat" | "scratch" | "buffer" | "ds"), action, ref rest @ ..] =
        words[..]
    else {
        return Ok(None);
    };
    let is_load = match action {
        "load" | "read" | "read2" | "read2st64" => true,
        "store" | "write" | "write2" | "write2st64" => false,
        "atomic" if space != "buffer" => false,
        _ => return Ok(None),
    };
    const HINTS: [&str; 8] = ["glc", "slc", "dlc", "sc0", "sc1", "nt", "th", "scope"];
    it.modifiers.ignore(|word| HINTS.iter().any(|hint| word.split(':').next() == Some(hint)));
    if action == "atomic" {
        return atomic(it, space, rest).map(Some);
    }

    let is_double = action.contains('2') || rest.contains(&"2addr");
    let start = usize::from(!is_load && space != "buffer");
    let end = start + 1 + usize::from(is_double && !is_load);
    let data = Vec::from_iter(it.operands.drain(start..end.min(it.operands.len())));
    let mut transfers = transfers(it, &data, rest, is_load)?;
    if is_double {
        let size = 2 * transfers.len() as u64;
        let stride =
            if action.ends_with("st64") || rest.contains(&"stride64") { 64 * size } else { size };
        let offsets =
            ["offset0", "offset1"].map(|name| it.setting(name).and_then(integer).unwrap_or(0));
        for transfer in &mut transfers {
            let offset = offsets[(transfer.offset / size) as usize].cast_unsigned();
            transfer.offset = offset * stride + transfer.offset % size;
        }
    }
    let (address, is_scalar) = (address(it, space)?, space == "s");
    let is_scratch = matches!(space, "scratch" | "buffer");
    Ok(Some(Box::new(move |lane, memory| {
        let (runs, base) = (is_scalar || lane.is_active(), address(lane)?);
        for &Transfer { offset, ty, register } in &transfers {
            let (at, size) = (base.wrapping_add(offset), ty.bits as usize / 8);
            let holders = [Holder::Register(register.first), Holder::Scratch(at)];
            if is_scratch {
                lane.copy_other_lanes(
                    holders[usize::from(is_load)],
                    holders[usize::from(!is_load)],
                );
            }
            if runs && is_load {
                // A scalar load ignores the bits that would misalign it.
                let at = if is_scalar { at & !(size as u64 - 1) } else { at };
                register.write(lane, ty.extend(memory.load(at, size)?));
            } else if runs {
                memory.store(
                    at,
                    size,
                    u64::from(lane.registers[register.first] >> register.shift),
                )?;
            }
        }
        Ok(Flow::Next)
    })))
}

/// `words` are those that end the name, such as `short`, `d16` and `hi`.
fn transfers(
    it: &Decoder,
    data: &[&str],
    words: &[&str],
    is_load: bool,
) -> Result<Vec<Transfer>, Fault> {
    let (mut ty, mut transfers) = (Type::U32, Vec::new());
    for word in words {
        match *word {
            "ubyte" | "byte" | "u8" | "b8" => ty = Type::unsigned(8),
            "sbyte" | "i8" => ty = Type::signed(8),
            "ushort" | "short" | "u16" | "b16" => ty = Type::unsigned(16),
            "sshort" | "i16" => ty = Type::signed(16),
            "d16" | "hi" | "2addr" | "stride64" | "b32" | "b64" | "b96" | "b128" | "b256"
            | "b512" => {}
            _ if word.starts_with("dword") => {}
            _ => return unknown(),
        }
    }
    let keeps_rest = is_load && words.contains(&"d16");
    let (shift, part) =
        (16 * u32::from(words.contains(&"hi")), Type::unsigned(if keeps_rest { 16 } else { 32 }));
    for text in data {
        let whole = it.destination(text, Type::U32)?;
        for first in registers(half(text).0).unwrap_or_default() {
            let register =
                Destination { first, is_pair: false, shift: shift | whole.shift, part, keeps_rest };
            transfers.push(Transfer { offset: 4 * transfers.len() as u64, ty, register });
        }
    }
    Ok(transfers)
}

/// The address that the operands give, once those for data are taken out.
fn address(it: &mut Decoder, space: &str) -> Result<Address, Fault> {
    let offset = it.setting("offset").map_or(Some(0), integer).ok_or("cannot read its offset")?;
    it.modifiers.take("offen");
    let term = |text: &&str| match *text {
        "off" => Ok(Source::of(Origin::Constant(0), Type::U32)),
        _ => it.source(text, Type::unsigned(64)),
    };
    let terms: Vec<Source> = it.operands.iter().map(term).collect::<Result<_, _>>()?;
    let sum = move |lane: &Lane, terms: &[Source]| {
        terms.iter().fold(offset.cast_unsigned(), |sum, term| sum.wrapping_add(term.read(lane)))
    };
    Ok(match (space, &terms[..]) {
        ("scratch", _) => Box::new(move |lane| Ok(PRIVATE + low(sum(lane, &terms), 32))),
        ("ds", _) => Box::new(move |lane| Ok(SHARED + low(sum(lane, &terms), 32))),
        // The scalar offset counts the bytes of the whole wave.
        ("buffer", &[own, Source { origin: Origin::Pair(descriptor), .. }, of_wave])
            if descriptor < VECTOR =>
        {
            Box::new(move |lane| {
                if lane.registers[descriptor + 3] != SCRATCH_DESCRIPTOR {
                    return Err("no buffer is known but that of scratch memory".into());
                }
                Ok(PRIVATE
                    + low(sum(lane, &[own]) + of_wave.read(lane) / u64::from(lane.wave_size), 32))
            })
        }
        ("buffer", _) => return unknown(),
        _ => Box::new(move |lane| Ok(sum(lane, &terms))),
    })
}

/// Sums, exchanges and compare-and-swap. `words` are those after `atomic`.
fn atomic(it: &mut Decoder, space: &str, words: &[&str]) -> Result<Step<Lane>, Fault> {
    let ty = match words {
        [_] => Type::U32,
        [_, "x2"] => Type::unsigned(64),
        [_, ty] => Type::in_amd(ty).ok_or("its type is not known")?,
        _ => return unknown(),
    };
    let update: fn(Type, [u64; 3]) -> u64 = match words[0] {
        "add" => |ty, [old, a, _]| match ty.format {
            Some(format) => format.round(Exact::Sum(format.value(old), format.value(a)), NEAREST),
            None => old.wrapping_add(a),
        },
        "swap" => |_, [_, a, _]| a,
        "cmpswap" => |_, [old, a, expected]| if old == expected { a } else { old },
        _ => return unknown(),
    };
    let returns = it.operands.len() == if space == "flat" { 3 } else { 4 };
    let result = if returns { it.operands.remove(0) } else { "null" };
    let data = it.operands.get(1).and_then(|text| registers(text)).ok_or("expected data")?;
    it.operands.remove(1);
    let (result, address, size) =
        (it.destination(result, ty)?, address(it, space)?, ty.bits as usize / 8);
    let operands =
        [data.start, data.end - size / 4].map(|first| Source::of(Origin::Pair(first), ty));
    Ok(Box::new(move |lane, memory| {
        if lane.is_active() {
            let (at, [a, b]) = (address(lane)?, operands.map(|it| it.read(lane)));
            let old = memory.load(at, size)?;
            memory.store(at, size, update(ty, [old, a, b]))?;
            result.write(lane, old);
        }
        Ok(Flow::Next)
    }))
}
