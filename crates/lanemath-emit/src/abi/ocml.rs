//! OCML, the math library of ROCm: `__ocml_exp_f32`.

use lanemath::catalog;

use super::{Operation, Signature, Type, approximate, complex, declared_space, float_type, words};

/// The address space of the stack.
const PRIVATE: u32 = 5;

/// The functions that OCML has, after the types that it has them in.
const FAMILIES: &[(&str, &str)] = &[
    (
        "f16 2f16 f32 f64",
        "acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi cbrt ceil copysign cos \
         cosh cospi erf erfc erfcinv erfcx erfinv exp exp10 exp2 expm1 fabs fdim floor fma fmax fmin \
         fmod fmuladd fract frexp hypot i0 i1 ilogb isfinite isinf isnan isnormal j0 j1 ldexp lgamma \
         lgamma_r log log10 log1p log2 logb mad max maxmag min minmag modf nan ncdf ncdfinv nearbyint \
         nextafter pow pown powr rcbrt remainder remquo remquo2 rhypot rint rootn round rsqrt scalb \
         scalbn signbit sin sincos sincospi sinh sinpi sqrt tan tanh tanpi tgamma trunc y0 y1",
    ),
    ("2f32", "fma fmuladd mad"),
    (
        "f16 f32 f64",
        "fpclassify len3 len4 pred rlen3 rlen4 succ native_rsqrt native_sqrt \
         add_rte add_rtn add_rtp add_rtz fma_rte fma_rtn fma_rtp fma_rtz \
         mul_rte mul_rtn mul_rtp mul_rtz sub_rte sub_rtn sub_rtp sub_rtz",
    ),
    (
        "f32 f64",
        "cabs cacos cacosh casin casinh catan catanh ccos ccosh cdiv cexp clog csin csinh csqrt ctan \
         ctanh native_recip div_rte div_rtn div_rtp div_rtz sqrt_rte sqrt_rtn sqrt_rtp sqrt_rtz",
    ),
    ("f16 f32", "native_cos native_exp native_exp2 native_log native_log10 native_log2 native_sin"),
    ("f32", "native_exp10"),
    ("f16", "native_rcp"),
    (
        "f16_f32 f16_f64 f32_f64 f32_s32 f32_s64 f32_u32 f32_u64 f64_s64 f64_u64",
        "cvtrtn cvtrtp cvtrtz",
    ),
    ("f16_f64", "cvtrte"),
    // Not ROCm's: lanemath_hip_rounding.h calls these.
    ("f32 f64", "rcp_rte rcp_rtn rcp_rtp rcp_rtz"),
    ("f32", "rsqrt_rte"),
];

pub(super) fn symbols() -> Vec<String> {
    let mut symbols = Vec::new();
    for &(types, names) in FAMILIES {
        for name in words(names) {
            symbols.extend(words(types).map(|ty| format!("__ocml_{name}_{ty}")));
        }
    }
    symbols
}

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let (name, ty) = symbol.strip_prefix("__ocml_")?.rsplit_once('_')?;
    if let Some(rest) = name.strip_prefix("cvt") {
        let (mode, to) = rest.split_once('_')?;
        return conversion(mode, ty, to);
    }
    let (lanes, ty) = ty.strip_prefix('2').map_or((None, ty), |element| (Some(2), element));
    let operation = scalar(name, float_type(ty)?)?;
    if operation.args[0].lanes().is_some() {
        return lanes.is_none().then(|| operation.with_complex_as_declared(declared));
    }
    let operation = operation.lanewise(lanes).with_truth(if lanes.is_some() { 16 } else { 32 });
    Some(match name {
        "remquo2" => returned_by_value(operation),
        _ => operation.with_pointers(1, declared_space(declared).unwrap_or(PRIVATE)),
    })
}

fn scalar(name: &str, ty: catalog::Type) -> Option<Operation> {
    match name {
        "fmuladd" | "mad" => Operation::find("fma", ty),
        "max" => Operation::find("fmax", ty),
        "min" => Operation::find("fmin", ty),
        "remquo2" => Operation::find("remquo", ty),
        "lgamma_r" => Operation::lgamma_r_unsigned_at_poles(ty),
        // Not ROCm's, but MLIR has called them.
        "carg" | "conj" | "cpow" => complex::function(name, ty),
        "nan" => Operation::nan(ty),
        "native_rcp" => approximate::operation("recip", ty),
        _ => match name.strip_prefix("native_") {
            Some(name) => approximate::operation(name, ty),
            None => Operation::find(name, ty),
        },
    }
}

fn conversion(mode: &str, from: &str, to: &str) -> Option<Operation> {
    match float_type(from) {
        Some(from) => Operation::find(&format!("to_{to}_{mode}"), from),
        None => {
            Operation::find(&format!("from_{}_{mode}", from.replace('s', "i")), float_type(to)?)
        }
    }
}

/// A C structure of a float and an `int`. One of 8 bytes comes back as two integers.
fn returned_by_value(operation: Operation) -> Operation {
    if !matches!(operation.results[0], Type::Half | Type::Float) {
        return operation.with_structure();
    }
    let ty = Type::Array(2, Box::new(Type::I32));
    operation.then(&ty.clone(), move |body, _, results| {
        let bits = body.cast("bitcast", &results[0], &results[0].ty.as_int());
        let fields = [body.resize("zext", &bits, &Type::I32), results[1].clone()];
        body.aggregate(&ty, &fields)
    })
}
