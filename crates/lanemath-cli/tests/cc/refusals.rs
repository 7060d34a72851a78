//! Where our math cannot be had, there is a cause and no output.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::{Folder, Ran, variable};

#[track_caller]
fn assert_refused(folder: &Folder, command: &mut Command, cause: &str) {
    let ran = Ran::of(command.args(["-o", "output"]));
    assert!(
        ran.status.is_some_and(|it| it != 0) && ran.err.contains(cause),
        "{command:?}: {}",
        ran.err
    );
    assert!(!folder.path("output").exists(), "{command:?}");
}

#[test]
fn what_would_bypass_us_is_refused() {
    let folder = Folder::new();
    let assembly = r#"asm("{ .reg .f32 t; lg2.approx.f32 t, %0; add.f32 %0, t, t; }" : "+f"(*x));"#;
    folder.write("assembly.cu", &format!("__global__ void k(float *x) {{ {assembly} }}\n"));
    for (line, cause) in [
        ("true floats.cu", "not a compiler that"),
        ("no-such-compiler floats.cu", "cannot run no-such-compiler"),
        ("nvcc -arch=sm_90 -dlto -dc floats.cu", "without -dlto"),
        ("nvcc -arch=sm_90 --optix-ir floats.cu", "OptiX"),
        (
            "nvcc -arch=sm_90 -ccbin clang++-22 -allow-unsupported-compiler -c floats.cu",
            "-ccbin g++",
        ),
        ("nvcc -arch=sm_90 -ptx assembly.cu", "`lg2.approx.f32`"),
        ("clang-22 -target riscv64-linux-gnu -c -x c /dev/null", "not riscv64"),
        ("gcc -m32 -c -x c /dev/null", "only 64-bit"),
    ] {
        assert_refused(&folder, &mut folder.command(&format!("lanemath cc {line}")), cause);
    }
    let mut without_library = folder.command("lanemath cc g++ -c pendulums.cpp");
    assert_refused(&folder, without_library.env("LANEMATH_LIB", "."), "liblanemath_m.a is not in");
    let mut without_cache = folder.command("lanemath cc g++ -c pendulums.cpp");
    assert_refused(
        &folder,
        without_cache.env("LANEMATH_CACHE", "floats.cu/cache"),
        "LANEMATH_CACHE",
    );
}

#[test]
fn a_cicc_that_ignores_our_library_is_found_out() {
    let (folder, real) = (Folder::new(), variable("LANEMATH_CUDA_12"));
    // nvcc hands its own paths to a shell, so they can have no space.
    let toolkit = tempfile::tempdir().unwrap();
    let (bin, cicc) = (toolkit.path().join("bin"), toolkit.path().join("cicc"));
    fs::create_dir(&bin).unwrap();
    symlink(Path::new(&real).join("bin/nvcc"), bin.join("nvcc")).unwrap();
    let profile = fs::read_to_string(format!("{real}/bin/nvcc.profile")).unwrap();
    let profile =
        profile.replace("$(_HERE_)/../$(_TARGET_DIR_)", &format!("{real}/targets/x86_64-linux"));
    fs::write(
        bin.join("nvcc.profile"),
        format!("{profile}\nCICC_PATH = {}\n", toolkit.path().display()),
    )
    .unwrap();
    let script = format!(
        "#!/bin/bash\nkept=()\nwhile [ $# -gt 0 ]; do [ \"$1\" = -nvvmir-library ] && shift 2; kept+=(\"$1\"); shift; done\n\
         exec {real}/nvvm/bin/cicc \"${{kept[@]}}\"\n"
    );
    fs::write(&cicc, script).unwrap();
    fs::set_permissions(&cicc, fs::Permissions::from_mode(0o755)).unwrap();

    let line = format!("lanemath cc {}/nvcc -arch=sm_80 -ptx floats.cu", bin.display());
    assert_refused(&folder, &mut folder.command(&line), "does not take lanemath's functions");
}

#[test]
fn an_nvcc_that_went_past_us_would_fail() {
    let folder = Folder::new();
    for nvcc in ["nvcc", "nvcc-12"] {
        let line = format!("{nvcc} -arch=sm_80 -Xcicc --nvcc-has-bypassed-lanemath -ptx floats.cu");
        assert_refused(&folder, &mut folder.command(&line), "nvcc-has-bypassed-lanemath");
    }
}
