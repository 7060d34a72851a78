//! The approximate instructions that NVIDIA and AMD both have.

/// An `f32` instruction that flushes a subnormal operand or result to zero.
///
/// AMD documents 1 ULP for each. Each variant gives PTX's bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Approximation {
    /// 2ˣ: 2 ULP from the correctly rounded result. Exactly 1 at 0.
    Exp2,
    /// log₂ x: an absolute 2⁻²² between 1/2 and 2, and a relative 2⁻²² elsewhere.
    Log2,
    /// 1/x: 1 ULP.
    Rcp,
    /// 1/√x: a relative 2^-22.9.
    Rsqrt,
    /// √x: a relative 2⁻²³.
    Sqrt,
}

/// Whose instructions, and so whose errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Vendor {
    Nvidia,
    Amd,
}

/// What a back end adds to its `f32` lanes for the fast tier.
#[allow(missing_docs)]
pub trait Gpu<V> {
    fn vendor(&self) -> Vendor;
    fn approximate(&self, instruction: Approximation, x: V) -> V;

    fn exp2(&self, x: V) -> V {
        self.approximate(Approximation::Exp2, x)
    }

    fn log2(&self, x: V) -> V {
        self.approximate(Approximation::Log2, x)
    }

    fn rcp(&self, x: V) -> V {
        self.approximate(Approximation::Rcp, x)
    }

    fn rsqrt(&self, x: V) -> V {
        self.approximate(Approximation::Rsqrt, x)
    }

    fn sqrt(&self, x: V) -> V {
        self.approximate(Approximation::Sqrt, x)
    }
}
