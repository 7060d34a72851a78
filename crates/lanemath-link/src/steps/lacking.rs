//! Supplying the intrinsics that the back end lacks, and no others.

use super::math::{self, Scope};
use super::retarget;
use crate::Error;
use crate::kernel::Kernel;

/// Inlines our function for each intrinsic that the LLVM cannot compile for the target.
pub fn supply(kernel: &Kernel, guard_contraction: bool) -> Result<(), Error> {
    let supplied = math::replace(kernel, Scope::Lacking, guard_contraction)?;
    retarget::apply(kernel);
    if supplied { kernel.run_passes("always-inline") } else { Ok(()) }
}
