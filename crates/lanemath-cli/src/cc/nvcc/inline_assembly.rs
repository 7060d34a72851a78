//! Statements of inline assembly that are one approximate instruction.

use std::sync::LazyLock;

use lanemath_emit::approximations::Hazard;
use regex_lite::Regex;

use crate::cc::edits::Edits;
use crate::cc::vendor_headers::declare_half;

/// `asm("ex2.approx.f32 %0, %1;" : "=f"(y) : "f"(x))`, or the same with `%0` for both.
static STATEMENT: LazyLock<Regex> = LazyLock::new(|| {
    let operand = r"(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))";
    let instruction =
        r#""[{\s]*(\w+\.approx(?:\.ftz)?\.(f32|f16|bf16))\s+%0\s*,\s*%[01]\s*;(?:[}\s]|\\[nt])*""#;
    let pattern = format!(
        r#"^asm_*\s*(?:_*volatile_*\s*)?\(\s*{instruction}\s*:\s*"[=+][fh]"\s*{operand}\s*(?::\s*"[fh]"\s*{operand}\s*)?\)"#
    );
    Regex::new(&pattern).expect("the pattern is valid")
});

/// Makes each a call of the accurate function. What it does not recognise is found in the PTX.
pub fn find(source: &[u8], edits: &mut Edits) {
    for hit in memchr::memmem::find_iter(source, ".approx") {
        let Some(keyword) = memchr::memmem::rfind(&source[hit.saturating_sub(80)..hit], b"asm")
        else {
            continue;
        };
        let keyword = hit.saturating_sub(80) + keyword;
        let window = &source[keyword..source.len().min(hit + 400)];
        let text = window.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let Some(statement) = STATEMENT.captures(text) else { continue };
        let Some(Hazard::Approximation(Some(operation))) = Hazard::of_ptx(&statement[1]) else {
            continue;
        };
        let (twin, result) = (operation.forms().twin, &statement[3]);
        let symbol = match (&statement[2], twin) {
            ("f32", "rcp_rte") => edits.declare("float", "__nv_frcp_rn", "float"),
            ("f32", _) => edits.declare("float", &format!("__nv_{twin}f"), "float"),
            (ty, _) => declare_half(edits, twin, ty, 1),
        };
        let argument = statement.get(4).map_or(result, |argument| argument.as_str());
        let call = format!("{result} = {symbol}{argument}");
        let lines = statement[0].matches('\n').count().saturating_sub(call.matches('\n').count());
        let start = keyword - if source[..keyword].ends_with(b"__") { 2 } else { 0 };
        edits.replace(start..keyword + statement[0].len(), call + &"\n".repeat(lines));
    }
}
