//! Finding what LLVM would compile without a word, into code that cannot be used.

use lanemath_emit::platform::Feature;

use crate::features;
use crate::finding::quoted;
use crate::kernel::Kernel;
use crate::llvm::{Function, Global};
use crate::{Finding, Kind};

/// The one name that PTX defines without a `%`.
const RESERVED_IN_PTX: &str = "WARP_SZ";

/// Symbols that PTX cannot spell. LLVM renames the local ones, and prints the others as they are.
pub fn names(kernel: &Kernel) -> Vec<Finding> {
    let is_printed = |symbol: &Global| {
        let is_in_output =
            if symbol.is_declaration() { symbol.is_used() } else { !symbol.is_local() };
        is_in_output && !symbol.name().starts_with("llvm.")
    };
    let refuse = |symbol: Global| {
        let message = format!("PTX cannot spell the name {}", quoted(&symbol.name()));
        let remedy = "rename it to letters, digits, `_` and `$`, with no digit first";
        Finding {
            symbol: Some(symbol.name()),
            ..Finding::new(Kind::DoesNotCompile, message, remedy)
        }
    };
    let symbols = kernel.module.globals().into_iter().filter(|_| kernel.platform().is_nvidia());
    symbols.filter(is_printed).filter(|it| !is_ptx_identifier(&it.name())).map(refuse).collect()
}

fn is_ptx_identifier(name: &str) -> bool {
    let follows = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$".contains(byte);
    match name.as_bytes() {
        [] => true,
        [first, rest @ ..] if first.is_ascii_alphabetic() => {
            rest.iter().all(follows) && name != RESERVED_IN_PTX
        }
        [b'_' | b'$' | b'%', rest @ ..] => !rest.is_empty() && rest.iter().all(follows),
        [_, ..] => false,
    }
}

/// Functions that were built for a size of wave that the processor lacks. LLVM would delete them.
pub fn waves(kernel: &Kernel) -> Vec<Finding> {
    let sizes = [(32, Feature::Wave32), (64, Feature::Wave64)];
    let lacked =
        sizes.into_iter().find(|&(_, it)| kernel.platform().is_amd() && !kernel.platform().has(it));
    let Some((size, _)) = lacked else { return Vec::new() };
    let asks = |function: &Function| {
        let own = features::of_function(*function, &kernel.target, &[]).unwrap_or_default();
        own.split(',').any(|feature| feature == format!("+wavefrontsize{size}"))
    };
    let refuse = |function: Function| {
        let message = format!(
            "{} is built for waves of {size} lanes, which {} does not have",
            quoted(&function.name()),
            kernel.target
        );
        let remedy = format!("compile it again for {}", kernel.target.processor());
        Finding {
            function: Some(function.name()),
            ..Finding::new(Kind::DoesNotCompile, message, remedy)
        }
    };
    kernel.definitions().filter(asks).map(refuse).collect()
}
