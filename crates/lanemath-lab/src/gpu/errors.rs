//! The fast tier's errors on the device, against the portable `f64` functions there.

use std::path::Path;

use lanemath::catalog::Function;
use lanemath_link::cuda::driver::PushKernelArg;

use super::{device, source};
use crate::fast::Worst;

/// Each takes 2¹⁴ inputs, as in `kernels.cu`.
const THREADS: usize = 1 << 18;

pub fn run(functions: &[&'static Function], fast: &Path) -> anyhow::Result<()> {
    let stream = device::open()?;
    let module = device::load(&stream, fast)?;
    let mut on_device = stream.alloc_zeros::<f32>(3 * THREADS)?;
    println!("The fast tier's largest errors over 2^32 inputs on {}.\n", stream.context().name()?);
    println!("| Function | Bound, ULP | Error |\n|---|--:|---|");
    let mut failures = 0;
    for function in functions {
        let Some(bound) = source::fast_bound(function) else { continue };
        let kernel = module.load_function(&format!("error_{}", function.name))?;
        let mut launch = stream.launch_builder(&kernel);
        // SAFETY: the kernel takes one pointer, and writes three floats for each thread.
        unsafe { launch.arg(&mut on_device).launch(device::grid(THREADS)) }?;
        let found = stream.clone_dtoh(&on_device)?;
        let of_thread =
            |it: &[f32]| Worst { error: it[0].into(), args: it[1..=function.args.len()].into() };
        let worst = found.chunks(3).map(of_thread).fold(Worst::default(), Worst::or);
        let remark = if worst.error > bound { " **too large**" } else { "" };
        println!("| `{}` | {bound} | {worst}{remark} |", function.name);
        failures += usize::from(worst.error > bound);
    }
    anyhow::ensure!(failures == 0, "{failures} errors are over their bounds");
    Ok(())
}
