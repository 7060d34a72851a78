//! The spelling of a function's name in C, in the inline header and in LLVM IR.

use std::fmt::Display;
use std::format;
use std::string::String;

use super::{Function, functions};

const PREFIX: &str = "lanemath_";

impl Function {
    /// Its name in C, such as `lanemath_exp_f32`.
    pub fn symbol(&self) -> String {
        symbol(self.name, self.ty)
    }

    /// The name of its C form over arrays, such as `lanemath_exp_f32_array`.
    pub fn array_symbol(&self) -> String {
        self.symbol() + "_array"
    }
}

/// The [`Function::symbol`] of the function `name` in the type `ty`, whether or not there is one.
#[doc(hidden)]
pub fn symbol(name: &str, ty: impl Display) -> String {
    format!("{PREFIX}{name}_{ty}")
}

/// The function that has this [`symbol`](Function::symbol).
pub fn find_symbol(symbol: &str) -> Option<&'static Function> {
    let (name, ty) = symbol.strip_prefix(PREFIX)?.rsplit_once('_')?;
    functions().iter().copied().find(|function| function.name == name && function.ty.name() == ty)
}
