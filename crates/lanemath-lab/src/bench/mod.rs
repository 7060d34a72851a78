//! Speed, beside other libraries in the same run.

mod arrays;
pub mod cliffs;
pub mod libm;
pub mod peers;
mod table;
mod timing;
#[cfg(target_arch = "x86_64")]
mod x86;

use anyhow::{Result, ensure};
use lanemath::Isa;
use lanemath::catalog::{Function, Type};
use lanemath::lanes::Rounding;

pub use arrays::LEN_STEP;
pub use table::{Table, geometric_mean};

use crate::number::{decode, ordinal, show};
use crate::rows::{Row, show_row};
use crate::sweep::inputs;
use arrays::Arrays;
use peers::{Peer, Peers};

/// The functions that the speed targets are stated for.
pub const STANDARD: [&str; 28] = [
    "exp", "exp2", "exp10", "expm1", "log", "log2", "log10", "log1p", "sin", "cos", "tan", "sinpi",
    "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh", "pow", "cbrt", "hypot",
    "erf", "erfc", "tgamma", "lgamma", "fmod",
];

/// The settings of one table.
#[derive(Clone, Copy)]
pub struct Bench {
    /// The instruction set, of lanemath and of its peers.
    pub isa: Isa,
    /// The number of rounds, of which the best counts.
    pub rounds: u32,
    /// The elements in each array, a positive multiple of [`LEN_STEP`].
    pub len: usize,
}

/// Nanoseconds for one element: lanemath's, and those of each peer that has the function.
type Times<const N: usize> = (f64, [Option<f64>; N]);

impl Bench {
    /// Slices of ordinary arguments, beside SLEEF and libmvec.
    pub fn throughput(self, libraries: &Peers, functions: &[&Function]) -> Result<Table> {
        let mut table = Table::new(
            format!("Throughput on {}", self.isa),
            &["lanemath", "SLEEF", "SLEEF u35", "libmvec"],
            &["× SLEEF", "× fastest 4 ULP"],
        );
        for function in functions {
            let peers = [
                libraries.sleef_accurate(function, self.isa),
                libraries.sleef_fast(function, self.isa),
                libraries.libmvec(function, self.isa),
            ];
            let (ours, [accurate, fast, libmvec]) = self.race_ordinary(function, peers)?;
            // Where SLEEF has no u35 form, its accurate one competes.
            let fastest = [accurate, fast, libmvec].into_iter().flatten().reduce(f64::min);
            let ratios = [accurate, fastest].map(|time| time.map(|time| time / ours));
            table.push(function, "", &[Some(ours), accurate, fast, libmvec], &ratios);
        }
        Ok(table)
    }

    /// One call for each element, beside the C library.
    pub fn scalar(self, libraries: &Peers, functions: &[&Function]) -> Result<Table> {
        let mut table = Table::new("Scalar calls".into(), &["lanemath", "glibc"], &["× glibc"]);
        for function in functions {
            let scalar = Self { isa: Isa::Scalar, ..self };
            let (ours, [glibc]) = scalar.race_ordinary(function, [libraries.libm(function)])?;
            table.push(function, "", &[Some(ours), glibc], &[glibc.map(|time| time / ours)]);
        }
        Ok(table)
    }

    /// Directed operations, beside scalar loops that switch the processor's rounding mode.
    pub fn directed(self, functions: &[&Function]) -> Result<Table> {
        let mut table = Table::new(
            format!("Directed rounding on {}", self.isa),
            &["lanemath", "mode set once", "mode set for each"],
            &["× set once", "× set for each"],
        );
        for function in functions {
            let peers =
                [false, true].map(|for_each| peers::under_rounding_mode(function, for_each));
            let (ours, [once, each]) = self.race_ordinary(function, peers)?;
            let ratios = [once, each].map(|time| time.map(|time| time / ours));
            table.push(function, "", &[Some(ours), once, each], &ratios);
        }
        Ok(table)
    }

    fn race_ordinary<const N: usize>(
        self,
        function: &Function,
        peers: [Option<Peer>; N],
    ) -> Result<Times<N>> {
        let rows = inputs::ordinary(function, 0, self.len);
        for peer in peers.iter().flatten() {
            self.check_agreement(function, peer, &rows)?;
        }
        Ok(self.race(function, &peers, &[&rows]).remove(0))
    }

    /// Times lanemath and each peer on each set of arguments, all interleaved.
    fn race<const N: usize>(
        self,
        function: &Function,
        peers: &[Option<Peer>; N],
        sets: &[&[Row]],
    ) -> Vec<Times<N>> {
        let mut arrays: Vec<_> = sets.iter().map(|rows| Arrays::new(function, rows)).collect();
        let present: Vec<_> = peers.iter().flatten().collect();
        let entrants = 1 + present.len();
        let times = timing::best_times(sets.len() * entrants, self.rounds, |index| {
            let arrays = &mut arrays[index / entrants];
            match index % entrants {
                0 => arrays.run(function, self.isa),
                peer => present[peer - 1].run(arrays),
            }
        });
        let per_set = times.chunks(entrants).map(|times| {
            let mut times = times.iter().map(|time| time / self.len as f64);
            let ours = times.next().unwrap_or(f64::NAN);
            (ours, peers.each_ref().map(|peer| peer.as_ref().and_then(|_| times.next())))
        });
        per_set.collect()
    }

    /// A peer that is called wrongly could be fast by computing something else.
    fn check_agreement(self, function: &Function, peer: &Peer, rows: &[Row]) -> Result<()> {
        let mut arrays = Arrays::new(function, rows);
        peer.run(&mut arrays);
        let theirs = arrays.first_result();
        arrays.run(function, self.isa);
        let ty = function.ty;
        // Loose enough for 4 ULP peers, also next to a zero. A directed result has to be the same.
        let (steps, noise) = match (function.direction(), ty) {
            (Rounding::Nearest, Type::F32) => (64, 1e-6),
            (Rounding::Nearest, _) => (64, 1e-15),
            _ => (0, 0.0),
        };
        for ((args, ours), theirs) in rows.iter().zip(arrays.first_result()).zip(theirs) {
            let (a, b) = (decode(ty, ours), decode(ty, theirs));
            let near = (ordinal(ty, ours) - ordinal(ty, theirs)).abs() <= steps;
            ensure!(
                near || (a - b).abs() <= noise || (a.is_nan() && b.is_nan()),
                "{} gives {} and {function} gives {} for {}",
                peer.name(),
                show(ty, theirs),
                show(ty, ours),
                show_row(function.args, args, show),
            );
        }
        Ok(())
    }
}
