//! Translating the intrinsics that NVIDIA's NVVM IR has and LLVM lacks, which Numba writes.
//!
//! Most take a constant that LLVM has in the name. LLVM's reader upgrades the others by itself.

use crate::Error;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Call, Cast, Compare, Shape, Type, Value};

/// What the specification asks of the calls that [`translate`] leaves, if `name` is one of NVVM's.
pub fn requirement(name: &str) -> Option<&'static str> {
    Some(match name.strip_prefix("llvm.nvvm.")? {
        "shfl.sync.i32" => "{ i32, i1 } (i32, i32, i32, i32, i32), with a mode from 0 to 3",
        "vote.sync" => "{ i32, i1 } (i32, i32, i1), with a mode from 0 to 3",
        "membar" => "void (i32), with the constant 0, 1, 2 or 4",
        "cluster.barrier" => "void (i32), with the constant 0, 1 or 16",
        name if name.starts_with("hmma.") => "NVVM IR has it, with a constant layout and satf = 0",
        _ => return None,
    })
}

pub fn translate(kernel: &Kernel) -> Result<(), Error> {
    let mut has_changed = false;
    for function in kernel.module.functions().into_iter().filter(|it| !it.is_known_intrinsic()) {
        let name = function.name();
        let Some(name) = name.strip_prefix("llvm.nvvm.") else { continue };
        for call in function.calls() {
            let site = Site { builder: Builder::before(&kernel.module, *call), call };
            if let Some(value) = site.translated(name) {
                call.replace_with(value);
                has_changed = true;
            }
        }
        function.erase_if_unused();
    }
    // Only now does LLVM know which types the matrix fragments must have.
    if has_changed { kernel.verify() } else { Ok(()) }
}

struct Site<'m, 'c> {
    builder: Builder<'m, 'c>,
    call: Call<'c>,
}

impl<'c> Site<'_, 'c> {
    fn translated(&self, name: &str) -> Option<Value<'c>> {
        let (result, arguments) = (self.call.ty(), self.call.arguments());
        let renamed = |name| Some(self.intrinsic(name, result, &arguments));
        match (name, &*self.call.signature().to_string()) {
            ("shfl.sync.i32", "{ i32, i1 } (i32, i32, i32, i32, i32)") => self
                .by_mode(["idx", "up", "down", "bfly"], |mode, others| {
                    self.intrinsic(&format!("shfl.sync.{mode}.i32p"), result, others)
                }),
            ("vote.sync", "{ i32, i1 } (i32, i32, i1)") => self
                .by_mode(["all", "any", "uni", "ballot"], |mode, others| self.vote(mode, others)),
            ("match.all.sync.i32", "{ i32, i1 } (i32, i32)") => renamed("match.all.sync.i32p"),
            ("match.all.sync.i64", "{ i32, i1 } (i32, i64)") => renamed("match.all.sync.i64p"),
            ("membar", "void (i32)") => self.by_flags(&[
                (0, "membar.gl"),
                (1, "membar.cta"),
                (2, "membar.sys"),
                (4, "fence.sc.cluster"),
            ]),
            ("cluster.barrier", "void (i32)") => self.by_flags(&[
                (0, "barrier.cluster.arrive"),
                (1, "barrier.cluster.wait"),
                (16, "barrier.cluster.arrive.relaxed"),
            ]),
            ("isspacep.cluster_shared", "i1 (ptr)") => renamed("isspacep.shared.cluster"),
            ("isspacep.grid_const", "i1 (ptr)" | "i1 (i8*)") => {
                Some(self.builder.assembly("isspacep.param $0, $1;", "=b,l", result, &arguments))
            }
            _ => self.matrix(&Vec::from_iter(name.strip_prefix("hmma.")?.split('.'))),
        }
    }

    fn intrinsic(&self, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        self.builder.call_named(&format!("llvm.nvvm.{name}"), result, arguments)
    }

    /// The second argument picks one of `modes`. Older Numbas pass it through a function, so that it
    /// is not yet a constant, and then all are run.
    fn by_mode(
        &self,
        modes: [&str; 4],
        write: impl Fn(&str, &[Value<'c>]) -> Value<'c>,
    ) -> Option<Value<'c>> {
        let mut others = self.call.arguments();
        let mode = others.remove(1);
        if let Some(mode) = mode.as_int() {
            return Some(write(modes.get(mode as usize)?, &others));
        }
        Some((1..).zip(&modes[1..]).fold(write(modes[0], &others), |otherwise, (number, name)| {
            let is_it = self.builder.compare(Compare::Equal, mode, mode.ty().int(number));
            self.builder.select(is_it, write(name, &others), otherwise)
        }))
    }

    fn by_flags(&self, names: &[(u64, &str)]) -> Option<Value<'c>> {
        let flags = self.call.arguments()[0].as_int()?;
        let (_, name) = names.iter().find(|(known, _)| *known == flags)?;
        Some(self.intrinsic(name, self.call.ty(), &[]))
    }

    fn vote(&self, mode: &str, arguments: &[Value<'c>]) -> Value<'c> {
        let mut fields = [32, 1].map(|bits| self.call.context.int_type(bits).zero());
        let used = &mut fields[usize::from(mode != "ballot")];
        *used = self.intrinsic(&format!("vote.{mode}.sync"), used.ty(), arguments);
        self.builder.aggregate(self.call.ty(), &fields)
    }

    /// `hmma`, which is LLVM's `wmma` with each pair of halves in an `i32`.
    fn matrix(&self, words: &[&str]) -> Option<Value<'c>> {
        const LAYOUTS: [&str; 2] = ["row", "col"];
        let (context, arguments) = (self.call.context, self.call.arguments());
        let halves = context.half_type().times(2);
        let in_llvm = |ty: Type<'c>| if ty == context.int_type(32) { halves } else { ty };
        let cast = |value: Value<'c>, ty| self.builder.cast(Cast::Bits, value, ty);
        let fragments = |values: &[Value<'c>]| {
            Vec::from_iter(values.iter().map(|&it| cast(it, in_llvm(it.ty()))))
        };
        let (name, arguments) = match (words, &arguments[..]) {
            ([shape, "mma", d, c], [layouts, saturates, operands @ ..]) => {
                let layouts = layouts.as_int().filter(|_| saturates.as_int() == Some(0))? as usize;
                let (a, b) = (LAYOUTS.get(layouts >> 1)?, LAYOUTS[layouts & 1]);
                (format!("{shape}.mma.{a}.{b}.{d}.{c}"), fragments(operands))
            }
            ([shape, access, part, rest @ ..], &[address, stride, layout, ref stored @ ..]) => {
                let access = match *access {
                    "ld" => format!("load.{part}"),
                    "st" => "store.d".into(),
                    _ => return None,
                };
                let layout = LAYOUTS.get(layout.as_int()? as usize)?;
                let element = if rest.first() == Some(&"f32") { "f32" } else { "f16" };
                let name =
                    format!("{shape}.{access}.{layout}.stride.{element}.{}", address.ty().suffix());
                (name, [vec![address], fragments(stored), vec![stride]].concat())
            }
            _ => return None,
        };
        let (name, result) = (format!("wmma.{name}"), self.call.ty());
        let Shape::Struct(fields) = result.shape() else {
            return Some(self.intrinsic(&name, result, &arguments));
        };
        let theirs = context.struct_type(&Vec::from_iter(fields.iter().copied().map(in_llvm)));
        let whole = self.intrinsic(&name, theirs, &arguments);
        let fields =
            (0..).zip(fields).map(|(index, ty)| cast(self.builder.field(whole, index), ty));
        Some(self.builder.aggregate(result, &Vec::from_iter(fields)))
    }
}
