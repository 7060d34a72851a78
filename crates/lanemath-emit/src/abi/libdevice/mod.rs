//! libdevice, the math library of CUDA: `__nv_expf`.

mod floats;
mod integers;

use lanemath::catalog::Type::{F32, F64};

use super::{Operation, Signature, Type, approximate, c, declared_space, words};
use crate::llvm::Value;

const MODES: [(&str, &str); 4] = [("rn", "rte"), ("rd", "rtn"), ("ru", "rtp"), ("rz", "rtz")];

/// What comes before each of the [`MODES`].
const IN_EVERY_MODE: &str = "fadd fsub fmul fdiv frcp fsqrt fmaf fmaf_ieee dadd dsub dmul ddiv drcp \
    dsqrt fma double2float double2int double2uint double2ll double2ull float2int float2uint float2ll \
    float2ull int2float uint2float ll2float ull2float ll2double ull2double";

const OTHERS: &str = "frsqrt_rn int2double_rn uint2double_rn powi powif fast_cosf fast_exp10f \
    fast_expf fast_fdividef fast_log10f fast_log2f fast_logf fast_powf fast_sincosf fast_sinf \
    fast_tanf fast_tanhf";

pub(super) fn symbols() -> Vec<String> {
    let both = c::cuda_names().flat_map(|name| [name.into(), format!("{name}f")]);
    let directed =
        words(IN_EVERY_MODE).flat_map(|stem| MODES.map(|(mode, _)| format!("{stem}_{mode}")));
    let rest =
        [OTHERS, floats::NAMES, integers::NAMES].into_iter().flat_map(words).map(String::from);
    both.chain(directed).chain(rest).map(|name| format!("__nv_{name}")).collect()
}

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let name = symbol.strip_prefix("__nv_")?;
    let space = declared_space(declared).unwrap_or(0);
    match name {
        "powi" => Operation::find("pown", F64),
        "powif" => Operation::find("pown", F32),
        "ilogb" | "ilogbf" => c::usual(name, declared).map(with_least_for_nan),
        "jn" | "jnf" | "yn" | "ynf" => c::usual(name, declared).map(without_negative_orders),
        "fast_fdividef" => approximate::operation("divide", F32),
        "fast_sincosf" => Some(approximate::operation("sincos", F32)?.with_pointers(0, space)),
        _ => match name.strip_prefix("fast_") {
            Some(fast) => approximate::operation(fast.strip_suffix('f')?, F32),
            None => integers::operation(name)
                .or_else(|| floats::operation(name, space))
                .or_else(|| c::usual(name, declared))
                .or_else(|| directed(name)),
        },
    }
}

/// `fadd_rd`, `dsqrt_rn`, `fmaf_ru`, `ll2float_rz`.
fn directed(name: &str) -> Option<Operation> {
    let (stem, mode) = name.rsplit_once('_')?;
    let (_, mode) = MODES.iter().find(|(theirs, _)| *theirs == mode)?;
    let float =
        |name| [("float", F32), ("double", F64)].into_iter().find(|it| it.0 == name).map(|it| it.1);
    let other = |name| {
        let types =
            [("int", "i32"), ("uint", "u32"), ("ll", "i64"), ("ull", "u64"), ("float", "f32")];
        types.into_iter().find(|it| it.0 == name).map(|it| it.1)
    };
    let (stem, ty) = match (stem, stem.split_once('2')) {
        (_, Some((from, to))) => match float(from) {
            Some(from) => (format!("to_{}", other(to)?), from),
            None => (format!("from_{}", other(from)?), float(to)?),
        },
        ("fma", _) => ("fma".into(), F64),
        ("fmaf" | "fmaf_ieee", _) => ("fma".into(), F32),
        _ if stem.starts_with('f') => (stem[1..].into(), F32),
        _ => (stem.strip_prefix('d')?.into(), F64),
    };
    Operation::find(&format!("{stem}_{mode}"), ty)
}

/// NVIDIA's `ilogb` of a NaN is `INT_MIN`.
fn with_least_for_nan(ilogb: Operation) -> Operation {
    ilogb.then(&Type::I32, |body, args, results| {
        let is_nan = body.compare("fcmp uno", &args[0], &args[0]);
        body.select(&is_nan, &Value::int(&Type::I32, i32::MIN.into()), &results[0])
    })
}

/// NVIDIA's `jn` and `yn` of a negative order are a NaN.
fn without_negative_orders(bessel: Operation) -> Operation {
    let ty = bessel.results[0].clone();
    bessel.then(&ty, |body, args, results| {
        let is_negative = body.compare("icmp slt", &args[0], &Value::int(&Type::I32, 0));
        body.select(&is_negative, &Value::float(&results[0].ty, f64::NAN), &results[0])
    })
}
