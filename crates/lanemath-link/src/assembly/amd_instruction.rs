//! One line of AMD code.

use std::collections::HashMap;

use super::{Instruction, integer};

const ENCODINGS: [&str; 5] = ["dpp8", "dpp", "sdwa", "e64", "e32"];

/// One instruction, or the two halves of a dual one.
pub fn read(text: &str, line: usize, address: Option<u64>) -> Vec<Instruction<'_>> {
    let halves = text.split("::").map(str::trim).enumerate();
    let half =
        |(index, text)| Instruction { line, address, is_second_half: index > 0, ..parts(text) };
    halves.map(half).collect()
}

fn parts(text: &str) -> Instruction<'_> {
    let (mut opcode, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let (mut modifiers, mut operands) = (Vec::new(), Vec::new());
    for encoding in ENCODINGS {
        if let Some(stem) = opcode.strip_suffix(encoding).and_then(|it| it.strip_suffix('_')) {
            opcode = stem;
            modifiers.push(encoding);
        }
    }
    for part in split_outside_brackets(rest, |c| c == ',') {
        for (index, word) in split_outside_brackets(part, char::is_whitespace).enumerate() {
            let is_setting = split_outside_brackets(word, |c| c == ':').count() > 1;
            if index == 0 && !is_setting { operands.push(word) } else { modifiers.push(word) }
        }
    }
    Instruction { text, opcode, modifiers, operands, ..Instruction::default() }
}

fn split_outside_brackets(text: &str, is_gap: fn(char) -> bool) -> impl Iterator<Item = &str> {
    let (mut depth, mut is_quoted) = (0, false);
    let splits = move |c| {
        match c {
            '"' => is_quoted = !is_quoted,
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            _ => {}
        }
        depth == 0 && !is_quoted && is_gap(c)
    };
    text.split(splits).map(str::trim).filter(|part| !part.is_empty())
}

/// The symbols in operands such as `name@rel32@lo+4`.
pub fn symbols<'t>(code: &[Instruction<'t>]) -> impl Iterator<Item = &'t str> {
    let operands = code.iter().flat_map(|instruction| &instruction.operands);
    operands.filter_map(|operand| Some(operand.split_once('@')?.0.trim_matches(['"', '('])))
}

/// The addresses that a disassembly computes from the program counter, in place of symbols.
pub fn relative_addresses(code: &[Instruction]) -> Vec<u64> {
    let (mut counters, mut found) = (HashMap::new(), Vec::new());
    for instruction in code {
        let first_register = |operand: &str| {
            operand.strip_prefix('s')?.trim_start_matches('[').split(':').next().and_then(integer)
        };
        match (instruction.opcode, &instruction.operands[..], instruction.address) {
            ("s_getpc_b64" | "s_get_pc_i64", [pair], Some(address)) => {
                counters.insert(first_register(pair), address.wrapping_add(4));
            }
            ("s_add_u32" | "s_add_co_u32" | "s_add_nc_u64", [_, from, distance], _) => {
                let distance =
                    distance.rsplit('(').next().and_then(|it| integer(it.trim_end_matches(')')));
                if let Some((counter, distance)) =
                    counters.remove(&first_register(from)).zip(distance)
                {
                    found.push(counter.wrapping_add_signed((distance as i32).into()));
                }
            }
            _ => {}
        }
    }
    found
}
