//! Arguments on which vector math libraries are known to slow down.

use anyhow::Result;
use fastrand::Rng;
use lanemath::catalog::Function;
use lanemath::internal::Operation;

use super::peers::Peers;
use super::{Bench, Table};
use crate::number::encode;
use crate::rows::Row;
use crate::sweep::inputs;

/// A kind of first argument.
#[derive(Clone, Copy)]
enum Cliff {
    HalfNegativeInfinity,
    OneHugeIn64,
    UpTo1e5,
    AllHuge,
    SubnormalArguments,
    SubnormalResults,
}

impl Cliff {
    fn of(operation: Operation) -> &'static [Self] {
        use Cliff::*;
        use Operation::*;
        match operation {
            Exp | Exp2 | Exp10 => &[HalfNegativeInfinity, SubnormalArguments, SubnormalResults],
            Sin | Cos | Tan => &[OneHugeIn64, UpTo1e5, AllHuge, SubnormalArguments],
            Asinh | Hypot | Fmod => &[AllHuge, SubnormalArguments],
            _ => &[SubnormalArguments],
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::HalfNegativeInfinity => "half at -inf",
            Self::OneHugeIn64 => "1 in 64 huge",
            Self::UpTo1e5 => "1e3 to 1e5",
            Self::AllHuge => "all huge",
            Self::SubnormalArguments => "subnormal arguments",
            Self::SubnormalResults => "subnormal results",
        }
    }

    fn rows(self, function: &Function, ordinary: &[Row]) -> Vec<Row> {
        let format = function.ty.format().expect("functions are named by a real type");
        let (least, precision) = (format.min_exponent() as f64, f64::from(format.precision));
        let top = format.max_exponent() as f64;
        let mut rng = Rng::with_seed(1);
        let mut rows = ordinary.to_vec();
        for (index, row) in rows.iter_mut().enumerate() {
            let share = rng.f64();
            let between = |low: f64, high: f64| low + share * (high - low);
            let subnormal_exponent = between(least - precision + 2.0, least - 1.0);
            let x = match self {
                Self::HalfNegativeInfinity if rng.bool() => f64::NEG_INFINITY,
                Self::OneHugeIn64 if index % 64 == 37 => between(top / 2.0, top).exp2(),
                Self::HalfNegativeInfinity | Self::OneHugeIn64 => continue,
                Self::UpTo1e5 => between(1e3, 1e5),
                Self::AllHuge => between(top / 2.0, top).exp2(),
                Self::SubnormalArguments => subnormal_exponent.exp2(),
                Self::SubnormalResults => match function.operation {
                    Operation::Exp => subnormal_exponent * std::f64::consts::LN_2,
                    Operation::Exp10 => subnormal_exponent * std::f64::consts::LOG10_2,
                    _ => subnormal_exponent,
                },
            };
            row[0] = encode(function.args[0].ty.part(), x);
        }
        rows
    }
}

impl Bench {
    /// Hard arguments, beside ordinary ones and beside SLEEF on the same.
    pub fn cliffs(self, libraries: &Peers, functions: &[&Function]) -> Result<Table> {
        let mut table = Table::new(
            format!("Hard arguments on {}", self.isa),
            &["lanemath", "on ordinary ones", "SLEEF"],
            &["× SLEEF", "× ordinary speed"],
        );
        for function in functions {
            let ordinary = inputs::ordinary(function, 0, self.len);
            let peers = [libraries.sleef_accurate(function, self.isa)];
            if let [Some(sleef)] = &peers {
                self.check_agreement(function, sleef, &ordinary)?;
            }
            for cliff in Cliff::of(function.operation) {
                let times =
                    self.race(function, &peers, &[&ordinary, &cliff.rows(function, &ordinary)]);
                let (usual, (ours, [sleef])) = (times[0].0, times[1]);
                let ratios = [sleef.map(|time| time / ours), Some(usual / ours)];
                table.push(function, cliff.name(), &[Some(ours), Some(usual), sleef], &ratios);
            }
        }
        Ok(table)
    }
}
