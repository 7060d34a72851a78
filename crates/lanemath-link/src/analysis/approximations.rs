//! Recognising the calls whose results are the hardware's own, and what each stands for.

use lanemath_emit::approximations::{Hazard, Operation};

use super::listing::Listing;
use crate::finding::quoted;
use crate::llvm::Call;
use crate::{Kind, Vendor, library};

pub struct Inexact {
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
    let callee = call.called().as_function().filter(|callee| callee.is_declaration())?;
    let name = callee.name();
    // A program's own `half_life` only starts like a built-in.
    let is_built_in = |_: &_| name.starts_with("llvm.") || library::is_ours(callee);
    let (kind, exact) = of_symbol(&name).filter(is_built_in)?;
    Some(Inexact { kind, subject: quoted(&name), exact })
}

fn of_symbol(name: &str) -> Option<(Kind, Option<Exact>)> {
    match Hazard::of_intrinsic(name) {
        Some(Hazard::Flushing) if name.starts_with("llvm.nvvm.") => {
            Some((Kind::FlushToZero, Some(Exact::Symbol(name.replacen(".ftz", "", 1)))))
        }
        Some(hazard) if name.starts_with("llvm.nvvm.") => Some(judge(hazard, Vendor::Nvidia)),
        Some(hazard) => Some(judge(hazard, Vendor::Amd)),
        None => of_library(name).map(|exact| (Kind::Approximation, Some(exact))),
    }
}

fn judge(hazard: Hazard, vendor: Vendor) -> (Kind, Option<Exact>) {
    let twin = |operation: Operation| match (operation, operation.forms().amd_twin_of_half_turns) {
        (Operation::Div | Operation::Rcp, _) => Exact::Division,
        (_, Some(twin)) if vendor == Vendor::Amd => Exact::HalfTurns(twin),
        _ => Exact::Function(operation.forms().twin),
    };
    match hazard {
        Hazard::Approximation(operation) => (Kind::Approximation, operation.map(twin)),
        Hazard::Flushing => (Kind::FlushToZero, None),
        Hazard::AtomicSum => (Kind::AtomicSum, None),
        Hazard::Matrix => (Kind::Matrix, None),
    }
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
    if ["rcp", "recip", "divide", "fdivide"].iter().any(|name| operation.starts_with(name)) {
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
    let of_word = |word: &&str| {
        let on_amd = Hazard::of_amd(word).map(|hazard| judge(hazard, Vendor::Amd));
        on_amd.or_else(|| Some(judge(Hazard::of_ptx(word)?, Vendor::Nvidia)))
    };
    let (kind, exact) = words.iter().find_map(of_word)?;
    // Only a lone instruction on its operands in their order is understood.
    let is_lone = words[1..].iter().copied().eq(["$0", "$1", "$2"].into_iter().take(arguments + 1));
    Some((kind, exact.filter(|_| is_lone)))
}
