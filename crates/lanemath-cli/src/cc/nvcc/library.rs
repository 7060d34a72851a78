//! The libdevice that `cicc` gets in place of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use lanemath_emit::abi::{self, Abi, Definition};
use lanemath_emit::{Arch, bitcode};

use crate::cc::{Settings, cache, process, vendor_headers};
use crate::{files, temporary};

const FILE: &str = "libdevice.bc";

/// `expf` is known to `cicc`, and the other function only to our library, which has inline assembly in it.
const PROBE: &str = r#"
extern "C" __attribute__((device, device_builtin)) float expf(float);
extern "C" __attribute__((device)) unsigned short lanemath_log_f16(unsigned short);
extern "C" __attribute__((global)) void probe(float *x, unsigned short *y) {
    *x = expf(*x);
    *y = lanemath_log_f16(*y);
}
"#;

/// The library for `architecture`, such as `compute_90`, once `cicc` has been seen to take it.
pub fn path(cicc: &Path, architecture: &str, settings: Settings) -> anyhow::Result<PathBuf> {
    let choice =
        format!("{architecture} {:?} {}", settings.tier, settings.replaces_approximations());
    let key = [&cache::stamp(&env::current_exe()?)?, &cache::stamp(cicc)?, choice.as_bytes()];
    let folder = cache::folder("libdevice", &key, |folder| {
        let processor = Some(architecture.replace("compute_", "sm_"));
        let library = bitcode::libdevice(&definitions(settings), processor, settings.tier);
        files::write(&folder.join(FILE), &library)?;
        probe(cicc, architecture, &folder.join(FILE), settings)
            .with_context(|| format!("{} does not take lanemath's functions", cicc.display()))
    })?;
    Ok(folder.join(FILE))
}

fn definitions(settings: Settings) -> Vec<Definition> {
    let accurate = |definition: Definition| {
        let twin = match definition.symbol().strip_prefix("__nv_fast_") {
            Some("fdividef") => "fdiv_rn",
            Some(name) => name,
            None => return definition,
        };
        let twin = abi::resolve(&format!("__nv_{twin}"), None).expect("libdevice has each twin");
        twin.standing_in_for(definition.symbol())
    };
    let mut definitions = Abi::Libdevice.definitions(Arch::Nvptx);
    if settings.replaces_approximations() {
        definitions = definitions.into_iter().map(accurate).collect();
    }
    let ours = vendor_headers::half_symbols();
    definitions
        .extend(ours.map(|symbol| abi::resolve(&symbol, None).expect("it is in the catalog")));
    definitions
}

/// The flag that names a library is not documented, so each `cicc` is tried once.
fn probe(
    cicc: &Path,
    architecture: &str,
    library: &Path,
    settings: Settings,
) -> anyhow::Result<()> {
    let folder = temporary::folder()?;
    fs::write(folder.path().join("probe.ii"), PROBE)?;
    let mut command = Command::new(cicc);
    command.current_dir(folder.path()).args(["--c++17", "--m64", "-arch", architecture, "-m64"]);
    command.args(["--orig_src_file_name", "probe.cu", "-nvvmir-library"]).arg(library);
    process::run_quietly(command.args(["probe.ii", "-o", "probe.ptx"]))?;

    let ptx = fs::read_to_string(folder.path().join("probe.ptx"))?;
    ensure!(!ptx.contains(".extern"), "it ignores the library");
    let is_whole = ptx.matches("st.global").count() == 2 && ptx.contains("inline asm");
    ensure!(is_whole, "it drops parts of the library");
    let is_vendors = ptx.contains("ex2.approx") && settings.tier != lanemath_link::Tier::Fast;
    ensure!(!is_vendors, "it keeps its own `expf`");
    Ok(())
}
