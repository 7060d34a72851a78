//! The declarations that rename the math of C and C++.
//!
//! glibc's `<math.h>` includes `<bits/math-vector.h>` before it declares anything, so a file of that
//! name reaches exactly the programs that use it, whatever the C++ library's headers do.

use std::path::{Path, PathBuf};

use lanemath_link::Tier;
use lanemath_m_names::{CType, Symbol};

use super::{Reserved, inexact, is_min_or_max, reserved, vectorises};
use crate::cc::cache;

/// The flag for code that may read `errno` after a math call.
pub const KEEP_ERRNO: &str = "-D__LANEMATH_KEEP_ERRNO";

pub fn path(tier: Tier) -> anyhow::Result<PathBuf> {
    cache::file("include", "bits/math-vector.h", text(tier).as_bytes())
}

pub fn include_folder(header: &Path) -> &Path {
    header.ancestors().nth(2).unwrap_or(header)
}

/// These keep gcc from folding a call, or rewriting it as arithmetic.
pub fn no_builtin_flags() -> impl Iterator<Item = String> {
    inexact().filter(|it| !it.is_alias).map(|symbol| format!("-fno-builtin-{}", symbol.name))
}

fn text(tier: Tier) -> String {
    let symbols: Vec<_> = inexact().filter(|symbol| !symbol.is_alias).collect();
    let each = |write: fn(&Symbol, &str) -> String| {
        String::from_iter(symbols.iter().map(|symbol| write(symbol, &symbol.name_in(tier))))
    };
    include_str!("header.h")
        .replace("RENAMES\n", &each(rename))
        .replace("BUILT_INS\n", &each(built_in))
}

/// `<complex.h>` does not come here, so its functions are renamed in the object.
fn rename(symbol: &Symbol, own: &str) -> String {
    let name = &symbol.name;
    let declaration =
        format!("extern {} __LANEMATH_NOTHROW __asm__(\"{own}\")", symbol.prototype(name));
    let text = if symbol.function.args.contains(&CType::Complex) {
        return String::new();
    } else if is_min_or_max(symbol) {
        let (ty, order) = (CType::Real.in_c(symbol.precision), &symbol.function.name[1..]);
        format!(
            "#ifndef __clang__\n{declaration};\n__LANEMATH_{}({ty}, {name})\n#endif\n",
            order.to_uppercase()
        )
    } else {
        format!("{declaration} {};\n", attributes(symbol))
    };
    match reserved(symbol) {
        Reserved::Always => text,
        Reserved::If(condition) => format!("#if {condition}\n{text}#endif\n"),
    }
}

/// libstdc++ writes `std::exp(float)` with `__builtin_expf`, which `-fno-builtin-expf` does not reach.
fn built_in(symbol: &Symbol, own: &str) -> String {
    let name = &symbol.name;
    if symbol.function.result == CType::Void {
        String::new()
    } else if is_min_or_max(symbol) {
        format!("#define __builtin_{name}(...) __LANEMATH_CALL({name}, __VA_ARGS__)\n")
    } else {
        let (prototype, attributes) = (symbol.prototype(own), attributes(symbol));
        format!(
            "extern {prototype} __LANEMATH_NOTHROW {attributes};\n\
             #define __builtin_{name}(...) __LANEMATH_CALL({own}, __VA_ARGS__)\n"
        )
    }
}

fn attributes(symbol: &Symbol) -> &'static str {
    if vectorises(symbol) { "__LANEMATH_VECTORISED" } else { "" }
}
