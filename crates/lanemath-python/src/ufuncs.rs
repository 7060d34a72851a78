//! The catalog's functions, grouped into ufuncs: their names, loops and documentation.

use lanemath::catalog::{self, Bound, Function, Type};
use lanemath::lanes::Rounding;

/// Our names, and NumPy's for the same functions.
const NUMPY_NAMES: [(&str, &str); 8] = [
    ("asin", "arcsin"),
    ("acos", "arccos"),
    ("atan", "arctan"),
    ("atan2", "arctan2"),
    ("asinh", "arcsinh"),
    ("acosh", "arccosh"),
    ("atanh", "arctanh"),
    ("pow", "power"),
];

/// The names that mean something else in NumPy.
const FALSE_FRIENDS: [(&str, &str); 2] = [
    ("remainder", "This is C's and `math.remainder`. `numpy.remainder` is `x % y`."),
    ("round", "This is C's. `numpy.round` takes halves to even, as `rint` does."),
];

/// pandas goes by a ufunc's name alone, and would compute these with its own operators.
const TAKEN_FOR_OPERATORS: [&str; 2] = ["power", "remainder"];

/// All types of one function.
pub struct Ufunc {
    /// The entry that it is named after.
    pub main: &'static Function,
    /// Narrowest first, since NumPy takes the first to which the arguments convert without loss.
    pub functions: Vec<&'static Function>,
}

pub fn all() -> Vec<Ufunc> {
    let families = catalog::functions().chunk_by(|a, b| a.name == b.name);
    families.map(Ufunc::of).collect()
}

impl Ufunc {
    fn of(family: &[&'static Function]) -> Self {
        let main = family[0];
        let lacks = |ty| family.iter().all(|it| it.ty != ty);
        let joins = |other: &&Function| {
            is_complex_form(other, main) || is_rounded_half(other, main) && lacks(other.ty)
        };
        let mut functions = family.to_vec();
        functions.extend(catalog::functions().iter().copied().filter(joins));
        functions.sort_by_key(|it| (is_complex(it), it.ty));
        Self { main, functions }
    }

    /// The catalog's, and then NumPy's if that differs.
    pub fn names(&self) -> Vec<&'static str> {
        [self.main.name].into_iter().chain(self.look_up(&NUMPY_NAMES)).collect()
    }

    /// Its `__name__`, which warnings show and pickles hold.
    pub fn own_name(&self) -> String {
        let name = self.look_up(&NUMPY_NAMES).unwrap_or(self.main.name);
        format!("{name}{}", if TAKEN_FOR_OPERATORS.contains(&name) { "_" } else { "" })
    }

    /// What it computes, and its bound in each type.
    pub fn documentation(&self) -> String {
        let names = |list: &[catalog::Parameter]| Vec::from_iter(list.iter().map(|it| it.name));
        let (args, results) =
            (names(self.main.args).join(", "), names(self.main.results).join(", "));
        let mut paragraphs = vec![
            format!("{}({args}) -> {results}", self.main.name),
            without_links(self.main.description),
        ];
        paragraphs.extend(self.look_up(&FALSE_FRIENDS).map(String::from));
        let bounds = self.functions.chunk_by(|a, b| a.bound == b.bound).map(|same| {
            let types = Vec::from_iter(same.iter().map(|it| dtype(it)));
            format!("{}: {}", types.join(", "), same[0].bound)
        });
        paragraphs.push(Vec::from_iter(bounds).join("\n"));
        paragraphs.join("\n\n")
    }

    fn look_up(&self, table: &[(&str, &'static str)]) -> Option<&'static str> {
        table.iter().find(|(name, _)| *name == self.main.name).map(|(_, found)| *found)
    }
}

fn is_complex(function: &Function) -> bool {
    function.args[0].ty.parts() == 2
}

/// Whether `other` is to `real` what C's `cexp` is to `exp`.
fn is_complex_form(other: &Function, real: &Function) -> bool {
    is_complex(other) && other.name.strip_prefix('c') == Some(real.name)
}

/// `cr_exp` has no 16-bit entries, since those of `exp` are correctly rounded already.
fn is_rounded_half(other: &Function, main: &Function) -> bool {
    let is_rounded = |it: &Function| it.bound == Bound::Rounded(Rounding::Nearest);
    other.ty.is_half() && other.operation == main.operation && is_rounded(other) && is_rounded(main)
}

/// NumPy's name for the type that `function` is for.
fn dtype(function: &Function) -> String {
    let bits = 8 * function.ty.size();
    match function.ty {
        Type::BF16 => "bfloat16".into(),
        _ if is_complex(function) => format!("complex{}", 2 * bits),
        _ => format!("float{bits}"),
    }
}

/// Rust's documentation as plain text, in which ``[`exp`](crate::exp())`` is `` `exp` ``.
fn without_links(description: &str) -> String {
    let lines = Vec::from_iter(description.trim().lines().map(str::trim));
    let mut text = lines.join("\n");
    while let Some(end) = text.find("`](") {
        let mut depth = 0;
        let closes = |letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        };
        let target = end + "`]".len();
        let length = text[target..].find(closes).expect("a link's parentheses match");
        text.replace_range(target..=target + length, "");
    }
    text.replace("[`", "`").replace("`]", "`")
}
