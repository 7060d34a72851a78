//! Complex functions and operators, in each way that a front end passes their numbers.

use crate::case::{Case, assert_right};
use crate::number::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Passing {
    /// Two arguments, and a structure as the result: clang's for `double` on AMD.
    Parts,
    /// `[2 x i32]`: clang's for `float` on AMD.
    Words,
    /// One integer: clang's for `_Float16` on AMD.
    Packed,
    /// A pointer to a copy, and a structure as the result: clang's on NVIDIA.
    ByValue,
    /// That, and the result through a first pointer: clang's for SPIR.
    Indirect,
    /// flang's.
    Structure,
    /// OCML's.
    Vector,
}

use Passing::*;

impl Passing {
    /// The type of the one value that holds a number, in registers or in memory.
    fn whole(self, ty: Ty) -> String {
        match self {
            Words => format!("[2 x i{}]", ty.bits()),
            Packed => format!("i{}", 2 * ty.bits()),
            Vector => format!("<2 x {ty}>"),
            Parts | ByValue | Indirect | Structure => format!("{{ {ty}, {ty} }}"),
        }
    }

    /// Calls `symbol` on so many complex `numbers` and then the other arguments. All is converted
    /// through memory, as clang does it.
    fn call(self, mut case: Case, symbol: &str, numbers: usize) -> Case {
        let (ty, mut operands) = (case.results[0].0, Vec::new());
        let (whole, pointer, scalars) = (self.whole(ty), "ptr addrspace(STACK)", case.operands());
        for i in 0..=numbers {
            case.code += &format!(
                "%p{i}.0 = alloca [2 x {ty}], align 16, addrspace(STACK)
                %p{i}.1 = getelementptr {ty}, {pointer} %p{i}.0, i32 1\n"
            );
        }
        operands.extend(
            (self == Indirect && case.results.len() == 2)
                .then(|| format!("{pointer} sret({whole}) %p{numbers}.0")),
        );
        for (i, parts) in scalars.chunks(2).take(numbers).enumerate() {
            case.code += &format!(
                "store {}, {pointer} %p{i}.0\nstore {}, {pointer} %p{i}.1\n%z{i} = load {whole}, {pointer} %p{i}.0\n",
                parts[0], parts[1]
            );
            match self {
                Parts => operands.extend_from_slice(parts),
                ByValue | Indirect => operands.push(format!("{pointer} byval({whole}) %p{i}.0")),
                Words | Packed | Structure | Vector => operands.push(format!("{whole} %z{i}")),
            }
        }
        operands.extend_from_slice(&scalars[2 * numbers..]);
        if case.results.len() == 1 {
            case.call("%r0", &ty.to_string(), symbol, &operands);
            return case;
        }
        case.call("%y", if self == Indirect { "void" } else { &whole }, symbol, &operands);
        case.code.extend(
            (self != Indirect).then(|| format!("store {whole} %y, {pointer} %p{numbers}.0\n")),
        );
        case.code.extend(
            [0, 1].map(|part| format!("%r{part} = load {ty}, {pointer} %p{numbers}.{part}\n")),
        );
        case
    }
}

fn case(args: &[Ty], results: &[Ty], lane: impl Fn(&[Number]) -> Vec<Number> + 'static) -> Case {
    Case::lanewise(args, results, None, move |x| lane(x).into_iter().map(Some).collect())
}

fn function_of(name: &'static str, ty: Ty) -> Case {
    let (one, two) = ([ty; 2], [ty; 4]);
    match name {
        "creal" => case(&one, &[ty], |z| vec![z[0]]),
        "cimag" => case(&one, &[ty], |z| vec![z[1]]),
        "conj" => case(&one, &one, |z| vec![z[0], z[1].negated()]),
        "cpow" => case(&two, &one, move |x| cpu(name, ty, x)),
        _ => case(&one, &types(function(name, ty).results), move |z| cpu(name, ty, z)),
    }
}

const NAMES: &str = "cabs cacos cacosh carg casin casinh catan catanh ccos ccosh cexp cimag clog conj cpow \
    cproj creal csin csinh csqrt ctan ctanh";

#[test]
fn each_function_of_c() {
    let mut cases = Vec::new();
    for (suffix, ty, passing) in [("f", F32, Words), ("", F64, Parts), ("l", F64, ByValue)] {
        for name in NAMES.split_whitespace() {
            let case = function_of(name, ty);
            let numbers = case.args.len() / 2;
            cases.push(passing.call(case, &format!("{name}{suffix}"), numbers));
        }
    }
    assert_right(&cases, 4);
}

#[test]
fn each_way_of_passing() {
    for passing in [Parts, Words, Packed, ByValue, Indirect, Structure, Vector] {
        let symbols =
            [("conj", "conj", F64), ("cimagf", "cimag", F32), ("__ocml_csqrt_f32", "csqrt", F32)];
        assert_right(
            &symbols.map(|(symbol, name, ty)| passing.call(function_of(name, ty), symbol, 1)),
            1,
        );
    }
}

#[test]
fn products_quotients_and_integer_powers() {
    let (inf, nan) = (f64::INFINITY, f64::NAN);
    let lost = [
        [inf, nan, 2.0, 3.0],
        [1.0, -1.0, nan, -inf],
        [inf, inf, 0.0, 1.0],
        [6e4, nan, 6e4, 1.0],
        [inf, 0.0, 0.0, 0.0],
    ];
    let mut cases = Vec::new();
    for (letter, ty, passing) in [('h', F16, Packed), ('s', F32, Words), ('d', F64, Structure)] {
        for name in ["mul", "div"] {
            let case = case(&[ty; 4], &[ty; 2], move |x| {
                let wide = if ty == F16 { F32 } else { ty };
                let args = Vec::from_iter(x.iter().map(|it| it.to_float(wide, NEAREST)));
                let parts = cpu(&format!("c{name}"), wide, &args);
                parts.into_iter().map(|it| it.to_float(ty, NEAREST)).collect()
            });
            let chosen = lost.map(|row| row.map(|x| ty.of(x)).into()).into();
            cases.push(passing.call(Case { chosen, ..case }, &format!("__{name}{letter}c3"), 0));
        }
    }
    // Powers of 1 + i are exact.
    let powers =
        [(0, 1.0, 0.0), (1, 1.0, 1.0), (2, 0.0, 2.0), (11, -32.0, 32.0), (-3, -0.25, -0.25)];
    for (symbol, ty, int) in
        [("cpowi", F32, I32), ("cpowk", F32, I64), ("zpowi", F64, I32), ("zpowk", F64, I64)]
    {
        let row = move |n: i32| vec![ty.of(1.0), ty.of(1.0), int.of(n.into())];
        let case = Case::lanewise(&[ty, ty, int], &[ty; 2], None, move |x| {
            let power = powers.iter().find(|(n, ..)| row(*n) == x);
            vec![power.map(|it| ty.of(it.1)), power.map(|it| ty.of(it.2))]
        });
        let case = Case { chosen: powers.map(|(n, ..)| row(n)).into(), ..case };
        cases.push(Structure.call(case, &format!("_FortranA{symbol}"), 1));
    }
    assert_right(&cases, 1);
}
