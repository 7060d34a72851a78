//! `lanemath selftest`.

use std::io::{self, Write};

use anyhow::{Context, bail, ensure};
use lanemath::Isa;
use lanemath::catalog::{Buffer, Function};

use crate::function_name;
use crate::number::Notation;
use crate::row::print_row;
use crate::runners::{Choice, Runner};
use crate::selftest::{ROWS, altered_mode, digest, first_difference, inputs, released_digest};

/// Check that a back end gives this release's bits
///
/// Runs each function on 65,536 fixed inputs, and compares a digest of the results with the release's own.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  lanemath selftest\n  lanemath selftest --on cuda exp log.f64 --batches 100"
)]
pub struct Args {
    /// The functions to check, such as exp or exp.f32 [default: all]
    #[arg(value_name = "FUNC[.TYPE]")]
    functions: Vec<String>,
    #[command(flatten)]
    runner: Choice,
    /// Also compare this many further batches of 65,536 inputs with this processor's results
    #[arg(long, value_name = "N", default_value_t = 0)]
    batches: u32,
    /// Print the digests instead of checking them
    #[arg(long, conflicts_with = "batches")]
    print_digests: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if let Some(alteration) = altered_mode() {
        bail!(
            "this process {alteration}, which changes results; a library built with -ffast-math can cause that"
        );
    }
    let functions = function_name::select_all(&args.functions)?;
    let mut runner = args.runner.open(&functions)?;
    // A function that was asked for by name is an error instead.
    let (functions, unsupported): (Vec<_>, Vec<_>) =
        functions.into_iter().partition(|it| !args.functions.is_empty() || runner.supports(it));
    if !unsupported.is_empty() {
        let count = unsupported.len();
        let _ = writeln!(io::stderr(), "warning: {count} functions need f64, and are not checked");
    }
    let mut out = io::stdout().lock();
    let mut failures = 0;
    for &function in &functions {
        if args.print_digests {
            writeln!(
                out,
                "{function} {}",
                digest(&runner.run(function, &inputs(function, ROWS, 0))?)
            )?;
        } else if let Some(difference) =
            check(function, &mut *runner, args.batches).with_context(|| function.to_string())?
        {
            failures += 1;
            // On standard error, so that a closed pipe cannot turn a failure into success.
            let _ = writeln!(io::stderr(), "{function} differs: {difference}");
        }
    }
    let (total, place) = (functions.len(), runner.describe());
    ensure!(failures == 0, "{failures} of {total} functions differ on {place}");
    if !args.print_digests {
        writeln!(out, "{total} of {total} functions give this release's bits on {place}")?;
    }
    Ok(())
}

/// How `runner` differs from the release, if it does.
fn check(
    function: &'static Function,
    runner: &mut dyn Runner,
    batches: u32,
) -> anyhow::Result<Option<String>> {
    let args = inputs(function, ROWS, 0);
    let results = runner.run(function, &args)?;
    if released_digest(function) != Some(&digest(&results)) {
        let example = compare(function, Isa::Scalar, &args, &results);
        return Ok(Some(
            example.unwrap_or_else(|| "its digest is not the release's, here or on scalar".into()),
        ));
    }
    for batch in 1..=batches {
        let args = inputs(function, ROWS, batch.into());
        if let Some(example) = compare(function, Isa::best(), &args, &runner.run(function, &args)?)
        {
            return Ok(Some(example));
        }
    }
    Ok(None)
}

/// The first of `results` that is not what `isa` gives.
fn compare(function: &Function, isa: Isa, args: &[Buffer], results: &[Buffer]) -> Option<String> {
    let expected = function.eval(isa, args);
    let row = first_difference(results, &expected)?;
    let [args, results, expected] =
        [args, results, &expected].map(|columns| print_row(columns, row, Notation::Bits));
    Some(format!("{args} gives {results}, and {expected} on {isa}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gets one bit of one row wrong, from this batch on.
    struct Faulty(i32);

    impl Runner for Faulty {
        fn describe(&self) -> String {
            "faulty".into()
        }

        fn run(
            &mut self,
            function: &'static Function,
            args: &[Buffer],
        ) -> anyhow::Result<Vec<Buffer>> {
            let mut results = function.eval(Isa::best(), args);
            let row = (0..ROWS).find(|&row| results[0].bits(row) == 0).unwrap();
            results[0].set_bits(row, u64::from(self.0 <= 0));
            self.0 -= 1;
            Ok(results)
        }
    }

    #[test]
    fn one_wrong_bit_is_found_in_any_batch() {
        let exp = function_name::parse("exp.f32").unwrap();
        for first_wrong in 0..3 {
            let difference = check(exp, &mut Faulty(first_wrong), 2).unwrap().unwrap();
            assert!(difference.contains("gives 0x00000001, and 0x00000000 on"), "{difference}");
        }
        assert_eq!(check(exp, &mut Faulty(3), 2).unwrap(), None);
    }
}
