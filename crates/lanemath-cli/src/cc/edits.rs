//! Changes to C++ source that keep its lines' numbers.

use std::collections::BTreeSet;
use std::ops::Range;

/// Replacements, and what they need at the top of the file.
#[derive(Default)]
pub struct Edits {
    replacements: Vec<(Range<usize>, String)>,
    declarations: BTreeSet<String>,
    definitions: String,
}

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: String) {
        self.replacements.push((range, text));
    }

    /// Declares a device function of C, and returns `symbol`.
    pub fn declare(&mut self, result: &str, symbol: &str, parameters: &str) -> String {
        self.declarations.insert(format!(
            "extern \"C\" __attribute__((device)) {result} {symbol}({parameters}); "
        ));
        symbol.into()
    }

    /// Adds one line of code after the declarations.
    pub fn define(&mut self, code: String) {
        self.definitions += &code;
    }

    /// The new source, if anything changes. What is added goes to `start`, with `separator` after it.
    pub fn apply(mut self, source: &[u8], start: usize, separator: &str) -> Option<Vec<u8>> {
        self.replacements.first()?;
        let added = String::from_iter(self.declarations) + &self.definitions + separator;
        self.replacements.push((start..start, added));
        self.replacements.sort_by_key(|(range, _)| range.start);
        let (mut edited, mut done) = (Vec::new(), 0);
        for (range, text) in self.replacements {
            // It was inside a body that is gone.
            if range.start < done {
                continue;
            }
            edited.extend(&source[done..range.start]);
            edited.extend(text.bytes());
            done = range.end;
        }
        edited.extend(&source[done..]);
        Some(edited)
    }
}

/// The parts of preprocessed `source` that its line markers say are from one of `headers`.
pub fn parts_from(source: &[u8], headers: &[&str]) -> Vec<Range<usize>> {
    let (mut parts, mut start) = (Vec::new(), None);
    for marker in memchr::memmem::find_iter(source, "\n# ") {
        let line = source[marker + 1..].split(|&byte| byte == b'\n').next().unwrap_or_default();
        let Some(file) = line.split(|&byte| byte == b'"').nth(1) else { continue };
        if headers.iter().any(|header| file.ends_with(header.as_bytes())) {
            start.get_or_insert(marker);
        } else {
            parts.extend(start.take().map(|start| start..marker));
        }
    }
    parts.extend(start.map(|start| start..source.len()));
    parts
}

pub fn is_in_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}
