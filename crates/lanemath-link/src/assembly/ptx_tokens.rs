//! Cutting PTX into words and punctuation.

use super::SyntaxError;

#[derive(Clone, Copy, Debug)]
pub struct Token<'t> {
    pub text: &'t str,
    pub line: usize,
    /// Where it starts in the whole text.
    pub offset: usize,
}

impl Token<'_> {
    pub fn error(&self, message: impl Into<String>) -> SyntaxError {
        SyntaxError { line: self.line, message: message.into() }
    }
}

/// A word keeps its dots, as `ld.shared::cta.f32` and `%tid.x` do.
pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, SyntaxError> {
    let (mut tokens, mut offset, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let unclosed = |what| SyntaxError { line, message: format!("this {what} has no end") };
        let (length, is_token) = match first {
            _ if first.is_whitespace() || first == '\0' => (first.len_utf8(), false),
            _ if first == '#' || rest.starts_with("//") => {
                (rest.find('\n').unwrap_or(rest.len()), false)
            }
            _ if rest.starts_with("/*") => {
                (rest[2..].find("*/").ok_or_else(|| unclosed("comment"))? + 4, false)
            }
            '"' => (string_length(rest).ok_or_else(|| unclosed("string"))?, true),
            _ => (word_length(rest).max(first.len_utf8()), true),
        };
        if is_token {
            tokens.push(Token { text: &rest[..length], line, offset });
        } else {
            line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        }
        offset += length;
    }
    Ok(tokens)
}

fn word_length(text: &str) -> usize {
    let (bytes, mut length) = (text.as_bytes(), 0);
    loop {
        length += match bytes[length..] {
            [b':', b':', ..] => 2,
            [b'%', ..] if length == 0 => 1,
            [byte, ..] if byte.is_ascii_alphanumeric() || b"_$.".contains(&byte) => 1,
            _ => return length,
        };
    }
}

/// With both quotes.
pub fn string_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let end = text.bytes().skip(1).take_while(|&byte| byte != b'\n').position(|byte| {
        let is_end = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    });
    end.map(|end| end + 2)
}

/// The index of the first of `ends` that is outside all brackets.
pub fn find_outside_brackets(tokens: &[Token], ends: &[&str]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().position(|token| {
        let is_end = depth == 0 && ends.contains(&token.text);
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        is_end
    })
}

/// The parts between the commas that are outside all brackets. None is empty.
pub fn split_at_commas<'a, 't>(mut tokens: &'a [Token<'t>]) -> Vec<&'a [Token<'t>]> {
    let mut parts = Vec::new();
    while let Some(comma) = find_outside_brackets(tokens, &[","]) {
        parts.push(&tokens[..comma]);
        tokens = &tokens[comma + 1..];
    }
    parts.push(tokens);
    parts.retain(|part| !part.is_empty());
    parts
}

/// What `tokens` and the space between them are in the whole `text`.
pub fn span<'t>(text: &'t str, tokens: &[Token]) -> &'t str {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => &text[first.offset..last.offset + last.text.len()],
        _ => "",
    }
}
