//! The GPUs' instructions whose results are their own, and what each stands for.

use lanemath::internal::fast;

use crate::platform::{Feature, Platform};

/// What an approximate instruction computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Operation {
    Exp2,
    Log2,
    Rcp,
    Rsqrt,
    Sqrt,
    Sin,
    Cos,
    Tanh,
    Div,
}

/// An operation's row of the table.
#[derive(Clone, Copy, Debug)]
pub struct Forms {
    /// PTX's opcode, before `.approx`. NVVM's intrinsics are named after it.
    pub ptx: &'static str,
    /// AMD's opcode, between `v_` and the type.
    pub amd: Option<&'static str>,
    /// AMD's intrinsic, between `llvm.amdgcn.` and the type.
    pub amd_intrinsic: &'static str,
    /// The accurate function, as the catalog names it.
    pub twin: &'static str,
    /// Where AMD's takes its angle in turns: the accurate function of twice that argument.
    pub amd_twin_of_half_turns: Option<&'static str>,
}

impl Operation {
    const ALL: [Self; 9] = {
        use Operation::*;
        [Exp2, Log2, Rcp, Rsqrt, Sqrt, Sin, Cos, Tanh, Div]
    };

    /// The table.
    pub fn forms(self) -> Forms {
        let (ptx, amd, amd_intrinsic, twin, amd_twin_of_half_turns) = match self {
            Self::Exp2 => ("ex2", Some("exp"), "exp2", "exp2", None),
            Self::Log2 => ("lg2", Some("log"), "log", "log2", None),
            Self::Rcp => ("rcp", Some("rcp"), "rcp", "rcp_rte", None),
            Self::Rsqrt => ("rsqrt", Some("rsq"), "rsq", "rsqrt", None),
            Self::Sqrt => ("sqrt", Some("sqrt"), "sqrt", "sqrt", None),
            Self::Sin => ("sin", Some("sin"), "sin", "sin", Some("sinpi")),
            Self::Cos => ("cos", Some("cos"), "cos", "cos", Some("cospi")),
            Self::Tanh => ("tanh", Some("tanh"), "tanh", "tanh", None),
            Self::Div => ("div", None, "fdiv", "div_rte", None),
        };
        Forms { ptx, amd, amd_intrinsic, twin, amd_twin_of_half_turns }
    }

    /// The intrinsic that gives AMD's instruction for an argument such as the twin takes.
    pub(crate) fn amd_intrinsic(self, platform: Platform) -> String {
        let Forms { amd_intrinsic, twin, .. } = self.forms();
        let is_generic = match self {
            Self::Exp2 | Self::Log2 => !platform.has(Feature::AmdApproximationIntrinsics),
            // These turn radians into turns.
            Self::Sin | Self::Cos => true,
            Self::Rcp | Self::Rsqrt | Self::Sqrt | Self::Tanh | Self::Div => false,
        };
        if is_generic { format!("llvm.{twin}") } else { format!("llvm.amdgcn.{amd_intrinsic}") }
    }

    fn find(is_it: impl Fn(Forms) -> bool) -> Option<Self> {
        Self::ALL.into_iter().find(|operation| is_it(operation.forms()))
    }
}

impl From<fast::Approximation> for Operation {
    fn from(instruction: fast::Approximation) -> Self {
        match instruction {
            fast::Approximation::Exp2 => Self::Exp2,
            fast::Approximation::Log2 => Self::Log2,
            fast::Approximation::Rcp => Self::Rcp,
            fast::Approximation::Rsqrt => Self::Rsqrt,
            fast::Approximation::Sqrt => Self::Sqrt,
        }
    }
}

/// Why an instruction's result may differ between GPUs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    /// It approximates this, or something that has no accurate twin.
    Approximation(Option<Operation>),
    /// It flushes subnormals to zero, whatever the kernel's mode.
    Flushing,
    /// It adds to memory that other threads add to, in an order that is open.
    AtomicSum,
    /// It is a matrix or dot product, whose order and rounding are the hardware's own.
    Matrix,
}

impl Hazard {
    /// Of a PTX mnemonic such as `ex2.approx.ftz.f32`.
    pub fn of_ptx(mnemonic: &str) -> Option<Self> {
        let parts: Vec<&str> = mnemonic.split('.').collect();
        let has = |word| parts.contains(&word);
        let is_float = parts.iter().any(|part| is_float_type(part));
        let is_product = match parts[0] {
            "mma" => true,
            // Their other forms only move data. `tcgen05` names its types as `kind::f16`.
            "wmma" | "wgmma" | "tcgen05" => has("mma") || has("mma_async"),
            _ => false,
        };
        let is_atomic =
            matches!(parts[0], "atom" | "atomic" | "red") || has("red") || has("reduce");
        if has("approx") || parts.starts_with(&["div", "full"]) {
            Some(Self::Approximation(Operation::find(|forms| forms.ptx == parts[0])))
        } else if is_product && (is_float || parts[0] == "tcgen05" && !has("kind::i8")) {
            Some(Self::Matrix)
        } else if is_atomic && has("add") && is_float {
            Some(Self::AtomicSum)
        } else {
            has("ftz").then_some(Self::Flushing)
        }
    }

    /// Of an AMD mnemonic such as `v_rcp_f32_e32`.
    pub fn of_amd(mnemonic: &str) -> Option<Self> {
        let parts: Vec<&str> = mnemonic.split('_').collect();
        if !parts.iter().any(|part| is_float_type(part)) {
            return None;
        }
        match parts[..] {
            // `v_s_` is the same instruction on a scalar register.
            ["v", "s", opcode, ..] | ["v", "dual", opcode, ..] | ["v", opcode, ..] => {
                let operation = Operation::find(|forms| forms.amd == Some(opcode));
                let is_mad = matches!(opcode, "mad" | "mac" | "madak" | "madmk");
                Self::of_amd_parts(opcode, operation, &parts).or(is_mad.then_some(Self::Flushing))
            }
            ["ds", ..] | [_, "atomic", ..] => parts.contains(&"add").then_some(Self::AtomicSum),
            _ => None,
        }
    }

    /// Of one of a vendor's intrinsics, such as `llvm.amdgcn.rcp.f32`.
    pub fn of_intrinsic(name: &str) -> Option<Self> {
        if let Some(instruction) = name.strip_prefix("llvm.nvvm.") {
            // The scoped atomics spell their type as `f`.
            return Self::of_ptx(&instruction.replace(".add.gen.f.", ".add.f32."));
        }
        let parts: Vec<&str> = name.strip_prefix("llvm.amdgcn.")?.split('.').collect();
        match parts[..] {
            ["fmad", "ftz", ..] => Some(Self::Flushing),
            _ if parts.contains(&"fadd") && (parts.contains(&"atomic") || parts[0] == "ds") => {
                Some(Self::AtomicSum)
            }
            ["mfma" | "smfmac" | "wmma" | "swmmac", "i32", ..] => None,
            _ => {
                let operation = Operation::find(|forms| forms.amd_intrinsic == parts[0]);
                Self::of_amd_parts(parts[0], operation, &parts)
            }
        }
    }

    fn of_amd_parts(opcode: &str, operation: Option<Operation>, parts: &[&str]) -> Option<Self> {
        let is_dot = opcode.trim_start_matches('f').starts_with("dot");
        if is_dot || matches!(opcode, "mfma" | "smfmac" | "wmma" | "swmmac") {
            return Some(Self::Matrix);
        }
        // These treat zeros and infinities in a way of their own.
        let is_variant = parts.contains(&"legacy") || parts.contains(&"clamp");
        Some(Self::Approximation(Some(operation?).filter(|_| !is_variant)))
    }
}

/// `f32`, `bf16x2`, `v4f32`, `e4m3`, `fp8` and their kin.
fn is_float_type(word: &str) -> bool {
    let element = word.strip_prefix('v').map_or(word, |it| it.trim_start_matches(char::is_numeric));
    ["f16", "f32", "f64", "bf16", "tf32", "xf32", "fp8", "bf8", "e4m3", "e5m2"]
        .iter()
        .any(|ty| element.starts_with(ty))
}
