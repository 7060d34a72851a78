//! `liblanemath_m` beside glibc, both called as a compiled program calls them.

use std::path::Path;

use anyhow::{Context, Result};
use lanemath::Isa;
use lanemath::catalog::{self, Function, Type};
use lanemath::internal::in_default_modes;

use super::arrays::Arrays;
use super::peers::{Address, Peer, Peers};
use super::{Bench, Table, timing};
use crate::sweep::inputs;

/// `liblanemath_m`, and the libraries that it stands in for.
pub struct Rivals {
    ours: Peers,
    glibc: Peers,
    bench: Bench,
}

/// Defines [`SCALAR_CALLS`] for these functions.
macro_rules! scalar_calls {
    ($($name:ident),*) => { [$(scalar_calls!($name: f32, F32), scalar_calls!($name: f64, F64)),*] };
    ($name:ident: $float:ty, $ty:ident) => {{
        extern "C" fn plain(x: $float) -> $float {
            lanemath::$name(x)
        }
        extern "C" fn checked(x: $float) -> $float {
            in_default_modes(move || lanemath::$name(x))
        }
        (stringify!($name), Type::$ty, [plain as Address, checked as Address])
    }};
}

/// Some functions without the check of the modes, and with it as in `liblanemath_c`.
const SCALAR_CALLS: [(&str, Type, [Address; 2]); 10] = scalar_calls!(floor, exp, log, sin, erf);

impl Rivals {
    /// Loads `liblanemath_m` from `path`.
    pub fn new(path: &Path, rounds: u32, len: usize) -> Result<Self> {
        let ours = Peers::at(path, path)?;
        let glibc = Peers::at("libm.so.6".as_ref(), "libmvec.so.1".as_ref())?;
        Ok(Self { ours, glibc, bench: Bench { isa: Isa::best(), rounds, len } })
    }

    /// The vector names that libmvec has, at the width of `isa`. It has no lines if the processor lacks that.
    pub fn vector_names(&self, isa: Isa) -> Result<Table> {
        let mut table =
            Table::new(format!("Vector names for {isa}"), &["lanemath", "libmvec"], &["× libmvec"]);
        // A `cr_` function would find the portable one's name.
        for function in catalog::functions().iter().filter(|it| it.rounds.is_none()) {
            let Some(theirs) = self.glibc.libmvec(function, isa) else { continue };
            let ours = self.ours.libmvec(function, isa);
            let ours = ours.with_context(|| format!("the library has no {}", theirs.name()))?;
            let [ours, theirs] = self.race(function, [ours, theirs])?;
            table.push(function, "", &[Some(ours), Some(theirs)], &[Some(theirs / ours)]);
        }
        Ok(table)
    }

    /// What a scalar call pays for the check of the modes, and for that of `errno` and the flags.
    pub fn scalar_names(&self) -> Result<Table> {
        let columns = &["no check", "modes checked", "liblanemath_m", "glibc"];
        let mut table = Table::new("Scalar names".into(), columns, &["× glibc"]);
        for (name, ty, addresses) in SCALAR_CALLS {
            let Some(function) = catalog::find(name, ty) else { continue };
            let missing = || format!("a library has no {function}");
            let [plain, checked] =
                addresses.map(|it| Peer::at(it, name.into(), function, Isa::Scalar));
            let peers = [plain, checked, self.ours.libm(function), self.glibc.libm(function)];
            let [a, b, c, d] = peers.map(|peer| peer.with_context(missing));
            let times = self.race(function, [a?, b?, c?, d?])?;
            table.push(function, "", &times.map(Some), &[Some(times[3] / times[2])]);
        }
        Ok(table)
    }

    /// Each peer's nanoseconds for one ordinary argument.
    fn race<const N: usize>(&self, function: &Function, peers: [Peer; N]) -> Result<[f64; N]> {
        let Bench { rounds, len, .. } = self.bench;
        let rows = inputs::ordinary(function, 0, len);
        for peer in &peers {
            self.bench.check_agreement(function, peer, &rows)?;
        }
        let mut arrays = Arrays::new(function, &rows);
        let times = timing::best_times(N, rounds, |index| peers[index].run(&mut arrays));
        Ok(std::array::from_fn(|index| times[index] / len as f64))
    }
}
