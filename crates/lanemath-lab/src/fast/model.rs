//! A GPU whose approximate instructions are as wrong as their documents allow.

use std::cell::Cell;

use lanemath::Lanes;
use lanemath::internal::fast::{Approximation, Gpu, Vendor};
use lanemath::internal::{FastBody, Float, One, Operation};
use lanemath::lanes::Int;

/// One `f32` on the host.
pub type Lane = Float<One<f32, false>>;

struct Worst {
    vendor: Vendor,
    /// A bit for each instruction in turn, set where it errs upward.
    directions: u32,
    executed: Cell<u32>,
}

impl Gpu<Lane> for Worst {
    fn vendor(&self) -> Vendor {
        self.vendor
    }

    fn approximate(&self, instruction: Approximation, x: Lane) -> Lane {
        let index = self.executed.replace(self.executed.get() + 1);
        lane(furthest(self.vendor, instruction, value(x), self.directions >> index & 1 == 1))
    }
}

/// The result for every way of sending each approximate instruction to one end of its error.
pub fn outcomes(body: FastBody, args: [f32; 2]) -> impl Iterator<Item = f32> {
    let mut instructions = 0;
    (0..).map_while(move |directions: u32| {
        (directions >> instructions == 0).then(|| {
            let gpu = Worst { vendor: body.vendor, directions, executed: Cell::new(0) };
            let result = body.eval(&gpu, &args.map(lane));
            instructions = instructions.max(gpu.executed.get());
            value(result)
        })
    })
}

/// The greatest or the least result that `instruction` may give.
pub fn furthest(vendor: Vendor, instruction: Approximation, x: f32, upward: bool) -> f32 {
    use Approximation::*;

    let x = f64::from(flush(x));
    let exact = match instruction {
        Exp2 => x.exp2(),
        Log2 => x.log2(),
        Rcp => x.recip(),
        Rsqrt => x.sqrt().recip(),
        Sqrt => x.sqrt(),
    };
    // The documents list these results.
    let is_listed = x == 0.0 || !x.is_finite() || (vendor == Vendor::Amd && exact == 0.0);
    if is_listed || !(exact as f32).is_finite() {
        return exact as f32;
    }
    let allowed = match (vendor, instruction) {
        (Vendor::Amd, _) | (_, Rcp) => ulp(exact),
        (_, Exp2) => 2.5 * ulp(exact),
        (_, Log2) => exact.abs().max(1.0) * (-22.0_f64).exp2(),
        (_, Rsqrt) => exact * (-22.9_f64).exp2(),
        (_, Sqrt) => exact * (-23.0_f64).exp2(),
    };
    let limit = if upward { exact + allowed } else { exact - allowed };
    let nearest = limit as f32;
    let within = match (upward, f64::from(nearest)) {
        (true, rounded) if rounded > limit => nearest.next_down(),
        (false, rounded) if rounded < limit => nearest.next_up(),
        _ => nearest,
    };
    // An underflow keeps its sign.
    if within.abs() < f32::MIN_POSITIVE { 0.0_f32.copysign(exact as f32) } else { within }
}

/// The spacing of `f32` at `exact`.
pub fn ulp(exact: f64) -> f64 {
    let magnitude = exact.abs().clamp(f32::MIN_POSITIVE.into(), f32::MAX.into());
    f64::from_bits(magnitude.to_bits() >> 52 << 52) * f64::from(f32::EPSILON)
}

/// How many ULPs `got` is from the `exact` value of `operation` at `args`. Infinite for a wrong special value.
///
/// Within its bound a result may overflow early or late, so an infinity counts as 2¹²⁸.
/// `gpu/kernels.cu` has the same rules.
pub fn error(operation: Operation, args: &[f32], got: f32, exact: f64) -> f64 {
    let rounded = exact as f32;
    if got.to_bits() == rounded.to_bits() && got.is_infinite() || got.is_nan() && exact.is_nan() {
        return 0.0;
    }
    let has_special_argument = args.iter().any(|x| *x == 0.0 || x.is_infinite());
    let must_match = exact == 0.0
        || exact.is_infinite()
        || (has_special_argument && f64::from(rounded) == exact)
        || (got == 0.0 && rounded == 0.0);
    if got.is_nan() || exact.is_nan() || (must_match && got.to_bits() != rounded.to_bits()) {
        return f64::INFINITY;
    }
    let floor = if operation == Operation::Lgamma && args[0] < 0.0 { 1.0 } else { 0.0 };
    let overflow = 128.0_f64.exp2();
    (f64::from(got).clamp(-overflow, overflow) - exact).abs() / ulp(exact.abs().max(floor))
}

fn flush(x: f32) -> f32 {
    if x.is_subnormal() { 0.0_f32.copysign(x) } else { x }
}

fn lane(x: f32) -> Lane {
    Lane::from_bits(Int::splat(x.to_bits().into()))
}

fn value(x: Lane) -> f32 {
    f32::from_bits(x.to_bits().0.cast_unsigned())
}
