//! Finishing a host object: it gets its own copy of the functions that it calls.
//!
//! Build systems link without the compiler's launcher. An object that holds its math needs no library
//! there, and cannot be given another's.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;
use lanemath_link::Tier;
use lanemath_m_names::{Architecture, OWN_PREFIX};
use object::read::archive::ArchiveFile;
use object::{
    Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SymbolKind, elf,
};

use super::{Reserved, inexact, reserved};
use crate::cc::{cache, process};
use crate::{files, left_portable, temporary};

const LIBRARY: &str = "liblanemath_m.a";

/// Removes the object if that fails.
pub fn finish(path: &Path, tier: Tier) -> anyhow::Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    embed(path, tier).inspect_err(|_| files::discard(path))
}

fn embed(path: &Path, tier: Tier) -> anyhow::Result<()> {
    let bytes = files::read(path)?;
    let Ok(file) = object::File::parse(&*bytes) else { return Ok(()) };
    let (architecture, name) = match file.architecture() {
        object::Architecture::X86_64 => (Architecture::X86_64, "x86_64"),
        object::Architecture::Aarch64 => (Architecture::Aarch64, "aarch64"),
        other => anyhow::bail!("lanemath supports x86-64 and AArch64 hosts, and not {other:?}"),
    };
    // GNU's tools for another architecture than our own have its name in front.
    let is_native = name == env::consts::ARCH;
    let tool = |tool: &str| {
        Command::new(if is_native { tool.into() } else { format!("{name}-linux-gnu-{tool}") })
    };

    let renames = still_libm(&file, architecture, tier);
    if !renames.is_empty() {
        let flags = renames.iter().map(|(from, to)| format!("--redefine-sym={from}={to}"));
        process::run_quietly(tool("objcopy").args(flags).arg(std::path::absolute(path)?))?;
    }
    let undefined = file.symbols().filter(|it| it.is_undefined()).filter_map(|it| it.name().ok());
    let ours = undefined.filter(|name| name.contains(OWN_PREFIX));
    let needed: BTreeSet<&str> = ours.chain(renames.iter().map(|(_, to)| &**to)).collect();
    if tier == Tier::Correct {
        left_portable::warn(sources(&file).next(), not_correctly_rounded(&needed));
    }
    // Our library is for this machine. Another's code fails to link until it is given its own.
    if needed.is_empty() || !is_native {
        return Ok(());
    }
    let scratch = temporary::folder()?;
    let whole = scratch.path().join("whole.o");
    let parts = [std::path::absolute(path)?, functions(&needed)?];
    process::run_quietly(tool("ld").arg("-r").args(parts).arg("-o").arg(&whole))?;
    files::write(path, &files::read(&whole)?)
}

fn sources<'f>(file: &object::File<'f>) -> impl Iterator<Item = &'f str> {
    let sources = file.symbols().filter(|symbol| symbol.kind() == SymbolKind::File);
    sources.filter_map(|source| source.name().ok())
}

/// libm's names for those of our `symbols`, scalar or vector, that have only an error bound.
fn not_correctly_rounded(symbols: &BTreeSet<&str>) -> impl Iterator<Item = String> {
    let is_used = |name: String| symbols.iter().any(|symbol| symbol.ends_with(&name));
    let bounded = inexact().filter(|it| it.in_catalog().is_some_and(left_portable::is_one));
    bounded.filter(move |it| is_used(it.own_name())).map(|it| it.name)
}

/// The calls that no declaration has renamed, with their new names: all of Fortran's, the complex
/// functions, and those that a program declares itself.
fn still_libm(
    file: &object::File,
    architecture: Architecture,
    tier: Tier,
) -> Vec<(String, String)> {
    let is_fortran =
        |name: &str| name.rsplit('.').next().is_some_and(|it| it.starts_with(['f', 'F']));
    let is_fortran = sources(file).any(is_fortran);
    let mut own_names = HashMap::new();
    for symbol in
        inexact().filter(|it| is_fortran || it.is_alias || reserved(it) == Reserved::Always)
    {
        let own = symbol.name_in(tier);
        for form in symbol.vector_forms(architecture) {
            own_names.insert(form.prefix.clone() + &symbol.name, form.prefix + &own);
        }
        own_names.insert(symbol.name, own);
    }

    // A variable may be called `log`, so only what is called counts.
    let calls: &[u32] = match architecture {
        Architecture::X86_64 => &[elf::R_X86_64_PLT32, elf::R_X86_64_GOTPCRELX],
        Architecture::Aarch64 => &[elf::R_AARCH64_CALL26, elf::R_AARCH64_JUMP26],
    };
    let relocations = file.sections().flat_map(|section| section.relocations());
    let called: HashSet<_> = relocations
        .filter_map(|(_, relocation)| match (relocation.flags(), relocation.target()) {
            (RelocationFlags::Elf { r_type }, RelocationTarget::Symbol(symbol)) => {
                (is_fortran || calls.contains(&r_type)).then_some(symbol)
            }
            _ => None,
        })
        .collect();
    let undefined = file.symbols().filter(|it| it.is_undefined() && called.contains(&it.index()));
    undefined.filter_map(|symbol| own_names.remove_entry(symbol.name().ok()?)).collect()
}

/// An object that defines `symbols` weakly, so that the copies in a program become one, and nothing else.
fn functions(symbols: &BTreeSet<&str>) -> anyhow::Result<PathBuf> {
    let library = library()?;
    let (stamp, names) = (cache::stamp(&library)?, format!("{symbols:?}"));
    let folder = cache::folder(
        "functions",
        &[&stamp, &cache::stamp(&env::current_exe()?)?, names.as_bytes()],
        |folder| {
            let object = folder.join("functions.o");
            let mut ld = Command::new("ld");
            ld.args(["-r", "--gc-sections", "--force-group-allocation", "--strip-debug"]);
            ld.args(symbols.iter().map(|symbol| format!("--require-defined={symbol}")));
            let handler = panic_handler(&library)?;
            ld.args(handler.iter().map(|handler| format!("--wrap={handler}")));
            process::run_quietly(ld.arg(&library).arg("-o").arg(&object))?;

            let mut objcopy = Command::new("objcopy");
            objcopy.args([
                "--strip-unneeded",
                "--remove-section=.llvm*",
                "--remove-section=.comment",
            ]);
            objcopy.args(handler.iter().map(|it| format!("--redefine-sym=__wrap_{it}=abort")));
            // The program reads the variable that `lgamma` writes.
            for symbol in symbols.iter().chain(&["signgam"]) {
                objcopy.args(["--keep-global-symbol", symbol, "--weaken-symbol", symbol]);
                objcopy.args(["--keep-symbol", symbol]);
            }
            process::run_quietly(objcopy.arg(&object))
        },
    )?;
    Ok(folder.join("functions.o"))
}

/// No math function panics, but a mention of Rust's handler would bring 300 KB of its run time into each
/// object. So `abort` takes its place.
fn panic_handler(library: &Path) -> anyhow::Result<Option<String>> {
    let bytes = files::read(library)?;
    let symbols = ArchiveFile::parse(&*bytes)?.symbols()?.into_iter().flatten().flatten();
    let mut names = symbols.map(|symbol| String::from_utf8_lossy(symbol.name()));
    Ok(names.find(|name| name.ends_with("rust_begin_unwind")).map(String::from))
}

fn library() -> anyhow::Result<PathBuf> {
    let program = env::current_exe()?;
    let beside = program.parent().unwrap_or(&program);
    let folders = match env::var_os("LANEMATH_LIB") {
        Some(folder) => vec![folder.into()],
        // The last is where the Python package puts it.
        None => vec![beside.to_owned(), beside.join("../lib"), beside.join("../libexec/lanemath")],
    };
    let found = folders.iter().map(|folder| folder.join(LIBRARY)).find(|path| path.is_file());
    Ok(std::path::absolute(found.with_context(|| {
        format!(
            "the host code calls math functions, and {LIBRARY} is not in {}\n  \
             help: `cargo build --release` builds it beside the command; or set LANEMATH_LIB to its folder",
            folders[0].display()
        )
    })?)?)
}
