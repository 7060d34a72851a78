//! What a kernel is launched with.

use bytemuck::Pod;

/// An argument of a kernel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A number or a struct, as its bytes.
    Value(Vec<u8>),
    /// Memory, of which the kernel gets the address. It holds the kernel's results afterwards.
    Buffer(Vec<u8>),
}

impl Argument {
    /// A 16-bit float goes as its bits, in a `u16`.
    pub fn value<T: Pod>(value: T) -> Self {
        Self::Value(bytemuck::bytes_of(&value).into())
    }

    /// A buffer that holds `values`.
    pub fn buffer<T: Pod>(values: &[T]) -> Self {
        Self::Buffer(bytemuck::cast_slice(values).into())
    }

    /// Its content, as values of any type.
    pub fn read<T: Pod>(&self) -> Vec<T> {
        let (Self::Value(bytes) | Self::Buffer(bytes)) = self;
        let mut values = vec![T::zeroed(); bytes.len() / size_of::<T>()];
        let size = size_of_val(&*values);
        bytemuck::cast_slice_mut(&mut values).copy_from_slice(&bytes[..size]);
        values
    }
}

/// How many threads run, along x, y and z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The number of blocks, which AMD calls work-groups.
    pub blocks: [u32; 3],
    /// The number of threads in each.
    pub threads: [u32; 3],
}

impl Grid {
    /// One block of `count` threads.
    pub fn threads(count: u32) -> Self {
        Self::new(1, count)
    }

    /// CUDA's `<<<blocks, threads>>>`.
    pub fn new(blocks: u32, threads: u32) -> Self {
        Self { blocks: [blocks, 1, 1], threads: [threads, 1, 1] }
    }
}

/// Which thread of a grid this is.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub grid: Grid,
    pub block: [u32; 3],
    pub thread: [u32; 3],
}

/// Every index below `sizes`, x changing fastest.
pub fn indices([x, y, z]: [u32; 3]) -> impl Iterator<Item = [u32; 3]> {
    (0..x * y * z).map(move |index| [index % x, index / x % y, index / (x * y)])
}
