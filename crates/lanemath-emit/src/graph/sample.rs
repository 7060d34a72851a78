//! A graph that widens and makes cold calls, which no function of the catalog does yet, for the
//! printers' tests.

use std::process::Command;

use lanemath::internal::{ColdPath, Float, narrow, widen};
use lanemath::lanes::Table;
use lanemath::{Formula, Lanes};

use super::builder::{record, with};
use super::tracer::Traced;
use super::{Cold, Instructions, Kind};

/// x·y plus an entry of a table, in two roundings.
struct Product;

impl ColdPath<2> for Product {
    const NAME: &str = "product";

    #[inline(always)]
    fn eval<V: Lanes>([x, y]: [V; 2]) -> V {
        x * y + V::lookup(Table(&[0.1, 0.2], &[0.3, 0.4]), x.to_bits())
    }
}

struct Sample;

impl Formula<1> for Sample {
    #[inline(always)]
    fn eval<V: Lanes>(&self, [x]: [V; 1]) -> V {
        let wide = widen(x) / 3.0;
        let wide = wide.lt(-5.0).cold_call::<Product, _>(wide, [wide, wide + 1.0]);
        let y = x.gt(10.0).cold_call::<Product, _>(narrow(wide), [x, narrow(wide)]);
        y.gt(200.0).cold_call::<Product, _>(y, [y, x])
    }
}

/// The graph, as a cold path named `sample`. It calls `product` twice in `f32`, and once in `f64`.
pub(crate) fn traced() -> Cold {
    let graph = record(Instructions::default(), || {
        let x = Float(Traced::<f32>::new(with(|builder| builder.argument(Kind::F32))));
        vec![Sample.eval([x]).0.0]
    });
    Cold { name: "sample".into(), kind: Kind::F32, graph }
}

/// Compiles `source`, and checks that its `float run(float)` gives the CPU's bits and that each
/// precision's cold path has stayed a function.
pub(crate) fn assert_runs(compiler: &str, file: &str, source: &str) {
    let folder = tempfile::tempdir().unwrap();
    let (file, library) = (folder.path().join(file), folder.path().join("sample.so"));
    std::fs::write(&file, source).unwrap();
    let output = Command::new(compiler)
        .args(["-O3", "-Wall", "-shared", "-fPIC", "-o"])
        .args([&library, &file])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let symbols = Command::new("nm").arg(&library).output().unwrap().stdout;
    let symbols = String::from_utf8_lossy(&symbols);
    for name in ["cold_product_f32", "cold_product_f64"] {
        assert_eq!(symbols.matches(name).count(), 1, "{compiler}: {symbols}");
    }
    // SAFETY: the library has no initialisers, and `run` has this signature.
    unsafe {
        let library = libloading::Library::new(&library).unwrap();
        let run = library.get::<extern "C" fn(f32) -> f32>("run").unwrap();
        for x in (-500..500_i16).map(|step| f32::from(step) * 0.093) {
            assert_eq!(run(x).to_bits(), Sample.call([x]).to_bits(), "{compiler}, at {x}");
        }
    }
}
