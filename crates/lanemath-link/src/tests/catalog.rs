//! Every function of the catalog gives the CPU's bits, as emitted and as `link` optimises it.

use lanemath::Isa;
use lanemath::catalog::{self, Buffer, Function, Parameter};

use super::{assert_same, column, on_host};
use crate::llvm::Jit;
use crate::{Format, Llvm, Options, Source, Target, driver, link};

#[allow(dead_code)]
#[path = "../../tests/support/audit.rs"]
mod audit;

const ROWS: usize = 3000;

fn assert_gives_the_cpus_bits(function: &Function, run: impl Fn(&[&[u8]]) -> Vec<Vec<u8>>) {
    let mut random = fastrand::Rng::with_seed(7);
    let parameters = function.args.iter().zip(function.ordinary);
    let args: Vec<Buffer> =
        parameters.map(|(arg, &range)| column(arg.ty, range, ROWS, &mut random)).collect();
    let results = run(&Vec::from_iter(args.iter().map(Buffer::as_bytes)));
    assert_eq!(results.len(), function.results.len());
    for (bytes, expected) in results.iter().zip(function.eval(Isa::best(), &args)) {
        assert_same(&function.to_string(), &args, bytes, &expected);
    }
}

/// The host's back end is not under test, and is much quicker when it does not optimise.
fn marked_optnone(ir: &str) -> String {
    let mark = |line: &str| match line.strip_suffix(" {").filter(|_| line.starts_with("define")) {
        Some(head) => format!("{head} noinline optnone {{\n"),
        None => format!("{line}\n"),
    };
    ir.replace(" alwaysinline", "").lines().map(mark).collect()
}

/// Links a call of every function for `target`, runs the optimised IR, and returns it with the
/// output in `format`.
fn link_and_run(target: &str, format: Format) -> String {
    let (functions, target) = (catalog::functions(), target.parse::<Target>().unwrap());
    let (triple, stack) = (target.arch().usual_triple(), target.arch().stack_address_space());
    let mut text = format!("target triple = \"{triple}\"\n");
    for (index, function) in functions.iter().enumerate() {
        text += &driver::row(&Jit::row_name(index), function, &function.symbol(), stack);
        text += &driver::declaration(function, stack);
    }
    let (source, options) = (Source::new("catalog.ll", text).unwrap(), Options::for_target(target));
    let outcome = Llvm::find().unwrap().session("catalog.ll", move |context| {
        let (kernel, _) = link::linked(link::read(context, &source, &options)?, format, &options)?;
        Ok((kernel.module.text(), link::write(&kernel, format)?))
    });
    let (ir, output) = outcome.unwrap_or_else(|error| panic!("{error}"));

    let jit = on_host::compile(&marked_optnone(&ir), functions.len());
    let sizes =
        |list: &[Parameter]| Vec::from_iter(list.iter().map(|parameter| parameter.ty.size()));
    for (index, function) in functions.iter().enumerate() {
        // SAFETY: `driver::row` wrote this function, for elements of these types.
        let run = |args: &[&[u8]]| unsafe {
            jit.run(index, args, &sizes(function.args), &sizes(function.results))
        };
        assert_gives_the_cpus_bits(function, run);
    }
    String::from_utf8(output).unwrap()
}

#[test]
fn emitted_ir() {
    let code = Llvm::find().unwrap().compile_for_host(catalog::functions()).unwrap();
    for function in catalog::functions() {
        assert_gives_the_cpus_bits(function, |args| code.run(function, args));
    }
}

#[test]
fn optimised_for_nvidia() {
    assert_eq!(audit::ptx(&link_and_run("sm_90", Format::Ptx)), [""; 0]);
}

#[test]
fn optimised_for_amd() {
    let assembly = link_and_run("gfx942", Format::Assembly);
    assert_eq!(audit::amd(&assembly), [""; 0]);
    // The back end makes these of an f32 operation and its conversion to f16, and changes the bits.
    for merged in ["_mixlo_f16", "_mixhi_f16", "v_rcp_f16", "v_rsq_f16", "v_sqrt_f16"] {
        assert!(!assembly.contains(merged), "{merged}");
    }
}

#[test]
fn optimised_with_guards_for_another_compiler() {
    for target in ["sm_80", "gfx1100"] {
        assert_eq!(audit::ir(&link_and_run(target, Format::Ir)), [""; 0], "{target}");
    }
}
