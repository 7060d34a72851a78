//! The processor and the target features that a module asks for, and those that it gets.

use lanemath_emit::platform::{Fault, Feature, Platform};

use crate::llvm::{Function, Module};
use crate::{Arch, Target, Vendor};

pub const CPU: &str = "target-cpu";
pub const FEATURES: &str = "target-features";

pub fn processor_of(function: Function) -> Option<String> {
    function.attribute(CPU).filter(|name| !name.is_empty() && !name.starts_with("generic"))
}

/// The features that the whole module is compiled with.
pub fn of_module(module: &Module, target: &Target) -> String {
    let (functions, platform) = (module.functions(), target.platform(module.context.llvm.major()));
    match platform.vendor() {
        Some(Vendor::Nvidia) => {
            let asked = (functions.iter().flat_map(|&function| listed(function)))
                .filter_map(|feature| feature.strip_prefix("+ptx")?.parse().ok())
                .max();
            let ptx = asked.map(|it: u32| it.min(platform.newest_ptx())).max(platform.first_ptx());
            let features = ptx.map(|ptx| format!("+ptx{ptx}")).into_iter();
            features.chain([format!("+{target}")]).collect::<Vec<_>>().join(",")
        }
        Some(Vendor::Amd) => {
            let first = functions
                .into_iter()
                .find(|f| !f.is_declaration() && f.attribute(FEATURES).is_some());
            let mut features = first.map(|it| amd_features(it, platform)).unwrap_or_default();
            features.retain(|feature| is_choice(feature));
            with_settings(features, target, platform)
        }
        None => String::new(),
    }
}

/// The features that `function` is compiled with, unless they are the module's. `implied` is what
/// [`implied_by_other_cpu`] found.
pub fn of_function(function: Function, target: &Target, implied: &[String]) -> Option<String> {
    function.attribute(FEATURES)?;
    let platform = target.platform(function.context.llvm.major());
    match platform.vendor() {
        Some(Vendor::Nvidia) => None,
        Some(Vendor::Amd) => {
            Some(with_settings(amd_features(function, platform), target, platform))
        }
        None => {
            let own = listed(function).into_iter().filter(|feature| !implied.contains(feature));
            Some(Vec::from_iter(own).join(","))
        }
    }
}

/// The instruction sets that an x86-64 module lists only because it was built for another CPU than
/// `target`: those that all its functions have. One with more has asked for them.
pub fn implied_by_other_cpu(module: &Module, target: &Target) -> Vec<String> {
    let is_for_other = |it: &Function| {
        !it.is_declaration() && processor_of(*it).is_some_and(|own| own != target.processor())
    };
    let lists = module.functions().into_iter().filter(is_for_other).map(listed);
    let shared = lists.reduce(|mut shared, own| {
        shared.retain(|feature| own.contains(feature));
        shared
    });
    let is_choice = |it: &str| {
        ["+retpoline", "+lvi", "+harden", "+soft-float"].iter().any(|start| it.starts_with(start))
    };
    let shared = shared.filter(|_| target.arch() == Arch::X86_64).unwrap_or_default();
    shared.into_iter().filter(|feature| !is_choice(feature)).collect()
}

fn listed(function: Function) -> Vec<String> {
    let list = function.attribute(FEATURES).unwrap_or_default();
    list.split(',').filter(|feature| !feature.is_empty()).map(String::from).collect()
}

/// The features of `function` that still apply on `platform`.
fn amd_features(function: Function, platform: Platform) -> Vec<String> {
    let mut features = listed(function);
    let own = processor_of(function);
    if own.as_deref() != platform.processor {
        // A chip that has only waves of 64 lists that size without anybody having chosen it.
        let had_choice = own.is_none()
            || Platform { processor: own.as_deref(), ..platform }.has(Feature::Wave32);
        features.retain(|feature| match feature.get(1..).unwrap_or_default() {
            "xnack" | "sramecc" => own.is_none(),
            _ => is_choice(feature) && had_choice && platform.has(Feature::Wave32),
        });
    }
    features
}

/// Whether a feature is the user's choice rather than a property of the chip.
fn is_choice(feature: &str) -> bool {
    let choices = ["wavefrontsize32", "wavefrontsize64", "cumode", "xnack", "sramecc"];
    feature.get(1..).is_some_and(|name| choices.contains(&name))
}

fn with_settings(mut features: Vec<String>, target: &Target, platform: Platform) -> String {
    let faults = [Fault::UniformHalvesLost, Fault::UpperHalfTakesLowerSign];
    let whole_registers =
        faults.into_iter().any(|fault| platform.suffers(fault)).then(|| "-real-true16".into());
    for setting in target.settings().chain(whole_registers) {
        features.retain(|feature| feature.get(1..) != setting.get(1..));
        features.push(setting);
    }
    features.join(",")
}
