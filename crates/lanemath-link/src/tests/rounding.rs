//! Rounding the same operands up and down stays two results, however hard LLVM optimises.

use lanemath::Isa;
use lanemath::catalog::{self, Buffer, Function, Type};

use super::on_host;
use crate::llvm::Jit;
use crate::{Format, Llvm, Options, Source, Target, driver, link};

/// The optimised IR of a row function that computes `up` less `down`, on the same operands.
fn difference(up: &Function, down: &Function, target: Target) -> String {
    let ty = if up.ty == Type::F32 { "float" } else { "double" };
    let args = Vec::from_iter((0..up.args.len()).map(|index| format!("{ty} %x{index}"))).join(", ");
    let stack = target.arch().stack_address_space();
    let text = format!(
        "target triple = \"{}\"\n{}{}{}define internal {ty} @difference({args}) {{
           %up = call {ty} @{}({args})
           %down = call {ty} @{}({args})
           %difference = fsub {ty} %up, %down
           ret {ty} %difference
         }}",
        target.arch().usual_triple(),
        driver::declaration(up, stack),
        driver::declaration(down, stack),
        driver::row(&Jit::row_name(0), up, "difference", stack),
        up.symbol(),
        down.symbol(),
    );
    let (source, options) = (Source::new("both.ll", text).unwrap(), Options::for_target(target));
    let outcome = Llvm::find().unwrap().session("both.ll", move |context| {
        // Machine code has no guards, so this leaves the optimiser most to do.
        let (kernel, _) =
            link::linked(link::read(context, &source, &options)?, Format::Assembly, &options)?;
        Ok(kernel.module.text())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"))
}

/// Each operation is inexact on `operands`, so its two results are neighbours.
fn assert_two_results(ty: Type, operands: [u64; 3]) {
    for operation in ["add", "sub", "mul", "div", "rcp", "sqrt", "fma"] {
        let [up, down] =
            ["rtp", "rtn"].map(|mode| catalog::find(&format!("{operation}_{mode}"), ty).unwrap());
        let operands = &operands[..up.args.len()];
        let args = Vec::from_iter(operands.iter().map(|&bits| Buffer::from_bits(ty, &[bits])));
        let bounds = [up, down].map(|function| function.eval(Isa::best(), &args).remove(0));
        assert_eq!(bounds[0].bits(0), bounds[1].bits(0) + 1, "{up}");
        let ulp = catalog::find("sub_rte", ty).unwrap().eval(Isa::best(), &bounds).remove(0);

        for target in ["gfx942", "sm_90"] {
            let jit = on_host::compile(&difference(up, down, target.parse().unwrap()), 1);
            let columns = Vec::from_iter(args.iter().map(Buffer::as_bytes));
            let size = ty.size();
            // SAFETY: `driver::row` wrote this function, for elements of this size.
            let results = unsafe { jit.run(0, &columns, &vec![size; args.len()], &[size]) };
            assert_eq!(results, [ulp.as_bytes()], "{operation} on {target}");
        }
    }
}

#[test]
fn up_and_down_stay_two_results() {
    let operands = [3.0, 1e-9, 0.7];
    assert_two_results(Type::F32, operands.map(|x: f64| (x as f32).to_bits().into()));
    assert_two_results(Type::F64, operands.map(f64::to_bits));
}
