//! Programs whose results say in comments what they must be: `*out++ = expf(x); // exp x`.

use lanemath::Isa;
use lanemath::catalog::{self, Buffer, Type};
use lanemath::{bf16, f16};

/// The values of `x` and `y`. The second is positive.
pub const INPUTS: [[f64; 2]; 6] =
    [[0.3, 7.0], [-1.7, 0.11], [5.9, 2.3], [-0.013, 31.0], [9.1, 0.9], [-3.3, 1e-3]];

pub fn bits(value: f64, ty: Type) -> u64 {
    match ty {
        Type::F16 => f16::from_f64(value).to_bits().into(),
        Type::BF16 => bf16::from_f64(value).to_bits().into(),
        Type::F32 => (value as f32).to_bits().into(),
        Type::I32 => value as u64,
        _ => value.to_bits(),
    }
}

/// Each annotated line of the function that `head` starts, and the bits that it must give.
pub fn expected<'s>(
    source: &'s str,
    head: &str,
    ty: Type,
    [x, y]: [f64; 2],
) -> Vec<(&'s str, u64)> {
    let body = source.split_once(head).unwrap().1.split("\n}").next().unwrap();
    let result = |line: &'s str| {
        let mut words = line.split_once("// ")?.1.split(' ');
        let function = catalog::find(words.next()?, ty).unwrap();
        let argument = |(word, parameter): (&str, &catalog::Parameter)| {
            let value = [("x", x), ("y", y)].into_iter().find(|(name, _)| *name == word);
            let value = value.map_or_else(|| word.parse().unwrap(), |(_, value)| value);
            Buffer::from_bits(parameter.ty, &[bits(value, parameter.ty)])
        };
        let arguments: Vec<_> = words.zip(function.args).map(argument).collect();
        Some((line.trim(), function.eval(Isa::best(), &arguments)[0].canonical_bits(0)))
    };
    let results: Vec<_> = body.lines().filter_map(result).collect();
    assert!(results.len() > 5, "{head} has too few results");
    results
}
