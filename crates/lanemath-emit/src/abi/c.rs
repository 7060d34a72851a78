//! The names of C23, POSIX and CUDA: `expf`, `exp`, `expl`, `expf16`, `__exp_finite`, `cr_expf`.

use lanemath::catalog::{self, Type::F16, Type::F32, Type::F64};

use super::{
    Operation, Signature, Type, complex, conversions, declared_space, exponents, translate, words,
};
use crate::llvm::Value;

/// The names that libdevice has too. The catalog's others, such as `clamp`, are free for a program's own use.
const IN_CUDA: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh cospi erf \
    erfc erfcinv erfcx erfinv exp exp10 exp2 expm1 fabs fdim floor fma fmax fmin fmod frexp hypot \
    ilogb j0 j1 jn ldexp lgamma llrint llround log log10 log1p log2 logb modf nearbyint nextafter pow \
    rcbrt remainder remquo rhypot rint round rsqrt scalbn sin sincos sincospi sinh sinpi sqrt tan \
    tanh tgamma trunc y0 y1 yn";

const RENAMED_IN_CUDA: &[(&str, &str)] = &[
    ("cyl_bessel_i0", "i0"),
    ("cyl_bessel_i1", "i1"),
    ("norm3d", "len3"),
    ("norm4d", "len4"),
    ("normcdf", "ncdf"),
    ("normcdfinv", "ncdfinv"),
    ("rnorm3d", "rlen3"),
    ("rnorm4d", "rlen4"),
];

/// Those of [`IN_CUDA`] that no C library has, and so no type but `float` and `double`.
const ONLY_IN_CUDA: &str = "erfcinv erfcx erfinv rcbrt rhypot sincospi";

/// C23's `rootn` is left out: its `long long` is not the catalog's `i32`.
const ONLY_IN_C: &str = "acospi asinpi atan2pi atanpi exp10m1 exp2m1 lgamma_r log10p1 log2p1 lrint \
    lround nexttoward pown powr scalb scalbln tanpi";

const RENAMED_IN_C: &[(&str, &str)] = &[
    ("fmaximum", "maximum"),
    ("fmaximum_mag_num", "maxmag"),
    ("fmaximum_num", "maximum_number"),
    ("fminimum", "minimum"),
    ("fminimum_mag_num", "minmag"),
    ("fminimum_num", "minimum_number"),
    ("logp1", "log1p"),
    ("nextdown", "pred"),
    ("nextup", "succ"),
    ("roundeven", "rint"),
];

/// The `double` names that libdevice shares with C or CUDA C.
pub(super) fn cuda_names() -> impl Iterator<Item = &'static str> {
    words(IN_CUDA).chain(RENAMED_IN_CUDA.iter().map(|(theirs, _)| *theirs))
}

/// What follows a name for each type. On a GPU, `long double` is `double`.
const USUAL_SUFFIXES: [(&str, catalog::Type); 2] = [("", F64), ("f", F32)];
const OTHER_SUFFIXES: [(&str, catalog::Type); 5] =
    [("l", F64), ("f16", F16), ("f32", F32), ("f64", F64), ("f32x", F64)];

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    // glibc's older headers rename calls so under `-ffinite-math-only`.
    let finite = symbol.strip_prefix("__").and_then(|name| name.strip_suffix("_finite"));
    let symbol = finite.unwrap_or(symbol);
    let in_other_type = |(name, ty): (String, _)| {
        let is_cudas = translate(&name, ONLY_IN_CUDA, RENAMED_IN_CUDA).is_some();
        in_c(&name, ty, declared).filter(|_| !is_cudas)
    };
    let on_complex = |(name, ty): (String, _)| {
        Some(complex::function(&name, ty)?.with_complex_as_declared(declared))
    };
    usual(symbol, declared)
        .or_else(|| stems(symbol, &OTHER_SUFFIXES).find_map(in_other_type))
        .or_else(|| {
            stems(symbol, &USUAL_SUFFIXES)
                .chain(stems(symbol, &OTHER_SUFFIXES))
                .find_map(on_complex)
        })
}

/// Whether `symbol` is one of CUDA's, such as `normcdf`, that a program for a CPU is free to define.
pub fn is_only_in_cuda(symbol: &str) -> bool {
    stems(symbol, &USUAL_SUFFIXES)
        .any(|(name, _)| translate(&name, ONLY_IN_CUDA, RENAMED_IN_CUDA).is_some())
}

/// A real function of `double` or `float`.
pub(super) fn usual(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    stems(symbol, &USUAL_SUFFIXES).find_map(|(name, ty)| in_c(&name, ty, declared))
}

/// Each way to read `symbol` as the name for `double` and a type, which `lgammaf_r` has inside.
fn stems(
    symbol: &str,
    suffixes: &[(&str, catalog::Type)],
) -> impl Iterator<Item = (String, catalog::Type)> {
    let (name, tail) = symbol.strip_suffix("_r").map_or((symbol, ""), |name| (name, "_r"));
    let stem = move |&(suffix, ty)| Some((format!("{}{tail}", name.strip_suffix(suffix)?), ty));
    suffixes.iter().filter_map(stem)
}

fn in_c(name: &str, ty: catalog::Type, declared: Option<&Signature>) -> Option<Operation> {
    let returned = usize::from(!name.starts_with("sincos"));
    Some(
        function(name, ty, declared)?
            .with_pointers(returned, declared_space(declared).unwrap_or(0)),
    )
}

/// The function that has this name for `double`, with further results not yet behind pointers.
pub(super) fn function(
    name: &str,
    ty: catalog::Type,
    declared: Option<&Signature>,
) -> Option<Operation> {
    // C23 reserves these names for correctly rounded functions.
    if name.starts_with("cr_") {
        return Operation::find(name, ty);
    }
    let name = translate(name, IN_CUDA, RENAMED_IN_CUDA)
        .or_else(|| translate(name, ONLY_IN_C, RENAMED_IN_C))?;
    // On Windows a `long` has 32 bits.
    let long = |declared: Option<&Type>| if declared == Some(&Type::I32) { 32 } else { 64 };
    let result = long(declared.map(|it| &it.result));
    let operation = match name {
        "lrint" => conversions::to_long("rint", ty, result),
        "lround" => conversions::to_long("round", ty, result),
        "llrint" => conversions::to_long("rint", ty, 64),
        "llround" => conversions::to_long("round", ty, 64),
        "scalbln" => {
            exponents::saturating("scalbn", ty, long(declared.and_then(|it| it.parameters.last())))
        }
        "pown" => exponents::power(ty, 64),
        "nexttoward" => next_toward(ty),
        _ => return Operation::find(name, ty),
    };
    Some(operation?.labelled(name, ty))
}

/// `nextafter`, toward a `long double`.
fn next_toward(float: catalog::Type) -> Option<Operation> {
    let (nextafter, ty) = (catalog::find("nextafter", float)?, Type::from(float));
    Some(Operation::single(&[&ty.clone(), &Type::Double], &ty.clone(), move |body, args| {
        let (x, y) = (conversions::widened(body, &args[0], &Type::Double), &args[1]);
        // Narrowing y is exact wherever neither of the limits replaces it.
        let mut toward = body.cast("fptrunc", y, &ty);
        for (predicate, limit) in [("fcmp olt", f64::INFINITY), ("fcmp ogt", f64::NEG_INFINITY)] {
            let holds = body.compare(predicate, &x, y);
            toward = body.select(&holds, &Value::float(&ty, limit), &toward);
        }
        body.apply(nextafter, &[&args[0], &toward])
    }))
}
