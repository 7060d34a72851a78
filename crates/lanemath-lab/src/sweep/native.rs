//! Screens for the `f32` functions whose `f64` form computes something else.

use std::num::FpCategory;

use bytemuck::{Pod, cast_slice_mut};
use lanemath::catalog::{Buffer, Function, Type};
use lanemath::internal::Operation::*;
use lanemath::lanes::Rounding;

use super::screen::BLOCK;

/// Fills a buffer for each result, from the arguments' bits.
pub type Native = fn(&[u32; BLOCK], Rounding, &mut [Buffer]);

pub(super) fn find(function: &Function) -> Option<Native> {
    // An inexact root or reciprocal of an `f32` is too far from every `f32` to round to one in `f64`.
    Some(match (function.operation, function.args[0].ty, function.results[0].ty) {
        (Pred, ..) => |args, _, to| fill(args, &mut to[0], f32::next_down),
        (Succ, ..) => |args, _, to| fill(args, &mut to[0], f32::next_up),
        (Isnormal, ..) => |args, _, to| fill(args, &mut to[0], |x| u8::from(x.is_normal())),
        (Fpclassify, ..) => |args, _, to| fill(args, &mut to[0], classify),
        (Fract, ..) => |args, _, to| {
            fill(args, &mut to[0], fraction);
            fill(args, &mut to[1], f32::floor);
        },
        (Sqrt, ..) => |args, way, to| fill(args, &mut to[0], |x| narrow(f64::from(x).sqrt(), way)),
        (Rcp, ..) => |args, way, to| fill(args, &mut to[0], |x| narrow(f64::from(x).recip(), way)),
        (Convert, Type::I32, _) => |args, way, to| {
            fill(args, &mut to[0], |n| narrow(n.to_bits().cast_signed().into(), way))
        },
        (Convert, Type::U32, _) => {
            |args, way, to| fill(args, &mut to[0], |n| narrow(n.to_bits().into(), way))
        }
        (Convert, _, Type::I32) => {
            |args, way, to| fill(args, &mut to[0], |x| to_integer(x, way) as i32)
        }
        (Convert, _, Type::U32) => {
            |args, way, to| fill(args, &mut to[0], |x| to_integer(x, way) as u32)
        }
        _ => return None,
    })
}

fn fill<T: Pod>(args: &[u32; BLOCK], results: &mut Buffer, compute: impl Fn(f32) -> T) {
    results.write_bytes(|bytes| {
        for (result, &bits) in cast_slice_mut(bytes).iter_mut().zip(args) {
            *result = compute(f32::from_bits(bits));
        }
    });
}

fn classify(x: f32) -> i32 {
    match x.classify() {
        FpCategory::Nan => 0,
        FpCategory::Infinite => 1,
        FpCategory::Zero => 2,
        FpCategory::Subnormal => 3,
        FpCategory::Normal => 4,
    }
}

fn fraction(x: f32) -> f32 {
    match x - x.floor() {
        _ if x == 0.0 || x.is_infinite() => 0.0_f32.copysign(x),
        1.0 => 1.0_f32.next_down(),
        fraction => fraction,
    }
}

#[inline(always)]
fn to_integer(x: f32, rounding: Rounding) -> f32 {
    match rounding {
        Rounding::Nearest => x.round_ties_even(),
        Rounding::Up => x.ceil(),
        Rounding::Down => x.floor(),
        Rounding::TowardZero => x,
    }
}

#[inline(always)]
fn narrow(wide: f64, rounding: Rounding) -> f32 {
    let nearest = wide as f32;
    let (above, below) = (f64::from(nearest) > wide, f64::from(nearest) < wide);
    let (outside, inside) = if wide < 0.0 { (below, above) } else { (above, below) };
    let outward = match rounding {
        Rounding::Nearest => return nearest,
        Rounding::Up => wide > 0.0,
        Rounding::Down => wide < 0.0,
        Rounding::TowardZero => false,
    };
    f32::from_bits(nearest.to_bits() + u32::from(outward & inside) - u32::from(!outward & outside))
}
