//! The CUDA kernels for each function.

use lanemath::catalog::{Function, Type};

use crate::bench::STANDARD;

/// CUDA has each of these under the same name.
pub fn is_timed(function: &Function) -> bool {
    !function.ty.is_half() && STANDARD.contains(&function.name)
}

/// Whether it maps one `f32` to one `f32`.
pub fn is_digested(function: &Function) -> bool {
    matches!((function.args, function.results), ([x], [y]) if x.ty == Type::F32 && y.ty == Type::F32)
}

pub fn kernels(functions: &[&Function]) -> String {
    let (mut ours, mut vendor) = (String::new(), String::new());
    for function in functions.iter().filter(|function| is_timed(function) || is_digested(function))
    {
        let id = format!("{}_{}", function.name, function.ty);
        let (ty, suffix) = if function.ty == Type::F32 { ("float", "f") } else { ("double", "") };
        let types = vec![ty; function.args.len()].join(", ");
        ours += &format!("extern \"C\" __device__ {ty} lanemath_{id}({types});\n");
        if is_timed(function) {
            let args = ["x", "y"][..function.args.len()].join(", ");
            ours += &format!("TIMED({id}, {ty}, lanemath_{id}({args}))\n");
            vendor += &format!("TIMED({id}, {ty}, {}{suffix}({args}))\n", function.name);
        }
        if is_digested(function) {
            ours += &format!("DIGEST({id})\n");
        }
    }
    format!("{}\n#ifdef LANEMATH\n{ours}#else\n{vendor}#endif\n", include_str!("kernels.cu"))
}
