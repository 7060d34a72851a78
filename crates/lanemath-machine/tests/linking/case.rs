//! A few lines of IR with the numbers that they should give, and running many such in machine code.

use std::collections::BTreeSet;

use lanemath_link::{Llvm, Source};
use lanemath_machine::{Argument, Grid, Program};

use crate::number::{BF16, Number, Ty};

/// The random arguments that each case gets.
const ROWS: usize = 48;

/// A scalar, or so many lanes.
#[derive(Clone, Copy)]
pub struct Shape(pub Ty, pub Option<u32>);

impl Shape {
    pub fn count(self) -> usize {
        self.1.unwrap_or(1) as usize
    }

    pub fn suffix(self) -> String {
        self.1.map_or(String::new(), |lanes| format!("v{lanes}")) + &self.0.suffix()
    }
}

impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self(ty, Some(lanes)) => write!(f, "<{lanes} x {ty}>"),
            Self(ty, None) => ty.fmt(f),
        }
    }
}

/// From the lanes of each argument to those of each result. `None` is a lane that may be anything.
type Expected = dyn Fn(&[Vec<Number>]) -> Vec<Vec<Option<Number>>>;

pub struct Case {
    pub args: Vec<Shape>,
    pub results: Vec<Shape>,
    /// Computes `%r0` and so on from `%x0` and so on. `STACK` stands for the stack's address space.
    pub code: String,
    pub declarations: Vec<String>,
    pub expected: Box<Expected>,
    /// How many floats away a result may be from one that is expected, and is finite and not zero.
    pub steps: u128,
    /// Arguments to try beside random ones, each in every lane.
    pub chosen: Vec<Vec<Number>>,
    /// The first LLVM that allows it, if the oldest does not.
    pub first_llvm: u32,
}

impl Case {
    /// One that has no code yet.
    pub fn new(
        args: Vec<Shape>,
        results: Vec<Shape>,
        expected: impl Fn(&[Vec<Number>]) -> Vec<Vec<Option<Number>>> + 'static,
    ) -> Self {
        let (code, declarations, steps, chosen, first_llvm) = Default::default();
        let expected = Box::new(expected);
        Self { args, results, code, declarations, expected, steps, chosen, first_llvm }
    }

    /// One that works on each lane alone, and has no code yet.
    pub fn lanewise(
        args: &[Ty],
        results: &[Ty],
        lanes: Option<u32>,
        lane: impl Fn(&[Number]) -> Vec<Option<Number>> + 'static,
    ) -> Self {
        let [args, results] =
            [args, results].map(|it| Vec::from_iter(it.iter().map(|&ty| Shape(ty, lanes))));
        let count = results.len();
        let expected = move |args: &[Vec<Number>]| {
            let of_lane =
                |index| lane(&Vec::from_iter(args.iter().map(|arg| arg[index % arg.len()])));
            let lanes = Vec::from_iter((0..args[0].len()).map(of_lane));
            (0..count).map(|result| lanes.iter().map(|lane| lane[result]).collect()).collect()
        };
        Self::new(args, results, expected)
    }

    pub fn operands(&self) -> Vec<String> {
        self.args.iter().enumerate().map(|(index, shape)| format!("{shape} %x{index}")).collect()
    }

    pub fn with_code(self, code: String) -> Self {
        Self { code, ..self }
    }

    /// Calls `symbol` on the arguments and then on `more`. Several results come as a structure.
    pub fn calling(mut self, symbol: &str, more: &[String]) -> Self {
        let operands = [&self.operands(), more].concat();
        let fields = Vec::from_iter(self.results.iter().map(Shape::to_string));
        if let [only] = &fields[..] {
            self.call("%r0", only, symbol, &operands);
            return self;
        }
        let whole = format!("{{ {} }}", fields.join(", "));
        self.call("%y", &whole, symbol, &operands);
        self.code
            .extend((0..fields.len()).map(|i| format!("%r{i} = extractvalue {whole} %y, {i}\n")));
        self
    }

    /// The same for an intrinsic. Whatever the types in its name, LLVM or we go by its signature.
    pub fn intrinsic(self, name: &str, more: &[String]) -> Self {
        let types: String =
            self.results.iter().chain(&self.args).map(|it| format!(".{}", it.suffix())).collect();
        self.calling(&format!("llvm.{name}{types}"), more)
    }

    /// Adds a call and its declaration. An operand's last word is its value.
    pub fn call(&mut self, register: &str, result: &str, symbol: &str, operands: &[String]) {
        let types = Vec::from_iter(operands.iter().map(|it| it.rsplit_once(' ').unwrap().0));
        self.declarations.push(format!("declare {result} @{symbol}({})\n", types.join(", ")));
        let assignment = if result == "void" { String::new() } else { format!("{register} = ") };
        let mode = if symbol.contains("constrained") { " strictfp" } else { "" };
        self.code +=
            &format!("{assignment}call {result} @{symbol}({}){mode}\n", operands.join(", "));
    }

    /// A kernel on a row of 16 bytes for each number: the arguments' lanes, and then the results'.
    fn kernel(&self, name: &str, is_amd: bool) -> String {
        let (convention, thread) = match is_amd {
            true => ("amdgpu_kernel", "llvm.amdgcn.workitem.id.x"),
            false => ("ptx_kernel", "llvm.nvvm.read.ptx.sreg.tid.x"),
        };
        let mode = if self.code.contains("strictfp") { "strictfp" } else { "" };
        let mut text = format!(
            "define {convention} void @{name}(ptr addrspace(1) %rows) {mode} {{
            %thread = call i32 @{thread}()\n%row = getelementptr i128, ptr addrspace(1) %rows, i32 %thread\n"
        );
        let mut slots = (0..).map(|slot| {
            (slot, format!("%at{slot} = getelementptr i128, ptr addrspace(1) %row, i32 {slot}\n"))
        });
        let stored = |ty: Ty| format!("i{}", ty.bits().next_power_of_two().max(8));
        let cast = |ty: Ty, resize| {
            if stored(ty) == ty.to_string() || matches!(ty, Ty::Float(_)) {
                "bitcast"
            } else {
                resize
            }
        };
        for (index, &shape @ Shape(ty, lanes)) in self.args.iter().enumerate() {
            let (int, mut whole) = (stored(ty), "undef".to_owned());
            for (lane, (slot, address)) in slots.by_ref().take(shape.count()).enumerate() {
                text += &format!("{address}%bits{slot} = load {int}, ptr addrspace(1) %at{slot}\n");
                text += &format!("%lane{slot} = {} {int} %bits{slot} to {ty}\n", cast(ty, "trunc"));
                text += &match lanes {
                    Some(_) => format!(
                        "%v{slot} = insertelement {shape} {whole}, {ty} %lane{slot}, i32 {lane}\n"
                    ),
                    None => format!("%v{slot} = bitcast {ty} %lane{slot} to {ty}\n"),
                };
                whole = format!("%v{slot}");
            }
            text += &format!("%x{index} = bitcast {shape} {whole} to {shape}\n");
        }
        text += &format!("{}\n", self.code);
        for (index, &shape @ Shape(ty, lanes)) in self.results.iter().enumerate() {
            for (lane, (slot, address)) in slots.by_ref().take(shape.count()).enumerate() {
                text += &match lanes {
                    Some(_) => {
                        format!("%lane{slot} = extractelement {shape} %r{index}, i32 {lane}\n")
                    }
                    None => format!("%lane{slot} = bitcast {ty} %r{index} to {ty}\n"),
                };
                let int = stored(ty);
                text += &format!("%bits{slot} = {} {ty} %lane{slot} to {int}\n", cast(ty, "zext"));
                text += &format!("{address}store {int} %bits{slot}, ptr addrspace(1) %at{slot}\n");
            }
        }
        text + "ret void\n}\n"
    }

    /// The first wrong result.
    fn try_out(
        &self,
        program: &Program,
        name: &str,
        random: &mut fastrand::Rng,
    ) -> Result<(), String> {
        let mut checked = 0;
        for row in 0..ROWS + self.chosen.len() {
            let lanes = |(index, shape): (usize, &Shape)| {
                let lane =
                    |_| self.chosen.get(row).map_or_else(|| shape.0.random(random), |it| it[index]);
                Vec::from_iter((0..shape.count()).map(lane))
            };
            let args = Vec::from_iter(self.args.iter().enumerate().map(lanes));
            let mut memory =
                Vec::from_iter(args.iter().flatten().flat_map(|it| it.bits.to_le_bytes()));
            let start = memory.len();
            memory
                .resize(start + 16 * self.results.iter().map(|it| it.count()).sum::<usize>(), 0xa5);
            let mut arguments = [Argument::Buffer(memory)];
            program
                .launch(name, Grid::threads(1), &mut arguments)
                .map_err(|error| error.to_string())?;
            let memory = arguments[0].read::<u8>();
            let expected = (self.expected)(&args).concat();
            assert_eq!(16 * expected.len(), memory.len() - start, "{}", self.code);
            for (expected, bytes) in expected.into_iter().zip(memory[start..].chunks(16)) {
                let Some(expected) = expected else { continue };
                let got = expected.ty.with_bits(u128::from_le_bytes(bytes.try_into().unwrap()));
                if got != expected && !expected.is_near(got, self.steps) {
                    return Err(format!("{args:?} gives {got:?}, not {expected:?}"));
                }
                checked += 1;
            }
        }
        if checked == 0 { Err("no result was defined".into()) } else { Ok(()) }
    }
}

/// A module without a triple, which has a kernel `k0` and so on for each case.
pub fn module(cases: &[&Case], target: &str) -> Source {
    let is_amd = target.starts_with("gfx");
    let mut text: String =
        cases.iter().enumerate().map(|(i, case)| case.kernel(&format!("k{i}"), is_amd)).collect();
    text +=
        "declare i32 @llvm.amdgcn.workitem.id.x()\ndeclare i32 @llvm.nvvm.read.ptx.sreg.tid.x()\n";
    text.extend(
        BTreeSet::from_iter(cases.iter().flat_map(|case| &case.declarations)).into_iter().cloned(),
    );
    Source::new("cases.ll", text.replace("STACK", if is_amd { "5" } else { "0" })).unwrap()
}

/// What goes wrong with `cases`. Those that do not link are found by halving.
fn failures(llvm: Llvm, target: &str, cases: &[&Case]) -> Vec<String> {
    let describe =
        |case: &Case, error| format!("{target}, LLVM {}: {}  {error}\n", llvm.major(), case.code);
    match (crate::program(llvm, &module(cases, target), &crate::options(target)), cases) {
        (Ok(program), _) => {
            let mut random = fastrand::Rng::with_seed(14);
            let outcome = |(i, case): (usize, &&Case)| {
                Some(describe(case, case.try_out(&program, &format!("k{i}"), &mut random).err()?))
            };
            cases.iter().enumerate().filter_map(outcome).collect()
        }
        (Err(error), [only]) => vec![describe(only, error.lines().take(2).collect())],
        (Err(error), _) => {
            let halves = cases.chunks(cases.len().div_ceil(2));
            let found = Vec::from_iter(halves.flat_map(|half| failures(llvm, target, half)));
            if found.is_empty() { vec![error] } else { found }
        }
    }
}

/// The back ends have no `bfloat` before this version.
const FIRST_LLVM_WITH_BFLOAT: u32 = 19;

/// Links and runs [some](crate::targets) of `cases` for each vendor.
#[track_caller]
pub fn assert_right(cases: &[Case], one_in: usize) {
    let (llvm, (targets, one_in)) = (crate::llvm(), crate::targets(one_in));
    let (mut random, mut wrong) = (fastrand::Rng::with_seed(llvm.major().into()), Vec::new());
    let mut possible = Vec::from_iter(cases.iter().filter(|case| case.first_llvm <= llvm.major()));
    if llvm.major() < FIRST_LLVM_WITH_BFLOAT {
        possible.retain(|case| case.args.iter().chain(&case.results).all(|shape| shape.0 != BF16));
    }
    assert!(!possible.is_empty());
    for target in targets {
        random.shuffle(&mut possible);
        let chosen = &possible[..possible.len().div_ceil(one_in)];
        wrong.extend(chosen.chunks(32).flat_map(|some| failures(llvm, target, some)));
    }
    assert!(
        wrong.is_empty(),
        "{} failures in {} cases:\n{}",
        wrong.len(),
        cases.len(),
        wrong.concat()
    );
    println!("{} cases", cases.len());
}
