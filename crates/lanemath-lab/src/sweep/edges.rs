//! Finding, by bisection, the arguments at which the library's result changes its kind.
//!
//! If the library has a threshold in the wrong place, it is wrong on one side of that place.

use lanemath::Isa;
use lanemath::catalog::{Function, Type};
use lanemath::lanes::Format;

use crate::number::{decode, from_ordinal, ordinal};
use crate::rows::{self, Row, part_types};

/// What changes at an edge.
#[derive(Clone, Copy)]
pub(super) enum Edge {
    /// The sign or the class: a zero, a pole, or the threshold of overflow or underflow.
    Class,
    /// The exponent. Just below a power of two, a relative error is the most ULPs.
    Binade,
}

/// A stretch along one argument, from a row to an [`ordinal`].
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub(super) near: Row,
    pub(super) place: usize,
    pub(super) ty: Type,
    pub(super) far: i128,
}

impl Stretch {
    fn at(&self, position: i128) -> Row {
        let mut row = self.near;
        row[self.place] = from_ordinal(self.ty, position);
        row
    }

    fn middle(&self) -> i128 {
        ordinal(self.ty, self.near[self.place]).midpoint(self.far)
    }
}

impl Edge {
    /// The stretches that cross such an edge, each narrowed to its two sides.
    pub(super) fn find(self, function: &Function, stretches: &[Stretch]) -> Vec<Stretch> {
        let home = self.kinds(function, stretches.iter().map(|it| it.near));
        let away = self.kinds(function, stretches.iter().map(|it| it.at(it.far)));
        let crosses = |index: &usize| home[*index] != away[*index];
        let mut crossing: Vec<_> =
            (0..stretches.len()).filter(crosses).map(|it| (stretches[it], home[it])).collect();

        for _ in 0..8 * function.ty.size() {
            let kinds = self.kinds(function, crossing.iter().map(|(it, _)| it.at(it.middle())));
            for ((stretch, home), kind) in crossing.iter_mut().zip(kinds) {
                if kind == *home {
                    stretch.near = stretch.at(stretch.middle());
                } else {
                    stretch.far = stretch.middle();
                }
            }
        }
        crossing.into_iter().map(|(stretch, _)| stretch).collect()
    }

    /// For each row, a number that stands for the kinds of its results.
    fn kinds(self, function: &Function, args: impl Iterator<Item = Row>) -> Vec<u32> {
        let of_row = |results: &Row| {
            let parts = part_types(function.results).zip(results);
            parts.fold(0, |kinds, (ty, &bits)| kinds << 12 | self.kind(ty, decode(ty, bits)))
        };
        rows::eval(function, Isa::best(), &Vec::from_iter(args)).iter().map(of_row).collect()
    }

    fn kind(self, ty: Type, value: f64) -> u32 {
        let size = match self {
            _ if value.is_nan() => return 0xfff,
            Self::Binade => (value.abs().to_bits() >> 52) as u32,
            Self::Class => {
                let normal = ty.format().map_or(1.0, Format::min_normal);
                let steps = [0.0 < value.abs(), normal <= value.abs(), value.is_infinite()];
                steps.map(u32::from).iter().sum()
            }
        };
        2 * size + u32::from(value.is_sign_negative())
    }
}
