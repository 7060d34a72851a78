//! Running the emitted IR on this processor.

use std::fmt;

use lanemath::catalog::{Function, Parameter};
use lanemath_emit::{Arch, Options, abi};

use crate::llvm::Jit;
use crate::{Error, Llvm, driver};

/// Functions of the catalog, compiled for this processor from the IR that GPUs get.
///
/// ```
/// use lanemath::catalog::{self, Type};
///
/// let exp = catalog::find("exp", Type::F32).unwrap();
/// let code = lanemath_link::Llvm::find()?.compile_for_host(&[exp])?;
/// let results = code.run(exp, &[&1.5_f32.to_ne_bytes()]);
/// assert_eq!(results, [lanemath::exp(1.5_f32).to_ne_bytes()]);
/// # Ok::<(), lanemath_link::Error>(())
/// ```
pub struct HostCode {
    jit: Jit,
    functions: Vec<&'static Function>,
}

impl Llvm {
    /// Compiles the IR of `functions` for this processor.
    #[doc(hidden)]
    pub fn compile_for_host(&self, functions: &[&'static Function]) -> Result<HostCode, Error> {
        let resolve = |function: &Function| {
            abi::resolve(&function.symbol(), None).expect("each function has its name")
        };
        let definitions: Vec<_> = functions.iter().copied().map(resolve).collect();
        let mut text =
            lanemath_emit::llvm::module(&definitions, &Options::new(Arch::Host, self.major()));
        text.extend((functions.iter().zip(&definitions).enumerate()).map(
            |(index, (function, definition))| {
                driver::row(&Jit::row_name(index), function, definition.name(), 0)
            },
        ));
        Ok(HostCode { jit: self.jit(text, functions.len())?, functions: functions.into() })
    }
}

impl HostCode {
    /// Computes a column for each result of `function` from a column for each argument. A column
    /// holds the bytes of a slice of the parameter's type.
    ///
    /// # Panics
    ///
    /// If `function` is not among those compiled, or the columns do not suit it or each other.
    pub fn run(&self, function: &Function, args: &[&[u8]]) -> Vec<Vec<u8>> {
        let is_it = |known: &&Function| (known.name, known.ty) == (function.name, function.ty);
        let index = self.functions.iter().position(is_it).expect("the function was compiled");
        let Function { args: parameters, results, .. } = self.functions[index];
        let sizes =
            |list: &[Parameter]| Vec::from_iter(list.iter().map(|parameter| parameter.ty.size()));
        // SAFETY: `driver::row` wrote this function, for elements of these types.
        unsafe { self.jit.run(index, args, &sizes(parameters), &sizes(results)) }
    }
}

impl fmt::Debug for HostCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.functions.iter().map(ToString::to_string)).finish()
    }
}
