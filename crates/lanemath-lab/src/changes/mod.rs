//! Finds the functions whose bits differ from the last release's, and holds the changelog to them.

mod digest;
mod inputs;

use anyhow::{Context, Result, ensure};
use lanemath::catalog::{self, Function};

/// What starts the paragraph of a release that names the functions whose bits it changes.
const HEADING: &str = "Changed bits:";

/// The digests of one release.
pub struct Release {
    /// Such as `0.1.0`.
    pub version: String,
    /// For each `NAME.TYPE`.
    pub digests: Vec<(String, u64)>,
}

impl Release {
    /// The last release, as `release-digests.txt` has it.
    pub fn last() -> Result<Self> {
        let mut lines = include_str!("../../release-digests.txt").lines();
        let version = lines.next().context("the record of the last release is empty")?.into();
        let entry = |line: &str| {
            let (name, digest) = line.split_once(' ')?;
            Some((name.into(), u64::from_str_radix(digest, 16).ok()?))
        };
        let digests = lines.map(|line| entry(line).with_context(|| format!("bad record `{line}`")));
        Ok(Self { version, digests: digests.collect::<Result<_>>()? })
    }

    /// What this build gives for `functions`.
    pub fn of_this_build(functions: &[&Function]) -> Self {
        let names = functions.iter().map(ToString::to_string);
        let digests = names.zip(digest::digests(functions)).collect();
        Self { version: env!("CARGO_PKG_VERSION").into(), digests }
    }

    /// The text of `release-digests.txt`.
    pub fn to_text(&self) -> String {
        let lines = self.digests.iter().map(|(name, digest)| format!("{name} {digest:016x}\n"));
        format!("{}\n{}", self.version, String::from_iter(lines))
    }

    /// Those of `functions` that this release had, with other bits.
    pub fn changed(&self, functions: &[&'static Function]) -> Vec<&'static Function> {
        let released = |function: &'static Function| {
            let name = function.to_string();
            Some((function, self.digests.iter().find(|entry| entry.0 == name)?.1))
        };
        let (functions, then): (Vec<_>, Vec<_>) =
            functions.iter().copied().filter_map(released).unzip();
        let both = functions.iter().zip(then.into_iter().zip(digest::digests(&functions)));
        both.filter(|(_, (then, now))| then != now).map(|(&function, _)| function).collect()
    }

    /// Fails unless `changelog` names each of the `changed` functions, above this release's section.
    pub fn check_changelog(&self, changelog: &str, changed: &[&Function]) -> Result<()> {
        let version = &self.version;
        let sections: Vec<_> = changelog.split("\n## ").skip(1).collect();
        let is_ours = |section: &&str| section.split_whitespace().next() == Some(version);
        let newer = sections.iter().position(is_ours);
        let newer =
            &sections[..newer.with_context(|| format!("the changelog has no {version}"))?];
        ensure!(
            newer.len() <= 1,
            "the digests are those of {version}, which is not the last release; \
             run `lanemath-lab changes --record` in a checkout of that"
        );

        let paragraphs = newer.iter().flat_map(|section| section.split("\n\n"));
        let lists = paragraphs.filter_map(|paragraph| paragraph.strip_prefix(HEADING));
        let named: Vec<_> = lists.flat_map(|list| list.split('`').skip(1).step_by(2)).collect();
        for name in &named {
            let is_known = catalog::functions().iter().any(|function| function.is_named(name));
            ensure!(is_known, "the changelog's \"{HEADING}\" names `{name}`, which is no function");
        }
        let missing = changed.iter().filter(|it| !named.iter().any(|name| it.is_named(name)));
        let missing: Vec<_> = missing.map(|function| format!("`{function}`")).collect();
        ensure!(
            missing.is_empty(),
            "the bits of {} differ from those of {version}; if that is intended, name them in \
             CHANGELOG.md, in a paragraph of the next release that starts with \"{HEADING}\"",
            missing.join(", ")
        );
        Ok(())
    }
}
