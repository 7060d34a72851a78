//! Making every function agree on the processor. Left alone, LLVM takes each function's own
//! attributes over the target machine's, and mixes two chips' instructions.

use crate::analysis::modes;
use crate::finding::quoted;
use crate::kernel::Kernel;
use crate::llvm::{Function, Module};
use crate::{Finding, Kind, Target, Vendor};

const CPU: &str = "target-cpu";
const FEATURES: &str = "target-features";
const C_CONVENTION: u32 = 0;

pub fn processor_of(function: Function) -> Option<String> {
    function.attribute(CPU).filter(|name| !name.is_empty() && !name.starts_with("generic"))
}

/// The features that the whole module is compiled with.
pub fn module_features(module: &Module, target: &Target) -> String {
    let functions = module.functions();
    match target.vendor() {
        Vendor::Nvidia => {
            let asked = (functions.iter().flat_map(|&function| features_of(function)))
                .filter_map(|feature| feature.strip_prefix("+ptx")?.parse().ok())
                .max();
            let newest = newest_ptx(module.context.llvm.major());
            let ptx = asked.map(|asked: u32| asked.min(newest)).max(target.first_ptx());
            let features = ptx.map(|ptx| format!("+ptx{ptx}")).into_iter();
            features.chain([format!("+{target}")]).collect::<Vec<_>>().join(",")
        }
        Vendor::Amd => {
            let first = functions
                .into_iter()
                .find(|f| !f.is_declaration() && f.attribute(FEATURES).is_some());
            let mut features =
                first.map(|function| amd_features(function, target)).unwrap_or_default();
            features.retain(|feature| is_choice(feature));
            with_settings(features, target)
        }
    }
}

/// Writes the target into every function.
pub fn apply(kernel: &Kernel) {
    for function in kernel.module.functions() {
        let own = function.attribute(FEATURES);
        if function.is_declaration() && own.is_none() && function.attribute(CPU).is_none() {
            continue;
        }
        let features = match (kernel.target.vendor(), own) {
            (Vendor::Amd, Some(_)) => {
                with_settings(amd_features(function, &kernel.target), &kernel.target)
            }
            _ => kernel.features.clone(),
        };
        function.set_attribute(CPU, kernel.target.processor());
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
    // LLVM 19 renamed the flag.
    let (old, new) = ("amdgpu_code_object_version", "amdhsa_code_object_version");
    let usual = if kernel.target.processor().ends_with("generic") { 600 } else { 500 };
    let module = &kernel.module;
    let version = module.int_flag(new).or(module.int_flag(old)).unwrap_or(usual);
    let flag = if kernel.llvm_major() >= 19 { new } else { old };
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
        function.set_attribute(modes::IEEE, &modes::ieee(function, &kernel.target).to_string());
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

fn features_of(function: Function) -> Vec<String> {
    let list = function.attribute(FEATURES).unwrap_or_default();
    list.split(',').filter(|feature| !feature.is_empty()).map(String::from).collect()
}

/// The features of `function` that still apply on `target`.
fn amd_features(function: Function, target: &Target) -> Vec<String> {
    let mut features = features_of(function);
    let own = processor_of(function);
    if own.as_deref() != Some(target.processor()) {
        // A chip that has only waves of 64 lists that size without anybody having chosen it.
        let had_choice = own.as_ref().is_none_or(|own| own.starts_with("gfx1"));
        features.retain(|feature| match feature.get(1..).unwrap_or_default() {
            "xnack" | "sramecc" => own.is_none(),
            _ => is_choice(feature) && had_choice && target.has_wave32(),
        });
    }
    features
}

/// Whether a feature is the user's choice rather than a property of the chip.
fn is_choice(feature: &str) -> bool {
    let choices = ["wavefrontsize32", "wavefrontsize64", "cumode", "xnack", "sramecc"];
    feature.get(1..).is_some_and(|name| choices.contains(&name))
}

fn with_settings(mut features: Vec<String>, target: &Target) -> String {
    for setting in target.settings() {
        features.retain(|feature| feature.get(1..) != setting.get(1..));
        features.push(setting);
    }
    features.join(",")
}

/// The newest PTX version that an LLVM can write.
fn newest_ptx(llvm_major: u32) -> u32 {
    match llvm_major {
        ..=15 => 75,
        16 => 78,
        17 => 81,
        18 => 83,
        19 => 85,
        20 => 87,
        21 => 88,
        22 => 90,
        _ => u32::MAX,
    }
}
