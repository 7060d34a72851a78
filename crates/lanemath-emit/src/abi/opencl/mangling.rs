//! The Itanium C++ ABI's names for overloaded functions, as clang writes them for OpenCL.

/// A parameter as the source language sees it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Parameter {
    /// The code of its element type: `f` for `float`, `j` for `uint`.
    pub element: &'static str,
    pub lanes: Option<u32>,
    /// For a pointer to that type, its address space. Only one parameter may be a pointer.
    pub space: Option<Space>,
    /// Whether that points to something `const`.
    pub is_const: bool,
}

impl Parameter {
    /// One that is no pointer.
    pub fn of(element: &'static str, lanes: Option<u32>) -> Self {
        Self { element, lanes, space: None, is_const: false }
    }
}

/// How a pointer's address space is spelled, and the number that it has in LLVM.
pub(super) type Space = (&'static str, u32);

pub(super) fn mangle(name: &str, parameters: &[Parameter]) -> String {
    let mut symbol = format!("_Z{}{name}", name.len());
    // A vector type that comes again is written as its place among those seen.
    let mut seen = Vec::new();
    for Parameter { element, lanes, space, is_const } in parameters {
        if let Some((qualifier, _)) = space {
            symbol += &format!("P{qualifier}{}", if *is_const { "K" } else { "" });
        }
        let Some(lanes) = lanes else {
            symbol += element;
            continue;
        };
        let vector = format!("Dv{lanes}_{element}");
        symbol += &match seen.iter().position(|earlier| *earlier == vector) {
            Some(0) => "S_".into(),
            Some(place) => format!("S{}_", place - 1),
            None => {
                seen.push(vector.clone());
                vector
            }
        };
    }
    symbol
}
