//! Choices between zero and a number that is converted after its comparison with zero.

use super::{Case, assert_all};

/// Each with its zero of either sign.
const NARROW: (&str, [u64; 2]) = ("float", [0, 1 << 31]);
const WIDE: (&str, [u64; 2]) = ("double", [0, 1 << 63]);

#[test]
fn a_choice_between_a_converted_number_and_zero_keeps_the_chosen_zeros_sign() {
    let mut cases: Vec<Case> = Vec::new();
    for (cast, (from, zeros), (to, results)) in [("fpext", NARROW, WIDE), ("fptrunc", WIDE, NARROW)]
    {
        for predicate in ["olt", "ole", "ogt", "oge", "ult", "ule", "ugt", "uge"] {
            for (sign, zero) in ["0.0", "-0.0"].into_iter().enumerate() {
                for arms in [[zero, "%x"], ["%x", zero]] {
                    let body = format!(
                        "%t = fcmp {predicate} {from} %a, 0.0  %x = {cast} {from} %a to {to}
                        %r = select i1 %t, {to} {}, {to} {}",
                        arms[0], arms[1]
                    );
                    // The argument is the other zero, so the result tells which was chosen.
                    let chosen = arms[usize::from(!predicate.ends_with('e'))];
                    let result = results[sign ^ usize::from(chosen == "%x")];
                    cases.push((from, to, body.leak(), [zeros[1 - sign], 0, 0], result));
                }
            }
        }
    }
    assert_all("sm_80 gfx90a", 15, &cases);
}

/// As clang writes `if (a > 0.0) r = 0.0; else r = a;`.
#[test]
fn so_does_one_that_is_made_of_branches() {
    let body = "%slot = alloca double  %w = fpext float %a to double  %t = fcmp ogt double %w, 0.0
        br i1 %t, label %above, label %below
        above: store double 0.0, ptr %slot  br label %end
        below: %x = fpext float %a to double  store double %x, ptr %slot  br label %end
        end: %r = load double, ptr %slot";
    assert_all("sm_80 sm_90", 15, &[("float", "double", body, [1 << 31, 0, 0], 1 << 63)]);
}
