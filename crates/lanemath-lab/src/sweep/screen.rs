//! Going through billions of `f32` inputs: the `f64` function screens, and MPFR confirms.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use lanemath::Isa;
use lanemath::catalog::{self, Bound, Buffer, Function, Type};

use super::Summary;
use crate::judge::Tolerance;
use crate::reference::{Reference, allows_one_result};
use crate::rows::row_of;

/// The inputs that are screened at once. Their buffers fit the first-level cache.
const BLOCK: usize = 1024;
/// MPFR judges one input in this many blocks, whatever the screen says.
const BLOCKS_PER_SPOT_CHECK: usize = 64;
/// An error this near the bound goes to MPFR. The screen's own is below 10⁻⁸ ULP of `f32`.
const MARGIN: f64 = 1e-6;
/// Once a task has this many failures, MPFR confirms no more, and the screen's word is counted.
const CONFIRMED_FAILURES: u64 = 64;

/// The `f64` function that stands in for MPFR.
#[derive(Clone, Copy)]
pub struct Screen(&'static Function);

impl Screen {
    /// The screen of a function of one `f32`.
    pub fn of(function: &Function) -> Option<Self> {
        let depends_on_type = ["pred", "succ", "isnormal", "fpclassify", "fract"];
        let name = if function.name == "rsqrt_rte" { "rsqrt" } else { function.name };
        let suits = matches!(function.args, [only] if only.ty == Type::F32)
            && !depends_on_type.contains(&name)
            && !name.contains("_rt");
        catalog::find(name, Type::F64).filter(|_| suits).map(Self)
    }

    /// Tries the bit patterns `stride * index`.
    pub(super) fn run(self, reference: &Reference, indices: Range<u64>, stride: u32) -> Summary {
        let function = reference.function;
        let mut summary = Summary { inputs: indices.end - indices.start, ..Summary::default() };
        let mut block = Block::new(function, self.0);
        let mut worst = (0.0, None);
        for (number, start) in indices.clone().step_by(BLOCK).enumerate() {
            let len = BLOCK.min((indices.end - start) as usize);
            let (largest, any_suspect) = block.screen(start as u32 * stride, stride);
            let call = |index| (row_of(&block.args, index), row_of(&block.got, index));

            let spot = (number % BLOCKS_PER_SPOT_CHECK == 0).then(|| (start as usize / 61) % len);
            if any_suspect || spot.is_some() {
                let is_suspect = |index: usize| block.errors[index].is_sign_negative();
                for index in (0..len).filter(|&index| is_suspect(index) || Some(index) == spot) {
                    if summary.failed < CONFIRMED_FAILURES {
                        let (args, got) = call(index);
                        summary.judge(reference, args, got);
                    } else {
                        summary.failed += u64::from(is_suspect(index));
                    }
                }
            }
            if largest > worst.0 {
                let errors = block.errors[..len].iter().map(|error| error.abs());
                let finite = errors.enumerate().filter(|(_, error)| error.is_finite());
                if let Some((index, error)) = finite.max_by(|a, b| a.1.total_cmp(&b.1))
                    && error > worst.0
                {
                    worst = (error, Some(call(index)));
                }
            }
        }
        if let Some((args, got)) = worst.1 {
            let mut confirmation = Summary::default();
            confirmation.judge(reference, args, got);
            // If it fails, it was a suspect and has been counted.
            if summary.failed > 0 {
                (confirmation.failed, confirmation.failures) = (0, Vec::new());
            }
            summary = summary.merge(confirmation);
        }
        summary
    }
}

/// The buffers of one block.
struct Block {
    function: &'static Function,
    screen: &'static Function,
    args: [Buffer; 1],
    wide_args: Buffer,
    got: Vec<Buffer>,
    wide: Vec<Buffer>,
    /// Each input's error by the screen, negated if MPFR has to judge it.
    errors: Vec<f32>,
}

impl Block {
    fn new(function: &'static Function, screen: &'static Function) -> Self {
        let results = |function: &Function| {
            function.results.iter().map(|result| Buffer::zeroed(result.ty, BLOCK)).collect()
        };
        Self {
            function,
            screen,
            args: [Buffer::zeroed(Type::F32, BLOCK)],
            wide_args: Buffer::zeroed(Type::F64, BLOCK),
            got: results(function),
            wide: results(screen),
            errors: vec![0.0; BLOCK],
        }
    }

    /// Fills `errors`. Returns the largest, and whether any input is suspect.
    fn screen(&mut self, first: u32, stride: u32) -> (f32, bool) {
        #[cfg(target_arch = "x86_64")]
        if Isa::best() >= Isa::Avx2 {
            #[target_feature(enable = "avx2")]
            fn with_avx2(block: &mut Block, first: u32, stride: u32) -> (f32, bool) {
                block.screen_inline(first, stride)
            }
            // SAFETY: the best instruction set is one that the processor has.
            return unsafe { with_avx2(self, first, stride) };
        }
        self.screen_inline(first, stride)
    }

    #[inline(always)]
    fn screen_inline(&mut self, first: u32, stride: u32) -> (f32, bool) {
        self.args[0].write_bytes(
            #[inline(always)]
            |bytes| {
                for (index, bits) in cast_slice_mut::<_, u32>(bytes).iter_mut().enumerate() {
                    *bits = first.wrapping_add(stride.wrapping_mul(index as u32));
                }
            },
        );
        let xs: &[f32] = cast_slice(self.args[0].as_bytes());
        self.wide_args.write_bytes(
            #[inline(always)]
            |bytes| {
                for (wide, &x) in cast_slice_mut::<_, f64>(bytes).iter_mut().zip(xs) {
                    *wide = x.into();
                }
            },
        );
        run(self.function, &self.args[0], &mut self.got);
        run(self.screen, &self.wide_args, &mut self.wide);

        self.errors.fill(0.0);
        for (got, wide) in self.got.iter().zip(&self.wide) {
            if got.ty() == wide.ty() {
                if got != wide {
                    for index in (0..BLOCK).filter(|&index| got.bits(index) != wide.bits(index)) {
                        self.errors[index] = f32::NEG_INFINITY;
                    }
                }
                continue;
            }
            let columns = (xs, cast_slice(got.as_bytes()), cast_slice(wide.as_bytes()));
            // Each arm has a loop of its own, with the bound's kind known.
            match self.function.bound {
                Bound::LogGamma => compare(Bound::LogGamma, columns, &mut self.errors),
                Bound::Oscillating(ulps) => {
                    compare(Bound::Oscillating(ulps), columns, &mut self.errors)
                }
                Bound::Below(ulps) | Bound::AtMost(ulps) => {
                    compare(Bound::AtMost(ulps), columns, &mut self.errors);
                }
                _ => compare(Bound::Exact, columns, &mut self.errors),
            }
        }
        let (mut largest, mut signs) = (0, 0);
        for error in &self.errors {
            largest = largest.max(error.abs().to_bits());
            signs |= error.to_bits();
        }
        (f32::from_bits(largest), signs >> 31 == 1)
    }
}

fn run(function: &Function, args: &Buffer, results: &mut [Buffer]) {
    let mut results: Vec<_> = results.iter_mut().map(Buffer::column_mut).collect();
    function.run(Isa::best(), &[args.column()], &mut results);
}

/// Merges one result's errors into `errors`. It has no branches, so that it vectorises.
#[inline(always)]
fn compare(bound: Bound, (xs, got, wide): (&[f32], &[f32], &[f64]), errors: &mut [f32]) {
    const EXPONENT: u64 = 0x7ff << 52;
    const SIGN: u32 = 1 << 31;
    let larger = |a: f64, b: f64| if a > b { a } else { b };
    for (((&x, &got), &wide), merged) in xs.iter().zip(got).zip(wide).zip(errors) {
        let tolerance = Tolerance::at(bound, x.into());
        let scale = larger(wide.abs(), larger(tolerance.floor, f32::MIN_POSITIVE.into()));
        let per_ulp =
            f64::from_bits(((2046_u64 + 23) << 52).wrapping_sub(scale.to_bits() & EXPONENT));
        let error = ((f64::from(got) - wide).abs() * per_ulp) as f32;

        let rounded = wide as f32;
        let differs = (got.to_bits() != rounded.to_bits()) & !(got.is_nan() & rounded.is_nan());
        let finite = got.is_finite() & rounded.is_finite();
        let error = if finite { error } else { 0.0 };
        let suspect = if allows_one_result(bound) {
            // Next to a tie, rounding the screen's result may go the wrong way.
            differs | (error >= (0.5 - MARGIN) as f32)
        } else {
            (differs & (!finite | (rounded == 0.0))) | (error >= (tolerance.ulps - MARGIN) as f32)
        };
        let sign = (merged.to_bits() & SIGN) | if suspect { SIGN } else { 0 };
        *merged = f32::from_bits(merged.abs().to_bits().max(error.to_bits()) | sign);
    }
}
