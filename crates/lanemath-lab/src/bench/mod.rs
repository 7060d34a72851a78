//! Speed, beside other libraries in the same run.

mod arrays;
pub mod cliffs;
mod intel;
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
use crate::select::portable_twin;
use crate::sweep::inputs;
use arrays::Arrays;
use intel::Accuracy;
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
    /// Slices of ordinary arguments, beside every vector library.
    pub fn throughput(self, libraries: &Peers, functions: &[&Function]) -> Result<Table> {
        let mut table = Table::new(
            format!("Throughput on {}", self.isa),
            &["lanemath", "SLEEF", "MKL", "SVML", "fastest 4 ULP"],
            &["× fastest 1 ULP", "× Intel", "× SLEEF", "× fastest 4 ULP"],
        );
        let (isa, intel) = (self.isa, libraries.intel.as_ref());
        for function in functions {
            let peers = [
                libraries.sleef_accurate(function, isa),
                intel.and_then(|it| it.mkl(function, isa, Accuracy::OneUlp)),
                intel.and_then(|it| it.svml(function, isa, Accuracy::OneUlp)),
                libraries.sleef_fast(function, isa),
                libraries.libmvec(function, isa),
                intel.and_then(|it| it.mkl(function, isa, Accuracy::FourUlp)),
                intel.and_then(|it| it.svml(function, isa, Accuracy::FourUlp)),
            ];
            let (ours, times @ [sleef, mkl, svml, ..]) = self.race_ordinary(function, peers)?;
            // The accurate forms compete at 4 ULP too.
            let fastest = [least(&times[..3]), least(&times[1..3]), sleef, least(&times)];
            let ratios = fastest.map(|time| time.map(|time| time / ours));
            table.push(function, "", &[Some(ours), sleef, mkl, svml, least(&times)], &ratios);
        }
        Ok(table)
    }

    /// Slices of the `cr_` functions, beside SVML's and beside their portable twins.
    pub fn correct(self, libraries: &Peers, functions: &[&Function]) -> Result<Table> {
        let mut table = Table::new(
            format!("Correct rounding on {}", self.isa),
            &["lanemath", "SVML", "portable"],
            &["× SVML", "× portable"],
        );
        let intel = libraries.intel.as_ref();
        for function in functions {
            let twin = portable_twin(function)?;
            let peer = intel.and_then(|it| it.svml(function, self.isa, Accuracy::CorrectlyRounded));
            let rows = inputs::ordinary(function, 0, self.len);
            peer.iter().try_for_each(|peer| self.check_agreement(function, peer, &rows))?;
            let mut arrays = Arrays::new(function, &rows);
            let times = timing::best_times(2 + peer.iter().len(), self.rounds, |index| {
                match (index, &peer) {
                    (0, _) => arrays.run(function, self.isa),
                    (2, Some(peer)) => peer.run(&mut arrays),
                    _ => arrays.run(twin, self.isa),
                }
            });
            let times = [0, 2, 1].map(|index| times.get(index).map(|time| time / self.len as f64));
            let ratios = [times[1], times[2]].map(|time| Some(time? / times[0]?));
            table.push(function, "", &times, &ratios);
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

fn least(times: &[Option<f64>]) -> Option<f64> {
    times.iter().copied().flatten().reduce(f64::min)
}
