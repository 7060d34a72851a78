//! Going through billions of 32-bit inputs: something quick screens, and MPFR confirms.

use std::ops::Range;

use bytemuck::cast_slice;
use lanemath::Isa;
use lanemath::catalog::{self, Bound, Buffer, Column, Function, Type};
use lanemath::lanes::Rounding;

use super::Summary;
use super::interpolation::{self, NODES};
use super::native::{self, Native};
use super::order::Order;
use crate::judge::Tolerance;
use crate::number::decode;
use crate::reference::{Reference, allows_one_result};
use crate::rows::row_of;

/// The inputs that are screened at once. Their buffers fit the first-level cache.
pub(crate) const BLOCK: usize = 1024;
/// MPFR judges one input in this many blocks, whatever the screen says.
const BLOCKS_PER_SPOT_CHECK: usize = 64;
/// An error this near the bound goes to MPFR. The screen's own is below 10⁻⁸ ULP of `f32`.
pub(super) const MARGIN: f64 = 1e-6;
/// Once a task has this many failures, MPFR confirms no more, and the screen's word is counted.
const CONFIRMED_FAILURES: u64 = 64;
const SIGN: u32 = 1 << 31;

/// What stands in for MPFR.
#[derive(Clone, Copy)]
pub enum Screen {
    /// The library's `f64` function.
    Wide(&'static Function),
    /// The processor's own arithmetic, for results that depend on the type.
    Native(Native),
}

impl Screen {
    /// The screen of an `f32` function with one 32-bit argument.
    pub fn of(function: &Function) -> Option<Self> {
        if !matches!(function.args, [only] if only.ty.size() == 4) || function.ty != Type::F32 {
            return None;
        }
        let is_twin = |it: &&Function| {
            (it.operation, it.direction(), it.ty)
                == (function.operation, function.direction(), Type::F64)
        };
        // An operation without an `f64` function of the same name is screened by its plain one.
        let wide = catalog::find(function.plain_name(), Type::F64)
            .or_else(|| catalog::functions().iter().copied().find(is_twin));
        native::find(function).map(Self::Native).or(wide.map(Self::Wide))
    }

    /// Tries the bit patterns `stride * index`.
    pub fn run(self, reference: &Reference, indices: Range<u64>, stride: u32) -> Summary {
        self.run_blocks(reference, indices, stride, false)
    }

    /// Tries consecutive bit patterns, and interpolates the `f64` function wherever it is smooth.
    pub fn run_interpolating(self, reference: &Reference, indices: Range<u64>) -> Summary {
        // Then no block straddles a power of two, and its arguments are evenly spaced.
        assert!([indices.start, indices.end].iter().all(|end| end.is_multiple_of(BLOCK as u64)));
        self.run_blocks(reference, indices, 1, true)
    }

    fn run_blocks(
        self,
        reference: &Reference,
        indices: Range<u64>,
        stride: u32,
        interpolate: bool,
    ) -> Summary {
        let function = reference.function;
        let mut summary = Summary { inputs: indices.end - indices.start, ..Summary::default() };
        let mut block = Block::new(function, self);
        let len_at = |start: u64| BLOCK.min((indices.end - start) as usize);
        let mut worst = (0.0, indices.start);
        // Neighbours are compared in whole blocks, and the first with the one before it.
        let mut previous = Vec::new();
        if stride == 1 && summary.inputs.is_multiple_of(BLOCK as u64) {
            block.screen((indices.start as u32).wrapping_sub(BLOCK as u32), 1, false);
            previous.clone_from(&block.orders);
        }
        for (number, start) in indices.clone().step_by(BLOCK).enumerate() {
            let len = len_at(start);
            let spot = (number % BLOCKS_PER_SPOT_CHECK == 0).then(|| (start as usize / 61) % len);
            let (largest, any_suspect) =
                block.screen(start as u32 * stride, stride, interpolate && spot.is_none());
            summary.profile.note(decode(function.args[0].ty, block.args[len / 2].into()), largest);
            for (order, previous) in block.orders.iter().zip(&mut previous) {
                *summary.backward_steps.get_or_insert(0) += order.backward_steps_after(previous);
                *previous = *order;
            }
            if largest > worst.0 {
                worst = (largest, start);
            }
            if any_suspect || spot.is_some() {
                let is_suspect = |index: usize| block.errors[index] & SIGN != 0;
                for index in (0..len).filter(|&index| is_suspect(index) || Some(index) == spot) {
                    if summary.failed < CONFIRMED_FAILURES {
                        block.judge(reference, index, &mut summary);
                    } else {
                        summary.failed += u64::from(is_suspect(index));
                    }
                }
            }
        }

        block.screen(worst.1 as u32 * stride, stride, false);
        let index = (0..len_at(worst.1)).max_by_key(|&index| block.errors[index] & !SIGN);
        let mut confirmation = Summary::default();
        block.judge(reference, index.unwrap_or_default(), &mut confirmation);
        // If it fails beside others, it was a suspect and has been counted.
        if summary.failed > 0 {
            (confirmation.failed, confirmation.failures) = (0, Vec::new());
        }
        summary.merge(confirmation)
    }
}

/// The buffers of one block.
struct Block {
    function: &'static Function,
    screen: Screen,
    rounding: Rounding,
    args: [u32; BLOCK],
    wide_args: [f64; BLOCK],
    got: Vec<Buffer>,
    screened: Vec<Buffer>,
    at_nodes: Vec<Buffer>,
    /// The bits of each input's error by the screen, negated if MPFR has to judge it.
    errors: [u32; BLOCK],
    /// One for each result that an `f64` screens.
    orders: Vec<Order>,
}

impl Block {
    fn new(function: &'static Function, screen: Screen) -> Self {
        let results = |function: &Function, len| {
            function.results.iter().map(|result| Buffer::zeroed(result.ty, len)).collect()
        };
        let screening = if let Screen::Wide(wide) = screen { wide } else { function };
        Self {
            function,
            screen,
            rounding: function.direction(),
            args: [0; BLOCK],
            wide_args: [0.0; BLOCK],
            got: results(function, BLOCK),
            screened: results(screening, BLOCK),
            at_nodes: results(screening, NODES.len()),
            errors: [0; BLOCK],
            orders: Vec::new(),
        }
    }

    fn judge(&self, reference: &Reference, index: usize, summary: &mut Summary) {
        summary.judge(reference, [self.args[index].into(), 0, 0, 0], row_of(&self.got, index));
    }

    /// Returns the largest error, and whether any input is suspect. Fills `errors`, unless
    /// interpolation clears the whole block.
    fn screen(&mut self, first: u32, stride: u32, interpolate: bool) -> (f32, bool) {
        #[cfg(target_arch = "x86_64")]
        if Isa::best() >= Isa::Avx2 {
            #[target_feature(enable = "avx2")]
            fn with_avx2(
                block: &mut Block,
                first: u32,
                stride: u32,
                interpolate: bool,
            ) -> (f32, bool) {
                block.screen_inline(first, stride, interpolate)
            }
            // SAFETY: the best instruction set is one that the processor has.
            return unsafe { with_avx2(self, first, stride, interpolate) };
        }
        self.screen_inline(first, stride, interpolate)
    }

    #[inline(always)]
    fn screen_inline(&mut self, first: u32, stride: u32, interpolate: bool) -> (f32, bool) {
        for index in 0..BLOCK {
            self.args[index] = first.wrapping_add(stride.wrapping_mul(index as u32));
        }
        let args = match self.function.args[0].ty {
            Type::I32 => Column::new::<i32>(cast_slice(&self.args)),
            Type::U32 => Column::new(&self.args),
            _ => Column::new::<f32>(cast_slice(&self.args)),
        };
        run(self.function, args, &mut self.got);
        if interpolate && let Some(largest) = self.interpolate() {
            return (largest, false);
        }
        self.compare_all()
    }

    #[inline(always)]
    fn interpolate(&mut self) -> Option<f32> {
        let Screen::Wide(wide) = self.screen else { return None };
        let xs = NODES.map(|node| f64::from(f32::from_bits(self.args[node])));
        run(wide, Column::new(&xs), &mut self.at_nodes);
        let mut largest = 0.0_f32;
        self.orders.clear();
        for (got, wide) in self.got.iter().zip(&self.at_nodes) {
            largest =
                largest.max(interpolation::largest_error(self.function.bound, &xs, got, wide)?);
            if got.ty() != wide.ty() {
                self.orders.push(Order::interpolated(whole(got), whole(wide))?);
            }
        }
        Some(largest)
    }

    #[inline(always)]
    fn compare_all(&mut self) -> (f32, bool) {
        for index in 0..BLOCK {
            self.wide_args[index] = f32::from_bits(self.args[index]).into();
            self.errors[index] = 0;
        }
        match self.screen {
            Screen::Wide(wide) => run(wide, Column::new(&self.wide_args), &mut self.screened),
            Screen::Native(native) => native(&self.args, self.rounding, &mut self.screened),
        }

        self.orders.clear();
        for (got, screened) in self.got.iter().zip(&self.screened) {
            if got.ty() == screened.ty() {
                mark_differences(got, screened, &mut self.errors);
                continue;
            }
            self.orders.push(Order::compared(whole(got), whole(screened)));
            let columns = (&self.wide_args, whole(got), whole(screened));
            let errors = &mut self.errors;
            // Each arm has a loop of its own, with the bound's kind known.
            match self.function.bound {
                Bound::LogGamma => compare(Bound::LogGamma, columns, errors),
                Bound::Digamma(ulps) => compare(Bound::Digamma(ulps), columns, errors),
                Bound::Below(ulps) | Bound::AtMost(ulps) | Bound::Bessel(ulps) => {
                    compare(Bound::AtMost(ulps), columns, errors)
                }
                _ => compare(Bound::Exact, columns, errors),
            }
        }
        let (mut largest, mut signs) = (0, 0);
        for error in &self.errors {
            largest = largest.max(error & !SIGN);
            signs |= error;
        }
        (f32::from_bits(largest), signs & SIGN != 0)
    }
}

fn run(function: &Function, args: Column, results: &mut [Buffer]) {
    let mut results: Vec<_> = results.iter_mut().map(Buffer::column_mut).collect();
    function.run(Isa::best(), &[args], &mut results);
}

pub(super) fn whole<T: bytemuck::Pod, const N: usize>(buffer: &Buffer) -> &[T; N] {
    cast_slice(buffer.as_bytes()).try_into().expect("the buffer has that length")
}

fn mark_differences(got: &Buffer, screened: &Buffer, errors: &mut [u32; BLOCK]) {
    if got.as_bytes() != screened.as_bytes() {
        for (index, error) in errors.iter_mut().enumerate() {
            if got.canonical_bits(index) != screened.canonical_bits(index) {
                *error |= SIGN;
            }
        }
    }
}

type Columns<'a> = (&'a [f64; BLOCK], &'a [f32; BLOCK], &'a [f64; BLOCK]);

/// Merges one result's errors into `errors`. It has no branches, so that it vectorises.
#[inline(always)]
fn compare(bound: Bound, (xs, got, wide): Columns, errors: &mut [u32; BLOCK]) {
    const EXPONENT: u64 = 0x7ff << 52;
    /// Less the exponent field of 2ⁿ, the bits of 2²³⁻ⁿ.
    const INVERSE_ULP: u64 = (2046 + 23) << 52;
    /// The tie between the largest number and ∞, which has no finite error on its far side.
    const OVERFLOW: f64 = f32::MAX as f64 + (1_u128 << 103) as f64;
    const OVERFLOW_MARGIN: f64 = MARGIN * (1_u128 << 104) as f64;
    let larger = |a: f64, b: f64| if a > b { a } else { b };
    for index in 0..BLOCK {
        let (got, wide) = (got[index], wide[index]);
        let tolerance = Tolerance::at(bound, Type::F32, &[xs[index]]);
        let scale = larger(wide.abs(), larger(tolerance.floor, f32::MIN_POSITIVE.into()));
        let per_ulp = f64::from_bits(INVERSE_ULP.wrapping_sub(scale.to_bits() & EXPONENT));
        let error = ((f64::from(got) - wide) * per_ulp) as f32;

        let rounded = wide as f32;
        let differs = (got.to_bits() != rounded.to_bits()) & !(got.is_nan() & rounded.is_nan());
        let finite = (got.abs() <= f32::MAX) & (rounded.abs() <= f32::MAX);
        let error = if finite { error.abs() } else { 0.0 };
        let suspect = if allows_one_result(bound) {
            // Next to a tie, rounding the screen's result may go the wrong way.
            differs
                | (error >= (0.5 - MARGIN) as f32)
                | ((wide.abs() - OVERFLOW).abs() <= OVERFLOW_MARGIN)
        } else {
            (differs & (!finite | (rounded == 0.0))) | (error >= (tolerance.ulps - MARGIN) as f32)
        };
        let sign = (errors[index] & SIGN) | if suspect { SIGN } else { 0 };
        errors[index] = (errors[index] & !SIGN).max(error.to_bits()) | sign;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_next_to_any_tie_is_suspect_even_if_the_screen_agrees() {
        let (least, top) = (f64::from(f32::from_bits(1)), f64::from(f32::MAX));
        let ties =
            [1.0 + f64::from(f32::EPSILON) / 2.0, least / 2.0, top.midpoint(2_f64.powi(128))];
        for tie in ties {
            let near = [tie, tie * (1.0 + 1e-14), tie * (1.0 - 1e-14)].map(|it| (it, true));
            for (wide, is_suspect) in near.into_iter().chain([(tie * 0.75, false)]) {
                let mut errors = [0; BLOCK];
                let columns = (&[1.0; BLOCK], &[wide as f32; BLOCK], &[wide; BLOCK]);
                compare(Bound::Exact, columns, &mut errors);
                assert_eq!(errors[0] & SIGN != 0, is_suspect, "{wide:e}");
            }
        }
    }
}
