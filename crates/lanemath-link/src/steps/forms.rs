//! Writing LLVM's other forms of an operation as the plain one: predicated, with a rounding, on
//! matrices, or on the bits of a half. The back ends for GPUs know few of them.

use super::operations::{Operation, Rounding};
use crate::Error;
use crate::kernel::Kernel;
use crate::llvm::{Binary, Builder, Call, Cast, Compare, Type, Value};

pub fn lower(kernel: &Kernel) -> Result<(), Error> {
    let declared = kernel.module.functions();
    let has_matrices = declared.iter().any(|it| it.name().starts_with("llvm.matrix."));
    for function in declared {
        let name = function.name();
        let Some(name) = name.strip_prefix("llvm.") else { continue };
        let (words, mut is_lowered) = (Vec::from_iter(name.split('.')), false);
        for call in function.calls() {
            let site = Site { builder: Builder::before(&kernel.module, *call), call };
            if let Some(value) = site.plain(&words) {
                call.replace_with(value);
                is_lowered = true;
            }
        }
        if is_lowered {
            function.erase_if_unused();
        }
    }
    if has_matrices {
        kernel.run_passes("function(lower-matrix-intrinsics<minimal>)")
    } else {
        Ok(())
    }
}

struct Site<'m, 'c> {
    builder: Builder<'m, 'c>,
    call: Call<'c>,
}

impl<'c> Site<'_, 'c> {
    fn plain(&self, words: &[&str]) -> Option<Value<'c>> {
        let (builder, result) = (&self.builder, self.call.ty());
        let (half, bits) = (result.context.half_type(), result.context.int_type(16));
        match (words, &self.call.arguments()[..]) {
            (["vp", "reduce", name, ..], &[start, vector, mask, length]) => {
                self.predicated_reduction(name, start, vector, self.enabled(mask, length)?)
            }
            // The other lanes are poison, so they may as well be computed.
            (["vp", name, ..], [operands @ .., _, _]) => self.unpredicated(name, operands),
            (["vector", "partial", "reduce", "fadd", ..], &[sums, terms]) => {
                self.partial_sums(sums, terms)
            }
            (["fptrunc", "round", ..], &[x, rounding]) => {
                let rounding = Rounding::named(&rounding.metadata_string())?;
                self.operation("fptrunc", result, &[x]).by_library(builder, rounding)
            }
            (["convert", "to", "fp16", ..], &[x]) if result == bits => {
                let narrow =
                    self.operation("fptrunc", half, &[x]).by_library(builder, Rounding::Nearest)?;
                Some(builder.cast(Cast::Bits, narrow, bits))
            }
            (["convert", "from", "fp16", ..], &[x]) if x.ty() == bits => {
                self.write("fpext", result, &[builder.cast(Cast::Bits, x, half)])
            }
            _ => None,
        }
    }

    fn operation<'a>(
        &self,
        name: &'a str,
        result: Type<'c>,
        operands: &[Value<'c>],
    ) -> Operation<'a, 'c> {
        Operation { name, result, operands: operands.into(), predicate: None }
    }

    fn write(&self, name: &str, result: Type<'c>, operands: &[Value<'c>]) -> Option<Value<'c>> {
        self.operation(name, result, operands).write(&self.builder, Rounding::Nearest)
    }

    fn unpredicated(&self, name: &str, operands: &[Value<'c>]) -> Option<Value<'c>> {
        let result = self.call.ty();
        match (name, operands) {
            ("is", _) => self.write("is.fpclass", result, operands),
            ("roundtozero", _) => self.write("trunc", result, operands),
            ("fcmp", &[x, y, predicate]) => {
                let predicate = Some(predicate.metadata_string());
                Operation { predicate, ..self.operation(name, result, &[x, y]) }
                    .write(&self.builder, Rounding::Nearest)
            }
            _ => self.write(name, result, operands),
        }
    }

    /// The lanes of `mask` that come before `length`.
    fn enabled(&self, mask: Value<'c>, length: Value<'c>) -> Option<Value<'c>> {
        let (lanes, index) = (mask.ty().lanes()?, mask.context.int_type(32));
        (mask.ty().int_bits() == Some(1) && length.ty() == index).then(|| {
            let lengths = self.builder.splat(length, lanes);
            let is_before = self.builder.compare(Compare::Less, index.counting(0..lanes), lengths);
            self.builder.binary(Binary::And, mask, is_before)
        })
    }

    fn predicated_reduction(
        &self,
        name: &str,
        start: Value<'c>,
        vector: Value<'c>,
        enabled: Value<'c>,
    ) -> Option<Value<'c>> {
        let (neutral, pair) = match name {
            "fadd" => (-0.0, None),
            "fmul" => (1.0, None),
            "fmax" => (f64::NAN, Some("maxnum")),
            "fmin" => (f64::NAN, Some("minnum")),
            "fmaximum" => (f64::NEG_INFINITY, Some("maximum")),
            "fminimum" => (f64::INFINITY, Some("minimum")),
            _ => return None,
        };
        let (ty, result) = (vector.ty(), self.call.ty());
        ty.float().filter(|_| ty.lanes() == enabled.ty().lanes())?;
        let (name, vector) = (
            format!("vector.reduce.{name}"),
            self.builder.select(enabled, vector, ty.real(neutral)),
        );
        match pair {
            Some(pair) => self.write(pair, result, &[start, self.write(&name, result, &[vector])?]),
            None => self.write(&name, result, &[start, vector]),
        }
    }

    /// Adds each piece of `terms` to `sums` in turn. LLVM leaves the order open.
    fn partial_sums(&self, sums: Value<'c>, terms: Value<'c>) -> Option<Value<'c>> {
        let (width, count) = (sums.ty().lanes()?, terms.ty().lanes()?);
        (0..count / width).try_fold(sums, |sums, piece| {
            let piece = self.builder.lanes(terms, piece * width..(piece + 1) * width);
            self.write("fadd", self.call.ty(), &[sums, piece])
        })
    }
}
