//! The start of a bitcode file, which names the LLVM that wrote it.

#![no_main]

#[path = "../../crates/lanemath-link/src/bitcode.rs"]
mod bitcode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = [bitcode::MAGIC, bytes].concat();
    if let Some(major) = bitcode::producer(&file) {
        // What follows the name cannot change it.
        assert_eq!(bitcode::producer(&[&file[..], &[0xff; 8]].concat()), Some(major));
    }
});
