//! Making Rust's panics trap. A kernel's module calls into `core` for them, but has no `core`.

use crate::kernel::Kernel;
use crate::llvm::{Builder, Function, Linkage};

pub fn define_as_traps(kernel: &Kernel) {
    for function in kernel.module.functions().into_iter().filter(|&function| is_panic(function)) {
        let builder = Builder::appending_to(&kernel.module, function);
        builder.call_named("llvm.trap", kernel.context().void_type(), &[]);
        builder.unreachable();
        function.set_linkage(Linkage::Internal);
        function.remove_keyword("noinline");
    }
}

/// `core::panicking`, and the other functions of `core` that never return, such as the one behind
/// a failed `unwrap`. Both of Rust's manglings spell a path's parts with their lengths.
fn is_panic(function: Function) -> bool {
    let name = function.name();
    let in_core = name.starts_with("_ZN4core") || name.starts_with("_R") && name.contains("4core");
    function.is_declaration()
        && in_core
        && (name.contains("4core9panicking") || function.has_keyword("noreturn"))
}
