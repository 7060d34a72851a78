//! Recognising the calls that approximate or flush, and what each stands for.

use super::listing::Listing;
use crate::Kind;
use crate::finding::quoted;
use crate::llvm::Call;

pub struct Inexact {
    /// [`Kind::Approximation`] or [`Kind::FlushToZero`].
    pub kind: Kind,
    /// How messages name the call.
    pub subject: String,
    /// None if we know no reproducible equivalent.
    pub exact: Option<Exact>,
}

#[derive(Debug, PartialEq)]
pub enum Exact {
    /// This function of the catalog, for each lane.
    Function(&'static str),
    /// This function of the catalog at twice the argument: AMD's `sin` and `cos` take turns.
    HalfTurns(&'static str),
    /// The quotient of two operands, or the reciprocal of one.
    Division,
    /// A function of the same signature.
    Symbol(String),
}

pub fn of<'c>(call: Call<'c>, listing: &Listing<'c>) -> Option<Inexact> {
    if call.called().is_inline_assembly() {
        let template = listing.assembly(*call)?;
        let (kind, exact) = of_assembly(&template, call.arguments().len())?;
        return Some(Inexact {
            kind,
            subject: format!("the assembly {}", quoted(template.trim())),
            exact,
        });
    }
    let name = call.called().as_function().filter(|callee| callee.is_declaration())?.name();
    let (kind, exact) = of_symbol(&name)?;
    Some(Inexact { kind, subject: quoted(&name), exact })
}

fn of_symbol(name: &str) -> Option<(Kind, Option<Exact>)> {
    if let Some(instruction) = name.strip_prefix("llvm.nvvm.") {
        return of_ptx(instruction).map(|(kind, exact)| match kind {
            Kind::FlushToZero => (kind, Some(Exact::Symbol(name.replacen(".ftz", "", 1)))),
            _ => (kind, exact),
        });
    }
    if let Some(rest) = name.strip_prefix("llvm.amdgcn.") {
        let exact = match rest.split('.').collect::<Vec<_>>()[..] {
            ["fmad", "ftz", ..] => return Some((Kind::FlushToZero, None)),
            ["rcp" | "rsq" | "log", "legacy" | "clamp", ..] => None,
            ["fdiv", "fast", ..] => Some(Exact::Division),
            [operation, ..] => Some(of_amd(operation)?),
            [] => return None,
        };
        return Some((Kind::Approximation, exact));
    }
    of_library(name).map(|exact| (Kind::Approximation, Some(exact)))
}

/// Classifies a PTX instruction such as `ex2.approx.ftz.f32`.
fn of_ptx(instruction: &str) -> Option<(Kind, Option<Exact>)> {
    let parts: Vec<&str> = instruction.split('.').collect();
    if !parts.contains(&"approx") && !parts.starts_with(&["div", "full"]) {
        return parts.contains(&"ftz").then_some((Kind::FlushToZero, None));
    }
    let exact = match parts[0] {
        "div" | "rcp" => Some(Exact::Division),
        "ex2" => Some(Exact::Function("exp2")),
        "lg2" => Some(Exact::Function("log2")),
        other => ["sin", "cos", "sqrt", "rsqrt", "tanh"]
            .into_iter()
            .find(|&name| name == other)
            .map(Exact::Function),
    };
    Some((Kind::Approximation, exact))
}

/// What one of AMD's transcendental instructions approximates.
fn of_amd(operation: &str) -> Option<Exact> {
    Some(match operation {
        "rcp" => Exact::Division,
        "rsq" => Exact::Function("rsqrt"),
        "sqrt" => Exact::Function("sqrt"),
        "exp2" => Exact::Function("exp2"),
        "log" => Exact::Function("log2"),
        "tanh" => Exact::Function("tanh"),
        "sin" => Exact::HalfTurns("sinpi"),
        "cos" => Exact::HalfTurns("cospi"),
        _ => return None,
    })
}

/// The accurate twin of `__nv_fast_*`, `__ocml_native_*`, or OpenCL's `native_*` and `half_*`.
fn of_library(name: &str) -> Option<Exact> {
    // A mangled name is `_Z`, the length of the plain one, that name, and the parameters.
    let mangled = name.strip_prefix("_Z").and_then(|rest| {
        let (length, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        rest.split_at_checked(length.parse().ok()?)
    });
    let (plain, markers): (&str, &[&str]) = match mangled {
        Some((plain, _)) => {
            (plain, &["native_", "half_", "__spirv_ocl_native_", "__spirv_ocl_half_"])
        }
        None => (name, &["__nv_fast_", "__ocml_native_"]),
    };
    let (marker, operation) =
        markers.iter().find_map(|marker| Some((marker, plain.strip_prefix(marker)?)))?;
    if ["recip", "divide", "fdivide"].iter().any(|name| operation.starts_with(name)) {
        return Some(Exact::Division);
    }
    let family = marker.trim_end_matches('_').trim_end_matches(char::is_alphabetic);
    let twin = format!("{family}{operation}");
    Some(Exact::Symbol(match mangled {
        Some((_, parameters)) => format!("_Z{}{twin}{parameters}", twin.len()),
        None => twin,
    }))
}

fn of_assembly(template: &str, arguments: usize) -> Option<(Kind, Option<Exact>)> {
    let words: Vec<&str> =
        template.split([' ', ',', ';', '{', '}']).filter(|word| !word.is_empty()).collect();
    let of_word = |word: &&str| match word.strip_prefix("v_").and_then(|rest| rest.split_once("_f"))
    {
        Some(("exp", _)) => Some((Kind::Approximation, of_amd("exp2"))),
        Some((operation, _)) => Some((Kind::Approximation, Some(of_amd(operation)?))),
        None => of_ptx(word),
    };
    let (kind, exact) = words.iter().find_map(of_word)?;
    // Only a lone instruction on its operands in their order is understood.
    let is_lone = words[1..].iter().copied().eq(["$0", "$1", "$2"].into_iter().take(arguments + 1));
    Some((kind, exact.filter(|_| is_lone)))
}
