//! Each LLVM reads the text that is written for it, and compiles what differs between versions.

use lanemath_emit::abi::Abi;
use lanemath_emit::{Arch, Options, llvm};

use crate::pipe;

const VERSIONS: std::ops::RangeInclusive<u32> = 15..=22;
const GPUS: [(Abi, Arch, &str); 2] =
    [(Abi::Ocml, Arch::Amdgcn, "gfx90a"), (Abi::Libdevice, Arch::Nvptx, "sm_80")];

#[test]
fn the_whole_libraries_are_valid() {
    for (abi, arch, _) in GPUS {
        for major in VERSIONS {
            let text = llvm::library(&abi.definitions(arch), &Options::new(arch, major));
            pipe(&format!("llvm-as-{major} --disable-output"), text);
        }
        let typed = llvm::library(&abi.definitions(arch), &Options::new(arch, 14));
        pipe("llvm-as-15 --opaque-pointers=0 --disable-output", typed);
    }
}

#[test]
fn every_primitive_and_approximation_compiles_to_instructions() {
    let names = ["sin", "exp", "sqrt", "fmin", "fmod", "ldexp", "rint", "erfc.f32"];
    let helpers =
        ["native", "fast", "byte_perm", "mul64hi", "ffs", "brev", "half", "normf", "cvtrtz_f16"];
    let all = Vec::from_iter(GPUS.iter().flat_map(|&(abi, arch, _)| abi.definitions(arch)));
    for name in names {
        assert!(all.iter().any(|it| it.answers_to(name)), "nothing is named {name}");
    }
    for part in helpers {
        assert!(all.iter().any(|it| it.symbol().contains(part)), "no symbol has {part}");
    }
    for (abi, arch, processor) in GPUS {
        let mut definitions = abi.definitions(arch);
        definitions.retain(|it| {
            names.iter().any(|name| it.answers_to(name))
                || helpers.iter().any(|part| it.symbol().contains(part))
        });
        for major in VERSIONS {
            let mut options = Options::new(arch, major);
            options.processor = Some(processor.into());
            let code = pipe(
                &format!("llc-{major} -O1 -mcpu={processor}"),
                llvm::module(&definitions, &options),
            );
            let is_outside = |line: &&str| line.contains(".extern") || line.contains("@gotpcrel");
            assert_eq!(code.lines().find(is_outside), None, "LLVM {major} for {processor}");
        }
    }
}

#[test]
fn the_data_layouts_are_those_of_the_back_ends() {
    for (_, arch, _) in GPUS {
        for major in VERSIONS {
            let Options { triple, data_layout, .. } = Options::new(arch, major);
            let command = format!(
                "llc-{major} -mtriple={} -stop-after=pre-isel-intrinsic-lowering",
                triple.unwrap()
            );
            let theirs = pipe(&command, "");
            assert!(
                theirs.contains(&format!("datalayout = \"{}\"", data_layout.unwrap())),
                "{theirs}"
            );
        }
    }
}
