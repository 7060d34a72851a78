//! What the directed operations and conversions become on each vendor's GPUs.

use lanemath_link::Format;

use crate::linked;

/// The code of a function that only calls `symbol`.
fn code(target: &str, format: Format, result: &str, symbol: &str, args: &[&str]) -> String {
    let args = Vec::from_iter(args.iter().zip(0..).map(|(ty, i)| format!("{ty} %x{i}"))).join(", ");
    let body = format!(
        "declare {result} @{symbol}({args})
         define {result} @f({args}) {{ %r = call {result} @{symbol}({args}) ret {result} %r }}"
    );
    linked(target, &body, format)
}

/// The instructions of the PTX that do more than move values.
fn arithmetic(result: &str, symbol: &str, args: &[&str]) -> Vec<String> {
    let ptx = code("sm_90", Format::Ptx, result, symbol, args);
    let statements = ptx.lines().filter(|line| line.ends_with(';'));
    let mnemonics = statements.filter_map(|line| line.split_whitespace().next());
    let is_move =
        |name: &&str| [".", "ld.", "st.", "mov.", "ret"].iter().any(|it| name.starts_with(it));
    mnemonics.filter(|name| !is_move(name)).map(String::from).collect()
}

#[test]
fn on_nvidia_each_is_one_instruction() {
    for (cuda, ptx) in [("rn", "rn"), ("rz", "rz"), ("ru", "rp"), ("rd", "rm")] {
        for (result, name, args, instruction) in [
            ("float", "fadd", &["float"; 2][..], "add.*.f32"),
            ("float", "fsub", &["float"; 2], "sub.*.f32"),
            ("double", "dmul", &["double"; 2], "mul.*.f64"),
            ("float", "fdiv", &["float"; 2], "div.*.f32"),
            ("double", "drcp", &["double"], "rcp.*.f64"),
            ("float", "fsqrt", &["float"], "sqrt.*.f32"),
            ("double", "fma", &["double"; 3], "fma.*.f64"),
            ("float", "double2float", &["double"], "cvt.*.f32.f64"),
            ("i32", "float2int", &["float"], "cvt.*i.s32.f32"),
            ("i64", "double2ull", &["double"], "cvt.*i.u64.f64"),
            ("float", "ll2float", &["i64"], "cvt.*.f32.s64"),
            ("float", "uint2float", &["i32"], "cvt.*.f32.u32"),
        ] {
            let symbol = format!("__nv_{name}_{cuda}");
            assert_eq!(
                arithmetic(result, &symbol, args),
                [instruction.replace('*', ptx)],
                "{symbol}"
            );
        }
    }
    assert_eq!(arithmetic("half", "__ocml_cvtrtn_f16_f64", &["double"]), ["cvt.rm.f16.f64"]);
    assert_eq!(arithmetic("half", "__ocml_fma_rte_f16", &["half"; 3]), ["fma.rn.f16"]);
}

#[test]
fn on_amd_none_calls_or_switches_the_mode() {
    for mode in ["rtz", "rtp", "rtn"] {
        for (result, name, args) in [
            ("half", "add_*_f16", &["half"; 2][..]),
            ("float", "mul_*_f32", &["float"; 2]),
            ("double", "div_*_f64", &["double"; 2]),
            ("float", "sqrt_*_f32", &["float"]),
            ("double", "fma_*_f64", &["double"; 3]),
            ("half", "cvt*_f16_f64", &["double"]),
            ("float", "cvt*_f32_u64", &["i64"]),
        ] {
            let symbol = format!("__ocml_{}", name.replace('*', mode));
            let assembly = code("gfx942", Format::Assembly, result, &symbol, args);
            assert!(assembly.contains("\tv_"), "{assembly}");
            for instruction in ["s_swappc", "s_getpc", "s_setreg", "s_round_mode"] {
                assert!(!assembly.contains(instruction), "{symbol} has {instruction}");
            }
        }
    }
}
