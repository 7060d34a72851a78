//! Lowered intrinsics give what the host's native ones give.

use lanemath::catalog::{Buffer, Range, Type};

use super::{assert_same, column, on_host};
use crate::llvm::Jit;
use crate::{Format, Llvm, Source, Target};

const ROWS: usize = 2048;

/// A call of an intrinsic on `%x0` and so on, as lines that leave one of its results in `%r`.
struct Case {
    code: String,
    declaration: String,
    args: Vec<Type>,
    result: Type,
    lanes: usize,
}

fn spelt(ty: Type, lanes: usize) -> String {
    let scalar = lanemath_emit::abi::Type::from(ty);
    if lanes == 1 { scalar.to_string() } else { format!("<{lanes} x {scalar}>") }
}

fn cases(float: Type, lanes: usize) -> Vec<Case> {
    let suffix = |ty: Type| if lanes == 1 { format!(".{ty}") } else { format!(".v{lanes}{ty}") };
    let t = spelt(float, lanes);
    let mut cases = Vec::new();
    // `call` leaves `%y`, of type `returned`, and `then` makes `%r` of it.
    let mut add =
        |name: String, args: &[Type], mask: Option<u32>, returned: &str, then: &str, result| {
            let mut types = Vec::from_iter(args.iter().map(|&ty| spelt(ty, lanes)));
            let mut values =
                Vec::from_iter(types.iter().enumerate().map(|(i, ty)| format!("{ty} %x{i}")));
            types.extend(mask.map(|_| "i32".into()));
            values.extend(mask.map(|mask| format!("i32 {mask}")));
            let code =
                format!("%y = call {returned} @llvm.{name}({})\n%r = {then}", values.join(", "));
            let declaration = format!("declare {returned} @llvm.{name}({})\n", types.join(", "));
            cases.push(Case { code, declaration, args: args.into(), result, lanes });
        };
    let (f, same) = (suffix(float), format!("freeze {t} %y"));
    // x86 has no native `canonicalize` for vectors of f16 to compare with.
    let canonicalize = (lanes == 1 || float != Type::F16).then_some("canonicalize");
    for base in ["nearbyint", "roundeven", "sqrt"].into_iter().chain(canonicalize) {
        add(format!("{base}{f}"), &[float], None, &t, &same, float);
    }
    for base in ["minimum", "maximum", "minimumnum", "maximumnum"] {
        add(format!("{base}{f}"), &[float; 2], None, &t, &same, float);
    }
    add(format!("ldexp{f}{}", suffix(Type::I32)), &[float, Type::I32], None, &t, &same, float);

    let (ints, truths) = (spelt(Type::I32, lanes), spelt(Type::Bool, lanes));
    let (frexp, pair) = (format!("frexp{f}{}", suffix(Type::I32)), format!("{{ {t}, {ints} }}"));
    add(frexp.clone(), &[float], None, &pair, &format!("extractvalue {pair} %y, 0"), float);
    // The exponent of an infinity or a NaN is unspecified.
    let exponent = format!(
        "extractvalue {pair} %y, 1\n%zero = fsub {t} %x0, %x0\n%finite = fcmp ord {t} %zero, %zero\n"
    );
    let exponent =
        format!("{exponent}%e = select {truths} %finite, {ints} %r, {ints} zeroinitializer");
    add(frexp, &[float], None, &pair, &exponent, Type::I32);

    for mask in (0..10).map(|bit| 1 << bit).chain([0, 3, 96, 144, 264, 504, 516, 613, 1023]) {
        add(
            format!("is.fpclass{f}"),
            &[float],
            Some(mask),
            &truths,
            &format!("zext {truths} %y to {ints}"),
            Type::I32,
        );
    }
    cases
}

fn module(cases: &[Case]) -> String {
    let mut text = String::new();
    for (index, Case { code, args, result, lanes, .. }) in cases.iter().enumerate() {
        text += &format!("define void @{}(ptr %columns, i64 %row) {{\n", Jit::row_name(index));
        for (i, ty) in args.iter().chain([result]).map(|&ty| spelt(ty, *lanes)).enumerate() {
            text += &format!(
                "%entry{i} = getelementptr ptr, ptr %columns, i64 {i}\n%column{i} = load ptr, ptr %entry{i}\n"
            );
            text += &format!(
                "%at{i} = getelementptr {ty}, ptr %column{i}, i64 %row\n%x{i} = load {ty}, ptr %at{i}, align 1\n"
            );
        }
        let last = code.lines().last().unwrap().split(' ').next().unwrap();
        text += &format!(
            "{code}\nstore {} {last}, ptr %at{}, align 1\nret void\n}}\n",
            spelt(*result, *lanes),
            args.len()
        );
    }
    text.extend(std::collections::BTreeSet::from_iter(cases.iter().map(|case| &*case.declaration)));
    text
}

fn assert_lowerings_equal_native(llvm: Llvm, target: &str) {
    let shapes = [(Type::F16, 1), (Type::F32, 1), (Type::F64, 1), (Type::F16, 4), (Type::F32, 4)];
    let cases: Vec<Case> =
        shapes.into_iter().flat_map(|(float, lanes)| cases(float, lanes)).collect();
    let (text, target) = (module(&cases), target.parse::<Target>().unwrap());
    let source = Source::new(
        "cases.ll",
        format!("target triple = \"{}\"\n{text}", target.arch().usual_triple()),
    );
    let lowered = llvm
        .rewrite(&source.unwrap(), Format::Ir, Some(&target))
        .unwrap_or_else(|error| panic!("{error}"));
    let [native, lowered] = [text, String::from_utf8(lowered.bytes).unwrap()]
        .map(|ir| on_host::compile(&ir, cases.len()));

    let mut random = fastrand::Rng::with_seed(3);
    for (index, case) in cases.iter().enumerate() {
        let args: Vec<Buffer> = case
            .args
            .iter()
            .map(|&ty| column(ty, Range::Linear(-300.0, 300.0), ROWS, &mut random))
            .collect();
        let (bytes, sizes): (Vec<_>, Vec<_>) =
            args.iter().map(|arg| (arg.as_bytes(), arg.ty().size() * case.lanes)).unzip();
        let run = |jit: &Jit| {
            // SAFETY: `module` wrote these functions, for elements of these sizes.
            unsafe { jit.run(index, &bytes, &sizes, &[case.result.size() * case.lanes]) }.remove(0)
        };
        let mut expected = Buffer::zeroed(case.result, ROWS);
        expected.write_bytes(|memory| memory.copy_from_slice(&run(&native)));
        assert_same(
            &format!("{target}, {llvm}: {}\n", case.code),
            &args,
            &run(&lowered),
            &expected,
        );
    }
}

#[test]
fn for_nvidia() {
    assert_lowerings_equal_native(Llvm::find().unwrap(), "sm_80");
}

#[cfg(feature = "toolchains")]
#[test]
fn for_older_llvms() {
    for (major, target) in
        [(15, "gfx90a"), (15, "sm_80"), (16, "gfx90a"), (19, "gfx90a"), (19, "sm_80")]
    {
        assert_lowerings_equal_native(Llvm::find_version(major).unwrap(), target);
    }
}
