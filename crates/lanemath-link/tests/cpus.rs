//! Objects for x86-64 and AArch64, run on this processor or in QEMU. A missing tool fails the test.

use std::fs::{self, File};
use std::process::Command;

use lanemath::Isa;
use lanemath::catalog::{self, Buffer, Function, Range, Type};
use lanemath_link::{Arch, Error, Format, Kind, Llvm, Options, Output, Source, Target};

const ROWS: usize = 1024;
/// Between them: rare paths, loops, tables, calls of other functions, integers and 16-bit floats.
const SAMPLE: &str =
    "exp.f32 log.f64 sin.f32 pow.f32 fmod.f64 fma_rtp.f32 pown.f64 ilogb.f32 tanh.f16";
/// Set to run every function of real numbers with one result, which takes minutes.
const EVERY_FUNCTION: &str = "LANEMATH_TEST_EVERY_FUNCTION";

fn link(llvm: Llvm, target: &str, ir: &str, format: Format) -> Result<Output, Error> {
    llvm.link(&Source::new("test.ll", ir)?, format, &Options::for_target(target.parse()?))
}

fn assembly(target: &str, ir: &str) -> String {
    let output = link(Llvm::find().unwrap(), target, ir, Format::Assembly);
    String::from_utf8(output.unwrap_or_else(|error| panic!("{error}")).bytes).unwrap()
}

fn functions() -> Vec<&'static Function> {
    let all = catalog::functions().iter().copied();
    if std::env::var_os(EVERY_FUNCTION).is_some() {
        let is_plain = |ty: Type| ty.parts() == 1 && ty.size() > 1 && ty != Type::BF16;
        let has_form = |it: &&Function| {
            it.results.len() == 1 && it.args.iter().chain(it.results).all(|it| is_plain(it.ty))
        };
        return all.filter(has_form).collect();
    }
    let find = |name| all.clone().find(|it| it.to_string() == name).expect("it is in the catalog");
    SAMPLE.split(' ').map(find).collect()
}

/// `void @name(ptr column…)`, which calls `function` on `lanes` rows at a time.
fn row_loop(name: &str, function: &Function, lanes: Option<usize>) -> String {
    let types = function.args.iter().chain(function.results);
    let scalars = Vec::from_iter(types.map(|it| lanemath_emit::abi::Type::from(it.ty).to_string()));
    let whole = |i: usize| lanes.map_or(scalars[i].clone(), |n| format!("<{n} x {}>", scalars[i]));
    let (last, step) = (function.args.len(), lanes.unwrap_or(1));
    let prefix = lanes.map(|n| format!("_ZGVdN{n}{}_", "v".repeat(last))).unwrap_or_default();
    let callee = format!("{} @{prefix}{}", whole(last), function.symbol());
    let each = |count, text: &dyn Fn(usize) -> String, between| {
        Vec::from_iter((0..count).map(text)).join(between)
    };
    format!(
        "define void @{name}({}) noinline {{
        entry:
          br label %loop
        loop:
          %row = phi i64 [ 0, %entry ], [ %next, %loop ]
          {}
          {}
          %y = call {callee}({})
          store {} %y, ptr %at{last}, align 1
          %next = add i64 %row, {step}
          %more = icmp ult i64 %next, {ROWS}
          br i1 %more, label %loop, label %done
        done:
          ret void
        }}
        declare {callee}({})\n",
        each(last + 1, &|i| format!("ptr noalias %column{i}"), ", "),
        each(
            last + 1,
            &|i| format!("%at{i} = getelementptr {}, ptr %column{i}, i64 %row", scalars[i]),
            "\n"
        ),
        each(last, &|i| format!("%x{i} = load {}, ptr %at{i}, align 1", whole(i)), "\n"),
        each(last, &|i| format!("{} %x{i}", whole(i)), ", "),
        whole(last),
        each(last, &whole, ", "),
    )
}

/// Ordinary arguments, with any bits and special values strewn in, so that lanes part ways.
fn column(ty: Type, ordinary: Range, random: &mut fastrand::Rng) -> Buffer {
    let value = |_| {
        let special = [0.0, -0.0, 1.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN, 1e-40];
        let x = if random.u8(..8) == 0 {
            random.choice(special).unwrap()
        } else {
            ordinary.at(random.f64())
        };
        match ty {
            _ if random.u8(..6) == 0 => random.u64(..),
            Type::F16 => lanemath::f16::from_f64(x).to_bits().into(),
            Type::F32 => (x as f32).to_bits().into(),
            Type::F64 => x.to_bits(),
            _ => x as i64 as u64,
        }
    };
    Buffer::from_bits(ty, &Vec::from_iter((0..ROWS).map(value)))
}

/// Builds a program of `object`, and gives it `input`. `cpu` is QEMU's model, if it is to be one.
fn run(target: &str, cpu: Option<&str>, object: &[u8], input: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let [object_path, input_path, program] = ["a.o", "input", "a"].map(|it| folder.path().join(it));
    fs::write(&object_path, object).and_then(|()| fs::write(&input_path, input)).unwrap();
    let is_arm = target.parse::<Target>().unwrap().arch() == Arch::Aarch64;
    let family = if is_arm { "aarch64" } else { "x86_64" };
    let succeed = |command: &mut Command| {
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert!(
            output.status.success(),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    };
    let mut gcc = Command::new(format!("{family}-linux-gnu-gcc"));
    succeed(gcc.args(["-static-pie", "-o"]).args([&program, &object_path]).arg("-lm"));
    let mut command = Command::new(&program);
    if let Some(cpu) = cpu {
        command = Command::new(format!("qemu-{family}"));
        command.args(["-cpu", cpu]).arg(&program);
    }
    succeed(command.stdin(File::open(input_path).unwrap()))
}

/// Calls each function from a scalar loop and by its vector name.
fn assert_gives_our_bits(llvm: Llvm, target: &str, cpu: Option<&str>, functions: &[&Function]) {
    let (mut ir, mut calls, mut memory, mut results) =
        (String::new(), String::new(), vec![], vec![]);
    let mut random = fastrand::Rng::with_seed(7);
    for (index, function) in functions.iter().enumerate() {
        let parameters = function.args.iter().zip(function.ordinary);
        let args = Vec::from_iter(parameters.map(|(it, &range)| column(it.ty, range, &mut random)));
        let mut place = |column: &Buffer| {
            memory.extend(column.as_bytes());
            memory.len() - column.as_bytes().len()
        };
        let starts = Vec::from_iter(args.iter().map(&mut place));
        for (name, lanes) in [(format!("scalar{index}"), None), (format!("vector{index}"), Some(8))]
        {
            let result = place(&Buffer::zeroed(function.results[0].ty, ROWS));
            let pointer = |start| format!("ptr getelementptr (i8, ptr @memory, i64 {start})");
            let pointers = Vec::from_iter(starts.iter().chain([&result]).map(pointer));
            calls += &format!("call void @{name}({})\n", pointers.join(", "));
            ir += &row_loop(&name, function, lanes);
            results.push((function, name, result, function.eval(Isa::best(), &args).remove(0)));
        }
    }
    ir += &format!(
        "@memory = global [{size} x i8] zeroinitializer, align 64
        declare i64 @read(i32, ptr, i64)
        declare i64 @write(i32, ptr, i64)
        define i32 @main() {{
          call i64 @read(i32 0, ptr @memory, i64 {size})
          {calls}
          call i64 @write(i32 1, ptr @memory, i64 {size})
          ret i32 0
        }}",
        size = memory.len()
    );
    let object = link(llvm, target, &ir, Format::Object).unwrap_or_else(|error| panic!("{error}"));
    let memory = run(target, cpu, &object.bytes, &memory);
    for (function, name, start, expected) in results {
        let mut got = Buffer::zeroed(expected.ty(), ROWS);
        got.write_bytes(|bytes| bytes.copy_from_slice(&memory[start..][..bytes.len()]));
        let wrong = (0..ROWS).find(|&row| got.canonical_bits(row) != expected.canonical_bits(row));
        assert_eq!(wrong, None, "{function} in {name}, for {target} with {llvm}");
    }
}

#[test]
fn x86_64_without_fma() {
    assert_gives_our_bits(Llvm::find().unwrap(), "x86-64", Some("Nehalem"), &functions());
}

#[test]
fn x86_64_with_avx2() {
    assert_gives_our_bits(Llvm::find().unwrap(), "x86-64-v3", Some("Haswell"), &functions());
}

/// QEMU has no AVX-512, so only this processor can run that.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_best_level_of_this_processor() {
    let target = match (is_x86_feature_detected!("avx512vl"), is_x86_feature_detected!("avx2")) {
        (true, _) => "x86-64-v4",
        (false, true) => "x86-64-v3",
        (false, false) => "x86-64",
    };
    assert_gives_our_bits(Llvm::find().unwrap(), target, None, &functions());
}

#[test]
fn aarch64() {
    assert_gives_our_bits(Llvm::find().unwrap(), "aarch64", Some("cortex-a53"), &functions());
}

#[test]
fn older_llvms() {
    for (major, target, cpu) in
        [(15, "x86-64-v3", "Haswell"), (16, "aarch64", "cortex-a53"), (19, "x86-64-v2", "Nehalem")]
    {
        assert_gives_our_bits(
            Llvm::find_version(major).unwrap(),
            target,
            Some(cpu),
            &functions()[..3],
        );
    }
}

#[test]
fn loops_and_vector_calls_compute_on_whole_registers() {
    let exp = catalog::find("exp", Type::F32).unwrap();
    let callees = [
        (None, "expf"),
        (None, "lanemath_exp_f32"),
        (None, "llvm.exp.f32"),
        (Some(8), "llvm.exp.v8f32"),
        (Some(8), "_ZGVdN8v_expf"),
    ];
    for (lanes, callee) in callees {
        let ir =
            row_loop("f", exp, lanes).replace("_ZGVdN8v_", "").replace("lanemath_exp_f32", callee);
        for (target, vector, scalar) in
            [("x86-64-v3", "ps\t%ymm", "ss\t%xmm"), ("aarch64", ".4s", "\ts")]
        {
            let code = assembly(target, &ir);
            let fmas = Vec::from_iter(
                code.lines().filter(|it| ["fmadd", "fmla"].iter().any(|fma| it.contains(fma))),
            );
            assert!(fmas.iter().any(|line| line.contains(vector)), "{callee}: {code}");
            assert!(!fmas.iter().any(|line| line.contains(scalar)), "{callee}: {code}");
        }
    }
}

#[test]
fn another_compiler_cannot_fuse_what_we_leave_apart() {
    let functions = ["log", "tanh"].map(|name| catalog::find(name, Type::F32).unwrap());
    let ir = row_loop("f", functions[0], Some(8)) + &row_loop("g", functions[1], None);
    let ir = link(Llvm::find_version(22).unwrap(), "x86-64-v3", &ir, Format::Ir).unwrap().bytes;
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, ir).unwrap();
    let [apart, fused] = ["-fp-contract=off", "-fp-contract=fast"].map(|flag| {
        let output =
            Command::new("llc-22").args([flag, "-o", "-"]).arg(file.path()).output().unwrap();
        let code = String::from_utf8(output.stdout).unwrap();
        code.matches("\tvfm").count() + code.matches("\tvfnm").count()
    });
    assert!(apart > 0 && fused == apart, "{apart} and {fused} FMAs");
}

#[test]
fn the_target_wins_over_the_modules_processor() {
    let ir = r#"target triple = "x86_64-pc-linux-gnu"
        define <4 x float> @plain(<4 x float> %x) #0 { %y = fadd <4 x float> %x, %x ret <4 x float> %y }
        attributes #0 = { "target-cpu"="znver3" "target-features"="+avx,+avx2" }"#;
    assert!(assembly("x86-64", ir).contains("\taddps"));
    let own = Llvm::find().unwrap().link(
        &Source::new("a.ll", ir).unwrap(),
        Format::Assembly,
        &Options::default(),
    );
    assert!(String::from_utf8(own.unwrap().bytes).unwrap().contains("\tvaddps"));
}

#[test]
fn math_that_stays_the_c_librarys_is_warned_of() {
    let ir = "define x86_fp80 @f(x86_fp80 %x, <4 x double> %v, <4 x ptr> %p) {
          %y = call x86_fp80 @expl(x86_fp80 %x)
          %z = call x86_fp80 @llvm.sin.f80(x86_fp80 %y)
          %size = call x86_fp80 @llvm.fabs.f80(x86_fp80 %z)
          %sum = fadd x86_fp80 %size, %x
          call void @_ZGVdN4vvv_sincos(<4 x double> %v, <4 x ptr> %p, <4 x ptr> %p)
          ret x86_fp80 %sum
        }
        declare x86_fp80 @expl(x86_fp80)
        declare void @_ZGVdN4vvv_sincos(<4 x double>, <4 x ptr>, <4 x ptr>)";
    let output = link(Llvm::find().unwrap(), "x86-64-v3", ir, Format::Object).unwrap();
    assert!(output.warnings.iter().all(|warning| warning.kind == Kind::UnknownMath));
    let symbols = Vec::from_iter(output.warnings.iter().filter_map(|it| it.symbol.as_deref()));
    assert_eq!(symbols, ["expl", "llvm.sin.f80", "_ZGVdN4vvv_sincos"]);
}

#[test]
fn what_is_only_for_gpus_is_refused() {
    let (llvm, ir) = (Llvm::find().unwrap(), "define void @f() { ret void }");
    assert!(matches!(link(llvm, "aarch64", ir, Format::Ptx), Err(Error::Format { .. })));
    let (source, options) =
        (Source::new("a.ll", ir).unwrap(), Options::for_target("aarch64".parse().unwrap()));
    assert!(matches!(llvm.cost(&source, &options), Err(Error::OnlyForGpus { .. })));
    let exp = catalog::find("exp", Type::F32).unwrap();
    assert!(matches!(llvm.function_cost(exp, &options), Err(Error::OnlyForGpus { .. })));
    assert_eq!(llvm.check(&source, &options).unwrap().findings, []);
}

#[test]
fn names_that_only_cuda_has_stay_the_programs() {
    let ir = "define double @f(double %x) {
          %y = call double @normcdf(double %x, double 0.0, double 1.0)
          %z = call double @erfinv(double %y)
          %r = call double @erf(double %z)
          ret double %r
        }
        declare double @normcdf(double, double, double)
        declare double @erfinv(double)
        declare double @erf(double)";
    let code = assembly("x86-64-v3", ir);
    assert_eq!(
        ["normcdf@PLT", "erfinv@PLT", "erf@PLT"].map(|call| code.contains(call)),
        [true, true, false]
    );
}
