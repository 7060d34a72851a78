//! The `extern "C"` functions.

use lanemath::catalog::{Function, Parameter, Type};

pub fn source(functions: &[&Function]) -> String {
    functions.iter().map(|function| scalar(function) + &array(function)).collect()
}

fn scalar(function: &Function) -> String {
    let (first, others) = function.results.split_first().expect("a function has a result");
    let args = each(function.args, |name, ty| format!("{name}: {ty}, "));
    let pointers = each(others, |name, ty| format!("{name}_out: *mut {ty}, "));
    let values = each(function.args, |name, _| format!("{name}, "));
    let (symbol, name, returned) = (function.symbol(), function.name, rust_type(first.ty));
    let call = format!("lanemath::internal::in_default_modes(move || lanemath::{name}({values}))");
    let body = match others {
        [] => call,
        [Parameter { name: second, .. }] => {
            format!("let results = {call}; unsafe {{ {second}_out.write(results.1) }}; results.0")
        }
        _ => panic!("{function} has more than two results"),
    };
    format!(
        "#[unsafe(no_mangle)] unsafe extern \"C\" fn {symbol}({args}{pointers}) -> {returned} {{ {body} }}\n"
    )
}

fn array(function: &Function) -> String {
    let args = each(function.args, |name, ty| format!("{name}: *const {ty}, "));
    let results = each(function.results, |name, ty| format!("{name}_out: *mut {ty}, "));
    let inputs = each(function.args, |name, _| format!("crate::input({name}, count), "));
    let outputs = each(function.results, |name, _| format!("crate::output({name}_out, count), "));
    format!(
        "#[unsafe(no_mangle)] unsafe extern \"C\" fn {}({args}{results}count: usize) \
         {{ unsafe {{ crate::run(&lanemath::internal::entries::{}::{}, &[{inputs}], &mut [{outputs}]) }} }}\n",
        function.array_symbol(),
        function.name,
        function.ty.name().to_uppercase()
    )
}

fn each(parameters: &[Parameter], text: impl Fn(&str, String) -> String) -> String {
    parameters.iter().map(|parameter| text(parameter.name, rust_type(parameter.ty))).collect()
}

fn rust_type(ty: Type) -> String {
    match ty {
        Type::F16 | Type::BF16 => format!("lanemath::{ty}"),
        Type::C32 | Type::C64 => format!("lanemath::Complex<{}>", ty.part()),
        _ => ty.to_string(),
    }
}
