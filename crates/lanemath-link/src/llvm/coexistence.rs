//! Whether two libLLVMs can be in one process.
//!
//! GCC marks the statics of inline functions `STB_GNU_UNIQUE`, and glibc binds each such name once
//! for the whole process, whatever the library or the symbol's version. Two LLVMs that have a name in
//! common would corrupt each other.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use object::elf::STB_GNU_UNIQUE;
use object::read::elf::ElfFile64;
use object::{Endianness, Object, ObjectSymbol, ReadCache};

pub fn share_state(a: &Path, b: &Path) -> bool {
    unique_symbols(a).zip(unique_symbols(b)).is_some_and(|(a, b)| !a.is_disjoint(&b))
}

/// `None` if it is no ELF file, and so has none.
fn unique_symbols(path: &Path) -> Option<HashSet<Vec<u8>>> {
    let cache = ReadCache::new(File::open(path).ok()?);
    let file = ElfFile64::<Endianness, _>::parse(&cache).ok()?;
    let unique = file.dynamic_symbols().filter(|it| it.elf_symbol().st_bind() == STB_GNU_UNIQUE);
    unique.map(|symbol| Some(symbol.name_bytes().ok()?.to_vec())).collect()
}
