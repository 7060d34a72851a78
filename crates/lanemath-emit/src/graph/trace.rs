//! From a catalog entry to its graph.

use std::collections::HashMap;
use std::sync::LazyLock;

use lanemath::catalog::{Function, Parameter, Type};
use lanemath::internal::{Args, Corrections, Float, Kernel, Results, Visitor, Word, visit};

use super::builder::{record, with};
use super::tracer::Traced;
use super::{Graph, Id, Instructions, Kind};

/// A kernel on traced words.
trait Traceable: Send + Sync {
    fn word(&self) -> Kind;
    fn trace(&self, args: Args<Id>, corrections: Corrections) -> Results<Id>;
}

struct OnWords<K, E>(K, std::marker::PhantomData<E>);

impl<K: Kernel + Send + Sync, E: Word> Traceable for OnWords<K, E> {
    fn word(&self) -> Kind {
        Traced::<E>::FLOAT
    }

    fn trace(&self, args: Args<Id>, corrections: Corrections) -> Results<Id> {
        let args = lanes::<E>(args);
        correct(corrections, args[0], self.0.eval(args))
    }
}

// These two are apart so that they are compiled once, not once for each kernel.
fn lanes<E: Word>(args: Args<Id>) -> Args<Float<Traced<E>>> {
    args.map(|id| Float(Traced::new(id)))
}

fn correct<E: Word>(
    corrections: Corrections,
    x: Float<Traced<E>>,
    results: Results<Float<Traced<E>>>,
) -> Results<Id> {
    corrections.apply(x, results).map(|word| word.0.0)
}

#[derive(Default)]
struct Kernels(HashMap<(&'static str, Type), Box<dyn Traceable>>);

impl Visitor for Kernels {
    fn visit<K: Kernel + Send + Sync + 'static, E: Word>(
        &mut self,
        function: &'static Function,
        kernel: K,
    ) {
        let kernel = OnWords::<K, E>(kernel, std::marker::PhantomData);
        self.0.insert((function.name, function.ty), Box::new(kernel));
    }
}

static KERNELS: LazyLock<Kernels> = LazyLock::new(|| {
    let mut kernels = Kernels::default();
    visit(&mut kernels);
    kernels
});

/// The type of each word.
fn parts(parameters: &[Parameter]) -> impl Iterator<Item = Type> {
    parameters.iter().flat_map(|parameter| vec![parameter.ty.part(); parameter.ty.parts()])
}

/// The graph of `function`, for a target with these `instructions`.
pub(crate) fn trace(function: &Function, instructions: Instructions) -> Graph {
    let kernel = &KERNELS.0[&(function.name, function.ty)];
    record(instructions, || {
        let mut words = [with(|builder| builder.constant(kernel.word(), 0)); _];
        for (word, ty) in words.iter_mut().zip(parts(function.args)) {
            *word = with(|builder| {
                let argument = builder.argument(Kind::of(ty));
                builder.unpack(argument, ty, kernel.word())
            });
        }
        let words = kernel.trace(words, Corrections::of(function.name, function.ty));
        let results = words.into_iter().zip(parts(function.results));
        results.map(|(word, ty)| with(|builder| builder.pack(word, ty))).collect()
    })
}
