//! The calls for which the correct tier has only a portable function.

use super::calls::CallGraph;
use crate::finding::quoted;
use crate::kernel::Kernel;
use crate::steps::math::{self, Scope};
use crate::{Finding, Kind, Tier, library};

/// One finding for each function, at its first use.
pub fn find(kernel: &Kernel) -> Vec<Finding> {
    if kernel.tier != Tier::Correct {
        return Vec::new();
    }
    let graph = CallGraph::of(kernel);
    let finding = |math::Replacement { declaration, definition, .. }| {
        let first = graph.uses.iter().find(|it| it.used == *declaration)?;
        library::is_left_portable(kernel, definition).then_some(())?;
        let symbol = declaration.name();
        let finding = Finding::new(
            Kind::NotCorrectlyRounded,
            format!("{} has no correctly rounded form, and gets the portable one", quoted(&symbol)),
            "its bits are the same on every target, but a later release may change them",
        );
        Some(graph.place(
            Finding { symbol: Some(symbol), ..finding },
            first.user,
            first.instruction,
        ))
    };
    math::select(kernel, Scope::All).into_iter().filter_map(finding).collect()
}
