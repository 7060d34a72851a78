//! What a symbol computes, and the steps that fit it to an ABI's signature.

use std::sync::Arc;

use lanemath::catalog::{self, Function};

use super::Signature;
use crate::llvm::{Body, Type, Value};

type Write = dyn Fn(&mut Body, &[Value]) -> Vec<Value> + Send + Sync;

/// Code from arguments to results. An ABI's function has at most one result left.
#[derive(Clone)]
pub(super) struct Operation {
    pub args: Vec<Type>,
    pub results: Vec<Type>,
    /// The function that it is a form of, for choosing by name.
    pub label: Option<(&'static str, catalog::Type)>,
    /// Whether a narrow integer result has a sign.
    pub is_signed: bool,
    /// The catalog's function, if it is just that.
    pub function: Option<&'static Function>,
    write: Arc<Write>,
}

impl Operation {
    pub fn new(
        args: Vec<Type>,
        results: Vec<Type>,
        write: impl Fn(&mut Body, &[Value]) -> Vec<Value> + Send + Sync + 'static,
    ) -> Self {
        Self {
            args,
            results,
            label: None,
            is_signed: false,
            function: None,
            write: Arc::new(write),
        }
    }

    /// An operation with one result.
    pub fn single(
        args: &[&Type],
        result: &Type,
        write: impl Fn(&mut Body, &[Value]) -> Value + Send + Sync + 'static,
    ) -> Self {
        let args = args.iter().copied().cloned().collect();
        Self::new(args, vec![result.clone()], move |body, args| vec![write(body, args)])
    }

    /// Another form of this operation, which `write` is given to build on.
    pub fn adapt(
        self,
        args: Vec<Type>,
        results: Vec<Type>,
        write: impl Fn(&Self, &mut Body, &[Value]) -> Vec<Value> + Send + Sync + 'static,
    ) -> Self {
        let (label, is_signed) = (self.label, self.is_signed);
        let adapted = Self::new(args, results, move |body, args| write(&self, body, args));
        Self { label, is_signed, ..adapted }
    }

    /// Replaces the results with one `result`, made from the arguments and them.
    pub fn then(
        self,
        result: &Type,
        finish: impl Fn(&mut Body, &[Value], &[Value]) -> Value + Send + Sync + 'static,
    ) -> Self {
        let args = self.args.clone();
        self.adapt(args, vec![result.clone()], move |inner, body, args| {
            let results = inner.write(body, args);
            vec![finish(body, args, &results)]
        })
    }

    pub fn labelled(self, name: &'static str, ty: catalog::Type) -> Self {
        Self { label: Some((name, ty)), ..self }
    }

    pub fn of(function: &'static Function) -> Self {
        let types = |list: &[catalog::Parameter]| list.iter().map(|item| item.ty.into()).collect();
        let call = Self::new(types(function.args), types(function.results), |body, args| {
            body.call_function(function, args)
        });
        Self { function: Some(function), ..call }.labelled(function.name, function.ty)
    }

    /// The catalog's function of this name and type.
    pub fn find(name: &str, ty: catalog::Type) -> Option<Self> {
        catalog::find(name, ty).map(Self::of)
    }

    pub fn write(&self, body: &mut Body, args: &[Value]) -> Vec<Value> {
        (self.write)(body, args)
    }

    /// Whether it has this signature.
    pub fn has(&self, signature: &Signature) -> bool {
        self.args == signature.parameters
            && *self.results.first().unwrap_or(&Type::Void) == signature.result
    }

    /// Widens a truth value to `bits`: true is 1 in a scalar, and -1 in a vector.
    pub fn with_truth(self, bits: u32) -> Self {
        let [result] = &self.results[..] else { return self };
        if *result.element() != Type::BOOL {
            return self;
        }
        let extension = if result.lanes().is_some() { "sext" } else { "zext" };
        let ty = Type::Int(bits).times(result.lanes());
        self.then(&ty.clone(), move |body, _, results| body.cast(extension, &results[0], &ty))
    }

    /// Takes and returns 16-bit floats as their bits.
    pub fn with_half_bits(self) -> Self {
        let as_bits = |ty: &Type| if ty.bits() == 16 { ty.as_int() } else { ty.clone() };
        let [args, results] =
            [&self.args, &self.results].map(|list| list.iter().map(as_bits).collect());
        self.adapt(args, results, move |inner, body, args| {
            let args = args.iter().zip(&inner.args);
            let args: Vec<_> = args.map(|(arg, ty)| body.cast("bitcast", arg, ty)).collect();
            let results = inner.write(body, &args);
            results
                .iter()
                .map(|result| body.cast("bitcast", result, &as_bits(&result.ty)))
                .collect()
        })
    }

    /// Returns the first `returned` results, and stores the rest through further arguments.
    pub fn with_pointers(self, returned: usize, address_space: u32) -> Self {
        if returned == self.results.len() {
            return self;
        }
        let (mut args, results) = (self.args.clone(), self.results[..returned].to_vec());
        args.extend(self.results[returned..].iter().map(|_| Type::Pointer(address_space)));
        self.adapt(args, results, move |inner, body, args| {
            let (args, pointers) = args.split_at(inner.args.len());
            let mut results = inner.write(body, args);
            for (result, pointer) in results.split_off(returned).iter().zip(pointers) {
                body.store(result, pointer);
            }
            results
        })
    }

    /// Returns several results as one structure.
    pub fn with_structure(self) -> Self {
        if self.results.len() == 1 {
            return self;
        }
        let ty = Type::Struct(self.results.clone());
        self.then(&ty.clone(), move |body, _, results| body.aggregate(&ty, results))
    }

    /// `lgamma_r` as OpenCL and OCML have it: the sign is 0 at zero and the negative integers.
    pub fn lgamma_r_unsigned_at_poles(float: catalog::Type) -> Option<Self> {
        let (signed, floor) = (Self::find("lgamma_r", float)?, catalog::find("floor", float)?);
        let (args, results) = (signed.args.clone(), signed.results.clone());
        Some(signed.adapt(args, results, move |signed, body, args| {
            let (mut results, x) = (signed.write(body, args), &args[0]);
            let whole = body.apply(floor, &[x]);
            let is_whole = body.compare("fcmp oeq", &whole, x);
            let is_not_positive = body.compare("fcmp ole", x, &Value::float(&x.ty, 0.0));
            let is_pole = body.binary("and", &is_whole, &is_not_positive);
            results[1] = body.select(&is_pole, &Value::int(&Type::I32, 0), &results[1]);
            results
        }))
    }

    /// Returns a quiet NaN of type `float`, with the bits of an integer in its payload.
    pub fn nan(float: catalog::Type) -> Option<Self> {
        let format = float.format()?;
        let quiet = (1 << (format.bits - 1)) - (1_u64 << (format.fraction_bits() - 1));
        let ty = Type::from(float);
        let nan = Self::single(&[&ty.as_int()], &ty.clone(), move |body, args| {
            let payload = body.with_int("and", &args[0], (1 << (format.fraction_bits() - 1)) - 1);
            let bits = body.with_int("or", &payload, quiet.cast_signed());
            body.cast("bitcast", &bits, &ty)
        });
        Some(nan.labelled("nan", float))
    }
}
