//! Math that the vendors' headers write out themselves, so that no library ever sees it.
//!
//! The compiler gets a copy of the header in which each such function has a body that calls ours.
//! Lines keep their numbers, and the compiler still knows the file by its own name.

use std::ops::Range;

use memchr::memmem;

use super::Settings;
use super::edits::{Edits, is_in_word};

pub const HEADERS: [&str; 4] = [
    "cuda_fp16.hpp",
    "cuda_bf16.hpp",
    "__clang_hip_math.h",
    // HIP's `half` functions call OCML, but these go through `float`, and so round twice.
    "hip/amd_detail/amd_hip_bf16.h",
];

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Function,
    /// An explicit approximation, or the program's own arithmetic.
    Approximation,
}
use Role::*;

/// `exp` stands for `hexp` and `h2exp`. After it comes the catalog's name.
const HALF: [(&str, &str, Role); 14] = [
    ("exp", "exp", Function),
    ("exp2", "exp2", Function),
    ("exp10", "exp10", Function),
    ("log", "log", Function),
    ("log2", "log2", Function),
    ("log10", "log10", Function),
    ("sin", "sin", Function),
    ("cos", "cos", Function),
    ("tanh", "tanh", Function),
    ("sqrt", "sqrt", Function),
    ("rsqrt", "rsqrt", Function),
    ("rcp", "rcp_rte", Function),
    ("tanh_approx", "tanh", Approximation),
    ("div", "div_rte", Approximation),
];

/// HIP's functions, each with the function of libdevice that CUDA code gets for it, and its type.
const HIP: [(&str, &str, &str, &str, Role); 13] = [
    ("jnf", "__nv_jnf", "float", "int, float", Function),
    ("ynf", "__nv_ynf", "float", "int, float", Function),
    ("jn", "__nv_jn", "double", "int, double", Function),
    ("yn", "__nv_yn", "double", "int, double", Function),
    ("normf", "__nv_normf", "float", "int, const float *", Function),
    ("rnormf", "__nv_rnormf", "float", "int, const float *", Function),
    ("norm", "__nv_norm", "double", "int, const double *", Function),
    ("rnorm", "__nv_rnorm", "double", "int, const double *", Function),
    ("__frsqrt_rn", "__nv_frsqrt_rn", "float", "float", Function),
    ("__saturatef", "__nv_saturatef", "float", "float", Function),
    ("__expf", "__nv_expf", "float", "float", Approximation),
    ("__exp10f", "__nv_exp10f", "float", "float", Approximation),
    ("__tanf", "__nv_tanf", "float", "float", Approximation),
];

/// The 16-bit functions that an edited source may call.
pub fn half_symbols() -> impl Iterator<Item = String> {
    HALF.iter().flat_map(|(_, ours, _)| ["f16", "bf16"].map(|ty| half_symbol(ours, ty)))
}

fn half_symbol(name: &str, ty: &str) -> String {
    lanemath::catalog::symbol(name, ty)
}

/// Goes through the part of `source` that is one of [`HEADERS`].
pub fn find(source: &[u8], part: Range<usize>, settings: Settings, edits: &mut Edits) {
    let is_wanted = |role| role == Function || settings.replaces_approximations();
    for Definition { name, parameters, body } in definitions(&source[part.clone()]) {
        let names: Vec<_> = parameters.iter().filter_map(|words| words.last().copied()).collect();
        let statement = if let Some(&(_, symbol, result, types, role)) =
            HIP.iter().find(|(theirs, ..)| *theirs == name)
        {
            if !is_wanted(role) {
                continue;
            }
            format!("return {}({});", edits.declare(result, symbol, types), names.join(", "))
        } else if let Some((ours, role, half)) = HalfType::of_function(name, &parameters) {
            if !is_wanted(role) {
                continue;
            }
            half.statement(&declare_half(edits, ours, half.format, names.len()), &names)
        } else {
            continue;
        };
        let start = part.start + body;
        let old = &source[start..start + body_length(&source[start..])];
        edits.replace(start..start + old.len(), statement + &only_lines(old));
    }
}

/// Declares a function of the catalog, which takes and gives the numbers' bits, and returns its symbol.
pub fn declare_half(edits: &mut Edits, name: &str, ty: &str, arguments: usize) -> String {
    let bits = "unsigned short";
    edits.declare(bits, &half_symbol(name, ty), &vec![bits; arguments].join(", "))
}

struct HalfType<'s> {
    name: &'s str,
    format: &'static str,
    lanes: usize,
}

impl<'s> HalfType<'s> {
    fn of_function(name: &str, parameters: &[Vec<&'s str>]) -> Option<(&'static str, Role, Self)> {
        let stem = name.trim_start_matches('_').strip_prefix('h')?.trim_start_matches('2');
        let &(_, ours, role) = HALF.iter().find(|(theirs, ..)| *theirs == stem)?;
        let ty = parameters.first()?.iter().find_map(|&name| {
            let (format, lanes) = match name {
                "__half" => ("f16", 1),
                "__half2" => ("f16", 2),
                "__nv_bfloat16" | "__hip_bfloat16" => ("bf16", 1),
                "__nv_bfloat162" | "__hip_bfloat162" => ("bf16", 2),
                _ => return None,
            };
            Some(Self { name, format, lanes })
        })?;
        Some((ours, role, ty))
    }

    /// Returns `symbol` of each lane. Copying the bits needs nothing of the header's.
    fn statement(&self, symbol: &str, arguments: &[&str]) -> String {
        let Self { name, lanes, .. } = self;
        let mut text = format!("unsigned short __bits[{}][{lanes}]; ", arguments.len());
        for (index, argument) in arguments.iter().enumerate() {
            text += &format!("__builtin_memcpy(__bits[{index}], &{argument}, 2 * {lanes}); ");
        }
        for lane in 0..*lanes {
            let bits =
                Vec::from_iter((0..arguments.len()).map(|it| format!("__bits[{it}][{lane}]")));
            text += &format!("__bits[0][{lane}] = {symbol}({}); ", bits.join(", "));
        }
        text + &format!(
            "{name} __ours; __builtin_memcpy((void *)&__ours, __bits[0], 2 * {lanes}); return __ours;"
        )
    }
}

struct Definition<'s> {
    name: &'s str,
    /// The words of each.
    parameters: Vec<Vec<&'s str>>,
    /// Just past the opening brace.
    body: usize,
}

/// Each `name(…) {` in `source`, whose parameters have no brackets of their own.
fn definitions(source: &[u8]) -> impl Iterator<Item = Definition<'_>> {
    memchr::memchr_iter(b'{', source).filter_map(move |brace| {
        let mut head = source[..brace].trim_ascii_end();
        // The preprocessor may put a line marker before the brace.
        while let Some(line) = memchr::memrchr(b'\n', head).filter(|&at| head[at + 1] == b'#') {
            head = head[..line].trim_ascii_end();
        }
        let head = head.strip_suffix(b")")?;
        let open = memchr::memrchr(b'(', head)?;
        let name = head[..open].trim_ascii_end().rsplit(|c| !is_in_word(c)).next()?;
        let words = |parameter| {
            let words =
                <[u8]>::split(parameter, |c| !is_in_word(c)).filter(|word| !word.is_empty());
            words.filter_map(|word| str::from_utf8(word).ok()).collect()
        };
        let parameters = head[open + 1..].split(|&c| c == b',').map(words).collect();
        Some(Definition { name: str::from_utf8(name).ok()?, parameters, body: brace + 1 })
    })
}

/// How far it is to the brace that closes the body which `rest` is in.
fn body_length(rest: &[u8]) -> usize {
    let (mut at, mut depth) = (0, 0);
    let past = |at: usize, end: &[u8]| {
        memmem::find(&rest[at..], end).map_or(rest.len(), |len| at + len + end.len())
    };
    while at < rest.len() {
        at = match rest[at..] {
            [b'}', ..] if depth == 0 => break,
            [b'"', ..] => past(at + 1, b"\""),
            [b'/', b'/', ..] => past(at, b"\n"),
            [b'/', b'*', ..] => past(at, b"*/"),
            _ => {
                depth += i32::from(rest[at] == b'{') - i32::from(rest[at] == b'}');
                at + 1
            }
        };
    }
    at
}

/// What must stay of a body: its line breaks, and its directives and line markers.
fn only_lines(body: &[u8]) -> String {
    let lines = body.split(|&byte| byte == b'\n').map(String::from_utf8_lossy);
    let kept = lines.map(|line| if line.trim_start().starts_with('#') { line } else { "".into() });
    Vec::from_iter(kept).join("\n")
}
