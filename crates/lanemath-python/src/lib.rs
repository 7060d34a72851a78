//! `lanemath._native`: the catalog as NumPy's ufuncs, and as LLVM IR for `lanemath.triton`.

mod bfloat16;
mod errors;
mod flags;
mod inner_loop;
mod numpy;
mod triton;
mod ufuncs;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    let numpy = numpy::Api::import(module.py())?;
    for ufunc in ufuncs::all() {
        let object = numpy.create(&ufunc)?;
        for name in ufunc.names() {
            module.add(name, &object)?;
        }
        module.setattr(ufunc.own_name(), object)?;
    }
    // Unlike `add`, this keeps them out of `__all__`.
    module.setattr("__version__", env!("CARGO_PKG_VERSION"))?;
    module.setattr("_TIERS", triton::tiers())?;
    module.setattr("_library", wrap_pyfunction!(triton::library, module)?)?;
    module.setattr("_approximation", wrap_pyfunction!(triton::approximation, module)?)
}
