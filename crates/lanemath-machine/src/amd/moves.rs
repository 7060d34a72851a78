//! The instructions that write more than their first operand, or reach other lanes' registers.

use super::decoder::{Decoder, Unit};
use super::lane::{EXEC, Holder, Lane, UNDEFINED_WORD};
use super::operand::{Origin, Source};
use super::scalar;
use crate::Fault;
use crate::code::{Step, simple};
use crate::types::Type;

pub fn decode(it: &mut Decoder) -> Result<Option<Step<Lane>>, Fault> {
    let Some(&ty) = it.types.last() else { return Ok(None) };
    match (it.unit, it.stem) {
        (Unit::Scalar, stem) => match stem.strip_suffix("_saveexec").and_then(scalar::logic) {
            Some(logic) => save_exec(it, ty, logic),
            None => return Ok(None),
        },
        (Unit::Vector, "mov") if it.is_packed => {
            let ([to, first, second], is_upper) = (it.exactly()?, it.flags("op_sel", false));
            it.flags("op_sel_hi", true);
            let to = it.destination(to, Type::unsigned(64))?;
            let half = |text, is_upper| {
                Ok::<_, Fault>(Source { shift: 32 * u32::from(is_upper), ..it.source(text, ty)? })
            };
            let (first, second) = (half(first, is_upper[0])?, half(second, is_upper[1])?);
            simple(move |lane: &mut Lane| {
                to.write(lane, second.read(lane) << 32 | first.read(lane))
            })
        }
        (Unit::Vector, "mov" | "accvgpr_read" | "accvgpr_write" | "accvgpr_mov")
            if ty.bits == 32 && it.modifiers.0.is_empty() =>
        {
            let [to, from] = it.exactly()?;
            let (to, from) = (it.destination(to, ty)?, it.source(from, ty)?);
            simple(move |lane: &mut Lane| {
                to.write(lane, from.read(lane));
                if let Origin::Register(from) = from.origin {
                    lane.copy_other_lanes(Holder::Register(from), Holder::Register(to.first));
                }
            })
        }
        (Unit::Vector, "swap") => {
            let [a, b] = it.exactly()?;
            let (to, from) = (
                [it.destination(a, ty)?, it.destination(b, ty)?],
                [it.source(b, ty)?, it.source(a, ty)?],
            );
            simple(move |lane: &mut Lane| {
                let values = from.map(|source| source.read(lane));
                to.iter().zip(values).for_each(|(to, value)| to.write(lane, value));
            })
        }
        (Unit::Vector, "readlane") => {
            let [to, from, index] = it.exactly()?;
            let (to, from, index) =
                (it.destination(to, ty)?, it.destination(from, ty)?, it.source(index, ty)?);
            simple(move |lane: &mut Lane| {
                let value = *word(lane, from.first, index);
                to.write(lane, value.into());
            })
        }
        (Unit::Vector, "writelane") => {
            let [to, from, index] = it.exactly()?;
            let (to, from, index) =
                (it.destination(to, ty)?, it.source(from, ty)?, it.source(index, ty)?);
            simple(move |lane: &mut Lane| *word(lane, to.first, index) = from.read(lane) as u32)
        }
        _ => return Ok(None),
    }
    .map(Some)
}

fn word(lane: &mut Lane, register: usize, index: Source) -> &mut u32 {
    match (index.read(lane) % u64::from(lane.wave_size)) as usize {
        0 => &mut lane.registers[register],
        other => {
            &mut lane.other_lanes.entry(Holder::Register(register)).or_insert([UNDEFINED_WORD; 64])
                [other]
        }
    }
}

fn save_exec(it: &Decoder, ty: Type, logic: fn(u64, u64) -> u64) -> Result<Step<Lane>, Fault> {
    let [saved, other] = it.exactly()?;
    let (saved, other) = (it.destination(saved, ty)?, it.source(other, ty)?);
    let exec = it.destination(if ty.bits == 64 { "exec" } else { "exec_lo" }, ty)?;
    simple(move |lane: &mut Lane| {
        let old = lane.pair(EXEC);
        let new = ty.extend(logic(other.read(lane), old));
        saved.write(lane, old);
        exec.write(lane, new);
        lane.scc = new != 0;
    })
}
