//! Computing `bfloat` on its bits, for the back ends that cannot.

use lanemath_emit::platform::Fault;

use super::operations::{Operation, Rounding};
use crate::Error;
use crate::kernel::Kernel;
use crate::llvm::{Binary, Builder, Cast, Float, Function, Instruction, Opcode, Value};

/// Before the optimiser: leaves no instruction that computes with a `bfloat`.
pub fn soften(kernel: &Kernel) {
    if !kernel.platform().suffers(Fault::BfloatIsTruncated) {
        return;
    }
    for instruction in kernel.definitions().flat_map(Function::instructions) {
        let mut values = instruction.operands().into_iter().chain([*instruction]);
        if values.any(|value| value.ty().float() == Some(Float::Bf16))
            && let Some(value) = softened(kernel, instruction)
        {
            instruction.replace_with(value);
        }
    }
}

fn softened<'c>(kernel: &Kernel<'c>, instruction: Instruction<'c>) -> Option<Value<'c>> {
    let (builder, result) = (Builder::before(&kernel.module, instruction), instruction.ty());
    let wide = |index: usize| builder.widened_bfloat(instruction.operands()[index]);
    let by_library = |name| {
        Operation { name, result, operands: instruction.operands(), predicate: None }
            .by_library(&builder, Rounding::Nearest)
    };
    match instruction.opcode() {
        Opcode::FAdd => by_library("fadd"),
        Opcode::FSub => by_library("fsub"),
        Opcode::FMul => by_library("fmul"),
        Opcode::FDiv => by_library("fdiv"),
        Opcode::FloatTruncate => by_library("fptrunc"),
        Opcode::SignedToFloat => by_library("sitofp"),
        Opcode::UnsignedToFloat => by_library("uitofp"),
        Opcode::FloatExtend => Some(builder.cast(Cast::FloatExtend, wide(0), result)),
        Opcode::FloatToSigned => Some(builder.cast(Cast::FloatToSigned, wide(0), result)),
        Opcode::FloatToUnsigned => Some(builder.cast(Cast::FloatToUnsigned, wide(0), result)),
        Opcode::FCmp => {
            Some(builder.compare_floats(instruction.float_predicate()?, wide(0), wide(1)))
        }
        Opcode::FNeg => {
            let ints = result.with_element(kernel.context().int_type(16));
            let bits = builder.cast(Cast::Bits, instruction.operands()[0], ints);
            let flipped = builder.binary(Binary::Xor, bits, ints.int(Float::Bf16.sign_bit()));
            Some(builder.cast(Cast::Bits, flipped, result))
        }
        // The rest moves bits, or has become a call of our library.
        _ => None,
    }
}

/// After the optimiser: makes an `i16` of every `bfloat` that is still loaded, chosen or passed.
pub fn retype(kernel: &mut Kernel) -> Result<(), Error> {
    if !kernel.platform().suffers(Fault::BfloatHasNoRegisters) {
        return Ok(());
    }
    let text = kernel.module.text();
    if text.contains("bfloat") {
        // LLVM prints a quote inside a string as `\22`, so quotes alternate.
        let parts = text.split('"').enumerate();
        let parts =
            parts.map(|(index, part)| if index % 2 == 0 { retyped(part) } else { part.into() });
        let text = Vec::from_iter(parts).join("\"");
        kernel.module = kernel.context().parse(text.as_bytes()).map_err(|it| kernel.failed(it))?;
    }
    Ok(())
}

fn retyped(unquoted: &str) -> String {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || "-$._%@!:".contains(c);
    let retype = |piece: &str| {
        let (word, gap) = piece.split_at(piece.trim_end_matches(|c| !is_in_word(c)).len());
        match word.strip_prefix("0xR").and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
            Some(bits) => format!("{bits}{gap}"),
            None if word == "bfloat" => format!("i16{gap}"),
            None => piece.into(),
        }
    };
    unquoted.split_inclusive(|c| !is_in_word(c)).map(retype).collect()
}
