//! The names of C23, POSIX and CUDA: `expf`, `exp`.

use lanemath::catalog::Type::{F32, F64};

use super::{Operation, Signature, declared_space};

/// The names that are also the catalog's. Its others, such as `clamp`, are free for a program's own use.
const SAME: &str = "acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi cbrt ceil \
    copysign cos cosh cospi erf erfc erfcinv erfcx erfinv exp exp10 exp2 expm1 fabs fdim floor fma \
    fmax fmin fmod frexp hypot ilogb j0 j1 jn ldexp lgamma lgamma_r log log10 log1p log2 logb modf \
    nextafter pow powr rcbrt remainder remquo rhypot rint round rsqrt scalb scalbn sin sincos \
    sincospi sinh sinpi sqrt tan tanh tanpi tgamma trunc y0 y1 yn";

const RENAMED: &[(&str, &str)] = &[
    ("cyl_bessel_i0", "i0"),
    ("cyl_bessel_i1", "i1"),
    ("fmaximum", "maximum"),
    ("fmaximum_num", "maximum_number"),
    ("fminimum", "minimum"),
    ("fminimum_num", "minimum_number"),
    ("nearbyint", "rint"),
    ("norm3d", "len3"),
    ("norm4d", "len4"),
    ("normcdf", "ncdf"),
    ("normcdfinv", "ncdfinv"),
    ("rnorm3d", "rlen3"),
    ("rnorm4d", "rlen4"),
    ("roundeven", "rint"),
];

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let single = if symbol == "lgammaf_r" { Some("lgamma_r") } else { symbol.strip_suffix('f') };
    let named = |name: &str, ty| {
        let renamed = RENAMED.iter().find(|(c, _)| *c == name).map(|(_, ours)| *ours);
        let name = renamed.or_else(|| SAME.split(' ').find(|same| *same == name))?;
        let returned = usize::from(!name.starts_with("sincos"));
        Some(
            Operation::find(name, ty)?
                .with_pointers(returned, declared_space(declared).unwrap_or(0)),
        )
    };
    named(symbol, F64).or_else(|| named(single?, F32))
}
