//! What `check` reports, and `link` warns of or fails with.

use std::fmt;

use lanemath_emit::approximations::Hazard;

/// One problem in a kernel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Whether it stops the kernel from compiling.
    pub severity: Severity,
    /// The class of problem.
    pub kind: Kind,
    /// What is wrong.
    pub message: String,
    /// The symbol that is called or used, if the problem is about one.
    pub symbol: Option<String>,
    /// The function that has the problem, unless it is the whole module's.
    pub function: Option<String>,
    /// A shortest chain of calls from a kernel, or else an exported function, down to `function`.
    pub call_chain: Vec<String>,
    /// The place in the kernel's source, if the module has debug information.
    pub location: Option<Location>,
    /// What to do about it.
    pub remedy: String,
}

/// A line of source code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Location {
    /// The file, as the debug information names it.
    pub file: String,
    /// The line, counted from 1.
    pub line: u32,
}

/// How much a [`Finding`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// The kernel does not compile.
    Error,
    /// It compiles, but its bits may differ between targets, or `link` has to change it.
    Warning,
}

/// The class of a [`Finding`]. It prints as a fixed name such as `unresolved-call`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A function or variable that is not math, and that nothing defines.
    UnresolvedCall,
    /// A math function that lanemath does not have.
    UnknownMath,
    /// An `llvm.*` name that neither LLVM nor lanemath knows.
    UnknownIntrinsic,
    /// An intrinsic of another architecture.
    ForeignIntrinsic,
    /// A math function declared or called with the wrong types.
    WrongSignature,
    /// LLVM rejects the module or cannot generate code for it.
    DoesNotCompile,
    /// A graphics shader in a module for the compute runtime.
    Shader,
    /// Host code takes a math function from another library.
    ForeignMath,
    /// A part of the file cannot be read, and so may hold anything.
    NotExamined,
    /// Fast-math flags or attributes.
    FastMath,
    /// A multiply and an add that may be fused.
    Contraction,
    /// Subnormals become zero.
    FlushToZero,
    /// An approximate instruction or function.
    Approximation,
    /// A floating-point sum that threads share, whose order depends on how threads are scheduled.
    AtomicSum,
    /// A matrix or dot instruction, whose order and rounding are the hardware's own.
    Matrix,
    /// A function that [`Tier::Correct`](crate::Tier::Correct) has no correctly rounded form of.
    NotCorrectlyRounded,
}

impl Kind {
    /// Whether it is in the nature of the operation, so that `--strict` can only warn of it.
    pub(crate) fn is_beyond_strict(self) -> bool {
        matches!(self, Self::AtomicSum | Self::Matrix)
    }
}

impl From<Hazard> for Kind {
    fn from(hazard: Hazard) -> Self {
        match hazard {
            Hazard::Approximation(_) => Self::Approximation,
            Hazard::Flushing => Self::FlushToZero,
            Hazard::AtomicSum => Self::AtomicSum,
            Hazard::Matrix => Self::Matrix,
        }
    }
}

impl Finding {
    pub(crate) fn new(kind: Kind, message: impl Into<String>, remedy: impl Into<String>) -> Self {
        let severity = match kind {
            Kind::ForeignMath | Kind::NotExamined => Severity::Warning,
            Kind::Shader | Kind::FastMath | Kind::Contraction => Severity::Warning,
            Kind::FlushToZero | Kind::Approximation => Severity::Warning,
            Kind::AtomicSum | Kind::Matrix | Kind::NotCorrectlyRounded => Severity::Warning,
            Kind::UnresolvedCall | Kind::UnknownMath | Kind::UnknownIntrinsic => Severity::Error,
            Kind::ForeignIntrinsic | Kind::WrongSignature | Kind::DoesNotCompile => Severity::Error,
        };
        let (message, remedy, call_chain) = (message.into(), remedy.into(), Vec::new());
        Self {
            severity,
            kind,
            message,
            symbol: None,
            function: None,
            call_chain,
            location: None,
            remedy,
        }
    }

    /// Whether its severity is [`Severity::Error`].
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// A symbol's name in backquotes, with whatever could disturb a terminal escaped.
pub(crate) fn quoted(name: &str) -> String {
    format!("`{}`", name.escape_debug())
}

/// The message, then a line each for the place, the call chain and the remedy.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        if let Some(function) = &self.function {
            write!(f, "\n  in: {}", quoted(function))?;
        }
        if let Some(Location { file, line }) = &self.location {
            write!(f, " at {}:{line}", file.escape_debug())?;
        }
        if self.call_chain.len() > 1 {
            let names: Vec<String> = self.call_chain.iter().map(|name| quoted(name)).collect();
            write!(f, "\n  through: {}", names.join(" -> "))?;
        }
        write!(f, "\n  help: {}", self.remedy)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::UnresolvedCall => "unresolved-call",
            Self::ForeignMath => "foreign-math",
            Self::NotExamined => "not-examined",
            Self::UnknownMath => "unknown-math",
            Self::UnknownIntrinsic => "unknown-intrinsic",
            Self::ForeignIntrinsic => "foreign-intrinsic",
            Self::WrongSignature => "wrong-signature",
            Self::DoesNotCompile => "does-not-compile",
            Self::Shader => "shader",
            Self::FastMath => "fast-math",
            Self::Contraction => "contraction",
            Self::FlushToZero => "flush-to-zero",
            Self::Approximation => "approximation",
            Self::AtomicSum => "atomic-sum",
            Self::Matrix => "matrix",
            Self::NotCorrectlyRounded => "not-correctly-rounded",
        })
    }
}

/// The candidate that `name` is most likely a misspelling of.
pub(crate) fn nearest<T: AsRef<str>>(
    name: &str,
    candidates: impl IntoIterator<Item = T>,
) -> Option<T> {
    // The distance costs the product of the lengths, and nothing we suggest is long.
    let name = Some(name.to_lowercase()).filter(|name| name.len() < 100)?;
    (candidates.into_iter())
        .map(|candidate| (strsim::damerau_levenshtein(&name, candidate.as_ref()), candidate))
        .filter(|(distance, _)| *distance <= 2.min(name.len() / 2))
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}
