//! `cpow`, which the catalog lacks. It takes the same steps as in a kernel that `lanemath link` completes.

use lanemath::Complex;

use crate::float::Float;

/// e^(w·log z), and 1 for w = 0.
#[inline(never)]
pub fn complex_power<T: Float>(z: Complex<T>, w: Complex<T>) -> Complex<T> {
    let is_zero = w.re.is_zero() && w.im.is_zero();
    let [re, im] = if is_zero { [T::default(); 2] } else { product(w, lanemath::clog(z)) };
    lanemath::cexp(Complex::new(re, im))
}

/// C's `*`. Where an infinite factor or product makes both parts NaNs, Annex G asks for an infinity.
fn product<T: Float>(z: Complex<T>, w: Complex<T>) -> [T; 2] {
    let products = |[a, b]: [T; 2], [c, d]: [T; 2]| [a * c, b * d, a * d, b * c];
    let sums = |[ac, bd, ad, bc]: [T; 4]| [ac - bd, ad + bc];
    let (z, w) = ([z.re, z.im], [w.re, w.im]);
    let terms = products(z, w);
    let plain = sums(terms);
    let is_lost = plain.iter().all(|part| part.is_nan());
    if is_lost && z.iter().chain(&w).chain(&terms).any(|part| part.is_infinite()) {
        sums(products(direction(z), direction(w))).map(|part| T::from_f64(f64::INFINITY) * part)
    } else {
        plain
    }
}

/// An infinite number with ±1 for its infinite parts and 0 for the other, or another without its NaNs.
fn direction<T: Float>(z: [T; 2]) -> [T; 2] {
    z.map(|part| {
        if part.is_infinite() {
            T::from_f64(1.0_f64.copysign(part.into()))
        } else if part.is_nan() || z.iter().any(|part| part.is_infinite()) {
            T::default()
        } else {
            part
        }
    })
}
