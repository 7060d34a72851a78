//! Tables with several numbers for each index, such as a polynomial for each interval.

use super::backend::Backend;
use super::{Element, Int, Lanes, Table};

/// Rows of `F32` numbers for `f32` lanes, and of `F64` numbers for `f64` lanes.
///
/// Reading a row is much quicker than a [`Lanes::lookup`] in each of its columns. AVX2 and NEON load
/// 16 bytes of each lane's row at a time, and so do GPUs. AVX-512 permutes a column that fits in four
/// registers, and AVX2 one of up to 8 `f32` or 2 `f64`.
#[derive(Clone, Copy, Debug)]
pub struct Rows<const F32: usize, const F64: usize>(
    pub &'static [[f32; F32]],
    pub &'static [[f64; F64]],
);

/// Starts an array on a cache line, so that loads from its rows straddle fewer: `&Aligned([…]).0`.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);

impl<const F32: usize, const F64: usize> Rows<F32, F64> {
    /// In each lane, the row at `index` modulo the number of rows.
    #[inline(always)]
    pub fn at<V: Lanes>(self, index: Int<V>) -> Row<V, F32, F64> {
        Row { entries: Table(flattened(self.0), flattened(self.1)), index }
    }
}

/// `as_flattened`, which stays a call and so would hide the entries from the optimiser.
#[inline(always)]
fn flattened<E, const N: usize>(rows: &[[E; N]]) -> &[E] {
    // SAFETY: arrays have no padding, so the rows are that many entries in one piece.
    unsafe { core::slice::from_raw_parts(rows.as_ptr().cast(), rows.len() * N) }
}

/// One row of [`Rows`] for each lane.
#[derive(Clone, Copy)]
pub struct Row<V: Lanes, const F32: usize, const F64: usize> {
    entries: Table,
    index: Int<V>,
}

impl<V: Lanes, const F32: usize, const F64: usize> Row<V, F32, F64> {
    const LEN: usize = if V::IS_F32 { F32 } else { F64 };

    /// The entry in `column`, which should be a constant.
    ///
    /// # Panics
    ///
    /// If there is no such column, or the number of rows is not a power of two.
    #[inline(always)]
    pub fn get(self, column: usize) -> V {
        V::from_raw(Backend::lookup_in_column(self.column(column), self.index.0))
    }

    /// The polynomial whose coefficients are the entries from column `FIRST` on, the constant one
    /// first. A row may have 16 entries at most.
    ///
    /// Up to 8 coefficients go by Horner's rule. More are summed as four polynomials in x⁴, which then
    /// are the coefficients of a cubic. With 12 or 16 in `f64`, AVX2 sums those four in one register
    /// for each lane, straight from its row.
    ///
    /// # Panics
    ///
    /// As [`get`](Self::get).
    #[inline(always)]
    pub fn polynomial<const FIRST: usize>(self, x: V) -> V {
        const { assert!(Self::LEN <= 16, "the row is too long for a polynomial") };
        if const { Self::LEN <= FIRST + 8 } {
            return self.chains::<FIRST, 1>(x)[0];
        }
        let square = x * x;
        let [a, b, c, d] = if const { V::Backend::SUMS_ALONG_ROWS && Self::LEN % 4 == FIRST % 4 } {
            let [a, b, c, d] =
                Backend::sums_along_rows(self.column(FIRST), self.index.0, (square * square).raw());
            [V::from_raw(a), V::from_raw(b), V::from_raw(c), V::from_raw(d)]
        } else {
            self.chains::<FIRST, 4>(square * square)
        };
        d.fma(x, c).fma(x, b).fma(x, a)
    }

    /// `N` polynomials by Horner's rule, which take the entries from column `FIRST` on in turns.
    #[inline(always)]
    fn chains<const FIRST: usize, const N: usize>(self, x: V) -> [V; N] {
        assert!(FIRST < Self::LEN, "the rows have no such column");
        let mut sums = [x; N];
        // Not a loop, which LLVM would find too long to unroll.
        macro_rules! steps {
            ($($column:literal)*) => {$(
                if const { FIRST < $column + 1 && $column < Self::LEN } {
                    let (sum, entry) = (&mut sums[($column + N - FIRST % N) % N], self.get($column));
                    *sum = if const { $column + N < Self::LEN } { sum.fma(x, entry) } else { entry };
                }
            )*};
        }
        steps!(15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0);
        sums
    }

    #[inline(always)]
    fn column(self, position: usize) -> TableColumn<<V::Backend as Backend>::Element> {
        TableColumn::new(Element::of_table(self.entries), Self::LEN, position)
    }
}

/// One column of a table that lies in memory row after row. The number of rows is a power of two.
#[derive(Clone, Copy)]
pub struct TableColumn<E: 'static> {
    entries: &'static [E],
    row_len: usize,
    column: usize,
}

impl<E: Element> TableColumn<E> {
    /// The entries in 16 bytes, which most processors load at once.
    pub const GROUP: usize = 16 / size_of::<E>();

    #[inline(always)]
    fn new(entries: &'static [E], row_len: usize, column: usize) -> Self {
        assert!(column < row_len, "the rows have no such column");
        let result = Self { entries, row_len, column };
        assert!(result.rows().is_power_of_two(), "the number of rows must be a power of two");
        result
    }

    /// The number of rows.
    #[inline(always)]
    pub fn rows(self) -> usize {
        self.entries.len() / self.row_len
    }

    /// The number of columns.
    #[inline(always)]
    pub fn row_len(self) -> usize {
        self.row_len
    }

    /// Which of them this is.
    #[inline(always)]
    pub fn position(self) -> usize {
        self.column
    }

    /// All entries of the row at `index` modulo the number of rows.
    #[inline(always)]
    pub fn row(self, index: usize) -> &'static [E] {
        let start = (index & (self.rows() - 1)) * self.row_len;
        // SAFETY: the index was masked to the number of rows.
        unsafe { core::slice::from_raw_parts(self.entries.as_ptr().add(start), self.row_len) }
    }

    /// This column's entry in that row.
    #[inline(always)]
    pub fn get(self, index: usize) -> E {
        // SAFETY: `new` has checked the column.
        unsafe { *self.row(index).as_ptr().add(self.column) }
    }

    /// The `N` entries from row `part * N` on, wrapping around. Of a constant table this is a constant.
    #[inline(always)]
    pub fn part<const N: usize>(self, part: usize) -> [E; N] {
        let mut entries = [E::default(); N];
        let mut index = 0;
        while index < N {
            entries[index] = self.get(part * N + index);
            index += 1;
        }
        entries
    }

    /// The first of [`GROUP`](Self::GROUP) columns that include this one, if there are so many.
    /// Neighbours get the same answer, and so share their loads.
    #[inline(always)]
    pub fn group_start(self) -> Option<usize> {
        let last = self.row_len.checked_sub(Self::GROUP)?;
        Some((self.column / Self::GROUP * Self::GROUP).min(last))
    }
}
