//! The loops for the `bfloat16` of `ml_dtypes`, a type that NumPy does not have built in.

use std::ffi::{c_int, c_void};
use std::ptr::{self, NonNull};

use lanemath::catalog::Type;
use pyo3::exceptions::PyModuleNotFoundError;
use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyCapsule, PyTuple};

use crate::inner_loop::{self, Loop};
use crate::numpy::{InnerLoop, Table, succeeded, type_number};

/// `PyUFunc_RegisterLoopForType`.
type AddLoop = unsafe extern "C" fn(
    ufunc: *mut PyObject,
    user_type: c_int,
    inner_loop: InnerLoop,
    types: *const c_int,
    data: *const c_void,
) -> c_int;

/// `PyUFunc_AddPromoter`.
type AddPromoter = unsafe extern "C" fn(
    ufunc: *mut PyObject,
    classes: *mut PyObject,
    promoter: *mut PyObject,
) -> c_int;

/// The class of the dtype, which is what NumPy dispatches on.
static CLASS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();

pub struct Bfloat16<'py> {
    number: c_int,
    /// The classes of `bfloat16`, of Python's `int` and of its `float`.
    classes: [Bound<'py, PyAny>; 3],
    add_loop: AddLoop,
    add_promoter: AddPromoter,
}

impl<'py> Bfloat16<'py> {
    /// There is none unless `ml_dtypes` is installed.
    pub fn import(py: Python<'py>) -> PyResult<Option<Self>> {
        let scalar = match py.import("ml_dtypes") {
            Err(error) if error.is_instance_of::<PyModuleNotFoundError>(py) => return Ok(None),
            module => module?.getattr("bfloat16")?,
        };
        let dtype = py.import("numpy")?.call_method1("dtype", (scalar,))?;
        let class = CLASS.get_or_init(py, || dtype.get_type().into_any().unbind()).bind(py).clone();
        let (arrays, ufuncs) = (Table::import(py, "_ARRAY_API")?, Table::import(py, "_UFUNC_API")?);
        // SAFETY: the tables have these there. The first two are `PyArray_Py{Long,Float}DType`.
        unsafe {
            let [int, float] = [355, 356].map(|at| Bound::from_borrowed_ptr(py, arrays.get(at)));
            Ok(Some(Self {
                number: dtype.getattr("num")?.extract()?,
                classes: [class, int, float],
                add_loop: ufuncs.get(2),
                add_promoter: ufuncs.get(44),
            }))
        }
    }

    pub fn add(&self, ufunc: &Bound<'py, PyAny>, inner: &'static Loop) -> PyResult<()> {
        let number = |&ty: &Type| type_number(ty).unwrap_or(self.number);
        let types = Vec::from_iter(inner.types.iter().map(number)).leak().as_ptr();
        // SAFETY: the loop's data describes its types.
        succeeded(ufunc.py(), unsafe {
            (self.add_loop)(ufunc.as_ptr(), self.number, inner_loop::run, types, inner.as_data())
        })?;
        if inner.function.args.iter().all(|arg| arg.ty == Type::BF16) {
            self.keep_beside_scalars(ufunc, inner)?;
        }
        Ok(())
    }

    /// By itself NumPy would compute `power(x, 2.0)` in `float32`, though `x * 2.0` keeps the type.
    fn keep_beside_scalars(&self, ufunc: &Bound<'py, PyAny>, inner: &Loop) -> PyResult<()> {
        let (py, count) = (ufunc.py(), inner.function.args.len() as u32);
        let address = NonNull::new(promote as *mut c_void).expect("a function has an address");
        // SAFETY: a capsule of this name holds a `PyArrayMethod_PromoterFunction`.
        let promoter =
            unsafe { PyCapsule::new_with_pointer(py, address, c"numpy._ufunc_promoter")? };
        for combination in 0..3_usize.pow(count) {
            let choices = Vec::from_iter((0..count).map(|arg| combination / 3_usize.pow(arg) % 3));
            if combination > 0 && choices.contains(&0) {
                let mut classes = Vec::from_iter(choices.iter().map(|&it| Some(&self.classes[it])));
                classes.resize(inner.types.len(), None);
                let classes = PyTuple::new(py, classes)?;
                // SAFETY: the tuple has a class or `None` for each operand.
                succeeded(py, unsafe {
                    (self.add_promoter)(ufunc.as_ptr(), classes.as_ptr(), promoter.as_ptr())
                })?;
            }
        }
        Ok(())
    }
}

/// The start of NumPy's `PyUFuncObject`.
#[repr(C)]
struct Counts {
    head: PyObject,
    args: c_int,
    results: c_int,
}

/// Gives each argument the class that the caller chose for the first result, or else `bfloat16`.
///
/// # Safety
///
/// The thread is attached, and each array has a place for each operand.
unsafe extern "C" fn promote(
    ufunc: *const Counts,
    _given: *const *mut PyObject,
    chosen: *const *mut PyObject,
    promoted: *mut *mut PyObject,
) -> c_int {
    // SAFETY: that is what NumPy promises. It takes over the references.
    unsafe {
        let (args, results) = ((*ufunc).args as usize, (*ufunc).results as usize);
        let chosen = |index| NonNull::new(*chosen.add(index)).map(NonNull::as_ptr);
        let ours = CLASS.get(Python::assume_attached()).map(Py::as_ptr);
        for index in 0..args + results {
            let usual = chosen(args).or(ours).filter(|_| index < args);
            let class = chosen(index).or(usual).unwrap_or(ptr::null_mut());
            ffi::Py_IncRef(class);
            *promoted.add(index) = class;
        }
    }
    0
}
