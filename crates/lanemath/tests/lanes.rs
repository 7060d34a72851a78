//! The operations that each back end does in its own way, on every instruction set.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

use lanemath::internal::{ColdPath, map_on, narrow, widen};
use lanemath::lanes::{Constant, Rounding, Rows, Table};
use lanemath::{Formula, Isa, Lanes, Scalar};

/// The results of `formula` on each instruction set that this processor has.
fn on_each_isa<T: Scalar, const N: usize>(
    formula: &impl Formula<N>,
    args: [&[T]; N],
) -> Vec<(Isa, Vec<T>)> {
    let run = |&isa: &Isa| {
        let mut results = args[0].to_vec();
        map_on(isa, formula, args, &mut results);
        (isa, results)
    };
    Isa::ALL.iter().filter(|isa| isa.is_available()).map(run).collect()
}

/// All tests try what is available, and the typed interface only what is best. So this one makes sure
/// that those are what the processor has, and names the rest.
#[test]
fn no_instruction_set_is_dropped_silently() {
    #[cfg(target_arch = "x86_64")]
    let vectors = [
        (Isa::Avx2, is_x86_feature_detected!("avx2")),
        (Isa::Avx512, is_x86_feature_detected!("avx512dq")),
    ];
    #[cfg(target_arch = "aarch64")]
    let vectors = [(Isa::Neon, true)];
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let vectors: [(Isa, bool); 0] = [];

    for (isa, is_present) in vectors {
        assert_eq!(isa.is_available(), is_present, "{isa}");
        if !is_present {
            // The harness would swallow `eprintln!`.
            writeln!(std::io::stderr(), "warning: this processor has no {isa}, so no test runs it")
                .unwrap();
        }
    }
    let widest = vectors.iter().rfind(|(_, is_present)| *is_present);
    let (widest, _) = widest.expect("this processor runs no vector code, so none is tested");
    assert_eq!(Isa::best(), *widest, "unset LANEMATH_ISA");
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
    fn check<T: Scalar + From<i16> + PartialEq, const N: usize>() {
        let xs: Vec<T> = (-140..140).map(T::from).collect();
        let expected: Vec<T> =
            (-140..140_i16).map(|n| n.rem_euclid(N as i16).pow(2).into()).collect();
        for (isa, results) in on_each_isa(&Squares::<N>, [&xs]) {
            assert!(results == expected, "{N} entries of {} on {isa}", T::TYPE);
        }
    }
    macro_rules! check_sizes {
        ($($size:literal)*) => {$(
            check::<f32, $size>();
            check::<f64, $size>();
        )*};
    }
    check_sizes!(1 2 4 8 16 32 64 128);
}

/// `R` rows of `N` small integers, of which it reads the polynomial from column 0 or 1 on, at y.
struct RowPolynomial<const R: usize, const N: usize, const FIRST: usize>;

const fn row_entry(row: usize, column: usize) -> i16 {
    ((row * 37 + column * 11 + row * column) % 101) as i16 - 50
}

impl<const R: usize, const N: usize, const FIRST: usize> RowPolynomial<R, N, FIRST> {
    const ROWS: ([[f32; N]; R], [[f64; N]; R]) = {
        let (mut rows, mut n) = (([[0.0; N]; R], [[0.0; N]; R]), 0);
        while n < R * N {
            let entry = row_entry(n / N, n % N);
            (rows.0[n / N][n % N], rows.1[n / N][n % N]) = (entry as f32, entry as f64);
            n += 1;
        }
        rows
    };
}

impl<const R: usize, const N: usize, const FIRST: usize> Formula<2> for RowPolynomial<R, N, FIRST> {
    #[inline(always)]
    fn eval<V: Lanes>(&self, [index, y]: [V; 2]) -> V {
        Rows(&Self::ROWS.0, &Self::ROWS.1).at(index.to_int()).polynomial::<FIRST>(y)
    }
}

#[test]
fn rows_wrap_and_give_their_polynomials_in_tables_of_every_shape() {
    fn check<
        T: Scalar + From<i16> + Into<f64>,
        const R: usize,
        const N: usize,
        const FIRST: usize,
    >() {
        // Every step is exact, and with y = ±2 each column has a weight of its own.
        let cases =
            Vec::from_iter((-140..140_i16).map(|n| (n, [2, -2, 1][n.rem_euclid(3) as usize])));
        let (indices, ys): (Vec<T>, Vec<T>) =
            cases.iter().map(|&(n, y)| (T::from(n), T::from(y))).unzip();
        let expected = cases.iter().map(|&(n, y)| {
            let entry = |column| f64::from(row_entry(n.rem_euclid(R as i16) as usize, column));
            (FIRST..N).rev().fold(0.0, |sum, column| sum * f64::from(y) + entry(column))
        });
        for (isa, results) in on_each_isa(&RowPolynomial::<R, N, FIRST>, [&indices, &ys]) {
            let is_right = results.into_iter().map(T::into).eq(expected.clone());
            assert!(is_right, "{R} rows of {N} {} on {isa}", T::TYPE);
        }
    }
    macro_rules! check_shapes {
        ($($rows:literal x $len:literal from $first:literal),*) => {$(
            check::<f32, $rows, $len, $first>();
            check::<f64, $rows, $len, $first>();
        )*};
    }
    check_shapes!(2 x 6 from 0, 8 x 10 from 0, 16 x 16 from 0, 32 x 13 from 1, 64 x 1 from 0, 128 x 7 from 0);
}

/// x·y + 1/3 in `f64`, negated by a branch on the wide lanes where it is above 100.
struct InF64;

impl Formula<2> for InF64 {
    #[inline(always)]
    fn eval<V: Lanes>(&self, [x, y]: [V; 2]) -> V {
        let sum = widen(x) * widen(y) + 1.0 / 3.0;
        narrow(sum.gt(100.0).rare(
            sum,
            #[inline(always)]
            || -sum,
        ))
    }
}

#[test]
fn widening_is_exact_and_narrowing_rounds_to_nearest() {
    let in_f64 = |x: f64, y: f64| {
        let sum = x * y + 1.0 / 3.0;
        if sum > 100.0 { -sum } else { sum }
    };
    let mut random = fastrand::Rng::with_seed(1);
    let mut column = || -> Vec<f32> {
        let value =
            |row| if row % 3 == 0 { f32::from_bits(random.u32(..)) } else { random.f32() * 11.0 };
        (0..5001).map(value).filter(|x| !x.is_nan()).take(4001).collect()
    };
    let (xs, ys) = (column(), column());
    let [wide_xs, wide_ys] =
        [&xs, &ys].map(|it| Vec::from_iter(it.iter().map(|&x| f64::from(x) / 7.0)));

    let expected = xs.iter().zip(&ys).map(|(&x, &y)| in_f64(x.into(), y.into()) as f32);
    let expected: Vec<_> = expected.collect();
    assert!(expected.contains(&f32::NEG_INFINITY));
    for (isa, results) in on_each_isa(&InF64, [&xs, &ys]) {
        assert!(results == expected, "f32 on {isa}");
    }
    let expected: Vec<_> = wide_xs.iter().zip(&wide_ys).map(|(&x, &y)| in_f64(x, y)).collect();
    for (isa, results) in on_each_isa(&InF64, [&wide_xs, &wide_ys]) {
        assert!(results == expected, "f64 on {isa}");
    }
}

static COLD_CALLS: AtomicUsize = AtomicUsize::new(0);

struct Difference;

impl ColdPath<2> for Difference {
    const NAME: &str = "difference";

    #[inline(always)]
    fn eval<V: Lanes>([x, y]: [V; 2]) -> V {
        assert_eq!(size_of::<V>() as u32 * 8, V::FORMAT.bits, "only scalar code is compiled");
        COLD_CALLS.fetch_add(1, Ordering::Relaxed);
        x - y
    }
}

/// x + y, but x - y for a negative x.
struct SumOrDifference;

impl Formula<2> for SumOrDifference {
    #[inline(always)]
    fn eval<V: Lanes>(&self, [x, y]: [V; 2]) -> V {
        x.lt(0.0).cold_call::<Difference, _>(x + y, [x, y])
    }
}

#[test]
fn a_cold_call_runs_once_for_each_lane_that_needs_it() {
    fn check<T: Scalar + From<i16> + PartialEq>() {
        // None, then one in every place of a vector, then all.
        let is_cold = |row: i16| row >= 64 && row % 33 == 0 || row >= 1216;
        let column = |value: &dyn Fn(i16) -> i16| Vec::from_iter((0..1280).map(value).map(T::from));
        let xs = column(&|row| if is_cold(row) { -row } else { row });
        let expected = column(&|row| if is_cold(row) { -4 * row } else { 4 * row });
        let all = on_each_isa(&SumOrDifference, [&xs, &column(&|row| 3 * row)]);
        let calls = all.len() * (0..1280).filter(|&row| is_cold(row)).count();
        assert_eq!(COLD_CALLS.swap(0, Ordering::Relaxed), calls);
        for (isa, results) in all {
            assert!(results == expected, "{} on {isa}", T::TYPE);
        }
    }
    check::<f32>();
    check::<f64>();
}
