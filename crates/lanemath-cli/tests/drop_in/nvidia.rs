//! NVIDIA's compilers, none of which needs a GPU.

use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr::{null, null_mut};

use lanemath::Isa;
use lanemath::catalog::{self, Buffer};
use lanemath_emit::Arch;
use lanemath_emit::abi::{Abi, Type};
use lanemath_machine::{Argument, Grid};
use libloading::Library;

use crate::{FOLDER, fusable_pairs, read, rows, run, sample, variable, write};

type Program = *mut c_void;
type Text = *const c_char;

/// NVRTC or libNVVM, whose interfaces are alike.
struct Compiler {
    library: &'static Library,
    prefix: &'static str,
}

impl Compiler {
    fn load(file: &str, prefix: &'static str) -> Self {
        // SAFETY: it is NVIDIA's library, and is never unloaded.
        let library = unsafe { Library::new(variable("LANEMATH_CUDA_LIB").join(file)) }.unwrap();
        Self { library: Box::leak(Box::new(library)), prefix }
    }

    /// # Safety
    ///
    /// `F` is the function's type.
    unsafe fn function<F: Copy>(&self, name: &str) -> F {
        // SAFETY: the caller vouches for the type.
        *unsafe { self.library.get(format!("{}{name}", self.prefix)) }.unwrap()
    }

    /// Compiles `program`, and returns its PTX, which the function `getter` fetches, or else its messages.
    ///
    /// # Safety
    ///
    /// `program` is this compiler's.
    unsafe fn compile(
        &self,
        program: Program,
        option: &str,
        getter: &str,
    ) -> Result<String, String> {
        let option = CString::new(option).unwrap();
        // SAFETY: the types are those of nvrtc.h and nvvm.h, and each buffer has the size that was reported.
        unsafe {
            let fetch = |name: &str| {
                let mut size = 0;
                self.function::<extern "C" fn(Program, &mut usize) -> i32>(&format!("{name}Size"))(
                    program, &mut size,
                );
                let mut bytes = vec![0_u8; size + 1];
                self.function::<extern "C" fn(Program, *mut u8) -> i32>(name)(
                    program,
                    bytes.as_mut_ptr(),
                );
                CStr::from_bytes_until_nul(&bytes).unwrap().to_string_lossy().into_owned()
            };
            let status = self
                .function::<extern "C" fn(Program, i32, &Text) -> i32>("CompileProgram")(
                program,
                1,
                &option.as_ptr(),
            );
            let log = fetch("GetProgramLog");
            if status == 0 && log.is_empty() { Ok(fetch(getter)) } else { Err(log) }
        }
    }
}

fn assert_assembles_unfused(name: &str, ptx: &str, processor: &str) {
    assert!(ptx.contains("fma.rn.f64") && !ptx.contains(".extern"));
    assert_eq!(fusable_pairs(ptx), 0);
    write(&format!("{name}.ptx"), ptx);
    run(&format!("ptxas -O0 -arch={processor} {name}.ptx -o {name}.cubin"));
}

#[test]
fn nvcc_compiles_the_header_for_the_device_and_the_host() {
    write(
        "nvcc.cu",
        &(rows(sample(), "__global__", "")
            + "float on_host(float x) { return lanemath_sin_f32(x); }\n"),
    );
    run("nvcc -arch=sm_80 -Isdk/include -c nvcc.cu --keep -o nvcc.o");
    assert_eq!(fusable_pairs(&read("nvcc.ptx")), 0);
}

fn nvrtc(option: &str) -> Result<String, String> {
    let nvrtc = Compiler::load("libnvrtc.so.13", "nvrtc");
    let [source, header] =
        [rows(sample(), "__global__", ""), read("sdk/include/lanemath_inline.h")]
            .map(|text| CString::new(text).unwrap());
    let mut program = null_mut();
    // SAFETY: the type is that of nvrtc.h, and one header is passed with its name.
    unsafe {
        let create = nvrtc
            .function::<extern "C" fn(&mut Program, Text, Text, i32, &Text, &Text) -> i32>(
                "CreateProgram",
            );
        assert_eq!(
            create(
                &mut program,
                source.as_ptr(),
                null(),
                1,
                &header.as_ptr(),
                &c"lanemath_inline.h".as_ptr()
            ),
            0
        );
        nvrtc.compile(program, option, "GetPTX")
    }
}

#[test]
fn nvrtc_compiles_the_header_but_not_with_fast_math() {
    assert_assembles_unfused("nvrtc", &nvrtc("-arch=compute_80").unwrap(), "sm_80");
    for option in ["--use_fast_math", "--ftz=true"] {
        assert!(nvrtc(option).unwrap_err().contains("fast-math would change the results"));
    }
}

/// NVVM IR with a kernel for each of some symbols of libdevice. `library` gives their typed signatures.
fn nvvm_kernels(library: &str, is_wanted: impl Fn(usize) -> bool) -> String {
    let mut text: String = library
        .lines()
        .filter(|line| line.starts_with("target"))
        .map(|line| format!("{line}\n"))
        .collect();
    let mut annotations = Vec::new();
    for (index, definition) in Abi::Libdevice
        .definitions(Arch::Nvptx)
        .iter()
        .enumerate()
        .filter(|(index, _)| is_wanted(*index))
    {
        let (symbol, result) = (definition.symbol(), &definition.signature().result);
        let head = library.lines().find(|line| line.contains(&format!(" @{symbol}("))).unwrap();
        let parameters = head.split(['(', ')']).nth(1).unwrap();
        let types: Vec<_> =
            parameters.split(", ").map(|it| it.split_once(' ').unwrap().0).collect();
        let (out, body) = match result {
            Type::Void => ("i8*".into(), format!("call void @{symbol}({parameters})")),
            _ => (
                format!("{result}*"),
                format!(
                    "%y = call {result} @{symbol}({parameters})\nstore {result} %y, {result}* %out"
                ),
            ),
        };
        let (types, node) = (types.join(", "), index + 1);
        text += &format!(
            "declare {result} @{symbol}({types})\ndefine void @k{index}({out} %out, {parameters}) {{\n{body}\nret void\n}}\n\
             !{node} = !{{void ({out}, {types})* @k{index}, !\"kernel\", i32 1}}\n"
        );
        annotations.push(format!("!{node}"));
    }
    text + &format!(
        "!nvvm.annotations = !{{{}}}\n!nvvmir.version = !{{!0}}\n!0 = !{{i32 2, i32 0}}\n",
        annotations.join(", ")
    )
}

/// Between them, the two processors get every symbol.
#[test]
fn libnvvm_compiles_kernels_against_our_libdevice() {
    let nvvm = Compiler::load("libnvvm.so.4", "nvvm");
    let library = read("sdk/cuda/nvvm/libdevice/libdevice.10.ll");
    for (half, capability) in [80, 90].into_iter().enumerate() {
        let mut program = null_mut();
        // SAFETY: the types are those of nvvm.h, and each module is passed with its length.
        let ptx = unsafe {
            assert_eq!(
                nvvm.function::<extern "C" fn(&mut Program) -> i32>("CreateProgram")(&mut program),
                0
            );
            let add = nvvm.function::<extern "C" fn(Program, *const u8, usize, Text) -> i32>(
                "AddModuleToProgram",
            );
            for module in [&nvvm_kernels(&library, |index| index % 2 == half), &library] {
                assert_eq!(add(program, module.as_ptr(), module.len(), c"module".as_ptr()), 0);
            }
            nvvm.compile(program, &format!("-arch=compute_{capability}"), "GetCompiledResult")
                .unwrap()
        };
        assert!(ptx.matches(".entry").count() >= 349 / 2);
        assert_assembles_unfused(&format!("nvvm{capability}"), &ptx, &format!("sm_{capability}"));
    }
}

/// The bitcode is of our own writing, and NVVM optimises it: so each function is run.
#[test]
fn libnvvm_loads_our_bitcode_lazily_and_keeps_its_bits() {
    let nvvm = Compiler::load("libnvvm.so.4", "nvvm");
    let library = std::fs::read(FOLDER.join("sdk/cuda/nvvm/libdevice/libdevice.10.bc")).unwrap();
    let definitions = Abi::Libdevice.definitions(Arch::Nvptx);
    let unary = |index: usize| {
        let name = definitions[index].symbol().strip_prefix("__nv_")?;
        let single = || catalog::find(name.strip_suffix('f')?, catalog::Type::F32);
        let function = catalog::find(name, catalog::Type::F64).or_else(single)?;
        let types: Vec<_> = function.args.iter().chain(function.results).map(|it| it.ty).collect();
        (types == [function.ty; 2]).then_some(function)
    };
    let text = read("sdk/cuda/nvvm/libdevice/libdevice.10.ll");
    let kernels = nvvm_kernels(&text, |index| unary(index).is_some());
    let mut program = null_mut();
    // SAFETY: the types are those of nvvm.h, and each module is passed with its length.
    let ptx = unsafe {
        let add = |name, program, module: &[u8]| {
            let add = nvvm.function::<extern "C" fn(Program, *const u8, usize, Text) -> i32>(name);
            assert_eq!(add(program, module.as_ptr(), module.len(), c"module".as_ptr()), 0);
        };
        assert_eq!(
            nvvm.function::<extern "C" fn(&mut Program) -> i32>("CreateProgram")(&mut program),
            0
        );
        add("AddModuleToProgram", program, kernels.as_bytes());
        add("LazyAddModuleToProgram", program, &library);
        nvvm.compile(program, "-arch=compute_90", "GetCompiledResult").unwrap()
    };

    let program = lanemath_machine::Program::load(&ptx).unwrap();
    let functions =
        Vec::from_iter((0..definitions.len()).filter_map(|index| Some((index, unary(index)?))));
    assert!(functions.len() > 80, "{}", functions.len());
    let magnitudes =
        [0.0, 1e-310, 1e-40, 3e-9, 0.3, 0.9, 1.0, 2.5, 7.1, 88.1, 709.5, 1e22, f64::INFINITY];
    for (index, function) in functions {
        for x in magnitudes.into_iter().flat_map(|x| [x, -x]) {
            let (bits, value) = match function.ty {
                catalog::Type::F32 => ((x as f32).to_bits().into(), Argument::value(x as f32)),
                _ => (x.to_bits(), Argument::value(x)),
            };
            let mut arguments = [Argument::buffer(&[0_u64]), value];
            program.launch(&format!("k{index}"), Grid::threads(1), &mut arguments).unwrap();
            let ours = Buffer::from_bits(function.ty, &arguments[0].read::<u64>());
            let right = function.eval(Isa::best(), &[Buffer::from_bits(function.ty, &[bits])]);
            assert_eq!(ours.canonical_bits(0), right[0].canonical_bits(0), "{function} {x:e}");
        }
    }
}

#[test]
fn our_bitcode_is_the_module_that_llvm_reads_from_the_text() {
    let [from_text, from_bitcode] = ["ll", "bc"].map(|ending| {
        let file = format!("sdk/cuda/nvvm/libdevice/libdevice.10.{ending}");
        let module = run(&format!("opt-22 -S -passes=strip-nondebug {file}"));
        // The bitcode states the target as NVIDIA's own file does.
        module.split_once("\n\n").unwrap().1.to_owned()
    });
    assert!(from_text == from_bitcode && from_text.matches("\ndefine").count() >= 349);
}
