//! The typed interface, as a user writes it.

use lanemath::lanes::{Constant, Int, Rounding, Table};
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

/// Looks x up in a table of the first `N` squares.
struct Squares<const N: usize>;

impl<const N: usize> Squares<N> {
    const TABLES: ([f32; N], [f64; N]) = {
        let (mut tables, mut n) = (([0.0; N], [0.0; N]), 0);
        while n < N {
            (tables.0[n], tables.1[n]) = ((n * n) as f32, (n * n) as f64);
            n += 1;
        }
        tables
    };
}

impl<const N: usize> Formula<1> for Squares<N> {
    #[inline(always)]
    fn eval<V: Lanes>(&self, [x]: [V; 1]) -> V {
        let index = (x + Constant(0.25, 0.5)).round(Rounding::Down).to_int();
        V::lookup(Table(&Self::TABLES.0, &Self::TABLES.1), index)
    }
}

#[test]
fn lookups_wrap_in_tables_of_every_size() {
    fn check<const N: usize>() {
        let expected = (-70..70_i32).map(|n| n.rem_euclid(N as i32).pow(2) as f32);
        let mut singles: Vec<f32> = (-70..70_i16).map(f32::from).collect();
        let mut doubles: Vec<f64> = (-70..70).map(f64::from).collect();
        Squares::<N>.map_in_place(&mut singles, []);
        Squares::<N>.map_in_place(&mut doubles, []);
        assert!(singles.into_iter().eq(expected.clone()), "f32, {N} entries");
        assert!(doubles.into_iter().eq(expected.map(f64::from)), "f64, {N} entries");
    }
    [check::<2>, check::<4>, check::<8>, check::<16>, check::<32>, check::<64>]
        .iter()
        .for_each(|check| check());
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
