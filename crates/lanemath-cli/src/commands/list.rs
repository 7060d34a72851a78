//! `lanemath list`.

use std::io::{self, BufWriter, Write};

use lanemath::catalog::{self, Function, Parameter};
use serde_json::{Value, json};

/// List the functions, with their types and error bounds
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lanemath list\n  lanemath list --json")]
pub struct Args {
    /// Print a JSON array, with an object for each function in each type
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        let all: Value = catalog::functions().iter().copied().map(describe).collect();
        writeln!(out, "{all:#}")?;
    } else {
        for types in catalog::functions().chunk_by(|a, b| a.name == b.name) {
            let first = types[0];
            let names: Vec<_> = first.args.iter().map(|arg| arg.name).collect();
            let call = format!("{}({})", first.name, names.join(", "));
            let types: Vec<_> = types.iter().map(|function| function.ty.name()).collect();
            writeln!(out, "{call:24} {:18} {}", types.join(" "), first.bound)?;
        }
    }
    Ok(out.flush()?)
}

fn describe(function: &Function) -> Value {
    let parameters = |list: &[Parameter]| -> Value {
        list.iter()
            .map(|parameter| json!({ "name": parameter.name, "type": parameter.ty.name() }))
            .collect()
    };
    json!({
        "name": function.name,
        "type": function.ty.name(),
        "arguments": parameters(function.args),
        "results": parameters(function.results),
        "bound": function.bound.to_string(),
        "description": function.description,
    })
}
