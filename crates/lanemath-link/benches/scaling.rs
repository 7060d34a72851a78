//! How the time of `link` grows with the number of math calls.
//!
//! `cargo bench -p lanemath-link --bench scaling [-- LLVM-MAJOR]`

use std::error::Error;
use std::time::{Duration, Instant};

use lanemath_link::{Format, Llvm, Options, Source, Target, Vendor};

const SIZES: [usize; 2] = [2_500, 10_000];
const RUNS: usize = 3;
const OUTPUTS: [(&str, Format); 3] =
    [("gfx90a", Format::Bitcode), ("sm_80", Format::Ptx), ("gfx90a", Format::Hsaco)];

const INEXACT: [&str; 4] = ["llvm.sin.f32", "llvm.exp.f32", "llvm.log.f32", "llvm.cos.f32"];
const EXACT: [&str; 4] = ["llvm.floor.f32", "llvm.fabs.f32", "llvm.ceil.f32", "llvm.trunc.f32"];
const WRAPPERS: [&str; 4] = ["wrapper0", "wrapper1", "wrapper2", "wrapper3"];

/// Where the calls get their arguments.
#[derive(Clone, Copy, PartialEq)]
enum Data {
    LastResult,
    /// A load and a store for each call, at addresses that differ between lanes.
    PerLane,
    Uniform,
}

const SHAPES: [(&str, Data, [&str; 4]); 5] = [
    ("A chain of calls", Data::LastResult, INEXACT),
    ("A load and a store for each call", Data::PerLane, INEXACT),
    ("Loads and stores at one address for all lanes", Data::Uniform, INEXACT),
    ("Loads, stores and calls through wrappers", Data::PerLane, WRAPPERS),
    ("Loads, stores and exact intrinsics", Data::PerLane, EXACT),
];

fn kernel(vendor: Vendor, data: Data, callees: [&str; 4], calls: usize) -> String {
    let (triple, convention, lane) = match vendor {
        Vendor::Amd => ("amdgcn-amd-amdhsa", "amdgpu_kernel", "llvm.amdgcn.workitem.id.x"),
        _ => ("nvptx64-nvidia-cuda", "ptx_kernel", "llvm.nvvm.read.ptx.sreg.tid.x"),
    };
    let pointer = "ptr addrspace(1)";
    let offset = if data == Data::Uniform { "0" } else { "%lane" };
    let mut text = format!(
        "target triple = \"{triple}\"
        declare i32 @{lane}()
        define {convention} void @k({pointer} %inputs, {pointer} %outputs, float %y0) {{
        %lane = call i32 @{lane}()
        %in = getelementptr float, {pointer} %inputs, i32 {offset}
        %out = getelementptr float, {pointer} %outputs, i32 {offset}\n"
    );
    for (i, callee) in (1..=calls).zip(callees.iter().cycle()) {
        text += &match data {
            Data::LastResult => format!("%y{i} = call float @{callee}(float %y{})\n", i - 1),
            _ => format!(
                "%p{i} = getelementptr float, {pointer} %in, i64 {i}
                %x{i} = load float, {pointer} %p{i}
                %y{i} = call float @{callee}(float %x{i})
                %q{i} = getelementptr float, {pointer} %out, i64 {i}
                store float %y{i}, {pointer} %q{i}\n"
            ),
        };
    }
    text += &format!("store float %y{calls}, {pointer} %out\nret void\n}}\n");
    for ((wrapper, inexact), exact) in WRAPPERS.iter().zip(INEXACT).zip(EXACT) {
        text += &format!(
            "declare float @{inexact}(float)
            declare float @{exact}(float)
            define internal float @{wrapper}(float %x) alwaysinline {{
              %y = call float @{inexact}(float %x)
              ret float %y
            }}\n"
        );
    }
    text
}

fn main() -> Result<(), Box<dyn Error>> {
    let llvm = match std::env::args().skip(1).find(|argument| argument != "--bench") {
        Some(major) => Llvm::find_version(major.parse()?)?,
        None => Llvm::find()?,
    };
    println!("Seconds for {SIZES:?} calls, with {llvm}\n");
    println!("| One block of | Bitcode | PTX | HSACO |\n| --- | --: | --: | --: |");
    for (name, data, callees) in SHAPES {
        print!("| {name} |");
        for (target, format) in OUTPUTS {
            let target: Target = target.parse()?;
            let mut best = [Duration::MAX; 2];
            for (calls, best) in SIZES.into_iter().zip(&mut best) {
                let source = Source::new(name, kernel(target.vendor(), data, callees, calls))?;
                for _ in 0..RUNS {
                    let start = Instant::now();
                    llvm.link(&source, format, &Options::for_target(target.clone()))?;
                    *best = start.elapsed().min(*best);
                }
            }
            print!(" {:.2}, {:.2} |", best[0].as_secs_f64(), best[1].as_secs_f64());
        }
        println!();
    }
    Ok(())
}
