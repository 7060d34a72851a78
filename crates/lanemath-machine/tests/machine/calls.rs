//! Kernels that call one function of the catalog, in the ways that change what a back end selects.

use std::collections::BTreeSet;
use std::fmt;

use fastrand::Rng;
use lanemath::Isa;
use lanemath::catalog::{Buffer, Function, Type};
use lanemath_emit::abi;
use lanemath_machine::float::Format;
use lanemath_machine::{Argument, Grid, Program, samples};

/// The bytes for each argument and result in a row.
const SLOT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caller {
    Plain,
    /// Negates float arguments, or takes their absolute values.
    Negated,
    /// Passes one constant.
    Constant,
    /// Passes what the compiler knows to be the same in all lanes.
    Uniform,
    /// Converts the result to a narrower float.
    Narrowed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Passed {
    Loaded,
    Negated,
    Absolute,
    Constant(u64),
}

pub struct Call {
    pub function: &'static Function,
    is_uniform: bool,
    arguments: Vec<Passed>,
    narrowed: Option<Type>,
    seed: u64,
}

pub fn format(ty: Type) -> Option<Format> {
    Format::named(ty.name())
}

fn ir_type(ty: Type) -> String {
    abi::Type::from(ty).to_string()
}

impl Call {
    pub fn new(function: &'static Function, caller: Caller, random: &mut Rng) -> Self {
        let chosen = random.usize(..function.args.len());
        let passed = |(place, ty): (usize, Type)| match (caller, format(ty)) {
            (Caller::Negated, Some(_)) if place == chosen => Passed::Negated,
            (Caller::Negated, Some(_)) => {
                [Passed::Loaded, Passed::Negated, Passed::Absolute][random.usize(..3)]
            }
            (Caller::Constant, Some(format)) if place == chosen => {
                Passed::Constant(samples::constant(random, format))
            }
            (Caller::Constant, None) if place == chosen && ty.parts() == 1 => {
                Passed::Constant(random.u64(..4))
            }
            _ => Passed::Loaded,
        };
        let arguments = function.args.iter().map(|it| it.ty).enumerate().map(passed).collect();
        let narrower: &[Type] = match (caller, function.results[0].ty) {
            (Caller::Narrowed, Type::F32) => &[Type::F16, Type::F16, Type::BF16],
            (Caller::Narrowed, Type::F64) => &[Type::F32, Type::F16, Type::BF16],
            _ => &[],
        };
        let (is_uniform, narrowed) = (caller == Caller::Uniform, random.choice(narrower).copied());
        Self { function, is_uniform, arguments, narrowed, seed: random.u64(..) }
    }

    fn slots(&self) -> usize {
        self.function.args.len() + self.function.results.len()
    }

    /// Block `n` works on row `n`.
    fn definition(&self, number: usize, declarations: &mut BTreeSet<String>) -> String {
        let Function { args, results, .. } = self.function;
        let row = if self.is_uniform { "0" } else { "%thread" };
        let mut lines = vec![format!(
            "%block = call i32 @block()\n%thread = call i32 @thread()\n%row = add i32 %block, {row}"
        )];
        let record = format!("[{} x [{SLOT} x i8]]", self.slots());
        lines.extend((0..self.slots()).map(|i| {
            format!("%at{i} = getelementptr {record}, ptr addrspace(1) %rows, i32 %row, i32 {i}")
        }));
        let (mut types, mut values) = (Vec::new(), Vec::new());
        for (i, (argument, passed)) in args.iter().zip(&self.arguments).enumerate() {
            let (ty, bits) = (ir_type(argument.ty), 8 * argument.ty.size());
            lines.push(format!("%loaded{i} = load {ty}, ptr addrspace(1) %at{i}, align 16"));
            lines.push(match passed {
                Passed::Loaded => format!("%x{i} = freeze {ty} %loaded{i}"),
                Passed::Negated => format!("%x{i} = fneg {ty} %loaded{i}"),
                Passed::Absolute => {
                    let callee = format!("{ty} @llvm.fabs.{}", argument.ty);
                    declarations.insert(format!("declare {callee}({ty})\n"));
                    format!("%x{i} = call {callee}({ty} %loaded{i})")
                }
                Passed::Constant(value) => format!("%x{i} = bitcast i{bits} {value} to {ty}"),
            });
            values.push(format!("{ty} %x{i}"));
            types.push(ty);
        }
        for i in args.len() + 1..self.slots() {
            values.push(format!("ptr addrspace(1) %at{i}"));
            types.push("ptr addrspace(1)".into());
        }
        let ty = ir_type(results[0].ty);
        let callee = format!("{ty} @{}", self.function.symbol());
        declarations.insert(format!("declare {callee}({})\n", types.join(", ")));
        lines.push(format!("%y = call {callee}({})", values.join(", ")));
        let stored = match self.narrowed.map(ir_type) {
            Some(narrow) => {
                format!("%narrow = fptrunc {ty} %y to {narrow}\nstore {narrow} %narrow")
            }
            None => format!("store {ty} %y"),
        };
        lines.push(format!("{stored}, ptr addrspace(1) %at{}, align 16", args.len()));
        format!(
            "define kernel void @k{number}(ptr addrspace(1) %rows) {{\n{}\nret void\n}}\n",
            lines.join("\n")
        )
    }

    /// Columns of arguments, about half of them ordinary ones.
    pub fn inputs(&self, rows: usize) -> Vec<Buffer> {
        let (function, mut random) = (self.function, Rng::with_seed(self.seed));
        let column = |(place, (argument, range)): (
            usize,
            (&lanemath::catalog::Parameter, &lanemath::catalog::Range),
        )| {
            let part = argument.ty.part();
            // Only these very numbers take the cold paths of a correctly rounded function: each
            // in every argument, and then with those after it.
            let near_ties = function.rounds.map_or(&[][..], |_| function.boundaries);
            let value = |row: usize| match (
                format(part),
                random.u8(..8),
                random.choice(function.boundaries),
            ) {
                (Some(format), ..) if row < 2 * near_ties.len() => {
                    let index = (row + place * (row / near_ties.len())) % near_ties.len();
                    let lanemath::lanes::Constant(single, double) = near_ties[index];
                    format.nearest(if part.size() == 4 { single.into() } else { double })
                }
                (Some(format), 0..3, _) => format.nearest(range.at(random.f64())),
                (Some(format), 3, Some(boundary)) => {
                    (format.nearest(boundary.1) + random.u64(..5)).saturating_sub(2)
                }
                (Some(format), ..) => samples::float(&mut random, format),
                (None, 0..4, _) => (range.at(random.f64()) as i64).cast_unsigned(),
                (None, ..) => samples::integer(&mut random, 8 * part.size() as u32) as u64,
            };
            Buffer::from_bits(
                argument.ty,
                &Vec::from_iter((0..rows * argument.ty.parts()).map(value)),
            )
        };
        function.args.iter().zip(function.ordinary).enumerate().map(column).collect()
    }

    /// The columns of results of the kernel `@k{number}`.
    pub fn run(&self, program: &Program, number: usize, inputs: &[Buffer]) -> Vec<Buffer> {
        let (rows, stride) = (inputs[0].len(), SLOT * self.slots());
        let mut bytes = vec![0x55; rows * stride];
        for (slot, column) in inputs.iter().enumerate() {
            for (row, value) in column.as_bytes().chunks(column.ty().size()).enumerate() {
                bytes[row * stride + slot * SLOT..][..value.len()].copy_from_slice(value);
            }
        }
        let mut arguments = [Argument::Buffer(bytes)];
        let launched =
            program.launch(&format!("k{number}"), Grid::new(rows as u32, 1), &mut arguments);
        launched.unwrap_or_else(|error| panic!("{self}: {error}"));
        let bytes = arguments[0].read::<u8>();
        let column = |(index, result): (usize, &lanemath::catalog::Parameter)| {
            let ty = self.narrowed.filter(|_| index == 0).unwrap_or(result.ty);
            let values = bytes
                .chunks(stride)
                .flat_map(|row| &row[(inputs.len() + index) * SLOT..][..ty.size()]);
            let mut column = Buffer::zeroed(ty, rows);
            column.write_bytes(|all| all.iter_mut().zip(values).for_each(|(to, from)| *to = *from));
            column
        };
        self.function.results.iter().enumerate().map(column).collect()
    }

    /// What this processor gives.
    fn expected(&self, inputs: &[Buffer]) -> Vec<Buffer> {
        let map = |column: &Buffer, ty: Type, change: &dyn Fn(u64) -> u64| {
            Buffer::from_bits(
                ty,
                &Vec::from_iter((0..column.len() * ty.parts()).map(|it| change(column.bits(it)))),
            )
        };
        let pass = |(column, passed): (&Buffer, &Passed)| {
            let sign = format(column.ty()).map_or(0, Format::sign);
            map(column, column.ty(), &|x| match *passed {
                Passed::Loaded => x,
                Passed::Negated => x ^ sign,
                Passed::Absolute => x & !sign,
                Passed::Constant(value) => value,
            })
        };
        let arguments = Vec::from_iter(inputs.iter().zip(&self.arguments).map(pass));
        let mut results = self.function.eval(Isa::best(), &arguments);
        if let Some(narrow) = self.narrowed {
            let [from, to] = [results[0].ty(), narrow].map(|ty| format(ty).unwrap());
            results[0] = map(&results[0], narrow, &|x| to.nearest(from.value(x)));
        }
        results
    }

    /// The first row in which the kernel `@k{number}` does not give this processor's bits.
    pub fn difference(&self, program: &Program, number: usize, rows: usize) -> Option<String> {
        let inputs = self.inputs(rows);
        let (got, expected) = (self.run(program, number, &inputs), self.expected(&inputs));
        let row_of =
            |columns: &[Buffer], row: usize, bits: fn(&Buffer, usize) -> u64| -> Vec<u64> {
                let parts =
                    |column: &Buffer| row * column.ty().parts()..(row + 1) * column.ty().parts();
                columns
                    .iter()
                    .flat_map(|column| parts(column).map(move |part| bits(column, part)))
                    .collect()
            };
        (0..rows).find_map(|row| {
            let [got, expected] =
                [&got, &expected].map(|it| row_of(it, row, Buffer::canonical_bits));
            let inputs = || row_of(&inputs, row, Buffer::bits);
            (got != expected)
                .then(|| format!("{self}: {:x?} gives {got:x?}, not {expected:x?}", inputs()))
        })
    }
}

/// A module in which the kernels are `@k0`, `@k1` and so on.
pub fn module(calls: &[Call]) -> String {
    let mut declarations = BTreeSet::new();
    let define = |(number, call): (usize, &Call)| call.definition(number, &mut declarations);
    String::from_iter(calls.iter().enumerate().map(define)) + &String::from_iter(declarations)
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let uniform = if self.is_uniform { " uniform" } else { "" };
        write!(f, "{} of{uniform} {:x?}", self.function, self.arguments)?;
        self.narrowed.map_or(Ok(()), |ty| write!(f, " as {ty}"))
    }
}
