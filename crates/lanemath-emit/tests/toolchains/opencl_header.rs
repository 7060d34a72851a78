//! The mangled names and signatures are those that clang gives the built-ins of its own `opencl-c.h`.

use std::collections::{BTreeSet, HashSet};
use std::fs;

use lanemath_emit::Arch;
use lanemath_emit::abi::{Abi, Signature};

use crate::pipe;

const SECTIONS: [&str; 8] = [
    "- Math functions",
    "- Common Functions",
    "- Relational Functions",
    "- Integer Functions",
    "- Geometric Functions",
    "- Explicit conversions",
    "- Vector Data Load and Store Functions",
    "- Miscellaneous Vector Functions",
];

/// The declarations in the header's sections with these `titles`, as empty definitions.
fn definitions(titles: &[&str]) -> String {
    let resources = pipe("clang-22 -print-resource-dir", "");
    let header = fs::read_to_string(format!("{}/include/opencl-c.h", resources.trim())).unwrap();
    let is_wanted = |section: &&str| {
        let title = section.lines().next().unwrap();
        titles.iter().any(|it| title.ends_with(it))
    };
    let sections =
        header.split("\n// OpenCL v").filter(is_wanted).map(|it| it.split_once('\n').unwrap().1);
    let preamble = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n\
        #define __ovld __attribute__((overloadable))\n#define __cnfn\n#define __purefn\n";
    preamble.to_owned() + &sections.collect::<Vec<_>>().join("\n").replace(");", ") {}")
}

/// `symbol: signature` for each function that clang defines for `source`.
fn compiled(source: &str, flags: &str) -> Vec<String> {
    let command = format!(
        "clang-22 -x cl {flags} -Xclang -cl-ext=+cl_khr_fp16 -nogpulib -w -O0 -S -emit-llvm - -o -"
    );
    let function = |line: &str| {
        let (head, rest) = line.strip_prefix("define ")?.split_once(" @")?;
        let (symbol, rest) = rest.split_once('(')?;
        let text = format!("{head} ( {} )", rest.rsplit_once(')')?.0.replace(',', " ,"));
        let noise = ["hidden", "dso_local", "noundef", "signext", "zeroext"];
        let words = text.split(' ').filter(|word| !noise.contains(word) && !word.starts_with('%'));
        let signature: Signature = words.collect::<Vec<_>>().join(" ").parse().unwrap();
        Some(format!("{symbol}: {signature}"))
    };
    pipe(&command, source).lines().filter_map(function).collect()
}

fn ours(abi: Abi) -> HashSet<String> {
    abi.definitions(Arch::Amdgcn).iter().map(|definition| format!("{definition:?}")).collect()
}

#[test]
fn the_library_has_exactly_the_built_ins_that_clang_declares() {
    let source = definitions(&SECTIONS);
    let theirs: HashSet<_> =
        ["-target amdgcn-amd-amdhsa -cl-std=CL1.2", "-target nvptx64-nvidia-nvcl -cl-std=CL2.0"]
            .iter()
            .flat_map(|flags| compiled(&source, flags))
            .collect();
    let ours = ours(Abi::OpenCl);
    let differing: BTreeSet<_> = ours.symmetric_difference(&theirs).collect();
    assert!(theirs.len() > 10_000 && differing.is_empty(), "{differing:#?}");
}

#[test]
fn spirv_mangles_alike() {
    let names =
        ["exp", "fmax", "fract", "ldexp", "native_sin", "nan", "remquo", "select", "smoothstep"];
    let renames: String =
        names.iter().map(|name| format!("#define {name} __spirv_ocl_{name}\n")).collect();
    let mut theirs = compiled(
        &(renames + &definitions(&SECTIONS[..3])),
        "-target amdgcn-amd-amdhsa -cl-std=CL2.0",
    );
    theirs.retain(|function| function.contains("__spirv_"));
    let ours = ours(Abi::Spirv);
    assert!(theirs.len() > 250);
    theirs.retain(|function| !ours.contains(function));
    assert!(theirs.is_empty(), "{theirs:#?}");
}
