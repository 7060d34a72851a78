//! The ways to link the libraries, and what each brings into a program.

use std::path::Path;
use std::process::Command;

#[cfg(target_arch = "x86_64")]
use crate::CRATE;
use crate::{PREFIX, build, output_of, pkg_config, program, source, statically, write};

#[cfg(target_arch = "x86_64")]
const SOFTMAX: &str = "0.0900\n0.2447\n0.6652\n0.0000\n";

#[cfg(target_arch = "x86_64")]
#[test]
fn the_example_runs_as_c_and_cpp_shared_and_static() {
    let example = Path::new(CRATE).join("examples/softmax.c");
    let as_cpp = write("softmax.cpp", &std::fs::read_to_string(&example).unwrap());
    for (source, flags) in [
        (&as_cpp, pkg_config("lanemath")),
        (&example, pkg_config("lanemath") + "-std=c99"),
        (&example, statically("lanemath") + "-std=c99"),
    ] {
        let built = build("softmax", source, &format!("-Wextra -pedantic {flags}"));
        assert_eq!(output_of(&mut program(&built)), SOFTMAX);
    }
}

/// The names in one of a file's tables, such as `--syms`.
fn names(table: &str, file: &Path) -> Vec<String> {
    let text = output_of(Command::new("readelf").args(["--wide", table]).arg(file));
    text.split([' ', '@', '\n']).filter(|word| !word.is_empty()).map(String::from).collect()
}

#[test]
fn an_unchanged_program_gets_our_bits() {
    let unchanged = |flags: &str| {
        let flags = format!("-O3 -ffast-math {flags} -llanemath_c -lm");
        build("unchanged", &source("unchanged.c"), &flags)
    };
    let plain = unchanged("");
    if cfg!(target_arch = "x86_64") {
        assert!(names("--dyn-syms", &plain).contains(&"_ZGVbN4v_expf".into()));
    }
    assert_eq!(output_of(&mut program(&plain)), "other bits\n");
    let library = PREFIX.join("lib/liblanemath_m.so");
    assert_eq!(output_of(program(&plain).env("LD_PRELOAD", library)), "same bits\n");

    let wholly_static = format!("-static {}", pkg_config("--static lanemath-m"));
    for flags in [pkg_config("lanemath-m"), statically("lanemath-m"), wholly_static] {
        assert_eq!(output_of(&mut program(&unchanged(&flags))), "same bits\n", "{flags}");
    }
}

#[test]
fn neither_library_calls_a_name_of_libm() {
    for library in ["lib/liblanemath_c.so", "lib/liblanemath_m.so"] {
        let used = names("--relocs", &PREFIX.join(library));
        assert!(used.contains(&"getenv".into()));
        let called: Vec<_> =
            lanemath_m_names::symbols().filter(|it| used.contains(&it.name)).collect();
        assert!(called.is_empty(), "{library}: {called:?}");
    }
}

#[test]
fn the_static_library_leaves_the_program_its_libm() {
    let flags = "-l:liblanemath_c.a -lm";
    output_of(&mut program(&build("own_sqrt", &source("static_library_errno.c"), flags)));

    let table = output_of(
        Command::new("readelf").args(["--wide", "--syms"]).arg(PREFIX.join("lib/liblanemath_c.a")),
    );
    let defined = table.lines().filter(|line| line.contains(" FUNC ") && !line.contains(" UND "));
    let defined: Vec<_> = defined.filter_map(|line| line.split(' ').next_back()).collect();
    assert!(defined.contains(&"lanemath_exp_f32"));
    for name in
        lanemath_m_names::symbols().map(|it| it.name).chain(["__divdc3".into(), "__mulsc3".into()])
    {
        assert!(!defined.contains(&name.as_str()), "{name}");
    }
}

#[test]
fn a_program_may_use_a_name_of_libm_for_itself() {
    let text = "double exp(double), exp10 = 2, y1 = 0, gamma = 1;
        int main(void) { return exp(y1) + gamma != exp10; }";
    let flags = "-fno-builtin -Wl,--whole-archive -l:liblanemath_m.a -Wl,--no-whole-archive -lm";
    output_of(&mut program(&build("own_names", &write("own_names.c", text), flags)));
}

#[test]
fn a_program_links_only_the_functions_that_it_calls() {
    let code_bytes = |package: &str, calls: &str| {
        let text = format!(
            "#include <lanemath.h>\n#include <math.h>\nfloat x[3];\nint main(void) {{ {calls}; return x[0] != 1; }}"
        );
        let built = build("few", &write("few.c", &text), &statically(package));
        output_of(&mut program(&built));
        let table = output_of(Command::new("readelf").args(["--wide", "--syms"]).arg(&built));
        let ours =
            table.lines().filter(|line| line.contains(" FUNC ") && line.contains("lanemath"));
        ours.map(|line| line.split_whitespace().nth(2).unwrap().parse::<usize>().unwrap())
            .sum::<usize>()
    };
    for (package, exp, pow) in [
        ("lanemath", "lanemath_exp_f32_array(x, x, 3)", "lanemath_pow_f32_array(x, x, x, 3)"),
        ("lanemath-m", "x[0] = expf(x[0])", "x[0] = powf(x[0], x[1])"),
    ] {
        let (one, two) = (code_bytes(package, exp), code_bytes(package, &format!("{exp}; {pow}")));
        assert!(one < 60_000 && one + 1000 < two, "{package}: {one} and {two} bytes");
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn cmake_finds_the_package() {
    let project = format!(
        "cmake_minimum_required(VERSION 3.13)
        project(uses_lanemath C)
        find_package(lanemath 0.1 REQUIRED)
        foreach(kind \"\" _static)
          add_executable(softmax${{kind}} [[{CRATE}/examples/softmax.c]])
          target_link_libraries(softmax${{kind}} lanemath::c${{kind}})
          add_executable(unchanged${{kind}} [[{}]])
          target_link_libraries(unchanged${{kind}} lanemath::m${{kind}} lanemath::c)
        endforeach()",
        source("unchanged.c").display()
    );
    write("CMakeLists.txt", &project);
    let cmake = |args: &[&str]| output_of(Command::new("cmake").current_dir(&*PREFIX).args(args));
    cmake(&["-S.", "-Bbuilt", &format!("-DCMAKE_PREFIX_PATH={}", PREFIX.display())]);
    cmake(&["--build", "built"]);
    for kind in ["", "_static"] {
        let output =
            |name: &str| output_of(&mut program(&PREFIX.join(format!("built/{name}{kind}"))));
        assert_eq!([output("softmax"), output("unchanged")], [SOFTMAX, "same bits\n"]);
    }
}
