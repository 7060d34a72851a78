//! Reading PTX and AMD assembly, without LLVM.
//!
//! Both become a [`Module`] that borrows from the text. The readers find the structure, and leave
//! the meaning of opcodes and operands to their users.

mod amd;
mod amd_data;
mod amd_instruction;
mod ptx;
mod ptx_declaration;
mod ptx_tokens;

use std::collections::{HashMap, HashSet};

use crate::Vendor;

/// A file of assembly.
#[derive(Clone, Debug)]
pub struct Module<'t> {
    /// Whose code it is.
    pub vendor: Vendor,
    /// Such as `sm_90` or `gfx90a:xnack-`. A disassembly does not say.
    pub target: Option<&'t str>,
    /// The kernels and functions that it defines.
    pub functions: Vec<Function<'t>>,
    /// The data outside functions.
    pub variables: Vec<Variable<'t>>,
}

/// A kernel or a function.
#[derive(Clone, Debug, Default)]
pub struct Function<'t> {
    /// Its symbol.
    pub name: &'t str,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Whether a host can launch it. A disassembly says so only if it has the kernel's descriptor,
    /// as that of `llvm-objdump -D` does.
    pub is_kernel: bool,
    /// Its code.
    pub instructions: Vec<Instruction<'t>>,
    /// The places that it can jump to.
    pub labels: Vec<Label<'t>>,
    /// The functions and data outside it that it calls or takes the address of, defined or not.
    pub references: Vec<&'t str>,
    /// PTX: its parameters.
    pub parameters: Vec<Variable<'t>>,
    /// PTX: its results.
    pub results: Vec<Variable<'t>>,
    /// PTX: what its body declares, apart from numbered registers such as `%r<9>`.
    pub variables: Vec<Variable<'t>>,
    /// PTX: for each pair of braces, the index of the pair around it. The first is the body's.
    pub scopes: Vec<Option<usize>>,
    /// AMD: a kernel's `.amdhsa_` directives without that prefix, such as `("ieee_mode", "1")`.
    pub directives: Vec<(&'t str, &'t str)>,
    /// AMD: a kernel's arguments, the hidden ones too, from the metadata.
    pub arguments: Vec<Argument<'t>>,
    /// AMD: what LLVM's comments say of it, such as `("NumVgprs", "13")`.
    pub remarks: Vec<(&'t str, &'t str)>,
}

/// One instruction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Instruction<'t> {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// All of it, as written.
    pub text: &'t str,
    /// PTX: the predicate that it depends on.
    pub guard: Option<Guard<'t>>,
    /// `fma` of `fma.rn.f32`, and `v_add_f32` of `v_add_f32_e64`.
    pub opcode: &'t str,
    /// PTX: `rn` and `f32`. AMD: the encoding, such as `e64`, then such words as `clamp` and
    /// `offset:8`.
    pub modifiers: Vec<&'t str>,
    /// As written, the destination first: `%f1`, `[%rd1+4]`, `{%r1, %r2}`, `-|v0|`, `s[0:1]`.
    pub operands: Vec<&'t str>,
    /// PTX: an index into [`Function::scopes`].
    pub scope: usize,
    /// AMD: whether it follows `::`, and so runs at once with the one before it.
    pub is_second_half: bool,
    /// AMD: where a disassembly says that it lies.
    pub address: Option<u64>,
}

/// `@%p` or `@!%p`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guard<'t> {
    /// The register.
    pub predicate: &'t str,
    /// Whether the instruction runs when that is false.
    pub is_negated: bool,
}

/// A place in a function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label<'t> {
    /// Its name.
    pub name: &'t str,
    /// The index of the instruction after it.
    pub instruction: usize,
    /// PTX: an index into [`Function::scopes`].
    pub scope: usize,
    /// PTX: the labels that it lists, if it names `.branchtargets`.
    pub targets: Vec<&'t str>,
}

/// Data, or a PTX parameter or register.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variable<'t> {
    /// Its symbol.
    pub name: &'t str,
    /// Where it lies.
    pub space: Space,
    /// In bytes.
    pub size: usize,
    /// Its first bytes. The rest are zero.
    pub bytes: Vec<u8>,
    /// The parts of it that hold addresses.
    pub addresses: Vec<Address<'t>>,
    /// PTX: an index into [`Function::scopes`].
    pub scope: usize,
}

/// A kind of storage, by PTX's names. All of AMD's data is `Global`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Space {
    #[default]
    Global,
    Constant,
    Shared,
    Local,
    Parameter,
    Register,
}

/// An address within a [`Variable`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address<'t> {
    /// Where in the variable it is.
    pub offset: usize,
    /// What it points to.
    pub symbol: &'t str,
    /// How far into that.
    pub addend: i64,
    /// Which of the address's eight bytes are stored.
    pub bytes: std::ops::Range<usize>,
}

/// An argument of an AMD kernel.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Argument<'t> {
    /// Such as `by_value`, `global_buffer` or `hidden_group_size_x`.
    pub kind: &'t str,
    /// Where it lies among the arguments, in bytes.
    pub offset: usize,
    /// In bytes.
    pub size: usize,
}

/// Text that is not assembly as we know it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct SyntaxError {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub message: String,
}

/// Whose assembly `text` is, if it is any.
pub fn vendor_of(text: &str) -> Option<Vendor> {
    text.lines().map(str::trim).find_map(|line| match line.split_whitespace().next()? {
        ".version" | ".target" => Some(Vendor::Nvidia),
        ".amdgcn_target" | ".amdhsa_kernel" | "s_endpgm" | "s_setpc_b64" => Some(Vendor::Amd),
        _ => line.ends_with("file format elf64-amdgpu").then_some(Vendor::Amd),
    })
}

impl<'t> Module<'t> {
    /// Reads PTX, or AMD assembly as LLVM or `llvm-objdump` writes it.
    pub fn read(text: &'t str, vendor: Vendor) -> Result<Self, SyntaxError> {
        match vendor {
            Vendor::Nvidia => ptx::read(text),
            Vendor::Amd => amd::read(text),
        }
    }

    /// The kernel or function of this name.
    pub fn function(&self, name: &str) -> Option<&Function<'t>> {
        self.functions.iter().find(|function| function.name == name)
    }

    /// `root`, then every function that it can call, directly or through an address that it can reach.
    pub fn with_callees<'m>(&'m self, root: &'m Function<'t>) -> Vec<&'m Function<'t>> {
        let functions: HashMap<_, _> = self.functions.iter().map(|it| (it.name, it)).collect();
        let variables: HashMap<_, _> = self.variables.iter().map(|it| (it.name, it)).collect();
        let (mut found, mut seen) = (vec![root], HashSet::from([root.name]));
        let mut pending = root.references.clone();
        while let Some(name) = pending.pop() {
            if !seen.insert(name) {
                continue;
            }
            if let Some(function) = functions.get(name) {
                found.push(function);
                pending.extend(&function.references);
            } else if let Some(variable) = variables.get(name) {
                pending.extend(variable.addresses.iter().map(|address| address.symbol));
            }
        }
        found
    }
}

impl Function<'_> {
    /// The value of an AMD kernel's directive, such as `float_denorm_mode_32`, if it is a number.
    pub fn directive(&self, name: &str) -> Option<i64> {
        self.directives.iter().find(|(key, _)| *key == name).and_then(|(_, value)| integer(value))
    }
}

impl Instruction<'_> {
    /// PTX: the opcode with its modifiers, such as `fma.rn.f32`.
    pub fn mnemonic(&self) -> String {
        [&[self.opcode], &self.modifiers[..]].concat().join(".")
    }

    /// PTX: whether it is a sum or product of floats that names no rounding, which `ptxas` may fuse.
    pub fn is_contractible(&self) -> bool {
        let is_float = |ty: &&str| ty.starts_with("bf16") || ty.starts_with('f');
        matches!(self.opcode, "add" | "sub" | "mul")
            && self.modifiers.last().is_some_and(is_float)
            && !["rn", "rz", "rm", "rp"].iter().any(|rounding| self.has(rounding))
    }

    /// Whether `modifier` is among its modifiers.
    pub fn has(&self, modifier: &str) -> bool {
        self.modifiers.contains(&modifier)
    }
}

/// An integer in C's notation, which both languages use. One above `i64::MAX` keeps its bits.
pub fn integer(text: &str) -> Option<i64> {
    let (is_negative, text) = text.strip_prefix('-').map_or((false, text), |rest| (true, rest));
    let text = text.trim_start().trim_end_matches('U');
    let (radix, digits) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &text[2..]),
        [b'0', b'b' | b'B', ..] => (2, &text[2..]),
        [b'0', _, ..] => (8, &text[1..]),
        _ => (10, text),
    };
    let value = u64::from_str_radix(digits, radix).ok()?.cast_signed();
    Some(if is_negative { value.wrapping_neg() } else { value })
}

/// `name`, `name+8` or `name-8` as a name and a number.
pub fn sum(text: &str) -> Option<(&str, i64)> {
    let Some(at) = text.rfind('+').or_else(|| text.rfind('-')).filter(|&at| at > 0) else {
        return Some((text.trim(), 0));
    };
    Some((text[..at].trim(), integer(text[at..].trim_start_matches('+').trim())?))
}

fn without_repeats<'t>(names: impl IntoIterator<Item = &'t str>) -> Vec<&'t str> {
    let mut seen = HashSet::new();
    names.into_iter().filter(|name| seen.insert(*name)).collect()
}
