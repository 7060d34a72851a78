//! The names of C23, POSIX and CUDA: `expf`, `exp`.

use lanemath::catalog::{self, Type::F32, Type::F64};

use super::{Operation, Signature, Type, declared_space, translate, words};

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

/// C23's `pown` and `rootn` are left out: their `long long` is not the catalog's `i32`.
const ONLY_IN_C: &str = "acospi asinpi atan2pi atanpi lgamma_r lrint lround powr scalb tanpi";

const RENAMED_IN_C: &[(&str, &str)] = &[
    ("fmaximum", "maximum"),
    ("fmaximum_mag_num", "maxmag"),
    ("fmaximum_num", "maximum_number"),
    ("fminimum", "minimum"),
    ("fminimum_mag_num", "minmag"),
    ("fminimum_num", "minimum_number"),
    ("nextdown", "pred"),
    ("nextup", "succ"),
    ("roundeven", "rint"),
];

/// The `double` names that libdevice shares with C or CUDA C.
pub(super) fn cuda_names() -> impl Iterator<Item = &'static str> {
    words(IN_CUDA).chain(RENAMED_IN_CUDA.iter().map(|(theirs, _)| *theirs))
}

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let single = if symbol == "lgammaf_r" { Some("lgamma_r") } else { symbol.strip_suffix('f') };
    let named = |name: &str, ty| {
        let name = translate(name, IN_CUDA, RENAMED_IN_CUDA)
            .or_else(|| translate(name, ONLY_IN_C, RENAMED_IN_C))?;
        let returned = usize::from(!name.starts_with("sincos"));
        let operation = operation(name, ty, declared)?;
        Some(operation.with_pointers(returned, declared_space(declared).unwrap_or(0)))
    };
    named(symbol, F64).or_else(|| named(single?, F32))
}

fn operation(
    name: &'static str,
    ty: catalog::Type,
    declared: Option<&Signature>,
) -> Option<Operation> {
    let rounding = match name {
        "llrint" | "lrint" => "rint",
        "llround" | "lround" => "round",
        _ => return Operation::find(name, ty),
    };
    // On Windows a `long` has 32 bits.
    let is_short = !name.starts_with("ll") && declared.is_some_and(|it| it.result == Type::I32);
    let convert = catalog::find(if is_short { "to_i32_rtz" } else { "to_i64_rtz" }, ty)?;
    let finish = move |body: &mut crate::llvm::Body, _: &[_], rounded: &[_]| {
        body.apply(convert, &[&rounded[0]])
    };
    Some(
        Operation::find(rounding, ty)?
            .then(&convert.results[0].ty.into(), finish)
            .labelled(name, ty),
    )
}
