//! Correctly rounded functions. The two precisions share no method.

pub(crate) mod double;
pub mod probe;
pub(crate) mod single;

use crate::Lanes;

macro_rules! in_both_precisions {
    ($($name:ident($($arg:ident),+)),* $(,)?) => {$(
        #[inline(always)]
        pub(crate) fn $name<V: Lanes>($($arg: V),+) -> V {
            if const { V::IS_F32 } { single::$name($($arg),+) } else { double::$name($($arg),+) }
        }
    )*};
}

in_both_precisions! {
    exp(x), exp2(x), exp10(x), expm1(x), log(x), log2(x), log10(x), log1p(x),
    pow(x, y), rsqrt(x), cbrt(x), hypot(x, y), sin(x), cos(x), tan(x), atan(x), tanh(x),
}
