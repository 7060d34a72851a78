//! IR that applies a function of the catalog to one row of columns in memory.

use lanemath::catalog::{Function, Parameter};
use lanemath_emit::abi::Type;

use crate::Vendor;

/// The name that the function has in C, and that `link` resolves.
pub fn symbol(function: &Function) -> String {
    format!("lanemath_{}_{}", function.name, function.ty)
}

/// `void @name(ptr columns, i64 row)`, which calls `callee`. `columns` holds a pointer for each
/// argument and then for each result. `stack` is the address space of local variables.
pub fn row(name: &str, function: &Function, callee: &str, stack: u32) -> String {
    let columns: String = (0..function.args.len() + function.results.len())
        .map(|i| format!("%entry{i} = getelementptr ptr, ptr %columns, i64 {i}\n%column{i} = load ptr, ptr %entry{i}\n"))
        .collect();
    let body = Row { function, pointer: "ptr", stack, access: "", alignment: ", align 1" }
        .body(Some(callee));
    format!("define void @{name}(ptr %columns, i64 %row) {{\n{columns}{body}}}\n")
}

/// The declaration of [`symbol`], with its further results behind pointers to the `stack`.
pub fn declaration(function: &Function, stack: u32) -> String {
    let outputs = function.results[1..].iter().map(|_| format!("ptr addrspace({stack})"));
    let parameters: Vec<String> = function.args.iter().map(ir_type).chain(outputs).collect();
    format!(
        "declare {} @{}({})\n",
        ir_type(&function.results[0]),
        symbol(function),
        parameters.join(", ")
    )
}

/// A module of two kernels that give each thread a row: one that calls `function`, then one that
/// only loads and stores as much.
pub fn kernels(function: &Function, vendor: Vendor) -> String {
    let (convention, thread) = match vendor {
        Vendor::Nvidia => ("ptx_kernel", "llvm.nvvm.read.ptx.sreg.tid.x"),
        Vendor::Amd => ("amdgpu_kernel", "llvm.amdgcn.workitem.id.x"),
    };
    let (pointer, stack) = ("ptr addrspace(1)", vendor.stack_address_space());
    let columns =
        (0..function.args.len() + function.results.len()).map(|i| format!("{pointer} %column{i}"));
    let parameters = Vec::from_iter(columns).join(", ");
    // Volatile, so that the second kernel keeps the loads that it has no use for.
    let row = Row { function, pointer, stack, access: "volatile", alignment: "" };
    let kernel = |name, callee| {
        let index = format!("%thread = call i32 @{thread}()\n%row = zext i32 %thread to i64");
        format!(
            "define {convention} void @{name}({parameters}) {{\n{index}\n{}}}\n",
            row.body(callee)
        )
    };
    let (triple, symbol) = (vendor.usual_triple(), symbol(function));
    let (busy, idle) = (kernel("busy", Some(&symbol)), kernel("idle", None));
    format!(
        "target triple = \"{triple}\"\n{busy}{idle}declare i32 @{thread}()\n{}",
        declaration(function, stack)
    )
}

fn ir_type(parameter: &Parameter) -> String {
    Type::from(parameter.ty).to_string()
}

pub struct Row<'a> {
    pub function: &'a Function,
    pub pointer: &'a str,
    /// The address space of the stack.
    pub stack: u32,
    pub access: &'a str,
    pub alignment: &'a str,
}

impl Row<'_> {
    /// Works on element `%row` of `%column0` and so on. Without a callee, the results are any
    /// values that are at hand.
    pub fn body(&self, callee: Option<&str>) -> String {
        let Self { function, pointer, stack, access, alignment } = self;
        let mut lines = Vec::new();
        for (i, ty) in function.args.iter().chain(function.results).map(ir_type).enumerate() {
            lines.push(format!("%at{i} = getelementptr {ty}, {pointer} %column{i}, i64 %row"));
        }
        let mut arguments = Vec::new();
        for (i, ty) in function.args.iter().map(ir_type).enumerate() {
            lines.push(format!("%x{i} = load {access} {ty}, {pointer} %at{i}{alignment}"));
            arguments.push(format!("{ty} %x{i}"));
        }
        let results = (function.args.len()..).zip(function.results.iter().map(ir_type));
        let store =
            |i: usize, value: &str| format!("store {access} {value}, {pointer} %at{i}{alignment}");
        if let Some(callee) = callee {
            let ty = ir_type(&function.results[0]);
            // Further results come through pointers, to the stack as in C.
            let further: Vec<_> = results.skip(1).collect();
            for (i, ty) in &further {
                lines.push(format!("%slot{i} = alloca {ty}, addrspace({stack})"));
                arguments.push(format!("ptr addrspace({stack}) %slot{i}"));
            }
            lines.push(format!("%y = call {ty} @{callee}({})", arguments.join(", ")));
            lines.push(store(function.args.len(), &format!("{ty} %y")));
            for (i, ty) in further {
                lines.push(format!("%y{i} = load {ty}, ptr addrspace({stack}) %slot{i}"));
                lines.push(store(i, &format!("{ty} %y{i}")));
            }
        } else {
            lines.extend(results.map(|(i, ty)| {
                let same_type =
                    arguments.iter().find(|argument| argument.starts_with(&format!("{ty} ")));
                store(i, same_type.unwrap_or(&format!("{ty} zeroinitializer")))
            }));
        }
        lines.join("\n") + "\nret void\n"
    }
}
