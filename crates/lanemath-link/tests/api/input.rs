use std::io::Read;

use lanemath_link::{Error, Format, Llvm, Source};

use crate::LLVM;
use crate::support::{self, AMD, example, examples, options};

fn error_for(bytes: impl Into<Vec<u8>>) -> String {
    let source = Source::new("my kernel.ll", bytes).unwrap();
    let error = LLVM.link(&source, Format::Ptx, &options("sm_80")).unwrap_err().to_string();
    assert!(error.starts_with("my kernel.ll: "), "{error}");
    error
}

#[test]
fn a_file_as_editors_save_it_gives_the_clean_result() {
    let clean = std::fs::read_to_string(examples().join("wrap_phase_nvptx.ll")).unwrap();
    let ptx = |bytes: Vec<u8>| {
        support::link(*LLVM, &Source::new("é.txt", bytes).unwrap(), "sm_80", Format::Ptx)
    };
    let expected = ptx(clean.clone().into());
    for variant in [
        format!("\u{feff}{clean}").into_bytes(),
        clean.replace('\n', "\r\n").into(),
        [b"; caf\xe9 \0 \xff\x1b\n", clean.trim_end().as_bytes()].concat(),
        LLVM.assemble(&example("wrap_phase_nvptx.ll")).unwrap(),
    ] {
        assert_eq!(support::text(ptx(variant)), support::text(expected.clone()));
    }
}

#[test]
fn bad_input_is_named_with_its_cause() {
    let bitcode = LLVM.assemble(&example("wrap_phase_nvptx.ll")).unwrap();
    let undominated = "target triple = \"nvptx64\" define i32 @f() { %a = add i32 %b, 1 %b = add i32 %a, 1 ret i32 %a }";
    let cases: [(&[u8], &str); 9] = [
        (b"", "is empty"),
        (b"; nothing\n", "no target triple"),
        (b"\xff\xfe;\0", "UTF-16"),
        (b"\n\ndefine void @f() {", "line 3, column"),
        (b"\x7fELF\x02\x01", "line 1, column 1"),
        (&bitcode[..bitcode.len() / 2], "truncated or corrupt"),
        (
            b"target triple = \"riscv64-linux-gnu\"",
            "`riscv64-linux-gnu` is not for a 64-bit NVIDIA or AMD GPU, x86-64 or AArch64",
        ),
        (AMD.as_bytes(), "`amdgcn-amd-amdhsa` is not for sm_80"),
        (undominated.as_bytes(), "not valid: Instruction does not dominate"),
    ];
    for (bytes, cause) in cases {
        let error = error_for(bytes);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn text_without_a_data_layout_is_read_with_the_targets() {
    let ir = crate::linked(
        "sm_80",
        "define i64 @f(ptr %p) { %x = load i64, ptr %p ret i64 %x }",
        Format::Ir,
    );
    assert!(ir.contains("load i64, ptr %p, align 8"), "{ir}");
}

#[test]
fn a_module_past_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(Source::MAX_BYTES + 1).unwrap();
    assert!(matches!(Source::open(file.path()), Err(Error::TooLarge { .. })));
    assert!(matches!(Source::read("endless", std::io::repeat(b' ')), Err(Error::TooLarge { .. })));
    assert!(Source::read("short", std::io::repeat(b' ').take(10)).is_ok());
}

#[test]
fn a_missing_or_unfit_llvm_is_explained() {
    assert!(matches!(Llvm::find_version(14), Err(Error::LlvmTooOld { major: 14 })));
    assert!(Llvm::find_version(999).unwrap_err().to_string().contains("cannot find LLVM 999"));
    for path in [examples(), examples().join("build.sh"), examples().join("absent.so")] {
        assert!(matches!(Llvm::open(path), Err(Error::LlvmUnusable { .. })));
    }
    assert_eq!(Llvm::open(LLVM.path().parent().unwrap()).unwrap().major(), LLVM.major());
}
