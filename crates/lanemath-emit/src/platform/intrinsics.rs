//! Which of LLVM's math intrinsics each back end compiles by itself.

use super::{Fault, Platform, Vendor};

const NEVER: u32 = u32::MAX;

/// The first LLVM that compiles these for NVIDIA, and for AMD. One that is later than need be is
/// harmless: until then we lower the intrinsic ourselves, as we do all that are not here.
const SINCE: &[(u32, u32, &[&str])] = &[
    (15, 15, &["fabs", "copysign", "fma", "floor", "ceil", "trunc", "rint"]),
    (15, 15, &["minnum", "maxnum", "round"]),
    (15, 15, &["fptosi.sat", "fptoui.sat", "vector.reduce.fadd", "vector.reduce.fmul"]),
    (15, 15, &["arithmetic.fence"]),
    (15, 18, &["sqrt"]),
    (15, 19, &["nearbyint"]),
    (19, 19, &["roundeven", "is.fpclass"]),
    (22, 15, &["canonicalize", "exp2"]),
    (22, 19, &["minimum", "maximum"]),
    (22, 21, &["minimumnum", "maximumnum"]),
    // Not `pow`: AMD's is NaN for every negative base, which is no approximation.
    (NEVER, 15, &["exp", "log", "log2", "log10", "sin", "cos"]),
    (NEVER, 17, &["ldexp", "frexp"]),
    (NEVER, 18, &["exp10"]),
];

/// What a CPU's back end compiles exactly, if need be with a call of the C library.
const ON_CPUS: &[&str] = &[
    "fabs",
    "copysign",
    "fma",
    "floor",
    "ceil",
    "trunc",
    "rint",
    "nearbyint",
    "sqrt",
    "arithmetic.fence",
    "fptosi.sat",
    "fptoui.sat",
    "vector.reduce.fadd",
    "vector.reduce.fmul",
];

impl Platform<'_> {
    /// Whether the back end compiles `llvm.{base}`, for `f32` at least.
    pub fn compiles_intrinsic(self, base: &str) -> bool {
        if base == "minimumnum" && self.suffers(Fault::MinimumFoldedAsMaximum) {
            return false;
        }
        let row = SINCE.iter().find(|(.., names)| names.contains(&base));
        match self.vendor() {
            Some(Vendor::Nvidia) => row.is_some_and(|&(since, ..)| self.llvm >= since),
            Some(Vendor::Amd) => row.is_some_and(|&(_, since, _)| self.llvm >= since),
            None => ON_CPUS.contains(&base),
        }
    }
}
