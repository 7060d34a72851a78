//! The scalar names of a function in the precision `T`.

use lanemath_m_names::{CType, Symbol};

use crate::{Form, calls};

pub fn names(symbols: &[Symbol], form: &Form) -> String {
    let function = symbols[0].function;
    let numbered = || function.args.iter().enumerate();
    let parameters: String =
        numbered().map(|(index, &ty)| format!("a{index}: {}, ", in_rust(ty))).collect();
    let args: String = numbered().map(|(index, _)| format!("a{index}, ")).collect();
    let signature = match function.result {
        CType::Void => format!("({parameters})"),
        result => format!("({parameters}) -> {}", in_rust(result)),
    };

    let name = function.name;
    let body = match (form, function.result) {
        (Form::Portable, _) => format!("crate::functions::{name}::<T>({args})"),
        (Form::Correct(forms), CType::Void) => {
            format!("crate::functions::sine_and_cosine({args} move || {})", calls(forms, "a0"))
        }
        (Form::Correct(forms), _) => format!(
            "crate::guard::real(&crate::functions::rules::{name}, [{args}], move || {})",
            calls(forms, &args)
        ),
    };
    let mut source = format!("#[inline(never)] extern \"C\" fn scalar{signature} {{ {body} }}\n");
    for name in symbols.iter().flat_map(|symbol| form.names(symbol)) {
        source += &format!(
            "#[unsafe(no_mangle)] extern \"C\" fn {name}{signature} {{ scalar({args}) }}\n"
        );
    }
    source
}

fn in_rust(ty: CType) -> &'static str {
    match ty {
        CType::Void => "()",
        CType::Real => "T",
        CType::Complex => "lanemath::Complex<T>",
        CType::Int => "i32",
        CType::Long | CType::LongLong => "i64",
        CType::RealPointer => "crate::functions::Out<T>",
        CType::IntPointer => "crate::functions::Out<i32>",
    }
}
