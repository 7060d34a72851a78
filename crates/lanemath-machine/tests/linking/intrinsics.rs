//! Each form of each operation: plain, constrained, predicated, and over a whole vector.

use rustc_apfloat::Round;

use crate::case::{Case, Shape, assert_right};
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

#[test]
fn reductions_go_through_the_lanes_in_order() {
    let pairs = [
        ("fadd", ""),
        ("fmul", ""),
        ("fmax", "fmax"),
        ("fmin", "fmin"),
        ("fmaximum", "maximum"),
        ("fminimum", "minimum"),
    ];
    let mut cases = Vec::new();
    for (ty, (name, ours)) in FLOATS.into_iter().flat_map(|ty| pairs.map(|pair| (ty, pair))) {
        let pair = move |a, b| match ours {
            "" => arithmetic(name, &[a, b], NEAREST),
            _ => cpu(ours, ty, &[a, b])[0],
        };
        let reduction = |args: Vec<Shape>, terms: fn(&[Vec<Number>]) -> Vec<Number>| {
            let expected =
                move |args: &[Vec<Number>]| vec![vec![terms(args).into_iter().reduce(pair)]];
            Case {
                args,
                expected: Box::new(expected),
                ..Case::lanewise(&[], &[ty], None, |_| Vec::new())
            }
        };
        for lanes in [3, 4, 33] {
            let args = ours
                .is_empty()
                .then_some(Shape(ty, None))
                .into_iter()
                .chain([Shape(ty, Some(lanes))]);
            cases.push(
                reduction(args.collect(), <[_]>::concat)
                    .intrinsic(&format!("vector.reduce.{name}"), &[]),
            );
        }
        let args = vec![Shape(ty, None), Shape(ty, Some(4)), Shape(BOOL, Some(4))];
        let enabled = |x: &[Vec<Number>]| {
            let lanes = (0..3).filter(|&lane| x[2][lane].bits == 1).map(|lane| x[1][lane]);
            x[0].iter().copied().chain(lanes).collect()
        };
        cases.push(
            reduction(args, enabled).intrinsic(&format!("vp.reduce.{name}"), &["i32 3".into()]),
        );
    }
    assert_right(&cases, 2);
}

#[test]
fn partial_sums_matrices_and_the_bits_of_halves() {
    let mut cases = Vec::new();
    for ty in FLOATS {
        let whole = |lanes: [u32; 3], lane: fn(&[Number], &[Number], usize) -> Number| {
            let expected = move |x: &[Vec<Number>]| {
                vec![(0..lanes[2] as usize).map(|index| Some(lane(&x[0], &x[1], index))).collect()]
            };
            let args = vec![Shape(ty, Some(lanes[0])), Shape(ty, Some(lanes[1]))];
            Case {
                args,
                expected: Box::new(expected),
                ..Case::lanewise(&[], &[ty], Some(lanes[2]), |_| Vec::new())
            }
        };
        fn add(a: Number, b: Number) -> Number {
            arithmetic("fadd", &[a, b], NEAREST)
        }
        let sums = whole([2, 4, 2], |sums, terms, i| add(add(sums[i], terms[i]), terms[i + 2]));
        cases.push(sums.intrinsic("vector.partial.reduce.fadd", &[]));
        let product = whole([4, 2, 2], |matrix, column, i| {
            let term = |k: usize| arithmetic("fmul", &[matrix[i + 2 * k], column[k]], NEAREST);
            add(term(0), term(1))
        });
        cases.push(
            product.intrinsic("matrix.multiply", &["i32 2", "i32 2", "i32 1"].map(String::from)),
        );
    }
    for ty in [F32, F64] {
        let (bits, name) =
            (Ty::Int(16), |direction| format!("llvm.convert.{direction}.fp16.{}", ty.suffix()));
        let narrow = move |x: &[Number]| {
            vec![(!x[0].is_nan()).then(|| bits.with_bits(x[0].to_float(F16, NEAREST).bits))]
        };
        let widen = move |x: &[Number]| vec![Some(F16.with_bits(x[0].bits).to_float(ty, NEAREST))];
        cases.push(Case::lanewise(&[ty], &[bits], None, narrow).calling(&name("to"), &[]));
        cases.push(Case::lanewise(&[bits], &[ty], None, widen).calling(&name("from"), &[]));
    }
    assert_right(&cases, 1);
}

#[test]
fn atomic_operations() {
    let names = [
        ("fadd", ""),
        ("fsub", ""),
        ("fmax", "fmax"),
        ("fmin", "fmin"),
        ("fmaximum", "maximum"),
        ("fminimum", "minimum"),
    ];
    let shapes = FLOATS
        .map(|ty| Shape(ty, None))
        .into_iter()
        .chain([F16, BF16].map(|ty| Shape(ty, Some(2))));
    let mut cases = Vec::new();
    for (shape @ Shape(ty, lanes), (name, ours)) in
        shapes.flat_map(|it| names.map(|name| (it, name)))
    {
        // Without `--strict` a sum may flush, and LLVM's `fmax` may give either zero.
        let stored = move |x: &[Number]| {
            let y =
                if ours.is_empty() { arithmetic(name, x, NEAREST) } else { cpu(ours, ty, x)[0] };
            let is_tiny = |it: &Number| it.value().abs() < f32::MIN_POSITIVE.into();
            vec![Some(x[0]), (![x[0], x[1], y].iter().any(is_tiny)).then_some(y)]
        };
        let first_llvm = match name {
            "fmaximum" | "fminimum" => 21,
            // LLVM 19 has them too, as an instruction that the interpreter lacks.
            _ if lanes.is_some() => 20,
            _ if ty == F16 => 16,
            _ => 0,
        };
        let case = Case { first_llvm, ..Case::lanewise(&[ty; 2], &[ty; 2], lanes, stored) };
        cases.push(case.with_code(format!(
            "store volatile {shape} %x0, ptr addrspace(1) %at0
            %r0 = atomicrmw volatile {name} ptr addrspace(1) %at0, {shape} %x1 monotonic
            %r1 = load volatile {shape}, ptr addrspace(1) %at0"
        )));
    }
    assert_right(&cases, 1);
}
