//! OpenCL C's built-ins that compute, under their own and SPIR-V's mangled names.

mod conversions;
mod geometric;
mod integers;
mod mangling;
mod math;
mod memory;
mod relational;
mod shuffles;
mod types;

use std::sync::LazyLock;

use mangling::{Parameter, Space, mangle};
use types::{FLOATS, Float};

use super::{Definition, Operation, Signature, Type, cpp, declared_space};
use crate::Arch;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    C,
    Spirv,
}

const WIDTHS: [Option<u32>; 6] = [None, Some(2), Some(3), Some(4), Some(8), Some(16)];

/// Every address space, on any target. 4 is the GPUs' constant one and SPIR's generic one, and 2 is
/// SPIR's constant one.
const SPACES: [Space; 7] =
    [("", 0), ("U3AS1", 1), ("U3AS3", 3), ("U3AS5", 5), ("U3AS4", 4), ("U3AS2", 2), ("U3AS0", 0)];

/// The built-ins that SPIR-V does not call `__spirv_ocl_` and their name, after what it calls them.
const IN_SPIRV: &[(&str, &str)] = &[
    ("All", "all"),
    ("Any", "any"),
    ("Dot", "dot"),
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

/// What a name stands for. It may stand for several of these.
#[derive(Clone, Copy)]
enum BuiltIn {
    /// By its name in OpenCL C.
    Named(&'static str),
    OnIntegers(integers::Function),
    Conversion(conversions::Conversion),
    Access(memory::Access),
}

/// One overload, with any second result still to go through a pointer.
struct Overload {
    /// The code of the element type of each argument, and then of a second result.
    codes: Vec<&'static str>,
    operation: Operation,
}

/// Which overloads are wanted.
struct Scope<'a> {
    dialect: Dialect,
    /// Of the first vector among the arguments, unless the name tells.
    widths: &'a [Option<u32>],
    floats: &'a [Float],
    /// For a pointer that is written to.
    spaces: &'a [Space],
    readable_spaces: &'a [Space],
    declared: Option<&'a Signature>,
}

type Names = Vec<(String, BuiltIn)>;

impl Dialect {
    /// What comes before most of its names.
    fn prefix(self) -> &'static str {
        match self {
            Self::C => "",
            Self::Spirv => "__spirv_ocl_",
        }
    }

    fn names(self) -> &'static Names {
        static C: LazyLock<Names> = LazyLock::new(|| Dialect::C.list());
        static SPIRV: LazyLock<Names> = LazyLock::new(|| Dialect::Spirv.list());
        if self == Self::C { &C } else { &SPIRV }
    }

    fn list(self) -> Names {
        fn tagged<T>(names: Vec<(String, T)>, tag: fn(T) -> BuiltIn) -> Names {
            names.into_iter().map(|(name, meaning)| (name, tag(meaning))).collect()
        }

        let renamed = if self == Self::Spirv { IN_SPIRV } else { &[] };
        let regular = math::names()
            .chain(relational::names())
            .chain(geometric::names())
            .chain(shuffles::NAMES)
            .filter(|name| renamed.iter().all(|(_, other)| other != name))
            .map(|name| (format!("{}{name}", self.prefix()), name));
        let renamed = renamed.iter().map(|&(spirv, name)| (format!("__spirv_{spirv}"), name));
        [
            tagged(regular.chain(renamed).collect(), BuiltIn::Named),
            tagged(integers::names(self), BuiltIn::OnIntegers),
            tagged(conversions::names(self), BuiltIn::Conversion),
            tagged(memory::names(self), BuiltIn::Access),
        ]
        .concat()
    }
}

impl BuiltIn {
    /// Its symbols, where it is called `spelling`.
    fn symbols(self, spelling: &str, scope: &Scope) -> Vec<(String, Operation)> {
        let widths = scope.widths.iter().copied();
        let overloads: Vec<_> = match self {
            Self::Named(name) => widths.flat_map(|lanes| overloads(name, lanes, scope)).collect(),
            Self::OnIntegers(function) => widths.flat_map(|it| function.overloads(it)).collect(),
            Self::Conversion(conversion) => conversion.overloads(scope.floats),
            Self::Access(access) => return access.symbols(spelling, scope),
        };
        overloads.into_iter().flat_map(|overload| overload.symbols(spelling, scope)).collect()
    }
}

fn overloads(name: &'static str, lanes: Option<u32>, scope: &Scope) -> Vec<Overload> {
    let mut overloads = Vec::new();
    for &float in scope.floats {
        overloads.extend(math::overloads(name, float, lanes));
        overloads.extend(relational::on_floats(name, float, lanes));
        overloads.extend(geometric::overload(name, float, lanes));
    }
    overloads.extend(relational::on_integers(name, lanes, scope.dialect));
    overloads.extend(shuffles::overloads(name, scope.floats, lanes));
    overloads
}

impl Overload {
    fn symbols(self, spelling: &str, scope: &Scope) -> Vec<(String, Operation)> {
        let Self { codes, operation } = self;
        let types = operation.args.iter().chain(&operation.results[1..]);
        let parameter = |(&element, ty): (_, &Type)| Parameter::of(element, ty.lanes());
        let mut parameters: Vec<_> = codes.iter().zip(types).map(parameter).collect();
        if operation.results.len() == 1 {
            let bits = truth_bits(&operation, scope.dialect, scope.declared);
            return vec![(mangle(spelling, &parameters), operation.with_truth(bits))];
        }
        let in_space = |&space: &Space| {
            parameters[codes.len() - 1].space = Some(space);
            let number = declared_space(scope.declared).unwrap_or(space.1);
            (mangle(spelling, &parameters), operation.clone().with_pointers(1, number))
        };
        scope.spaces.iter().map(in_space).collect()
    }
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
    let mut parameters = symbol.strip_prefix("_Z")?;
    let spelling = cpp::take_name(&mut parameters)?;
    let dialect = if spelling.starts_with("__spirv_") { Dialect::Spirv } else { Dialect::C };
    // SPIR-V's translator may add the result's type, as in `__spirv_ocl_nan_Rfloat` or `nan__Rfloat`.
    let whole = if dialect == Dialect::Spirv { &spelling.replace("__R", "_R") } else { spelling };
    let stem = whole.split_once("_R").filter(|_| dialect == Dialect::Spirv);
    let stem = stem.map_or(whole, |(stem, _)| stem);
    let overloads = |lanes| {
        let (floats, spaces, widths) = (&FLOATS, &SPACES, &[lanes]);
        let scope = Scope { dialect, widths, floats, spaces, readable_spaces: spaces, declared };
        let named = dialect.names().iter().filter(|(name, _)| name == whole || name == stem);
        Vec::from_iter(named.flat_map(|(_, built_in)| built_in.symbols(spelling, &scope)))
    };
    let vector = parameters.split_once("Dv").and_then(|(_, rest)| rest.split_once('_'));
    let lanes = vector.and_then(|(count, _)| count.parse().ok());
    let mut named = WIDTHS.contains(&lanes).then(|| overloads(lanes)).into_iter().flatten();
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
    let writable = if arch.vendor().is_none() { 5 } else { 4 };
    let scope = Scope {
        dialect,
        widths: &WIDTHS,
        floats: &FLOATS[..if dialect == Dialect::Spirv { 4 } else { 3 }],
        spaces: &SPACES[..writable],
        readable_spaces: &SPACES[..=writable],
        declared: None,
    };
    let symbols =
        dialect.names().iter().flat_map(|(name, built_in)| built_in.symbols(name, &scope));
    symbols.map(|(symbol, operation)| Definition::new(symbol, operation)).collect()
}
