//! Which functions [`Tier::Correct`] leaves portable, for lack of a correctly rounded form.

use std::collections::BTreeSet;

use super::body::Body;
use super::definition::Definition;
use super::module::Module;
use super::types::Type;
use super::value::Value;
use crate::{Options, Tier};

/// Starts a comment in PTX, before a function's name.
const REMARK: &str = "// lanemath, not correctly rounded: ";

/// Those that `definitions` use, by names such as `j0.f32`. There are none in another tier.
pub fn left_portable(definitions: &[Definition], options: &Options) -> BTreeSet<String> {
    let mut module = Module::new(options);
    for definition in definitions.iter().filter(|_| options.tier == Tier::Correct) {
        definition.add_to(&mut module, definition.name(), "");
    }
    module.left_portable
}

/// Those that NVIDIA's compiler has taken from our libdevice into `ptx`.
#[doc(hidden)]
pub fn left_portable_in_ptx(ptx: &str) -> BTreeSet<String> {
    ptx.lines().filter_map(|line| Some(line.split_once(REMARK)?.1.trim().into())).collect()
}

impl Body<'_> {
    /// Notes that the function `name` is not correctly rounded, and says whether the tier asks for that.
    pub fn note_left_portable(&mut self, name: &str) -> bool {
        let matters = self.options().tier == Tier::Correct;
        self.module.left_portable.extend(matters.then(|| name.into()));
        matters
    }

    /// The same for a function of libdevice. Returns `operand`, one of its numbers.
    pub fn leave_portable(&mut self, name: String, operand: &Value) -> Value {
        if !self.note_left_portable(&name) || !self.platform().is_libnvvm() {
            return operand.clone();
        }
        // That compiler inlines the function and forgets its name, but keeps a comment on a move.
        let bits = self.cast("bitcast", operand, &Type::Int(operand.ty.bits()));
        let (size, register) = (bits.ty.bits(), bits.ty.ptx_register());
        let code = format!("mov.b{size} $0, $1; {REMARK}{name}");
        let moved =
            self.assembly(&code, &format!("={register},{register}"), &bits.ty.clone(), &[bits]);
        self.cast("bitcast", &moved, &operand.ty)
    }
}
