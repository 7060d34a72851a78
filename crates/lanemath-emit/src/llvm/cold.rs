//! Cold paths, each one function that is never inlined.

use super::{Body, Type, Value, control, types};
use crate::graph::Cold;

impl Body<'_> {
    pub(super) fn call_cold(&mut self, cold: &Cold, args: &[Value]) -> Value {
        let (name, ty) = (format!("__lanemath_cold_{}", cold.name), Type::from(cold.kind));
        if self.module.defined.insert(name.clone()) {
            let (mut body, args) = Body::new(self.module, &vec![ty.clone(); args.len()]);
            let result = control::print(&mut body, &cold.graph, &args).pop();
            body.finish("internal ", &name, "cold noinline", result);
        }
        self.instruction(&ty, format!("call {ty} @{name}({})", types::list(args)))
    }
}
