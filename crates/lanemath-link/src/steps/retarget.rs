//! Making every function agree on the processor. Left alone, LLVM takes each function's own
//! attributes over the target machine's, and mixes two chips' instructions.

use lanemath_emit::platform::Feature;

use crate::analysis::modes;
use crate::features::{self, CPU, FEATURES};
use crate::finding::quoted;
use crate::kernel::Kernel;
use crate::llvm::Function;
use crate::{Finding, Kind};

const C_CONVENTION: u32 = 0;

/// Writes the target into every function.
pub fn apply(kernel: &Kernel) {
    let implied = features::implied_by_other_cpu(&kernel.module, &kernel.target);
    for function in kernel.module.functions() {
        let own = function.attribute(FEATURES);
        if function.is_declaration() && own.is_none() && function.attribute(CPU).is_none() {
            continue;
        }
        let features = features::of_function(function, &kernel.target, &implied);
        let features = features.unwrap_or_else(|| kernel.features.clone());
        function.set_attribute(CPU, kernel.platform().llvm_processor());
        function.remove_attribute(FEATURES);
        if !features.is_empty() {
            function.set_attribute(FEATURES, &features);
        }
    }
}

/// Fixes the AMD code object version, whose default changes with LLVM: it is the module's own,
/// else 5, or 6 for the generic processors that need it.
pub fn pin_code_object_version(kernel: &Kernel) {
    if !is_hsa(kernel) {
        return;
    }
    let (old, new) = ("amdgpu_code_object_version", "amdhsa_code_object_version");
    let usual = if kernel.target.processor().ends_with("generic") { 600 } else { 500 };
    let module = &kernel.module;
    let version = module.int_flag(new).or(module.int_flag(old)).unwrap_or(usual);
    let flag = if kernel.platform().has(Feature::HsaCodeObjectFlag) { new } else { old };
    if module.int_flag(flag).is_none() {
        module.add_int_flag(flag, version);
    }
    if kernel.context().llvm.needs_process_options() {
        let major = (version / 100).min(9);
        kernel.context().set_option(&format!("--amdhsa-code-object-version={major}"));
    }
}

/// Turns graphics shaders, which LLVM refuses to compile for the HSA runtime, into ordinary
/// functions with the same IEEE mode.
pub fn demote_shaders(kernel: &Kernel) -> Vec<Finding> {
    let shaders =
        kernel.definitions().filter(|&function| is_hsa(kernel) && modes::is_shader(function));
    let demote = |function: Function| {
        function.set_attribute(modes::IEEE, &modes::ieee(function, kernel.platform()).to_string());
        function.set_calling_convention(C_CONVENTION);
        let name = function.name();
        let message = format!(
            "the shader {} becomes an ordinary function: HSA has no shaders",
            quoted(&name)
        );
        let finding =
            Finding::new(Kind::Shader, message, "for a shader, use the triple amdgcn-amd-amdpal");
        Finding { function: Some(name.clone()), call_chain: vec![name], ..finding }
    };
    shaders.map(demote).collect()
}

fn is_hsa(kernel: &Kernel) -> bool {
    kernel.machine.triple.contains("amdhsa")
}
