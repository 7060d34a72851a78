//! Renaming the math in clang's host code, before any pass has seen it.
//!
//! Under flags alone clang either folds a call or leaves its loop scalar. This works on the IR's text,
//! so it needs no LLVM but clang's own.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use lanemath_link::Tier;
use lanemath_m_names::{Architecture, CType, Precision, Symbol, VectorIsa};

use super::{Reserved, inexact, is_min_or_max, reserved, vectorises};

/// What the command line says of the code.
pub struct Host {
    pub architecture: Architecture,
    pub tier: Tier,
    pub ignores_errno: bool,
    /// Without this flag LLVM may pass a 512-bit vector as two halves.
    pub prefers_512_bits: bool,
}

pub fn rename(text: &str, host: &Host) -> String {
    let known = by_name(host.tier);
    let is_pure = host.ignores_errno || !text.contains("@__errno_location(");
    let (mut names, mut declared) = (HashMap::new(), HashSet::new());
    let (mut body, mut added, mut vectors) = (Vec::new(), String::new(), Vec::new());
    for line in text.lines() {
        let name = line.strip_prefix("declare ").and_then(callee);
        let Some((name, symbol)) = name.and_then(|name| Some((name, known.get(name)?))) else {
            body.push(line);
            continue;
        };
        let own = symbol.name_in(host.tier) + if is_min_or_max(symbol) { ".inline" } else { "" };
        names.insert(name, own.clone());
        if !declared.insert(own.clone()) {
            continue;
        }
        if is_min_or_max(symbol) {
            added += &min_or_max(symbol, &own);
        } else if vectorises(symbol) && is_pure && !text.contains(&format!("_{own}(")) {
            added += &vectorised(symbol, text, host, &mut vectors);
        } else if name.starts_with("llvm.") {
            added += &declaration(symbol, &own, None, "");
        } else {
            body.push(line);
        }
    }

    let mut renamed = String::with_capacity(text.len());
    for line in body {
        match line.strip_prefix("@llvm.compiler.used = appending global [") {
            Some(list) => {
                let entries =
                    list.split_once("] [").and_then(|(_, rest)| rest.rsplit_once("], section"));
                vectors.extend(
                    entries
                        .into_iter()
                        .flat_map(|(all, _)| all.split(", ptr "))
                        .map(|it| it.trim_start_matches("ptr ").to_owned()),
                );
            }
            None => rename_in(line, &names, &mut renamed),
        }
    }
    if !vectors.is_empty() {
        // Unused declarations would be deleted before the vectoriser runs.
        let (count, list) = (vectors.len(), vectors.join(", ptr "));
        let _ = writeln!(
            added,
            "@llvm.compiler.used = appending global [{count} x ptr] [ptr {list}], section \"llvm.metadata\""
        );
    }
    renamed + &added
}

/// Each name that clang may call a function by.
fn by_name(tier: Tier) -> HashMap<String, Symbol> {
    let mut known = HashMap::new();
    for symbol in inexact().filter(|symbol| !symbol.is_alias) {
        let stem = match symbol.function.name {
            "fmin" => "minnum",
            "fmax" => "maxnum",
            name => name,
        };
        if symbol.function.result != CType::Void {
            known.insert(format!("llvm.{stem}.f{}", bits(&symbol)), symbol.clone());
        }
        if reserved(&symbol) == Reserved::Always && !is_min_or_max(&symbol) {
            known.insert(symbol.name.clone(), symbol.clone());
        }
        known.insert(symbol.name_in(tier), symbol);
    }
    known
}

fn callee(declaration: &str) -> Option<&str> {
    declaration.split_once('@')?.1.split('(').next()
}

/// Appends `line`. A quoted string is the user's text, whatever is in it.
fn rename_in(line: &str, names: &HashMap<&str, String>, renamed: &mut String) {
    for (index, part) in line.split_inclusive('"').enumerate() {
        let mut pieces = part.split('@');
        renamed.extend(pieces.next());
        for piece in pieces {
            let end = piece.find(|c: char| !c.is_ascii_alphanumeric() && !"_.$-".contains(c));
            let (name, rest) = piece.split_at(end.unwrap_or(piece.len()));
            let new = names.get(name).filter(|_| index % 2 == 0);
            renamed.extend(["@", new.map_or(name, String::as_str), rest]);
        }
    }
    renamed.push('\n');
}

/// The declarations of a function and of the vector forms that all of the module's code can call.
fn vectorised(symbol: &Symbol, text: &str, host: &Host, vectors: &mut Vec<String>) -> String {
    let mut features =
        text.split("\"target-features\"=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let features: Vec<&str> = features.by_ref().collect();
    let has = |feature| {
        !features.is_empty() && features.iter().all(|list| list.split(',').any(|it| it == feature))
    };
    let (own, mut text, mut variants) = (symbol.name_in(host.tier), String::new(), Vec::new());
    for form in symbol.vector_forms(host.architecture) {
        let is_usable = match form.isa {
            VectorIsa::Sse | VectorIsa::Neon => true,
            VectorIsa::Avx => has("+avx") && !has("+avx2"),
            VectorIsa::Avx2 => has("+avx2"),
            VectorIsa::Avx512 => has("+avx512f") && host.prefers_512_bits,
            VectorIsa::Sve => false,
        };
        let Some(lanes) = form.lanes.filter(|_| is_usable) else { continue };
        let name = form.prefix + &own;
        text += &declaration(symbol, &name, Some(lanes), "readnone");
        variants.push(format!(
            "_ZGV_LLVM_N{lanes}{}_{own}({name})",
            "v".repeat(symbol.function.args.len())
        ));
        vectors.push(format!("@{name}"));
    }
    let attributes =
        format!("readnone speculatable \"vector-function-abi-variant\"=\"{}\"", variants.join(","));
    text + &declaration(symbol, &own, None, &attributes)
}

fn declaration(symbol: &Symbol, name: &str, lanes: Option<usize>, attributes: &str) -> String {
    let scalar = CType::Real.in_c(symbol.precision);
    let ty = lanes.map_or(scalar.clone(), |lanes| format!("<{lanes} x {scalar}>"));
    let parameters = vec![&*ty; symbol.function.args.len()].join(", ");
    format!("declare {ty} @{name}({parameters}) nounwind willreturn {attributes}\n")
}

/// LLVM's own may give either zero. Of two equal numbers, the union of their bits is the lesser.
fn min_or_max(symbol: &Symbol, name: &str) -> String {
    let (ty, int) = (CType::Real.in_c(symbol.precision), format!("i{}", bits(symbol)));
    let (beyond, merge) =
        if symbol.function.name == "fmin" { ("olt", "or") } else { ("ogt", "and") };
    format!(
        "define internal {ty} @{name}({ty} %x, {ty} %y) alwaysinline nounwind {{
  %x.bits = bitcast {ty} %x to {int}
  %y.bits = bitcast {ty} %y to {int}
  %tie.bits = {merge} {int} %x.bits, %y.bits
  %tie = bitcast {int} %tie.bits to {ty}
  %is.tie = fcmp oeq {ty} %x, %y
  %is.beyond = fcmp {beyond} {ty} %x, %y
  %is.alone = fcmp uno {ty} %y, %y
  %wins = or i1 %is.beyond, %is.alone
  %winner = select i1 %wins, {ty} %x, {ty} %y
  %result = select i1 %is.tie, {ty} %tie, {ty} %winner
  ret {ty} %result
}}\n"
    )
}

fn bits(symbol: &Symbol) -> u32 {
    match symbol.precision {
        Precision::Single => 32,
        Precision::Double => 64,
    }
}
