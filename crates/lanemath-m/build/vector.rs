//! The vector names of a function in the precision `T`.

use lanemath_m_names::{Architecture, CType, Precision, Symbol, VectorForm, VectorIsa};

use crate::{Form, calls};

pub fn names(symbol: &Symbol, computed: &Form, architecture: Architecture) -> String {
    let forms = symbol.vector_forms(architecture);
    if forms.is_empty() {
        return String::new();
    }
    let shape = Shape::of(symbol);
    let functions = match computed {
        Form::Portable => &[symbol.function.computed_by][..],
        Form::Correct(functions) => functions,
    };
    let body = match shape {
        Shape::Unary => format!("_ = y; ({}, x)", calls(functions, "x")),
        Shape::Binary => format!("({}, x)", calls(functions, "x, y")),
        Shape::TwoResults => format!("_ = y; {}", calls(functions, "x")),
    };
    let mut source = format!(
        "use lanemath::internal::{{Float, single::Registers}};
        struct F;
        impl crate::vector::Function for F {{
            type Element = T;
            const HAS_SECOND_RESULT: bool = {};
            #[inline(always)]
            fn on_lanes<B: Registers<Element = T>>(x: Float<B>, y: Float<B>) -> (Float<B>, Float<B>) {{ {body} }}
            #[inline(always)]
            fn on_one(x: T, y: T) -> (T, T) {{ {body} }}
        }}\n",
        shape == Shape::TwoResults
    );
    for form in &forms {
        for scalar in computed.names(symbol) {
            source += &define(&format!("{}{scalar}", form.prefix), form, shape, symbol.precision);
        }
    }
    source
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Unary,
    Binary,
    TwoResults,
}

impl Shape {
    fn of(symbol: &Symbol) -> Self {
        match symbol.function.args {
            [CType::Real] => Self::Unary,
            [CType::Real, CType::Real] => Self::Binary,
            [CType::Real, CType::RealPointer, CType::RealPointer] => Self::TwoResults,
            _ => panic!("{} cannot have vector forms", symbol.name),
        }
    }
}

fn define(name: &str, form: &VectorForm, shape: Shape, precision: Precision) -> String {
    let x86 = |feature, bits: usize, pointer_bits| match shape {
        Shape::Unary | Shape::Binary => {
            let gate = if form.isa == VectorIsa::Avx512 { "AVX512" } else { "AVX2" };
            format!(
                "crate::vector::x86::x86_name!({name}, F, entry_{bits}, kernel_{bits}, {gate});\n"
            )
        }
        Shape::TwoResults => with_pointers(name, form, feature, bits, pointer_bits),
    };
    match form.isa {
        VectorIsa::Sse => x86("sse2", 128, 128),
        // AVX has no integer vectors of 256 bits.
        VectorIsa::Avx => x86("avx", 256, 128),
        VectorIsa::Avx2 => x86("avx", 256, 256),
        VectorIsa::Avx512 => x86("avx512f", 512, 512),
        VectorIsa::Neon => {
            let is_half = precision == Precision::Single && form.lanes == Some(2);
            let prepare = if is_half { "dup v0.2d, v0.d[0]\ndup v1.2d, v1.d[0]" } else { "" };
            format!("crate::vector::aarch64::neon_name!({name}, F, {prepare:?});\n")
        }
        VectorIsa::Sve => {
            let lane = match precision {
                Precision::Single => "s",
                Precision::Double => "d",
            };
            format!("crate::vector::aarch64::sve_name!({name}, F, {lane:?});\n")
        }
    }
}

/// A name of x86's that takes a vector of pointers for each result, in registers of `pointer_bits`.
fn with_pointers(
    name: &str,
    form: &VectorForm,
    feature: &str,
    bits: usize,
    pointer_bits: usize,
) -> String {
    let registers = 64 * form.lanes.expect("x86's vectors have a fixed length") / pointer_bits;
    let list = |name: char, ty: &str| -> String {
        (0..registers).map(|index| format!("{name}{index}{ty}, ")).collect()
    };
    let ty = format!(": core::arch::x86_64::__m{pointer_bits}i");
    let (parameters, first, second) =
        (list('p', &ty) + &list('q', &ty), list('p', ""), list('q', ""));
    format!(
        "#[unsafe(no_mangle)] #[target_feature(enable = {feature:?})]
        unsafe extern \"C\" fn {name}(x: core::arch::x86_64::__m{bits}, {parameters}) {{
            use crate::vector::x86::*;
            let mut second = x;
            unsafe {{
                scatter::<F, _, _>(entry_{bits}::<F>(x, x, &mut second), [{first}]);
                scatter::<F, _, _>(second, [{second}]);
            }}
        }}\n"
    )
}
