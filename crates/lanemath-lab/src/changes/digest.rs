//! A hash of a function's results on millions of fixed arguments.

use std::collections::BTreeMap;

use lanemath::Isa;
use lanemath::catalog::{Buffer, Function, Type};
use lanemath::internal::Operation;
use rayon::prelude::*;
use xxhash_rust::xxh64::xxh64;

use super::inputs::{Aim, BLOCK, block};

/// The rows that `function` gets, for each aim.
pub fn plan(function: &Function) -> Vec<(Aim, usize)> {
    const USUAL: usize = 1 << 21;
    let anywhere = (Aim::Anywhere, USUAL);
    match function.operation {
        _ if matches!(function.args, [only] if only.ty.is_half()) => vec![(Aim::Every16, 1 << 16)],
        Operation::Jn | Operation::Yn => vec![(Aim::Order, USUAL)],
        _ if function.ty.is_half() => vec![anywhere],
        // These carry so many extra bits that a change may move one hard result in millions.
        Operation::Pow | Operation::Powr | Operation::Pown => {
            vec![anywhere, (Aim::Power, 8 * USUAL)]
        }
        Operation::Tgamma => vec![anywhere, (Aim::Gamma, 4 * USUAL)],
        _ => vec![anywhere],
    }
}

/// The digest of each of `functions`.
pub fn digests(functions: &[&Function]) -> Vec<u64> {
    // Functions with the same types share their arguments, which take longer to make than to use.
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (index, function) in functions.iter().enumerate() {
        let types: Vec<_> = function.args.iter().map(|arg| arg.ty).collect();
        for (aim, rows) in plan(function) {
            groups.entry((types.clone(), aim, rows)).or_default().push(index);
        }
    }
    let mut digests = vec![0_u64; functions.len()];
    for ((types, aim, rows), members) in groups {
        let of_block = |index: u64| {
            let args = block(&types, aim, index);
            let of_member = |&member: &usize| {
                functions[member].eval(Isa::best(), &args).iter_mut().fold(index, hash)
            };
            members.iter().map(of_member).collect::<Vec<_>>()
        };
        let blocks: Vec<_> = (0..(rows / BLOCK) as u64).into_par_iter().map(of_block).collect();
        for (&member, &hash) in blocks.iter().flat_map(|hashes| members.iter().zip(hashes)) {
            digests[member] = digests[member].wrapping_add(hash);
        }
    }
    digests
}

/// The hash of `column`, with all NaNs alike.
fn hash(seed: u64, column: &mut Buffer) -> u64 {
    macro_rules! unify_nans {
        ($bytes:ident, $bits:ty, $infinity:expr) => {
            for bits in bytemuck::cast_slice_mut::<u8, $bits>($bytes) {
                *bits = if *bits << 1 > $infinity.to_bits() << 1 { <$bits>::MAX } else { *bits };
            }
        };
    }
    let part = column.ty().part();
    column.write_bytes(|bytes| {
        match part {
            Type::F16 => unify_nans!(bytes, u16, lanemath::f16::INFINITY),
            Type::BF16 => unify_nans!(bytes, u16, lanemath::bf16::INFINITY),
            Type::F32 => unify_nans!(bytes, u32, f32::INFINITY),
            Type::F64 => unify_nans!(bytes, u64, f64::INFINITY),
            _ => {}
        }
        xxh64(bytes, seed)
    })
}
