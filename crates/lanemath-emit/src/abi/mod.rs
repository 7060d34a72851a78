//! The names and signatures that each ABI gives the math functions.

mod approximate;
mod c;
mod compiler_rt;
mod complex;
mod conversions;
mod cpp;
mod exponents;
mod fortran;
mod intrinsics;
mod libdevice;
mod libmvec;
mod ocml;
mod opencl;
mod operation;
mod own;
mod unpacked;
mod vectors;

use std::sync::Arc;

#[doc(hidden)]
pub use c::is_only_in_cuda;
use operation::Operation;

use crate::Arch;
pub use crate::llvm::definition::Definition;
pub use crate::llvm::types::{Signature, Type, UnknownSignature};

impl Definition {
    fn new(symbol: String, operation: Operation) -> Self {
        let result = operation.results.first().cloned().unwrap_or(Type::Void);
        Self {
            name: format!("__lanemath_for_{}", symbol.replace('.', "_")),
            symbol,
            signature: Signature { result, parameters: operation.args.clone() },
            label: operation.label,
            returns_signed: operation.is_signed,
            write: Arc::new(move |body, args| operation.write(body, args).pop()),
        }
    }
}

/// The definition for `symbol`, if that names a math function in any ABI.
///
/// Where an ABI leaves a choice, such as the address space of a pointer, the definition follows
/// `declared`. Compare the two signatures to find a wrong declaration. LLVM's `frem` instruction
/// goes by the name `llvm.frem.f32`, `llvm.frem.v4f64` and so on, and an operation with a rounding
/// by one such as `llvm.rounded.sitofp.rtz.f32.i64`.
pub fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Definition> {
    // Part of it goes into the definition's name, which is printed without quotes.
    if !symbol.bytes().all(|letter| letter.is_ascii_alphanumeric() || b"_.".contains(&letter)) {
        return None;
    }
    let resolvers = [
        own::resolve,
        ocml::resolve,
        libdevice::resolve,
        opencl::resolve,
        cpp::resolve,
        intrinsics::resolve,
        compiler_rt::resolve,
        fortran::resolve,
        libmvec::resolve,
        c::resolve,
    ];
    // OpenCL and C++ share names, but `isnan` returns an `int` in one and a `bool` in the other.
    let found = resolvers.iter().filter_map(|resolve| resolve(symbol, declared));
    let operation = found.min_by_key(|it| declared.is_some_and(|declared| !it.has(declared)))?;
    Some(Definition::new(symbol.into(), operation))
}

/// Whether `symbol` is a built-in of OpenCL C, such as `step`, that a C++ program is free to define.
#[doc(hidden)]
pub fn is_only_in_opencl(symbol: &str) -> bool {
    !symbol.contains("__spirv_")
        && opencl::resolve(symbol, None).is_some()
        && cpp::resolve(symbol, None).is_none()
}

/// A set of names and signatures for the math functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Abi {
    /// `lanemath_exp_f32`.
    Lanemath,
    /// ROCm's `__ocml_exp_f32`.
    Ocml,
    /// CUDA's `__nv_expf`.
    Libdevice,
    /// OpenCL C's built-ins: `_Z3expDv4_f`.
    OpenCl,
    /// The same as SPIR-V's translators name them: `_Z15__spirv_ocl_expDv4_f`.
    Spirv,
}

impl Abi {
    /// All that a library of this ABI defines for `arch`. [`llvm::library`](crate::llvm::library) prints it.
    pub fn definitions(self, arch: Arch) -> Vec<Definition> {
        let resolved =
            |symbols: Vec<String>| symbols.iter().filter_map(|name| resolve(name, None)).collect();
        match self {
            Self::Lanemath => own::definitions(),
            Self::Ocml => resolved(ocml::symbols()),
            Self::Libdevice => resolved(libdevice::symbols()),
            Self::OpenCl => opencl::definitions(opencl::Dialect::C, arch),
            Self::Spirv => opencl::definitions(opencl::Dialect::Spirv, arch),
        }
    }
}

/// The words of a list of names.
fn words(list: &'static str) -> impl Iterator<Item = &'static str> + Clone {
    list.split_whitespace()
}

/// The catalog's name for `name`, if that is among the `same` or the `renamed`.
fn translate(
    name: &str,
    same: &'static str,
    renamed: &[(&str, &'static str)],
) -> Option<&'static str> {
    let renamed = renamed.iter().find(|(theirs, _)| *theirs == name).map(|(_, ours)| *ours);
    renamed.or_else(|| words(same).find(|same| *same == name))
}

/// The address space of the last parameter, if that is declared as a pointer.
fn declared_space(declared: Option<&Signature>) -> Option<u32> {
    match declared?.parameters.last()? {
        Type::Pointer(space) => Some(*space),
        _ => None,
    }
}

/// The floating-point type that is called `name`.
fn float_type(name: &str) -> Option<lanemath::catalog::Type> {
    use lanemath::catalog::Type::{BF16, F16, F32, F64};
    [F16, BF16, F32, F64].into_iter().find(|ty| ty.name() == name)
}
