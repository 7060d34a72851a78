//! Types, and constants of them.

use std::fmt;

use super::api::{Raw, array, ffi};
use super::{Context, Value};

#[derive(Clone, Copy)]
pub struct Type<'c> {
    pub context: &'c Context,
    pub(super) raw: Raw,
}

/// A function's type.
#[derive(Clone, Copy, PartialEq)]
pub struct Signature<'c>(pub(super) Type<'c>);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Float {
    F16,
    Bf16,
    F32,
    F64,
}

#[derive(PartialEq)]
pub enum Shape<'c> {
    Void,
    Float(Float),
    /// One of 80 or 128 bits.
    WideFloat,
    Int {
        bits: u32,
    },
    Pointer {
        address_space: u32,
    },
    Vector {
        lanes: u32,
        element: Type<'c>,
    },
    ScalableVector,
    Struct(Vec<Type<'c>>),
    Other,
}

impl Float {
    pub fn bits(self) -> u32 {
        match self {
            Self::F16 | Self::Bf16 => 16,
            Self::F32 => 32,
            Self::F64 => 64,
        }
    }

    pub fn sign_bit(self) -> u64 {
        1 << (self.bits() - 1)
    }

    /// Whether `bits` are those of +0 or -0.
    pub fn is_zero(self, bits: u64) -> bool {
        bits & !self.sign_bit() == 0
    }

    /// The bits of the smallest normal number.
    pub fn min_normal(self) -> u64 {
        1 << match self {
            Self::F16 => 10,
            Self::Bf16 => 7,
            Self::F32 => 23,
            Self::F64 => 52,
        }
    }

    pub fn infinity(self) -> u64 {
        self.sign_bit() - self.min_normal()
    }

    /// The bit that makes a NaN quiet.
    pub fn quiet_bit(self) -> u64 {
        self.min_normal() >> 1
    }
}

impl Context {
    pub(super) fn ty(&self, raw: Raw) -> Type<'_> {
        Type { context: self, raw }
    }

    pub fn void_type(&self) -> Type<'_> {
        self.ty(ffi!(self.api, LLVMVoidTypeInContext(self.raw)))
    }

    pub fn half_type(&self) -> Type<'_> {
        self.ty(ffi!(self.api, LLVMHalfTypeInContext(self.raw)))
    }

    pub fn int_type(&self, bits: u32) -> Type<'_> {
        self.ty(ffi!(self.api, LLVMIntTypeInContext(self.raw, bits)))
    }

    pub fn struct_type(&self, fields: &[Type]) -> Type<'_> {
        let raws: Vec<Raw> = fields.iter().map(|field| field.raw).collect();
        self.ty(ffi!(
            self.api,
            LLVMStructTypeInContext(self.raw, raws.as_ptr(), raws.len() as u32, 0)
        ))
    }
}

impl<'c> Type<'c> {
    pub fn shape(self) -> Shape<'c> {
        let (context, api) = (self.context, self.context.api);
        // The values of `LLVMTypeKind`.
        match ffi!(api, LLVMGetTypeKind(self.raw)) {
            0 => Shape::Void,
            1 => Shape::Float(Float::F16),
            2 => Shape::Float(Float::F32),
            3 => Shape::Float(Float::F64),
            18 => Shape::Float(Float::Bf16),
            4..=6 => Shape::WideFloat,
            17 => Shape::ScalableVector,
            8 => Shape::Int { bits: ffi!(api, LLVMGetIntTypeWidth(self.raw)) },
            10 => Shape::Struct(
                (0..ffi!(api, LLVMCountStructElementTypes(self.raw)))
                    .map(|index| context.ty(ffi!(api, LLVMStructGetTypeAtIndex(self.raw, index))))
                    .collect(),
            ),
            12 => Shape::Pointer { address_space: ffi!(api, LLVMGetPointerAddressSpace(self.raw)) },
            13 => Shape::Vector {
                lanes: ffi!(api, LLVMGetVectorSize(self.raw)),
                element: context.ty(ffi!(api, LLVMGetElementType(self.raw))),
            },
            _ => Shape::Other,
        }
    }

    /// The number of lanes, if this is a vector.
    pub fn lanes(self) -> Option<u32> {
        match self.shape() {
            Shape::Vector { lanes, .. } => Some(lanes),
            _ => None,
        }
    }

    /// A vector's element, or the type itself.
    pub fn scalar(self) -> Self {
        match self.shape() {
            Shape::Vector { element, .. } => element,
            _ => self,
        }
    }

    /// The format of a float, or of a vector's floats.
    pub fn float(self) -> Option<Float> {
        match self.scalar().shape() {
            Shape::Float(float) => Some(float),
            _ => None,
        }
    }

    /// The width of an integer, or of a vector's integers.
    pub fn int_bits(self) -> Option<u32> {
        match self.scalar().shape() {
            Shape::Int { bits } => Some(bits),
            _ => None,
        }
    }

    /// `element` in as many lanes as this type has.
    pub fn with_element(self, element: Self) -> Self {
        self.lanes().map_or(element, |lanes| element.times(lanes))
    }

    /// A vector of this type.
    pub fn times(self, lanes: u32) -> Self {
        self.context.ty(ffi!(self.context.api, LLVMVectorType(self.raw, lanes)))
    }

    /// This type as an overloaded intrinsic's name spells it, such as `v4f32`.
    pub fn suffix(self) -> String {
        match self.shape() {
            Shape::Float(Float::Bf16) => "bf16".into(),
            Shape::Float(float) => format!("f{}", float.bits()),
            Shape::Vector { lanes, element } => format!("v{lanes}{}", element.suffix()),
            Shape::Pointer { address_space } if self.context.has_typed_pointers() => {
                let pointee = self.context.ty(ffi!(self.context.api, LLVMGetElementType(self.raw)));
                format!("p{address_space}{}", pointee.suffix())
            }
            Shape::Pointer { address_space } => format!("p{address_space}"),
            _ => self.to_string(),
        }
    }

    /// The type of generic pointers to this one.
    pub fn pointer(self) -> Self {
        self.context.ty(ffi!(self.context.api, LLVMPointerType(self.raw, 0)))
    }

    /// The type of functions that return this one.
    pub fn function(self, parameters: &[Self]) -> Signature<'c> {
        let raws: Vec<Raw> = parameters.iter().map(|parameter| parameter.raw).collect();
        let count = raws.len() as u32;
        let raw = ffi!(self.context.api, LLVMFunctionType(self.raw, raws.as_ptr(), count, 0));
        Signature(self.context.ty(raw))
    }

    pub fn undef(self) -> Value<'c> {
        self.context.value(ffi!(self.context.api, LLVMGetUndef(self.raw)))
    }

    /// Zero or the null pointer, in each lane.
    pub fn zero(self) -> Value<'c> {
        assert!(!matches!(self.shape(), Shape::Void | Shape::Other));
        self.context.value(ffi!(self.context.api, LLVMConstNull(self.raw)))
    }

    /// The constant with the low bits of `value` in each lane of this integer type.
    pub fn int(self, value: u64) -> Value<'c> {
        let bits = self.int_bits().expect("an integer type");
        let value = value & (u64::MAX >> 64u32.saturating_sub(bits));
        self.splat(ffi!(self.context.api, LLVMConstInt(self.scalar().raw, value, 0)))
    }

    /// The constant nearest to `value` in each lane of this float type.
    pub fn real(self, value: f64) -> Value<'c> {
        assert!(self.float().is_some());
        self.splat(ffi!(self.context.api, LLVMConstReal(self.scalar().raw, value)))
    }

    /// The constant with these bits in each lane of this float type.
    pub fn real_from_bits(self, bits: u64) -> Value<'c> {
        let int = self.context.int_type(self.float().expect("a float type").bits()).int(bits);
        self.splat(ffi!(self.context.api, LLVMConstBitCast(int.raw, self.scalar().raw)))
    }

    fn splat(self, constant: Raw) -> Value<'c> {
        self.context.value(self.lanes().map_or(constant, |lanes| {
            let elements = vec![constant; lanes as usize];
            ffi!(self.context.api, LLVMConstVector(elements.as_ptr(), lanes))
        }))
    }
}

impl<'c> Signature<'c> {
    pub fn result(self) -> Type<'c> {
        self.0.context.ty(ffi!(self.0.context.api, LLVMGetReturnType(self.0.raw)))
    }

    pub fn parameters(self) -> Vec<Type<'c>> {
        let Type { context, raw } = self.0;
        let count = ffi!(context.api, LLVMCountParamTypes(raw));
        let raws = array(count, |types| ffi!(context.api, LLVMGetParamTypes(raw, types)));
        raws.into_iter().map(|raw| context.ty(raw)).collect()
    }

    pub fn is_variadic(self) -> bool {
        ffi!(self.0.context.api, LLVMIsFunctionVarArg(self.0.raw)) != 0
    }
}

impl PartialEq for Type<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let api = self.context.api;
        f.write_str(&api.take_message(ffi!(api, LLVMPrintTypeToString(self.raw))))
    }
}

impl fmt::Display for Signature<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
