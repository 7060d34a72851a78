//! `lanemath check`.

use std::io::{self, Write};
use std::path::PathBuf;

use lanemath_link::{Finding, KernelModes, Report};
use serde_json::{Value, json};

use crate::kernel_args::{self, LinkArgs, LlvmArg};

/// Tell whether a kernel would link, compile and keep its bits
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  lanemath check kernel.ll --target gfx942 --llvm 15 --json

The exit status is 1 if there is an error, and 0 if there are only warnings.")]
pub struct Args {
    /// LLVM IR as text or bitcode, or - for standard input
    kernel: PathBuf,
    #[command(flatten)]
    link: LinkArgs,
    #[command(flatten)]
    llvm: LlvmArg,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (kernel, options) = (kernel_args::read(&args.kernel)?, args.link.options()?);
    let llvm = args.llvm.load()?;
    let report = llvm.check(&kernel, &options)?;

    let mut out = io::BufWriter::new(io::stdout().lock());
    let printed = if args.json {
        let json = json!({
            "file": kernel.name(),
            "target": report.target.to_string(),
            "llvm": llvm.major(),
            "kernels": Vec::from_iter(report.kernels.iter().map(modes_json)),
            "findings": Vec::from_iter(report.findings.iter().map(finding_json)),
        });
        writeln!(out, "{json:#}")
    } else {
        print(&mut out, &report)
    };
    let printed = printed.and_then(|()| out.flush());
    // The verdict stands even if nobody read the report to its end.
    anyhow::ensure!(
        !report.has_errors(),
        "{} does not compile for {}",
        kernel.name(),
        report.target
    );
    Ok(printed?)
}

fn print(out: &mut impl Write, report: &Report) -> io::Result<()> {
    for finding in &report.findings {
        writeln!(out, "{}[{}]: {finding}\n", finding.severity, finding.kind)?;
    }
    for KernelModes { name, ieee, subnormals_f32, subnormals_f64, .. } in &report.kernels {
        let ieee = ieee.map_or("", |on| if on { "IEEE mode on, " } else { "IEEE mode off, " });
        let name = name.escape_debug();
        writeln!(
            out,
            "{name}: {ieee}f32 subnormals {subnormals_f32}, f64 subnormals {subnormals_f64}"
        )?;
    }
    let errors = report.findings.iter().filter(|finding| finding.is_error()).count();
    let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let warnings = counted(report.findings.len() - errors, "warning");
    writeln!(out, "{} and {warnings} for {}", counted(errors, "error"), report.target)
}

fn modes_json(modes: &KernelModes) -> Value {
    json!({
        "name": modes.name,
        "ieee": modes.ieee,
        "subnormals_f32": modes.subnormals_f32.to_string(),
        "subnormals_f64": modes.subnormals_f64.to_string(),
    })
}

fn finding_json(finding: &Finding) -> Value {
    json!({
        "severity": finding.severity.to_string(),
        "kind": finding.kind.to_string(),
        "message": finding.message,
        "symbol": finding.symbol,
        "function": finding.function,
        "call_chain": finding.call_chain,
        "location": finding.location.as_ref().map(|at| json!({ "file": at.file, "line": at.line })),
        "remedy": finding.remedy,
    })
}
