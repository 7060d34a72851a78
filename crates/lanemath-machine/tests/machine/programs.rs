//! The interpreters run a whole kernel, as each compiler writes it with and without optimising.

use std::process::Command;

use lanemath_link::Vendor;
use lanemath_link::assembly::{Function, Module};
use lanemath_machine::{Argument, Grid, Program};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/machine/program.cu");

fn expected(index: usize) -> f64 {
    let mirrored = index ^ 7;
    let weight = [0.5_f32, -1.25, 3.0, 0.1][mirrored % 4];
    let mut sum = f64::from([weight + weight, weight / 3.0][mirrored % 2]);
    let (mut scale, rounds) = (0.7, 2 + index % 3);
    for i in 0..rounds {
        scale /= 2.0;
        sum = sum * scale + ((i * 7 + index) % 40 * index) as f64;
    }
    let whole =
        [0, 1, 1, 2, 3, 5, 8, 13, 21][index % 9] * 1_000_000_007 / (index + 1) + 1000 % (index + 1);
    sum + ((whole + usize::from(b"machine"[index % 7]) + rounds) as f64 + [-3.0, 9.0][index % 2])
}

fn assert_runs(compiler: &str, flags: &str) {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("program.s");
    crate::run(Command::new(compiler).args(flags.split(' ')).arg(SOURCE).arg("-o").arg(&output));
    let program = Program::load(&std::fs::read_to_string(output).unwrap()).unwrap();
    let settings = [0.7_f64.to_bits(), 9 << 48 | u64::from(-3_i16 as u16) << 32 | 2];
    let mut arguments =
        [Argument::buffer(&[0_f64; 32]), Argument::buffer(&[0_i32]), Argument::value(settings)];
    let grid = Grid { blocks: [2, 2, 1], threads: [4, 2, 1] };
    program
        .launch("everything", grid, &mut arguments)
        .unwrap_or_else(|error| panic!("{flags}: {error}"));
    assert_eq!(arguments[0].read::<f64>(), Vec::from_iter((0..32).map(expected)), "{flags}");
    assert_eq!(arguments[1].read::<i32>(), [32], "{flags}");
}

#[test]
fn from_nvcc() {
    for flags in ["-arch=sm_80 -G", "-arch=sm_100 -lineinfo"] {
        assert_runs("nvcc", &format!("-ptx -fmad=false {flags}"));
    }
}

#[test]
fn from_clang() {
    let common = "-S --offload-device-only -nogpuinc -nogpulib -ffp-contract=off -g";
    for level in ["-O0", "-O2"] {
        assert_runs(
            "clang-22",
            &format!("{common} {level} --offload-arch=sm_90 --cuda-feature=+ptx80"),
        );
        for target in ["gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"] {
            assert_runs("clang-22", &format!("{common} {level} -x hip --offload-arch={target}"));
        }
    }
}

#[test]
fn a_disassembly_reads_as_the_assembly_does() {
    let folder = tempfile::tempdir().unwrap();
    for target in ["gfx90a", "gfx1201"] {
        let compile = |flag: &str, name: &str| {
            let flags =
                "-x hip --offload-device-only --no-gpu-bundle-output -nogpuinc -nogpulib -O2";
            let (path, mut clang) = (folder.path().join(name), Command::new("clang-22"));
            clang.args(flags.split(' ')).args([&format!("--offload-arch={target}"), flag, SOURCE]);
            crate::run(clang.arg("-o").arg(&path));
            path
        };
        let assembly = std::fs::read_to_string(compile("-S", "program.s")).unwrap();
        let listing =
            crate::run(Command::new("llvm-objdump-22").arg("-D").arg(compile("-c", "program.co")));
        let [written, found] =
            [&assembly, &listing].map(|text| Module::read(text, Vendor::Amd).unwrap());
        let outline = |function: &Function| {
            let opcodes = function.instructions.iter().map(|it| it.opcode.to_owned());
            let code =
                Vec::from_iter(opcodes.filter(|it| !matches!(&**it, "s_nop" | "s_code_end")));
            (
                function.name.to_owned(),
                function.is_kernel,
                function.directive("float_denorm_mode_32"),
                code,
            )
        };
        let [from_text, from_object] =
            [&written, &found].map(|it| Vec::from_iter(it.functions.iter().map(outline)));
        assert_eq!(from_text, from_object);
        assert_eq!(written.with_callees(written.function("everything").unwrap()).len(), 5);
    }
}
