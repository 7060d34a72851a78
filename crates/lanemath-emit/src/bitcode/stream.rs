//! LLVM's bitstream: nested blocks of records. Abbreviations would only make it shorter.

/// The width of the number that starts each item, which is the same in all our blocks.
const ITEM_BITS: u32 = 2;
const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const RECORD: u64 = 3;

pub struct Stream {
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl Stream {
    pub fn new() -> Self {
        Self { bytes: b"BC\xc0\xde".to_vec(), pending: 0, pending_bits: 0 }
    }

    pub fn block(&mut self, id: u64, content: impl FnOnce(&mut Self)) {
        self.fixed(ENTER_BLOCK, ITEM_BITS);
        self.variable(id, 8);
        self.variable(ITEM_BITS.into(), 4);
        self.align();
        self.fixed(0, 32);
        let start = self.bytes.len();
        content(self);
        self.fixed(END_BLOCK, ITEM_BITS);
        self.align();
        let words = ((self.bytes.len() - start) / 4) as u32;
        self.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
    }

    pub fn record(&mut self, code: u64, fields: &[u64]) {
        self.fixed(RECORD, ITEM_BITS);
        for &field in [code, fields.len() as u64].iter().chain(fields) {
            self.variable(field, 6);
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    fn fixed(&mut self, value: u64, bits: u32) {
        self.pending |= value << self.pending_bits;
        self.pending_bits += bits;
        if self.pending_bits >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.pending_bits -= 32;
        }
    }

    /// Chunks of `bits`, whose top bit says that another follows.
    fn variable(&mut self, mut value: u64, bits: u32) {
        let more = 1 << (bits - 1);
        while value >= more {
            self.fixed(value & (more - 1) | more, bits);
            value >>= bits - 1;
        }
        self.fixed(value, bits);
    }

    fn align(&mut self) {
        self.fixed(0, (32 - self.pending_bits) % 32);
    }
}

/// A record's code and fields.
pub type Record = (u64, Vec<u64>);

pub fn letters(text: &str) -> impl Iterator<Item = u64> {
    text.bytes().map(u64::from)
}

/// A signed field has its sign in the lowest bit.
pub fn signed(value: i64) -> u64 {
    value.unsigned_abs() << 1 | u64::from(value < 0)
}
