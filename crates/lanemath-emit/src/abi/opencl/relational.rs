//! The relational built-ins. Each works on its whole vector at once, and is the same on every target.

use super::types::{Float, Integer};
use super::{Dialect, Overload};
use crate::abi::{Operation, Type, translate, words};
use crate::llvm::{Body, Value};
use crate::platform::Fault;

const COMPARISONS: &[(&str, &str)] = &[
    ("isequal", "fcmp oeq"),
    ("isgreater", "fcmp ogt"),
    ("isgreaterequal", "fcmp oge"),
    ("isless", "fcmp olt"),
    ("islessequal", "fcmp ole"),
    ("islessgreater", "fcmp one"),
    ("isnotequal", "fcmp une"),
    ("isordered", "fcmp ord"),
    ("isunordered", "fcmp uno"),
];

const OTHERS: &str = "isfinite isinf isnan isnormal signbit all any bitselect select";

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    COMPARISONS.iter().map(|(name, _)| *name).chain(words(OTHERS))
}

pub(super) fn on_floats(name: &'static str, float: Float, lanes: Option<u32>) -> Vec<Overload> {
    let ty = &Type::from(float.ty).times(lanes);
    let truth = &Type::BOOL.times(lanes);
    let min_normal = float.ty.format().map_or(0.0, |format| format.min_normal());
    let alone = |operation: Operation| {
        vec![Overload { codes: vec![float.code; operation.args.len()], operation }]
    };
    let mut overloads = match (name, translate(name, "", COMPARISONS)) {
        (_, Some(predicate)) => alone(Operation::single(&[ty, ty], truth, move |body, args| {
            let hides = predicate == "fcmp one" && body.must_avoid(Fault::SelectTakesComparedValue);
            let [x, y] =
                [0, 1].map(|i| if hides { body.opaque(&args[i]) } else { args[i].clone() });
            body.compare(predicate, &x, &y)
        })),
        ("isfinite" | "isinf" | "isnan" | "isnormal" | "signbit", _) => {
            alone(Operation::single(&[ty], truth, move |body, args| {
                classify(body, name, &args[0], min_normal)
            }))
        }
        _ => selections(name, ty, float.code),
    };
    for overload in &mut overloads {
        overload.operation.label = Some((name, float.ty));
    }
    overloads
}

pub(super) fn on_integers(name: &str, lanes: Option<u32>, dialect: Dialect) -> Vec<Overload> {
    let types = Integer::all().flat_map(|it| it.codes(dialect).map(move |code| (it, code)));
    let mut overloads = Vec::new();
    for (Integer { bits, is_signed }, code) in types {
        let ty = &Type::Int(bits).times(lanes);
        if matches!(name, "any" | "all") && is_signed {
            overloads.push(Overload {
                codes: vec![code],
                operation: reduction(name == "all", ty, dialect),
            });
        }
        for mut overload in selections(name, ty, code) {
            overload.operation.is_signed = is_signed;
            overloads.push(overload);
        }
    }
    overloads
}

fn is_negative(body: &mut Body, x: &Value) -> Value {
    let bits = body.cast("bitcast", x, &x.ty.as_int());
    body.compare("icmp slt", &bits, &Value::int(&bits.ty, 0))
}

fn is_nonzero(body: &mut Body, n: &Value) -> Value {
    body.compare("icmp ne", n, &Value::int(&n.ty, 0))
}

fn classify(body: &mut Body, name: &str, x: &Value, min_normal: f64) -> Value {
    let magnitude_is = |body: &mut Body, predicate, limit| {
        let magnitude = body.overloaded("llvm.fabs", std::slice::from_ref(x));
        body.compare(predicate, &magnitude, &Value::float(&x.ty, limit))
    };
    match name {
        "isnan" => body.compare("fcmp uno", x, x),
        "isinf" => magnitude_is(body, "fcmp oeq", f64::INFINITY),
        "isfinite" => magnitude_is(body, "fcmp one", f64::INFINITY),
        "signbit" => is_negative(body, x),
        _ => {
            let is_finite = magnitude_is(body, "fcmp one", f64::INFINITY);
            let is_large_enough = magnitude_is(body, "fcmp oge", min_normal);
            body.binary("and", &is_finite, &is_large_enough)
        }
    }
}

/// `any` or `all`. OpenCL C tests each lane's sign, and SPIR-V takes each lane for a `bool`.
fn reduction(is_all: bool, ty: &Type, dialect: Dialect) -> Operation {
    let test = if dialect == Dialect::C { is_negative } else { is_nonzero };
    Operation::single(&[ty], &Type::BOOL, move |body, args| {
        let truths = test(body, &args[0]);
        (0..truths.ty.lanes().unwrap_or(1)).fold(
            Value::int(&Type::BOOL, is_all.into()),
            |so_far, lane| {
                let truth = body.lane(&truths, lane);
                body.binary(if is_all { "and" } else { "or" }, &so_far, &truth)
            },
        )
    })
}

/// The overloads of `select` or `bitselect` on values of `ty`.
fn selections(name: &str, ty: &Type, code: &'static str) -> Vec<Overload> {
    match name {
        "select" => {
            let test = if ty.lanes().is_some() { is_negative } else { is_nonzero };
            let operation = Operation::single(&[ty, ty, &ty.as_int()], ty, move |body, args| {
                let takes_second = test(body, &args[2]);
                body.select(&takes_second, &args[1], &args[0])
            });
            let mut masks =
                [true, false].map(|is_signed| Integer { bits: ty.bits(), is_signed }.code());
            if code == "a" {
                masks[0] = code;
            }
            let overload =
                |mask| Overload { codes: vec![code, code, mask], operation: operation.clone() };
            masks.into_iter().map(overload).collect()
        }
        "bitselect" => {
            let operation = Operation::single(&[ty; 3], ty, |body, args| {
                let [a, b, mask] =
                    [0, 1, 2].map(|index| body.cast("bitcast", &args[index], &args[0].ty.as_int()));
                let differing = body.binary("xor", &a, &b);
                let flipped = body.binary("and", &differing, &mask);
                let bits = body.binary("xor", &a, &flipped);
                body.cast("bitcast", &bits, &args[0].ty)
            });
            vec![Overload { codes: vec![code; 3], operation }]
        }
        _ => Vec::new(),
    }
}
