//! An OpenCL device, which compiles the emitted header.

mod device;
mod row;

use std::io::{self, Write};

use anyhow::{Context, ensure};
use device::{Device, Kernel, Session};
use lanemath::catalog::{Buffer, Function};
use lanemath::internal::{MAX_ARGS, MAX_RESULTS};
use lanemath_emit::c;

use super::Runner;

/// Functions to a kernel. Drivers take long over each kernel, and over a very large one.
const GROUP: usize = 48;
const COLUMNS: usize = MAX_ARGS + MAX_RESULTS;

struct OpenCl {
    /// The kernel of one group of `functions`, and that group's number.
    built: Option<(usize, Kernel)>,
    functions: Vec<&'static Function>,
    session: Session,
    device: Device,
}

pub fn open(
    functions: &[&'static Function],
    name: Option<&str>,
) -> anyhow::Result<Box<dyn Runner>> {
    let device = choose(device::devices()?, name)?;
    for (has, what) in [
        (device.keeps_subnormals, "flushes f32 subnormals"),
        (device.divides_exactly, "has no correctly rounded f32 division and square root"),
    ] {
        if !has {
            let _ =
                writeln!(io::stderr(), "warning: {} {what}, so its bits may differ", device.name);
        }
    }
    let session = Session::new(&device)?;
    let mut runner = OpenCl { built: None, functions: Vec::new(), session, device };
    runner.functions = functions.iter().copied().filter(|it| runner.supports(it)).collect();
    Ok(Box::new(runner))
}

fn choose(mut devices: Vec<Device>, name: Option<&str>) -> anyhow::Result<Device> {
    ensure!(
        !devices.is_empty(),
        "no OpenCL device was found; install your GPU's OpenCL driver, or PoCL"
    );
    devices.sort_by_key(|device| !device.is_gpu);
    let names: Vec<_> = devices.iter().map(|device| format!("`{}`", device.name)).collect();
    let name = name.unwrap_or_default();
    let chosen =
        devices.into_iter().find(|it| it.name.to_lowercase().contains(&name.to_lowercase()));
    chosen.with_context(|| {
        format!("no OpenCL device's name contains `{name}`; found {}", names.join(", "))
    })
}

/// A kernel `apply` that runs the one of `functions` which its first argument picks.
fn source(functions: &[&Function]) -> String {
    let columns: String =
        (0..COLUMNS).map(|column| format!(", __global char *c{column}")).collect();
    let case = |(index, function): (usize, &&Function)| {
        format!("    case {index}: {{ {} }} break;\n", row::statements(function, "__global"))
    };
    format!(
        "{}\n__kernel void apply(uint which{columns}) {{\n    size_t i = get_global_id(0);\n    switch (which) {{\n{}    }}\n}}\n",
        c::header(functions),
        functions.iter().enumerate().map(case).collect::<String>()
    )
}

impl Runner for OpenCl {
    fn describe(&self) -> String {
        format!("{} (OpenCL)", self.device.name)
    }

    fn supports(&self, function: &Function) -> bool {
        self.device.has_f64 || !c::needs_f64(function)
    }

    fn run(&mut self, function: &'static Function, args: &[Buffer]) -> anyhow::Result<Vec<Buffer>> {
        let index = self.functions.iter().position(|&known| std::ptr::eq(known, function));
        let index = index
            .with_context(|| format!("{function} needs f64, which {} lacks", self.device.name))?;
        let (group, rows) = (index / GROUP, args[0].len());
        let kernel = match &mut self.built {
            Some((built, kernel)) if *built == group => kernel,
            built => {
                let functions =
                    self.functions.chunks(GROUP).nth(group).expect("it holds the function");
                let flags = if self.device.divides_exactly {
                    "-cl-fp32-correctly-rounded-divide-sqrt"
                } else {
                    ""
                };
                &built.insert((group, self.session.build(&source(functions), flags, "apply")?)).1
            }
        };

        let mut results: Vec<_> =
            function.results.iter().map(|it| Buffer::zeroed(it.ty, rows)).collect();
        if rows == 0 {
            return Ok(results);
        }
        let columns =
            args.iter().chain(&results).map(|column| self.session.upload(column.as_bytes()));
        let columns = columns.collect::<Result<Vec<_>, _>>()?;
        // SAFETY: `source` gave the kernel these parameters, and this case touches `rows` values of each column.
        unsafe { self.session.launch(kernel, (index % GROUP) as u32, &columns, COLUMNS, rows) }
            .context("OpenCL could not launch the kernel")?;
        for (result, memory) in results.iter_mut().zip(&columns[args.len()..]) {
            result.write_bytes(|bytes| self.session.download(memory, bytes))?;
        }
        Ok(results)
    }
}
