//! From a catalog entry to its graph.

use std::any::TypeId;
use std::collections::HashMap;
use std::sync::LazyLock;

use lanemath::catalog::{self, Function, Parameter, Type};
use lanemath::internal::{Args, Corrections, Float, Kernel, Results, Visitor, Word, visit};

use super::builder::{record, with};
use super::tracer::Traced;
use super::{Graph, Id, Instructions, Kind};

/// A kernel on traced words.
struct Traceable {
    identity: TypeId,
    word: Kind,
    trace: Box<dyn Fn(Args<Id>, Corrections) -> Results<Id> + Send + Sync>,
}

// These are apart so that they are compiled once, not once for each kernel.
#[inline(never)]
fn lanes<E: Word, const N: usize>(args: [Id; N]) -> [Float<Traced<E>>; N] {
    args.map(|id| Float(Traced::new(id)))
}

#[inline(never)]
fn correct<E: Word>(
    corrections: Corrections,
    x: Float<Traced<E>>,
    results: Results<Float<Traced<E>>>,
) -> Results<Id> {
    corrections.apply(x, results).map(|word| word.0.0)
}

#[derive(Default)]
struct Kernels(HashMap<(&'static str, Type), Traceable>);

impl Kernels {
    #[inline(never)]
    fn insert(&mut self, function: &Function, kernel: Traceable) {
        self.0.insert((function.name, function.ty), kernel);
    }
}

impl Visitor for Kernels {
    fn visit<K: Kernel + Send + Sync + 'static, E: Word>(
        &mut self,
        function: &'static Function,
        kernel: K,
    ) {
        let trace = Box::new(move |args, corrections| {
            let args = lanes::<E, _>(args);
            correct(corrections, args[0], kernel.eval(args))
        });
        self.insert(
            function,
            Traceable { identity: TypeId::of::<(K, E)>(), word: Traced::<E>::FLOAT, trace },
        );
    }
}

static KERNELS: LazyLock<Kernels> = LazyLock::new(|| {
    let mut kernels = Kernels::default();
    visit(&mut kernels);
    kernels
});

/// The type of each word.
pub(crate) fn parts(parameters: &[Parameter]) -> impl Iterator<Item = Type> {
    parameters.iter().flat_map(|parameter| vec![parameter.ty.part(); parameter.ty.parts()])
}

/// The function that an [`Op::Call`](super::Op::Call) names.
pub(crate) fn in_f32(name: &str) -> &'static Function {
    catalog::find(name, Type::F32).expect("only listed functions are called")
}

/// Whether `function` is its `f32` form between conversions, so that the two can share a body.
fn is_rounded_f32(function: &Function) -> bool {
    let kernel = |ty| KERNELS.0.get(&(function.name, ty)).map(|kernel| kernel.identity);
    function.ty.is_half() && kernel(function.ty) == kernel(Type::F32)
}

fn call_f32(function: &Function, words: Args<Id>, corrections: Corrections) -> Results<Id> {
    let mut results = [words[0]; _];
    with(|builder| {
        let args = words.into_iter().zip(parts(function.args));
        let args: Vec<_> = args.map(|(word, ty)| builder.pack(word, ty)).collect();
        let kinds: Vec<_> = parts(function.results).map(Kind::of).collect();
        let values = builder.call(function.name, &args, &kinds);
        for ((word, value), ty) in results.iter_mut().zip(values).zip(parts(function.results)) {
            *word = builder.unpack(value, ty, Kind::F32);
        }
    });
    correct::<f32>(corrections, lanes(words)[0], lanes(results))
}

/// The graph of `function`, for a target with these `instructions`.
pub(crate) fn trace(function: &Function, instructions: Instructions) -> Graph {
    let kernel = &KERNELS.0[&(function.name, function.ty)];
    record(instructions, || {
        let mut words = [with(|builder| builder.constant(kernel.word, 0)); _];
        for (word, ty) in words.iter_mut().zip(parts(function.args)) {
            *word = with(|builder| {
                let argument = builder.argument(Kind::of(ty));
                builder.unpack(argument, ty, kernel.word)
            });
        }
        let corrections = function.corrections;
        let words = if is_rounded_f32(function) {
            call_f32(in_f32(function.name), words, corrections)
        } else {
            (kernel.trace)(words, corrections)
        };
        let results = words.into_iter().zip(parts(function.results));
        results.map(|(word, ty)| with(|builder| builder.pack(word, ty))).collect()
    })
}
