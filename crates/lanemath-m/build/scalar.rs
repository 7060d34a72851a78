//! The scalar names of a function in the precision `T`.

use lanemath_m_names::{CType, Symbol};

pub fn names(symbols: &[Symbol]) -> String {
    let function = symbols[0].function;
    let numbered = || function.args.iter().enumerate();
    let parameters: String =
        numbered().map(|(index, &ty)| format!("a{index}: {}, ", in_rust(ty))).collect();
    let args: String = numbered().map(|(index, _)| format!("a{index}, ")).collect();
    let signature = match function.result {
        CType::Void => format!("({parameters})"),
        result => format!("({parameters}) -> {}", in_rust(result)),
    };

    let mut source = format!(
        "#[inline(never)] extern \"C\" fn scalar{signature} {{ crate::functions::{}::<T>({args}) }}\n",
        function.name
    );
    for name in symbols.iter().flat_map(|symbol| [symbol.name.clone(), symbol.own_name()]) {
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
