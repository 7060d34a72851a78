//! The CUDA kernels for each function.

use lanemath::catalog::{self, Function, Type};
use lanemath::internal::Operation;
use lanemath::internal::fast::Vendor;

use crate::bench::STANDARD;

/// CUDA has each of these under the same name.
pub fn is_timed(function: &Function) -> bool {
    !function.ty.is_half() && STANDARD.contains(&function.name)
}

/// Whether it maps one `f32` to one `f32`.
pub fn is_digested(function: &Function) -> bool {
    matches!((function.args, function.results), ([x], [y]) if x.ty == Type::F32 && y.ty == Type::F32)
}

/// The bound of its fast form on NVIDIA's GPUs, if it has one.
pub fn fast_bound(function: &Function) -> Option<f64> {
    Some(function.fast_body(Vendor::Nvidia)?.bound)
}

pub fn kernels(functions: &[&Function]) -> String {
    let [mut ours, mut fast, mut portable, mut vendor] = [const { String::new() }; 4];
    let is_used = |it: &&&Function| is_timed(it) || is_digested(it) || fast_bound(it).is_some();
    for function in functions.iter().filter(is_used) {
        let (name, arity) = (function.name, function.args.len());
        let declaration = |function: &Function, c_type| {
            let types = vec![c_type; arity].join(", ");
            format!("extern \"C\" __device__ {c_type} {}({types});\n", function.symbol())
        };
        let id = format!("{name}_{}", function.ty);
        let (ty, suffix) = if function.ty == Type::F32 { ("float", "f") } else { ("double", "") };
        let args = ["x", "y"][..arity].join(", ");
        ours += &declaration(function, ty);
        if is_timed(function) {
            ours += &format!("TIMED({id}, {ty}, {}({args}))\n", function.symbol());
            vendor += &format!("TIMED({id}, {ty}, {name}{suffix}({args}))\n");
        }
        if is_digested(function) {
            portable += &format!("DIGEST({id})\n");
        }
        if fast_bound(function).is_some() {
            let wide = catalog::find(name, Type::F64).expect("each fast function has an f64 form");
            fast += &declaration(wide, "double");
            fast += &format!(
                "ERROR({name}, {arity}, {}, {args})\n",
                function.operation == Operation::Lgamma
            );
        }
    }
    format!(
        "{}\n#ifdef LANEMATH\n{ours}#ifdef FAST\n{fast}#else\n{portable}#endif\n#else\n{vendor}#endif\n",
        include_str!("kernels.cu")
    )
}
