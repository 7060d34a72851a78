//! What is done to a very large kernel for the back end's sake leaves its results unchanged.

use lanemath_link::Options;
use lanemath_machine::{Argument, Grid, Program};

/// One more than a function may have before its calls are rewritten.
const CALLS: usize = 501;

fn input(i: usize) -> f32 {
    i as f32 / 8.0 + 2.0
}

/// Runs a kernel that makes each output `%y{i}` from its input `%x{i}` by `step(i)`.
fn assert_computes(
    (llvm, target): (u32, &str),
    declarations: &str,
    (steps, step): (usize, impl Fn(usize) -> String),
    expected: impl Fn(usize) -> f32,
) -> Program {
    let lines = |i| {
        format!(
            "%p{i} = getelementptr float, ptr addrspace(1) %in, i64 {i}
            %x{i} = load float, ptr addrspace(1) %p{i}
            {}
            %q{i} = getelementptr float, ptr addrspace(1) %out, i64 {i}
            store float %y{i}, ptr addrspace(1) %q{i}\n",
            step(i)
        )
    };
    let ir = format!(
        "{declarations}
        define kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {{ {} ret void }}",
        String::from_iter((0..steps).map(lines))
    );
    let llvm = lanemath_machine::llvm(llvm).unwrap();
    let program = crate::link(llvm, &ir, &Options::for_target(target.parse().unwrap()));
    let inputs = Vec::from_iter((0..steps).map(input));
    let mut arguments = [Argument::buffer(&inputs), Argument::buffer(&vec![0_f32; steps])];
    program.launch("k", Grid::threads(1), &mut arguments).unwrap();
    assert_eq!(
        arguments[1].read::<f32>(),
        Vec::from_iter((0..steps).map(expected)),
        "{target}, {llvm}"
    );
    program
}

fn powers(platform: (u32, &str), calls: usize) -> Program {
    let step = |i| format!("%y{i} = call float @llvm.pow.f32(float %x{i}, float %x{})", i / 20);
    let declaration = "declare float @llvm.pow.f32(float, float)";
    assert_computes(platform, declaration, (calls, step), |i| {
        lanemath::pow(input(i), input(i / 20))
    })
}

#[test]
fn calls_of_a_function_whose_address_is_taken() {
    let program = powers((22, "sm_90"), CALLS);
    assert_eq!(program.text().matches("call.uni").count(), CALLS);
    assert_eq!(
        program.text().split(".entry").nth(1).unwrap().matches("begin inline asm").count(),
        1
    );
}

#[test]
fn calls_that_are_written_as_assembly() {
    assert_eq!(powers((19, "sm_80"), CALLS).text().matches("call.uni (%").count(), CALLS);
}

#[test]
fn calls_whose_loaded_arguments_are_hidden() {
    assert!(powers((15, "gfx90a"), CALLS).text().matches("ASMSTART").count() >= CALLS);
}

#[test]
fn calls_in_a_long_block_that_is_not_vectorised() {
    assert_eq!(powers((22, "gfx1100"), 2001).text().matches("s_swappc").count(), 2001);
}

#[test]
fn a_pair_that_comes_back_on_the_stack() {
    let step = |i| {
        format!(
            "%pair{i} = call {{ float, float }} @llvm.sincos.f32(float %x{i})
            %sin{i} = extractvalue {{ float, float }} %pair{i}, 0
            %cos{i} = extractvalue {{ float, float }} %pair{i}, 1
            %y{i} = fsub float %sin{i}, %cos{i}"
        )
    };
    let declaration = "declare { float, float } @llvm.sincos.f32(float)";
    let program = assert_computes((19, "sm_80"), declaration, (CALLS, step), |i| {
        let (sin, cos) = lanemath::sincos(input(i));
        sin - cos
    });
    assert!(program.text().matches("_storing,").count() >= CALLS);
}

#[test]
fn a_long_block_in_pieces_that_each_copy_the_much_used_values() {
    /// An input in the middle of the second piece.
    const LATE: usize = 200;
    let step = |i| {
        let addend = if i < LATE { "1.0".into() } else { format!("%x{LATE}") };
        format!("%m{i} = fmul float %x{i}, %x0\n%y{i} = fadd float %m{i}, {addend}")
    };
    let program = assert_computes((22, "gfx942"), "", (2400, step), |i| {
        input(i) * input(0) + if i < LATE { 1.0 } else { input(LATE) }
    });
    assert_eq!(program.text().matches("s_cbranch").count(), 18);
}

#[test]
fn a_wide_vector_that_is_copied_to_the_stack_and_back() {
    let ir = "declare <512 x float> @llvm.exp.v512f32(<512 x float>)
    define kernel void @k(ptr addrspace(1) %p) {
      %x = load <512 x float>, ptr addrspace(1) %p, align 16
      store float 0.0, ptr addrspace(1) %p
      %y = call <512 x float> @llvm.exp.v512f32(<512 x float> %x)
      store <512 x float> %y, ptr addrspace(1) %p, align 16
      ret void
    }";
    let program =
        crate::link(crate::main_llvm(), ir, &Options::for_target("gfx90a".parse().unwrap()));
    assert!(program.text().contains(".vgpr_spill_count: 0"));
    let inputs = Vec::from_iter((0..512).map(input));
    let mut arguments = [Argument::buffer(&inputs)];
    program.launch("k", Grid::threads(1), &mut arguments).unwrap();
    assert_eq!(arguments[0].read::<f32>(), Vec::from_iter(inputs.into_iter().map(lanemath::exp)));
}
