//! Symbols of every ABI, mangled or not, and their declared signatures. A line feed separates the two.

#![no_main]

use lanemath_emit::abi::{self, Signature};
use lanemath_emit::{Arch, Options, llvm};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (symbol, signature) = text.split_once('\n').unwrap_or((text, ""));
    let declared = signature.parse::<Signature>().ok();
    if let Some(declared) = &declared {
        assert_eq!(declared.to_string().parse().ok().as_ref(), Some(declared));
    }
    if let Some(definition) = abi::resolve(symbol, declared.as_ref()) {
        assert_eq!(definition.symbol(), symbol);
        // The name goes into IR without quotes.
        let name = definition.name().to_owned();
        assert!(name.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'_'));
        assert!(llvm::module(&[definition], &Options::new(Arch::Amdgcn, 22)).contains(&name));
    }
});
