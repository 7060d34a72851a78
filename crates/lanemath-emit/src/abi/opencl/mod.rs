//! OpenCL C's math, common and relational built-ins, under their own and SPIR-V's mangled names.

mod mangling;
mod math;
mod relational;

use lanemath::catalog;
use mangling::{Parameter, Space, mangle};

use super::{Definition, Operation, Signature, Type, cpp, declared_space};
use crate::Arch;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    C,
    Spirv,
}

const WIDTHS: [Option<u32>; 6] = [None, Some(2), Some(3), Some(4), Some(8), Some(16)];

/// Every address space that can be written to, on any target. SPIR's generic one is 4.
const SPACES: [Space; 6] =
    [("", 0), ("U3AS1", 1), ("U3AS3", 3), ("U3AS5", 5), ("U3AS4", 4), ("U3AS0", 0)];

/// The built-ins that SPIR-V does not call `__spirv_ocl_` and their name, after what it calls them.
const IN_SPIRV: &[(&str, &str)] = &[
    ("All", "all"),
    ("Any", "any"),
    ("FOrdEqual", "isequal"),
    ("FOrdGreaterThan", "isgreater"),
    ("FOrdGreaterThanEqual", "isgreaterequal"),
    ("FOrdLessThan", "isless"),
    ("FOrdLessThanEqual", "islessequal"),
    ("FOrdNotEqual", "islessgreater"),
    ("FUnordNotEqual", "isnotequal"),
    ("IsFinite", "isfinite"),
    ("IsInf", "isinf"),
    ("IsNan", "isnan"),
    ("IsNormal", "isnormal"),
    ("LessOrGreater", "islessgreater"),
    ("Ordered", "isordered"),
    ("SignBitSet", "signbit"),
    ("Unordered", "isunordered"),
    ("ocl_fclamp", "clamp"),
    ("ocl_fmax_common", "max"),
    ("ocl_fmin_common", "min"),
];

/// A floating-point type, and its code in a mangled name.
#[derive(Clone, Copy)]
struct Float {
    ty: catalog::Type,
    code: &'static str,
}

/// SYCL's half is `_Float16`, which has a code of its own.
const FLOATS: [Float; 4] = [
    Float { ty: catalog::Type::F16, code: "Dh" },
    Float { ty: catalog::Type::F32, code: "f" },
    Float { ty: catalog::Type::F64, code: "d" },
    Float { ty: catalog::Type::F16, code: "DF16_" },
];

/// One overload, with any second result still to go through a pointer.
struct Overload {
    /// The code of the element type of each argument, and then of a second result.
    codes: Vec<&'static str>,
    operation: Operation,
}

impl Dialect {
    /// Each function's name in this dialect, and in OpenCL C.
    fn names(self) -> Vec<(String, &'static str)> {
        let names = math::names().chain(relational::names());
        if self == Self::C {
            return names.map(|name| (name.into(), name)).collect();
        }
        let regular = names.filter(|name| IN_SPIRV.iter().all(|(_, other)| other != name));
        let regular = regular.map(|name| (format!("__spirv_ocl_{name}"), name));
        regular
            .chain(IN_SPIRV.iter().map(|&(spirv, name)| (format!("__spirv_{spirv}"), name)))
            .collect()
    }
}

/// Every symbol of the built-in `name`, which this dialect calls `spelling`.
fn symbols(
    (spelling, name): (&str, &'static str),
    widths: &[Option<u32>],
    floats: &[Float],
    spaces: &[Space],
    declared: Option<&Signature>,
) -> Vec<(String, Operation)> {
    let dialect = if spelling == name { Dialect::C } else { Dialect::Spirv };
    let mut overloads = Vec::new();
    for &lanes in widths {
        for &float in floats {
            overloads.extend(math::overloads(name, float, lanes));
            overloads.extend(relational::on_floats(name, float, lanes));
        }
        overloads.extend(relational::on_integers(name, lanes, dialect));
    }

    let mut symbols = Vec::new();
    for Overload { codes, operation } in overloads {
        let has_pointer = operation.results.len() > 1;
        let types = operation.args.iter().chain(&operation.results[1..]);
        let parameter =
            |(&element, ty): (_, &Type)| Parameter { element, lanes: ty.lanes(), space: None };
        let mut parameters: Vec<_> = codes.iter().zip(types).map(parameter).collect();
        if !has_pointer {
            let bits = truth_bits(&operation, dialect, declared);
            symbols.push((mangle(spelling, &parameters), operation.with_truth(bits)));
            continue;
        }
        for &space in spaces {
            parameters[codes.len() - 1].space = Some(space);
            let number = declared_space(declared).unwrap_or(space.1);
            symbols
                .push((mangle(spelling, &parameters), operation.clone().with_pointers(1, number)));
        }
    }
    symbols
}

/// The width of a truth value that `operation` may return.
fn truth_bits(operation: &Operation, dialect: Dialect, declared: Option<&Signature>) -> u32 {
    let is_vector = operation.results[0].lanes().is_some();
    match (dialect, declared.map(|signature| signature.result.element())) {
        // SPIR-V has only `bool`, for which each front end chooses a width.
        (Dialect::Spirv, Some(Type::Int(bits @ (1 | 8 | 16 | 32 | 64)))) => *bits,
        _ if is_vector => operation.args[0].bits(),
        (Dialect::Spirv, _) => 1,
        (Dialect::C, _) => 32,
    }
}

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let spelling = cpp::take_name(&mut symbol.strip_prefix("_Z")?)?;
    let dialect = if spelling.starts_with("__spirv_") { Dialect::Spirv } else { Dialect::C };
    // SPIR-V's translator may add the result's type, as in `__spirv_ocl_nan_Rfloat`.
    let stem = spelling.split_once("_R").filter(|_| dialect == Dialect::Spirv);
    let stem = stem.map_or(spelling, |(stem, _)| stem);
    let (_, name) = dialect.names().into_iter().find(|(known, _)| known == stem)?;
    let overloads = |lanes| symbols((spelling, name), &[lanes], &FLOATS, &SPACES, declared);
    let has_width = |lanes: &u32| symbol.contains(&format!("Dv{lanes}_"));
    let mut named = overloads(WIDTHS.into_iter().flatten().find(has_width)).into_iter();
    let found = named.find(|(known, _)| known == symbol).or_else(|| {
        // These names are reserved, so a template's instance is known by its signature.
        let declared = declared.filter(|_| dialect == Dialect::Spirv)?;
        let lanes = declared.parameters.iter().find_map(Type::lanes);
        let all = WIDTHS.contains(&lanes).then(|| overloads(lanes))?;
        all.into_iter().find(|(_, operation)| operation.has(declared))
    });
    found.map(|(_, operation)| operation)
}

pub(super) fn definitions(dialect: Dialect, arch: Arch) -> Vec<Definition> {
    let spaces = &SPACES[..if arch.vendor().is_none() { 5 } else { 4 }];
    let floats = &FLOATS[..if dialect == Dialect::Spirv { 4 } else { 3 }];
    let names = dialect.names().into_iter();
    let symbols = names
        .flat_map(|(spelling, name)| symbols((&spelling, name), &WIDTHS, floats, spaces, None));
    symbols.map(|(symbol, operation)| Definition::new(symbol, operation)).collect()
}

/// The codes of the signed and the unsigned integer of this width.
fn integer_codes(bits: u32) -> [&'static str; 2] {
    match bits {
        8 => ["c", "h"],
        16 => ["s", "t"],
        32 => ["i", "j"],
        _ => ["l", "m"],
    }
}
