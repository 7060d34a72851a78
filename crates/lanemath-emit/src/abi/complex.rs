//! C's complex functions and operators, and the ways in which front ends pass complex numbers.
//!
//! Until [`Operation::with_complex_as_declared`], a complex number is a vector of its two parts.

use lanemath::catalog::{self, Function};

use super::{Operation, Signature, Type, words};
use crate::llvm::{Body, Value};

const IN_CATALOG: &str =
    "cabs cacos cacosh casin casinh catan catanh ccos ccosh cexp clog csin csinh csqrt ctan ctanh";

pub(super) fn parts(body: &mut Body, z: &Value) -> [Value; 2] {
    [0, 1].map(|part| body.lane(z, part))
}

/// The function of `<complex.h>` that has this name for `double`.
pub(super) fn function(name: &str, float: catalog::Type) -> Option<Operation> {
    let (real, complex) = (Type::from(float), Type::from(float).times(Some(2)));
    match name {
        "creal" => Some(on_parts(&complex, &real, |_, [x, _]| x)),
        "cimag" => Some(on_parts(&complex, &real, |_, [_, y]| y)),
        "carg" => {
            let atan2 = catalog::find("atan2", float)?;
            Some(on_parts(&complex, &real, |body, [x, y]| body.apply(atan2, &[&y, &x])))
        }
        "conj" => Some(on_parts(&complex, &complex, conjugate)),
        "cproj" => Some(on_parts(&complex, &complex, projection)),
        "cpow" => power(float),
        _ => Operation::find(words(IN_CATALOG).find(|known| *known == name)?, float),
    }
}

fn on_parts(
    complex: &Type,
    result: &Type,
    write: impl Fn(&mut Body, [Value; 2]) -> Value + Send + Sync + 'static,
) -> Operation {
    Operation::single(&[complex], result, move |body, args| {
        let parts = parts(body, &args[0]);
        write(body, parts)
    })
}

fn conjugate(body: &mut Body, [x, y]: [Value; 2]) -> Value {
    let negated = body.instruction(&y.ty, format!("fneg {y}"));
    body.vector(&[x, negated])
}

fn is_infinite(body: &mut Body, x: &Value) -> Value {
    let magnitude = body.overloaded("llvm.fabs", std::slice::from_ref(x));
    body.compare("fcmp oeq", &magnitude, &Value::float(&x.ty, f64::INFINITY))
}

fn any_infinite(body: &mut Body, values: &[Value]) -> Value {
    values.iter().fold(Value::int(&Type::BOOL, 0), |so_far, x| {
        let is_infinite = is_infinite(body, x);
        body.binary("or", &so_far, &is_infinite)
    })
}

fn projection(body: &mut Body, z: [Value; 2]) -> Value {
    let [infinity, zero] = [f64::INFINITY, 0.0].map(|value| Value::float(&z[0].ty, value));
    let zero = body.overloaded("llvm.copysign", &[zero, z[1].clone()]);
    let (is_infinite, pole, z) =
        (any_infinite(body, &z), body.vector(&[infinity, zero]), body.vector(&z));
    body.select(&is_infinite, &pole, &z)
}

/// exp(w·log z), and 1 for w = 0. The error grows with |w·log z|.
fn power(float: catalog::Type) -> Option<Operation> {
    let (clog, cexp) = (catalog::find("clog", float)?, catalog::find("cexp", float)?);
    let (product, ty) = (Product::new(float)?, Type::from(float).times(Some(2)));
    Some(Operation::single(&[&ty; 2], &ty, move |body, args| {
        let logarithm = body.apply(clog, &[&args[0]]);
        let exponent = product.of(body, &args[1], &logarithm);
        let zero = Value::float(&exponent.ty, 0.0);
        let are_zero = body.compare("fcmp oeq", &args[1], &zero);
        let [real_is_zero, imaginary_is_zero] = parts(body, &are_zero);
        let is_zero = body.binary("and", &real_is_zero, &imaginary_is_zero);
        let exponent = body.select(&is_zero, &zero, &exponent);
        body.apply(cexp, &[&exponent])
    }))
}

/// C's `*`. Its arithmetic goes through the catalog, which keeps it from being fused.
#[derive(Clone, Copy)]
pub(super) struct Product {
    add: &'static Function,
    sub: &'static Function,
    mul: &'static Function,
}

impl Product {
    pub fn new(float: catalog::Type) -> Option<Self> {
        let find = |name| catalog::find(name, float);
        Some(Self { add: find("add_rte")?, sub: find("sub_rte")?, mul: find("mul_rte")? })
    }

    /// Four products and two sums, as compilers write them inline. Where both parts come out as
    /// NaNs from an infinite factor or product, C's Annex G asks for an infinity.
    pub fn of(self, body: &mut Body, z: &Value, w: &Value) -> Value {
        let (z, w) = (parts(body, z), parts(body, w));
        let (plain, products) = self.plain(body, &z, &w);
        let [real_is_nan, imaginary_is_nan] =
            plain.each_ref().map(|part| body.compare("fcmp uno", part, part));
        let is_lost = body.binary("and", &real_is_nan, &imaginary_is_nan);
        let plain = body.vector(&plain);
        body.unless(&is_lost, &plain, |body| {
            let is_infinite = any_infinite(body, &[&z[..], &w, &products].concat());
            let (z, w) = (direction(body, &z), direction(body, &w));
            let infinity = Value::float(&z[0].ty, f64::INFINITY);
            let (finite, _) = self.plain(body, &z, &w);
            let infinite = finite.map(|part| body.apply(self.mul, &[&infinity, &part]));
            let infinite = body.vector(&infinite);
            body.select(&is_infinite, &infinite, &plain)
        })
    }

    fn plain(self, body: &mut Body, z: &[Value; 2], w: &[Value; 2]) -> ([Value; 2], [Value; 4]) {
        let products =
            [(0, 0), (1, 1), (0, 1), (1, 0)].map(|(i, j)| body.apply(self.mul, &[&z[i], &w[j]]));
        let [ac, bd, ad, bc] = &products;
        ([body.apply(self.sub, &[ac, bd]), body.apply(self.add, &[ad, bc])], products)
    }
}

/// An infinite number with ±1 for its infinite parts and 0 for the other, or another without its NaNs.
fn direction(body: &mut Body, z: &[Value; 2]) -> [Value; 2] {
    let whole_is_infinite = any_infinite(body, z);
    z.each_ref().map(|part| {
        let [zero, one] = [0.0, 1.0].map(|value| Value::float(&part.ty, value));
        let is_nan = body.compare("fcmp uno", part, part);
        let vanishes = body.binary("or", &whole_is_infinite, &is_nan);
        let finite = body.select(&vanishes, &zero, part);
        let unit = body.overloaded("llvm.copysign", &[one, part.clone()]);
        let is_infinite = is_infinite(body, part);
        body.select(&is_infinite, &unit, &finite)
    })
}

/// Whether a front end might keep the parts of `complex` in one value of type `ty`.
fn holds(ty: &Type, complex: &Type) -> bool {
    let part = complex.element();
    match ty {
        Type::Vector(..) => ty == complex,
        Type::Struct(fields) => *fields == [part.clone(), part.clone()],
        Type::Array(2, element) => **element == *part || **element == part.as_int(),
        Type::Int(bits) => *bits == 2 * part.bits(),
        _ => false,
    }
}

fn field_type(aggregate: &Type) -> Option<&Type> {
    match aggregate {
        Type::Struct(fields) => fields.first(),
        Type::Array(_, element) => Some(element),
        _ => None,
    }
}

/// The complex number in one argument, behind it, or in two.
fn unpacked(body: &mut Body, given: &[Value], complex: &Type) -> Value {
    let ([whole], part) = (given, complex.element()) else { return body.vector(given) };
    let parts = match (&whole.ty, field_type(&whole.ty)) {
        (Type::Pointer(_), _) => {
            [0, 1].map(|index| body.load(part, part, whole, &Value::int(&Type::I32, index)))
        }
        (_, Some(field)) => [0, 1].map(|index| {
            let field = body.instruction(field, format!("extractvalue {whole}, {index}"));
            body.cast("bitcast", &field, part)
        }),
        (_, None) => return body.cast("bitcast", whole, complex),
    };
    body.vector(&parts)
}

fn packed(body: &mut Body, z: &Value, ty: &Type) -> Value {
    let Some(field) = field_type(ty) else { return body.cast("bitcast", z, ty) };
    let fields = parts(body, z).map(|part| body.cast("bitcast", &part, field));
    body.aggregate(ty, &fields)
}

impl Operation {
    /// Takes and returns its complex numbers as `declared`, if that is any front end's way.
    ///
    /// For AMD clang passes an `i32`, a `[2 x i32]` or two `double`s, by size, and for NVIDIA a
    /// pointer. flang passes structures. A result may go through a first pointer instead.
    pub fn with_complex_as_declared(self, declared: Option<&Signature>) -> Self {
        let Some(declared) = declared else { return self };
        let Some((is_indirect, counts)) = self.parameter_counts(declared) else { return self };
        let (result, returns_complex) =
            (declared.result.clone(), self.results[0].lanes().is_some());
        let results = if is_indirect { Vec::new() } else { vec![result.clone()] };
        self.adapt(declared.parameters.clone(), results, move |inner, body, given| {
            let mut rest = &given[usize::from(is_indirect)..];
            let mut args = Vec::new();
            for (ty, &count) in inner.args.iter().zip(&counts) {
                let next = rest.split_off(..count).expect("the parameters were counted");
                args.push(match ty.lanes() {
                    Some(_) => unpacked(body, next, ty),
                    None => next[0].clone(),
                });
            }
            let value = inner.write(body, &args).remove(0);
            if is_indirect {
                body.store(&value, &given[0]);
                return Vec::new();
            }
            vec![if returns_complex { packed(body, &value, &result) } else { value }]
        })
    }

    /// Whether `declared` returns through a pointer, and how many parameters each argument takes.
    fn parameter_counts(&self, declared: &Signature) -> Option<(bool, Vec<usize>)> {
        let (result, mut rest) = (&self.results[0], &declared.parameters[..]);
        let is_complex = |ty: &Type| ty.lanes().is_some();
        let is_indirect = is_complex(result)
            && declared.result == Type::Void
            && matches!(rest.split_off_first(), Some(Type::Pointer(_)));
        let count = |ty: &Type| {
            let count = match rest {
                [same, ..] if same == ty => 1,
                _ if !is_complex(ty) => return None,
                [x, y, ..] if x == ty.element() && x == y => 2,
                [whole, ..] if holds(whole, ty) || matches!(whole, Type::Pointer(_)) => 1,
                _ => return None,
            };
            rest = &rest[count..];
            Some(count)
        };
        let counts = self.args.iter().map(count).collect::<Option<_>>()?;
        let returns =
            declared.result == *result || is_complex(result) && holds(&declared.result, result);
        (rest.is_empty() && (is_indirect || returns)).then_some((is_indirect, counts))
    }
}
