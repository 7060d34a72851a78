//! NVIDIA kernels that apply a function of the catalog to columns, one row for each thread.

use lanemath::catalog::Function;

use crate::{Arch, Error, Source, Vendor, driver};

/// The name of the kernel for `function`.
pub fn name(function: &Function) -> String {
    format!("map_{}_{}", function.name, function.ty)
}

/// A kernel for each function, which takes a pointer for each argument and then for each result.
pub fn kernels(functions: &[&Function]) -> Result<Source, Error> {
    let registers = ["ctaid", "ntid", "tid"];
    let read = |name| format!("%{name} = call i32 @llvm.nvvm.read.ptx.sreg.{name}.x()\n");
    let index = registers.map(read).concat()
        + "%first = mul i32 %ctaid, %ntid\n%thread = add i32 %first, %tid\n";

    let mut text = format!("target triple = \"{}\"\n", Arch::Nvptx.usual_triple());
    text.extend(registers.map(|name| format!("declare i32 @llvm.nvvm.read.ptx.sreg.{name}.x()\n")));
    for function in functions {
        let callee = function.symbol();
        text +=
            &driver::kernel(&name(function), function, Some(&callee), Vendor::Nvidia, &index, "");
        text += &driver::declaration(function, 0);
    }
    Source::new("the functions' kernels", text)
}
