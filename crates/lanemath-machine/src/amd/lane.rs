//! The state of a wave in which only the first lane is a thread.

use std::collections::HashMap;

use crate::Approximations;
use crate::float::{Exact, Format, Round};
use crate::memory::UNDEFINED;

// Indices into `Lane::registers`.
pub const VCC: usize = 106;
pub const TTMP: usize = 108;
pub const M0: usize = 124;
pub const EXEC: usize = 126;
/// What is written to `null` lands here.
pub const NULL: usize = 128;
pub const VECTOR: usize = 130;
pub const ACCUMULATOR: usize = VECTOR + 256;
pub const REGISTERS: usize = ACCUMULATOR + 256;

// The fields of `Lane::mode`. Each of the first two has two bits for `f32`, then two for the rest.
pub const ROUND: u32 = 0;
pub const DENORM: u32 = 4;
pub const DX10_CLAMP: u32 = 8;
pub const IEEE: u32 = 9;

#[derive(Clone)]
pub struct Lane {
    pub registers: Box<[u32; REGISTERS]>,
    pub scc: bool,
    pub mode: u32,
    pub wave_size: u32,
    pub approximations: Approximations,
    /// What the other lanes hold. Compilers keep scalar registers there when they run short.
    pub other_lanes: HashMap<Holder, [u32; 64]>,
}

/// What has a word for each lane.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Holder {
    Register(usize),
    Scratch(u64),
}

pub const UNDEFINED_WORD: u32 = u32::from_le_bytes([UNDEFINED; 4]);

impl Lane {
    pub fn is_active(&self) -> bool {
        self.registers[EXEC] & 1 == 1
    }

    pub fn pair(&self, first: usize) -> u64 {
        u64::from(self.registers[first + 1]) << 32 | u64::from(self.registers[first])
    }

    pub fn set_pair(&mut self, first: usize, value: u64) {
        self.registers[first..first + 2].copy_from_slice(&[value as u32, (value >> 32) as u32]);
    }

    /// `VCC` or `EXEC`, with a bit for each lane.
    pub fn mask(&self, first: usize) -> u64 {
        crate::low(self.pair(first), self.wave_size)
    }

    /// Does for the other lanes that are switched on what a move, load or store does for this one.
    pub fn copy_other_lanes(&mut self, from: Holder, to: Holder) {
        let exec = self.mask(EXEC);
        if let Some(&words) = (exec > 1).then(|| self.other_lanes.get(&from)).flatten() {
            let copy = self.other_lanes.entry(to).or_insert([UNDEFINED_WORD; 64]);
            (1..64).filter(|lane| exec >> lane & 1 == 1).for_each(|lane| copy[lane] = words[lane]);
        }
    }

    pub fn has_mode(&self, bit: u32) -> bool {
        self.mode >> bit & 1 == 1
    }

    fn field(start: u32, format: Format) -> u32 {
        if format == Format::F32 { start } else { start + 2 }
    }

    pub fn rounding(&self, format: Format) -> Round {
        match self.mode >> Self::field(ROUND, format) & 3 {
            0 => Round::NearestTiesToEven,
            1 => Round::TowardPositive,
            2 => Round::TowardNegative,
            _ => Round::TowardZero,
        }
    }

    /// `x`, flushed if the mode says so of operands.
    pub fn operand(&self, format: Format, x: u64) -> u64 {
        if self.has_mode(Self::field(DENORM, format)) { x } else { format.flush(x) }
    }

    /// `x`, flushed if the mode says so of results.
    pub fn result(&self, format: Format, x: u64) -> u64 {
        if self.has_mode(Self::field(DENORM, format) + 1) { x } else { format.flush(x) }
    }

    pub fn value(&self, format: Format, x: u64) -> f64 {
        format.value(self.operand(format, x))
    }

    pub fn round(&self, format: Format, exact: Exact) -> u64 {
        self.result(format, format.round(exact, self.rounding(format)))
    }

    pub fn round_scaled(&self, format: Format, exact: Exact, power: i32) -> u64 {
        self.result(format, format.round_scaled(exact, power, self.rounding(format)))
    }
}
