//! The geometric built-ins. Their arithmetic goes through the catalog, so that nothing is fused.

use lanemath::catalog::{self, Function, Type::F32};

use super::Overload;
use super::types::Float;
use crate::abi::conversions::{between, widened};
use crate::abi::unpacked::{Mode, limited};
use crate::abi::{Operation, Type, words};
use crate::llvm::{Body, Value};

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    words("cross distance dot fast_distance fast_length fast_normalize length normalize")
}

pub(super) fn overload(name: &'static str, float: Float, lanes: Option<u32>) -> Option<Overload> {
    let is_wanted = match (name, lanes) {
        ("cross", _) => matches!(lanes, Some(3 | 4)),
        _ => lanes <= Some(4) && (float.ty == F32 || !name.starts_with("fast_")),
    };
    let operation = is_wanted.then(|| operation(name, float.ty, lanes))??.labelled(name, float.ty);
    let (args, results) = (operation.args.clone(), operation.results.clone());
    let operation = operation.adapt(args, results, move |inner, body, args| {
        // A `length` is one function of the catalog. The others round several times.
        if lanes.is_some() && name != "length" {
            body.note_left_portable(&format!("{name}.{}", float.ty));
        }
        inner.write(body, args)
    });
    Some(Overload { codes: vec![float.code; operation.args.len()], operation })
}

fn operation(name: &str, float: catalog::Type, lanes: Option<u32>) -> Option<Operation> {
    let (scalar, ops) = (Type::from(float), Arithmetic::of(float)?);
    let ty = &scalar.times(lanes);
    Some(match name {
        "dot" => Operation::single(&[ty; 2], &scalar, move |body, args| {
            let [a, b] = [0, 1].map(|index| body.lanes(&args[index]));
            ops.dot(body, &a, &b)
        }),
        "cross" => Operation::single(&[ty; 2], ty, move |body, args| ops.cross(body, args)),
        "length" => length(float, lanes)?,
        "fast_length" => Operation::single(&[ty], &scalar, move |body, args| {
            let p = body.lanes(&args[0]);
            let sum = ops.dot(body, &p, &p);
            body.apply(ops.sqrt, &[&sum])
        }),
        "distance" | "fast_distance" => {
            let length = operation(&name.replace("distance", "length"), float, lanes)?;
            length.adapt(vec![ty.clone(); 2], vec![scalar], move |length, body, args| {
                let span = body.each_lane(args, |body, x| body.apply(ops.sub, &[&x[0], &x[1]]));
                length.write(body, &[span])
            })
        }
        "normalize" if lanes.is_none() => Operation::single(&[ty], ty, |body, args| {
            let is_nonzero = body.compare("fcmp one", &args[0], &Value::float(&args[0].ty, 0.0));
            let unit = unit_like(body, &args[0]);
            body.select(&is_nonzero, &unit, &args[0])
        }),
        "normalize" if float.is_half() => {
            let narrow = between(F32, float, Mode::Nearest)?.lanewise(lanes);
            let same = || vec![ty.clone()];
            operation(name, F32, lanes)?.adapt(same(), same(), move |wide, body, args| {
                let p = widened(body, &args[0], &wide.args[0]);
                let unit = wide.write(body, &[p]);
                narrow.write(body, &unit)
            })
        }
        "normalize" => {
            Operation::single(&[ty], ty, move |body, args| ops.normalize(body, &args[0]))
        }
        "fast_normalize" => {
            Operation::single(&[ty], ty, move |body, args| ops.fast_normalize(body, &args[0]))
        }
        _ => return None,
    })
}

fn length(float: catalog::Type, lanes: Option<u32>) -> Option<Operation> {
    let Some(count) = lanes else { return Operation::find("fabs", float) };
    let norm = Operation::find(["hypot", "len3", "len4"][count as usize - 2], float)?;
    let ty = Type::from(float);
    Some(norm.adapt(vec![ty.times(lanes)], vec![ty], |norm, body, args| {
        let p = body.lanes(&args[0]);
        let length = norm.write(body, &p).remove(0);
        // In C's norms an infinity wins over a NaN, but not in OpenCL's root of a sum of squares.
        let nans = body.compare("fcmp uno", &args[0], &args[0]);
        let has_nan = body.in_any_lane(&nans);
        vec![body.select(&has_nan, &Value::float(&length.ty, f64::NAN), &length)]
    }))
}

/// 1 with the sign of `x`.
fn unit_like(body: &mut Body, x: &Value) -> Value {
    body.overloaded("llvm.copysign", &[Value::float(&x.ty, 1.0), x.clone()])
}

#[derive(Clone, Copy)]
struct Arithmetic {
    sub: &'static Function,
    mul: &'static Function,
    fma: &'static Function,
    sqrt: &'static Function,
    rsqrt: &'static Function,
    ilogb: &'static Function,
    ldexp: &'static Function,
    min_normal: f64,
}

impl Arithmetic {
    fn of(float: catalog::Type) -> Option<Self> {
        let find = |name| catalog::find(name, float);
        Some(Self {
            sub: find("sub_rte")?,
            mul: find("mul_rte")?,
            fma: find("fma")?,
            sqrt: find("sqrt")?,
            rsqrt: find("rsqrt")?,
            ilogb: find("ilogb")?,
            ldexp: find("ldexp")?,
            min_normal: float.format()?.min_normal(),
        })
    }

    fn dot(self, body: &mut Body, a: &[Value], b: &[Value]) -> Value {
        let first = body.apply(self.mul, &[&a[0], &b[0]]);
        a.iter().zip(b).skip(1).fold(first, |sum, (x, y)| body.apply(self.fma, &[x, y, &sum]))
    }

    /// With both products rounded, a × a is zero and b × a is the negation of a × b.
    fn cross(self, body: &mut Body, args: &[Value]) -> Value {
        let [a, b] = [0, 1].map(|index| body.lanes(&args[index]));
        let mut product = vec![Value::float(&a[0].ty, 0.0); a.len()];
        for (lane, (i, j)) in product.iter_mut().zip([(1, 2), (2, 0), (0, 1)]) {
            let [x, y] = [(i, j), (j, i)].map(|(i, j)| body.apply(self.mul, &[&a[i], &b[j]]));
            *lane = body.apply(self.sub, &[&x, &y]);
        }
        body.vector(&product)
    }

    /// `p` over its length, and the sum of its squares.
    fn over_length(self, body: &mut Body, p: &Value) -> (Value, Value) {
        let lanes = body.lanes(p);
        let sum = self.dot(body, &lanes, &lanes);
        let factor = body.apply(self.rsqrt, &[&sum]);
        let scale = |body: &mut Body, x: &[Value]| body.apply(self.mul, &[&x[0], &factor]);
        (body.each_lane(std::slice::from_ref(p), scale), sum)
    }

    fn fast_normalize(self, body: &mut Body, p: &Value) -> Value {
        let (unit, sum) = self.over_length(body, p);
        let is_tiny = body.compare("fcmp olt", &sum, &Value::float(&sum.ty, self.min_normal));
        body.select(&is_tiny, p, &unit)
    }

    fn normalize(self, body: &mut Body, p: &Value) -> Value {
        let (unit, sum) = self.over_length(body, p);
        // Above this, a square that underflows costs no accuracy.
        let least = Value::float(&sum.ty, self.min_normal * f64::from(1 << 20));
        let is_tiny = body.compare("fcmp ult", &sum, &least);
        let is_huge = body.compare("fcmp oeq", &sum, &Value::float(&sum.ty, f64::INFINITY));
        let is_unusual = body.binary("or", &is_tiny, &is_huge);
        body.unless_rarely(&is_unusual, &unit, |body| {
            let scaled = self.scaled(body, p);
            self.fast_normalize(body, &scaled)
        })
    }

    /// `p` with its largest lane between 1 and 2. An infinity becomes 1, and what is beside it 0.
    fn scaled(self, body: &mut Body, p: &Value) -> Value {
        let magnitudes = body.overloaded("llvm.fabs", std::slice::from_ref(p));
        let bits = body.cast("bitcast", &magnitudes, &p.ty.as_int());
        let bits = body.lanes(&bits).into_iter();
        let largest = bits.reduce(|a, b| limited(body, &a, "icmp ult", &b)).expect("it has lanes");
        let largest = body.cast("bitcast", &largest, p.ty.element());
        let exponent = body.apply(self.ilogb, &[&largest]);
        let down = body.binary("sub", &Value::int(&exponent.ty, 0), &exponent);
        body.each_lane(&[p.clone(), magnitudes], |body, x| {
            let is_infinite =
                body.compare("fcmp oeq", &x[1], &Value::float(&x[1].ty, f64::INFINITY));
            let (unit, scaled) = (unit_like(body, &x[0]), body.apply(self.ldexp, &[&x[0], &down]));
            body.select(&is_infinite, &unit, &scaled)
        })
    }
}
