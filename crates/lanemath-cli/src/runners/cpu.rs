//! This processor.

use lanemath::Isa;
use lanemath::catalog::{Buffer, Function};

use super::Runner;

pub fn open(isa: Isa) -> anyhow::Result<Box<dyn Runner>> {
    if !isa.is_available() {
        let available: Vec<_> =
            Isa::ALL.iter().filter(|isa| isa.is_available()).map(|isa| isa.name()).collect();
        anyhow::bail!("this processor cannot run {isa}; it has {}", available.join(", "));
    }
    Ok(Box::new(isa))
}

impl Runner for Isa {
    fn describe(&self) -> String {
        self.to_string()
    }

    fn run(&mut self, function: &'static Function, args: &[Buffer]) -> anyhow::Result<Vec<Buffer>> {
        Ok(function.eval(*self, args))
    }
}
