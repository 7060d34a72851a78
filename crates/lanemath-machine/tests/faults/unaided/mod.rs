//! What LLVM makes of the same code without `link`.

mod libraries;
mod table;

use std::io::{Seek, Write};
use std::process::Command;

use lanemath_emit::platform::Fault;
use lanemath_link::{Source, Target};
use lanemath_machine::{Approximations, Program};

use self::table::Symptom;
use crate::kinds::DECLARATIONS;
use crate::{Setting, kernel, platform, results, settings};

/// conda-forge has only the library of newer ones.
const NEWEST_LLC: u32 = 22;

/// Assembly, unless `llc` fails or crashes.
fn llc(major: u32, target: &Target, ir: &str) -> Option<String> {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(ir.as_bytes()).and_then(|()| input.rewind()).unwrap();
    let mut llc = Command::new(format!("llc-{major}"));
    llc.args(["-mcpu", target.processor()]).env("LLVM_DISABLE_SYMBOLIZATION", "1");
    let output = llc.stdin(input).output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

/// Whether the library will not do: `link` turns a feature off whenever it opens a module, and a
/// crash would end the tests.
fn needs_llc(fault: Fault) -> bool {
    use Fault::*;

    matches!(fault, UniformHalvesLost | UpperHalfTakesLowerSign)
        || matches!(fault, BfloatIsTruncated | BfloatHasNoRegisters)
        || matches!(fault, BoolToBfloatFails | HalfPairCanonicalizeFails | PairOfMasksFails)
}

fn assembly(fault: Fault, setting: &Setting, ir: &str) -> Option<String> {
    use Fault::*;

    let mut ir = Program::ir_for(setting.target().vendor(), ir);
    if fault == BfloatGetsFlushModifier {
        ir += "attributes #0 = { \"denormal-fp-math-f32\"=\"preserve-sign,preserve-sign\" }";
    }
    if needs_llc(fault) {
        return llc(setting.llvm.major(), setting.target(), &ir);
    }
    let is_optimisers = matches!(
        fault,
        BfloatNarrowedToHalf
            | RoundTripTakenForExact
            | HalfOverflowTakenForExact
            | ZeroOverZeroIsZero
            | ConvertedChoiceTurnedRound
    );
    let (source, passes) =
        (Source::new("k.ll", ir).unwrap(), is_optimisers.then_some("default<O2>"));
    let text = setting.llvm.compile_as_it_is(&source, setting.target(), passes);
    Some(String::from_utf8(text.unwrap_or_else(|error| panic!("{fault:?}: {error}"))).unwrap())
}

fn shows(symptom: &Symptom, assembly: &str) -> bool {
    let (row, right) = match symptom {
        Symptom::Has(text) => return assembly.contains(text),
        Symptom::Not(row, right) => (*row, *right..=*right),
        Symptom::Outside(row, right) => (*row, right.clone()),
    };
    let mut program = Program::load(assembly).unwrap();
    [Approximations::Least, Approximations::Nearest, Approximations::Greatest].into_iter().any(
        |it| {
            program.approximations = it;
            !right.contains(&results(&program, "k", &[row])[0])
        },
    )
}

#[test]
fn the_table_names_the_versions_that_have_each_fault() {
    let mut wrong = Vec::new();
    for (fault, target, oldest, [from, to], body, symptom) in table::rows() {
        let ir = kernel("k", from, to, body) + DECLARATIONS;
        for setting in settings(target, oldest) {
            let major = setting.llvm.major();
            // LLVM 23 has mended this one of the median's folds, but the others are not trusted.
            if major > NEWEST_LLC && (needs_llc(fault) || fault == Fault::MedianMisfolded) {
                continue;
            }
            let has_it = assembly(fault, &setting, &ir).is_none_or(|it| shows(&symptom, &it));
            if has_it != platform(setting.target(), major).suffers(fault) {
                wrong.push(format!("{fault:?} is {has_it} on {setting}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Only a processor with AVX-512 could run it, so this code is read.
#[test]
fn the_exponents_of_halves_reach_avx_512_unconverted() {
    let ir = "target triple = \"x86_64-unknown-linux-gnu\"
        define <8 x half> @f(<8 x half> %x, <8 x i32> %n) {
          %r = call <8 x half> @llvm.ldexp.v8f16.v8i32(<8 x half> %x, <8 x i32> %n)
          ret <8 x half> %r
        }";
    let target = "x86-64-v4".parse().unwrap();
    for major in [21, 22] {
        let text = llc(major, &target, ir).unwrap();
        let has_it = text.contains("vscalefps") && !text.contains("vcvtdq2ps");
        assert_eq!(has_it, platform(&target, major).suffers(Fault::HalfLdexpWithAvx512));
    }
}
