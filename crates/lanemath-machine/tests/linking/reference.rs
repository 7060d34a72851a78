//! Every floating-point operation of LLVM's language reference, in every type, with its right result.

use rustc_apfloat::Round;

use crate::case::Case;
use crate::number::*;

/// The intrinsics that are a function of the catalog, with that function's name where it differs.
const FUNCTIONS: &str = "acos asin atan atan2 ceil copysign cos cosh exp exp10 exp2 fabs floor log log10 \
    log2 maximum minimum modf pow round sin sincos sincospi sinh tan tanh trunc maxnum=fmax minnum=fmin \
    maximumnum=fmax minimumnum=fmin roundeven=rint";

pub const PREDICATES: [&str; 14] = [
    "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule",
    "une",
];

/// The machine's own, and odd ones below and between them.
const WIDTHS: [u32; 8] = [1, 8, 16, 24, 32, 64, 100, 128];

type Lane = dyn Fn(&[Number], Round) -> Vec<Option<Number>>;

#[derive(Clone)]
pub struct Operation {
    pub name: &'static str,
    pub args: Vec<Ty>,
    pub results: Vec<Ty>,
    /// A comparison's predicate, or the classes to test for.
    pub constant: Option<String>,
    pub lane: std::rc::Rc<Lane>,
}

impl Operation {
    fn new(
        name: &'static str,
        args: &[Ty],
        result: Ty,
        lane: impl Fn(&[Number], Round) -> Option<Number> + 'static,
    ) -> Self {
        let lane = std::rc::Rc::new(move |args: &[Number], round| vec![lane(args, round)]);
        Self { name, args: args.into(), results: vec![result], constant: None, lane }
    }

    pub fn case(&self, lanes: Option<u32>, round: Round) -> Case {
        let lane = self.lane.clone();
        let mut case =
            Case::lanewise(&self.args, &self.results, lanes, move |args| lane(args, round));
        case.first_llvm = match (self.name, lanes) {
            ("lrint" | "llrint", Some(_)) => 18,
            ("lround" | "llround", Some(_)) => 20,
            _ => 0,
        };
        if self.name == "powi" {
            case.args[1].1 = None;
        }
        case
    }
}

pub fn all() -> Vec<Operation> {
    let of_one_type =
        |ty| [arithmetic_in(ty), functions_in(ty), tests_in(ty), conversions_of(ty)].concat();
    FLOATS.into_iter().flat_map(of_one_type).collect()
}

fn arithmetic_in(ty: Ty) -> Vec<Operation> {
    let arities = [
        ("fadd", 2),
        ("fsub", 2),
        ("fmul", 2),
        ("fdiv", 2),
        ("frem", 2),
        ("fma", 3),
        ("fmuladd", 3),
    ];
    let basic = |(name, arity)| {
        Operation::new(name, &vec![ty; arity], ty, move |x, round| Some(arithmetic(name, x, round)))
    };
    let mut all = Vec::from(arities.map(basic));
    all.push(Operation::new("fneg", &[ty], ty, |x, _| Some(x[0].negated())));
    all.push(Operation::new("sqrt", &[ty], ty, move |x, round| {
        let name = match round {
            Round::TowardPositive => "sqrt_rtp",
            Round::TowardNegative | Round::TowardZero => "sqrt_rtz",
            _ => "sqrt",
        };
        Some(cpu(name, ty, x)[0])
    }));
    all.extend(
        ["rint", "nearbyint"]
            .map(|it| Operation::new(it, &[ty], ty, |x, round| Some(x[0].rounded(round)))),
    );
    all.extend(
        ["canonicalize", "arithmetic.fence"]
            .map(|it| Operation::new(it, &[ty], ty, |x, _| Some(x[0]))),
    );
    all
}

fn functions_in(ty: Ty) -> Vec<Operation> {
    let in_catalog = |word: &'static str| {
        let (name, ours) = word.split_once('=').unwrap_or((word, word));
        let (args, results) = (types(function(ours, ty).args), types(function(ours, ty).results));
        let lane = move |x: &[Number], _| cpu(ours, ty, x).into_iter().map(Some).collect();
        Operation { name, args, results, constant: None, lane: std::rc::Rc::new(lane) }
    };
    let mut all = Vec::from_iter(FUNCTIONS.split_whitespace().map(in_catalog));
    for int in [16, 32, 64].map(Ty::Int) {
        all.push(Operation::new("ldexp", &[ty, int], ty, |x, round| {
            Some(x[0].scaled(x[1], round))
        }));
        // A test of its own has the exponents beyond an `i32`.
        all.push(Operation::new("powi", &[ty, int], ty, move |x, _| {
            let n = i32::try_from(x[1].signed()).ok()?;
            Some(cpu("pown", ty, &[x[0], I32.of(n.into())])[0])
        }));
        let lane = move |x: &[Number], _| {
            let parts = cpu("frexp", ty, x);
            vec![Some(parts[0]), x[0].value().is_finite().then(|| int.of(parts[1].signed() as f64))]
        };
        all.push(Operation {
            results: vec![ty, int],
            lane: std::rc::Rc::new(lane),
            ..in_catalog("frexp")
        });
    }
    all
}

fn tests_in(ty: Ty) -> Vec<Operation> {
    // A predicate's number has a bit each for equal, greater, less and unordered.
    let comparison = |(number, predicate): (u32, &str)| {
        let holds = move |x: &[Number], _| {
            let place = x[0]
                .value()
                .partial_cmp(&x[1].value())
                .map_or(3, |it| [2, 0, 1][(it as i8 + 1) as usize]);
            Some(BOOL.with_bits((number >> place).into()))
        };
        Operation {
            constant: Some(predicate.into()),
            ..Operation::new("fcmp", &[ty; 2], BOOL, holds)
        }
    };
    let class = |mask: u32| {
        let holds = move |x: &[Number], _| {
            let is_normal = cpu("isnormal", ty, x)[0].bits == 1;
            let x = x[0].value();
            let rank = [x != 0.0, is_normal || x.is_infinite(), x.is_infinite()]
                .map(u32::from)
                .iter()
                .sum::<u32>();
            let place = if x.is_sign_negative() { 5 - rank } else { 6 + rank };
            Some(BOOL.with_bits((mask >> if x.is_nan() { 1 } else { place }).into()))
        };
        Operation {
            constant: Some(mask.to_string()),
            ..Operation::new("is.fpclass", &[ty], BOOL, holds)
        }
    };
    (1..).zip(PREDICATES).map(comparison).chain([3, 144, 613].map(class)).collect()
}

fn conversions_of(ty: Ty) -> Vec<Operation> {
    let mut all = Vec::new();
    for other in FLOATS.into_iter().filter(|other| other.bits() != ty.bits()) {
        let name = if other.bits() < ty.bits() { "fptrunc" } else { "fpext" };
        all.push(Operation::new(name, &[ty], other, move |x, round| {
            Some(x[0].to_float(other, round))
        }));
    }
    let if_it_fits = |(n, fits): (Number, bool)| fits.then_some(n);
    for int in WIDTHS.map(Ty::Int) {
        for (is_signed, [from, to, saturating]) in [
            (true, ["sitofp", "fptosi", "fptosi.sat"]),
            (false, ["uitofp", "fptoui", "fptoui.sat"]),
        ] {
            let truncated = move |x: &[Number]| x[0].to_int(is_signed, int, Round::TowardZero);
            all.extend([
                Operation::new(from, &[int], ty, move |n, round| {
                    Some(n[0].int_to_float(is_signed, ty, round))
                }),
                Operation::new(to, &[ty], int, move |x, _| if_it_fits(truncated(x))),
                Operation::new(saturating, &[ty], int, move |x, _| Some(truncated(x).0)),
            ]);
        }
    }
    for (names, int) in [
        (["lrint", "lround"], I32),
        (["lrint", "lround"], Ty::Int(16)),
        (["llrint", "llround"], I64),
    ] {
        all.push(Operation::new(names[0], &[ty], int, move |x, round| {
            if_it_fits(x[0].to_int(true, int, round))
        }));
        all.push(Operation::new(names[1], &[ty], int, move |x, _| {
            if_it_fits(x[0].to_int(true, int, Round::NearestTiesToAway))
        }));
    }
    all
}
