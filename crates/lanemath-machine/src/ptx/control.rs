//! Branches, calls and barriers.

use super::decoder::{Decoder, items};
use super::lane::Lane;
use crate::Fault;
use crate::code::{Flow, Step, unknown};
use crate::types::Type;

pub fn decode(it: &mut Decoder) -> Result<Step<Lane>, Fault> {
    it.modifiers.take("uni");
    let scope = it.instruction.scope;
    Ok(match it.opcode {
        "bra" => {
            let [label] = it.operands()?;
            let target = it.names.address_of(it.names.label(label, scope)?);
            Box::new(move |_, _| Ok(Flow::Jump(target)))
        }
        "brx" if it.modifiers.take("idx") => {
            let [index, list] = it.operands()?;
            let index = it.source(index, Type::U32)?;
            let labels = it.names.label(list, scope)?.targets.iter();
            let targets: Vec<u64> = labels
                .map(|label| Ok(it.names.address_of(it.names.label(label, scope)?)))
                .collect::<Result<_, Fault>>()?;
            Box::new(move |lane, _| {
                let target = targets.get(lane.read(index) as u32 as usize);
                Ok(Flow::Jump(*target.ok_or("the index is beyond the list")?))
            })
        }
        "call" => call(it)?,
        "ret" => Box::new(|lane, memory| lane.leave(memory)),
        "exit" => Box::new(|_, _| Ok(Flow::Exit)),
        "trap" => Box::new(|_, _| Err("the kernel traps".into())),
        "bar" | "barrier" if it.modifiers.take("sync") && it.operands() == Ok(["0"]) => {
            it.modifiers.ignore(|word| matches!(word, "cta" | "aligned"));
            Box::new(|_, _| Ok(Flow::Barrier))
        }
        "membar" | "fence" => {
            it.modifiers.ignore(|_| true);
            Box::new(|_, _| Ok(Flow::Next))
        }
        _ => return unknown(),
    })
}

/// `call (results), callee, (arguments), prototype`, of which only the callee is always there.
fn call(it: &mut Decoder) -> Result<Step<Lane>, Fault> {
    let (results, rest) = match &it.instruction.operands[..] {
        [results, rest @ ..] if results.starts_with('(') => (*results, rest),
        all => ("", all),
    };
    let callee = it.source(rest.first().ok_or("expected a callee")?, Type::unsigned(64))?;
    let arguments = rest.get(1).copied().filter(|list| list.starts_with('(')).unwrap_or("");
    let mut places = |list| -> Result<Vec<_>, Fault> {
        items(list).map(|item| it.place(item, Type::unsigned(64))).collect()
    };
    let places = [places(results)?, places(arguments)?];
    let next = it.names.address_after(it.index);
    Ok(Box::new(move |lane, memory| lane.call(memory, lane.read(callee), &places, next)))
}
