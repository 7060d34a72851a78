//! What a symbol computes, and the steps that fit it to an ABI's signature.

use std::sync::Arc;

use lanemath::catalog::{self, Function};

use crate::llvm::{Body, Type, Value};

type Write = dyn Fn(&mut Body, &[Value]) -> Vec<Value> + Send + Sync;

/// Code from arguments to results. An ABI's function has at most one result left.
#[derive(Clone)]
pub(super) struct Operation {
    pub args: Vec<Type>,
    pub results: Vec<Type>,
    write: Arc<Write>,
}

impl Operation {
    pub fn new(
        args: Vec<Type>,
        results: Vec<Type>,
        write: impl Fn(&mut Body, &[Value]) -> Vec<Value> + Send + Sync + 'static,
    ) -> Self {
        Self { args, results, write: Arc::new(write) }
    }

    pub fn of(function: &'static Function) -> Self {
        let types = |list: &[catalog::Parameter]| list.iter().map(|item| item.ty.into()).collect();
        Self::new(types(function.args), types(function.results), |body, args| {
            body.call_function(function, args)
        })
    }

    /// The catalog's function of this name and type.
    pub fn find(name: &str, ty: catalog::Type) -> Option<Self> {
        catalog::find(name, ty).map(Self::of)
    }

    pub fn write(&self, body: &mut Body, args: &[Value]) -> Vec<Value> {
        (self.write)(body, args)
    }

    /// The same on each lane of vectors. For `None`, the same.
    pub fn lanewise(self, lanes: Option<u32>) -> Self {
        let Some(count) = lanes else { return self };
        let widen = |types: &[Type]| types.iter().map(|ty| ty.times(lanes)).collect();
        Self::new(widen(&self.args), widen(&self.results), move |body, args| {
            let mut columns = vec![Vec::new(); self.results.len()];
            for lane in 0..count {
                let args: Vec<_> = args.iter().map(|arg| body.lane(arg, lane)).collect();
                for (column, result) in columns.iter_mut().zip(self.write(body, &args)) {
                    column.push(result);
                }
            }
            columns.iter().map(|column| body.vector(column)).collect()
        })
    }

    /// Takes one scalar for all lanes of the argument at `index`.
    pub fn with_scalar(self, index: usize) -> Self {
        let Some(lanes) = self.args[index].lanes() else { return self };
        let mut args = self.args.clone();
        args[index] = args[index].element().clone();
        Self::new(args, self.results.clone(), move |body, args| {
            let mut args = args.to_vec();
            args[index] = body.vector(&vec![args[index].clone(); lanes as usize]);
            self.write(body, &args)
        })
    }

    /// Widens truth values to `bits`, by `zext` to 1 or by `sext` to -1.
    pub fn with_truth(self, extension: &'static str, bits: u32) -> Self {
        let widen = |ty: &Type| match ty.element() {
            Type::Int(1) => Type::Int(bits).times(ty.lanes()),
            _ => ty.clone(),
        };
        let types: Vec<_> = self.results.iter().map(widen).collect();
        Self::new(self.args.clone(), types.clone(), move |body, args| {
            let results = self.write(body, args);
            results
                .iter()
                .zip(&types)
                .map(|(result, ty)| body.cast(extension, result, ty))
                .collect()
        })
    }

    /// Returns the first `returned` results, and stores the rest through further arguments.
    pub fn with_pointers(self, returned: usize, address_space: u32) -> Self {
        let mut args = self.args.clone();
        args.extend(self.results[returned..].iter().map(|_| Type::Pointer(address_space)));
        Self::new(args, self.results[..returned].to_vec(), move |body, args| {
            let (args, pointers) = args.split_at(self.args.len());
            let mut results = self.write(body, args);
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
        Self::new(self.args.clone(), vec![ty.clone()], move |body, args| {
            let results = self.write(body, args);
            vec![body.aggregate(&ty, &results)]
        })
    }
}
