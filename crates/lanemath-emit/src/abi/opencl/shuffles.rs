//! `shuffle` and `shuffle2`.

use super::Overload;
use super::types::{Element, Float, Integer};
use crate::abi::Operation;
use crate::llvm::{Body, Value};

pub(super) const NAMES: [&str; 2] = ["shuffle", "shuffle2"];

const WIDTHS: [u32; 4] = [2, 4, 8, 16];

/// Those that choose among vectors of so many `lanes`.
pub(super) fn overloads(name: &str, floats: &[Float], lanes: Option<u32>) -> Vec<Overload> {
    let inputs = NAMES.iter().position(|known| *known == name).map(|index| index + 1);
    let (Some(inputs), Some(count)) = (inputs, lanes.filter(|it| WIDTHS.contains(it))) else {
        return Vec::new();
    };
    let overload = |(element, width): (Element, u32)| {
        let (input, result) = (element.ty().times(lanes), element.ty().times(Some(width)));
        let (mask, index) = (result.as_int(), Integer { bits: result.bits(), is_signed: false });
        let args = [vec![&input; inputs], vec![&mask]].concat();
        let operation = Operation::single(&args, &result, move |body, args| {
            let (vectors, mask) = args.split_at(inputs);
            body.each_lane(mask, |body, index| chosen(body, vectors, count, &index[0]))
        });
        Overload { codes: [vec![element.code(); inputs], vec![index.code()]].concat(), operation }
    };
    Element::all(floats).flat_map(|it| WIDTHS.map(|width| (it, width))).map(overload).collect()
}

/// The lane that the low bits of `index` name, in one or two `vectors` of `count` lanes each.
fn chosen(body: &mut Body, vectors: &[Value], count: u32, index: &Value) -> Value {
    let lane = body.with_int("and", index, (count - 1).into());
    let mut extract =
        |of: &Value| body.instruction(of.ty.element(), format!("extractelement {of}, {lane}"));
    let first = extract(&vectors[0]);
    let Some(second) = vectors.get(1).map(extract) else { return first };
    let half = body.with_int("and", index, count.into());
    let is_first = body.compare("icmp eq", &half, &Value::int(&half.ty, 0));
    body.select(&is_first, &first, &second)
}
