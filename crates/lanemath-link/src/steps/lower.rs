//! Rewriting exact operations in terms of ones that the loaded LLVM can compile. What takes more
//! than a few instructions is left to our library.

use lanemath_emit::platform::{Fault, Feature};

use super::operations::{Operation, Rounding};
use crate::analysis::on_cpus;
use crate::intrinsics::Intrinsic;
use crate::kernel::Kernel;
use crate::llvm::{Binary, Builder, Call, Cast, Compare, Float, Opcode, Shape, Type, Value};

/// The back ends call compiler-rt for wider integers, if they can convert them at all.
const WIDEST_CONVERTED_INTEGER: u32 = 64;

/// Turns the instructions that would become calls of a C library into calls of ours.
pub fn instructions(kernel: &Kernel) {
    for instruction in kernel.definitions().flat_map(|function| function.instructions()) {
        let name = match instruction.opcode() {
            Opcode::FRem => "frem",
            Opcode::FloatToSigned => "fptosi.sat",
            Opcode::FloatToUnsigned => "fptoui.sat",
            Opcode::SignedToFloat => "sitofp",
            Opcode::UnsignedToFloat => "uitofp",
            _ => continue,
        };
        let (result, operands) = (instruction.ty(), instruction.operands());
        let (builder, from) = (Builder::before(&kernel.module, instruction), operands[0].ty());
        if kernel.platform().vendor().is_none()
            && [from, result].into_iter().any(on_cpus::is_beyond_us)
        {
            continue;
        }
        let rounds_twice = result.float() == Some(Float::Bf16)
            && kernel.platform().suffers(Fault::IntegerToBfloatRoundsTwice);
        let operation = Operation { name, result, operands, predicate: None };
        let value = match (from.int_bits(), result.int_bits()) {
            (Some(bits), _) if rounds_twice && bits > f32::MANTISSA_DIGITS => {
                operation.by_library(&builder, Rounding::Nearest)
            }
            (Some(..=WIDEST_CONVERTED_INTEGER), _) | (_, Some(..=WIDEST_CONVERTED_INTEGER)) => None,
            (Some(_), _) => operation.by_library(&builder, Rounding::Nearest),
            (None, _) => operation.write(&builder, Rounding::Nearest),
        };
        if let Some(value) = value {
            instruction.replace_with(value);
        }
    }
}

pub fn intrinsics(kernel: &Kernel) {
    for function in kernel.module.functions() {
        let signature = function.signature();
        let Some(intrinsic) = Intrinsic::of(function).filter(|found| found.admits(signature))
        else {
            continue;
        };
        let Some(float) = signature.parameters()[0].float() else { continue };
        if intrinsic.is_native(signature, kernel.platform()) {
            continue;
        }
        for call in function.calls().into_iter().filter(|call| call.signature() == signature) {
            let lowering =
                Lowering { kernel, builder: Builder::before(&kernel.module, *call), float };
            if let Some(value) = lowering.of(intrinsic, call) {
                call.replace_with(value);
            }
        }
    }
    // An unused declaration is enough to make an older validator reject the module.
    let declared = kernel.module.functions().into_iter();
    declared
        .filter(|&function| Intrinsic::of(function).is_some())
        .for_each(|f| f.erase_if_unused());
}

struct Lowering<'k, 'c> {
    kernel: &'k Kernel<'c>,
    builder: Builder<'k, 'c>,
    float: Float,
}

impl<'c> Lowering<'_, 'c> {
    fn of(&self, intrinsic: &Intrinsic, call: Call<'c>) -> Option<Value<'c>> {
        let arguments = call.arguments();
        let x = arguments[0];
        match intrinsic.base {
            "amdgcn.ldexp" if !self.kernel.platform().is_amd() => None,
            "ldexp" | "amdgcn.ldexp" => Some(self.ldexp(x, arguments[1])),
            "frexp" => self.frexp(x, call.ty()),
            "is.fpclass" => Some(self.is_class(x, arguments[1].as_int()?)),
            "canonicalize" => Some(self.quieted(x)),
            // Kernels always round to nearest, and raise no exceptions.
            "nearbyint" | "roundeven" => Some(self.builder.intrinsic("rint", &[x])),
            _ => None,
        }
    }

    /// Whether to use the intrinsics that AMD had before LLVM had generic ones.
    fn uses_amd_forerunners(&self) -> bool {
        self.kernel.platform().is_amd()
            && !self.kernel.platform().has(Feature::GenericLdexp)
            && self.float != Float::Bf16
    }

    fn ints(&self, bits: u32, lanes_of: Value<'c>) -> Type<'c> {
        lanes_of.ty().with_element(self.kernel.context().int_type(bits))
    }

    fn ldexp(&self, x: Value<'c>, exponent: Value<'c>) -> Value<'c> {
        let builder = &self.builder;
        if !self.uses_amd_forerunners() {
            let exponent = builder.saturated(exponent, 32);
            let name = format!("llvm.ldexp.{}.{}", x.ty().suffix(), exponent.ty().suffix());
            return builder.call_named(&name, x.ty(), &[x, exponent]);
        }
        // The f16 instruction reads only the low 16 bits of its exponent.
        let exponent = builder.saturated(exponent, if self.float == Float::F16 { 16 } else { 32 });
        builder.map_lanes(x.ty(), &[x, exponent], |lane| builder.intrinsic("amdgcn.ldexp", lane))
    }

    fn frexp(&self, x: Value<'c>, result: Type<'c>) -> Option<Value<'c>> {
        let builder = &self.builder;
        let Shape::Struct(fields) = result.shape() else { return None };
        let (fraction, exponent) = if self.uses_amd_forerunners() {
            let ints = self.ints(self.float.bits().min(32), x);
            let name =
                format!("llvm.amdgcn.frexp.exp.{}.{}", ints.scalar(), x.ty().scalar().suffix());
            let fraction =
                builder.map_lanes(x.ty(), &[x], |x| builder.intrinsic("amdgcn.frexp.mant", x));
            (
                fraction,
                builder.map_lanes(ints, &[x], |x| builder.call_named(&name, ints.scalar(), x)),
            )
        } else if fields[1].int_bits() != Some(32) {
            let ints = self.ints(32, x);
            let name = format!("llvm.frexp.{}.{}", x.ty().suffix(), ints.suffix());
            let parts =
                builder.call_named(&name, self.kernel.context().struct_type(&[x.ty(), ints]), &[x]);
            (builder.field(parts, 0), builder.field(parts, 1))
        } else {
            return None;
        };
        Some(builder.aggregate(result, &[fraction, builder.resized(exponent, fields[1])]))
    }

    /// Tests the bits of `x` against the range of each class in `mask`.
    fn is_class(&self, x: Value<'c>, mask: u64) -> Value<'c> {
        let (builder, float) = (&self.builder, self.float);
        let (sign, infinity, normal) = (float.sign_bit(), float.infinity(), float.min_normal());
        let quiet = infinity | float.quiet_bit();
        // Each class's bit in the mask when positive, its bit when negative, and its magnitudes.
        let classes = [
            (0, 0, infinity + 1, quiet - 1),
            (1, 1, quiet, sign - 1),
            (9, 2, infinity, infinity),
            (8, 3, normal, infinity - 1),
            (7, 4, 1, normal - 1),
            (6, 5, 0, 0),
        ];
        let ints = self.ints(float.bits(), x);
        let bits = builder.cast(Cast::Bits, x, ints);
        let mut found = self.ints(1, x).int(0);
        for (positive, negative, low, high) in classes {
            let (value, start) = match (mask >> positive & 1, mask >> negative & 1) {
                (0, 0) => continue,
                (1, 0) => (bits, low),
                (0, 1) => (bits, sign | low),
                _ => (builder.binary(Binary::And, bits, ints.int(sign - 1)), low),
            };
            let offset = builder.binary(Binary::Sub, value, ints.int(start));
            let inside = builder.compare(Compare::UnsignedAtMost, offset, ints.int(high - low));
            found = builder.binary(Binary::Or, inside, found);
        }
        found
    }

    fn quieted(&self, x: Value<'c>) -> Value<'c> {
        let nan = x.ty().real_from_bits(self.float.infinity() | self.float.quiet_bit());
        self.builder.select(self.is_class(x, 1), nan, x)
    }
}
