//! Host code. Its math calls get the second names of `liblanemath_m`, such as `lanemath_m_expf`, which
//! no compiler folds and no other library defines.

pub mod header;
pub mod ir;
pub mod object;

use lanemath_m_names::Symbol;

/// Which programs a name of libm is reserved in. Elsewhere `y1` or `gamma` may be the program's own.
#[derive(Clone, Copy, PartialEq)]
enum Reserved {
    /// C99's names.
    Always,
    /// Those that glibc's `<math.h>` declares under this condition.
    If(&'static str),
}

fn reserved(symbol: &Symbol) -> Reserved {
    match symbol.function.name {
        "j0" | "j1" | "jn" | "y0" | "y1" | "yn" | "gamma" | "lgamma_r" => {
            Reserved::If("defined __USE_MISC")
        }
        "sincos" | "exp10" => Reserved::If("defined __USE_GNU"),
        "exp2m1" | "exp10m1" | "log2p1" | "log10p1" => {
            Reserved::If("defined __USE_GNU && __GLIBC_PREREQ(2, 40)")
        }
        "sinpi" | "cospi" | "tanpi" | "asinpi" | "acospi" | "atanpi" | "atan2pi" => {
            Reserved::If("defined __USE_GNU && __GLIBC_PREREQ(2, 41)")
        }
        "rsqrt" | "powr" => Reserved::If("defined __USE_GNU && __GLIBC_PREREQ(2, 42)"),
        "pow10" => Reserved::If("defined __USE_GNU && !__GLIBC_PREREQ(2, 27)"),
        _ => Reserved::Always,
    }
}

/// The names whose results differ between libraries. Exact ones, such as `sqrt`, stay the compiler's.
fn inexact() -> impl Iterator<Item = Symbol> {
    lanemath_m_names::symbols().filter(|symbol| !symbol.function.is_exact)
}

/// `fmin` and `fmax` are exact but for the sign of a zero, and too small to be worth a call.
fn is_min_or_max(symbol: &Symbol) -> bool {
    matches!(symbol.function.name, "fmin" | "fmax")
}

/// Whether a loop over it can be vectorised.
fn vectorises(symbol: &Symbol) -> bool {
    symbol.function.has_vector_forms && symbol.function.result != lanemath_m_names::CType::Void
}
