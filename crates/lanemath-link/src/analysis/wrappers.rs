//! Where a call ends up once the small functions around it are inlined. Front ends wrap each math
//! function in one or more of their own.

use std::collections::HashMap;
use std::rc::Rc;

use crate::llvm::{Call, Function};

/// A function with no more instructions than this is taken to be inlined.
const WRAPPER_SIZE: usize = 32;

/// The functions that get a copy of some code, and how many copies each gets.
pub type Copies<'c> = HashMap<Function<'c>, usize>;

#[derive(Default)]
pub struct Wrappers<'c>(HashMap<Function<'c>, Rc<Copies<'c>>>);

impl<'c> Wrappers<'c> {
    pub fn copies_of(&mut self, call: Call<'c>) -> Rc<Copies<'c>> {
        let function = call.function();
        if let Some(known) = self.0.get(&function) {
            return known.clone();
        }
        // This also ends a recursion.
        self.0.insert(function, Rc::new([(function, 1)].into()));
        let calls = function.calls();
        if !calls.is_empty() && is_wrapper(function) {
            let all = self.copies_of_all(calls);
            self.0.insert(function, Rc::new(all));
        }
        self.0[&function].clone()
    }

    pub fn copies_of_all(&mut self, calls: impl IntoIterator<Item = Call<'c>>) -> Copies<'c> {
        let mut all = HashMap::new();
        for call in calls {
            for (&caller, &count) in self.copies_of(call).iter() {
                let total = all.entry(caller).or_insert(0);
                *total = count.saturating_add(*total);
            }
        }
        all
    }
}

fn is_wrapper(function: Function) -> bool {
    function.has_keyword("alwaysinline")
        || !function.has_keyword("noinline") && function.instructions().len() <= WRAPPER_SIZE
}
