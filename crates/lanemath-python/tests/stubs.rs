//! The committed type stubs are those of the catalog.

use std::fmt::Write;
use std::{env, fs};

// The library itself links only into Python.
#[path = "../src/ufuncs.rs"]
mod ufuncs;

const HEAD: &str = "\
# Written by scripts/regenerate.

import numpy as np

__version__: str
_TIERS: list[str]

def _library(
    calls: list[tuple[str, str, str]],
    is_amd: bool,
    processor: str,
    llvm_major: int,
    tier: str,
) -> tuple[str, list[str]]: ...
def _approximation(mnemonic: str) -> tuple[bool, str | None]: ...
";

#[test]
fn committed_stubs_are_current() {
    let mut stubs = String::from(HEAD);
    for ufunc in ufuncs::all() {
        for name in ufunc.names() {
            let text = ufunc.documentation().replace('\\', r"\\");
            write!(stubs, "\n{name}: np.ufunc\n\"\"\"{text}\n\"\"\"\n").unwrap();
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../python/lanemath/_native.pyi");
    if env::var_os("LANEMATH_REGENERATE").is_some() {
        fs::write(path, &stubs).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == stubs, "run scripts/regenerate");
}

#[test]
fn no_two_ufuncs_share_a_name() {
    let ufuncs = ufuncs::all();
    for ufunc in &ufuncs {
        let name = ufunc.own_name();
        let same = ufuncs.iter().filter(|it| it.own_name() == name || it.names().contains(&&*name));
        assert_eq!(same.count(), 1, "{name}");
    }
}
