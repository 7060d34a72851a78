//! More instructions on numbers: comparing and negating floats, resizing integers, moving lanes.

use std::ops::Range;

use super::api::ffi;
use super::builder::UNNAMED;
use super::{Builder, Cast, Compare, Type, Value};

/// A value of `LLVMRealPredicate`.
#[derive(Clone, Copy, PartialEq)]
pub struct FloatCompare(pub(super) u32);

impl FloatCompare {
    pub fn named(name: &str) -> Option<Self> {
        let names = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true".split(' ');
        (0..).zip(names).find(|(_, known)| *known == name).map(|(number, _)| Self(number))
    }

    /// Whether it is `<`, `≤`, `>` or `≥`, with either answer for a NaN.
    pub fn is_ordering(self) -> bool {
        matches!(self.0 & 0b110, 0b010 | 0b100)
    }

    pub fn holds_for_equals(self) -> bool {
        self.0 & 1 == 1
    }
}

impl<'c> Builder<'_, 'c> {
    pub fn compare_floats(&self, compare: FloatCompare, a: Value<'c>, b: Value<'c>) -> Value<'c> {
        assert!(a.ty() == b.ty() && a.ty().float().is_some());
        let api = self.context.api;
        self.context.value(ffi!(api, LLVMBuildFCmp(self.raw, compare.0, a.raw, b.raw, UNNAMED)))
    }

    pub fn negated(&self, x: Value<'c>) -> Value<'c> {
        assert!(x.ty().float().is_some());
        self.context.value(ffi!(self.context.api, LLVMBuildFNeg(self.raw, x.raw, UNNAMED)))
    }

    /// Truncates a signed integer, or extends it.
    pub fn resized(&self, int: Value<'c>, to: Type<'c>) -> Value<'c> {
        let narrows = int.ty().int_bits() > to.int_bits();
        self.cast(if narrows { Cast::Truncate } else { Cast::SignExtend }, int, to)
    }

    /// `int` as `i32`, clamped to what a signed integer of `bits` can hold.
    pub fn saturated(&self, int: Value<'c>, bits: u32) -> Value<'c> {
        let (ints, mut clamped) = (|bits| int.ty().with_element(self.context.int_type(bits)), int);
        if int.ty().int_bits() > Some(bits) {
            let highest = (1 << (bits - 1)) - 1;
            for (beyond, limit) in [(Compare::Greater, highest), (Compare::Less, !highest)] {
                let limit = self.resized(ints(64).int(limit), int.ty());
                clamped = self.select(self.compare(beyond, clamped, limit), limit, clamped);
            }
        }
        self.resized(clamped, ints(32))
    }

    pub fn splat(&self, scalar: Value<'c>, lanes: u32) -> Value<'c> {
        let one = self.cast(Cast::Bits, scalar, scalar.ty().times(1));
        self.shuffled(one, self.context.int_type(32).times(lanes).zero())
    }

    pub fn lanes(&self, vector: Value<'c>, range: Range<u32>) -> Value<'c> {
        assert!(Some(range.end) <= vector.ty().lanes());
        self.shuffled(vector, self.context.int_type(32).counting(range))
    }

    fn shuffled(&self, vector: Value<'c>, mask: Value<'c>) -> Value<'c> {
        let (api, other) = (self.context.api, vector.ty().undef().raw);
        let raw = ffi!(api, LLVMBuildShuffleVector(self.raw, vector.raw, other, mask.raw, UNNAMED));
        self.context.value(raw)
    }
}

impl<'c> Type<'c> {
    /// The vector of this integer type that holds each of `numbers`.
    pub fn counting(self, numbers: Range<u32>) -> Value<'c> {
        let lanes = Vec::from_iter(numbers.map(|number| self.int(number.into()).raw));
        let raw = ffi!(self.context.api, LLVMConstVector(lanes.as_ptr(), lanes.len() as u32));
        self.context.value(raw)
    }
}
