//! Asking whether a kernel would link, compile and keep its bits.

use crate::analysis::calls::CallGraph;
use crate::analysis::listing::Listing;
use crate::analysis::{modes, reproducibility, unresolved};
use crate::kernel::Kernel;
use crate::steps::{retarget, strict};
use crate::{
    Error, Finding, Format, Kind, Llvm, Options, Source, Subnormals, Target, Vendor, link,
};

/// All that [`Llvm::check`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The processor that the kernel was checked for.
    pub target: Target,
    /// The modes of each kernel, or of each exported function if the module has no kernel.
    pub kernels: Vec<KernelModes>,
    /// Errors, then warnings.
    pub findings: Vec<Finding>,
}

/// The floating-point modes that a kernel runs in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KernelModes {
    /// The kernel's symbol.
    pub name: String,
    /// Whether AMD's IEEE mode is on. NVIDIA has no such mode.
    pub ieee: Option<bool>,
    /// What happens to f32 subnormals.
    pub subnormals_f32: Subnormals,
    /// What happens to f64 and f16 subnormals.
    pub subnormals_f64: Subnormals,
}

impl Report {
    /// Whether any finding is an error.
    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(Finding::is_error)
    }
}

impl Llvm {
    /// Finds all that keeps `kernel` from becoming machine code with these options, and all that
    /// would make its bits differ between targets.
    ///
    /// Faults in the kernel's code are findings. `Err` means that it could not be examined.
    pub fn check(&self, kernel: &Source, options: &Options) -> Result<Report, Error> {
        let (source, copy) = (kernel.clone(), options.clone());
        let mut report = self.session(kernel.name(), move |context| {
            examine(link::read(context, &source, &copy)?, &copy)
        })?;
        if !report.has_errors() {
            let format = match report.target.arch().vendor() {
                Some(Vendor::Nvidia) => Format::Ptx,
                Some(Vendor::Amd) | None => Format::Object,
            };
            report.findings.extend(
                self.link(kernel, format, options).map_or_else(as_findings, |_| Vec::new()),
            );
        }
        report.findings.sort_by_key(|finding| finding.severity);
        Ok(report)
    }
}

fn examine(mut kernel: Kernel, options: &Options) -> Result<Report, Error> {
    let validity = kernel.verify();
    if validity.is_ok() {
        link::normalise(&kernel)?;
    }
    let mut findings = Vec::new();
    if options.strict && validity.is_ok() {
        findings = strict::apply(&mut kernel)?.errors;
    }
    findings.extend(reproducibility::find(&CallGraph::of(&kernel), &Listing::of(&kernel.module)));
    let kernels = (kernel.roots().into_iter())
        .map(|function| {
            let (subnormals_f32, subnormals_f64) = modes::subnormals(function);
            let ieee = kernel.platform().is_amd().then(|| modes::ieee(function, kernel.platform()));
            KernelModes { name: function.name(), ieee, subnormals_f32, subnormals_f64 }
        })
        .collect();
    findings.extend(retarget::demote_shaders(&kernel));

    link::fit(&kernel);
    findings.extend(unresolved::find(&kernel, &CallGraph::of(&kernel)));
    // The verifier rejects an intrinsic's wrong signature too, but says less about it.
    if !findings.iter().any(|finding| finding.kind == Kind::WrongSignature) {
        findings.extend(validity.err().into_iter().flat_map(as_findings));
    }
    Ok(Report { target: kernel.target, kernels, findings })
}

fn as_findings(error: Error) -> Vec<Finding> {
    let message = match error {
        Error::Kernel { findings, .. } => return findings,
        Error::InvalidModule { reason, .. } => reason,
        Error::Llvm { message, .. } => format!("LLVM cannot compile the module: {message}"),
        other => other.to_string(),
    };
    vec![Finding::new(
        Kind::DoesNotCompile,
        message,
        "correct the module, or try another --target or --llvm",
    )]
}
