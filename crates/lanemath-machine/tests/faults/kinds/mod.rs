//! Other ways into each fault: other types, vectors, and forms that LLVM turns into the faulty one.

mod arithmetic;
mod chosen_zeros;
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
    declare <2 x half> @llvm.copysign.v2f16(<2 x half>, <2 x half>)
    declare <2 x half> @llvm.canonicalize.v2f16(<2 x half>)
    declare float @llvm.amdgcn.fmed3.f32(float, float, float)
    declare float @llvm.fabs.f32(float)
    declare i64 @llvm.usub.sat.i64(i64, i64)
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

/// The signs of two `double` numbers, of which `%b` is the first, for those of `%a`.
pub const NARROWED_SIGNS: &str = "%wide = load <2 x double>, ptr addrspace(1) %b.at, align 8
        %signs = fptrunc <2 x double> %wide to <2 x half>
        %r = call <2 x half> @llvm.copysign.v2f16(<2 x half> %a, <2 x half> %signs)";

pub const ROUNDED_HALVES: &str = "%v = load <3 x half>, ptr addrspace(1) %a.at, align 8
        %w = call <3 x half> @llvm.round.v3f16(<3 x half> %v)
        store <3 x half> %w, ptr addrspace(1) %b.at, align 8
        %r = load volatile i32, ptr addrspace(1) %b.at";

pub const SHARED_HALVES: &str = "%y.at = getelementptr i64, ptr addrspace(1) %rows, i32 1
        %x = load half, ptr addrspace(1) %rows, align 8
        %y = load half, ptr addrspace(1) %y.at, align 8
        %size = freeze half %x
        %sign = freeze half %y
        %r = call half @llvm.copysign.f16(half %size, half %sign)";

pub const NEGATED_WORDS: &str = "%t = icmp ugt <2 x i32> %a, %b
        %s = select <2 x i1> %t, <2 x i32> %c, <2 x i32> %a
        %x = bitcast <2 x i32> %s to <4 x half>  %r = fneg <4 x half> %x";

pub const CLAMPED_ROUND_TRIP: &str = "%n = fptoui float %a to i32  %x = uitofp i32 %n to float
        %t = fcmp ole float %x, 4.0  %r = select i1 %t, float %x, float 4.0";

pub const COMPARISON_MASKS: &str =
    "%t = fcmp olt <2 x float> %a, %b  %r = sext <2 x i1> %t to <2 x i16>";

/// A negative number, extended, has the bits of a NaN.
pub const EXTENDED_OPERAND: &str = "%n = ashr i32 %a, 16  %x = bitcast i32 %n to float
        %y = bitcast i32 %b to float  %d = fsub float %y, %x  %w = bitcast float %d to i32
        store volatile i32 %w, ptr addrspace(1) %c.at  %t = fcmp uno float %d, 0.0
        %r = zext i1 %t to i32";

pub const ZERO_OVER_ZERO: &str =
    "%x = sitofp i32 %a to float  %q = fdiv float 0.0, %x  %y = bitcast i32 %b to float
        %p = fmul float %q, %y  %t = fcmp uno float %p, 0.0  %r = zext i1 %t to i32";

/// Widens the whole row as `half` numbers, and gives the first two.
pub const WIDENED_ROW: &str = "%v = load <16 x half>, ptr addrspace(1) %rows, align 32
        %w = fpext <16 x half> %v to <16 x float>  %room = alloca <16 x float>
        store volatile <16 x float> %w, ptr %room  %r = load volatile <2 x float>, ptr %room";

pub const COMPARED_BYTES: &str =
    "%t = icmp slt <4 x i8> %a, %b  %r = zext <4 x i1> %t to <4 x i16>";
