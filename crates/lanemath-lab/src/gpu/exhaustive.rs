//! The GPU against the CPU on every `f32`.

use std::path::Path;

use lanemath::Isa;
use lanemath::catalog::{Column, ColumnMut, Function};
use lanemath_link::cuda::driver::PushKernelArg;
use rayon::prelude::*;

use super::{device, source};

/// The inputs behind one digest, as in `kernels.cu`.
const RUN: u32 = 1 << 14;
const RUNS: usize = 1 << 18;

pub fn run(functions: &[&'static Function], ours: &Path) -> anyhow::Result<()> {
    let stream = device::open()?;
    let module = device::load(&stream, ours)?;
    let mut on_device = stream.alloc_zeros::<u64>(RUNS)?;
    let functions: Vec<_> =
        functions.iter().filter(|function| source::is_digested(function)).collect();
    let mut failures = 0;
    for function in &functions {
        let kernel = module.load_function(&format!("digest_{}_f32", function.name))?;
        // SAFETY: the kernel takes one pointer, and writes one word for each thread.
        unsafe { stream.launch_builder(&kernel).arg(&mut on_device).launch(device::grid(RUNS)) }?;
        let digests = stream.clone_dtoh(&on_device)?;
        let differs = |(run, &theirs): (usize, &u64)| digest(function, run as u32 * RUN) != theirs;
        if let Some(run) = digests.par_iter().enumerate().position_first(differs) {
            println!("{function} differs among the {RUN} inputs from {:#010x}", run as u32 * RUN);
            failures += 1;
        }
    }
    let (total, name) = (functions.len(), stream.context().name()?);
    println!(
        "{} of {total} functions agree on all 2^32 inputs between {name} and {}",
        total - failures,
        Isa::best()
    );
    anyhow::ensure!(failures == 0, "{failures} functions differ");
    Ok(())
}

fn digest(function: &Function, first: u32) -> u64 {
    let xs: Vec<_> = (0..RUN).map(|offset| f32::from_bits(first + offset)).collect();
    let mut ys = vec![0.0_f32; xs.len()];
    function.run(Isa::best(), &[Column::new(&xs)], &mut [ColumnMut::new(&mut ys)]);
    let weighted = ys.iter().zip(0..RUN).map(|(y, offset)| {
        u64::from(if y.is_nan() { 0x7fc0_0000 } else { y.to_bits() }) * u64::from(2 * offset + 1)
    });
    weighted.fold(0, u64::wrapping_add)
}
