//! Creating ufuncs through NumPy's C API.
//!
//! The indices and signatures are those of NumPy 2's headers. NumPy keeps the pointers that it is given,
//! so all that they point to is leaked.

use std::ffi::{CString, c_char, c_int, c_long, c_void};
use std::ptr::NonNull;

use lanemath::catalog::Type;
use lanemath::internal::Operation::{Fmax, Fmin, Maximum, Minimum};
use pyo3::exceptions::{PyAttributeError, PyImportError};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::bfloat16::Bfloat16;
use crate::inner_loop::{self, Loop};
use crate::ufuncs::Ufunc;

/// `PyUFuncGenericFunction`.
pub type InnerLoop =
    unsafe extern "C" fn(*const *mut u8, *const isize, *const isize, *const c_void);

/// `PyUFunc_FromFuncAndData`.
type Create = unsafe extern "C" fn(
    loops: *const InnerLoop,
    data: *const *const c_void,
    types: *const c_char,
    loop_count: c_int,
    args: c_int,
    results: c_int,
    identity: c_int,
    name: *const c_char,
    documentation: *const c_char,
    unused: c_int,
) -> *mut ffi::PyObject;

/// `PyUFunc_None`.
const NO_IDENTITY: c_int = -1;
/// `PyUFunc_ReorderableNone`, which lets `reduce` take several axes.
const NO_IDENTITY_IN_ANY_ORDER: c_int = -2;

/// One of the tables of pointers that make up the API. NumPy is never unloaded.
pub struct Table(NonNull<*const c_void>);

impl Table {
    pub fn import(py: Python, name: &str) -> PyResult<Self> {
        let version: String = py.import("numpy")?.getattr("__version__")?.extract()?;
        if !version.starts_with("2.") {
            return Err(PyImportError::new_err(format!("lanemath needs NumPy 2, not {version}")));
        }
        let capsule = py.import("numpy._core._multiarray_umath")?.getattr(name)?;
        Ok(Self(capsule.cast::<PyCapsule>()?.pointer_checked(None)?.cast()))
    }

    /// # Safety
    ///
    /// The table has a pointer of type `T` there.
    pub unsafe fn get<T>(&self, index: usize) -> T {
        // SAFETY: the caller vouches for it.
        unsafe { self.0.add(index).cast().read() }
    }
}

pub struct Api<'py> {
    py: Python<'py>,
    create: Create,
    bfloat16: Option<Bfloat16<'py>>,
}

impl<'py> Api<'py> {
    pub fn import(py: Python<'py>) -> PyResult<Self> {
        // SAFETY: that is its place.
        let create = unsafe { Table::import(py, "_UFUNC_API")?.get(1) };
        Ok(Self { py, create, bfloat16: Bfloat16::import(py)? })
    }

    pub fn create(&self, ufunc: &Ufunc) -> PyResult<Bound<'py, PyAny>> {
        let loops = Vec::from_iter(ufunc.functions.iter().flat_map(|it| Loop::all_of(it))).leak();
        let (added, built_in): (Vec<&Loop>, _) =
            loops.iter().partition(|it| it.types.contains(&Type::BF16));
        let types = built_in.iter().flat_map(|it| &it.types).filter_map(|&ty| type_number(ty));
        let is_extreme = matches!(ufunc.main.operation, Fmin | Fmax | Minimum | Maximum);
        // SAFETY: the three arrays have an entry for each loop, and a loop's data describes its types.
        let object = unsafe {
            let created = (self.create)(
                vec![inner_loop::run as InnerLoop; built_in.len()].leak().as_ptr(),
                Vec::from_iter(built_in.iter().map(|it| it.as_data())).leak().as_ptr(),
                Vec::from_iter(types.map(|number| number as c_char)).leak().as_ptr(),
                built_in.len() as c_int,
                ufunc.main.args.len() as c_int,
                ufunc.main.results.len() as c_int,
                if is_extreme { NO_IDENTITY_IN_ANY_ORDER } else { NO_IDENTITY },
                CString::new(ufunc.own_name())?.into_raw(),
                CString::new(ufunc.documentation())?.into_raw(),
                0,
            );
            Bound::from_owned_ptr_or_err(self.py, created)?
        };
        if let Some(bfloat16) = &self.bfloat16 {
            added.into_iter().try_for_each(|inner| bfloat16.add(&object, inner))?;
        }
        // Before NumPy 2.2 a ufunc takes no attributes, and `pickle` searches all modules for it.
        match object.setattr("__module__", "lanemath._native") {
            Err(error) if !error.is_instance_of::<PyAttributeError>(self.py) => Err(error),
            _ => Ok(object),
        }
    }
}

/// Its number in `enum NPY_TYPES`, which lacks `bf16`.
pub fn type_number(ty: Type) -> Option<c_int> {
    const { assert!(size_of::<c_long>() == 8) };
    Some(match ty {
        Type::Bool => 0,
        Type::I32 => 5,
        Type::U32 => 6,
        Type::I64 => 7,
        Type::U64 => 8,
        Type::F32 => 11,
        Type::F64 => 12,
        Type::C32 => 14,
        Type::C64 => 15,
        Type::F16 => 23,
        Type::BF16 => return None,
        other => unreachable!("NumPy has no type for {other}"),
    })
}

/// The exception of a call that has returned `status`.
pub fn succeeded(py: Python, status: c_int) -> PyResult<()> {
    if status < 0 { Err(PyErr::fetch(py)) } else { Ok(()) }
}
