//! What both test targets use.

pub mod audit;

use std::path::PathBuf;

use lanemath_link::{Format, Llvm, Options, Source};
use object::{Object, ObjectSymbol};

pub const AMD: &str = "target triple = \"amdgcn-amd-amdhsa\"\n";
pub const NVIDIA: &str = "target triple = \"nvptx64-nvidia-cuda\"\n";

pub fn examples() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../examples"].iter().collect()
}

pub fn example(name: &str) -> Source {
    Source::open(examples().join(name)).unwrap()
}

/// `body` under the triple of `target`.
pub fn module(target: &str, body: &str) -> Source {
    let triple = if target.starts_with("gfx") { AMD } else { NVIDIA };
    Source::new("test.ll", format!("{triple}{body}")).unwrap()
}

pub fn options(target: &str) -> Options {
    Options::for_target(target.parse().unwrap())
}

#[track_caller]
pub fn link(llvm: Llvm, kernel: &Source, target: &str, format: Format) -> Vec<u8> {
    match llvm.link(kernel, format, &options(target)) {
        Ok(output) => output.bytes,
        Err(error) => panic!("{target}, {llvm}: {error}"),
    }
}

pub fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

pub fn undefined_symbols(elf: &[u8]) -> Vec<String> {
    let file = object::File::parse(elf).unwrap();
    assert!(file.symbols().any(|symbol| !symbol.is_undefined()), "the file defines nothing");
    let undefined =
        file.symbols().chain(file.dynamic_symbols()).filter(|symbol| symbol.is_undefined());
    undefined.map(|symbol| symbol.name().unwrap().into()).collect()
}
