//! Keeping NVVM from computing a call on a literal itself.
//!
//! Up to `compute_90` it folds a call of a C function such as `logf` with the host's libm, before it
//! looks at any library, and no flag stops that. It does not know a C++ function of the same name. So
//! the headers' declarations get other names, and such functions take their place.

use memchr::memmem;

use crate::cc::edits::{Edits, is_in_word, parts_from};

/// What LLVM 7's `ConstantFoldScalarCall` computes and is not exact, with the number of arguments.
const FOLDED: [(&str, usize); 15] = [
    ("acos", 1),
    ("asin", 1),
    ("atan", 1),
    ("atan2", 2),
    ("cos", 1),
    ("cosh", 1),
    ("exp", 1),
    ("exp2", 1),
    ("log", 1),
    ("log10", 1),
    ("pow", 2),
    ("sin", 1),
    ("sinh", 1),
    ("tan", 1),
    ("tanh", 1),
];
const BUILT_IN: &[u8] = b"__builtin_";
const OURS: &str = "__lanemath_";
const DECLARING_HEADERS: [&str; 2] = ["bits/mathcalls.h", "crt/math_functions.h"];

pub fn find(source: &[u8], edits: &mut Edits) {
    let parts = parts_from(source, &DECLARING_HEADERS);
    for (stem, count) in FOLDED {
        for (ty, name) in [("double", stem.to_owned()), ("float", format!("{stem}f"))] {
            let symbol = edits.declare(ty, &format!("__nv_{name}"), &vec![ty; count].join(", "));
            let arguments = &["__x", "__y"][..count];
            let parameters = Vec::from_iter(arguments.iter().map(|it| format!("{ty} {it}")));
            // The second stands for `__builtin_expf`, which has no overloads to be mistaken for.
            for name in [name.clone(), format!("{OURS}{name}")] {
                edits.define(format!(
                    "static inline __attribute__((host, device, always_inline, unused)) \
                 {ty} {name}({}) throw() {{ return {symbol}({}); }} ",
                    parameters.join(", "),
                    arguments.join(", ")
                ));
            }
            for part in &parts {
                for at in words(&source[part.clone()], &name).map(|at| part.start + at) {
                    // `float exp(float)` is one of C++'s overloads, and stays.
                    let rest = source[at + name.len()..].trim_ascii_start();
                    let first = rest.strip_prefix(b"(").unwrap_or_default().trim_ascii_start();
                    let has_type = source[..at].trim_ascii_end().ends_with(ty.as_bytes());
                    if has_type && is_all_of(first, ty) {
                        edits.replace(at..at, "__lanemath_unused_".into());
                    }
                }
            }
        }
    }
    for at in memmem::find_iter(source, BUILT_IN).filter(|&at| !is_in_string(source, at)) {
        let name = source[at + BUILT_IN.len()..].split(|byte| !is_in_word(byte)).next();
        let name = name.and_then(|name| str::from_utf8(name).ok()).unwrap_or_default();
        if FOLDED.iter().any(|(stem, _)| name == *stem || name.strip_suffix('f') == Some(stem)) {
            edits.replace(at..at + BUILT_IN.len(), OURS.into());
        }
    }
}

/// Where `word` is a whole word.
fn words<'s>(text: &'s [u8], word: &'s str) -> impl Iterator<Item = usize> + 's {
    let is_edge = |at: Option<usize>| !at.and_then(|at| text.get(at)).is_some_and(is_in_word);
    memmem::find_iter(text, word)
        .filter(move |&at| is_edge(at.checked_sub(1)) && is_edge(Some(at + word.len())))
}

/// Whether each parameter, up to the closing bracket, has the type `ty`.
fn is_all_of(parameters: &[u8], ty: &str) -> bool {
    let list = parameters.split(|&byte| byte == b')').next().unwrap_or_default();
    list.split(|&byte| byte == b',').all(|it| it.trim_ascii_start().starts_with(ty.as_bytes()))
}

fn is_in_string(source: &[u8], at: usize) -> bool {
    let line = &source[memchr::memrchr(b'\n', &source[..at]).unwrap_or(0)..at];
    let quotes = line.windows(2).filter(|pair| pair[1] == b'"' && !b"\\'".contains(&pair[0]));
    quotes.count() % 2 == 1
}
