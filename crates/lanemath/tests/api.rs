//! The typed interface, as a user writes it.

use lanemath::lanes::Int;
use lanemath::{Formula, Isa, Lanes, f16, slice};

#[test]
fn scalar_slice_and_in_place_forms_agree() {
    let xs: Vec<f64> = (0..37).map(|n| 0.25 * f64::from(n)).collect();
    let ys: Vec<f64> = xs.iter().map(|x| 3.0 - x).collect();
    let expected: Vec<f64> = xs.iter().zip(&ys).map(|(&x, &y)| lanemath::pow(x, y)).collect();
    assert_eq!(expected[8], 2.0);

    let mut results = vec![0.0; xs.len()];
    slice::pow(&xs, &ys, &mut results);
    assert_eq!(results, expected);

    let mut in_place = xs;
    slice::in_place::pow(&mut in_place, &ys);
    assert_eq!(in_place, expected);
}

#[test]
fn half_precision_scalars_and_slices_agree_on_every_input() {
    let mut values: Vec<f16> = (0..=u16::MAX).map(f16::from_bits).filter(|x| !x.is_nan()).collect();
    let expected: Vec<f16> = values.iter().map(|&x| lanemath::exp(x)).collect();
    slice::in_place::exp(&mut values);
    assert!(values == expected);
}

#[test]
#[should_panic(expected = "slices differ in length: 3 and 2")]
fn slices_of_different_lengths_are_refused() {
    slice::sqrt(&[1.0_f32; 3], &mut [0.0; 2]);
}

#[test]
fn instruction_sets_parse_in_any_case() {
    assert_eq!(" AVX2".parse(), Ok(Isa::Avx2));
    assert!("avx3".parse::<Isa>().is_err());
    assert!(Isa::best().is_available());
}

/// The steps of Collatz's sequence from x to 1, at most 50, times `weight`. -1 for x below 1.
struct Collatz;

impl Formula<2> for Collatz {
    #[inline(always)]
    fn eval<V: Lanes>(&self, [x, weight]: [V; 2]) -> V {
        let (_, steps) = V::repeat(
            50,
            (x, Int::<V>::splat(0)),
            #[inline(always)]
            |(n, _)| n.gt(1.0),
            #[inline(always)]
            |(n, steps)| ((n.to_int() & 1).eq(0).select(n * 0.5, n.fma(3.0, 1.0)), steps + 1),
        );
        x.lt(1.0).rare(
            steps.to_float() * weight,
            #[inline(always)]
            || V::splat(-1.0),
        )
    }
}

#[test]
fn a_formula_may_loop_and_branch() {
    let mut xs = [0.0_f32, 1.0, 6.0, 7.0, 27.0];
    Collatz.map_in_place(&mut xs, [&[2.0; 5]]);
    assert_eq!(xs, [-1.0, 0.0, 16.0, 32.0, 100.0]);
    assert_eq!(Collatz.call([7.0_f64, 1.0]), 16.0);
}

#[test]
fn long_slices_agree_with_scalars() {
    // Long enough for the `rayon` feature to split, and not a multiple of anything.
    let xs: Vec<f64> = (0..200_003).map(|n| f64::from(n) * 1e-3).collect();
    let (mut fractions, mut exponents) = (vec![0.0; xs.len()], vec![0; xs.len()]);
    slice::frexp(&xs, &mut fractions, &mut exponents);
    assert!(fractions.into_iter().zip(exponents).eq(xs.iter().map(|&x| lanemath::frexp(x))));

    let mut in_place = xs.clone();
    slice::in_place::sqrt(&mut in_place);
    assert!(in_place.into_iter().eq(xs.iter().map(|x| x.sqrt())));
}
