//! Groups of lanes that pass through a branch or a loop together.

use num_complex::Complex;

use super::backend::Backend;
use super::step::step;
use super::{Int, Lanes, Mask};

/// Floats, integers or masks of `V`, or a tuple or array of them.
pub trait State<V: Lanes>: Copy {
    /// Combines each part with its counterpart in `other`, always in the same order.
    #[doc(hidden)]
    fn zip(self, other: Self, with: &mut impl Zip<V::Backend>) -> Self;
}

/// A way to combine two values of each kind.
#[allow(missing_docs)]
pub trait Zip<B: Backend> {
    fn float(&mut self, a: B, b: B) -> B;
    fn int(&mut self, a: B::Int, b: B::Int) -> B::Int;
    fn mask(&mut self, a: B::Mask, b: B::Mask) -> B::Mask;
}

/// Takes the first value in the lanes of a mask, and the second in the rest.
pub struct Select<B: Backend>(pub B::Mask);

impl<B: Backend> Zip<B> for Select<B> {
    #[inline(always)]
    fn float(&mut self, a: B, b: B) -> B {
        step!(B, (self.0, a, b) => |mask, a, b| B::select(mask, a, b))
    }

    #[inline(always)]
    fn int(&mut self, a: B::Int, b: B::Int) -> B::Int {
        step!(B, (self.0, a, b) => |mask, a, b| B::int_select(mask, a, b))
    }

    #[inline(always)]
    fn mask(&mut self, a: B::Mask, b: B::Mask) -> B::Mask {
        step!(B, (self.0, a, b) => |mask, a, b| B::mask_or(B::mask_and(mask, a), B::mask_and(B::mask_not(mask), b)))
    }
}

impl<V: Lanes> State<V> for V {
    #[inline(always)]
    fn zip(self, other: Self, with: &mut impl Zip<V::Backend>) -> Self {
        V::from_raw(with.float(self.raw(), other.raw()))
    }
}

impl<V: Lanes> State<V> for Int<V> {
    #[inline(always)]
    fn zip(self, other: Self, with: &mut impl Zip<V::Backend>) -> Self {
        Self(with.int(self.0, other.0))
    }
}

impl<V: Lanes> State<V> for Mask<V> {
    #[inline(always)]
    fn zip(self, other: Self, with: &mut impl Zip<V::Backend>) -> Self {
        Self(with.mask(self.0, other.0))
    }
}

impl<V: Lanes> State<V> for Complex<V> {
    #[inline(always)]
    fn zip(self, other: Self, with: &mut impl Zip<V::Backend>) -> Self {
        Self::new(self.re.zip(other.re, with), self.im.zip(other.im, with))
    }
}

impl<V: Lanes, S: State<V>, const N: usize> State<V> for [S; N] {
    #[inline(always)]
    fn zip(mut self, other: Self, with: &mut impl Zip<V::Backend>) -> Self {
        for index in 0..N {
            self[index] = self[index].zip(other[index], with);
        }
        self
    }
}

macro_rules! tuple {
    ($($part:ident $index:tt),*) => {
        impl<V: Lanes, $($part: State<V>),*> State<V> for ($($part,)*) {
            #[inline(always)]
            fn zip(self, other: Self, with: &mut impl Zip<V::Backend>) -> Self {
                ($(self.$index.zip(other.$index, with),)*)
            }
        }
    };
}

tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
tuple!(A 0, B 1, C 2, D 3);
