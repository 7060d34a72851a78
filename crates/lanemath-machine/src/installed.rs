//! The LLVMs and the processors that the tests use.

use std::env;

use lanemath_link::{Error, Format, Llvm, Options, Source, Target};

use crate::Program;

/// One processor of each kind that is in wide use.
pub const TARGETS: [&str; 6] = ["sm_80", "sm_90", "gfx90a", "gfx942", "gfx1100", "gfx1201"];

/// LLVM `major`, from a usual place or else from where `scripts/tools` puts it.
///
/// A process can load only one LLVM that GCC built, as conda-forge's are.
pub fn llvm(major: u32) -> Result<Llvm, Error> {
    Llvm::find_version(major).or_else(|error| {
        let path = env::var_os("PATH").unwrap_or_default();
        let mut beside =
            env::split_paths(&path).map(|folder| folder.join(format!("../llvm-{major}")));
        beside.find(|prefix| prefix.is_dir()).map_or(Err(error), Llvm::open)
    })
}

/// Those of [`TARGETS`] that `llvm` knows.
pub fn targets_of(llvm: Llvm) -> Vec<Target> {
    let is_known = |target: &Target| {
        let empty = Source::new("empty.ll", Program::ir_for(target.vendor(), ""));
        let options = Options::for_target(target.clone());
        let linked = empty.and_then(|empty| llvm.link(&empty, Format::Ir, &options));
        !matches!(linked, Err(Error::TargetUnknownToLlvm { .. }))
    };
    TARGETS.iter().map(|name| name.parse().expect("it is well formed")).filter(is_known).collect()
}
