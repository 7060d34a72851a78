//! GPU instructions on the common path, ours and the vendors'.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use lanemath::catalog::{Function, Type};
use lanemath_link::{Code, Cost, Llvm, Options, Source, Target, Tier, Vendor};

/// OCML's settings: subnormals kept, and no unsafe or finite-only math.
const OCML_FILES: [&str; 7] = [
    "ocml.bc",
    "oclc_daz_opt_off.bc",
    "oclc_finite_only_off.bc",
    "oclc_unsafe_math_off.bc",
    "oclc_correctly_rounded_sqrt_on.bc",
    "oclc_wavefrontsize64_on.bc",
    "oclc_isa_version_942.bc",
];

/// A processor, and its vendor's library.
pub struct Rival {
    target: Target,
    /// Empty if the library is not at hand.
    modules: Vec<Source>,
}

/// The common-path count of a vendor's function.
#[derive(Clone, Copy)]
pub struct Figure {
    /// Instructions.
    pub count: u32,
    /// Whether it comes from [`Recorded`], and was not measured.
    pub is_recorded: bool,
}

impl Rival {
    /// OCML for gfx942, from ROCm's `amdgcn/bitcode` folder.
    pub fn ocml(folder: Option<&Path>) -> Result<Self> {
        let files = folder.iter().flat_map(|folder| OCML_FILES.map(|file| folder.join(file)));
        let modules = files.map(Source::open).collect::<Result<_, _>>()?;
        Ok(Self { target: "gfx942".parse()?, modules })
    }

    /// libdevice for sm_90, from `libdevice.10.bc`.
    pub fn libdevice(file: Option<&Path>) -> Result<Self> {
        let modules = file.iter().map(Source::open).collect::<Result<_, _>>()?;
        Ok(Self { target: "sm_90".parse()?, modules })
    }

    /// Our count on this processor, and the bytes of scratch memory on any path.
    pub fn ours(&self, llvm: Llvm, function: &Function, tier: Tier) -> Result<(u32, u32)> {
        let mut options = Options::for_target(self.target.clone());
        options.tier = tier;
        machine_count(&llvm.function_cost(function, &options)?)
    }

    /// The vendor's count: measured if its code has no branch, and otherwise as `recorded`, since a
    /// vendor's code does not say which branches are rare.
    pub fn theirs(
        &self,
        llvm: Llvm,
        function: &Function,
        recorded: &Recorded,
    ) -> Result<Option<Figure>> {
        if !self.modules.is_empty() {
            let symbol = match (self.target.vendor(), function.ty) {
                (Vendor::Amd, ty) => format!("__ocml_{}_{ty}", function.name),
                (_, Type::F32) => format!("__nv_{}f", function.name),
                _ => format!("__nv_{}", function.name),
            };
            let (costs, branches) =
                llvm.vendor_cost(function, &symbol, &self.modules, &self.target)?;
            if !branches {
                return Ok(Some(Figure { count: machine_count(&costs)?.0, is_recorded: false }));
            }
        }
        let count = recorded.0.get(&(function.to_string(), self.target.to_string()));
        Ok(count.map(|&count| Figure { count, is_recorded: true }))
    }
}

/// AMD's vector ALU instructions or NVIDIA's SASS, and the scratch bytes.
fn machine_count(costs: &[Cost]) -> Result<(u32, u32)> {
    let cost = costs.iter().find(|cost| cost.code != Code::Ptx);
    let cost = cost.context("counting SASS needs ptxas, on PATH or named by LANEMATH_PTXAS")?;
    let count = cost.vector_instructions.unwrap_or(cost.instructions);
    Ok((count.common, cost.scratch_bytes.unwrap_or(0)))
}

/// Vendors' counts from elsewhere, by function and processor.
#[derive(Default)]
pub struct Recorded(HashMap<(String, String), u32>);

impl Recorded {
    /// Reads a tab-separated file whose columns include `func`, `type`, `target` and `insts_common`.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || -> Result<_> {
            let mut reader = csv::ReaderBuilder::new();
            reader.delimiter(b'\t').comment(Some(b'#')).trim(csv::Trim::All);
            let mut reader = reader.from_path(path)?;
            let entry = |line: Line| {
                ((format!("{}.{}", line.func, line.r#type), line.target), line.insts_common)
            };
            Ok(reader.deserialize().map(|line| line.map(entry)).collect::<Result<_, _>>()?)
        };
        read().map(Self).with_context(|| format!("cannot read {}", path.display()))
    }
}

#[derive(serde::Deserialize)]
struct Line {
    func: String,
    r#type: String,
    target: String,
    insts_common: u32,
}
