//! The names of C, C++, compiler-rt and flang.

use rustc_apfloat::Round;

use crate::case::{Case, assert_right};
use crate::number::*;

fn all(numbers: Vec<Number>) -> Vec<Option<Number>> {
    numbers.into_iter().map(Some).collect()
}

/// `symbol` as the catalog's function `ours`, with further results behind pointers.
fn named(symbol: &str, ours: &'static str, ty: Ty) -> Case {
    let (args, results) = (types(function(ours, ty).args), types(function(ours, ty).results));
    let mut case = Case::lanewise(&args, &results, None, move |x| all(cpu(ours, ty, x)));
    let (mut operands, further) = (case.operands(), results.get(1));
    if let Some(further) = further {
        case.code += &format!("%room = alloca {further}, addrspace(STACK)\n");
        operands.push("ptr addrspace(STACK) %room".into());
    }
    case.call("%r0", &results[0].to_string(), symbol, &operands);
    case.code.extend(further.map(|ty| format!("%r1 = load {ty}, ptr addrspace(STACK) %room")));
    case
}

fn call(
    symbol: &str,
    args: &[Ty],
    result: Ty,
    lane: impl Fn(&[Number]) -> Option<Number> + 'static,
) -> Case {
    Case::lanewise(args, &[result], None, move |x| vec![lane(x)]).calling(symbol, &[])
}

fn chosen(case: Case, rows: &[&[f64]]) -> Case {
    let row = |row: &&[f64]| case.args.iter().zip(*row).map(|(shape, &x)| shape.0.of(x)).collect();
    Case { chosen: rows.iter().map(row).collect(), ..case }
}

/// What `<math.h>` and `<cmath>` share with the catalog.
const STANDARD: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 \
    expm1 fabs fdim floor fma fmax fmin fmod frexp hypot ilogb ldexp lgamma log log10 log1p log2 logb modf \
    nearbyint nextafter pow remainder remquo rint round scalbn sin sinh sqrt tan tanh tgamma trunc";

#[test]
fn c_names_in_every_type() {
    let mut cases = Vec::new();
    for (suffix, ty) in [("l", F64), ("f16", F16), ("f32", F32), ("f64", F64), ("f32x", F64)] {
        let others = ["exp10", "sinpi", "rsqrt", "j0", "exp2m1", "exp10m1", "log2p1", "log10p1"];
        let names = STANDARD.split_whitespace().chain(others);
        cases.extend(names.map(|name| named(&format!("{name}{suffix}"), name, ty)));
    }
    for (suffix, ty) in [("", F64), ("f", F32), ("l", F64)] {
        let names = "acos acosh asin atan2 atanh cosh exp exp10 exp2 fmod hypot j0 log log10 log2 pow remainder sinh sqrt y1";
        cases.extend(
            names.split(' ').map(|name| named(&format!("__{name}{suffix}_finite"), name, ty)),
        );
        cases.push(named(&format!("__lgamma{suffix}_r_finite"), "lgamma_r", ty));
    }
    assert_right(&cases, 6);
}

#[test]
fn c_functions_with_longs_and_long_doubles() {
    let mut cases = Vec::new();
    for (suffix, ty) in [("", F64), ("f", F32), ("f16", F16)] {
        let name = |stem| format!("{stem}{suffix}");
        for (stem, round) in [("lrint", NEAREST), ("llround", Round::NearestTiesToAway)] {
            let rounded = move |x: &[Number]| {
                Some(x[0].to_int(true, I64, round)).filter(|it| it.1).map(|it| it.0)
            };
            cases.push(call(&name(stem), &[ty], I64, rounded));
        }
        cases.push(call(&name("scalbln"), &[ty, I64], ty, |x| Some(x[0].scaled(x[1], NEAREST))));
        let toward = call(&name("nexttoward"), &[ty, F64], ty, move |x| {
            Some(match x[0].value().partial_cmp(&x[1].value()) {
                Some(std::cmp::Ordering::Equal) => x[1].to_float(ty, NEAREST),
                Some(order) => cpu(if order.is_lt() { "succ" } else { "pred" }, ty, &x[..1])[0],
                None => ty.of(f64::NAN),
            })
        });
        cases.push(chosen(toward, &[&[1.0, 1.0 + f64::EPSILON], &[0.0, -0.0], &[0.0, -1e-300]]));
    }
    assert_right(&cases, 1);
}

/// The values are from 130-digit arithmetic, rounded to nearest, and ours may be a neighbour.
#[test]
fn powers_beyond_an_i32() {
    let (above, below) = (1.0 + f64::EPSILON, 1.0 - f64::EPSILON / 2.0);
    let rows: [(Ty, f64, i128, f64); 10] = [
        (F64, above, 1 << 40, 1.0002441704297478),
        (F64, -above, (1 << 60) + 2047, -1.5114276650047475e111),
        (F64, below, -(1 << 62) - 1001, 2.2844135865400753e222),
        (F64, below, 6_400_000_000_000_002_047, 2.60142136645814e-309),
        (F64, -1.0, (1 << 100) + 1, -1.0),
        (F64, -0.0, -(1 << 55) - 1, f64::NEG_INFINITY),
        (F64, -2.0, -(1 << 55) - 1, -0.0),
        (F32, -1.0, (1 << 40) + 1, -1.0),
        (F32, 1.0 - 0.5_f64.powi(24), 1 << 32, 0.0),
        (F16, -2.0, 1 << 64, f64::INFINITY),
    ];
    let case = |(ty, x, n, power): (Ty, f64, i128, f64)| {
        let mut case = Case::lanewise(&[ty, Ty::Int(128)], &[BOOL], None, move |args| {
            vec![(args[1].signed() == n && args[0] == ty.of(x)).then(|| BOOL.of(1.0))]
        });
        let (int, slack) =
            (Ty::Int(ty.bits()), i32::from(![0.0, 1.0, f64::INFINITY].contains(&power.abs())));
        case.call(
            "%y",
            &ty.to_string(),
            &format!("llvm.powi.{}.i128", ty.suffix()),
            &case.operands(),
        );
        case.code += &format!(
            "%bits = bitcast {ty} %y to {int}\n%off = sub {int} %bits, {}\n%r0 = icmp ule {int} %off, {}",
            int.with_bits(ty.of(power).bits).signed() - i128::from(slack),
            2 * slack
        );
        Case { chosen: vec![vec![ty.of(x), Ty::Int(128).with_bits(n.cast_unsigned())]], ..case }
    };
    assert_right(&rows.map(case), 1);
}

#[test]
fn cpp_overloads() {
    let mut cases = Vec::new();
    for (code, ty) in [("f", F32), ("d", F64), ("e", F64), ("DF16_", F16), ("DF16b", BF16)] {
        for (index, name) in
            STANDARD.split_whitespace().chain(["isnan", "isinf", "signbit"]).enumerate()
        {
            let function = function(name, ty);
            let letter = |it: Ty| if it == I32 { "i" } else { code };
            let pointers =
                types(function.results).into_iter().skip(1).map(|it| format!("P{}", letter(it)));
            let parameters: String = types(function.args)
                .into_iter()
                .map(|it| letter(it).into())
                .chain(pointers)
                .collect();
            let spelling = format!("{}{name}", name.len());
            let path = match index % 4 {
                0 => spelling,
                1 => format!("St{spelling}"),
                2 => format!("NSt3__16__math{spelling}B8ne210100E"),
                _ => format!("N4cuda3std3__4{spelling}E"),
            };
            cases.push(named(&format!("_Z{path}{parameters}"), name, ty));
        }
    }
    cases.extend([
        named("_ZSt3powfi", "pown", F32),
        named("_ZSt3absd", "fabs", F64),
        named("_ZSt5hypotddd", "len3", F64),
    ]);
    cases.push(named("_Z22__spirv_ocl_exp_Rfloatf", "exp", F32));
    cases.push(named("_Z17__spirv_ocl_ldexpIddiET_T0_T1_", "ldexp", F64));
    assert_right(&cases, 6);
}

#[test]
fn compiler_rt_on_reals() {
    let floats = [("hf", F16), ("bf", BF16), ("sf", F32), ("df", F64)];
    let mut cases = Vec::new();
    for (f, ty) in floats {
        for (i, int) in [("si", I32), ("di", I64), ("ti", Ty::Int(128))] {
            for (is_signed, fix, float) in [(true, "fix", "float"), (false, "fixuns", "floatun")] {
                let truncated =
                    move |x: &[Number]| Some(x[0].to_int(is_signed, int, Round::TowardZero).0);
                cases.push(call(&format!("__{fix}{f}{i}"), &[ty], int, truncated));
                let rounded = move |n: &[Number]| Some(n[0].int_to_float(is_signed, ty, NEAREST));
                cases.push(call(&format!("__{float}{i}{f}"), &[int], ty, rounded));
            }
        }
        for (g, wide) in floats.into_iter().filter(|(_, wide)| wide.bits() > ty.bits()) {
            cases.push(call(&format!("__extend{f}{g}2"), &[ty], wide, move |x| {
                Some(x[0].to_float(wide, NEAREST))
            }));
            cases.push(call(&format!("__trunc{g}{f}2"), &[wide], ty, move |x| {
                Some(x[0].to_float(ty, NEAREST))
            }));
        }
    }
    for (f, ty) in [("sf", F32), ("df", F64)] {
        for name in ["fadd", "fsub", "fmul", "fdiv"] {
            cases.push(call(&format!("__{}{f}3", &name[1..]), &[ty; 2], ty, move |x| {
                Some(arithmetic(name, x, NEAREST))
            }));
        }
        cases.push(named(&format!("__powi{f}2"), "pown", ty));
        cases.push(call(&format!("__neg{f}2"), &[ty], ty, |x| Some(x[0].negated())));
        for (name, unordered) in
            [("eq", 1), ("ne", 1), ("lt", 1), ("le", 1), ("cmp", 1), ("gt", -1), ("ge", -1)]
        {
            let order = move |x: &[Number]| {
                x[0].value().partial_cmp(&x[1].value()).map_or(unordered, |it| it as i32)
            };
            cases.push(call(&format!("__{name}{f}2"), &[ty; 2], I32, move |x| {
                Some(I32.of(order(x).into()))
            }));
        }
        let is_unordered =
            |x: &[Number]| Some(I32.with_bits(x.iter().any(|it| it.is_nan()).into()));
        cases.push(call(&format!("__unord{f}2"), &[ty; 2], I32, is_unordered));
    }
    let widen = |x: &[Number]| Some(F16.with_bits(x[0].bits).to_float(F32, NEAREST));
    cases.push(call("__gnu_h2f_ieee", &[Ty::Int(16)], F32, widen));
    assert_right(&cases, 2);
}

#[test]
fn flangs_on_reals() {
    let mut cases = Vec::new();
    let source = ["ptr null", "i32 1"].map(String::from);
    for (kind, ty) in [(4, F32), (8, F64)] {
        let modulo = Case::lanewise(&[ty; 2], &[ty], None, move |x| {
            let (rest, divisor) = (arithmetic("frem", x, NEAREST), x[1].value());
            vec![Some(match rest.value() {
                _ if divisor.is_infinite() => ty.of(f64::NAN),
                0.0 => ty.of(0_f64.copysign(divisor)),
                value if (value < 0.0) != (divisor < 0.0) => {
                    arithmetic("fadd", &[rest, x[1]], NEAREST)
                }
                _ => rest,
            })]
        });
        let modulo = modulo.calling(&format!("_FortranAModuloReal{kind}"), &source);
        cases.push(chosen(modulo, &[&[-6.0, 3.0], &[6.0, -3.0], &[-1e-30, 3.0]]));
        let remainder =
            Case::lanewise(&[ty; 2], &[ty], None, |x| vec![Some(arithmetic("frem", x, NEAREST))]);
        cases.push(remainder.calling(&format!("_FortranAModReal{kind}"), &source));
        cases.push(named(&format!("_FortranAErfcScaled{kind}"), "erfcx", ty));
        cases.push(named(&format!("_FortranAFPow{kind}i"), "pown", ty));
    }
    assert_right(&cases, 1);
}

/// OpenCL's specification and OCML give a pole the sign 0. glibc gives it that of a zero, or 1.
#[test]
fn lgamma_r_has_each_abis_sign() {
    let points = [0.0, -0.0, -2.0, -1e30, -0.5, -1.5, 3.0];
    let (in_c, in_opencl) = ([1, -1, 1, 1, -1, 1, 1], [0, 0, 0, 0, -1, 1, 1]);
    let symbols = [
        ("lgammaf_r", F32, in_c),
        ("lanemath_lgamma_r_f32", F32, in_c),
        ("__ocml_lgamma_r_f32", F32, in_opencl),
        ("__ocml_lgamma_r_f64", F64, in_opencl),
        ("_Z8lgamma_rfPi", F32, in_opencl),
        ("_Z20__spirv_ocl_lgamma_rfPi", F32, in_opencl),
    ];
    let case = |(symbol, ty, signs): (&str, Ty, [i32; 7])| {
        let expected = move |x: &[Vec<Number>]| {
            let sign = points
                .iter()
                .position(|&point| ty.of(point) == x[0][0])
                .map(|at| I32.of(signs[at].into()));
            vec![vec![Some(cpu("lgamma", ty, &x[0])[0])], vec![sign]]
        };
        let chosen = points.map(|point| vec![ty.of(point)]).into();
        Case { expected: Box::new(expected), chosen, ..named(symbol, "lgamma_r", ty) }
    };
    assert_right(&symbols.map(case), 1);
}
