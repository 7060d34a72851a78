//! Functions with very many calls, for which each LLVM gets its own inline assembly.

use lanemath_link::{Format, Llvm, Source};

use crate::support::{self, module, options, text};
use crate::{assert_ptxas_accepts, llvms};

const CALLS: usize = 501;

/// A kernel that applies `callee` to its last result and `%y`, `calls` times.
fn chain(callee: &str, [x, y]: [&str; 2], calls: usize) -> Source {
    let call = |i| format!("%x{} = call {x} @{callee}({x} %x{i}, {y} %y)\n", i + 1);
    let body = format!(
        "define ptx_kernel void @k({x}* %out, {x} %x0, {y} %y) {{
          {} store {x} %x{calls}, {x}* %out
          ret void
        }}
        declare {x} @{callee}({x}, {y})",
        String::from_iter((0..calls).map(call))
    );
    module("sm_80", &body)
}

#[test]
fn each_call_gets_its_arguments_and_nothing_more_is_exported() {
    let cases = [
        ("lanemath_pow_f32", ["float"; 2], true),
        ("__nv_powi", ["double", "i32"], true),
        ("llvm.pow.f16", ["half"; 2], false),
        ("llvm.pow.v2f32", ["<2 x float>"; 2], false),
        ("__nv_frexp", ["double", "i32*"], false),
    ];
    for llvm in llvms() {
        for (callee, types, in_registers) in cases {
            let ptx = text(support::link(llvm, &chain(callee, types, CALLS), "sm_80", Format::Ptx));
            assert_ptxas_accepts(ptx.as_bytes(), "sm_80");
            // An exported copy could be merged with one that another module has specialised.
            assert!(!ptx.contains(".weak") && ptx.matches(".visible").count() == 1, "{llvm}");

            let kernel = ptx.split(".entry").nth(1).unwrap().split("End function").next().unwrap();
            let calls = Vec::from_iter(kernel.lines().filter(|line| line.contains("call.uni")));
            assert_eq!(calls.len(), CALLS, "{callee}, {llvm}");
            if llvm.major() < 20 && in_registers {
                assert_chained(&calls);
            }
            assert_eq!(kernel.contains("_storing"), llvm.major() < 20 && !in_registers);
        }
    }
}

fn assert_chained(calls: &[&str]) {
    let registers = |call: &&str| -> [String; 3] {
        let words = call.split(['(', ')', ',', ' ']).filter(|word| word.starts_with('%'));
        Vec::from_iter(words.map(String::from)).try_into().unwrap_or_else(|_| panic!("{call}"))
    };
    for pair in Vec::from_iter(calls.iter().map(registers)).windows(2) {
        let [[result, _, y], [_, next_x, next_y]] = pair else { unreachable!() };
        assert_eq!((result, y), (next_x, next_y));
    }
}

#[test]
fn cost_counts_the_callee() {
    for llvm in llvms() {
        let total = |calls| {
            let kernel = chain("lanemath_pow_f32", ["float"; 2], calls);
            llvm.cost(&kernel, &options("sm_80")).unwrap()[0].instructions.total as usize
        };
        // The kernel with one call is the callee's body, and a few loads and stores.
        assert!(total(CALLS) >= CALLS + total(1) - 10, "{llvm}");
    }
}

#[test]
fn a_long_block_of_loads_calls_and_stores_compiles_for_amd() {
    const STEPS: usize = 2100;
    let step = |i| {
        let (ty, suffix) = [("half", "f16"), ("float", "f32"), ("double", "f64")][i % 3];
        format!(
            "%p{i} = getelementptr double, ptr addrspace(1) %p, i64 {i}
            %x{i} = load volatile {ty}, ptr addrspace(1) %p{i}
            %y{i} = call {ty} @llvm.log.{suffix}({ty} %x{i})
            store {ty} %y{i}, ptr addrspace(1) %p{i}\n"
        )
    };
    let body = format!(
        "define amdgpu_kernel void @k(ptr addrspace(1) %p) {{ {} ret void }}
        declare half @llvm.log.f16(half)
        declare float @llvm.log.f32(float)
        declare double @llvm.log.f64(double)",
        String::from_iter((0..STEPS).map(step))
    );
    for llvm in llvms() {
        let code = text(support::link(llvm, &module("gfx90a", &body), "gfx90a", Format::Assembly));
        let counts = ["s_swappc", "global_store"].map(|name| code.matches(name).count());
        assert_eq!(counts, [STEPS; 2], "{llvm}");
    }
}

#[test]
fn the_calls_of_all_functions_count_together() {
    let names = ["sin", "cos", "tan"];
    let is_assembly = |calls: usize| {
        let call =
            |i: usize| format!("%x{} = call double @__nv_{}(double %x{i})\n", i + 1, names[i % 3]);
        let body = format!(
            "define double @f(double %x0) {{ {} ret double %x{calls} }} {}",
            String::from_iter((0..calls).map(call)),
            names.map(|name| format!("declare double @__nv_{name}(double)\n")).concat()
        );
        let llvm = Llvm::find_version(19).unwrap();
        text(support::link(llvm, &module("sm_80", &body), "sm_80", Format::Ptx))
            .contains("call.uni (%")
    };
    assert_eq!([CALLS - 1, CALLS].map(is_assembly), [false, true]);
}
