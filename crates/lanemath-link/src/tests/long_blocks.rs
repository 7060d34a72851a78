//! A block that is cut up for AMD computes what it did before.

use super::on_host;
use crate::llvm::Jit;
use crate::{Format, Llvm, Options, Source, link};

const STEPS: usize = 2400;
/// The step before which the second factor is loaded, in the middle of a piece.
const LATE: usize = 200;

/// Each step multiplies an input by the first of them and, from `LATE` on, adds input `LATE`.
fn module() -> String {
    let step = |i: usize| {
        let addend = if i < LATE { "1.0".into() } else { format!("%x{LATE}") };
        format!(
            "%p{i} = getelementptr float, ptr %in, i64 {i}
            %x{i} = load float, ptr %p{i}
            %m{i} = fmul float %x{i}, %x0
            %y{i} = fadd float %m{i}, {addend}
            %q{i} = getelementptr float, ptr %out, i64 {i}
            store float %y{i}, ptr %q{i}\n"
        )
    };
    format!(
        "target triple = \"amdgcn-amd-amdhsa\"
        define void @{}(ptr %columns, i64 %row) {{
          %in = load ptr, ptr %columns
          %second = getelementptr ptr, ptr %columns, i64 1
          %out = load ptr, ptr %second
          {} ret void
        }}",
        Jit::row_name(0),
        String::from_iter((0..STEPS).map(step))
    )
}

#[test]
fn each_piece_gets_a_true_copy_of_the_much_used_values() {
    let source = Source::new("long.ll", module()).unwrap();
    let options = Options::for_target("gfx90a".parse().unwrap());
    let cut = Llvm::find().unwrap().session("long.ll", move |context| {
        let kernel = link::read(context, &source, &options)?;
        Ok(link::linked(kernel, Format::Object, &options)?.0.module.text())
    });
    let cut = cut.unwrap();
    // 18 pieces follow the first, and all but one of them come after `LATE`.
    assert_eq!(cut.matches("= select").count(), 18 * 3 + 17);

    let jit = on_host::compile(&cut.replace("call void asm sideeffect \"\", \"\"()", ";"), 1);
    let inputs = Vec::from_iter((0..STEPS).map(|i| i as f32 + 2.0));
    let bytes = Vec::from_iter(inputs.iter().flat_map(|x| x.to_ne_bytes()));
    // SAFETY: there is one row, of `STEPS` floats in each column, which is all that `module` touches.
    let outputs = unsafe { jit.run(0, &[&bytes], &[bytes.len()], &[bytes.len()]) }.remove(0);
    for (i, output) in outputs.as_chunks().0.iter().enumerate() {
        let addend = if i < LATE { 1.0 } else { inputs[LATE] };
        assert_eq!(f32::from_ne_bytes(*output), inputs[i] * inputs[0] + addend, "step {i}");
    }
}
