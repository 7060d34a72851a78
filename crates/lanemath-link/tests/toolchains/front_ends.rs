//! What front ends write beside LLVM's own IR: NVVM's dialect, and newer text.

use lanemath_link::{Error, Format, Kind, Llvm, Source};

use crate::support::{self, module, options, text};
use crate::{assert_ptxas_accepts, llvms};

/// Each intrinsic with its result, its arguments, and the instruction that it stands for.
fn nvvm_intrinsics() -> Vec<[String; 4]> {
    let (pair, mut rows) = ("{ i32, i1 }", Vec::new());
    let mut add = |name: &str, result: &str, arguments: &str, ptx: &str| {
        rows.push([name, result, arguments, ptx].map(String::from));
    };
    for (mode, name) in ["idx", "up", "down", "bfly"].into_iter().enumerate() {
        let arguments = format!("i32 -1, i32 {mode}, i32 %x, i32 1, i32 31");
        add("shfl.sync.i32", pair, &arguments, &format!("shfl.sync.{name}.b32"));
    }
    for (mode, name) in ["all.pred", "any.pred", "uni.pred", "ballot.b32"].into_iter().enumerate() {
        add("vote.sync", pair, &format!("i32 -1, i32 {mode}, i1 %b"), &format!("vote.sync.{name}"));
    }
    for (ty, value) in [("32", "%x"), ("64", "%l")] {
        let arguments = format!("i32 -1, i{ty} {value}");
        add(&format!("match.all.sync.i{ty}"), pair, &arguments, &format!("match.all.sync.b{ty}"));
        add(&format!("match.any.sync.i{ty}"), "i32", &arguments, &format!("match.any.sync.b{ty}"));
    }
    for (flags, level) in ["gl", "cta", "sys"].into_iter().enumerate() {
        add("membar", "void", &format!("i32 {flags}"), &format!("membar.{level}"));
        add(&format!("membar.{level}"), "void", "", &format!("membar.{level}"));
    }
    add("barrier0", "void", "", "bar.sync");
    add("barrier0.popc", "i32", "i32 %x", "bar.red.popc");
    add("bar.warp.sync", "void", "i32 -1", "bar.warp.sync");
    add("atomic.load.add.f64.p0f64", "double", "double* %d, double 1.0", ".add.f64");
    add("atomic.load.inc.32.p0i32", "i32", "i32* %p, i32 5", ".inc.u32");

    let repeated = |item: &str, count| vec![item; count].join(", ");
    let [words, floats] = ["i32", "float"].map(|ty| format!("{{ {} }}", repeated(ty, 8)));
    add(
        "hmma.m16n16k16.ld.a.p0i32",
        &words,
        "i32* %p, i32 16, i32 0",
        "wmma.load.a.sync.aligned.row.m16n16k16",
    );
    add(
        "hmma.m32n8k16.ld.b.p0i32",
        &words,
        "i32* %p, i32 16, i32 1",
        "wmma.load.b.sync.aligned.col.m32n8k16",
    );
    add(
        "hmma.m16n16k16.ld.c.f32.p0f32",
        &floats,
        "float* %f, i32 16, i32 0",
        "wmma.load.c.sync.aligned.row.m16n16k16",
    );
    let stored = format!("i32* %p, i32 16, i32 1, {}", repeated("i32 %x", 4));
    add("hmma.m8n32k16.st.c.f16.p0i32", "void", &stored, "wmma.store.d.sync.aligned.col.m8n32k16");
    let operands = format!("i32 1, i32 0, {}", repeated("i32 %x", 20));
    add(
        "hmma.m16n16k16.mma.f32.f16",
        &floats,
        &operands,
        "wmma.mma.sync.aligned.row.col.m16n16k16.f32.f16",
    );
    rows
}

/// A kernel as Numba writes it: typed pointers, NVVM's layout and version, and an annotation.
fn in_nvvm([name, result, arguments, _]: &[String; 4]) -> Source {
    let types =
        Vec::from_iter(arguments.split(", ").filter_map(|it| it.split(' ').next())).join(", ");
    let call = format!("call {result} @llvm.nvvm.{name}({arguments})");
    let body = match &**result {
        "void" => call,
        _ => format!(
            "%r = {call} %out = bitcast i32* %p to {result}* store {result} %r, {result}* %out"
        ),
    };
    module("sm_80", &format!(
        "target datalayout = \"e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-n16:32:64\"
        declare {result} @llvm.nvvm.{name}({types})
        define void @k(i32* %p, float* %f, double* %d, i32 %x, i64 %l) {{
          %b = icmp eq i32 %x, 7 %n = add i64 %l, 1 %bytes = inttoptr i64 %n to i8* {body} ret void }}
        !nvvmir.version = !{{ !0 }} !0 = !{{ i32 2, i32 0 }}
        !nvvm.annotations = !{{ !1 }} !1 = !{{ void (i32*, float*, double*, i32, i64)* @k, !\"kernel\", i32 1 }}"
    ))
}

#[track_caller]
fn assert_becomes_its_instruction(llvm: Llvm, target: &str, row: &[String; 4]) -> String {
    let ptx = text(support::link(llvm, &in_nvvm(row), target, Format::Ptx));
    assert!(ptx.contains(".entry k(") && ptx.contains(&row[3]), "{row:?}, {llvm}: {ptx}");
    ptx
}

#[test]
fn each_intrinsic_of_nvvm_becomes_its_instruction() {
    for llvm in llvms() {
        for row in nvvm_intrinsics() {
            assert_becomes_its_instruction(llvm, "sm_80", &row);
        }
    }
}

#[test]
fn ptxas_accepts_nvvms_intrinsics_with_those_of_clusters() {
    let of_clusters = [
        ["membar", "void", "i32 4", "fence.sc.cluster"],
        ["cluster.barrier", "void", "i32 0", "barrier.cluster.arrive;"],
        ["cluster.barrier", "void", "i32 1", "barrier.cluster.wait;"],
        ["cluster.barrier", "void", "i32 16", "barrier.cluster.arrive.relaxed;"],
        ["isspacep.cluster_shared", "i1", "i8* %bytes", "isspacep.shared::cluster"],
        ["isspacep.grid_const", "i1", "i8* %bytes", "isspacep.param"],
    ];
    for row in nvvm_intrinsics().into_iter().chain(of_clusters.map(|row| row.map(String::from))) {
        let ptx = assert_becomes_its_instruction(Llvm::find().unwrap(), "sm_90a", &row);
        assert_ptxas_accepts(ptx.as_bytes(), "sm_90a");
    }
}

#[test]
fn a_shuffle_keeps_its_operands_in_order_and_its_mode_need_not_be_a_constant() {
    let kernel = |mode: &str| {
        module("sm_90", &format!(
            "declare {{ i32, i1 }} @llvm.nvvm.shfl.sync.i32(i32, i32, i32, i32, i32)
            define ptx_kernel void @k(ptr %p, i32 %x) {{
              %pair = call {{ i32, i1 }} @llvm.nvvm.shfl.sync.i32(i32 -1, i32 {mode}, i32 %x, i32 1, i32 31)
              %y = extractvalue {{ i32, i1 }} %pair, 0 store i32 %y, ptr %p ret void }}"
        ))
    };
    let link = |mode, format| Llvm::find().unwrap().link(&kernel(mode), format, &options("sm_90"));
    let ptx = text(link("2", Format::Ptx).unwrap().bytes);
    let shuffles = Vec::from_iter(ptx.lines().filter(|line| line.contains("shfl")));
    assert!(
        matches!(shuffles[..], [only] if only.contains(".down.") && only.ends_with(", 1, 31, -1;")),
        "{ptx}"
    );
    assert_eq!(text(link("%x", Format::Ptx).unwrap().bytes).matches("shfl.sync.").count(), 4);
    let Err(Error::Kernel { findings, .. }) = link("4", Format::Ir) else {
        panic!("there is no mode 4")
    };
    assert!(findings[0].kind == Kind::WrongSignature && findings[0].remedy.contains("from 0 to 3"));
}

#[test]
fn text_that_is_too_new_names_the_first_llvm_that_reads_it() {
    for (first, code) in [
        (16, "declare void @f() memory(none)"),
        (17, "declare void @f(float nofpclass(nan))"),
        (18, "define i8 @f(i8 %x) { %y = or disjoint i8 %x, 1 ret i8 %y }"),
        (19, "declare range(i8 0, 4) i8 @f()"),
        (20, "define i1 @f(i8 %x) { %y = icmp samesign ult i8 %x, 1 ret i1 %y }"),
        (20, "declare void @f(ptr captures(none))"),
        (21, "declare void @f(ptr dead_on_return)"),
        (22, "declare void @f() nocreateundeforpoison"),
        (23, "define float @f() { ret float f0x3FB8AA3B }"),
        (23, "define float @f() denormal_fpenv(preservesign) { ret float +qnan }"),
    ] {
        // Neither a comment nor a string counts.
        let source =
            module("sm_80", &format!("; f0x0\n@\" f0x0 \" = global i8 0 ; \"\" f0x0\n{code}"));
        for llvm in llvms() {
            let error = llvm.assemble(&source).err().map(|error| error.to_string());
            let advice = format!("needs LLVM {first} or newer\n  help: pass --llvm {first}");
            let expected = (llvm.major() < first).then_some(true);
            assert_eq!(
                error.as_ref().map(|it| it.contains(&advice)),
                expected,
                "{llvm}: {error:?}"
            );
        }
    }
}
