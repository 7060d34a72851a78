//! IR that applies a function of the catalog to one row of columns in memory.

use lanemath::catalog::{Function, Parameter};
use lanemath_emit::abi::Type;

use crate::{Arch, Vendor};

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
        function.symbol(),
        parameters.join(", ")
    )
}

/// A module of two kernels that give each thread a row: one that calls `function`, then one that
/// only loads and stores as much.
pub fn kernels(function: &Function, vendor: Vendor) -> String {
    let thread = match vendor {
        Vendor::Nvidia => "llvm.nvvm.read.ptx.sreg.tid.x",
        Vendor::Amd => "llvm.amdgcn.workitem.id.x",
    };
    let index = format!("%thread = call i32 @{thread}()\n");
    // Volatile, so that the second kernel keeps the loads that it has no use for.
    let kernel = |name, callee| kernel(name, function, callee, vendor, &index, "volatile");
    format!(
        "target triple = \"{}\"\n{}{}declare i32 @{thread}()\n{}",
        Arch::from(vendor).usual_triple(),
        kernel("busy", Some(&function.symbol())),
        kernel("idle", None),
        declaration(function, Arch::from(vendor).stack_address_space())
    )
}

/// A kernel that takes a pointer for each column, and works on the row `%thread` that `index` defines.
pub fn kernel(
    name: &str,
    function: &Function,
    callee: Option<&str>,
    vendor: Vendor,
    index: &str,
    access: &str,
) -> String {
    let convention = if vendor == Vendor::Amd { "amdgpu_kernel" } else { "ptx_kernel" };
    let (pointer, stack) = ("ptr addrspace(1)", Arch::from(vendor).stack_address_space());
    let columns =
        (0..function.args.len() + function.results.len()).map(|i| format!("{pointer} %column{i}"));
    format!(
        "define {convention} void @{name}({}) {{\n{index}%row = zext i32 %thread to i64\n{}}}\n",
        Vec::from_iter(columns).join(", "),
        Row { function, pointer, stack, access, alignment: "" }.body(callee)
    )
}

fn ir_type(parameter: &Parameter) -> String {
    Type::from(parameter.ty).to_string()
}

struct Row<'a> {
    function: &'a Function,
    pointer: &'a str,
    /// The address space of the stack.
    stack: u32,
    access: &'a str,
    alignment: &'a str,
}

impl Row<'_> {
    /// Works on element `%row` of `%column0` and so on. Without a callee, the results are any
    /// values that are at hand.
    fn body(&self, callee: Option<&str>) -> String {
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
