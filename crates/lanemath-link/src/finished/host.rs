//! The math that a host object or program takes from other libraries.

use std::collections::{BTreeSet, HashSet};

use lanemath_m_names::{Architecture, FUNCTIONS, OWN_PREFIX, symbols};
use memchr::memmem;
use object::{Object, ObjectKind, ObjectSymbol, SymbolKind};

use super::Part;
use crate::finding::quoted;
use crate::{Finding, Kind};

/// The functions of gfortran's run-time library that call libm or choose their code by the processor.
const FORTRAN: [&str; 3] = ["_gfortran_bessel_", "_gfortran_erfc_scaled_", "_gfortran_matmul_r"];
/// The sections in which nvcc keeps device code.
const CUDA_SECTIONS: [&str; 2] = [".nv_fatbin", "__nv_relfatbin"];

pub fn check(elf: &object::File, bytes: &[u8]) -> Result<Part, String> {
    let (architecture, target) = match elf.architecture() {
        object::Architecture::Aarch64 => (Architecture::Aarch64, "aarch64"),
        _ => (Architecture::X86_64, "x86-64"),
    };
    if elf.symbol_table().is_none() && elf.dynamic_symbols().all(|symbol| !symbol.is_undefined()) {
        return Err("its symbols have been stripped, so nothing tells whose math it has".into());
    }
    let mut replaceable = HashSet::new();
    for symbol in symbols().filter(|symbol| !symbol.function.is_exact) {
        replaceable.extend(
            symbol.vector_forms(architecture).into_iter().map(|it| it.prefix + &symbol.name),
        );
        replaceable.insert(symbol.name);
    }
    let is_wider = |name: &str| {
        let stem = name.strip_suffix('l').or(name.strip_suffix("f128")).or(name.strip_suffix('q'));
        FUNCTIONS.iter().any(|function| !function.is_exact && Some(function.name) == stem)
    };

    let mut findings = Vec::new();
    for name in foreign_functions(elf, bytes) {
        let remedy = if replaceable.contains(name) {
            "compile its caller with `lanemath cc` in front of the compiler, or link -llanemath_m ahead of -lm"
        } else if is_wider(name) {
            "lanemath has no type wider than double; use that for the same bits"
        } else if FORTRAN.iter().any(|start| name.starts_with(start)) {
            "lanemath cannot replace gfortran's run-time library; write the operation out"
        } else {
            continue;
        };
        let message = format!("{} comes from another library than lanemath", quoted(name));
        findings.push(Finding {
            symbol: Some(name.into()),
            ..Finding::new(Kind::ForeignMath, message, remedy)
        });
    }
    if CUDA_SECTIONS.iter().any(|name| elf.section_by_name(name).is_some()) {
        let message = "its CUDA device code has not been examined";
        findings.push(Finding::new(
            Kind::NotExamined,
            message,
            "check the PTX, which `nvcc -ptx` writes",
        ));
    }
    Ok(Part { target: target.into(), kernels: Vec::new(), findings })
}

/// Every function that is not the file's own, unless `liblanemath_m` is known to supply it.
fn foreign_functions<'f>(elf: &object::File<'f>, bytes: &[u8]) -> BTreeSet<&'f str> {
    let names = |is_it: &dyn Fn(&object::Symbol) -> bool| -> BTreeSet<&'f str> {
        elf.symbols().filter(is_it).filter_map(|symbol| symbol.name().ok()).collect()
    };
    if elf.kind() == ObjectKind::Relocatable {
        return names(&|symbol| symbol.is_undefined());
    }
    // What glibc supplies has a version, and so names its library.
    let has_ours = memmem::find(bytes, b"liblanemath_m.so").is_some();
    let imports = elf.imports().unwrap_or_default();
    let imports = imports.iter().filter(|import| !has_ours || !import.library().is_empty());
    let imports = imports.filter_map(|import| str::from_utf8(import.name()).ok());

    // A static library's code is in the program. Ours has a second name beside each of libm's.
    let defined = names(&|symbol| {
        symbol.is_global() && symbol.kind() == SymbolKind::Text && !symbol.is_undefined()
    });
    let address = |name: &str| elf.symbol_by_name(name).map(|symbol| symbol.address());
    let is_ours = |name: &str| {
        let start =
            if name.starts_with("_ZGV") { name[1..].find('_').map_or(0, |at| at + 2) } else { 0 };
        let own = format!("{}{OWN_PREFIX}{}", &name[..start], &name[start..]);
        defined.contains(&*own) && address(&own) == address(name)
    };
    defined.iter().copied().filter(|name| !is_ours(name)).chain(imports).collect()
}
