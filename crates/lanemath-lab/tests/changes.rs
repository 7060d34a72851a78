//! No function's bits change without a word in the changelog.

use lanemath::catalog::{self, Type};
use lanemath_lab::changes::Release;
use lanemath_lab::select::{find, restriction};

#[test]
fn the_changelog_names_every_function_that_differs_from_the_last_release() {
    let release = Release::last().unwrap();
    assert!(!release.digests.is_empty());
    for (name, _) in &release.digests {
        assert!(find(name).is_some(), "the released {name} is gone{}", restriction());
    }
    let changed = release.changed(catalog::functions());
    release.check_changelog(include_str!("../../../CHANGELOG.md"), &changed).unwrap();
}

#[test]
fn other_bits_are_found() {
    let [rint, round] = ["rint", "round"].map(|name| catalog::find(name, Type::F32).unwrap());
    let mut release = Release::of_this_build(&[rint, round]);
    // These two differ only on ties.
    release.digests[1].1 = release.digests[0].1;
    let changed = release.changed(&[rint, round]);
    assert_eq!(Vec::from_iter(changed.iter().map(ToString::to_string)), ["round.f32"]);
}

#[test]
fn only_the_list_of_the_next_release_counts() {
    let release = Release { version: "0.1.0".into(), digests: Vec::new() };
    let check = |sections: &str| {
        let changelog = format!("# Changelog\n\n{sections}\n\n## 0.1.0\n\nChanged bits: `pow`.\n");
        let outcome = release.check_changelog(&changelog, &[find("pow.f32").unwrap()]);
        outcome.err().map(|error| error.to_string()).unwrap_or_default()
    };
    assert_eq!(check("## 0.2.0\n\nChanged bits: `exp`,\n`pow`."), "");
    assert_eq!(check("## 0.2.0\n\nNews.\n\nChanged bits: `pow.f32`."), "");
    for silent in
        ["", "## 0.2.0\n\n`pow` is faster.", "## 0.2.0\n\nChanged bits: `pow.f64`, `powr`."]
    {
        assert!(check(silent).starts_with("the bits of `pow.f32` differ"), "{silent}");
    }
    assert!(
        check("## 0.2.0\n\nChanged bits: `pow`, `pwo`.").contains("`pwo`, which is no function")
    );
    assert!(check("## 0.3.0\n\nChanged bits: `pow`.\n\n## 0.2.0").contains("not the last release"));
}
