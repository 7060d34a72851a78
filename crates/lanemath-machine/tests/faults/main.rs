//! Runs the code that LLVM's known faults would spoil. A missing tool fails the test.

mod atomics;
mod kinds;
mod median;
mod reported;
mod unaided;

use std::env;
use std::io::{Seek, Write};
use std::process::Command;

use lanemath_emit::platform::{Platform, Support};
use lanemath_link::{Llvm, Options, Target};
use lanemath_machine::{Argument, Grid, Program};

/// Names the only version to test, in a process that [`the_llvms_that_gcc_built_pass_too`] starts.
const ONLY: &str = "LANEMATH_TESTED_LLVM";

fn llvms() -> Vec<Llvm> {
    let Ok(major) = env::var(ONLY) else {
        return [15, 16, 19, 22].map(|major| Llvm::find_version(major).unwrap()).into();
    };
    let path = env::var_os("PATH").unwrap();
    let mut prefixes =
        env::split_paths(&path).map(|folder| folder.join(format!("../llvm-{major}")));
    let prefix = prefixes.find(|it| it.is_dir()).expect("scripts/tools installs it");
    vec![Llvm::open(prefix).unwrap()]
}

#[test]
fn the_llvms_that_gcc_built_pass_too() {
    for major in ["17", "18", "20", "21", "23"] {
        let mut tests = Command::new(env::current_exe().unwrap());
        let printed = run_tool(
            tests
                .args(["atomics::", "kinds::", "median::", "reported::", "unaided::the_table"])
                .env(ONLY, major),
            "",
        );
        assert!(printed.contains("reported::zero_minus"), "{printed}");
    }
}

fn platform(target: &Target, llvm: u32) -> Platform<'_> {
    Platform { architecture: target.arch(), processor: Some(target.processor()), llvm }
}

/// An LLVM, and options for a processor that it knows.
struct Setting {
    llvm: Llvm,
    options: Options,
}

/// Each LLVM from `oldest` on, with each of `targets` that it knows.
fn settings(targets: &str, oldest: u32) -> Vec<Setting> {
    let targets = Vec::from_iter(targets.split(' ').map(|name| name.parse::<Target>().unwrap()));
    let with_targets = |llvm: Llvm| {
        let known =
            targets.iter().filter(move |it| platform(it, llvm.major()).support() == Support::Known);
        known.map(move |target| Setting { llvm, options: Options::for_target(target.clone()) })
    };
    let all = Vec::from_iter(
        llvms().into_iter().filter(|it| it.major() >= oldest).flat_map(with_targets),
    );
    assert!(!all.is_empty() || env::var_os(ONLY).is_some());
    all
}

impl Setting {
    fn strict(mut self) -> Self {
        self.options.strict = true;
        self
    }

    fn target(&self) -> &Target {
        self.options.target.as_ref().unwrap()
    }

    #[track_caller]
    fn link(&self, ir: &str) -> Program {
        Program::link(self.llvm, ir, &self.options)
            .unwrap_or_else(|error| panic!("{self}: {error}"))
    }
}

impl std::fmt::Display for Setting {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} with LLVM {}", self.target(), self.llvm.major())
    }
}

/// A kernel `name` that runs `body` on `%a`, `%b` and `%c` of type `from`, and stores its `%r`.
fn kernel(name: &str, from: &str, to: &str, body: &str) -> String {
    let load = |(index, name)| {
        format!(
            "%{name}.at = getelementptr [4 x i64], ptr addrspace(1) %rows, i32 %row, i32 {index}
            %{name} = load {from}, ptr addrspace(1) %{name}.at\n"
        )
    };
    format!(
        "define kernel void @{name}(ptr addrspace(1) %rows) #0 {{
          %row = call i32 @thread()
          {}{body}
          %r.at = getelementptr [4 x i64], ptr addrspace(1) %rows, i32 %row, i32 3
          store {to} %r, ptr addrspace(1) %r.at
          ret void
        }}\n",
        String::from_iter(["a", "b", "c"].into_iter().enumerate().map(load))
    )
}

/// The bits that such a kernel gives for each row of arguments.
#[track_caller]
fn results(program: &Program, name: &str, rows: &[[u64; 3]]) -> Vec<u64> {
    let run_block = |rows: &[[u64; 3]]| {
        let table = Vec::from_iter(rows.iter().map(|&[a, b, c]| [a, b, c, 0]));
        let mut arguments = [Argument::buffer(&table)];
        let outcome = program.launch(name, Grid::threads(rows.len() as u32), &mut arguments);
        outcome.unwrap_or_else(|error| panic!("{error}"));
        arguments[0].read::<[u64; 4]>().into_iter().map(|row| row[3])
    };
    rows.chunks(256).flat_map(run_block).collect()
}

fn bits(x: f32) -> u64 {
    x.to_bits().into()
}

/// Runs `command` on `input`, and returns its output.
#[track_caller]
fn run_tool(command: &mut Command, input: &str) -> String {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let output =
        command.stdin(file).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [printed, messages] =
        [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "{command:?}: {printed}{messages}");
    printed
}

#[track_caller]
fn assert_ptxas_accepts(ptx: &str, target: &Target) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("kernel.ptx"), ptx).unwrap();
    let mut ptxas = Command::new(env::var_os("LANEMATH_PTXAS").unwrap_or("ptxas".into()));
    run_tool(ptxas.current_dir(&folder).args(["--gpu-name", target.processor(), "kernel.ptx"]), "");
}
