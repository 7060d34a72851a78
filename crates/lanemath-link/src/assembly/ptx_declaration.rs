//! PTX's declarations of data, parameters and registers.

use super::ptx_tokens::{Token, find_outside_brackets, span, split_at_commas};
use super::{Address, Space, SyntaxError, Variable, integer, sum};

/// What a statement such as `.global .align 4 .b8 a[2] = {1, 2}, b` declares. Other directives, and
/// numbered registers, give nothing.
pub fn variables<'t>(
    text: &'t str,
    mut tokens: &[Token<'t>],
) -> Result<Vec<Variable<'t>>, SyntaxError> {
    let (mut space, mut ty, mut lanes) = (None, "", 1);
    while let [first, rest @ ..] = tokens {
        tokens = match first.text {
            // The argument of `.attribute`.
            "(" => &rest[find_outside_brackets(rest, &[")"]).map_or(0, |end| end + 1)..],
            word if word.starts_with('.') || integer(word).is_some() => rest,
            _ => break,
        };
        for word in first.text.split('.') {
            // In `.param .u64 .ptr .global`, the second space is what it points to.
            space = space.or(space_named(word));
            match word {
                "v2" => lanes = 2,
                "v4" => lanes = 4,
                _ if size_of(word).is_some() => ty = word,
                _ => {}
            }
        }
    }
    let Some(space) = space else { return Ok(Vec::new()) };
    let parts = split_at_commas(tokens).into_iter();
    let named = parts.filter(|part| part.get(1).is_none_or(|next| next.text != "<"));
    named.map(|part| variable(text, part, space, ty, lanes)).collect()
}

fn space_named(word: &str) -> Option<Space> {
    Some(match word {
        "global" => Space::Global,
        "const" => Space::Constant,
        "shared" => Space::Shared,
        "local" => Space::Local,
        "param" => Space::Parameter,
        "reg" => Space::Register,
        _ => return None,
    })
}

fn size_of(ty: &str) -> Option<usize> {
    Some(match ty {
        "b8" | "u8" | "s8" | "pred" => 1,
        "b16" | "u16" | "s16" | "f16" | "bf16" => 2,
        "b32" | "u32" | "s32" | "f32" | "f16x2" | "bf16x2" => 4,
        "b64" | "u64" | "s64" | "f64" => 8,
        "b128" => 16,
        _ => return None,
    })
}

fn variable<'t>(
    text: &'t str,
    tokens: &[Token<'t>],
    space: Space,
    ty: &str,
    lanes: usize,
) -> Result<Variable<'t>, SyntaxError> {
    let (name, rest) = (tokens[0], &tokens[1..]);
    let equals = find_outside_brackets(rest, &["="]).unwrap_or(rest.len());
    let (shape, values) = rest.split_at(equals);
    let mut variable = Variable { name: name.text, space, ..Variable::default() };
    // Textures and their like have no size, and their fields are no data.
    let Some(element) = size_of(ty) else { return Ok(variable) };

    let values = values.split(|token| matches!(token.text, "=" | "{" | "}" | ","));
    for value in values.filter(|value| !value.is_empty()) {
        let written = span(text, value);
        let offset = variable.bytes.len();
        let bits = match number(written, ty) {
            Some(bits) => bits,
            None => {
                let unknown = || value[0].error(format!("cannot read the value `{written}`"));
                variable.addresses.push(address(text, value, offset, element).ok_or_else(unknown)?);
                0
            }
        };
        variable.bytes.extend(&i128::from(bits).to_le_bytes()[..element]);
    }
    let mut lengths = shape.iter().filter_map(|token| integer(token.text));
    let size = lengths.try_fold(element * lanes, |size, n| size.checked_mul(n.try_into().ok()?));
    let size = size.ok_or_else(|| name.error(format!("`{}` is too large", name.text)))?;
    let is_unsized = shape.get(1).is_some_and(|token| token.text == "]");
    variable.size = if is_unsized { variable.bytes.len() } else { size };
    Ok(variable)
}

fn number(text: &str, ty: &str) -> Option<i64> {
    if let Some(digits) = ["0f", "0F", "0d", "0D"].iter().find_map(|it| text.strip_prefix(it)) {
        return u64::from_str_radix(digits, 16).ok().map(u64::cast_signed);
    }
    match ty {
        "f32" => text.parse().ok().map(|value: f64| (value as f32).to_bits().into()),
        "f64" => text.parse().ok().map(|value: f64| value.to_bits().cast_signed()),
        _ => integer(text),
    }
}

/// `name+8`, `generic(name)+8`, or one byte of either, as in `0xFF00(name+8)`.
fn address<'t>(text: &'t str, tokens: &[Token], offset: usize, size: usize) -> Option<Address<'t>> {
    let (bytes, tokens) = match (integer(tokens[0].text), tokens) {
        (Some(mask), [_, _, inner @ .., _]) => {
            let byte = (mask.trailing_zeros() as usize / 8).min(7);
            (byte..byte + 1, inner)
        }
        _ => (0..size.min(8), tokens),
    };
    let (symbol, addend) = sum(span(text, tokens))?;
    let inner = symbol.strip_prefix("generic(").and_then(|rest| rest.strip_suffix(')'));
    Some(Address { offset, symbol: inner.unwrap_or(symbol), addend, bytes })
}
