//! The emitted IR, compiled for this processor.

use lanemath::catalog::{Buffer, Function};
use lanemath_link::{HostCode, Llvm};

use super::Runner;

struct Compiled {
    llvm: Llvm,
    code: HostCode,
}

pub fn open(llvm: Llvm, functions: &[&'static Function]) -> anyhow::Result<Box<dyn Runner>> {
    Ok(Box::new(Compiled { llvm, code: llvm.compile_for_host(functions)? }))
}

impl Runner for Compiled {
    fn describe(&self) -> String {
        format!("LLVM {} on this processor", self.llvm.major())
    }

    fn run(&mut self, function: &'static Function, args: &[Buffer]) -> anyhow::Result<Vec<Buffer>> {
        let columns = self.code.run(function, &Vec::from_iter(args.iter().map(Buffer::as_bytes)));
        let results = function.results.iter().zip(columns).map(|(result, bytes)| {
            let mut buffer = Buffer::zeroed(result.ty, args[0].len());
            buffer.write_bytes(|memory| memory.copy_from_slice(&bytes));
            buffer
        });
        Ok(results.collect())
    }
}
