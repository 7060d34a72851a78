//! Loads, stores and atomic operations.

use lanemath_link::assembly::sum;

use super::decoder::{Decoder, items};
use super::lane::Lane;
use crate::code::{Flow, Step, unknown};
use crate::float::{Exact, Format, NEAREST};
use crate::memory::{PRIVATE, SHARED};
use crate::types::Type;
use crate::{Fault, low};

pub fn decode(it: &mut Decoder) -> Result<Step<Lane>, Fault> {
    // What turns an address in the instruction's state space into a generic one.
    let base = it.modifiers.find(|word| match word.split("::").next()? {
        "global" | "const" => Some(0),
        "local" | "param" => Some(PRIVATE),
        "shared" => Some(SHARED),
        _ => None,
    });
    let base = base.unwrap_or(0);
    if it.opcode == "isspacep" {
        return it.compute(Type::PREDICATE, [Type::unsigned(64)], move |_, [address]| {
            (address >> 48 << 48 == base).into()
        });
    }
    it.modifiers.ignore(is_hint);
    let ty = it.ty()?;
    match it.opcode {
        "cvta" if it.modifiers.take("to") => {
            it.compute(ty, [ty], move |_, [a]| a.wrapping_sub(base))
        }
        "cvta" => it.compute(ty, [ty], move |_, [a]| a.wrapping_add(base)),
        "ld" | "ldu" => load(it, ty, base),
        "st" => store(it, ty, base),
        _ => atomic(it, ty, base),
    }
}

/// Whether it is about caches or ordering, or repeats the number of operands.
fn is_hint(word: &str) -> bool {
    const HINTS: &str = "v2 v4 v8 volatile weak relaxed acquire release acq_rel cta cluster gpu sys \
                         nc ca cg cs lu cv wb wt";
    HINTS.split(' ').any(|hint| hint == word)
        || word.starts_with("L1::")
        || word.starts_with("L2::")
}

/// `bytes` is the size of the whole access, to which it must be aligned.
fn address<'t>(
    it: &mut Decoder<'_, '_, 't>,
    operand: &'t str,
    base: u64,
    bytes: usize,
) -> Result<impl Fn(&Lane) -> Result<u64, Fault> + use<>, Fault> {
    let inner = operand.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let (name, offset) = inner.and_then(sum).ok_or_else(|| format!("cannot read `{operand}`"))?;
    let source = it.source(name, Type::unsigned(64))?;
    let width = if base == 0 { 64 } else { 32 };
    Ok(move |lane: &Lane| match base + low(lane.read(source).wrapping_add_signed(offset), width) {
        address if address % bytes as u64 == 0 => Ok(address),
        address => Err(format!("{address:#x} is not aligned")),
    })
}

fn load(it: &mut Decoder, ty: Type, base: u64) -> Result<Step<Lane>, Fault> {
    let ([to, from], size) = (it.operands()?, ty.bits as usize / 8);
    let registers: Vec<_> = items(to).map(|item| it.register(item)).collect::<Result<_, _>>()?;
    let address = address(it, from, base, size * registers.len())?;
    Ok(Box::new(move |lane, memory| {
        for (&register, at) in registers.iter().zip((address(lane)?..).step_by(size)) {
            lane.write(register, ty.extend(memory.load(at, size)?));
        }
        Ok(Flow::Next)
    }))
}

fn store(it: &mut Decoder, ty: Type, base: u64) -> Result<Step<Lane>, Fault> {
    let ([to, from], size) = (it.operands()?, ty.bits as usize / 8);
    let sources: Vec<_> = items(from).map(|item| it.source(item, ty)).collect::<Result<_, _>>()?;
    let address = address(it, to, base, size * sources.len())?;
    Ok(Box::new(move |lane, memory| {
        for (&source, at) in sources.iter().zip((address(lane)?..).step_by(size)) {
            memory.store(at, size, lane.read(source))?;
        }
        Ok(Flow::Next)
    }))
}

fn atomic(it: &mut Decoder, ty: Type, base: u64) -> Result<Step<Lane>, Fault> {
    let (result, operands) = match (it.opcode, &it.instruction.operands[..]) {
        ("atom", [result, rest @ ..]) => (it.register(result)?, rest),
        (_, all) => (it.register("_")?, all),
    };
    let [at, first, ..] = operands else { return unknown() };
    let size = ty.bits as usize / 8;
    let address = address(it, at, base, size)?;
    let sources = [it.source(first, ty)?, it.source(operands[operands.len() - 1], ty)?];
    it.modifiers.take("noftz");
    let update = it.modifiers.find(|word| update(word, ty)).ok_or("its operation is not known")?;
    Ok(Box::new(move |lane, memory| {
        let address = address(lane)?;
        let old = ty.extend(memory.load(address, size)?);
        let [b, c] = sources.map(|source| ty.extend(lane.read(source)));
        memory.store(address, size, update(ty, address, [old, b, c]))?;
        lane.write(result, old);
        Ok(Flow::Next)
    }))
}

/// Takes the address, and then the old value and the operands.
type Update = fn(Type, u64, [u64; 3]) -> u64;

fn update(operation: &str, ty: Type) -> Option<Update> {
    Some(match (operation, ty.format) {
        ("add", Some(_)) => float_sum,
        ("add", None) => |_, _, [old, b, _]| old.wrapping_add(b),
        ("and", None) => |_, _, [old, b, _]| old & b,
        ("or", None) => |_, _, [old, b, _]| old | b,
        ("xor", None) => |_, _, [old, b, _]| old ^ b,
        ("min", None) => |ty, _, [old, b, _]| ty.number(old).min(ty.number(b)) as u64,
        ("max", None) => |ty, _, [old, b, _]| ty.number(old).max(ty.number(b)) as u64,
        ("exch", None) => |_, _, [_, b, _]| b,
        ("cas", None) => |_, _, [old, b, c]| if old == b { c } else { old },
        _ => return None,
    })
}

/// An `f32` sum flushes subnormals in global memory, and keeps them in shared memory.
fn float_sum(ty: Type, address: u64, [old, b, _]: [u64; 3]) -> u64 {
    let format = ty.format.expect("it is chosen for floats");
    let flush = |x| if format == Format::F32 && address < PRIVATE { format.flush(x) } else { x };
    ty.each([old, b], |operands| {
        let [x, y] = operands.map(|x| format.value(flush(x)));
        flush(format.round(Exact::Sum(x, y), NEAREST))
    })
}
