//! The floating-point modes that a function runs in.

use std::fmt;

use lanemath_emit::platform::{Arch, Feature, Platform};

use crate::llvm::Function;

pub const IEEE: &str = "amdgpu-ieee";
pub const DENORMALS: &str = "denormal-fp-math";
pub const DENORMALS_F32: &str = "denormal-fp-math-f32";
/// Lets AMD's atomic sums use instructions that flush.
pub const UNSAFE_ATOMICS: &str = "amdgpu-unsafe-fp-atomics";
pub const DENORMAL_ENVIRONMENT: &str = "denormal_fpenv";

/// Attributes that let LLVM treat all of a function's arithmetic loosely, when they are `"true"`.
pub const FAST_MATH: [&str; 6] = [
    "unsafe-fp-math",
    "approx-func-fp-math",
    "no-nans-fp-math",
    "no-infs-fp-math",
    "no-signed-zeros-fp-math",
    "less-precise-fpmad",
];

/// The calling conventions `amdgpu_vs`, `_gs`, `_ps`, `_cs`, `_hs`, `_ls`, `_es`, `_cs_chain` and
/// `_cs_chain_preserve`.
const SHADER_CONVENTIONS: [u32; 9] = [87, 88, 89, 90, 93, 95, 96, 104, 105];

/// What a kernel does with subnormal numbers. It prints as `kept`, `flushed` or `dynamic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subnormals {
    /// They are kept, as IEEE 754 asks.
    Kept,
    /// Operands, results or both become zero.
    Flushed,
    /// The mode is whatever it is when the code runs.
    Dynamic,
}

pub fn is_shader(function: Function) -> bool {
    SHADER_CONVENTIONS.contains(&function.calling_convention())
}

/// Whether AMD's IEEE mode is on.
pub fn ieee(function: Function, platform: Platform) -> bool {
    !platform.has(Feature::IeeeModeSwitch)
        || function.attribute(IEEE).map_or(!is_shader(function), |value| value == "true")
}

/// The mode for f32, and the one for the other types.
pub fn subnormals(function: Function) -> (Subnormals, Subnormals) {
    if Platform::new(Arch::Host, function.context.llvm.major()).has(Feature::DenormalAttribute) {
        // Two bits each: the other types' results and operands, then those of f32.
        let modes = function.keyword_value(DENORMAL_ENVIRONMENT).unwrap_or(0);
        let mode = |bits: u64| match [bits & 3, bits >> 2 & 3] {
            [0, 0] => Subnormals::Kept,
            [0 | 3, 0 | 3] => Subnormals::Dynamic,
            _ => Subnormals::Flushed,
        };
        return (mode(modes >> 4), mode(modes));
    }
    let mode = |key| {
        function.attribute(key).map(|modes| match modes {
            _ if modes.contains("preserve-sign") || modes.contains("positive-zero") => {
                Subnormals::Flushed
            }
            _ if modes.contains("dynamic") => Subnormals::Dynamic,
            _ => Subnormals::Kept,
        })
    };
    let others = mode(DENORMALS).unwrap_or(Subnormals::Kept);
    (mode(DENORMALS_F32).unwrap_or(others), others)
}

impl fmt::Display for Subnormals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Kept => "kept",
            Self::Flushed => "flushed",
            Self::Dynamic => "dynamic",
        })
    }
}
