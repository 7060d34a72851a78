//! Runs a GPU kernel in the interpreters, for the Python tests.
//!
//!     interpret ASSEMBLY KERNEL BLOCKS THREADS ARGUMENT…
//!
//! Each argument is a file. One that ends in `.buffer` is passed by address, and gets the results.

use std::error::Error;
use std::{env, fs};

use lanemath_machine::{Argument, Grid, Program};

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(env::args().skip(1));
    let [assembly, kernel, blocks, threads, paths @ ..] = &words[..] else {
        return Err("usage: interpret ASSEMBLY KERNEL BLOCKS THREADS ARGUMENT…".into());
    };
    let mut arguments = Vec::new();
    for path in paths {
        let kind = if path.ends_with(".buffer") { Argument::Buffer } else { Argument::Value };
        arguments.push(kind(fs::read(path)?));
    }
    let program = Program::load(&fs::read_to_string(assembly)?)?;
    program.launch(kernel, Grid::new(blocks.parse()?, threads.parse()?), &mut arguments)?;
    for (path, argument) in paths.iter().zip(arguments) {
        fs::write(path, argument.read::<u8>())?;
    }
    Ok(())
}
