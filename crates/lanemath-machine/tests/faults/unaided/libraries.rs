//! Our functions as a compiler takes them from the libraries of `sdk` and `emit`.

use std::process::Command;

use lanemath::Isa;
use lanemath::catalog::{self, Buffer, Type};
use lanemath_emit::{Options, abi, llvm};
use lanemath_link::Target;
use lanemath_machine::Program;

use crate::{bits, kernel, results, run_tool};

fn compiled(major: u32, target: &str, symbols: &[impl AsRef<str>], kernels: &str) -> Program {
    let target: Target = target.parse().unwrap();
    let definitions =
        Vec::from_iter(symbols.iter().map(|it| abi::resolve(it.as_ref(), None).unwrap()));
    let library = llvm::library(&definitions, &Options::new(target.arch(), major));
    let ir = library + Program::ir_for(target.vendor(), kernels).split_once('\n').unwrap().1;
    let optimised = run_tool(Command::new(format!("opt-{major}")).args(["-O2", "-S"]), &ir);
    Program::load(&super::llc(major, &target, &optimised).unwrap()).unwrap()
}

#[test]
fn our_functions_protect_themselves() {
    let (one, nan) = (bits(1.0), bits(f32::NAN));
    let (middle, small) = (bits(1.0 + 2_f32.powi(-11)), bits(2_f32.powi(-20)));
    let cases = [
        (
            "__ocml_fma_rtp_f32",
            "float",
            "%r = call float @F(float %a, float %b, float %c)",
            [one, 0, one],
            one,
        ),
        (
            "__ocml_fma_rtn_f32",
            "float",
            "%n = fneg float %a  %r = call float @F(float %n, float %b, float %c)",
            [one, 0, one],
            one,
        ),
        (
            "__ocml_sub_rte_f32",
            "float",
            "%n = call float @F(float 0.0, float %a)  %r = fmul float %n, %b",
            [0, one, 0],
            0,
        ),
        (
            "__ocml_mul_rte_f32",
            "half",
            "%w = call float @F(float %a, float %b)  %r = fptrunc float %w to half",
            [bits(-1.0), 0, 0],
            0x8000,
        ),
        (
            "__ocml_fma_f32",
            "half",
            "%w = call float @F(float %a, float %b, float %c)  %r = fptrunc float %w to half",
            [small, small, middle],
            0x3c00,
        ),
        (
            "_Z13islessgreaterff",
            "float",
            "%i = call i32 @F(float %a, float 3.0)  %t = icmp ne i32 %i, 0  %r = select i1 %t, float %b, float 3.0",
            [nan, 0, 0],
            bits(3.0),
        ),
    ];
    let symbols = cases.map(|(symbol, ..)| symbol);
    let define = |(symbol, to, body, ..): (&str, _, &str, _, _)| {
        kernel(&format!("k{symbol}"), "float", to, &body.replace("@F", &format!("@{symbol}")))
    };
    for (major, target) in [(19, "gfx942"), (22, "gfx942"), (22, "gfx1100")] {
        let program = compiled(major, target, &symbols, &cases.map(define).concat());
        for (symbol, _, _, row, expected) in cases {
            let got = results(&program, &format!("k{symbol}"), &[row]);
            assert_eq!(got, [expected], "{symbol} on {target} with LLVM {major}");
        }
    }
}

/// Only these functions choose between two numbers of which the caller can make one a constant zero.
#[test]
fn our_extremes_keep_the_sign_of_a_constant_zero() {
    let names = "fmin fmax minimum maximum minimum_number maximum_number minmag maxmag med3 clamp";
    let functions =
        Vec::from_iter(names.split(' ').map(|it| catalog::find(it, Type::F32).unwrap()));
    let zeros = [0.0, -0.0_f32];
    let rows = Vec::from_iter((0..8).map(|signs| [0, 1, 2].map(|i| bits(zeros[signs >> i & 1]))));
    let (mut kernels, mut expected) = (String::new(), Vec::new());
    for function in &functions {
        let count = function.args.len();
        for (place, zero) in (0..count).flat_map(|place| zeros.map(|zero| (place, zero))) {
            let mut operands = ["float %a", "float %b", "float %c"].map(String::from);
            operands[place] = format!("float {zero:?}");
            let call =
                format!("%r = call float @{}({})", function.symbol(), operands[..count].join(", "));
            kernels += &kernel(&format!("k{}", expected.len()), "float", "float", &call);
            let result = |row: &[u64; 3]| {
                let column = |i| {
                    Buffer::from_bits(Type::F32, &[if i == place { bits(zero) } else { row[i] }])
                };
                function.eval(Isa::best(), &Vec::from_iter((0..count).map(column)))[0].bits(0)
            };
            expected.push((call, Vec::from_iter(rows.iter().map(result))));
        }
    }
    let symbols = Vec::from_iter(functions.iter().map(|it| it.symbol()));
    for (major, target) in [(15, "gfx90a"), (19, "gfx942"), (22, "gfx942"), (22, "sm_80")] {
        let program = compiled(major, target, &symbols, &kernels);
        for (index, (call, right)) in expected.iter().enumerate() {
            let got = results(&program, &format!("k{index}"), &rows);
            assert_eq!(&got, right, "{call} on {target} with LLVM {major}");
        }
    }
}
