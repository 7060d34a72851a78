//! The built-ins of OpenCL C and SPIR-V that are no function of the catalog, against what their
//! specifications say. That clang gives them these symbols is tested in `lanemath-emit`.

mod conversions;
mod geometric;
mod integers;
mod memory;

use std::sync::LazyLock;

use lanemath_emit::Arch;
use lanemath_emit::abi::{Abi, Definition, Type};
use rustc_apfloat::Round;

use crate::case::{Case, Shape};
use crate::number::{F16, F32, F64, Number, Ty};

/// In the order of SPIR-V's numbers for them.
const ROUNDINGS: [(&str, Round); 4] = [
    ("_rte", Round::NearestTiesToEven),
    ("_rtz", Round::TowardZero),
    ("_rtp", Round::TowardPositive),
    ("_rtn", Round::TowardNegative),
];

static DEFINITIONS: LazyLock<Vec<Definition>> =
    LazyLock::new(|| [Abi::OpenCl, Abi::Spirv].map(|abi| abi.definitions(Arch::Amdgcn)).concat());

/// One symbol of the libraries.
#[derive(Clone, Copy)]
struct BuiltIn {
    definition: &'static Definition,
    /// Without mangling, and without SPIR-V's prefix.
    name: &'static str,
    /// The codes of its parameters.
    mangled: &'static str,
}

fn built_ins() -> impl Iterator<Item = BuiltIn> {
    DEFINITIONS.iter().map(|definition| {
        let counted = &definition.symbol()[2..];
        let (length, rest) = counted.split_at(counted.find(|c: char| !c.is_ascii_digit()).unwrap());
        let (name, mangled) = rest.split_at(length.parse().unwrap());
        let name = name.trim_start_matches("__spirv_").trim_start_matches("ocl_");
        BuiltIn { definition, name, mangled }
    })
}

fn shape(ty: &Type) -> Shape {
    match ty {
        Type::Vector(lanes, element) => Shape(shape(element).0, Some(*lanes)),
        Type::Half => Shape(F16, None),
        Type::Float => Shape(F32, None),
        Type::Double => Shape(F64, None),
        Type::Int(bits) => Shape(Ty::Int(*bits), None),
        _ => panic!("{ty} is no number"),
    }
}

impl BuiltIn {
    fn argument(self, index: usize) -> Shape {
        shape(&self.definition.signature().parameters[index])
    }

    fn result(self) -> Shape {
        shape(&self.definition.signature().result)
    }

    /// Whether the first argument is an integer with a sign.
    fn is_signed(self) -> bool {
        let element = self.mangled.split_once('_').filter(|_| self.mangled.starts_with("Dv"));
        element.map_or(self.mangled, |(_, rest)| rest).starts_with(['c', 's', 'i', 'l'])
    }

    fn rounding(self) -> Option<Round> {
        ROUNDINGS.into_iter().find(|(ending, _)| self.name.ends_with(ending)).map(|(_, it)| it)
    }

    /// A call, with the result's lanes for the arguments'.
    fn case(self, expected: impl Fn(&[Vec<Number>]) -> Vec<Option<Number>> + 'static) -> Case {
        let args = self.definition.signature().parameters.iter().map(shape).collect();
        Case::new(args, vec![self.result()], move |args| vec![expected(args)])
            .calling(self.definition.symbol(), &[])
    }

    /// The same for one lane at a time. A scalar argument stands for all lanes.
    fn lanewise(self, expected: impl Fn(&[Number]) -> Number + 'static) -> Case {
        self.case(move |args| {
            let lane = |index| Vec::from_iter(args.iter().map(|arg| arg[index % arg.len()]));
            (0..args[0].len()).map(|index| Some(expected(&lane(index)))).collect()
        })
    }
}

fn integer(n: Number, is_signed: bool) -> i128 {
    if is_signed { n.signed() } else { n.bits.cast_signed() }
}

fn saturated(n: i128, to: Ty, is_signed: bool) -> Number {
    let end = 1 << (to.bits() - u32::from(is_signed));
    to.with_bits(n.clamp(if is_signed { -end } else { 0 }, end - 1).cast_unsigned())
}

/// Runs a larger share of the `cases` on scalars, since a vector's lanes mostly repeat their code.
#[track_caller]
fn assert_right(cases: impl Iterator<Item = Case>, [scalars_one_in, vectors_one_in]: [usize; 2]) {
    let is_scalar = |case: &Case| case.args.iter().chain(&case.results).all(|it| it.1.is_none());
    let (scalars, vectors): (Vec<_>, Vec<_>) = cases.partition(is_scalar);
    crate::case::assert_right(&scalars, scalars_one_in);
    crate::case::assert_right(&vectors, vectors_one_in);
}
