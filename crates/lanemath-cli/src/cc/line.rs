//! The compiler's command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::process;

/// Flags of gcc and clang, and of their steps, that let the program's arithmetic vary.
pub const FAST_MATH: &[&str] = &[
    "-ffast-math",
    "-funsafe-math-optimizations",
    "-ffinite-math-only",
    "-fassociative-math",
    "-freciprocal-math",
    "-fno-signed-zeros",
    "-fapprox-func",
    "-fcx-limited-range",
    "-fgpu-approx-transcendentals",
    "-fcuda-approx-transcendentals",
    "-fno-hip-fp32-correctly-rounded-divide-sqrt",
    "-cl-fast-relaxed-math",
    "-cl-unsafe-math-optimizations",
    "-cl-finite-math-only",
    "-cl-mad-enable",
    "-cl-no-signed-zeros",
];
/// More of them, which only drivers take.
const FAST_MATH_OF_DRIVERS: &[&str] = &[
    "-Ofast",
    "-ffp-contract=fast",
    "-ffp-contract=fast-honor-pragmas",
    "-ffp-contract=on",
    "-ffp-model=fast",
    "-ffp-model=aggressive",
    "-fno-honor-nans",
    "-fno-honor-infinities",
    "-fdenormal-fp-math=preserve-sign",
    "-fgpu-flush-denormals-to-zero",
    "-fcuda-flush-denormals-to-zero",
    "-cl-denorms-are-zero",
    "-mdaz-ftz",
    "-use_fast_math",
    "--use_fast_math",
];
/// nvcc's switches, and the value of each that lets arithmetic vary.
const NVCC_SWITCHES: [(&str, &str); 4] =
    [("fmad", "true"), ("ftz", "true"), ("prec-div", "false"), ("prec-sqrt", "false")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Nvcc,
    /// hipcc too, which passes its arguments on to clang.
    Clang,
    Gcc,
}

#[derive(Clone)]
pub struct Line {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// The arguments as text, with those of response files and of the drivers' variables. They are
    /// split too eagerly to be passed on, and only tell which flags were given.
    flags: Vec<String>,
}

impl Line {
    pub fn new(mut words: Vec<OsString>) -> Self {
        let program = words.remove(0).into();
        let variables = ["NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "HIPCC_COMPILE_FLAGS_APPEND"];
        let texts = words.iter().cloned().chain(variables.into_iter().filter_map(env::var_os));
        let mut flags = Vec::new();
        let mut names_file = false;
        for text in texts {
            let text = text.to_string_lossy();
            let file =
                ["@", "--options-file=", "-optf="].iter().find_map(|it| text.strip_prefix(it));
            // The driver reports a file that cannot be read.
            let content = file.or(names_file.then_some(&text)).and_then(|file| fs::read(file).ok());
            let content = content.as_deref().map_or(text.clone(), String::from_utf8_lossy);
            let words = content.split(|c: char| c.is_whitespace() || ",\"'".contains(c));
            flags.extend(words.map(|word| word.trim_start_matches("-Xcompiler=").to_owned()));
            names_file = matches!(&*text, "--options-file" | "-optf");
        }
        Self { program, arguments: words, flags }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    pub fn has(&self, is_it: impl Fn(&str) -> bool) -> bool {
        self.flags.iter().any(|flag| is_it(flag))
    }

    /// Whether `flag` is a whole argument. Only that may let the compiler run without us.
    pub fn is_given(&self, flag: &str) -> bool {
        self.arguments.iter().any(|argument| argument == flag)
    }

    pub fn driver(&self) -> anyhow::Result<Option<Driver>> {
        Driver::of(&self.program)
    }

    pub fn flags_that_change_bits(&self) -> Vec<String> {
        let mut found = Vec::new();
        for (index, flag) in self.flags.iter().enumerate() {
            let next = self.flags.get(index + 1).map_or("", String::as_str);
            let (name, value) = flag.split_once('=').unwrap_or((flag, next));
            let flag = if FAST_MATH.contains(&&**flag) || FAST_MATH_OF_DRIVERS.contains(&&**flag) {
                flag.clone()
            } else if NVCC_SWITCHES.contains(&(name.trim_start_matches('-'), value)) {
                format!("{name}={value}")
            } else {
                continue;
            };
            if !found.contains(&flag) {
                found.push(flag);
            }
        }
        found
    }
}

impl Driver {
    /// By what it says of itself, since `cc`, `c++` and `mpicxx` may be any, and a Mac's `gcc` is clang.
    pub fn of(program: &Path) -> anyhow::Result<Option<Self>> {
        // It would look for a GPU first.
        if program.file_name().is_some_and(|name| name == "hipcc") {
            return Ok(Some(Self::Clang));
        }
        let answer = process::output(Command::new(program).arg("--version").env("LC_ALL", "C"))?;
        let answer = String::from_utf8_lossy(&answer.stdout);
        let marks = [
            ("Cuda compiler driver", Self::Nvcc),
            ("clang version", Self::Clang),
            ("see the source for copying conditions", Self::Gcc),
        ];
        Ok(marks.into_iter().find(|(mark, _)| answer.contains(mark)).map(|(_, driver)| driver))
    }
}
