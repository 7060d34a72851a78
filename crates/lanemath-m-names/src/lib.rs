//! The names of libm and libmvec that `liblanemath_m` defines. It may change in any release.
//!
//! The library's build script and the `lanemath` command both read this list. Each name has a second
//! one that no other library has, so that an object which uses it cannot be linked to another libm.
//!
//! ```
//! use lanemath_m_names::{Architecture, renames, symbols};
//!
//! let exp = symbols().find(|symbol| symbol.name == "expf").unwrap();
//! assert_eq!(exp.prototype(&exp.own_name()), "float lanemath_m_expf(float)");
//!
//! let renamed = |name: &str| renames(Architecture::X86_64).find(|(from, _)| from == name);
//! assert_eq!(renamed("_ZGVdN8v_expf").unwrap().1, "_ZGVdN8v_lanemath_m_expf");
//! assert_eq!(renamed("__lgammaf_r_finite").unwrap().1, "lanemath_m___lgammaf_r_finite");
//! assert_eq!(renamed("expl"), None);
//! ```

mod list;
mod vector;

use lanemath::catalog::{self, Tier, Type};
use lanemath::internal::Body;
pub use list::FUNCTIONS;
pub use vector::{Architecture, VectorForm, VectorIsa};

/// What the second name of every function starts with.
pub const OWN_PREFIX: &str = "lanemath_m_";

/// A function of libm, in both precisions.
#[derive(Clone, Copy, Debug)]
pub struct Function {
    /// The name for `double`.
    pub name: &'static str,
    /// The function of lanemath's catalog that does most of its work.
    pub computed_by: &'static str,
    /// What it returns.
    pub result: CType,
    /// What it takes.
    pub args: &'static [CType],
    /// Whether C leaves no freedom in its result, so that every libm gives the same bits.
    pub is_exact: bool,
    /// Whether it has vector forms.
    pub has_vector_forms: bool,
    /// Whether glibc before 2.31 called it `__NAME_finite` under `-ffinite-math-only`.
    pub has_finite_alias: bool,
    /// Whether it has names for `_Float32`, `_Float64` and `_Float32x`, such as `expf32`.
    pub has_sized_aliases: bool,
}

/// The type of an argument or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum CType {
    Void,
    /// `float` or `double`.
    Real,
    Complex,
    Int,
    Long,
    LongLong,
    RealPointer,
    IntPointer,
}

impl CType {
    /// How C spells it.
    pub fn in_c(self, precision: Precision) -> String {
        let real = match precision {
            Precision::Single => "float",
            Precision::Double => "double",
        };
        match self {
            Self::Void => "void".into(),
            Self::Real => real.into(),
            Self::Complex => format!("{real} _Complex"),
            Self::Int => "int".into(),
            Self::Long => "long".into(),
            Self::LongLong => "long long".into(),
            Self::RealPointer => format!("{real} *"),
            Self::IntPointer => "int *".into(),
        }
    }
}

/// `float` or `double`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Precision {
    Single,
    Double,
}

/// One scalar name of a function.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Symbol {
    /// Such as `expf`.
    pub name: String,
    pub function: &'static Function,
    pub precision: Precision,
    /// Whether it is one of glibc's further names, such as `__expf_finite` or `expf32`.
    pub is_alias: bool,
}

impl Function {
    /// Its names in one precision, the usual one first.
    pub fn symbols(&'static self, precision: Precision) -> impl Iterator<Item = Symbol> {
        // A type's suffix comes before the `_r` of `lgamma_r`.
        let (stem, tail) = self.name.strip_suffix("_r").map_or((self.name, ""), |it| (it, "_r"));
        let (suffix, sized): (_, &[_]) = match precision {
            Precision::Single => ("f", &["f32"]),
            Precision::Double => ("", &["f64", "f32x"]),
        };
        let mut names = vec![format!("{stem}{suffix}{tail}")];
        if self.has_finite_alias {
            names.push(format!("__{}_finite", names[0]));
        }
        if self.has_sized_aliases {
            names.extend(sized.iter().map(|suffix| format!("{stem}{suffix}{tail}")));
        }
        let symbol =
            move |(index, name)| Symbol { name, function: self, precision, is_alias: index > 0 };
        names.into_iter().enumerate().map(symbol)
    }
}

impl Symbol {
    /// The second name, such as `lanemath_m_expf`.
    pub fn own_name(&self) -> String {
        format!("{OWN_PREFIX}{}", self.name)
    }

    /// The function that it is [`computed_by`](Function::computed_by), if the build has that.
    pub fn in_catalog(&self) -> Option<&'static catalog::Function> {
        let ty = match self.precision {
            Precision::Single => Type::F32,
            Precision::Double => Type::F64,
        };
        catalog::find(self.function.computed_by, ty)
    }

    /// The `cr_` functions of the catalog that give its results, in their order, if it has such forms.
    pub fn correct_forms(&self) -> Option<Vec<&'static str>> {
        let body = self.in_catalog()?.body(Tier::Correct, None);
        let Body::Correct(first, second) = body else { return None };
        Some([first].into_iter().chain(second).map(|form| form.name).collect())
    }

    /// The name of its correctly rounded form, such as `lanemath_m_cr_expf`.
    pub fn correct_name(&self) -> Option<String> {
        self.correct_forms().map(|_| format!("{OWN_PREFIX}cr_{}", self.name))
    }

    /// The name that its calls get in `tier`.
    pub fn name_in(&self, tier: Tier) -> String {
        let correct = (tier == Tier::Correct).then(|| self.correct_name());
        correct.flatten().unwrap_or_else(|| self.own_name())
    }

    /// C's declaration of a function `name` with this one's type, without a semicolon.
    pub fn prototype(&self, name: &str) -> String {
        let args: Vec<_> = self.function.args.iter().map(|arg| arg.in_c(self.precision)).collect();
        format!("{} {name}({})", self.function.result.in_c(self.precision), args.join(", "))
    }
}

/// Every scalar name.
pub fn symbols() -> impl Iterator<Item = Symbol> {
    let both =
        |it: &'static Function| it.symbols(Precision::Double).chain(it.symbols(Precision::Single));
    FUNCTIONS.iter().flat_map(both)
}

/// Every scalar and vector name on `architecture`, and its second name.
pub fn renames(architecture: Architecture) -> impl Iterator<Item = (String, String)> {
    symbols().flat_map(move |symbol| {
        let forms = symbol.vector_forms(architecture).into_iter().map(|form| form.prefix);
        let pair = move |prefix| {
            (format!("{prefix}{}", symbol.name), format!("{prefix}{}", symbol.own_name()))
        };
        [String::new()].into_iter().chain(forms).map(pair)
    })
}
