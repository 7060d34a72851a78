//! Each form of each operation: plain, constrained and predicated.

use rustc_apfloat::Round;

use crate::case::{Case, assert_right};
use crate::number::*;
use crate::reference::{self, Operation};

const CASTS: [&str; 6] = ["fptrunc", "fpext", "sitofp", "uitofp", "fptosi", "fptoui"];

/// The constrained intrinsics whose result follows the rounding, the others that name one, and the rest.
const ROUNDED: &str =
    "fadd fsub fmul fdiv fma fmuladd sqrt ldexp fptrunc sitofp uitofp rint nearbyint lrint llrint";
const NAME_A_ROUNDING: &str =
    "frem acos asin atan atan2 cos cosh exp exp2 log log10 log2 pow powi sin sinh tan tanh";
const NAME_NO_ROUNDING: &str = "fpext fptosi fptoui fcmp ceil floor round roundeven trunc lround llround maxnum minnum maximum minimum";

const PREDICATED: &str = "fadd fsub fmul fdiv frem fneg fabs sqrt fma fmuladd copysign minnum maxnum minimum \
    maximum ceil floor rint nearbyint round roundeven trunc lrint llrint fptrunc fpext fptoui fptosi uitofp \
    sitofp fcmp is.fpclass";

const ROUNDINGS: [(&str, Round); 5] = [
    ("tonearest", NEAREST),
    ("upward", Round::TowardPositive),
    ("downward", Round::TowardNegative),
    ("towardzero", Round::TowardZero),
    ("tonearestaway", Round::NearestTiesToAway),
];

fn among(list: &str, operation: &Operation) -> bool {
    list.split_whitespace().any(|name| name == operation.name)
}

fn metadata(text: &str) -> String {
    format!("metadata !\"{text}\"")
}

fn constant_operand(operation: &Operation) -> Vec<String> {
    let spell = |text: &String| {
        if operation.name == "fcmp" { metadata(text) } else { format!("i32 {text}") }
    };
    operation.constant.iter().map(spell).collect()
}

fn plain(operation: &Operation, lanes: Option<u32>) -> Case {
    let (case, name) = (operation.case(lanes, NEAREST), operation.name);
    let (x, result) = (case.operands().remove(0), case.results[0]);
    match name {
        "fadd" | "fsub" | "fmul" | "fdiv" | "frem" => {
            case.with_code(format!("%r0 = {name} {x}, %x1"))
        }
        // Without `--strict`, this form may be fused.
        "fmuladd" => {
            let either_way = |x: &[Number]| {
                let [fused, plain] = ["fma", "fmuladd"].map(|name| arithmetic(name, x, NEAREST));
                vec![(fused == plain).then_some(plain)]
            };
            Case::lanewise(&operation.args, &operation.results, lanes, either_way)
                .intrinsic(name, &[])
        }
        "fneg" => case.with_code(format!("%r0 = fneg {x}")),
        "fcmp" => {
            case.with_code(format!("%r0 = fcmp {} {x}, %x1", operation.constant.as_ref().unwrap()))
        }
        _ if CASTS.contains(&name) => case.with_code(format!("%r0 = {name} {x} to {result}")),
        _ => case.intrinsic(name, &constant_operand(operation)),
    }
}

pub fn constrained(
    operation: &Operation,
    lanes: Option<u32>,
    (rounding, round): (&str, Round),
) -> Case {
    let mut more = constant_operand(operation);
    more.extend(
        (!among(NAME_NO_ROUNDING, operation)).then(|| metadata(&format!("round.{rounding}"))),
    );
    more.push(metadata("fpexcept.strict"));
    let signals = operation.name == "fcmp" && lanes.is_some();
    let name =
        format!("experimental.constrained.{}", if signals { "fcmps" } else { operation.name });
    operation.case(lanes, round).intrinsic(&name, &more)
}

/// The last of three lanes is beyond the length, and so may be anything.
fn predicated(operation: &Operation) -> Case {
    let mut more = constant_operand(operation);
    more.extend(["<3 x i1> %mask".into(), "i32 2".into()]);
    let name = if operation.name == "trunc" { "roundtozero" } else { operation.name };
    let case =
        operation.case(Some(3), NEAREST).with_code("%mask = bitcast i3 -1 to <3 x i1>\n".into());
    let Case { expected, .. } = operation.case(Some(3), NEAREST);
    let expected = move |args: &[Vec<Number>]| vec![[&expected(args)[0][..2], &[None]].concat()];
    Case { expected: Box::new(expected), ..case.intrinsic(&format!("vp.{name}"), &more) }
}

#[test]
fn on_scalars() {
    assert_right(&Vec::from_iter(reference::all().iter().map(|it| plain(it, None))), 1);
}

#[test]
fn on_vectors() {
    let all = reference::all();
    let cases =
        [2, 3].into_iter().flat_map(|lanes| all.iter().map(move |it| plain(it, Some(lanes))));
    assert_right(&Vec::from_iter(cases), 8);
}

#[test]
fn on_vectors_that_get_a_loop() {
    let mut all = reference::all();
    all.retain(|it| among("frem pow powi sincos frexp ldexp lrint fptosi.sat uitofp", it));
    assert_right(&Vec::from_iter(all.iter().map(|it| plain(it, Some(33)))), 12);
}

#[test]
fn constrained_in_each_rounding() {
    let mut cases = Vec::new();
    for operation in reference::all() {
        let roundings = match operation.name {
            // Here LLVM allows no other exponent.
            "powi" if operation.args[1] != I32 => &[],
            // No GPU's arithmetic rounds ties away, and neither does ours.
            "fadd" | "fsub" | "fmul" | "fdiv" | "fma" | "fmuladd" | "sqrt" => &ROUNDINGS[..4],
            _ if among(ROUNDED, &operation) => &ROUNDINGS[..],
            _ if among(NAME_A_ROUNDING, &operation) || among(NAME_NO_ROUNDING, &operation) => {
                &[("dynamic", NEAREST)]
            }
            _ => &[],
        };
        cases.extend(roundings.iter().map(|&rounding| constrained(&operation, None, rounding)));
        // LLVM allows these no vector.
        if !among("lrint llrint lround llround", &operation) {
            cases.extend(
                roundings.last().map(|&rounding| constrained(&operation, Some(2), rounding)),
            );
        }
        if operation.name == "fptrunc" {
            cases.extend(ROUNDINGS.map(|(name, round)| {
                operation
                    .case(None, round)
                    .intrinsic("fptrunc.round", &[metadata(&format!("round.{name}"))])
            }));
        }
    }
    assert_right(&cases, 4);
}

#[test]
fn predicated_by_a_mask_and_a_length() {
    let all = reference::all();
    assert_right(&Vec::from_iter(all.iter().filter(|it| among(PREDICATED, it)).map(predicated)), 6);
}

/// The mode comes from an argument, is set in a function of its own, and is then put back.
#[test]
fn in_a_rounding_mode_that_the_kernel_sets() {
    const MODES: [Round; 4] =
        [Round::TowardZero, NEAREST, Round::TowardPositive, Round::TowardNegative];
    let mut all = reference::all();
    all.retain(|it| among(ROUNDED, it));
    let in_mode = |operation: &Operation| {
        let (lane, inner) =
            (operation.lane.clone(), constrained(operation, None, ("dynamic", NEAREST)));
        let (count, args) = (operation.args.len(), [&operation.args[..], &[Ty::Int(2)]].concat());
        let mut case = Case::lanewise(&args, &[operation.results[0], I32, I32], None, move |x| {
            let mode = x[count].bits;
            vec![
                lane(&x[..count], MODES[mode as usize])[0],
                Some(I32.with_bits(mode)),
                Some(I32.with_bits(1)),
            ]
        });
        let (state, int) = if count == 1 { ("fpmode.i32", "i32") } else { ("fpenv.i64", "i64") };
        case.call("%saved", int, &format!("llvm.get.{state}"), &[]);
        case.code +=
            &format!("%mode = zext i2 %x{count} to i32\ncall void @set(i32 %mode)\n{}", inner.code);
        case.call("%r1", "i32", "llvm.get.rounding", &[]);
        match count {
            3 => case.call("", "void", "llvm.reset.fpenv", &[]),
            _ => case.call("", "void", &format!("llvm.set.{state}"), &[format!("{int} %saved")]),
        }
        case.call("%r2", "i32", "llvm.get.rounding", &[]);
        case.declarations.extend(inner.declarations);
        case.declarations.push(
            "define internal void @set(i32 %mode) noinline strictfp {
            call void @llvm.set.rounding(i32 %mode) strictfp ret void }
            declare void @llvm.set.rounding(i32)\n"
                .into(),
        );
        case
    };
    assert_right(&Vec::from_iter(all.iter().map(in_mode)), 6);
}
