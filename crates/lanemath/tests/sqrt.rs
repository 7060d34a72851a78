//! Slices of square roots equal the processor's instruction. On AVX-512, every second register of
//! them is computed without it.

macro_rules! assert_roots {
    ($float:ty, $squares:expr) => {{
        let squares: Vec<$float> = $squares.collect();
        let mut roots = squares.clone();
        // The shift puts each value in the other register.
        for shift in [0, 64 / size_of::<$float>()] {
            lanemath::slice::sqrt(&squares[shift..], &mut roots[shift..]);
            for (square, root) in squares.iter().zip(&roots).skip(shift) {
                let right = square.sqrt();
                let same = root.to_bits() == right.to_bits() || (root.is_nan() && right.is_nan());
                assert!(same, "sqrt({square:e}) is {right:e}, not {root:e}");
            }
        }
    }};
}

#[test]
fn of_every_f32_significand() {
    assert_roots!(f32, (1_f32.to_bits()..4_f32.to_bits()).map(f32::from_bits));
}

/// Beside a power of two, every second root is as near a tie as any can be.
#[test]
fn beside_every_power_of_two() {
    let beside = |power: u64| (0..128).map(move |step| (power + step).wrapping_sub(64));
    let patterns = (0..1 << 9).flat_map(|top| beside(top << 23));
    assert_roots!(f32, patterns.map(|bits| f32::from_bits(bits as u32)));
    assert_roots!(f64, (0..1 << 12).flat_map(|top| beside(top << 52)).map(f64::from_bits));
}

#[test]
fn of_random_numbers_among_zeros() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut next = |_| match rng.u8(..8) {
        0 => 0.0,
        1 => -0.0,
        _ => (200.0 * rng.f64() - 100.0).exp2(),
    };
    assert_roots!(f32, (0..1 << 16).map(&mut next).map(|x| x as f32));
    assert_roots!(f64, (0..1 << 20).map(&mut next));
}
