//! Keeping the optimiser's time linear in the number of math calls.

use std::collections::HashMap;

use crate::analysis::wrappers::Wrappers;
use crate::intrinsics::Intrinsic;
use crate::kernel::Kernel;
use crate::library;
use crate::llvm::Call;

/// How many of our instructions may be inlined into one function. Beyond that the costliest
/// functions stay calls, since LLVM's time grows faster than a function's size.
const INLINE_BUDGET: usize = 10_000;

/// Inlining a function this small costs no more than calling it.
const ALWAYS_INLINE_SIZE: usize = 8;

/// The vectorisers skip a function with more math calls than this.
const MOST_CALLS_VECTORISED: usize = 2000;

/// Takes the calls of our functions, each with its callee's size. A call is inlined if all calls of
/// that function fit, in each caller that gets a copy of it.
pub fn limit_inlining(mut calls: Vec<(Call, usize)>) {
    calls.retain(|&(_, size)| size > ALWAYS_INLINE_SIZE);
    let mut wrappers = Wrappers::default();
    let (mut copies, mut growth) = (Vec::new(), HashMap::new());
    for (call, size) in calls {
        for (&caller, &count) in wrappers.copies_of(call).iter() {
            let pair = (caller, call.called());
            let total = growth.entry(pair).or_insert(0);
            *total = size.saturating_mul(count).saturating_add(*total);
            copies.push((call, pair));
        }
    }
    copies.sort_by_key(|(_, pair)| growth[pair]);
    let (mut spent, mut fits) = (HashMap::new(), HashMap::new());
    for (call, pair @ (caller, _)) in copies {
        let decide = || {
            let spent = spent.entry(caller).or_insert(0);
            *spent = growth[&pair].saturating_add(*spent);
            *spent <= INLINE_BUDGET
        };
        if !*fits.entry(pair).or_insert_with(decide) {
            call.add_keyword("noinline");
        }
    }
}

/// The vectorisers take time quadratic in a block's loads and stores. Math that stays an intrinsic
/// counts too.
pub fn limit_vectorising(kernel: &Kernel) {
    let declarations = kernel.module.functions().into_iter().filter(|it| it.is_declaration());
    let math = declarations.filter(|&it| Intrinsic::of(it).is_some() || library::is_ours(it));
    let counts = Wrappers::default().copies_of_all(math.flat_map(|function| function.calls()));
    for (caller, _) in counts.into_iter().filter(|&(_, count)| count > MOST_CALLS_VECTORISED) {
        caller.add_keyword("noimplicitfloat");
    }
}
