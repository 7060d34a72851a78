//! libdevice's functions on floats that neither C nor the catalog has in that form.

use lanemath::catalog::{self, Type::F32, Type::F64};

use crate::abi::{Operation, Type};
use crate::llvm::{Body, Value};

pub(super) const NAMES: &str = "finitef isfinited isinff isinfd isnanf isnand signbitf signbitd \
    float_as_int float_as_uint int_as_float uint_as_float double_as_longlong longlong_as_double \
    double2hiint double2loint hiloint2double float2half_rn half2float saturatef rcp64h nan nanf \
    norm normf rnorm rnormf";

/// `space` is the address space of a pointer among the arguments.
pub(super) fn operation(name: &str, space: u32) -> Option<Operation> {
    use Type::{Double, Float};
    let test = |name, ty| Some(Operation::find(name, ty)?.with_truth(32));
    let bitcast = |from: Type, to: Type| {
        Operation::single(&[&from], &to.clone(), move |body, args| {
            body.cast("bitcast", &args[0], &to)
        })
    };
    let word = |shift| {
        bitcast(Double, Type::I64).then(&Type::I32, move |body, _, bits| {
            let shifted = body.with_int("lshr", &bits[0], shift);
            body.cast("trunc", &shifted, &Type::I32)
        })
    };
    let nan = |ty: Type| {
        Operation::single(&[&Type::Pointer(space)], &ty.clone(), move |_, _| {
            Value::float(&ty, f64::NAN)
        })
    };
    Some(match name {
        "finitef" => test("isfinite", F32)?,
        "isfinited" => test("isfinite", F64)?,
        "isinff" | "isnanf" | "signbitf" => test(&name[..name.len() - 1], F32)?,
        "isinfd" | "isnand" | "signbitd" => test(&name[..name.len() - 1], F64)?,
        "float_as_int" | "float_as_uint" => bitcast(Float, Type::I32),
        "int_as_float" | "uint_as_float" => bitcast(Type::I32, Float),
        "double_as_longlong" => bitcast(Double, Type::I64),
        "longlong_as_double" => bitcast(Type::I64, Double),
        "double2hiint" => word(32),
        "double2loint" => word(0),
        "hiloint2double" => Operation::single(&[&Type::I32, &Type::I32], &Double, |body, args| {
            let bits = join(body, &args[0], &args[1]);
            body.cast("bitcast", &bits, &Double)
        }),
        "float2half_rn" => {
            Operation::single(&[&Float], &Type::I16, |body, args| body.round_to_f16(&args[0]))
        }
        "half2float" => {
            Operation::single(&[&Type::I16], &Float, |body, args| body.widen_f16(&args[0]))
        }
        "saturatef" => {
            let clamp = catalog::find("clamp", F32)?;
            Operation::single(&[&Float], &Float, |body, args| {
                body.apply(
                    clamp,
                    &[&args[0], &Value::float(&Float, 0.0), &Value::float(&Float, 1.0)],
                )
            })
        }
        // NVIDIA's is an approximation with only a high word.
        "rcp64h" => Operation::find("rcp_rte", F64)?.then(&Double, |body, _, reciprocal| {
            let bits = body.cast("bitcast", &reciprocal[0], &Type::I64);
            let high = body.with_int("and", &bits, -1 << 32);
            body.cast("bitcast", &high, &Double)
        }),
        "nan" => nan(Double),
        "nanf" => nan(Float),
        "norm" | "rnorm" => norm(F64, name == "rnorm", space)?,
        "normf" | "rnormf" => norm(F32, name == "rnormf", space)?,
        _ => return None,
    })
}

/// The 64-bit integer of two words.
pub(super) fn join(body: &mut Body, high: &Value, low: &Value) -> Value {
    let [high, low] = [high, low].map(|word| body.cast("zext", word, &Type::I64));
    let high = body.with_int("shl", &high, 32);
    body.binary("or", &high, &low)
}

/// The length of a vector in memory, or its reciprocal. The squares are scaled so that none overflows.
fn norm(float: catalog::Type, reciprocal: bool, space: u32) -> Option<Operation> {
    let find = |name| catalog::find(name, float);
    let (fabs, fmax, frexp, ldexp) = (find("fabs")?, find("fmax")?, find("frexp")?, find("ldexp")?);
    let (fma, root) = (find("fma")?, find(if reciprocal { "rsqrt" } else { "sqrt" })?);
    let ty = Type::from(float);
    Some(Operation::single(&[&Type::I32, &Type::Pointer(space)], &ty.clone(), move |body, args| {
        let [zero, infinity] = [0.0, f64::INFINITY].map(|value| Value::float(&ty, value));
        let largest = body.fold(&args[0], &zero, |body, largest, index| {
            let x = body.load(&ty, &ty, &args[1], index);
            let magnitude = body.apply(fabs, &[&x]);
            body.apply(fmax, &[largest, &magnitude])
        });
        let exponent = body.call_function(frexp, std::slice::from_ref(&largest)).swap_remove(1);
        let negated = body.binary("sub", &Value::int(&Type::I32, 0), &exponent);
        let squares = body.fold(&args[0], &zero, |body, sum, index| {
            let x = body.load(&ty, &ty, &args[1], index);
            let scaled = body.apply(ldexp, &[&x, &negated]);
            body.apply(fma, &[&scaled, &scaled, sum])
        });
        // An infinity wins over a NaN.
        let is_infinite = body.compare("fcmp oeq", &largest, &infinity);
        let squares = body.select(&is_infinite, &infinity, &squares);
        let name = if reciprocal { "rnorm" } else { "norm" };
        let squares = body.leave_portable(format!("{name}.{float}"), &squares);
        let root = body.apply(root, &[&squares]);
        body.apply(ldexp, &[&root, if reciprocal { &negated } else { &exponent }])
    }))
}
