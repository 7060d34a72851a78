//! Linking the user's own libraries, as far as the kernel uses them.

use std::collections::HashSet;

use super::ownership;
use crate::finding::quoted;
use crate::kernel::Kernel;
use crate::library;
use crate::llvm::{Global, Linkage, Module};
use crate::{Arch, Error, Source};

/// Of two definitions, the kernel's wins over a library's, and an earlier library's over a later
/// one's. Our math wins over any library's, where the name is not the program's own.
pub fn link<'c>(kernel: &Kernel<'c>, libraries: &[Source]) -> Result<(), Error> {
    let Some((first, others)) = libraries.split_first() else { return Ok(()) };
    // Weak symbols all survive merging, so that the libraries can use each other in any order.
    let merged = read(kernel, first)?;
    for source in others {
        merged.link(read(kernel, source)?).map_err(|reason| source.invalid(reason))?;
    }
    for function in merged.functions() {
        if is_shared(*function) && library::is_ours(function) {
            let name = function.name();
            function.set_name("");
            ownership::declare_instead(&merged, *function, function.signature(), &name);
        }
    }
    for global in merged.globals().into_iter().filter(|&global| is_shared(global)) {
        global.set_linkage(Linkage::LinkOnceOdr);
    }

    let shared = || kernel.module.globals().into_iter().filter(|&global| is_shared(global));
    let own: HashSet<Vec<u8>> = shared().map(|global| global.name_bytes()).collect();
    kernel.module.link(merged).map_err(|message| kernel.failed(message))?;
    for global in shared().filter(|global| !own.contains(&global.name_bytes())) {
        global.set_linkage(Linkage::Internal);
    }
    Ok(())
}

fn read<'c>(kernel: &Kernel<'c>, source: &Source) -> Result<Module<'c>, Error> {
    let module = source.parse(kernel.context())?;
    let triple = module.triple();
    // libdevice's triple is `nvptx64-nvidia-gpulibs`, so only the architecture can be compared.
    if !triple.is_empty() && Arch::of_triple(&triple) != Some(kernel.target.arch()) {
        let reason = format!("its triple {} is not for {}", quoted(&triple), kernel.target);
        return Err(Error::Triple { file: source.name().into(), reason });
    }
    kernel.machine.adopt(&module);
    source.verify(&module)?;
    ownership::settle(&module);
    for global in module.globals().into_iter().filter(|&global| is_shared(global)) {
        global.set_linkage(Linkage::WeakOdr);
    }
    Ok(module)
}

/// Whether it is a definition that other modules can name.
fn is_shared(global: Global) -> bool {
    !(global.is_declaration() || global.is_local() || global.has_linkage(Linkage::Appending))
}
