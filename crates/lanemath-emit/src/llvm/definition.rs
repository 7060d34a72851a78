//! The functions that a module exports.

use std::fmt;
use std::sync::Arc;

use lanemath::catalog;

use super::body::Body;
use super::module::Module;
use super::types::Signature;
use super::value::Value;
use crate::Options;

type Write = dyn Fn(&mut Body, &[Value]) -> Option<Value> + Send + Sync;

/// A function that can stand in for a symbol. [`llvm::module`](crate::llvm::module) prints it.
#[derive(Clone)]
pub struct Definition {
    pub(crate) symbol: String,
    pub(crate) name: String,
    pub(crate) signature: Signature,
    /// The function that it is a form of.
    pub(crate) label: Option<(&'static str, catalog::Type)>,
    /// Whether a narrow integer result has a sign.
    pub(crate) returns_signed: bool,
    pub(crate) write: Arc<Write>,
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

    /// Whether `name` is its symbol, or the function that it is a form of: `exp` or `exp.f32`.
    #[doc(hidden)]
    pub fn answers_to(&self, name: &str) -> bool {
        let is_label = |(stem, ty)| name == stem || name == format!("{stem}.{ty}");
        name == self.symbol || self.label.is_some_and(is_label)
    }

    /// The same function under another symbol.
    #[doc(hidden)]
    pub fn standing_in_for(self, symbol: &str) -> Self {
        Self { symbol: symbol.into(), name: format!("{}_as_{symbol}", self.name), ..self }
    }

    pub(super) fn add_to(&self, module: &mut Module, name: &str, linkage: &str) {
        if module.defined.insert(name.into()) {
            let (mut body, args) = Body::new(module, &self.signature.parameters);
            let result = (self.write)(&mut body, &args);
            body.returns_signed = self.returns_signed;
            body.finish(linkage, name, "alwaysinline", result);
        }
    }
}

impl fmt::Debug for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.symbol, self.signature)
    }
}

/// One module that holds `definitions`, each under its [`name`](Definition::name), and only what they use.
///
/// They have external linkage. Everything else is internal, and nothing but intrinsics is declared.
pub fn module(definitions: &[Definition], options: &Options) -> String {
    let mut module = Module::new(options);
    for definition in definitions {
        definition.add_to(&mut module, definition.name(), "");
    }
    module.finish()
}

/// A library that defines each of `definitions` under its [`symbol`](Definition::symbol).
///
/// For AMD they are `linkonce_odr hidden`, as in ROCm's libraries, so that unused ones vanish.
pub fn library(definitions: &[Definition], options: &Options) -> String {
    let linkage = if options.platform().is_amd() { "linkonce_odr hidden " } else { "" };
    let mut module = Module::new(options);
    for definition in definitions {
        definition.add_to(&mut module, definition.symbol(), linkage);
    }
    module.finish()
}
