//! Other libraries' functions, found by name at run time.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lanemath::Isa;
use lanemath::catalog::{Function, Type};
use libloading::Library;

use super::arrays::Arrays;
use super::intel::Intel;

/// The address of a function of any signature.
pub(super) type Address = *const ();

/// Fills a number of results from the first and the last argument, with the function at an address.
pub(super) type Driver = unsafe fn(Address, [*mut u8; 3], usize);

/// Defines a [`Driver`] that makes one indirect call for each `$Value`.
macro_rules! driver {
    ($(#[$attribute:meta])* $name:ident, $Value:ty, $Element:ty) => {
        /// # Safety
        ///
        /// The processor has the instructions. `address` takes one value, or two if `BINARY`, and
        /// returns one. Each pointer is aligned and reaches `len` elements.
        $(#[$attribute])*
        #[allow(improper_ctypes_definitions, reason = "the C ABI passes vectors in registers")]
        unsafe fn $name<const BINARY: bool>(address: Address, pointers: [*mut u8; 3], len: usize) {
            use std::mem::transmute;
            type Unary = unsafe extern "C" fn($Value) -> $Value;
            type Binary = unsafe extern "C" fn($Value, $Value) -> $Value;

            let [xs, ys, results] = pointers.map(<*mut u8>::cast::<$Value>);
            for index in 0..len * size_of::<$Element>() / size_of::<$Value>() {
                // SAFETY: the caller promises all of it.
                unsafe {
                    *results.add(index) = if BINARY {
                        transmute::<Address, Binary>(address)(*xs.add(index), *ys.add(index))
                    } else {
                        transmute::<Address, Unary>(address)(*xs.add(index))
                    };
                }
            }
        }
    };
}
#[cfg(target_arch = "x86_64")]
pub(super) use driver;

driver!(scalar_f32, f32, f32);
driver!(scalar_f64, f64, f64);

/// # Safety
///
/// `address` takes a length, one array or two if `BINARY`, and an array for the results. Each pointer
/// reaches `len` elements.
unsafe fn whole_arrays<const BINARY: bool>(address: Address, pointers: [*mut u8; 3], len: usize) {
    use std::mem::transmute;
    type Unary = unsafe extern "C" fn(usize, *mut u8, *mut u8);
    type Binary = unsafe extern "C" fn(usize, *mut u8, *mut u8, *mut u8);

    let [xs, ys, results] = pointers;
    // SAFETY: the caller promises all of it.
    unsafe {
        if BINARY {
            transmute::<Address, Binary>(address)(len, xs, ys, results)
        } else {
            transmute::<Address, Unary>(address)(len, xs, results)
        }
    }
}

/// One function of another library, ready to run over arrays.
pub struct Peer<'a> {
    name: String,
    ty: Type,
    address: Address,
    driver: Driver,
    library: PhantomData<&'a Library>,
}

impl Peer<'_> {
    /// The form of `function` for `isa` that lies at `address`.
    pub(super) fn at(
        address: Address,
        name: String,
        function: &Function,
        isa: Isa,
    ) -> Option<Self> {
        let driver: Driver = match (isa, function.ty, is_binary(function)?) {
            (Isa::Scalar, Type::F32, false) => scalar_f32::<false>,
            (Isa::Scalar, Type::F32, true) => scalar_f32::<true>,
            (Isa::Scalar, Type::F64, false) => scalar_f64::<false>,
            (Isa::Scalar, Type::F64, true) => scalar_f64::<true>,
            #[cfg(target_arch = "x86_64")]
            (isa, ty, binary) => super::x86::vector_driver(isa, ty, binary)?,
            #[cfg(not(target_arch = "x86_64"))]
            _ => return None,
        };
        Some(Self { name, ty: function.ty, address, driver, library: PhantomData })
    }

    /// The function `name` of `library`, which takes whole arrays.
    pub(super) fn of_arrays(library: &Library, name: String, function: &Function) -> Option<Self> {
        let driver: Driver =
            if is_binary(function)? { whole_arrays::<true> } else { whole_arrays::<false> };
        let address = address(library, &name)?;
        Some(Self { name, ty: function.ty, address, driver, library: PhantomData })
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn run(&self, arrays: &mut Arrays) {
        let pointers =
            arrays.pointers(self.ty).expect("the arrays are those of the peer's function");
        // SAFETY: the driver was chosen for this symbol and this processor, and the arrays suit it.
        unsafe { (self.driver)(self.address, pointers, arrays.len) }
    }
}

/// The libraries to compare with.
pub struct Peers {
    sleef: Option<Library>,
    libmvec: Option<Library>,
    libm: Library,
    pub(super) intel: Option<Intel>,
}

impl Peers {
    /// The C library alone.
    pub fn scalar() -> Result<Self> {
        Ok(Self { sleef: None, libmvec: None, libm: load("libm.so.6".into())?, intel: None })
    }

    /// SLEEF and libmvec too, and Intel's libraries if `LANEMATH_INTEL` names their folder.
    pub fn vector() -> Result<Self> {
        let sleef = load(sleef_path()).context(
            "SLEEF 3.9 is needed: set LANEMATH_SLEEF to its libsleef.so.3, or that file's folder",
        )?;
        Ok(Self {
            sleef: Some(sleef),
            libmvec: Some(load("libmvec.so.1".into())?),
            intel: Intel::from_environment()?,
            ..Self::scalar()?
        })
    }

    /// The libraries in these files.
    pub(super) fn at(libm: &Path, libmvec: &Path) -> Result<Self> {
        Ok(Self {
            sleef: None,
            libmvec: Some(load(libmvec.into())?),
            libm: load(libm.into())?,
            intel: None,
        })
    }

    /// Whether Intel's libraries are among them.
    pub fn has_intel(&self) -> bool {
        self.intel.is_some()
    }

    /// SLEEF's most accurate form.
    pub fn sleef_accurate(&self, function: &Function, isa: Isa) -> Option<Peer<'_>> {
        // Exact functions have no level. The square root's is the processor's own, and the fastest.
        ["", "u05", "u10", "u15"].iter().find_map(|level| self.sleef(function, isa, level))
    }

    /// SLEEF's 3.5 ULP form.
    pub fn sleef_fast(&self, function: &Function, isa: Isa) -> Option<Peer<'_>> {
        self.sleef(function, isa, "u35")
    }

    fn sleef(&self, function: &Function, isa: Isa, level: &str) -> Option<Peer<'_>> {
        let extension = if isa == Isa::Avx512 { "avx512f" } else { "avx2" };
        let letter = if function.ty == Type::F32 { 'f' } else { 'd' };
        let name = format!(
            "Sleef_{}{letter}{}_{level}{extension}",
            function.plain_name(),
            lanes(function, isa)?
        );
        find(self.sleef.as_ref()?, name, function, isa)
    }

    /// glibc's vector form.
    pub fn libmvec(&self, function: &Function, isa: Isa) -> Option<Peer<'_>> {
        let class = if isa == Isa::Avx512 { 'e' } else { 'd' };
        let parameters = "v".repeat(function.args.len());
        let name =
            format!("_ZGV{class}N{}{parameters}_{}", lanes(function, isa)?, c_name(function));
        find(self.libmvec.as_ref()?, name, function, isa)
    }

    /// glibc's scalar form.
    pub fn libm(&self, function: &Function) -> Option<Peer<'_>> {
        find(&self.libm, c_name(function), function, Isa::Scalar)
    }
}

/// The file that SLEEF is loaded from, or the name that the loader is asked for.
pub fn sleef_path() -> PathBuf {
    const NAME: &str = "libsleef.so.3";
    let given = std::env::var_os("LANEMATH_SLEEF").filter(|path| !path.is_empty());
    let Some(path) = given.map(PathBuf::from) else { return NAME.into() };
    let file = if path.is_dir() { path.join(NAME) } else { path };
    file.canonicalize().unwrap_or(file)
}

fn load(path: PathBuf) -> Result<Library> {
    // SAFETY: these math libraries' initialisers only detect the processor.
    unsafe { Library::new(&path) }.with_context(|| format!("cannot load {}", path.display()))
}

pub(super) fn c_name(function: &Function) -> String {
    format!("{}{}", function.plain_name(), if function.ty == Type::F32 { "f" } else { "" })
}

pub(super) fn lanes(function: &Function, isa: Isa) -> Option<usize> {
    match isa {
        Isa::Avx2 => Some(32 / function.ty.size()),
        Isa::Avx512 => Some(64 / function.ty.size()),
        _ => None,
    }
}

/// Whether a function takes two numbers or one. `None` unless it is of that simple kind, in
/// `f32` or `f64`: no peer has 16-bit forms, and a wider one would overrun the arrays.
fn is_binary(function: &Function) -> Option<bool> {
    let uniform = function.args.iter().chain(function.results).all(|it| it.ty == function.ty);
    (uniform && !function.ty.is_half() && function.results.len() == 1 && function.args.len() <= 2)
        .then_some(function.args.len() == 2)
}

fn address(library: &Library, name: &str) -> Option<Address> {
    // SAFETY: only the address is taken.
    Some(*unsafe { library.get::<Address>(name) }.ok()?)
}

pub(super) fn find<'a>(
    library: &'a Library,
    name: String,
    function: &Function,
    isa: Isa,
) -> Option<Peer<'a>> {
    Peer::at(address(library, &name)?, name, function, isa)
}

/// A scalar loop that sets the processor's rounding mode once, or around each operation.
#[cfg(target_arch = "x86_64")]
pub fn under_rounding_mode(function: &Function, for_each: bool) -> Option<Peer<'static>> {
    Some(Peer {
        name: "the scalar loop".into(),
        ty: function.ty,
        address: std::ptr::null(),
        driver: super::x86::rounding_driver(function, for_each)?,
        library: PhantomData,
    })
}

/// No such loop is written for this architecture.
#[cfg(not(target_arch = "x86_64"))]
pub fn under_rounding_mode(_: &Function, _: bool) -> Option<Peer<'static>> {
    None
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn no_peer_gets_arrays_of_16_bit_floats() {
        let libm = load("libm.so.6".into()).unwrap();
        for function in lanemath::catalog::functions().iter().filter(|it| it.name == "exp") {
            let peer = Peer::of_arrays(&libm, "exp".into(), function);
            assert_eq!(peer.is_some(), matches!(function.ty, Type::F32 | Type::F64), "{function}");
        }
    }
}
