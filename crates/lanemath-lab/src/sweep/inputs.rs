//! Seeded arguments, aimed at the places where functions go wrong.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_4, SQRT_2};

use fastrand::Rng;
use lanemath::catalog::{Function, Range, Type};
use lanemath::internal::Operation;
use lanemath::lanes::Format;
// Not the system's functions, so that every machine draws the same inputs.
use libm::{atan2, cbrt, exp2, hypot, log, log2, sincos};

use super::edges::{Edge, Stretch};
use super::specials;
use crate::number::{decode, encode, from_ordinal, mask, ordinal};
use crate::reference::MAX_BESSEL_ORDER;
use crate::rows::{Row, part_types};

/// A bisection is dear, so each edge that it finds is tried at this many distances.
const ROWS_PER_EDGE: usize = 8;
/// The rows that [`scattered`] makes of one.
const ROWS_PER_CENTRE: usize = 32;

/// `count` rows of arguments. The same seed gives the same rows.
pub fn sample(function: &Function, seed: u64, count: usize) -> Vec<Row> {
    let mut source = Source::new(function, seed);
    let mut rows: Vec<_> = (0..count).map(|_| source.row()).collect();
    source.move_to_edges(Edge::Class, &mut rows[..count / 4]);
    source.move_to_edges(Edge::Binade, &mut rows[count / 4..][..count / 8]);
    rows
}

/// `count` rows that cost less than those of [`sample`]: a few of those, each with its low bits drawn
/// many times. That keeps their sizes and their places, but not their exact aim.
pub fn scattered(function: &Function, seed: u64, count: usize) -> Vec<Row> {
    let precision = function.ty.format().expect("functions are named by a real type").precision;
    let mut rng = Rng::with_seed(!seed);
    let mut rows = Vec::with_capacity(count + ROWS_PER_CENTRE);
    for centre in sample(function, seed, count.div_ceil(ROWS_PER_CENTRE)) {
        rows.extend((0..ROWS_PER_CENTRE).map(|_| {
            let mut row = centre;
            for bits in &mut row[..function.args.len()] {
                *bits ^= rng.u64(..) >> (64 - rng.u32(precision / 2..precision));
            }
            row
        }));
    }
    rows.truncate(count);
    rows
}

/// `count` rows of arguments from the ordinary ranges.
pub fn ordinary(function: &Function, seed: u64, count: usize) -> Vec<Row> {
    let mut source = Source::new(function, seed);
    (0..count).map(|_| source.ordinary_row()).collect()
}

/// What is known about one place in a row.
struct Place {
    ty: Type,
    ordinary: Range,
    specials: Vec<u64>,
}

struct Source<'a> {
    function: &'a Function,
    places: Vec<Place>,
    rng: Rng,
}

impl<'a> Source<'a> {
    fn new(function: &'a Function, seed: u64) -> Self {
        let place =
            |(ty, ordinary)| Place { ty, ordinary, specials: specials::values(function, ty) };
        let ranges = function.args.iter().zip(function.ordinary);
        let ranges = ranges.flat_map(|(arg, &range)| std::iter::repeat_n(range, arg.ty.parts()));
        let places = part_types(function.args).zip(ranges).map(place).collect();
        Self { function, places, rng: Rng::with_seed(seed) }
    }

    fn ordinary_row(&mut self) -> Row {
        std::array::from_fn(
            |place| if place < self.places.len() { self.ordinary(place) } else { 0 },
        )
    }

    fn row(&mut self) -> Row {
        let mut row = self.ordinary_row();
        let kind = self.rng.u8(..8);
        if kind < 2 {
            return row;
        }
        for place in 0..self.places.len() {
            let is_float = |place: usize| self.places[place].ty.format().is_some();
            row[place] = if kind >= 6 && place > 0 && is_float(0) && is_float(place) {
                let earlier = row[self.rng.usize(..place)];
                self.related(place, earlier)
            } else {
                self.any(place)
            };
        }
        match self.function.operation {
            Operation::Pow | Operation::Powr | Operation::Pown if kind >= 4 => {
                self.aim_power(&mut row)
            }
            Operation::Fma if kind >= 5 => self.aim_cancellation(&mut row),
            Operation::Cmul | Operation::Cdiv if kind == 5 => self.aim_vanishing_part(&mut row),
            Operation::Cpow if kind >= 4 => self.aim_complex_power(&mut row),
            Operation::Clog
            | Operation::Casin
            | Operation::Cacos
            | Operation::Catan
            | Operation::Casinh
            | Operation::Cacosh
            | Operation::Catanh
                if kind == 5 =>
            {
                self.aim_unit_circle(&mut row)
            }
            Operation::Jn | Operation::Yn if self.rng.u8(..4) == 0 => self.aim_order(&mut row),
            _ => {}
        }
        row
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        let share = self.rng.f64();
        low * (1.0 - share) + high * share
    }

    fn signed(&mut self, value: f64) -> f64 {
        if self.rng.bool() { -value } else { value }
    }

    /// Moves a value by a number of steps that is as likely to have few digits as many.
    fn jitter(&mut self, ty: Type, bits: u64) -> u64 {
        let digits = self.rng.u32(..ty.format().map_or(4, |format| format.precision));
        let steps = self.rng.i64(-(1 << digits)..=1 << digits);
        from_ordinal(ty, ordinal(ty, bits) + i128::from(steps))
    }

    fn near(&mut self, ty: Type, value: f64) -> u64 {
        self.jitter(ty, encode(ty, value))
    }

    fn ordinary(&mut self, place: usize) -> u64 {
        let value = self.places[place].ordinary.at(self.rng.f64());
        let ty = self.places[place].ty;
        encode(ty, if ty.format().is_some() { value } else { value.round() })
    }

    fn special(&mut self, place: usize) -> u64 {
        let specials = &self.places[place].specials;
        let among = if self.rng.bool() { specials.len().min(40) } else { specials.len() };
        specials[self.rng.usize(..among)]
    }

    fn any(&mut self, place: usize) -> u64 {
        match self.places[place].ty.format() {
            Some(format) => self.float(place, format),
            None => self.integer(place),
        }
    }

    fn float(&mut self, place: usize, format: Format) -> u64 {
        let ty = self.places[place].ty;
        let magnitude = match self.rng.u8(..16) {
            0 => return self.ordinary(place),
            1..=3 => return self.rng.u64(..) & mask(ty),
            4 => {
                let special = self.special(place);
                return if self.rng.u8(..4) == 0 { special } else { self.jitter(ty, special) };
            }
            5 => {
                // Short significands make exact results and ties.
                let bits = if self.rng.bool() { self.ordinary(place) } else { self.rng.u64(..) };
                return bits & mask(ty) & (u64::MAX << self.rng.u32(..format.precision));
            }
            6 | 7 if !self.function.boundaries.is_empty() => {
                let boundary = self.rng.choice(specials::boundaries(self.function));
                decode(ty, self.near(ty, boundary.unwrap_or_default()))
            }
            8 => {
                let digits = self.rng.u32(2..format.precision);
                let multiple = self.rng.u64(..1 << digits) as f64;
                let unit = if self.rng.bool() { 0.25 } else { FRAC_PI_4 };
                let steps = self.rng.i128(-2..=2);
                decode(ty, from_ordinal(ty, ordinal(ty, encode(ty, multiple * unit)) + steps))
            }
            9 => decode(ty, self.near(ty, 1.0)),
            10..=12 => self.rng.f64() * f64::from(1 << self.rng.u32(..12)),
            _ => {
                let reach = f64::from(format.precision + 4);
                exp2(self.between(-reach, reach))
            }
        };
        encode(ty, self.signed(magnitude))
    }

    fn integer(&mut self, place: usize) -> u64 {
        let ty = self.places[place].ty;
        if matches!(self.function.operation, Operation::Jn | Operation::Yn) {
            let order = self.order();
            return encode(ty, self.signed(order));
        }
        let reach = 3 * self.function.ty.format().map_or(0, Format::max_exponent);
        match self.rng.u8(..8) {
            0 => self.special(place),
            1 => self.ordinary(place),
            2..=4 => from_ordinal(ty, self.rng.i64(-reach..=reach).into()),
            _ => {
                // Any length, with a run of zeros or ones at the end, as next to a tie.
                let bits = (self.rng.u64(..) & mask(ty)) >> self.rng.usize(..8 * ty.size());
                let bits = bits & (u64::MAX << self.rng.u32(..=bits.max(1).ilog2()));
                let bits = bits.wrapping_add_signed(self.rng.i64(-1..=1));
                mask(ty) & if self.rng.bool() { bits.wrapping_neg() } else { bits }
            }
        }
    }

    /// The order of a Bessel function. The dearer a range is to judge, the rarer it is.
    fn order(&mut self) -> f64 {
        let limit = f64::from(MAX_BESSEL_ORDER);
        let (low, high) = match self.rng.u16(..) {
            0 => (limit, limit),
            1..8 => (4096.0, limit),
            8..512 => (257.0, 4096.0),
            512..1024 => (limit + 1.0, f64::from(i32::MAX)),
            _ => (0.3, 256.0),
        };
        exp2(self.between(log2(low), log2(high))).round()
    }

    /// A value whose digits overlap those of an earlier argument.
    fn related(&mut self, place: usize, earlier: u64) -> u64 {
        let ty = self.places[place].ty;
        let reach = ty.format().map_or(0.0, |format| f64::from(format.precision + 3));
        let factor = match self.rng.u8(..4) {
            0 => 1.0,
            1 => exp2(self.between(-2.0, 2.0)),
            2 => exp2(self.between(-reach, reach)),
            _ => 2.0 / f64::from(self.rng.u32(1..600)),
        };
        let value = self.signed(decode(ty, earlier) * factor);
        self.near(ty, value)
    }

    /// The logarithm's error weighs most with a base at the ends of its reduced range or near 1, and
    /// a result near the ends of the type's range.
    fn aim_power(&mut self, row: &mut Row) {
        let ty = self.places[0].ty;
        let Some(format) = ty.format() else { return };
        // The last two are where the table's row for 1 ends, in `f32` and `f64`.
        let centre =
            [1.0, FRAC_1_SQRT_2, SQRT_2, 0.75, 1.5, 67.0 / 64.0, 65.0 / 64.0][self.rng.usize(..7)];
        let base = match self.rng.u8(..4) {
            0 => decode(ty, row[0]).abs(),
            1 => self.between(0.5, 2.0),
            _ => decode(ty, self.near(ty, centre)),
        };
        let top = format.max_exponent() as f64 + 1.0;
        let bottom = format.min_exponent() as f64 - f64::from(format.precision);
        let target = match self.rng.u8(..3) {
            0 => self.between(0.9 * top, top + 0.5),
            1 => self.between(bottom - 0.5, -0.9 * top),
            _ => self.between(bottom, top),
        };
        let exponent = target / log2(base);
        let negative = self.rng.u8(..8) == 0;
        row[0] = encode(ty, if negative { -base } else { base });
        row[1] = encode(self.places[1].ty, if negative { exponent.round() } else { exponent });
    }

    fn aim_cancellation(&mut self, row: &mut Row) {
        let ty = self.places[0].ty;
        let product = decode(ty, row[0]) * decode(ty, row[1]);
        row[2] = if self.rng.bool() {
            self.near(ty, -product)
        } else {
            self.related(2, encode(ty, product))
        };
    }

    fn aim_unit_circle(&mut self, row: &mut Row) {
        let ty = self.places[0].ty;
        let (sin, cos) = sincos(self.between(-4.0, 4.0));
        (row[0], row[1]) = (encode(ty, cos), self.near(ty, sin));
    }

    /// The two products in one part of z·w, or of z·w̄, nearly cancel.
    fn aim_vanishing_part(&mut self, row: &mut Row) {
        let ty = self.places[0].ty;
        let [a, b, c, _] = row.map(|bits| decode(ty, bits));
        let d = if self.rng.bool() { a / b * c } else { b / a * c };
        let d = self.signed(d);
        row[3] = self.near(ty, d);
    }

    /// The logarithm's error weighs most where w·log z is as large as the plain bound reaches.
    fn aim_complex_power(&mut self, row: &mut Row) {
        let ty = self.places[0].ty;
        let Some(format) = ty.format() else { return };
        match self.rng.u8(..4) {
            0 => self.aim_unit_circle(row),
            1 => (row[0], row[1]) = (self.near(ty, 1.0), self.ordinary(1)),
            _ => {}
        }
        let (x, y) = (decode(ty, row[0]), decode(ty, row[1]));
        let (log_re, log_im) = (log(hypot(x, y)), atan2(y, x));
        let reach = 1.1 * log(format.max());
        let (re, im) = (self.between(-reach, reach), self.between(-1100.0, 1100.0));
        let norm = log_re * log_re + log_im * log_im;
        row[2] = encode(ty, (re * log_re + im * log_im) / norm);
        row[3] = encode(ty, (im * log_re - re * log_im) / norm);
    }

    /// J and Y turn from falling or rising to oscillating within a few cube roots of their order.
    fn aim_order(&mut self, row: &mut Row) {
        let order = decode(self.places[0].ty, row[0]).abs();
        let x = match self.rng.u8(..4) {
            0 => order + cbrt(order) * self.between(-8.0, 8.0),
            1 => order * self.between(0.0, 1.0),
            2 => order * self.between(1.0, 4.0),
            _ => order * order * self.between(0.5, 2.0),
        };
        row[1] = encode(self.places[1].ty, x);
    }

    /// The ends of a stretch of the last argument that is likely to hold one of the function's many zeros.
    fn around_zero(&mut self, row: &Row) -> Option<[f64; 2]> {
        let format = self.function.ty.format()?;
        match self.function.operation {
            Operation::J0 | Operation::J1 | Operation::Y0 | Operation::Y1 => {
                let far = exp2(self.between(6.0, f64::from(format.precision - 3)));
                let start = if self.rng.bool() { self.between(0.0, 101.0) } else { far };
                Some([start, start + 3.0])
            }
            Operation::Jn | Operation::Yn => {
                let order = decode(self.places[0].ty, row[0]).abs();
                let start = order * self.between(1.0, 3.0) + self.between(0.0, 10.0);
                Some([start, start + 3.0 + cbrt(order)])
            }
            Operation::Lgamma | Operation::LgammaR | Operation::Digamma => {
                let pole = -f64::from(self.rng.u8(1..20));
                let side = self.signed(1.0);
                let share = if self.rng.bool() { 0.4 } else { 0.6 };
                Some([pole + side * share, pole * (1.0 - side * format.epsilon())])
            }
            _ => None,
        }
    }

    /// Replaces rows with ones that have one argument next to an edge, as far as edges are found.
    fn move_to_edges(&mut self, edge: Edge, rows: &mut [Row]) {
        let stretch = |group: &[Row]| {
            let (mut near, last) = (group[0], self.places.len() - 1);
            // The only edge along an order is its limit, where a call is dearest.
            let has_order = matches!(self.function.operation, Operation::Jn | Operation::Yn);
            let place = if has_order { last } else { self.rng.usize(..self.places.len()) };
            let ty = self.places[place].ty;
            if let (Edge::Class, Some(ends)) = (edge, self.around_zero(&near))
                && self.rng.bool()
            {
                let [start, end] = ends.map(|end| encode(ty, end));
                near[place] = start;
                return Stretch { near, place, ty, far: ordinal(ty, end) };
            }
            let magnitude = ordinal(ty, self.any(place)).abs();
            let far = if ordinal(ty, near[place]) < 0 { -magnitude } else { magnitude };
            Stretch { near, place, ty, far }
        };
        let stretches: Vec<_> = rows.chunks(ROWS_PER_EDGE).map(stretch).collect();
        let found = edge.find(self.function, &stretches);
        for (group, Stretch { near, place, ty, .. }) in rows.chunks_mut(ROWS_PER_EDGE).zip(found) {
            for row in group {
                *row = near;
                row[place] = self.jitter(ty, near[place]);
            }
        }
    }
}
