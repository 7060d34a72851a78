//! libdevice, the math library of CUDA: `__nv_expf`.

use lanemath::catalog::Type::{F32, F64};

use super::{Operation, Signature, c};

pub(super) fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Operation> {
    let name = symbol.strip_prefix("__nv_")?;
    c::resolve(name, declared).or_else(|| directed(name))
}

/// `fadd_rd`, `dsqrt_rn`, `fmaf_ru`.
fn directed(name: &str) -> Option<Operation> {
    let (stem, mode) = name.rsplit_once('_')?;
    let modes = [("rn", "rte"), ("rd", "rtn"), ("ru", "rtp"), ("rz", "rtz")];
    let (_, mode) = modes.iter().find(|(theirs, _)| *theirs == mode)?;
    let (stem, ty) = match stem {
        "fma" => ("fma", F64),
        "fmaf" | "fmaf_ieee" => ("fma", F32),
        _ => stem.strip_prefix('f').zip(Some(F32)).or(stem.strip_prefix('d').zip(Some(F64)))?,
    };
    Operation::find(&format!("{stem}_{mode}"), ty)
}
