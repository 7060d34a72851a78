//! Compute-bound kernels, timed with device events.

use std::path::Path;
use std::sync::Arc;

use lanemath::catalog::Range::Linear;
use lanemath::catalog::{Buffer, Function, Range, Type};
use lanemath_link::cuda::driver::sys::CUevent_flags::CU_EVENT_DEFAULT;
use lanemath_link::cuda::driver::{CudaModule, CudaStream, PushKernelArg};

use super::{device, source};

const THREADS: usize = 1 << 21;
/// Evaluations in each thread.
const ROUNDS: i32 = 256;
const REPEATS: usize = 9;

/// The kernels of `kernels.cu` that are not one function.
const WORKLOADS: [(&str, Type, &[Range]); 6] = [
    ("black_scholes", Type::F64, &[Linear(50.0, 150.0), Linear(0.1, 5.0)]),
    ("gelu_erf", Type::F32, &[Linear(-5.0, 5.0)]),
    ("gelu_tanh", Type::F32, &[Linear(-5.0, 5.0)]),
    ("softmax", Type::F32, &[Linear(-10.0, 10.0)]),
    ("loop", Type::F32, &[Linear(0.0, 1.0)]),
    ("loop", Type::F64, &[Linear(0.0, 1.0)]),
];

/// `files` holds the portable tier, the fast tier and libdevice.
pub fn run(functions: &[&'static Function], files: [&Path; 3]) -> anyhow::Result<()> {
    let stream = device::open()?;
    let [ours, fast, vendor] = files.map(|file| device::load(&stream, file));
    let modules = [ours?, fast?, vendor?];
    let time =
        |name: &str, ty, ranges| time(&stream, &modules, &format!("time_{name}_{ty}"), ty, ranges);
    // The tiers differ only in f32.
    let cells = |ty, [ours, fast, vendor]: [f64; 3]| {
        let fast = format!(" {fast:.2} | {:.2} |", fast / vendor);
        let fast = if ty == Type::F32 { &*fast } else { "" };
        format!("{ours:.2} | {vendor:.2} | {:.2} |{fast}", ours / vendor)
    };

    println!("Picoseconds for each evaluation on {}.\n", stream.context().name()?);
    println!(
        "| Function | f32 | libdevice | ratio | fast f32 | ratio | f64 | libdevice | ratio |\n|---|{}",
        "--:|".repeat(8)
    );
    let timed: Vec<_> = functions.iter().filter(|function| source::is_timed(function)).collect();
    let mut log_ratios = [[0.0; 2]; 2];
    for both_types in timed.chunks(2) {
        print!("| `{}` |", both_types[0].name);
        for (function, sums) in both_types.iter().zip(&mut log_ratios) {
            let times = time(function.name, function.ty, function.ordinary)?;
            sums.iter_mut().zip(times).for_each(|(sum, time)| *sum += (time / times[2]).ln());
            print!(" {}", cells(function.ty, times));
        }
        println!();
    }
    let [[single, fast], [double, _]] =
        log_ratios.map(|sums| sums.map(|sum| (2.0 * sum / timed.len() as f64).exp()));
    println!("| Geometric mean | | | {single:.2} | | {fast:.2} | | | {double:.2} |");

    println!(
        "\n| Kernel | portable | libdevice | ratio | fast | ratio |\n|---|{}",
        "--:|".repeat(5)
    );
    for (name, ty, ranges) in WORKLOADS {
        println!("| {name}, {ty} | {}", cells(ty, time(name, ty, ranges)?));
    }
    Ok(())
}

/// The median picoseconds for each evaluation in each module's kernel, run in turn on the same inputs.
fn time(
    stream: &Arc<CudaStream>,
    modules: &[Arc<CudaModule>; 3],
    name: &str,
    ty: Type,
    ranges: &[Range],
) -> anyhow::Result<[f64; 3]> {
    let mut rng = fastrand::Rng::with_seed(1);
    let xs = stream.clone_htod(column(ty, ranges[0], &mut rng).as_bytes())?;
    let ys = stream.clone_htod(column(ty, ranges[ranges.len() - 1], &mut rng).as_bytes())?;
    let mut sums = stream.alloc_zeros::<u8>(xs.len())?;
    let kernels = modules.iter().map(|module| module.load_function(name));
    let kernels = kernels.collect::<Result<Vec<_>, _>>()?;
    let mut times = [const { Vec::new() }; 3];
    for _ in 0..REPEATS {
        for (kernel, times) in kernels.iter().zip(&mut times) {
            let start = stream.record_event(Some(CU_EVENT_DEFAULT))?;
            let mut launch = stream.launch_builder(kernel);
            // SAFETY: these are `TIMED`'s parameters, and each array has a value for each thread.
            unsafe {
                launch.arg(&xs).arg(&ys).arg(&mut sums).arg(&ROUNDS).launch(device::grid(THREADS))
            }?;
            let milliseconds = start.elapsed_ms(&stream.record_event(Some(CU_EVENT_DEFAULT))?)?;
            times.push(f64::from(milliseconds) * 1e9 / (THREADS as f64 * f64::from(ROUNDS)));
        }
    }
    Ok(times.map(|mut times| *times.select_nth_unstable_by(REPEATS / 2, f64::total_cmp).1))
}

fn column(ty: Type, range: Range, rng: &mut fastrand::Rng) -> Buffer {
    let value = |_| {
        let value = range.at(rng.f64());
        if ty == Type::F32 { (value as f32).to_bits().into() } else { value.to_bits() }
    };
    Buffer::from_bits(ty, &(0..THREADS).map(value).collect::<Vec<_>>())
}
