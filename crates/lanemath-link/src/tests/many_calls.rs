//! What is done to a very long function for the back end's sake leaves its results unchanged.

use super::on_host;
use crate::llvm::Jit;
use crate::{Format, Llvm, Options, Source, Target, link};

/// A row function that makes `%y{i}` from input `%x{i}` by `step(i)`, as the back end would get it.
fn prepared(llvm: Llvm, target: &str, steps: usize, step: impl Fn(usize) -> String) -> String {
    let target: Target = target.parse().unwrap();
    let lines = |i| {
        format!(
            "%p{i} = getelementptr float, ptr %in, i64 {i}
            %x{i} = load float, ptr %p{i}
            {}
            %q{i} = getelementptr float, ptr %out, i64 {i}
            store float %y{i}, ptr %q{i}\n",
            step(i)
        )
    };
    let text = format!(
        "target triple = \"{}\"
        declare {{ float, float }} @llvm.sincos.f32(float)
        define void @{}(ptr %columns, i64 %row) {{
          %in = load ptr, ptr %columns
          %second = getelementptr ptr, ptr %columns, i64 1
          %out = load ptr, ptr %second
          {} ret void
        }}",
        target.arch().usual_triple(),
        Jit::row_name(0),
        String::from_iter((0..steps).map(lines))
    );
    let (source, options) = (Source::new("long.ll", text).unwrap(), Options::for_target(target));
    let prepared = llvm.session("long.ll", move |context| {
        let kernel = link::read(context, &source, &options)?;
        let (kernel, _) = link::linked(kernel, Format::Assembly, &options)?;
        kernel.verify().map(|()| kernel.module.text())
    });
    prepared.unwrap()
}

fn input(i: usize) -> f32 {
    i as f32 + 2.0
}

fn assert_computes(ir: &str, steps: usize, expected: impl Fn(usize) -> f32) {
    // Empty assembly without a result needs no model.
    let jit = on_host::compile(&ir.replace("call void asm sideeffect \"\",", ";"), 1);
    let bytes = Vec::from_iter((0..steps).flat_map(|i| input(i).to_ne_bytes()));
    // SAFETY: there is one row, of `steps` floats in each column, and `prepared` touches no more.
    let outputs = unsafe { jit.run(0, &[&bytes], &[bytes.len()], &[bytes.len()]) }.remove(0);
    for (i, output) in outputs.as_chunks().0.iter().enumerate() {
        assert_eq!(f32::from_ne_bytes(*output), expected(i), "step {i}");
    }
}

#[test]
fn each_piece_of_a_long_block_gets_a_true_copy_of_the_much_used_values() {
    const STEPS: usize = 2400;
    /// An input in the middle of the second piece.
    const LATE: usize = 200;
    let ir = prepared(Llvm::find().unwrap(), "gfx90a", STEPS, |i| {
        let addend = if i < LATE { "1.0".into() } else { format!("%x{LATE}") };
        format!("%m{i} = fmul float %x{i}, %x0\n%y{i} = fadd float %m{i}, {addend}")
    });
    // 18 pieces follow the first. Each copies two addresses and `%x0`, and all but one `LATE`.
    assert_eq!(ir.matches("= select").count(), 18 * 3 + 17);
    assert_computes(&ir, STEPS, |i| input(i) * input(0) + if i < LATE { 1.0 } else { input(LATE) });
}

#[cfg(feature = "toolchains")]
#[test]
fn a_pair_comes_back_whole_on_the_stack() {
    const STEPS: usize = 501;
    let ir = prepared(Llvm::find_version(19).unwrap(), "sm_80", STEPS, |i| {
        format!(
            "%pair{i} = call {{ float, float }} @llvm.sincos.f32(float %x{i})
            %sin{i} = extractvalue {{ float, float }} %pair{i}, 0
            %cos{i} = extractvalue {{ float, float }} %pair{i}, 1
            %y{i} = fsub float %sin{i}, %cos{i}"
        )
    });
    assert_eq!(ir.matches("_storing(").count(), STEPS + 1);
    assert_computes(&ir, STEPS, |i| {
        let (sin, cos) = lanemath::sincos(input(i));
        sin - cos
    });
}
