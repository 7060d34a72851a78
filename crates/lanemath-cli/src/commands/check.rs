//! `lanemath check`.

use std::io::{self, Write};
use std::path::PathBuf;

use lanemath_link::finished::{self, Part};
use lanemath_link::{Finding, KernelModes, Report};
use serde_json::{Value, json};

use crate::kernel_args::{self, LinkArgs, LlvmArg};
use crate::status;

/// Tell whether IR would link and compile, and what in IR or compiled code may change its bits
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lanemath check kernel.ll --target gfx942 --llvm 15 --json
  lanemath check kernel.ptx
  lanemath check ./model

The exit status is 1 if there is an error, and 0 if there are only warnings.")]
pub struct Args {
    /// LLVM IR, PTX, AMD assembly, a code object, or a host object or program; - for standard input
    #[arg(value_name = "FILE")]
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
    let (file, options) = (kernel_args::read(&args.kernel)?, args.link.options()?);
    let (parts, llvm) = match finished::check(file.name(), file.bytes(), &|| args.llvm.load())? {
        Some(_) if options.strict || options.target.is_some() || !options.libraries.is_empty() => {
            let name = file.name();
            return Err(status::usage(format!(
                "{name} is compiled already; --strict, --target and --library are for IR"
            )));
        }
        Some(parts) => (by_target(parts), None),
        None => {
            let llvm = args.llvm.load()?;
            let Report { target, kernels, findings, .. } = llvm.check(&file, &options)?;
            (vec![Part { target: target.to_string(), kernels, findings }], Some(llvm.major()))
        }
    };

    let mut out = io::BufWriter::new(io::stdout().lock());
    let printed = parts.iter().try_for_each(|part| {
        if !args.json {
            return print(&mut out, part);
        }
        let json = json!({
            "file": file.name(),
            "target": part.target,
            "llvm": llvm,
            "kernels": Vec::from_iter(part.kernels.iter().map(modes_json)),
            "findings": Vec::from_iter(part.findings.iter().map(finding_json)),
        });
        writeln!(out, "{json:#}")
    });
    let printed = printed.and_then(|()| out.flush());
    // The verdict stands even if nobody read the report to its end.
    if let Some(part) = parts.iter().find(|part| part.findings.iter().any(Finding::is_error)) {
        anyhow::bail!("{} does not compile for {}", file.name(), part.target);
    }
    Ok(printed?)
}

/// An archive or a program has a part for each source.
fn by_target(parts: Vec<Part>) -> Vec<Part> {
    let mut merged: Vec<Part> = Vec::new();
    for part in parts {
        let Some(same) = merged.iter_mut().find(|known| known.target == part.target) else {
            merged.push(part);
            continue;
        };
        same.kernels.extend(part.kernels);
        let new =
            Vec::from_iter(part.findings.into_iter().filter(|it| !same.findings.contains(it)));
        same.findings.extend(new);
    }
    merged
}

fn print(out: &mut impl Write, report: &Part) -> io::Result<()> {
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
