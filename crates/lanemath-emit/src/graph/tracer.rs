//! The back end that computes nothing, and records every operation.

use std::marker::PhantomData;

use lanemath::Lanes;
use lanemath::internal::{
    Backend, ColdPath, Comparison, Float, Likelihood, Steps, TableColumn, Zip, scale_in_two_steps,
};
use lanemath::lanes::{Element, Rounding, State};

use super::builder::{block, record, with};
use super::reciprocal::newton_recip;
use super::sqrt::refined_sqrt;
use super::{Cold, Id, Instructions, Kind, Op, Statement, Table};

/// A float in the graph under construction.
#[derive(Clone, Copy)]
pub(super) struct Traced<E>(pub Id, PhantomData<E>);

fn compute(op: Op, kind: Kind, operands: &[Id]) -> Id {
    with(|builder| builder.compute(op, kind, operands))
}

fn instructions() -> Instructions {
    with(|builder| builder.instructions)
}

fn low_word(n: Id) -> Id {
    with(|builder| builder.resize(n, Kind::I32, Op::SignExtend))
}

impl<E: Element> Traced<E> {
    pub const FLOAT: Kind = if E::FORMAT.bits == 32 { Kind::F32 } else { Kind::F64 };
    const INT: Kind = if E::FORMAT.bits == 32 { Kind::I32 } else { Kind::I64 };

    pub fn new(id: Id) -> Self {
        Self(id, PhantomData)
    }

    fn compute(op: Op, operands: &[Id]) -> Self {
        Self::new(compute(op, Self::FLOAT, operands))
    }

    /// Whether IEEE 754's `minimum` with this limit is `at_most`. They differ on zeros and a NaN limit.
    fn suits_minimum(self) -> bool {
        let limit = with(|builder| builder.graph.float_constant(self.0));
        instructions().minimum_f32
            && Self::FLOAT == Kind::F32
            && limit.is_some_and(|limit| limit.abs() > 0.0)
    }

    fn unless_nan(self, other: Self) -> Self {
        Self::select(Self::compare(Comparison::Ne, self, self), other, self)
    }

    /// Where `a` equals `b`, joins the bits of `b` to `chosen`, which settles the sign of a zero.
    fn break_tie(chosen: Self, a: Self, b: Self, join: Op) -> Self {
        let joined = compute(join, Self::INT, &[Self::to_bits(chosen), Self::to_bits(b)]);
        Self::select(Self::compare(Comparison::Eq, a, b), Self::from_bits(joined), chosen)
    }
}

/// Steps that stay calls. Tracing gains nothing from inlining, and takes far longer to compile with it.
pub(super) struct Called;

impl Steps for Called {
    #[inline(never)]
    unsafe fn run<A, B, C, R>(a: A, b: B, c: C, operation: impl FnOnce(A, B, C) -> R) -> R {
        operation(a, b, c)
    }
}

macro_rules! primitives {
    ($(fn $name:ident($($arg:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        fn $name($($arg: $type),*) -> $result {
            $body
        }
    )*};
}

impl<E: Element> Backend for Traced<E> {
    type Element = E;
    type Int = Id;
    type Mask = Id;
    type Steps = Called;
    type Wide = Traced<f64>;

    primitives! {
        fn splat(value: E) -> Self = Self::new(with(|builder| builder.constant(Self::FLOAT, value.to_int_bits())));
        fn add(a: Self, b: Self) -> Self = Self::compute(Op::Add, &[a.0, b.0]);
        fn sub(a: Self, b: Self) -> Self = Self::compute(Op::Sub, &[a.0, b.0]);
        fn mul(a: Self, b: Self) -> Self = Self::compute(Op::Mul, &[a.0, b.0]);
        fn div(a: Self, b: Self) -> Self = Self::compute(Op::Div, &[a.0, b.0]);
        fn fma(a: Self, b: Self, c: Self) -> Self = Self::compute(Op::Fma, &[a.0, b.0, c.0]);
        fn neg(a: Self) -> Self = Self::compute(Op::Neg, &[a.0]);
        fn abs(a: Self) -> Self = Self::compute(Op::Abs, &[a.0]);
        fn copysign(a: Self, sign: Self) -> Self = Self::compute(Op::Copysign, &[a.0, sign.0]);
        fn round(a: Self, direction: Rounding) -> Self = Self::compute(Op::Round(direction), &[a.0]);
        fn compare(how: Comparison, a: Self, b: Self) -> Id = compute(Op::Compare(how), Kind::Bool, &[a.0, b.0]);
        fn select(mask: Id, a: Self, b: Self) -> Self = Self::compute(Op::Select, &[mask, a.0, b.0]);
        fn to_bits(a: Self) -> Id = compute(Op::Bitcast, Self::INT, &[a.0]);
        fn from_bits(bits: Id) -> Self = Self::compute(Op::Bitcast, &[bits]);
        fn widen(a: Self) -> Traced<f64> = Traced::new(with(|builder| builder.convert(a.0, Kind::F64)));
        fn narrow(a: Traced<f64>) -> Self = Self::new(with(|builder| builder.convert(a.0, Self::FLOAT)));
        fn from_int(n: Id) -> Self = Self::compute(Op::FromInt, &[low_word(n)]);

        fn int_splat(value: i64) -> Id = with(|builder| builder.constant(Self::INT, value));
        fn int_add(a: Id, b: Id) -> Id = compute(Op::IntAdd, Self::INT, &[a, b]);
        fn int_sub(a: Id, b: Id) -> Id = compute(Op::IntSub, Self::INT, &[a, b]);
        fn int_and(a: Id, b: Id) -> Id = compute(Op::And, Self::INT, &[a, b]);
        fn int_or(a: Id, b: Id) -> Id = compute(Op::Or, Self::INT, &[a, b]);
        fn int_xor(a: Id, b: Id) -> Id = compute(Op::Xor, Self::INT, &[a, b]);
        fn int_shl(a: Id, count: u32) -> Id = compute(Op::Shl(count), Self::INT, &[a]);
        fn int_shr(a: Id, count: u32) -> Id = compute(Op::Shr(count), Self::INT, &[a]);
        fn int_shr_unsigned(a: Id, count: u32) -> Id = compute(Op::ShrUnsigned(count), Self::INT, &[a]);
        fn int_eq(a: Id, b: Id) -> Id = compute(Op::IntEq, Kind::Bool, &[a, b]);
        fn int_lt(a: Id, b: Id) -> Id = compute(Op::IntLt, Kind::Bool, &[a, b]);
        fn int_lt_unsigned(a: Id, b: Id) -> Id = compute(Op::IntLtUnsigned, Kind::Bool, &[a, b]);
        fn int_select(mask: Id, a: Id, b: Id) -> Id = compute(Op::Select, Self::INT, &[mask, a, b]);

        fn mask_and(a: Id, b: Id) -> Id = compute(Op::And, Kind::Bool, &[a, b]);
        fn mask_or(a: Id, b: Id) -> Id = compute(Op::Or, Kind::Bool, &[a, b]);
        fn mask_xor(a: Id, b: Id) -> Id = compute(Op::Xor, Kind::Bool, &[a, b]);
        fn mask_not(a: Id) -> Id = with(|builder| builder.with_constant(Op::Xor, a, -1));
    }

    fn sqrt(a: Self) -> Self {
        if instructions().only_approximate_sqrt {
            return refined_sqrt(Float(a), |x| Float(Self::compute(Op::RsqrtEstimate, &[x.0.0]))).0;
        }
        Self::compute(Op::Sqrt, &[a.0])
    }

    fn to_int(a: Self) -> Id {
        let n = compute(Op::ToInt, Kind::I32, &[a.0]);
        with(|builder| builder.resize(n, Self::INT, Op::SignExtend))
    }

    fn lookup(table: &'static [E], index: Id) -> Self {
        let index = low_word(index);
        let entries = table.iter().map(|entry| entry.to_int_bits()).collect();
        Self::new(with(|builder| {
            let index = builder.with_constant(Op::And, index, table.len() as i64 - 1);
            let table = builder.table(Table { kind: Self::FLOAT, entries });
            builder.compute(Op::Lookup(table), Self::FLOAT, &[index])
        }))
    }

    fn lookup_in_column(column: TableColumn<E>, index: Id) -> Self {
        // The groups of all rows lie together: a thread loads one at once, and a warp reads few cache lines.
        let (rows, group) =
            (column.rows(), TableColumn::<E>::GROUP.min(column.row_len().next_power_of_two()));
        let mut entries = Vec::new();
        for start in (0..column.row_len()).step_by(group) {
            for row in (0..rows).map(|row| column.row(row)) {
                entries.extend(
                    (start..start + group).map(|at| row.get(at).map_or(0, |it| it.to_int_bits())),
                );
            }
        }
        let offset = column.position() / group * group * rows + column.position() % group;
        let index = low_word(index);
        Self::new(with(|builder| {
            let row = builder.with_constant(Op::And, index, rows as i64 - 1);
            let start = builder.compute(Op::Shl(group.ilog2()), Kind::I32, &[row]);
            let index = builder.with_constant(Op::IntAdd, start, offset as i64);
            let table = builder.table(Table { kind: Self::FLOAT, entries });
            builder.compute(Op::Lookup(table), Self::FLOAT, &[index])
        }))
    }

    fn moderate_recip(a: Self) -> Self {
        if instructions().long_division && Self::FLOAT == Kind::F32 {
            return newton_recip(Float(a)).0;
        }
        Float(a).recip().0
    }

    fn scale(a: Self, n: Id) -> Self {
        if instructions().ldexp {
            return Self::compute(Op::Ldexp, &[a.0, low_word(n)]);
        }
        scale_in_two_steps(a, n)
    }

    fn at_most(a: Self, limit: Self) -> Self {
        if limit.suits_minimum() {
            return Self::compute(Op::Minimum, &[a.0, limit.0]);
        }
        Self::select(Self::compare(Comparison::Lt, limit, a), limit, a)
    }

    fn at_least(a: Self, limit: Self) -> Self {
        if limit.suits_minimum() {
            return Self::compute(Op::Maximum, &[a.0, limit.0]);
        }
        Self::select(Self::compare(Comparison::Lt, a, limit), limit, a)
    }

    fn minimum_number(a: Self, b: Self) -> Self {
        if instructions().minimum_number {
            return Self::compute(Op::MinimumNumber, &[a.0, b.0]);
        }
        Self::break_tie(Self::at_most(a.unless_nan(b), b), a, b, Op::Or)
    }

    fn maximum_number(a: Self, b: Self) -> Self {
        if instructions().minimum_number {
            return Self::compute(Op::MaximumNumber, &[a.0, b.0]);
        }
        Self::break_tie(Self::at_least(a.unless_nan(b), b), a, b, Op::And)
    }

    fn branch<V: Lanes<Backend = Self>, S: State<V>>(
        condition: Id,
        likelihood: Likelihood,
        otherwise: S,
        taken: impl FnOnce() -> S,
    ) -> S {
        let (body, taken) = block(taken);
        let mut merges = Joins::new(Op::Merge, condition);
        let merged = taken.zip(otherwise, &mut merges);
        let merges = merges.nodes;
        with(|builder| builder.push(Statement::Branch { condition, likelihood, body, merges }));
        merged
    }

    fn repeat<V: Lanes<Backend = Self>, S: State<V>>(
        limit: u32,
        first: S,
        unfinished: impl Fn(S) -> Id,
        step: impl Fn(S) -> S,
    ) -> S {
        // The next values and the condition are known only once the loop is traced.
        let mut carried = Joins::new(Op::Carried, Id(0));
        let state = first.zip(first, &mut carried);
        let (test, condition) = block(|| unfinished(state));
        let (body, next) = block(|| step(state));
        state.zip(next, &mut CloseLoop { condition });
        let carried = carried.nodes;
        with(|builder| builder.push(Statement::Loop { limit, carried, test, condition, body }));
        state
    }

    fn cold_call<P: ColdPath<N>, const N: usize>(_: Id, args: [Self; N]) -> Self {
        if P::IS_INLINED_ON_GPUS {
            return P::eval(args.map(Float)).0;
        }
        let name = format!("{}_{}", P::NAME, E::TYPE);
        let known = with(|builder| builder.graph.cold.iter().position(|cold| cold.name == name));
        let index = known.unwrap_or_else(|| {
            let argument = |_| Float(Self::new(with(|builder| builder.argument(Self::FLOAT))));
            let graph = record(instructions(), || vec![P::eval(args.map(argument)).0.0]);
            with(|builder| {
                builder.graph.cold.push(Cold { name, kind: Self::FLOAT, graph });
                builder.graph.cold.len() - 1
            })
        });
        Self::compute(Op::Cold(index), &args.map(|arg| arg.0))
    }

    #[inline(never)]
    fn out_of_line<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}

/// Makes a node for each pair of values that meet.
struct Joins {
    op: Op,
    condition: Id,
    nodes: Vec<Id>,
}

impl Joins {
    fn new(op: Op, condition: Id) -> Self {
        Self { op, condition, nodes: Vec::new() }
    }

    fn pair(&mut self, a: Id, b: Id) -> Id {
        let operands = [a, b, self.condition];
        let id = with(|builder| builder.add_node(self.op, builder.graph[a].kind, &operands));
        self.nodes.push(id);
        id
    }
}

/// Gives each carried node its next value.
struct CloseLoop {
    condition: Id,
}

impl CloseLoop {
    fn pair(&mut self, carried: Id, next: Id) -> Id {
        let known = [next, self.condition];
        with(|builder| builder.graph.nodes[carried.0].operands[1..].copy_from_slice(&known));
        carried
    }
}

macro_rules! zip_by_pairs {
    ($($zip:ty),*) => {$(
        impl<E: Element> Zip<Traced<E>> for $zip {
            fn float(&mut self, a: Traced<E>, b: Traced<E>) -> Traced<E> {
                Traced::new(self.pair(a.0, b.0))
            }

            fn int(&mut self, a: Id, b: Id) -> Id {
                self.pair(a, b)
            }

            fn mask(&mut self, a: Id, b: Id) -> Id {
                self.pair(a, b)
            }
        }
    )*};
}

zip_by_pairs!(Joins, CloseLoop);
