//! The floating-point modes that a function runs in.

use std::fmt;

use lanemath_emit::platform::{Feature, Platform};

use crate::llvm::Function;

pub const IEEE: &str = "amdgpu-ieee";
pub const DENORMALS: &str = "denormal-fp-math";
pub const DENORMALS_F32: &str = "denormal-fp-math-f32";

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
