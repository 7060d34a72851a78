//! LLVM's types, as far as math functions use them.

use std::fmt;
use std::str::FromStr;

use crate::graph::Kind;

/// An LLVM type. It prints and parses as LLVM writes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    /// No value.
    Void,
    /// An integer of this many bits.
    Int(u32),
    /// `f16`.
    Half,
    /// `bf16`.
    BFloat,
    /// `f32`.
    Float,
    /// `f64`.
    Double,
    /// A pointer into this address space, whatever it points to.
    Pointer(u32),
    /// So many lanes of a type.
    Vector(u32, Box<Type>),
    /// So many elements of a type.
    Array(u32, Box<Type>),
    /// Fields of these types.
    Struct(Vec<Type>),
}

impl Type {
    /// The constraint of inline PTX for a register of this type.
    pub(crate) fn ptx_register(&self) -> &'static str {
        match self {
            Self::Float => "f",
            Self::Double => "d",
            Self::Int(16) => "h",
            Self::Int(32) => "r",
            _ => "l",
        }
    }

    pub(crate) const BOOL: Self = Self::Int(1);
    pub(crate) const I16: Self = Self::Int(16);
    pub(crate) const I32: Self = Self::Int(32);
    pub(crate) const I64: Self = Self::Int(64);

    /// A vector of this type, or the type itself for `None`.
    pub(crate) fn times(&self, lanes: Option<u32>) -> Self {
        lanes.map_or(self.clone(), |lanes| Self::Vector(lanes, Box::new(self.clone())))
    }

    pub(crate) fn lanes(&self) -> Option<u32> {
        if let Self::Vector(lanes, _) = self { Some(*lanes) } else { None }
    }

    pub(crate) fn element(&self) -> &Self {
        if let Self::Vector(_, element) = self { element } else { self }
    }

    /// The width of a number, or of each number in a vector.
    pub(crate) fn bits(&self) -> u32 {
        match self.element() {
            Self::Int(bits) => *bits,
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            _ => 64,
        }
    }

    /// Integers of the same width and number.
    pub(crate) fn as_int(&self) -> Self {
        Self::Int(self.bits()).times(self.lanes())
    }

    /// How the name of an overloaded intrinsic spells this type, as in `v4f32`.
    pub(crate) fn suffix(&self) -> String {
        match self {
            Self::Vector(lanes, element) => format!("v{lanes}{}", element.suffix()),
            Self::BFloat => "bf16".into(),
            Self::Int(bits) => format!("i{bits}"),
            float => format!("f{}", float.bits()),
        }
    }

    /// Reads a type from the start of `text`, and leaves the rest.
    fn read(text: &mut &str) -> Option<Self> {
        let mut ty = if eat(text, "<") {
            let (count, element) = Self::read_repeated(text, ">")?;
            Self::Vector(count, element)
        } else if eat(text, "[") {
            let (count, element) = Self::read_repeated(text, "]")?;
            Self::Array(count, element)
        } else if eat(text, "{") {
            Self::Struct(Self::read_list(text, "}")?)
        } else if eat(text, "ptr") {
            return Some(Self::Pointer(address_space(text)?));
        } else if eat(text, "i") {
            Self::Int(number(text)?)
        } else {
            [Self::Void, Self::Half, Self::BFloat, Self::Float, Self::Double]
                .into_iter()
                .find(|named| eat(text, &named.to_string()))?
        };
        loop {
            let space = address_space(text)?;
            if !eat(text, "*") {
                return Some(ty);
            }
            ty = Self::Pointer(space);
        }
    }

    fn read_repeated(text: &mut &str, close: &str) -> Option<(u32, Box<Self>)> {
        let count = number(text)?;
        let element = eat(text, "x").then(|| Self::read(text))??;
        eat(text, close).then(|| (count, Box::new(element)))
    }

    fn read_list(text: &mut &str, close: &str) -> Option<Vec<Self>> {
        let mut types = Vec::new();
        while !eat(text, close) {
            types.push((types.is_empty() || eat(text, ",")).then(|| Self::read(text))??);
        }
        Some(types)
    }
}

fn eat(text: &mut &str, token: &str) -> bool {
    text.trim_start().strip_prefix(token).map(|rest| *text = rest).is_some()
}

fn number(text: &mut &str) -> Option<u32> {
    let start = text.trim_start();
    *text = start.trim_start_matches(|c: char| c.is_ascii_digit());
    start[..start.len() - text.len()].parse().ok()
}

fn address_space(text: &mut &str) -> Option<u32> {
    if !eat(text, "addrspace(") {
        return Some(0);
    }
    number(text).filter(|_| eat(text, ")"))
}

/// The items with commas between them.
pub(crate) fn list(items: impl IntoIterator<Item: fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl From<Kind> for Type {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::F32 => Self::Float,
            Kind::F64 => Self::Double,
            _ => Self::Int(kind.bits()),
        }
    }
}

/// A complex number is a vector of its two parts.
impl From<lanemath::catalog::Type> for Type {
    fn from(ty: lanemath::catalog::Type) -> Self {
        match ty {
            lanemath::catalog::Type::F16 => Self::Half,
            lanemath::catalog::Type::BF16 => Self::BFloat,
            _ => Self::from(Kind::of(ty)).times((ty.parts() == 2).then_some(2)),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Half => f.write_str("half"),
            Self::BFloat => f.write_str("bfloat"),
            Self::Float => f.write_str("float"),
            Self::Double => f.write_str("double"),
            Self::Pointer(0) => f.write_str("ptr"),
            Self::Pointer(space) => write!(f, "ptr addrspace({space})"),
            Self::Vector(lanes, element) => write!(f, "<{lanes} x {element}>"),
            Self::Array(count, element) => write!(f, "[{count} x {element}]"),
            Self::Struct(fields) => write!(f, "{{ {} }}", list(fields)),
        }
    }
}

/// A function's type. It prints and parses as LLVM writes it: `float (float, ptr addrspace(5))`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    /// What it returns.
    pub result: Type,
    /// What it takes.
    pub parameters: Vec<Type>,
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.result, list(&self.parameters))
    }
}

/// Far more than any math function's, and a limit on how deep reading recurses.
const LONGEST_SIGNATURE: usize = 512;

/// Text that is not the type of any math function.
#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not the type of a math function")]
pub struct UnknownSignature(String);

impl FromStr for Signature {
    type Err = UnknownSignature;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |rest: &mut &str| {
            let result = Type::read(rest)?;
            let parameters = eat(rest, "(").then(|| Type::read_list(rest, ")"))??;
            rest.trim().is_empty().then_some(Self { result, parameters })
        };
        let signature = (text.len() <= LONGEST_SIGNATURE).then(|| read(&mut &*text)).flatten();
        signature.ok_or_else(|| UnknownSignature(text.into()))
    }
}
