//! C's complex functions, and the ways in which front ends pass complex numbers.
//!
//! Until [`Operation::with_complex_as_declared`], a complex number is a vector of its two parts.

use lanemath::catalog;

use super::{Operation, Signature, Type, words};
use crate::llvm::{Body, Value};

const IN_CATALOG: &str = "cabs cacos cacosh carg casin casinh catan catanh ccos ccosh cexp clog cpow \
    cproj csin csinh csqrt ctan ctanh";

pub(super) fn parts(body: &mut Body, z: &Value) -> [Value; 2] {
    [0, 1].map(|part| body.lane(z, part))
}

/// The function of `<complex.h>` that has this name for `double`.
pub(super) fn function(name: &str, float: catalog::Type) -> Option<Operation> {
    let (real, complex) = (Type::from(float), Type::from(float).times(Some(2)));
    match name {
        "creal" => Some(on_parts(&complex, &real, |_, [x, _]| x)),
        "cimag" => Some(on_parts(&complex, &real, |_, [_, y]| y)),
        "conj" => Some(on_parts(&complex, &complex, conjugate)),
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
