//! A compiler that fuses wherever it can finds nothing to fuse, within our functions or across a call.

use lanemath_emit::abi::{Abi, Definition, Type};
use lanemath_emit::{Arch, Options, llvm};

use crate::pipe;

const NAMES: &str = "acos add_rte asinh atan2 cbrt cos cosh erf erfc exp expm1 fdim fma fmod hypot \
    lgamma log log1p mul_rte pow remainder round tan tanh";

/// Each function, between a product of the caller's and a sum of the caller's.
fn callers(definitions: &[Definition]) -> String {
    let caller = |definition: &Definition| {
        let (name, ty) = (definition.name(), &definition.signature().result);
        let arity = definition.signature().parameters.len();
        let each = |item: &dyn Fn(usize) -> String| (0..arity).map(item).collect::<Vec<_>>();
        format!(
            "define {ty} @call{name}({ty} %k, {}) {{\n{}\n%y = call {ty} @{name}({})\n%z = fadd {ty} %y, %k\nret {ty} %z\n}}\n",
            each(&|i| format!("{ty} %a{i}")).join(", "),
            each(&|i| format!("%x{i} = fmul {ty} %a{i}, %k")).join("\n"),
            each(&|i| format!("{ty} %x{i}")).join(", "),
        )
    };
    definitions.iter().map(caller).collect()
}

/// The fused instructions that allowing contraction adds.
fn fusions(arch: Arch, processor: &str, guard_contraction: bool) -> usize {
    let mut definitions = Abi::Lanemath.definitions(arch);
    definitions.retain(|it| {
        matches!(it.signature().result, Type::Float | Type::Double)
            && NAMES.split_whitespace().any(|name| it.answers_to(name))
    });
    for name in NAMES.split_whitespace() {
        assert!(definitions.iter().any(|it| it.answers_to(name)), "nothing is named {name}");
    }
    let mut options = Options::new(arch, 22);
    options.guard_contraction = guard_contraction;
    let library = llvm::module(&definitions, &options).replace("inlinehint", "alwaysinline");
    let library = library
        .replace("define float", "define internal float")
        .replace("define double", "define internal double");
    let inlined = pipe("opt-22 -O2 -S", library + &callers(&definitions));
    let [fused, apart] = ["fast", "off"].map(|mode| {
        let code = pipe(&format!("llc-22 -mcpu={processor} -fp-contract={mode}"), &inlined);
        code.lines()
            .filter(|line| {
                line.trim_start()
                    .trim_start_matches("v_")
                    .trim_start_matches("pk_")
                    .starts_with("fma")
            })
            .count()
    });
    fused.abs_diff(apart)
}

#[test]
fn nothing_is_fused_for_nvidia() {
    assert_eq!(fusions(Arch::Nvptx, "sm_80", true), 0);
    assert!(fusions(Arch::Nvptx, "sm_80", false) > 10);
}

#[test]
fn nothing_is_fused_for_amd() {
    assert_eq!(fusions(Arch::Amdgcn, "gfx1030", true), 0);
    assert!(fusions(Arch::Amdgcn, "gfx1030", false) > 10);
}
