//! The catalog as a list.

use std::sync::LazyLock;
use std::vec::Vec;

use super::{Function, Type, Visitor};
use crate::cpu::Word;
use crate::kernel::Kernel;

impl Visitor for Vec<&'static Function> {
    fn visit<K: Kernel, E: Word>(&mut self, function: &'static Function, _: K) {
        self.push(function);
    }
}

/// Every function in every type, family by family.
pub fn functions() -> &'static [&'static Function] {
    static FUNCTIONS: LazyLock<Vec<&Function>> = LazyLock::new(|| {
        let mut functions = Vec::new();
        super::visit(&mut functions);
        functions
    });
    &FUNCTIONS
}

/// The function with this name and type.
pub fn find(name: &str, ty: Type) -> Option<&'static Function> {
    functions().iter().copied().find(|function| function.ty == ty && function.name == name)
}
