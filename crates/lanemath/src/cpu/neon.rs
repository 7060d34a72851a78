//! NEON, for which the portable primitives are already the best.

use fearless_simd::Neon;

use super::vector::Token;

impl Token for Neon {
    #[inline(always)]
    fn assume() -> Self {
        // SAFETY: see `Token::assume`.
        unsafe { Self::assume_supported() }
    }
}
