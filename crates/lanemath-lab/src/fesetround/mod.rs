//! The directed operations beside the processor's own arithmetic under `fesetround`.

mod operands;

use std::ffi::c_int;
use std::ops::{Div, Mul, Neg};

use anyhow::{Context, Result, bail, ensure};
use lanemath::catalog::{self, Column, ColumnMut};
use lanemath::lanes::Element;

use self::operands::Operands;
use crate::number::{mask, show};
use crate::rows::available_isas;
use crate::select::restriction;

/// The operations that have a form in each direction.
pub const OPERATIONS: [&str; 7] = ["add", "sub", "mul", "div", "rcp", "sqrt", "fma"];
const MODES: [&str; 4] = ["rte", "rtp", "rtn", "rtz"];

/// The cases that one seed gives.
pub const BLOCK: usize = 4096;

type Processor<T> =
    unsafe extern "C" fn(c_int, c_int, *const T, *const T, *const T, *mut T, usize) -> c_int;

/// `f32` or `f64`.
pub trait Binary: Element + Mul<Output = Self> + Div<Output = Self> + Neg<Output = Self> {
    /// This type's loop in processor.c.
    const PROCESSOR: Processor<Self>;

    /// `self * factor + addend`, rounded once.
    fn fused(self, factor: Self, addend: Self) -> Self;
}

macro_rules! binary {
    ($($float:ty: $symbol:ident),*) => {$(
        unsafe extern "C" {
            fn $symbol(
                operation: c_int,
                mode: c_int,
                x: *const $float,
                y: *const $float,
                z: *const $float,
                results: *mut $float,
                count: usize,
            ) -> c_int;
        }

        impl Binary for $float {
            const PROCESSOR: Processor<Self> = $symbol;

            fn fused(self, factor: Self, addend: Self) -> Self {
                self.mul_add(factor, addend)
            }
        }
    )*};
}

binary!(f32: under_fesetround_f32, f64: under_fesetround_f64);

/// Runs [`BLOCK`] seeded cases of one of the [`OPERATIONS`] in every direction and on every instruction
/// set. The error names the first result that is not the processor's.
pub fn compare<T: Binary>(operation: &str, seed: u64) -> Result<()> {
    let index = OPERATIONS.iter().position(|&known| known == operation);
    let index = index.with_context(|| format!("`{operation}` has no directed forms"))?;
    let operands = Operands::<T>::new(seed).columns(operation, BLOCK);
    let [x, y, z] = operands.each_ref().map(|column| column.as_ptr());
    let (mut expected, mut results) = (vec![T::default(); BLOCK], vec![T::default(); BLOCK]);

    for (suffix, mode) in MODES.into_iter().zip(0..) {
        let name = format!("{operation}_{suffix}");
        let function = catalog::find(&name, T::TYPE)
            .with_context(|| format!("the catalog has no `{name}`{}", restriction()))?;
        // SAFETY: all four columns hold `BLOCK` values, and the default mode is back on return.
        let status =
            unsafe { T::PROCESSOR(index as c_int, mode, x, y, z, expected.as_mut_ptr(), BLOCK) };
        ensure!(status == 0, "this processor cannot round as {name} does");

        let operands = &operands[..function.args.len()];
        let args: Vec<_> = operands.iter().map(|column| Column::new(column)).collect();
        for isa in available_isas() {
            function.run(isa, &args, &mut [ColumnMut::new(&mut results)]);
            if let Some(row) = results.iter().zip(&expected).position(|(&a, &b)| !same(a, b)) {
                let args: Vec<_> = operands.iter().map(|column| text(column[row])).collect();
                bail!(
                    "{function}({}) on {isa} is {}, and under fesetround {}",
                    args.join(", "),
                    text(results[row]),
                    text(expected[row])
                );
            }
        }
    }
    Ok(())
}

fn same<T: Binary>(a: T, b: T) -> bool {
    a.to_int_bits() == b.to_int_bits() || (a.to_f64().is_nan() && b.to_f64().is_nan())
}

fn text<T: Binary>(value: T) -> String {
    show(T::TYPE, value.to_int_bits().cast_unsigned() & mask(T::TYPE))
}
