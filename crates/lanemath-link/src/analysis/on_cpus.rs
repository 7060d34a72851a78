//! The math that a CPU's object leaves to the C library. Its other calls are the linker's business.

use lanemath_emit::abi;

use crate::finding::quoted;
use crate::intrinsics::{Intrinsic, Quality};
use crate::library;
use crate::llvm::{Function, Shape, Type};
use crate::{Finding, Kind, Severity};

/// Whether only LLVM and the C library compute with `ty`: `long double`, or a scalable vector.
pub fn is_beyond_us(ty: Type) -> bool {
    matches!(ty.scalar().shape(), Shape::WideFloat | Shape::ScalableVector)
}

/// Whether `function` is on such a type, or is a vector form that we do not have.
pub fn is_left_alone(function: Function) -> bool {
    let signature = function.signature();
    signature.parameters().into_iter().chain([signature.result()]).any(is_beyond_us)
        || scalar_name(&function.name()).is_some() && !library::is_ours(function)
}

/// For a function that is left alone, if it is math whose bits may differ between libraries.
pub fn warning(function: Function) -> Option<Finding> {
    let name = function.name();
    let is_math = match Intrinsic::of(function) {
        Some(intrinsic) => intrinsic.quality == Quality::Approximate,
        None => abi::resolve(scalar_name(&name).unwrap_or(&name), None).is_some(),
    };
    let message = format!("lanemath does not have {}, so the C library's is used", quoted(&name));
    let remedy = "use `float` or `double`, and let `link` vectorise the loop";
    let finding = Finding::new(Kind::UnknownMath, message, remedy);
    is_math.then_some(Finding { severity: Severity::Warning, ..finding })
}

/// The `sincos` of `_ZGVdN4vvv_sincos`. C++'s guard variables also start so, but are no functions.
fn scalar_name(name: &str) -> Option<&str> {
    Some(name.strip_prefix("_ZGV")?.split_once('_')?.1)
}
