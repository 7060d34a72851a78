//! `bfloat` works with every LLVM, though old back ends truncate it or cannot hold it.

use lanemath_link::{Llvm, Options};
use lanemath_machine::{Argument, Grid, targets_of};

/// Its names must outlive the retyping.
const KERNEL: &str = r#"
@bfloat = addrspace(1) global [2 x bfloat] [bfloat 0xR3F80, bfloat 0xRBB90]

define bfloat @not_bfloat(bfloat %bfloat, i1 %"a bfloat") noinline {
  %negated = fneg bfloat %bfloat
  %chosen = select i1 %"a bfloat", bfloat %negated, bfloat 0xR4000
  ret bfloat %chosen
}

define kernel void @k(ptr addrspace(1) %out, float %x, i32 %index) {
  %narrow = fptrunc float %x to bfloat
  %entry = getelementptr bfloat, ptr addrspace(1) @bfloat, i32 %index
  %term = load bfloat, ptr addrspace(1) %entry
  %is_less = fcmp olt bfloat %term, %narrow
  %addend = call bfloat @not_bfloat(bfloat %term, i1 %is_less)
  %sum = fadd bfloat %narrow, %addend
  store bfloat %sum, ptr addrspace(1) %out
  ret void
}"#;

pub fn are_rounded_and_held(llvm: Llvm) {
    for target in targets_of(llvm) {
        let mut program = crate::link(llvm, KERNEL, &Options::for_target(target.clone()));
        program.set_variable("bfloat", &0x4100_u16.to_le_bytes()).unwrap();
        // 1 + 3/512 rounds up to 1 + 1/128, and adding 9/2048 to that rounds up again.
        for (index, expected) in [(1, 0x3f82), (0, 0x4040)] {
            let x = Argument::value(1.0_f32 + 3.0 / 512.0);
            let mut arguments = [Argument::buffer(&[0_u16]), x, Argument::value(index)];
            program.launch("k", Grid::threads(1), &mut arguments).unwrap();
            assert_eq!(arguments[0].read::<u16>(), [expected], "{target}, {llvm}");
        }
    }
}

#[test]
fn with_the_main_llvm() {
    are_rounded_and_held(crate::main_llvm());
}
