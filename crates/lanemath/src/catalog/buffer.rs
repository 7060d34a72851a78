//! An owned column, reached through bit patterns.

use std::vec;
use std::vec::Vec;

use super::{Column, ColumnMut, Type};

/// Values of a [`Type`] that is known only at run time, laid out as in a slice.
///
/// Bit patterns are zero-extended to 64 bits. They are indexed by part, so the complex number `i`
/// has its real part at `2 * i`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buffer {
    ty: Type,
    len: usize,
    storage: Vec<u64>,
}

impl Buffer {
    /// `len` zeros.
    pub fn zeroed(ty: Type, len: usize) -> Self {
        Self { ty, len, storage: vec![0; (len * ty.size()).div_ceil(8)] }
    }

    /// The values whose parts have these bit patterns.
    pub fn from_bits(ty: Type, bits: &[u64]) -> Self {
        let mut buffer = Self::zeroed(ty, bits.len() / ty.parts());
        for (index, &bits) in bits.iter().enumerate() {
            buffer.set_bits(index, bits);
        }
        buffer
    }

    /// The type of the values.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The bit pattern of one part.
    #[inline]
    pub fn bits(&self, index: usize) -> u64 {
        let bytes = self.as_bytes();
        match self.ty.part().size() {
            1 => bytes[index].into(),
            2 => bytemuck::cast_slice::<_, u16>(bytes)[index].into(),
            4 => bytemuck::cast_slice::<_, u32>(bytes)[index].into(),
            _ => bytemuck::cast_slice(bytes)[index],
        }
    }

    /// [`bits`](Self::bits), with one pattern for all NaNs: the form in which targets must agree.
    #[inline]
    #[doc(hidden)]
    pub fn canonical_bits(&self, index: usize) -> u64 {
        let bits = self.bits(index);
        let Some(format) = self.ty.part().format() else { return bits };
        let magnitude = (1 << (format.bits - 1)) - 1;
        let infinity = magnitude >> format.fraction_bits() << format.fraction_bits();
        if bits & magnitude > infinity {
            infinity | 1 << (format.fraction_bits() - 1)
        } else {
            bits
        }
    }

    /// Sets one part to the low bits of `bits`.
    #[inline]
    pub fn set_bits(&mut self, index: usize, bits: u64) {
        let size = self.ty.part().size();
        let bytes = self.bytes_mut();
        match size {
            1 => bytes[index] = u8::from(bits != 0),
            2 => bytemuck::cast_slice_mut(bytes)[index] = bits as u16,
            4 => bytemuck::cast_slice_mut(bytes)[index] = bits as u32,
            _ => bytemuck::cast_slice_mut(bytes)[index] = bits,
        }
    }

    /// The values as they lie in memory.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.storage)[..self.len * self.ty.size()]
    }

    /// Lets `write` fill the memory. A `bool` that it leaves at anything but 0 is true.
    #[doc(hidden)]
    pub fn write_bytes<R>(&mut self, write: impl FnOnce(&mut [u8]) -> R) -> R {
        let is_bool = self.ty == Type::Bool;
        // Out of reach until it is valid again, even if `write` panics.
        let mut taken = core::mem::replace(self, Self::zeroed(self.ty, 0));
        let outcome = write(taken.bytes_mut());
        if is_bool {
            taken.bytes_mut().iter_mut().for_each(|flag| *flag = u8::from(*flag != 0));
        }
        *self = taken;
        outcome
    }

    #[inline]
    fn bytes_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.storage)[..self.len * self.ty.size()]
    }

    /// Borrows the values as an argument.
    pub fn column(&self) -> Column<'_> {
        // SAFETY: the storage is aligned for every type, and holds `len` valid values.
        unsafe { Column::from_raw_parts(self.ty, self.storage.as_ptr().cast(), self.len) }
    }

    /// Borrows the values as a result.
    pub fn column_mut(&mut self) -> ColumnMut<'_> {
        // SAFETY: as in `column`, and the borrow is exclusive.
        unsafe { ColumnMut::from_raw_parts(self.ty, self.storage.as_mut_ptr().cast(), self.len) }
    }
}
