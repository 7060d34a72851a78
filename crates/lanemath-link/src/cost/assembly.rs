//! Reading LLVM's PTX and AMD assembly.

use std::collections::{HashMap, HashSet};

use super::{Code, Reading};
use crate::Vendor;
use crate::kernel::Kernel;
use crate::llvm::{Function, Value};

pub fn read(kernel: &Kernel, text: &str) -> Vec<Reading> {
    let listings: HashMap<&str, &str> = text
        .split("-- Begin function ")
        .skip(1)
        .filter_map(|listing| listing.split_once('\n'))
        .collect();
    let listing = |function: Function| listings.get(&*function.name()).copied().unwrap_or_default();
    let read_root = |root: Function| {
        let (name, own) = (root.name(), listing(root));
        let all = with_callees(root).into_iter().map(listing);
        if kernel.target.vendor() == Vendor::Amd { amd(name, own, all) } else { ptx(name, all) }
    };
    kernel.roots().into_iter().map(read_root).collect()
}

fn with_callees(root: Function) -> HashSet<Function> {
    let (mut found, mut pending) = (HashSet::new(), vec![root]);
    while let Some(function) = pending.pop() {
        if found.insert(function) {
            let calls = function.instructions().into_iter().filter_map(|each| each.as_call());
            // A call that is written as assembly has its callee among the operands.
            let callees = calls.flat_map(|call| {
                if call.called().is_inline_assembly() {
                    call.arguments()
                } else {
                    vec![call.called()]
                }
            });
            pending.extend(callees.filter_map(Value::as_function));
        }
    }
    found
}

/// The lines of a function's body, without comments.
fn lines<'t>(listing: &'t str, comment: &'t str) -> impl Iterator<Item = &'t str> {
    let body = listing.lines().take_while(|line| !line.ends_with("-- End function"));
    body.map(move |line| line.split(comment).next().unwrap_or_default().trim())
}

fn amd<'t>(name: String, own: &str, all: impl Iterator<Item = &'t str>) -> Reading {
    let is_instruction =
        |line: &&str| line.starts_with(char::is_alphabetic) && !line.ends_with(':');
    let instructions: Vec<&str> =
        all.flat_map(|listing| lines(listing, ";")).filter(is_instruction).collect();
    // LLVM sums these up over the callees. With recursion they are formulas, not numbers.
    let figure = |label: &str| {
        own.lines().find_map(|line| {
            line.strip_prefix("; ")?.strip_prefix(label)?.strip_prefix(": ")?.parse().ok()
        })
    };
    Reading {
        name,
        code: Code::Amdgpu,
        instructions: instructions.len() as u32,
        slow_paths: 0,
        vector_instructions: Some(
            instructions.iter().filter(|line| line.starts_with("v_")).count() as u32,
        ),
        registers: figure("TotalNumVgprs").or(figure("NumVgprs")),
        scalar_registers: figure("TotalNumSgprs")
            .or(figure("TotalNumSGPRs"))
            .or(figure("NumSgprs")),
        scratch_bytes: figure("ScratchSize"),
    }
}

fn ptx<'t>(name: String, all: impl Iterator<Item = &'t str>) -> Reading {
    let (mut instructions, mut scratch_bytes) = (0, 0);
    for line in all.flat_map(|listing| lines(listing, "//")) {
        if let Some((_, depot)) =
            line.split_once("__local_depot").filter(|_| line.starts_with(".local"))
        {
            scratch_bytes +=
                depot.split(['[', ']']).nth(1).and_then(|size| size.parse().ok()).unwrap_or(0);
        }
        let statements = line
            .split_inclusive(';')
            .map(|statement| statement.trim_start_matches(['{', ' ', '\t']));
        instructions +=
            statements.filter(|text| text.ends_with(';') && !text.starts_with('.')).count() as u32;
    }
    Reading {
        name,
        code: Code::Ptx,
        instructions,
        slow_paths: 0,
        vector_instructions: None,
        registers: None,
        scalar_registers: None,
        scratch_bytes: Some(scratch_bytes),
    }
}
