//! The data and the metadata in AMD assembly.

use std::collections::HashMap;

use super::{Address, Argument, Variable, integer, sum};

/// Adds what a directive such as `.long 1, 2` lays down. None if its operands cannot be read.
pub fn append<'t>(variable: &mut Variable<'t>, directive: &str, operands: &'t str) -> Option<()> {
    let mut values = operands.split(',').map(str::trim);
    let width = match directive {
        ".byte" => 1,
        ".short" | ".2byte" => 2,
        ".long" | ".4byte" => 4,
        ".quad" | ".8byte" => 8,
        ".zero" | ".space" => {
            let count = usize::try_from(integer(values.next()?)?).ok()?;
            return match values.next().map_or(Some(0), integer)? {
                0 => variable.size.checked_add(count).map(|size| variable.size = size),
                byte => {
                    (0..u32::try_from(count).ok()?).try_for_each(|_| push(variable, &[byte as u8]))
                }
            };
        }
        ".ascii" => return push(variable, &string(operands)?),
        ".asciz" => return push(variable, &[string(operands)?, vec![0]].concat()),
        _ => return Some(()),
    };
    values.try_for_each(|value| {
        if integer(value).is_none() {
            let ((symbol, addend), offset) = (sum(value).unwrap_or((value, 0)), variable.size);
            let symbol = symbol.trim_matches('"');
            variable.addresses.push(Address { offset, symbol, addend, bytes: 0..width });
        }
        push(variable, &integer(value).unwrap_or(0).to_le_bytes()[..width])
    })
}

fn push(variable: &mut Variable, bytes: &[u8]) -> Option<()> {
    variable.bytes.try_reserve(variable.size - variable.bytes.len()).ok()?;
    variable.bytes.resize(variable.size, 0);
    variable.bytes.extend(bytes);
    variable.size = variable.bytes.len();
    Some(())
}

fn string(quoted: &str) -> Option<Vec<u8>> {
    let mut rest = quoted.strip_prefix('"')?.strip_suffix('"')?.as_bytes();
    let mut bytes = Vec::new();
    loop {
        let (byte, length) = match *rest {
            [] => return Some(bytes),
            [b'\\', a @ b'0'..=b'3', b @ b'0'..=b'7', c @ b'0'..=b'7', ..] => {
                ((a - b'0') << 6 | (b - b'0') << 3 | (c - b'0'), 4)
            }
            [b'\\', b'b', ..] => (8, 2),
            [b'\\', b'f', ..] => (12, 2),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b'r', ..] => (b'\r', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', byte, ..] => (byte, 2),
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

/// Each kernel's arguments, from the YAML of `.amdgpu_metadata`, as LLVM indents it.
pub fn arguments<'t>(lines: impl Iterator<Item = &'t str>) -> HashMap<&'t str, Vec<Argument<'t>>> {
    const KERNEL: usize = 4;
    const ARGUMENT: usize = 8;
    let (mut kernels, mut arguments) = (HashMap::new(), Vec::<Argument>::new());
    for line in lines {
        let entry = line.trim_start_matches([' ', '-']);
        let Some((key, value)) = entry.split_once(':') else { continue };
        let (indent, value) = (line.len() - entry.len(), value.trim().trim_matches(['\'', '"']));
        if indent == ARGUMENT && line.trim_start().starts_with('-') {
            arguments.push(Argument::default());
        }
        match (indent, key, arguments.last_mut()) {
            // The keys are sorted, so this follows `.args`.
            (KERNEL, ".symbol", _) => {
                kernels.insert(value.trim_end_matches(".kd"), std::mem::take(&mut arguments));
            }
            (ARGUMENT, ".offset", Some(last)) => last.offset = value.parse().unwrap_or(0),
            (ARGUMENT, ".size", Some(last)) => last.size = value.parse().unwrap_or(0),
            (ARGUMENT, ".value_kind", Some(last)) => last.kind = value,
            _ => {}
        }
    }
    kernels
}
