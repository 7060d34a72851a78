//! The first NVIDIA GPU, through its driver, which is loaded at run time.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use lanemath::catalog::{Buffer, Function};
use lanemath_link::cuda::driver::{CudaModule, CudaStream, LaunchConfig, PushKernelArg};
use lanemath_link::{Format, Options, Target, Tier, cuda, elementwise};

use super::Runner;
use crate::kernel_args::LlvmArg;

/// The threads in a block.
const BLOCK: usize = 256;

struct Device {
    name: String,
    stream: Arc<CudaStream>,
    module: Arc<CudaModule>,
}

/// PTX with a kernel for each of `functions`.
pub fn compile(
    functions: &[&'static Function],
    target: Target,
    tier: Tier,
    llvm: &LlvmArg,
) -> anyhow::Result<Vec<u8>> {
    let mut options = Options::for_target(target);
    options.tier = tier;
    Ok(llvm.load()?.link(&elementwise::kernels(functions)?, Format::Ptx, &options)?.bytes)
}

/// Loads `prepared`, or else compiles `functions` for the device.
pub fn open(
    functions: &[&'static Function],
    prepared: Option<&Path>,
    llvm: &LlvmArg,
) -> anyhow::Result<Box<dyn Runner>> {
    let read = |path: &Path| {
        std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
    };
    let prepared = prepared.map(read).transpose()?;
    let context = cuda::open()?;
    let image = match prepared {
        Some(image) => image,
        None => {
            // The driver compiles PTX for any later processor too, and every LLVM knows sm_80.
            let (major, minor) = context.compute_capability()?.min((8, 0));
            compile(functions, format!("sm_{major}{minor}").parse()?, Tier::Portable, llvm)
                .context("cannot compile the kernels; --kernels takes a file that `lanemath kernels` made elsewhere")?
        }
    };
    let module = cuda::load(&context, image).context("the driver refuses the kernels")?;
    Ok(Box::new(Device { name: context.name()?, stream: context.default_stream(), module }))
}

impl Runner for Device {
    fn describe(&self) -> String {
        self.name.clone()
    }

    fn run(&mut self, function: &'static Function, args: &[Buffer]) -> anyhow::Result<Vec<Buffer>> {
        let kernel = self.module.load_function(&elementwise::name(function));
        let kernel = kernel.with_context(|| format!("the kernels lack {function}"))?;
        // Whole blocks, so that the kernels need no bounds check.
        let (rows, blocks) = (args[0].len(), args[0].len().div_ceil(BLOCK));
        let parameters = function.args.iter().chain(function.results);
        let columns = parameters
            .map(|parameter| self.stream.alloc_zeros::<u8>(blocks * BLOCK * parameter.ty.size()));
        let mut columns = columns.collect::<Result<Vec<_>, _>>()?;
        for (arg, column) in args.iter().zip(&mut columns) {
            self.stream.memcpy_htod(arg.as_bytes(), column)?;
        }

        let mut launch = self.stream.launch_builder(&kernel);
        for column in &mut columns {
            launch.arg(column);
        }
        let grid = LaunchConfig {
            grid_dim: (blocks.try_into()?, 1, 1),
            block_dim: (BLOCK as u32, 1, 1),
            shared_mem_bytes: 0,
        };
        // SAFETY: the kernel takes these columns, and each has a value for every thread.
        unsafe { launch.launch(grid) }?;

        let mut results = Vec::new();
        for (result, column) in function.results.iter().zip(&columns[args.len()..]) {
            let mut buffer = Buffer::zeroed(result.ty, rows);
            buffer.write_bytes(|bytes| {
                self.stream.memcpy_dtoh(&column.slice(..bytes.len()), bytes)?;
                self.stream.synchronize()
            })?;
            results.push(buffer);
        }
        Ok(results)
    }
}
