//! Reading which LLVM wrote a bitcode file.
//!
//! An older LLVM may misread newer bitcode instead of refusing it, so we look first. The file starts
//! with an identification block, in which LLVM's writer defines one abbreviation and then uses it,
//! or the unabbreviated form, for a string such as `LLVM22.1.8`.

pub const MAGIC: &[u8] = b"BC\xc0\xde";

const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const UNABBREVIATED: u64 = 3;
const IDENTIFICATION_BLOCK: u64 = 13;
const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/// The major version of the LLVM that wrote `file`, if it is bitcode that tells.
pub fn producer(file: &[u8]) -> Option<u32> {
    let mut bits = Bits { bytes: file.strip_prefix(MAGIC)?, position: 0 };
    (bits.fixed(2)? == ENTER_BLOCK && bits.variable(8)? == IDENTIFICATION_BLOCK).then_some(())?;
    let id_width = bits.variable(4)?;
    // Padding, then the block's length.
    bits.position = bits.position.next_multiple_of(32) + 32;

    (bits.fixed(id_width)? == DEFINE_ABBREVIATION).then_some(())?;
    for _operand in 0..bits.variable(5)? {
        let is_literal = bits.fixed(1)? == 1;
        if is_literal {
            bits.variable(8)?;
        } else if matches!(bits.fixed(3)?, 1 | 2) {
            // A fixed or variable field has a width.
            bits.variable(5)?;
        }
    }

    let abbreviated = bits.fixed(id_width)? != UNABBREVIATED;
    if !abbreviated {
        let _record_code = bits.variable(6)?;
    }
    let name: String = (0..bits.variable(6)?.min(16))
        .map(|_| match abbreviated {
            true => Some(char::from(CHAR6[bits.fixed(6)? as usize])),
            false => char::from_u32(bits.variable(6)?.try_into().ok()?),
        })
        .collect::<Option<_>>()?;
    name.strip_prefix("LLVM")?.split('.').next()?.parse().ok()
}

struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl Bits<'_> {
    fn fixed(&mut self, width: u64) -> Option<u64> {
        (0..width).try_fold(0, |value, place| {
            let bit = self.bytes.get(self.position / 8)? >> (self.position % 8) & 1;
            self.position += 1;
            Some(value | u64::from(bit).checked_shl(place as u32)?)
        })
    }

    /// A number in chunks of `width` bits, whose top bit says that another follows.
    fn variable(&mut self, width: u64) -> Option<u64> {
        let mut value = 0;
        for place in (0..64).step_by(width as usize - 1) {
            value |= self.fixed(width - 1)? << place;
            if self.fixed(1)? == 0 {
                return Some(value);
            }
        }
        None
    }
}
