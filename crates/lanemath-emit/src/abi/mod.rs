//! The names and signatures that each ABI gives the math functions.

mod c;
mod intrinsics;
mod libdevice;
mod ocml;
mod operation;
mod own;

use std::fmt;

use operation::Operation;

use crate::llvm::{Body, Value};
pub use crate::llvm::{Signature, Type};

/// A function that can stand in for a symbol. [`llvm::module`](crate::llvm::module) prints it.
#[derive(Clone)]
pub struct Definition {
    symbol: String,
    name: String,
    signature: Signature,
    operation: Operation,
}

impl Definition {
    /// The symbol that it stands in for.
    pub fn symbol(&self) -> &str {
        &self.symbol
    }

    /// Its own name. No optimiser takes that for a function it knows, as it might the symbol.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its signature, which a declaration of the symbol must have.
    pub fn signature(&self) -> &Signature {
        &self.signature
    }

    pub(crate) fn write(&self, body: &mut Body, args: &[Value]) -> Option<Value> {
        self.operation.write(body, args).pop()
    }
}

impl fmt::Debug for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.symbol, self.signature)
    }
}

/// The definition for `symbol`, if that names a math function in any ABI.
///
/// Where an ABI leaves a choice, such as the address space of a pointer, the definition follows
/// `declared`. Compare the two signatures to find a wrong declaration. LLVM's `frem` instruction
/// goes by the name `llvm.frem.f32`, `llvm.frem.v4f64` and so on.
pub fn resolve(symbol: &str, declared: Option<&Signature>) -> Option<Definition> {
    let resolvers =
        [own::resolve, ocml::resolve, libdevice::resolve, intrinsics::resolve, c::resolve];
    let operation = resolvers.iter().find_map(|resolve| resolve(symbol, declared))?;
    let result = operation.results.first().cloned().unwrap_or(Type::Void);
    Some(Definition {
        symbol: symbol.into(),
        name: format!("__lanemath_for_{}", symbol.replace('.', "_")),
        signature: Signature { result, parameters: operation.args.clone() },
        operation,
    })
}

/// The address space of the last parameter, if that is declared as a pointer.
fn declared_space(declared: Option<&Signature>) -> Option<u32> {
    match declared?.parameters.last()? {
        Type::Pointer(space) => Some(*space),
        _ => None,
    }
}

/// The floating-point type that is called `name`.
fn float_type(name: &str) -> Option<lanemath::catalog::Type> {
    use lanemath::catalog::Type::{BF16, F16, F32, F64};
    [F16, BF16, F32, F64].into_iter().find(|ty| ty.name() == name)
}
