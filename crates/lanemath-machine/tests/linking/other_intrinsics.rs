//! The operations that do not work lane by lane: reductions, matrices and atomics.

use crate::case::{Case, Shape, assert_right};
use crate::number::*;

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
