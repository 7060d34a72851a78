//! A quick share of the generator's kernels. `lanemath-machine` runs more.

use lanemath_link::{Llvm, Target};
use lanemath_machine::generator::{Kernel, failures};
use lanemath_machine::targets_of;

fn assert_right(llvm: Llvm, target: &Target, kernels: &[Kernel]) {
    let failures = failures(llvm, target, kernels);
    if let Some(first) = failures.first() {
        panic!(
            "{} fail. {target}, {llvm}, {}",
            failures.len(),
            first.clone().reduced(llvm, target)
        );
    }
}

/// About `count` kernels, of which each target and each LLVM gets other ones.
pub fn a_share(llvm: Llvm, count: u64) {
    let targets = targets_of(llvm);
    let each = count / targets.len() as u64;
    for (target, index) in targets.iter().zip(0..) {
        let first = u64::from(llvm.major()) * 1_000_000 + index * each;
        assert_right(llvm, target, &Vec::from_iter((first..first + each).map(Kernel::random)));
    }
}

#[test]
fn random_kernels_give_the_results_of_ieee_754() {
    a_share(crate::main_llvm(), 900);
}

#[test]
fn every_conversion_gives_the_result_of_ieee_754() {
    let llvm = crate::main_llvm();
    for (target, index) in targets_of(llvm).iter().zip(0..) {
        assert_right(llvm, target, &Kernel::conversions(1000 * index));
    }
}
