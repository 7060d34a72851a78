//! Functions on integers and on bit patterns.

use super::{Call, Expected, Number, width};

pub fn expected(call: &Call) -> Option<Expected> {
    let bits = width(&call.args.first()?.ty);
    let arg = |index: usize, read: fn(&Number) -> i128| call.args.get(index).map_or(0, read);
    let [a, b, c] = [0, 1, 2].map(|index| arg(index, |n| n.signed().into()));
    let [ua, ub, uc] = [0, 1, 2].map(|index| arg(index, |n| n.bits.into()));
    let is_integer = matches!(call.result, super::Type::Int(_));
    let low_24 = |n: i128| n << 104 >> 104;
    Some(Expected::Int(match call.name {
        "abs" | "llabs" => a.abs(),
        "brev" | "brevll" => ((ua as u64).reverse_bits() >> (64 - bits)).into(),
        "clz" | "clzll" => (ua.leading_zeros() - (128 - bits)).into(),
        "ffs" | "ffsll" => ((ua.trailing_zeros() + 1) % 129).into(),
        "popc" | "popcll" => ua.count_ones().into(),
        "hadd" => (a + b) >> 1,
        "uhadd" => (ua + ub) >> 1,
        "rhadd" => (a + b + 1) >> 1,
        "urhadd" => (ua + ub + 1) >> 1,
        "max" | "llmax" if is_integer => a.max(b),
        "min" | "llmin" if is_integer => a.min(b),
        "umax" | "ullmax" => ua.max(ub),
        "umin" | "ullmin" => ua.min(ub),
        "mul24" => low_24(a) * low_24(b),
        "umul24" => (ua & 0xff_ffff) * (ub & 0xff_ffff),
        "mulhi" | "mul64hi" => (a * b) >> bits,
        "umulhi" | "umul64hi" => ua.wrapping_mul(ub) >> bits,
        "sad" => (a - b).abs() + c,
        "usad" => (ua - ub).abs() + uc,
        "byte_perm" => {
            let bytes = (ub << 32 | ua).to_le_bytes();
            u32::from_le_bytes([0, 4, 8, 12].map(|shift| bytes[(uc >> shift & 7) as usize])).into()
        }
        "float_as_int" | "float_as_uint" | "int_as_float" | "uint_as_float" => ua,
        "double_as_longlong" | "longlong_as_double" | "double2loint" => ua,
        "double2hiint" => ua >> 32,
        "hiloint2double" => ua << 32 | ub,
        "bitselect" => ua & !uc | ub & uc,
        "select" if call.is_vector && c < 0 || !call.is_vector && c != 0 => ub,
        "select" => ua,
        _ => return None,
    }))
}
