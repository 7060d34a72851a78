//! Branches, calls, and the state of the wave.

use lanemath_link::assembly::integer;

use super::decoder::{Decoder, Unit};
use super::lane::{DENORM, EXEC, Lane, ROUND, VCC};
use crate::code::{Flow, Step, simple};
use crate::memory::{PRIVATE, SHARED};
use crate::types::Type;
use crate::{Fault, low};

const U64: Type = Type::unsigned(64);

/// The starts of the names of the instructions that only wait, or manage caches.
const IDLE: &str = "s_wait s_nop s_delay_alu s_clause s_sleep s_setprio s_code_end s_inst_prefetch \
    s_set_inst_prefetch s_barrier_signal v_nop buffer_inv buffer_wb buffer_gl global_inv global_wb";

pub fn decode(it: &mut Decoder) -> Result<Option<Step<Lane>>, Fault> {
    let frees_registers = it.opcode == "s_sendmsg" && it.operands == ["sendmsg(MSG_DEALLOC_VGPRS)"];
    if frees_registers || IDLE.split(' ').any(|start| it.opcode.starts_with(start)) {
        it.modifiers.ignore(|_| true);
        return simple(|_| {}).map(Some);
    }
    if it.unit != Unit::Scalar {
        return Ok(None);
    }
    let branch = |is_taken: fn(&Lane) -> bool| -> Result<Step<Lane>, Fault> {
        let target = it.scope.label(it.exactly::<1>()?[0])?;
        Ok(Box::new(move |lane, _| {
            Ok(if is_taken(lane) { Flow::Jump(target) } else { Flow::Next })
        }))
    };
    Ok(Some(match it.stem {
        "endpgm" => Box::new(|_, _| Ok(Flow::Exit)),
        "trap" => Box::new(|_, _| Err("the kernel traps".into())),
        "barrier" | "barrier_wait" => Box::new(|_, _| Ok(Flow::Barrier)),
        "branch" => branch(|_| true)?,
        "cbranch_scc0" => branch(|lane| !lane.scc)?,
        "cbranch_scc1" => branch(|lane| lane.scc)?,
        "cbranch_vccz" => branch(|lane| lane.mask(VCC) == 0)?,
        "cbranch_vccnz" => branch(|lane| lane.mask(VCC) != 0)?,
        "cbranch_execz" => branch(|lane| lane.mask(EXEC) == 0)?,
        "cbranch_execnz" => branch(|lane| lane.mask(EXEC) != 0)?,
        "getpc" => {
            let to = it.destination(it.exactly::<1>()?[0], U64)?;
            simple(move |lane: &mut Lane| to.write(lane, 0))?
        }
        "setpc" => {
            let target = it.source(it.exactly::<1>()?[0], U64)?;
            Box::new(move |lane, _| Ok(Flow::Jump(target.read(lane))))
        }
        "swappc" => {
            let ([link, target], next) = (it.exactly()?, it.scope.address_after(it.index));
            let (link, target) = (it.destination(link, U64)?, it.source(target, U64)?);
            Box::new(move |lane, _| {
                let target = target.read(lane);
                link.write(lane, next);
                Ok(Flow::Jump(target))
            })
        }
        "round_mode" => set_mode(it, it.exactly::<1>()?[0], ROUND, 4)?,
        "denorm_mode" => set_mode(it, it.exactly::<1>()?[0], DENORM, 4)?,
        "setreg" | "setreg_imm32" => {
            let [field, value] = it.exactly()?;
            match hardware_register(field) {
                Some(("MODE" | "WAVE_MODE", start, bits)) => set_mode(it, value, start, bits)?,
                Some(("FLAT_SCR_LO" | "FLAT_SCR_HI", ..)) => simple(|_| {})?,
                _ => return Ok(None),
            }
        }
        "getreg" => {
            let [to, field] = it.exactly()?;
            let (read, start, bits): (fn(&Lane) -> u64, _, _) = match hardware_register(field) {
                Some(("MODE" | "WAVE_MODE", start, bits)) => (|lane| lane.mode.into(), start, bits),
                Some(("SH_MEM_BASES", start, bits)) => {
                    (|_| SHARED >> 32 | PRIVATE >> 48, start, bits)
                }
                _ => return Ok(None),
            };
            let to = it.destination(to, Type::U32)?;
            simple(move |lane: &mut Lane| to.write(lane, low(read(lane) >> start, bits)))?
        }
        _ => return Ok(None),
    }))
}

/// The name, first bit and width in `hwreg(HW_REG_MODE, 4, 2)`.
fn hardware_register(text: &str) -> Option<(&str, u32, u32)> {
    let mut parts =
        text.strip_prefix("hwreg(HW_REG_")?.strip_suffix(')')?.split(',').map(str::trim);
    let name = parts.next()?;
    let mut number = |default| parts.next().and_then(integer).map_or(default, |it| it as u32);
    Some((name, number(0), number(32)))
}

fn set_mode(it: &Decoder, value: &str, start: u32, bits: u32) -> Result<Step<Lane>, Fault> {
    let (value, mask) = (it.source(value, Type::U32)?, (low(u64::MAX, bits) << start) as u32);
    simple(move |lane: &mut Lane| {
        lane.mode = lane.mode & !mask | (value.read(lane) as u32) << start & mask
    })
}
