//! Calls every symbol of every library on this processor, and holds it against the reference.

use std::collections::BTreeMap;

use fastrand::Rng;
use lanemath::f16;
use lanemath_emit::abi::{Abi, Definition, Type};
use lanemath_emit::{Arch, Options, llvm};
use libloading::Library;

use crate::pipe;
use crate::reference::{self, Call, Expected, Number};

/// The lanes that each symbol is tried on.
const LANES: usize = 160;
/// The slot of the returned value. Each parameter has one before it, and a pointer points to its own.
const RETURNED: usize = 4;

#[repr(align(128))]
struct Slots([[u8; 128]; RETURNED + 1]);

impl Slots {
    fn read(&self, slot: usize, offset: usize, ty: &Type) -> Number {
        let mut bytes = [0; 8];
        bytes[..size(ty)].copy_from_slice(&self.0[slot][offset..][..size(ty)]);
        Number { ty: ty.clone(), bits: u64::from_le_bytes(bytes) }
    }

    fn write(&mut self, slot: usize, lane: usize, number: &Number) {
        let size = size(&number.ty);
        self.0[slot][lane * size..][..size].copy_from_slice(&number.bits.to_le_bytes()[..size]);
    }
}

fn size(ty: &Type) -> usize {
    reference::width(ty).div_ceil(8) as usize
}

/// The element type, and the number of lanes of a vector.
fn split(ty: &Type) -> (&Type, Option<usize>) {
    match ty {
        Type::Vector(lanes, element) => (element, Some(*lanes as usize)),
        _ => (ty, None),
    }
}

/// `void @call_SYMBOL(ptr slots)`.
fn trampoline(definition: &Definition) -> String {
    let (symbol, signature) = (definition.symbol(), definition.signature());
    let mut text = format!("define void @call_{symbol}(ptr %slots) nounwind {{\n");
    let mut args = Vec::new();
    for (i, ty) in signature.parameters.iter().enumerate() {
        text += &format!("%p{i} = getelementptr [128 x i8], ptr %slots, i32 {i}\n");
        text += &match ty {
            Type::Pointer(0) => format!("%x{i} = bitcast ptr %p{i} to ptr\n"),
            Type::Pointer(_) => format!("%x{i} = addrspacecast ptr %p{i} to {ty}\n"),
            _ => format!("%x{i} = load {ty}, ptr %p{i}\n"),
        };
        args.push(format!("{ty} %x{i}"));
    }
    let call = format!("call {} @{}({})", signature.result, definition.name(), args.join(", "));
    let out = format!("%out = getelementptr [128 x i8], ptr %slots, i32 {RETURNED}");
    text + &match &signature.result {
        Type::Void => format!("{call}\nret void\n}}\n"),
        ty => format!("%y = {call}\n{out}\nstore {ty} %y, ptr %out\nret void\n}}\n"),
    }
}

fn compile(definitions: &[Definition]) -> Library {
    let mut text = llvm::module(definitions, &Options::new(Arch::Host, 22));
    text.extend(definitions.iter().map(trampoline));
    let folder = tempfile::tempdir().unwrap();
    let [object, shared] =
        ["all.o", "all.so"].map(|name| folder.path().join(name).display().to_string());
    pipe(&format!("llc-22 -O0 -mcpu=native -relocation-model=pic -filetype=obj -o {object}"), text);
    pipe(&format!("cc -shared -Wl,-Bsymbolic {object} -o {shared} -lm"), "");
    // SAFETY: the library has no initialisers.
    unsafe { Library::new(shared) }.unwrap()
}

fn random_float(random: &mut Rng, ty: &Type, name: &str) -> u64 {
    let specials = [0.0, -0.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN, 3e-6, 3e-40, -3e-310];
    let x = match random.u32(..10) {
        0 | 1 => random.choice(specials).unwrap(),
        2 | 3 => f64::from(random.i32(-8..=8)) / 2.0,
        4..=6 => 2.0 * random.f64() - 1.0,
        // Conversions must also meet the limits of each integer type.
        7 if name.contains("2int_") || name.contains("2uint_") || name.contains("ll_") => {
            (random.f64() - 0.3) * 2_f64.powi(random.choice([33, 65]).unwrap())
        }
        _ => 12.0 * random.f64() - 6.0,
    };
    match ty {
        Type::Half => f16::from_f64(x).to_bits().into(),
        Type::Float => (x as f32).to_bits().into(),
        _ => x.to_bits(),
    }
}

/// `is_count` asks for an integer that suits an exponent, an order or a length.
fn random_number(random: &mut Rng, ty: &Type, name: &str, is_count: bool) -> Number {
    let bits = match ty {
        Type::Int(_) if is_count || random.u32(..4) == 0 => random.i64(-3..=6).cast_unsigned(),
        Type::Int(_) => random.u64(..),
        _ => random_float(random, ty, name),
    };
    Number { ty: ty.clone(), bits: bits & u64::MAX >> (64 - reference::width(ty)) }
}

/// The function's own name: no prefix, type or mangling.
fn plain_name(symbol: &str) -> &str {
    if let Some(mangled) = symbol.strip_prefix("_Z") {
        let rest = mangled.trim_start_matches(|c: char| c.is_ascii_digit());
        let name = &rest[..mangled[..mangled.len() - rest.len()].parse().unwrap()];
        return name.trim_start_matches("__spirv_").trim_start_matches("ocl_");
    }
    match symbol.strip_prefix("__ocml_") {
        Some(name) if name.starts_with("cvt") => name,
        Some(name) => name.rsplit_once('_').unwrap().0,
        None => symbol.trim_start_matches("__nv_"),
    }
}

/// One call of a symbol on random arguments.
struct Trial<'a> {
    definition: &'a Definition,
    name: &'a str,
    slots: Slots,
    /// The lanes of each parameter.
    args: Vec<Vec<Number>>,
}

impl<'a> Trial<'a> {
    fn new(definition: &'a Definition, random: &mut Rng) -> Self {
        let (name, signature) = (plain_name(definition.symbol()), definition.signature());
        let is_number = |ty: &Type| !matches!(split(ty).0, Type::Int(_));
        let is_count = name != "select" && signature.parameters.iter().any(is_number);
        let mut trial = Self { definition, name, slots: Slots([[0; _]; _]), args: Vec::new() };
        for (slot, ty) in signature.parameters.iter().enumerate() {
            let (element, lanes) = match split(ty) {
                (Type::Pointer(_), _) if name.contains("norm") => (&signature.result, 6),
                (Type::Pointer(_), _) => continue,
                (element, lanes) => (element, lanes.unwrap_or(1)),
            };
            let mut numbers: Vec<_> =
                (0..lanes).map(|_| random_number(random, element, name, is_count)).collect();
            // Otherwise a long vector would always have lanes of both kinds.
            if random.u32(..4) == 0 && !is_count {
                numbers = vec![numbers[0].clone(); lanes];
            }
            numbers
                .iter()
                .enumerate()
                .for_each(|(lane, number)| trial.slots.write(slot, lane, number));
            trial.args.push(numbers);
        }
        trial
    }

    /// The result at `index`, in one lane: the fields of what is returned, then what pointers reach.
    fn result(&self, index: usize, lane: usize, expected: &Expected) -> Number {
        let signature = self.definition.signature();
        let fields = match &signature.result {
            Type::Void => Vec::new(),
            Type::Struct(fields) => fields.clone(),
            Type::Array(..) => vec![signature.parameters[0].clone(), Type::Int(32)],
            ty => vec![ty.clone()],
        };
        let Some((element, lanes)) = fields.get(index).map(split) else {
            let ty = if matches!(expected, Expected::Int(_)) {
                &Type::Int(32)
            } else {
                &self.args[0][0].ty
            };
            return self.slots.read(self.args.len() + index - fields.len(), lane * size(ty), ty);
        };
        // A second field starts at the larger of the two fields' sizes.
        let start = index * (size(element) * lanes.unwrap_or(1)).max(size(split(&fields[0]).0));
        self.slots.read(RETURNED, start + lane * size(element), element)
    }

    /// Checks every lane, and returns how many results the reference had an opinion on.
    fn check(&self) -> Result<usize, String> {
        let signature = self.definition.signature();
        let is_vector =
            split(&signature.parameters[0]).1.is_some() || split(&signature.result).1.is_some();
        let call = |args| Call {
            symbol: self.definition.symbol(),
            name: self.name,
            args,
            result: split(&signature.result).0,
            is_vector,
        };
        let mut outcomes = Vec::new();
        if let Some(expected) = reference::of_whole_vectors(&call(self.args.concat())) {
            outcomes.extend(
                expected
                    .into_iter()
                    .enumerate()
                    .map(|(lane, it)| (self.args.concat(), self.result(0, lane, &it), it)),
            );
        } else {
            for lane in 0..self.args.iter().map(Vec::len).max().unwrap_or(1) {
                let args: Vec<_> =
                    self.args.iter().map(|arg| arg[lane % arg.len()].clone()).collect();
                let expected = reference::of_lane(&call(args.clone())).ok_or("no reference")?;
                outcomes.extend(
                    expected
                        .into_iter()
                        .enumerate()
                        .map(|(index, it)| (args.clone(), self.result(index, lane, &it), it)),
                );
            }
        }
        match outcomes.iter().find(|(_, got, expected)| !expected.allows(got)) {
            Some((args, got, expected)) => Err(format!("{args:?} gives {got:?}, not {expected:?}")),
            None => Ok(outcomes
                .iter()
                .filter(|(.., expected)| !matches!(expected, Expected::Anything))
                .count()),
        }
    }
}

fn check(definition: &Definition, library: &Library) -> Result<(), String> {
    // SAFETY: `trampoline` wrote it with this signature.
    let call = unsafe {
        library.get::<extern "C" fn(&mut Slots)>(format!("call_{}", definition.symbol()))
    }
    .unwrap();
    let mut random = Rng::with_seed(1);
    let mut judged = 0;
    for _ in 0..20 * LANES {
        let mut trial = Trial::new(definition, &mut random);
        call(&mut trial.slots);
        judged += trial.check()?;
        if judged >= LANES {
            return Ok(());
        }
    }
    Err(format!("only {judged} results were judged"))
}

/// Whether it is one of the OpenCL built-ins that `lanemath-machine` runs, in its `linking` tests.
fn runs_in_the_interpreters(definition: &Definition) -> bool {
    let name = plain_name(definition.symbol()).to_lowercase();
    let stems = "convert vload vstore shuffle dot cross length distance normalize";
    let is_integer = |ty| matches!(split(ty).0, Type::Int(_));
    let is_on_integers = definition.signature().parameters.iter().all(is_integer)
        && !matches!(&*name, "nan" | "any" | "all" | "select" | "bitselect");
    definition.symbol().starts_with("_Z")
        && (is_on_integers || stems.split(' ').any(|it| name.contains(it)))
}

#[test]
fn every_symbol_computes_what_its_name_says() {
    let mut definitions = [Abi::Ocml, Abi::Libdevice, Abi::OpenCl, Abi::Spirv]
        .map(|abi| abi.definitions(Arch::Host))
        .concat();
    definitions.retain(|definition| !runs_in_the_interpreters(definition));
    let library = compile(&definitions);
    let failure = |it: &Definition| {
        Some((
            plain_name(it.symbol()).to_owned(),
            format!("{it:?}: {}", check(it, &library).err()?),
        ))
    };
    let failures: BTreeMap<_, _> = definitions.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.into_values().collect::<Vec<_>>().join("\n"));
}
