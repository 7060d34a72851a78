//! `lanemath-lab libm`.

use std::num::NonZeroU32;
use std::path::{self, PathBuf};

use anyhow::Result;
use lanemath::Isa;
use lanemath_lab::bench::libm::Rivals;

use super::say;

/// The elements in each array. Three arrays of `f64` fit in a first-level cache.
const LEN: usize = 1024;

/// Times the names of liblanemath_m beside glibc's, and prints Markdown tables
#[derive(clap::Args)]
pub struct Options {
    /// The file liblanemath_m.so
    library: PathBuf,
    /// Rounds of 0.15 ms for each figure, of which the best counts
    #[arg(long, value_name = "N", default_value = "100")]
    rounds: NonZeroU32,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let rivals = Rivals::new(&path::absolute(self.library)?, self.rounds.get(), LEN)?;
        for table in [
            rivals.vector_names(Isa::Avx2)?,
            rivals.vector_names(Isa::Avx512)?,
            rivals.scalar_names()?,
        ] {
            if table.lines.is_empty() {
                say!("{}: none that glibc has and this processor runs\n", table.title);
            } else {
                say!("{table}");
            }
        }
        Ok(())
    }
}
