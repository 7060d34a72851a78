//! Other ways into each fault: other types, vectors, and forms that LLVM turns into the faulty one.

mod arithmetic;
mod conversions;

use crate::{kernel, results, settings};

pub const DECLARATIONS: &str = "
    declare float @llvm.fma.f32(float, float, float)
    declare half @llvm.copysign.f16(half, half)
    declare float @llvm.minimumnum.f32(float, float)
    declare float @fminf(float, float)
    declare i16 @llvm.fptosi.sat.i16.f32(float)
    declare i64 @llvm.fptoui.sat.i64.f16(half)
    declare <2 x i16> @llvm.fptosi.sat.v2i16.v2f32(<2 x float>)
    declare half @llvm.exp10.f16(half)
    declare <3 x half> @llvm.round.v3f16(<3 x half>)
    declare float @llvm.sqrt.f32(float)\n";

/// The types of the arguments and the result, the instructions, the arguments, and the result.
type Case = (&'static str, &'static str, &'static str, [u64; 3], u64);

#[track_caller]
fn assert_all(targets: &str, oldest: u32, cases: &[Case]) {
    let define = |(index, &(from, to, body, ..)): (usize, &Case)| {
        kernel(&format!("k{index}"), from, to, body)
    };
    let ir = String::from_iter(cases.iter().enumerate().map(define)) + DECLARATIONS;
    for setting in settings(targets, oldest) {
        let program = setting.link(&ir);
        for (index, &(_, _, body, row, expected)) in cases.iter().enumerate() {
            let got = results(&program, &format!("k{index}"), &[row])[0];
            assert!(got == expected, "{got:#x}, not {expected:#x}, on {setting}:\n{body}");
        }
    }
}

const ALL: &str = "sm_80 gfx90a gfx1100 gfx1201";

pub const SHARED_HALVES: &str = "%y.at = getelementptr i64, ptr addrspace(1) %rows, i32 1
        %x = load half, ptr addrspace(1) %rows, align 8
        %y = load half, ptr addrspace(1) %y.at, align 8
        %size = freeze half %x
        %sign = freeze half %y
        %r = call half @llvm.copysign.f16(half %size, half %sign)";
