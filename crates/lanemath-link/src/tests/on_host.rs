//! Running GPU IR on this processor, with a model of each instruction that only a GPU has.

use std::collections::BTreeMap;

use crate::Llvm;
use crate::llvm::Jit;

/// Compiles the first `count` row functions of IR text that is for a GPU.
pub fn compile(gpu: &str, count: usize) -> Jit {
    let mut models = BTreeMap::new();
    let mut text = String::new();
    for line in gpu.lines() {
        let is_gpu_intrinsic = line.contains("@llvm.amdgcn.") || line.contains("@llvm.nvvm.");
        if line.starts_with("target ") || line.starts_with("declare") && is_gpu_intrinsic {
            continue;
        } else if line.starts_with("attributes") {
            // What follows the first quote is for the GPU's back end.
            text += &line
                .split_once('"')
                .map_or(line.into(), |(kept, _)| format!("{kept} nounwind }}"));
        } else if is_gpu_intrinsic || line.contains(" asm ") {
            text += &modelled(line, &mut models);
        } else {
            text += line;
        }
        text.push('\n');
    }
    text.extend(models.into_values());
    Llvm::find().unwrap().jit(text, count).unwrap_or_else(|error| panic!("{error}"))
}

/// `call`, redirected to a model.
fn modelled(call: &str, models: &mut BTreeMap<String, String>) -> String {
    let (head, operation, rest) = match call.split_once(" asm ") {
        Some((head, rest)) => {
            let [_, template, _, _, rest] = rest.splitn(5, '"').collect::<Vec<_>>()[..] else {
                panic!("{call}")
            };
            (head, template.split(' ').next().unwrap(), rest)
        }
        None => {
            let (head, rest) = call.split_once(" @llvm.").unwrap();
            let (name, rest) = rest.split_at(rest.find('(').unwrap());
            (head, name, rest)
        }
    };
    let result = head.rsplit(' ').next().unwrap();
    let list = &rest[1..rest.rfind(')').unwrap()];
    let types: Vec<&str> =
        list.split(", ").map(|argument| argument.split(' ').next().unwrap()).collect();
    let name = format!("model.{operation}.{}", types[0]);
    models.entry(name.clone()).or_insert_with(|| {
        let parameters =
            types.iter().zip(["a", "b", "c"]).map(|(ty, name)| format!("{ty} %{name}"));
        let body = model(operation, types[0]).replace('T', types[0]).replace('R', result);
        format!(
            "define internal {result} @{name}({}) {{\n{body}\nret {result} %r\n}}\n",
            Vec::from_iter(parameters).join(", ")
        )
    });
    format!("{head} @{name}{rest}")
}

/// Instructions that compute `%r` of type `R` from `%a` of type `T`, `%b` and `%c`, as the vendors'
/// manuals describe the operation. LLVM completes the intrinsics' names.
fn model(operation: &str, ty: &str) -> String {
    let parts: Vec<&str> = operation.split('.').collect();
    match parts[..] {
        // An empty template or a move, which only hides a value from the optimiser.
        [""] | ["mov", _] => "%r = freeze T %a".into(),
        [name @ ("add" | "sub" | "mul"), "rn", "f32" | "f64"] => format!("%r = f{name} T %a, %b"),
        ["fma", "rn", "f32" | "f64"] => "%r = call T @llvm.fma(T %a, T %b, T %c)".into(),
        [name @ ("min" | "max"), _] => format!("%r = call T @llvm.{name}imumnum(T %a, T %b)"),
        ["amdgcn", "ldexp", _] if ty == "half" => {
            "%low = trunc i32 %b to i16\n%n = sext i16 %low to i32\n\
            %r = call T @llvm.ldexp(T %a, i32 %n)"
                .into()
        }
        ["amdgcn", "ldexp", _] => "%r = call T @llvm.ldexp(T %a, i32 %b)".into(),
        ["amdgcn", "frexp", "mant", _] => {
            "%p = call { T, i32 } @llvm.frexp(T %a)\n%r = extractvalue { T, i32 } %p, 0".into()
        }
        ["amdgcn", "frexp", "exp", ..] => {
            "%p = call { T, i32 } @llvm.frexp(T %a)\n%e = extractvalue { T, i32 } %p, 1\n\
            %wide = sext i32 %e to i64\n%r = trunc i64 %wide to R"
                .into()
        }
        ["amdgcn", "rsq", _] => "%root = call T @llvm.sqrt(T %a)\n%r = fdiv T 1.0, %root".into(),
        _ => super::rounded_ptx::model(&parts, ty)
            .unwrap_or_else(|| panic!("`{operation}` needs a model here")),
    }
}
