//! `convert_int4_sat_rte` and its kin.

use lanemath::catalog::{self, Type::F32};

use super::integers::{saturated, wrapped};
use super::types::{Element, Float, Integer};
use super::{Dialect, Overload, WIDTHS};
use crate::abi::conversions::{between, widened};
use crate::abi::unpacked::Mode;
use crate::abi::{Operation, Type};
use crate::llvm::{Body, Value};

/// In the order of SPIR-V's numbers for them.
pub(super) const MODES: [Mode; 4] = [Mode::Nearest, Mode::TowardZero, Mode::Up, Mode::Down];

/// What a name says.
#[derive(Clone, Copy)]
pub(super) struct Conversion {
    from: Sources,
    to: Element,
    lanes: Option<u32>,
    saturates: bool,
    mode: Option<Mode>,
}

/// SPIR-V's integers have no sign, so it has an instruction for each kind of source.
#[derive(Clone, Copy, PartialEq)]
enum Sources {
    All,
    Floats,
    Signed,
    Unsigned,
}

/// A name of each plain conversion to `to`, without the result's type, and whether it saturates.
fn stems(dialect: Dialect, to: Element) -> Vec<(&'static str, Sources, bool)> {
    use Sources::*;

    match (dialect, to) {
        (Dialect::C, _) => vec![("convert_", All, false)],
        (Dialect::Spirv, Element::Float(_)) => vec![
            ("__spirv_FConvert_R", Floats, false),
            ("__spirv_ConvertSToF_R", Signed, false),
            ("__spirv_ConvertUToF_R", Unsigned, false),
        ],
        (Dialect::Spirv, Element::Integer(Integer { is_signed: true, .. })) => vec![
            ("__spirv_ConvertFToS_R", Floats, false),
            ("__spirv_SConvert_R", Signed, false),
            ("__spirv_SatConvertUToS_R", Unsigned, true),
        ],
        (Dialect::Spirv, Element::Integer(_)) => vec![
            ("__spirv_ConvertFToU_R", Floats, false),
            ("__spirv_UConvert_R", Unsigned, false),
            ("__spirv_SatConvertSToU_R", Signed, true),
        ],
    }
}

/// How a name ends for this rounding.
pub(super) fn ending(mode: Option<Mode>) -> String {
    mode.map(|mode| format!("_{}", mode.suffix())).unwrap_or_default()
}

pub(super) fn names(dialect: Dialect) -> Vec<(String, Conversion)> {
    let mut names = Vec::new();
    for (to, lanes) in Element::named().flat_map(|to| WIDTHS.map(|lanes| (to, lanes))) {
        let is_integer = matches!(to, Element::Integer(_));
        for (stem, from, always_saturates) in stems(dialect, to) {
            let rounds = !is_integer || matches!(from, Sources::All | Sources::Floats);
            let modes = [None].into_iter().chain(MODES.map(Some).into_iter().filter(|_| rounds));
            for mode in modes {
                for mark in [""].into_iter().chain(is_integer.then_some("_sat")) {
                    let name = format!("{stem}{}{mark}{}", to.name(lanes), ending(mode));
                    let saturates = always_saturates || !mark.is_empty();
                    names.push((name, Conversion { from, to, lanes, saturates, mode }));
                }
            }
        }
    }
    names
}

impl Conversion {
    pub fn overloads(self, floats: &[Float]) -> Vec<Overload> {
        let kind = |from: &Element| match from {
            Element::Float(_) => Sources::Floats,
            Element::Integer(integer) if integer.is_signed => Sources::Signed,
            Element::Integer(_) => Sources::Unsigned,
        };
        let sources =
            Element::all(floats).filter(|it| [Sources::All, kind(it)].contains(&self.from));
        let overload =
            |from: Element| Some(Overload { codes: vec![from.code()], operation: self.of(from)? });
        sources.filter_map(overload).collect()
    }

    fn of(self, from: Element) -> Option<Operation> {
        let Self { to, lanes, saturates, mode, .. } = self;
        let mut operation = match (from, to) {
            (Element::Integer(source), Element::Integer(target)) => {
                on_whole_vectors([from, to], lanes, move |body, n| match saturates {
                    true => saturated(body, n, source, target),
                    false => wrapped(body, n, source, target.bits),
                })
            }
            (Element::Float(from), Element::Integer(to)) => {
                to_integer(from.ty, to, lanes, mode.unwrap_or(Mode::TowardZero))?
            }
            (Element::Integer(from), Element::Float(to)) => {
                to_float(from, to, lanes, mode.unwrap_or(Mode::Nearest))?
            }
            (Element::Float(source), Element::Float(target))
                if to.ty().bits() < from.ty().bits() =>
            {
                between(source.ty, target.ty, mode.unwrap_or(Mode::Nearest))?.lanewise(lanes)
            }
            (Element::Float(_), Element::Float(_)) => {
                let ty = to.ty().times(lanes);
                on_whole_vectors([from, to], lanes, move |body, x| widened(body, x, &ty))
            }
        };
        operation.is_signed = matches!(to, Element::Integer(integer) if integer.is_signed);
        operation.label = [to, from].into_iter().find_map(|element| match element {
            Element::Float(float) => Some(("convert", float.ty)),
            Element::Integer(_) => None,
        });
        Some(operation)
    }
}

fn on_whole_vectors(
    elements: [Element; 2],
    lanes: Option<u32>,
    convert: impl Fn(&mut Body, &Value) -> Value + Send + Sync + 'static,
) -> Operation {
    let [from, to] = elements.map(|element| element.ty().times(lanes));
    Operation::single(&[&from], &to, move |body, args| convert(body, &args[0]))
}

/// Always saturates, and gives 0 for a NaN. Without `_sat`, OpenCL leaves those results open.
fn to_integer(
    from: catalog::Type,
    to: Integer,
    lanes: Option<u32>,
    mode: Mode,
) -> Option<Operation> {
    let float = if from.is_half() { F32 } else { from };
    let integer = if to.bits < 32 { Integer { bits: 32, is_signed: true } } else { to };
    let name = format!("to_{}{}_{}", integer.by_sign("i", "u"), integer.bits, mode.suffix());
    let [source, target] = [from.into(), Type::Int(to.bits)].map(|ty| vec![ty.times(lanes)]);
    let convert = Operation::find(&name, float)?.lanewise(lanes);
    Some(convert.adapt(source, target, move |convert, body, args| {
        let x = widened(body, &args[0], &convert.args[0]);
        let mut n = convert.write(body, std::slice::from_ref(&x)).remove(0);
        // Only there does the catalog's function give 0 by itself.
        if (float, integer.bits) != (F32, 32) {
            let is_nan = body.compare("fcmp uno", &x, &x);
            n = body.select(&is_nan, &Value::int(&n.ty, 0), &n);
        }
        vec![saturated(body, &n, integer, to)]
    }))
}

fn to_float(from: Integer, to: Float, lanes: Option<u32>, mode: Mode) -> Option<Operation> {
    let (float, bits) = (if to.ty.is_half() { F32 } else { to.ty }, from.bits.max(32));
    let elements = [Element::Integer(from), Element::Float(to)];
    let name = format!("from_{}{bits}_{}", from.by_sign("i", "u"), mode.suffix());
    let convert = Operation::find(&name, float)?.lanewise(lanes);
    // The first rounding does no harm: what is inexact in `f32` is beyond the range of `f16`.
    let narrow = between(float, to.ty, mode).map(|narrow| narrow.lanewise(lanes));
    let is_exact = from.bits <= float.format()?.fraction_bits();
    Some(on_whole_vectors(elements, lanes, move |body, n| {
        let n = wrapped(body, n, from, bits);
        let x = match is_exact {
            true => body.cast(from.by_sign("sitofp", "uitofp"), &n, &convert.results[0]),
            false => convert.write(body, &[n]).remove(0),
        };
        let Some(narrow) = &narrow else { return x };
        // This keeps clear of `Fault::HalfOverflowTakenForExact`.
        let x = body.opaque(&x);
        narrow.write(body, &[x]).remove(0)
    }))
}
