//! The interpreters fail where they should, and their arithmetic is IEEE 754's.

use fastrand::Rng;
use lanemath_machine::Approximations::{self, Greatest, Least, Nearest};
use lanemath_machine::float::{Exact, Format, NEAREST, Round};
use lanemath_machine::{Argument, Grid, Program, samples};
use rustc_apfloat::{Float, ieee};

/// A kernel that changes `%r1`, which holds its buffer's word.
fn ptx(code: &str) -> String {
    format!(
        ".version 8.0\n.target sm_90\n.entry k(.param .u64 p) {{
        ld.param.u64 %rd1, [p]; ld.global.b32 %r1, [%rd1];\n{code}\nst.global.b32 [%rd1], %r1; }}"
    )
}

/// A kernel that changes `v1`, which holds its buffer's word.
fn amd(code: &str) -> String {
    format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"
k:
    s_load_dwordx2 s[0:1], s[0:1], 0x0
    global_load_dword v1, v0, s[0:1]
{code}
    global_store_dword v0, v1, s[0:1]
    s_endpgm
.amdhsa_kernel k
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_float_denorm_mode_32 3
.amdgpu_metadata
  - .args:
      - .size: 8
    .symbol: k.kd
.end_amdgpu_metadata"
    )
}

fn run(text: &str, approximations: Approximations, word: u32) -> Result<u32, String> {
    let (mut program, mut arguments) = (Program::load(text).unwrap(), [Argument::buffer(&[word])]);
    program.approximations = approximations;
    program.launch("k", Grid::threads(1), &mut arguments).map_err(|error| error.to_string())?;
    Ok(arguments[0].read()[0])
}

#[test]
fn what_is_not_known_or_not_allowed_fails() {
    for (text, reason) in [
        (ptx("shfl.sync.up.b32 %r1, %r1, 1, 0, -1;"), "this instruction is not known"),
        (ptx("add.odd.f32 %r1, %r1, %r1;"), "the modifier `odd` is not known"),
        (ptx("mov.u32 %r1, %smid;"), "`%smid` is not defined"),
        (ptx("st.global.b32 [%rd1+4], %r1;"), "outside all data"),
        (ptx("ld.global.b32 %r1, [%rd1+2];"), "is not aligned"),
        (ptx("trap;"), "traps"),
        (amd("v_dot2_f32_f16 v1, v1, v1, v1"), "this instruction is not known"),
        (amd("v_mov_b32_dpp v1, v1 row_shr:1"), "the modifier `dpp` is not known"),
        (amd("global_load_dword v1, v0, s[0:1] offset:64"), "outside all data"),
    ] {
        let error = run(&text, Nearest, 0).unwrap_err();
        assert!(error.starts_with("line 5, `") && error.contains(reason), "{error}");
    }
    let error =
        Program::load(&ptx("")).unwrap().launch("k", Grid::threads(1), &mut []).unwrap_err();
    assert_eq!(error.to_string(), "`k` takes arguments of [8] bytes, not []");
}

#[test]
fn approximations_err_as_far_as_the_manuals_allow() {
    let results = |text: String, x: f32| {
        [Least, Nearest, Greatest].map(|it| run(&text, it, x.to_bits()).unwrap())
    };
    // 1/3 is 0x3eaaaaaa.aa…, and √2 is 0x3fb504f3.33….
    assert_eq!(results(amd("v_rcp_f32 v1, v1"), 3.0), [0x3eaa_aaaa, 0x3eaa_aaab, 0x3eaa_aaab]);
    assert_eq!(results(amd("v_rcp_f32 v1, v1"), f32::from_bits(1)), [0x7f80_0000; 3]);
    assert_eq!(
        results(ptx("ex2.approx.f32 %r1, %r1;"), 0.5),
        [0x3fb5_04f1, 0x3fb5_04f3, 0x3fb5_04f5]
    );
}

#[test]
fn modes_and_modifiers_change_results() {
    let minus_zero = (-0_f32).to_bits();
    for (text, word, expected) in [
        (ptx("add.rn.f32 %r1, %r1, %r1;"), 1, 2),
        (ptx("add.rn.ftz.f32 %r1, %r1, %r1;"), 1, 0),
        (ptx("sub.rm.f32 %r1, %r1, %r1;"), 1, minus_zero),
        (ptx("atom.global.add.f32 _, [%rd1], %r1; ret;"), 1, 0),
        (amd("v_add_f32 v1, v1, v1"), 1, 2),
        (amd("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 0\nv_add_f32 v1, v1, v1"), 1, 0),
        (amd("v_sub_f32 v1, 0, v1"), 0, 0),
        (amd("v_mul_f32_e64 v1, -v1, 1.0"), 0, minus_zero),
        (amd("v_max_f32 v1, v1, 1.0"), 0x7fc0_0000, 0x3f80_0000),
        (amd("v_max_f32 v1, v1, 1.0"), 0x7f80_0001, 0x7fc0_0001),
        (amd("s_mov_b64 exec, 0\nv_mov_b32 v1, 7\ns_mov_b64 exec, 1"), 5, 5),
    ] {
        assert_eq!(run(&text, Nearest, word), Ok(expected), "{text}");
    }
}

/// Both the interpreters and the generator's reference rest on `Format::round`.
#[test]
fn rounding_agrees_with_arithmetic_in_the_format_itself() {
    fn compare<F: Float>(format: Format) {
        let mut random = Rng::with_seed(1);
        for round in [NEAREST, Round::TowardZero, Round::TowardPositive, Round::TowardNegative] {
            for _ in 0..2000 {
                let all = [(); 3].map(|()| samples::float(&mut random, format));
                let ([a, b, c], [x, y, z]) =
                    (all.map(|it| F::from_bits(it.into())), all.map(|it| format.value(it)));
                let n = samples::integer(&mut random, 128).cast_signed();
                for (exact, direct) in [
                    (Exact::Sum(x, y), a.add_r(b, round).value),
                    (Exact::Product(x, y), a.mul_r(b, round).value),
                    (Exact::Quotient(x, y), a.div_r(b, round).value),
                    (Exact::Fma(x, y, z), a.mul_add_r(b, c, round).value),
                    (Exact::Integer(n), F::from_i128_r(n, round).value),
                ] {
                    let ours = F::from_bits(format.round(exact, round).into());
                    assert!(
                        ours.bitwise_eq(direct) || ours.is_nan() && direct.is_nan(),
                        "{format:?} {exact:?} {round:?}"
                    );
                }
            }
        }
    }
    compare::<ieee::Half>(Format::F16);
    compare::<ieee::BFloat>(Format::BF16);
    compare::<ieee::Single>(Format::F32);
    compare::<ieee::Double>(Format::F64);
}
