//! What keeps the time linear in the number of calls. `benches/scaling.rs` measures it.

use lanemath_link::Format;

use crate::linked;

const WRAPPERS: &str = "
    define internal double @inner(double %x) { %y = call double @llvm.log.f64(double %x) ret double %y }
    define internal double @outer(double %x) alwaysinline { %y = call double @inner(double %x) ret double %y }";

/// A function that applies `callee` `calls` times over, linked for sm_80.
fn linked_chain(callee: &str, calls: usize) -> String {
    let chain: String = (0..calls)
        .map(|i| format!("%x{} = call double @{callee}(double %x{i})\n", i + 1))
        .collect();
    let body = format!("define double @f(double %x0) {{\n{chain}ret double %x{calls} }}");
    linked("sm_80", &(body + WRAPPERS), Format::Ir)
}

#[test]
fn a_function_with_very_many_calls_grows_by_a_call_for_each() {
    for callee in ["llvm.log.f64", "outer"] {
        let lines = |calls| linked_chain(callee, calls).lines().count();
        assert_eq!(lines(10_000) - lines(1_000), 9_000, "{callee}");
    }
}

#[test]
fn a_few_calls_are_inlined_through_wrappers() {
    assert!(!linked_chain("outer", 10).contains("_linked("));
}

#[test]
fn a_wrapper_may_be_recursive() {
    let body = "define double @f(double %x) {
        %y = call double @llvm.log.f64(double %x)
        %more = fcmp ogt double %y, 1.0
        br i1 %more, label %again, label %done
      again:
        %z = call double @f(double %y)
        ret double %z
      done:
        ret double %y
    }";
    let ir = linked("sm_80", body, Format::Ir);
    assert!(!ir.contains("_linked(") && ir.contains("fma"), "{ir}");
}

#[test]
fn only_very_many_calls_keep_the_vectorisers_out() {
    for callee in ["llvm.log.f64", "llvm.floor.f64", "outer"] {
        let is_kept_out = |calls| linked_chain(callee, calls).contains("noimplicitfloat");
        assert_eq!([2000, 2001].map(is_kept_out), [false, true], "{callee}");
    }
}

#[test]
fn only_a_very_long_block_is_cut_up_for_amd() {
    let branches_and_stores = |calls: usize| {
        let step = |i| {
            format!(
                "%p{i} = getelementptr float, ptr addrspace(1) %p, i32 {i}
                %x{i} = load volatile float, ptr addrspace(1) %p{i}
                %y{i} = call float @llvm.floor.f32(float %x{i})
                store volatile float %y{i}, ptr addrspace(1) %p{i}\n"
            )
        };
        let steps: String = (0..calls).map(step).collect();
        let body =
            format!("define amdgpu_kernel void @k(ptr addrspace(1) %p) {{\n{steps}ret void }}");
        let code = linked("gfx90a", &body, Format::Assembly);
        assert!(!code.contains("s_swappc"));
        ["s_cbranch", "global_store"].map(|name| code.matches(name).count())
    };
    assert_eq!(branches_and_stores(512), [0, 512]);
    assert_eq!(branches_and_stores(640), [4, 640]);
}
