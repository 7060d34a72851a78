//! Tests that run our output on this processor, for which they need the crate's own JIT.

mod catalog;
mod lowering;
mod many_calls;
mod on_host;
mod rounded_ptx;
mod rounding;

use lanemath::catalog::{Buffer, Range, Type};

/// Special values, ordinary ones, moderate ones and any bits, mixed.
fn column(ty: Type, ordinary: Range, rows: usize, random: &mut fastrand::Rng) -> Buffer {
    let part = ty.part();
    let value = |_| {
        let usual = match ordinary {
            Range::Linear(low, high) => low + (high - low) * random.f64(),
            Range::Logarithmic(low, high) => low * (high / low).powf(random.f64()),
            _ => unreachable!(),
        };
        let Some(format) = part.format() else {
            return if random.bool() { usual as i64 } else { random.i64(..) >> random.u32(..64) }
                as u64;
        };
        let (normal, sign) = (1 << format.fraction_bits(), 1 << (format.bits - 1));
        let infinity = sign - normal;
        let one = infinity >> 1 & infinity;
        let specials = [
            0,
            1,
            normal - 1,
            normal,
            one,
            infinity - 1,
            infinity,
            infinity + 1,
            infinity + normal / 2,
        ];
        match random.u8(..6) {
            0 => specials[random.usize(..specials.len())] | (random.u64(..) & sign),
            1 => random.u64(..),
            2 => random.u64(one - 10 * normal..one + 10 * normal) | (random.u64(..) & sign),
            3 => random.u64(..normal) >> random.u32(..format.fraction_bits()),
            _ => match part {
                Type::F16 => lanemath::f16::from_f64(usual).to_bits().into(),
                Type::BF16 => lanemath::bf16::from_f64(usual).to_bits().into(),
                Type::F32 => (usual as f32).to_bits().into(),
                _ => usual.to_bits(),
            },
        }
    };
    Buffer::from_bits(ty, &Vec::from_iter((0..rows * ty.parts()).map(value)))
}

/// Compares a column of bytes with `expected`. All NaNs are alike.
#[track_caller]
fn assert_same(what: &str, args: &[Buffer], bytes: &[u8], expected: &Buffer) {
    let mut got = Buffer::zeroed(expected.ty(), expected.len());
    got.write_bytes(|memory| memory.copy_from_slice(bytes));
    let parts = expected.ty().parts();
    if let Some(i) =
        (0..expected.len() * parts).find(|&i| got.canonical_bits(i) != expected.canonical_bits(i))
    {
        let args = Vec::from_iter(args.iter().map(|arg| arg.bits(i / parts * arg.ty().parts())));
        panic!("{what} of {args:x?} is {:x}, not {:x}", got.bits(i), expected.bits(i));
    }
}
