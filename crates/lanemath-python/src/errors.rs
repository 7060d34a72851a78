//! The errors of a call, read from its arguments and results.
//!
//! The flags that a kernel raises on its way say nothing, since it often computes both sides of a choice.

use std::array;
use std::ops::Range;

use lanemath::catalog::{Function, Type};
use lanemath::internal::Operation;
use lanemath::{bf16, f16};

use crate::flags::Flags;

/// A block of one argument or result.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub ty: Type,
    pub bytes: &'a [u8],
}

// What a row holds besides finite numbers, as bits.
const INFINITY: u8 = 1;
const NAN: u8 = 2;

/// The rows that are classified at a time.
const CHUNK: usize = 256;

/// The errors in `len` rows. `operand` gives each argument, and then each result.
#[inline(always)]
pub fn of<'a>(function: &Function, len: usize, operand: impl Fn(usize) -> Values<'a>) -> Flags {
    let mut results = function.args.len()..function.args.len() + function.results.len();
    if results.all(|index| operand(index).are_finite()) {
        return Flags::NONE;
    }
    let chunks = (0..len).step_by(CHUNK).map(|start| start..len.min(start + CHUNK));
    chunks.fold(Flags::NONE, |errors, rows| errors.with(in_rows(function, rows, &operand)))
}

#[inline(never)]
fn in_rows<'a>(
    function: &Function,
    rows: Range<usize>,
    operand: &dyn Fn(usize) -> Values<'a>,
) -> Flags {
    let args = 0..function.args.len();
    let [given, found] = [args.clone(), args.end..args.end + function.results.len()].map(|all| {
        let mut classes = [0; CHUNK];
        all.for_each(|index| operand(index).classify(rows.clone(), &mut classes));
        classes
    });
    // A NaN among the arguments excuses any result, and an infinity an infinite one.
    let unexcused: [_; CHUNK] =
        array::from_fn(|row| if given[row] & NAN == 0 { found[row] & !given[row] } else { 0 });
    let any = unexcused.iter().fold(0, |any, class| any | class);
    let mut errors = if any & NAN == 0 { Flags::NONE } else { Flags::INVALID };
    if any & INFINITY != 0 {
        for (row, _) in rows.zip(unexcused).filter(|(_, class)| class & INFINITY != 0) {
            let is_pole = is_pole(function, args.clone().flat_map(|it| operand(it).parts(row)));
            errors = errors.with(if is_pole { Flags::DIVISION_BY_ZERO } else { Flags::OVERFLOW });
        }
    }
    errors
}

/// Whether an infinite result is exact. `numbers` are the parts of its floating-point arguments.
fn is_pole(function: &Function, mut numbers: impl Iterator<Item = f64>) -> bool {
    use Operation::*;
    let parts = function.args[0].ty.parts();
    match function.operation {
        Tanpi => true,
        Lgamma | LgammaR => numbers.all(|x| x <= 0.0),
        Div | Cdiv => numbers.skip(parts).all(|divisor| divisor == 0.0),
        Hypot | Len3 | Len4 | Rhypot | Rlen3 | Rlen4 => numbers.all(|x| x == 0.0),
        // As in `log(0)`, `atanh(1)` and `erfcinv(2)`. Nothing overflows there.
        _ if function.args.len() == 1 => numbers.all(|x| [0.0, 1.0, 2.0].contains(&x.abs())),
        // As in `pow(0, -1)` and `yn(2, 0)`.
        _ => numbers.take(parts).all(|x| x == 0.0),
    }
}

impl Values<'_> {
    /// The floats in one value: none in an integer, and two in a complex number.
    fn parts(self, row: usize) -> impl Iterator<Item = f64> {
        let (part, count) = (self.ty.part(), self.ty.parts());
        (row * count..(row + 1) * count).filter_map(move |index| match part {
            Type::F16 => Some(f16::from_ne_bytes(self.bytes.as_chunks().0[index]).to_f64()),
            Type::BF16 => Some(bf16::from_ne_bytes(self.bytes.as_chunks().0[index]).to_f64()),
            Type::F32 => Some(f32::from_ne_bytes(self.bytes.as_chunks().0[index]).into()),
            Type::F64 => Some(f64::from_ne_bytes(self.bytes.as_chunks().0[index])),
            _ => None,
        })
    }

    /// Adds what each of `rows` holds to its class. Missing data makes this common, so it vectorises.
    fn classify(self, rows: Range<usize>, classes: &mut [u8]) {
        macro_rules! each {
            ($float:ty, $parts:literal) => {{
                let values = self.bytes.as_chunks().0.as_chunks::<$parts>().0;
                for (class, value) in classes.iter_mut().zip(&values[rows]) {
                    for x in value.map(<$float>::from_ne_bytes) {
                        *class |= u8::from(x.is_infinite()) * INFINITY | u8::from(x.is_nan()) * NAN;
                    }
                }
            }};
        }
        match self.ty {
            Type::F16 => each!(f16, 1),
            Type::BF16 => each!(bf16, 1),
            Type::F32 => each!(f32, 1),
            Type::F64 => each!(f64, 1),
            Type::C32 => each!(f32, 2),
            Type::C64 => each!(f64, 2),
            _ => {}
        }
    }

    /// Every call runs this on all its results, so it has to cost far less than any function.
    fn are_finite(self) -> bool {
        let Some(format) = self.ty.part().format() else { return true };
        let in_each_float = |bits: u64| match format.bits {
            16 => bits * 0x0001_0001_0001_0001,
            32 => bits * 0x0000_0001_0000_0001,
            _ => bits,
        };
        let signs = in_each_float(1 << (format.bits - 1));
        let units = in_each_float(1 << format.fraction_bits());
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn with_avx2(bytes: &[u8], exponents: u64, units: u64) -> u64 {
                next_exponents(bytes, exponents, units)
            }
            // SAFETY: the processor has AVX2.
            return unsafe { with_avx2(self.bytes, signs - units, units) } & signs == 0;
        }
        next_exponents(self.bytes, signs - units, units) & signs == 0
    }
}

/// Adds one to each float's exponent, and gathers the bits. One that was all ones carries into the sign.
#[inline(always)]
fn next_exponents(bytes: &[u8], exponents: u64, units: u64) -> u64 {
    let next = |word: [u8; 8]| (u64::from_ne_bytes(word) & exponents) + units;
    let (words, rest) = bytes.as_chunks();
    let mut last = [0; 8];
    last[..rest.len()].copy_from_slice(rest);
    words.iter().fold(next(last), |gathered, &word| gathered | next(word))
}
