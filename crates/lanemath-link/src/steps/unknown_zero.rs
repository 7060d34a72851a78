//! Hiding integers from the optimiser, in a way that leaves no trace and does not hinder the
//! vectorisers: their bits are combined with an address that later becomes null.

use crate::Error;
use crate::kernel::Kernel;
use crate::llvm::{Binary, Builder, Cast, Linkage, Value};

const SYMBOL: &str = "lanemath.zero";

/// The same `integers`, of which nothing is known until [`reveal`].
pub fn hide<'c>(kernel: &Kernel<'c>, builder: &Builder<'_, 'c>, integers: Value<'c>) -> Value<'c> {
    let symbol = kernel.module.declare(SYMBOL, kernel.context().void_type().function(&[]));
    // The optimiser knows that no other symbol is null.
    symbol.set_linkage(Linkage::ExternalWeak);
    let zero = builder.cast(Cast::PointerToInt, symbol.value(), integers.ty().scalar());
    let zeros = integers.ty().lanes().map_or(zero, |lanes| builder.splat(zero, lanes));
    builder.binary(Binary::Xor, integers, zeros)
}

/// [`hide`] for the bits of floats.
pub fn hide_floats<'c>(
    kernel: &Kernel<'c>,
    builder: &Builder<'_, 'c>,
    floats: Value<'c>,
) -> Value<'c> {
    let (ty, float) = (floats.ty(), floats.ty().float().expect("they are floats"));
    let bits =
        builder.cast(Cast::Bits, floats, ty.with_element(kernel.context().int_type(float.bits())));
    builder.cast(Cast::Bits, hide(kernel, builder, bits), ty)
}

/// Takes back what [`hide`] did, with a pass that has none of the optimiser's faults.
pub fn reveal(kernel: &Kernel) -> Result<(), Error> {
    let Some(symbol) = kernel.module.function(SYMBOL) else { return Ok(()) };
    symbol.value().replace_uses_with(symbol.value().ty().zero());
    symbol.erase_if_unused();
    kernel.run_passes("function(instsimplify)")
}
