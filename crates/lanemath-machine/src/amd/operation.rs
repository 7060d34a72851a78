//! Arithmetic of any kind, and the modifiers that choose and change its operands and result.

use super::decoder::{Decoder, Unit};
use super::lane::{DX10_CLAMP, Lane};
use super::operand::{Destination, Source};
use crate::code::{Step, simple};
use crate::float::Exact;
use crate::types::Type;
use crate::{Fault, low};

type Compute = Box<dyn Fn(&Lane, &[u64]) -> (u64, bool) + Send + Sync>;

const MOST_SOURCES: usize = 4;

pub struct Operation {
    result: Type,
    sources: Vec<Type>,
    compute: Compute,
    /// Whether there is a second result, of one bit. It goes to `scc` or to the second operand.
    has_flag: bool,
}

impl Operation {
    pub fn new<const N: usize>(
        result: Type,
        sources: [Type; N],
        compute: impl Fn(&Lane, [u64; N]) -> u64 + Send + Sync + 'static,
    ) -> Self {
        let compute = move |lane: &Lane, values| (compute(lane, values), false);
        Self { has_flag: false, ..Self::with_flag(result, sources, compute) }
    }

    pub fn with_flag<const N: usize>(
        result: Type,
        sources: [Type; N],
        compute: impl Fn(&Lane, [u64; N]) -> (u64, bool) + Send + Sync + 'static,
    ) -> Self {
        let compute = move |lane: &Lane, values: &[u64]| {
            compute(lane, std::array::from_fn(|index| values[index]))
        };
        Self { result, sources: sources.into(), compute: Box::new(compute), has_flag: true }
    }

    /// The instruction that applies it to the operands of `it`.
    pub fn bind(self, it: &mut Decoder) -> Result<Step<Lane>, Fault> {
        let is_vector = it.unit == Unit::Vector;
        let results = 1 + usize::from(self.has_flag && is_vector);
        if it.operands.len() != results + self.sources.len() {
            return Err(format!("expected {} operands", results + self.sources.len()));
        }
        let mut sources: Vec<Source> = (it.operands[results..].iter().zip(&self.sources))
            .map(|(text, &ty)| it.source(text, ty))
            .collect::<Result<_, _>>()?;
        let mut destination = it.destination(it.operands[0], self.result)?;
        let mask =
            (results == 2).then(|| it.destination(it.operands[1], Type::MASK)).transpose()?;
        let Self { result, has_flag, compute, .. } = self.with_output_modifiers(it);
        let apply = move |lane: &Lane, sources: &[Source]| {
            let mut values = [0; MOST_SOURCES];
            values.iter_mut().zip(sources).for_each(|(value, source)| *value = source.read(lane));
            compute(lane, &values)
        };

        if it.is_packed {
            let [first, second] = packed_halves(it, &sources);
            destination.part = Type::unsigned(2 * result.bits);
            return simple(move |lane: &mut Lane| {
                let value =
                    apply(lane, &second).0 << result.bits | low(apply(lane, &first).0, result.bits);
                destination.write(lane, value);
            });
        }
        if is_vector {
            choose_halves(it, &mut sources, &mut destination);
            choose_parts(it, &mut sources, &mut destination)?;
        }
        simple(move |lane: &mut Lane| {
            let ((value, flag), is_active) = (apply(lane, &sources), lane.is_active());
            let is_silenced = is_vector && result == Type::MASK && !is_active;
            destination.write(lane, if is_silenced { 0 } else { value });
            match mask {
                Some(mask) => mask.write(lane, (flag && is_active).into()),
                None if has_flag => lane.scc = flag,
                None => {}
            }
        })
    }

    /// Takes `mul:2`, `mul:4`, `div:2` and `clamp`, where the result is a float.
    fn with_output_modifiers(self, it: &mut Decoder) -> Self {
        let Some(format) = self.result.format else { return self };
        let factor = it.modifiers.find(|word| match word {
            "mul:2" => Some(2.0),
            "mul:4" => Some(4.0),
            "div:2" => Some(0.5),
            _ => None,
        });
        let (clamps, plain) = (it.modifiers.take("clamp"), self.compute);
        let compute = move |lane: &Lane, values: &[u64]| {
            let (x, flag) = plain(lane, values);
            // Scaling flushes, and loses the sign of a zero.
            let scaled = |factor| match format
                .flush(lane.round(format, Exact::Product(format.value(x), factor)))
            {
                zero if zero == format.sign() => 0,
                other => other,
            };
            let x = match factor.map_or(x, scaled) {
                x if !clamps || format.is_nan(x) && !lane.has_mode(DX10_CLAMP) => x,
                x if format.is_nan(x) || x & format.sign() != 0 => 0,
                x => x.min(format.nearest(1.0)),
            };
            (x, flag)
        };
        Self { compute: Box::new(compute), ..self }
    }
}

/// The sources of a packed instruction's lower result, and those of its upper one.
fn packed_halves(it: &mut Decoder, sources: &[Source]) -> [Vec<Source>; 2] {
    [("op_sel", false, "neg_lo"), ("op_sel_hi", true, "neg_hi")].map(
        |(choice, default, negation)| {
            let (is_upper, is_negated) = (it.flags(choice, default), it.flags(negation, false));
            let half = |(index, source): (usize, &Source)| Source {
                shift: if is_upper[index] { source.ty.bits } else { 0 },
                is_negated: is_negated[index],
                ..*source
            };
            sources.iter().enumerate().map(half).collect()
        },
    )
}

/// Takes `op_sel`, which has a flag for each source and then one for the result.
fn choose_halves(it: &mut Decoder, sources: &mut [Source], destination: &mut Destination) {
    let is_upper = it.flags("op_sel", false);
    for (source, _) in sources.iter_mut().zip(is_upper).filter(|(_, is_upper)| *is_upper) {
        source.shift = 16;
    }
    if destination.part.bits == 16 {
        // Most of gfx9's instructions clear the other half.
        let is_newer = ["fma", "mad", "div_fixup", "min3", "max3", "med3"].contains(&it.stem)
            || it.stem.starts_with("fma_mix")
            || matches!(it.opcode, "v_add_i16" | "v_sub_i16");
        destination.keeps_rest |=
            destination.first >= super::lane::VECTOR && (it.generation() > 9 || is_newer);
        let count = sources.iter().filter(|source| source.ty != Type::MASK).count();
        if is_upper[count..].contains(&true) || it.stem == "fma_mixhi" {
            destination.shift = 16;
        }
    }
}

/// Takes the modifiers of sub-word addressing, such as `src0_sel:BYTE_1`.
fn choose_parts(
    it: &mut Decoder,
    sources: &mut [Source],
    destination: &mut Destination,
) -> Result<(), Fault> {
    let part =
        |name: &str| match name.split_once('_').map(|(kind, index)| (kind, index.parse::<u32>())) {
            None if name == "DWORD" => Ok((0, 32)),
            Some(("WORD", Ok(index @ 0..2))) => Ok((16 * index, 16)),
            Some(("BYTE", Ok(index @ 0..4))) => Ok((8 * index, 8)),
            _ => Err(format!("the part `{name}` is not known")),
        };
    for (source, name) in sources.iter_mut().zip(["src0_sel", "src1_sel"]) {
        if let Some(name) = it.setting(name) {
            (source.shift, source.part.bits) = part(name)?;
        }
    }
    if let Some(name) = it.setting("dst_sel") {
        let (shift, bits) = part(name)?;
        let rest = it.setting("dst_unused");
        let part = Type {
            is_signed: rest == Some("UNUSED_SEXT"),
            ..Type::unsigned(bits.min(destination.part.bits))
        };
        *destination = Destination {
            shift,
            part,
            keeps_rest: rest == Some("UNUSED_PRESERVE"),
            ..*destination
        };
    }
    Ok(())
}
