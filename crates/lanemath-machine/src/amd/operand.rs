//! Reading and writing operands.

use std::ops::Range;

use super::lane::*;
use crate::low;
use crate::types::Type;

/// The indices of `v3`, `s[4:5]` or `vcc`.
pub fn registers(text: &str) -> Option<Range<usize>> {
    let (first, count) = match text {
        "vcc" => (VCC, 2),
        "vcc_lo" => (VCC, 1),
        "vcc_hi" => (VCC + 1, 1),
        "exec" => (EXEC, 2),
        "exec_lo" => (EXEC, 1),
        "exec_hi" => (EXEC + 1, 1),
        "m0" => (M0, 1),
        // Scratch memory needs no setting up here.
        "null" | "flat_scratch" | "flat_scratch_lo" | "flat_scratch_hi" => (NULL, 2),
        _ => {
            let files = [("v", VECTOR), ("s", 0), ("a", ACCUMULATOR), ("ttmp", TTMP)];
            let (numbers, base) = files
                .into_iter()
                .find_map(|(name, base)| Some((text.strip_prefix(name)?, base)))?;
            let numbers = numbers.trim_matches(['[', ']']);
            let (first, last) = numbers.split_once(':').unwrap_or((numbers, numbers));
            let (first, last) = (first.parse::<u8>().ok()?, last.parse::<u8>().ok()?);
            (base + usize::from(first), usize::from(last.checked_sub(first)?) + 1)
        }
    };
    Some(first..first + count)
}

#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Register(usize),
    Pair(usize),
    Constant(u64),
    Scc,
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub origin: Origin,
    /// Where the chosen part starts.
    pub shift: u32,
    /// What the chosen part is, before it is taken as `ty`.
    pub part: Type,
    pub ty: Type,
    pub is_absolute: bool,
    pub is_negated: bool,
}

impl Source {
    pub fn of(origin: Origin, ty: Type) -> Self {
        Self { origin, shift: 0, part: ty, ty, is_absolute: false, is_negated: false }
    }

    /// Its value, extended as its type is.
    pub fn read(&self, lane: &Lane) -> u64 {
        let whole = match self.origin {
            Origin::Register(index) => lane.registers[index].into(),
            Origin::Pair(first) => lane.pair(first),
            Origin::Constant(value) => value,
            Origin::Scc => lane.scc.into(),
        };
        let sign = |is_set: bool| u64::from(is_set) << (self.ty.bits - 1);
        let part = self.part.extend(whole >> self.shift);
        self.ty.extend(part & !sign(self.is_absolute) ^ sign(self.is_negated))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Destination {
    pub first: usize,
    pub is_pair: bool,
    /// Where the written part starts.
    pub shift: u32,
    /// What the written part is. Its extension fills the bits above it.
    pub part: Type,
    /// Whether the other bits stay instead.
    pub keeps_rest: bool,
}

impl Destination {
    pub fn write(&self, lane: &mut Lane, value: u64) {
        if self.first >= VECTOR && !lane.is_active() {
            return;
        }
        let mut value = self.part.extend(value) << self.shift;
        if self.keeps_rest {
            let mask = low(u64::MAX, self.part.bits) << self.shift;
            value = value & mask | u64::from(lane.registers[self.first]) & !mask;
        }
        if self.is_pair {
            lane.set_pair(self.first, value)
        } else {
            lane.registers[self.first] = value as u32
        }
    }
}
