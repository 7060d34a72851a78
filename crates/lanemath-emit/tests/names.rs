//! The libraries' symbols, and the text that is printed for them.

use std::collections::BTreeMap;

use lanemath::catalog;
use lanemath_emit::abi::{self, Abi, Signature};
use lanemath_emit::{Arch, Options, llvm};

/// A list of symbols, each with its signature after a tab.
fn listed(list: &str) -> BTreeMap<String, String> {
    let entry = |line: &str| {
        let (symbol, signature) = line.split_once('\t').unwrap();
        (symbol.into(), signature.replace("zeroext", "").parse::<Signature>().unwrap().to_string())
    };
    list.lines().map(entry).collect()
}

/// The symbols that the printed library exports, with their signatures.
fn exported(abi: Abi, arch: Arch) -> BTreeMap<String, String> {
    let text = llvm::library(&abi.definitions(arch), &Options::new(arch, 22));
    assert!(text.lines().all(|line| !line.starts_with("declare") || line.contains(" @llvm.")));
    let mut exports = BTreeMap::new();
    for line in text.lines().filter_map(|line| line.strip_prefix("define ")) {
        let line = line.replace("linkonce_odr hidden", "").replace("zeroext", "");
        let (result, rest) = line.split_once('@').unwrap();
        let (symbol, rest) = rest.split_once('(').unwrap();
        let parameters = rest.rsplit_once(')').unwrap().0.split(", ");
        let types: Vec<_> = parameters.map(|it| it.rsplit_once(' ').unwrap().0).collect();
        if !result.starts_with("internal") {
            let signature = format!("{} ({})", result.trim(), types.join(", "));
            assert_eq!(exports.insert(symbol.into(), signature), None, "{symbol}");
        }
    }
    exports
}

#[track_caller]
fn assert_same(ours: &BTreeMap<String, String>, theirs: &BTreeMap<String, String>) {
    let differs = |symbol: &&String| ours.get(*symbol) != theirs.get(*symbol);
    let show = |symbol| format!("{symbol}: {:?}, not {:?}", ours.get(symbol), theirs.get(symbol));
    let wrong: Vec<_> = ours.keys().chain(theirs.keys()).filter(differs).map(show).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn module(symbols: &[&str], options: &Options) -> String {
    let resolve = |symbol: &&str| abi::resolve(symbol, None).expect(symbol);
    llvm::module(&symbols.iter().map(resolve).collect::<Vec<_>>(), options)
}

#[test]
fn ocml_has_the_symbols_of_rocm_and_those_that_clang_declares() {
    let mut expected = listed(include_str!("data/ocml-symbols.tsv"));
    for symbol in include_str!("data/ocml-missing-from-rocm.txt").lines() {
        let ty = if symbol.ends_with("f32") { "float" } else { "double" };
        let parameters = vec![ty; if symbol.contains("div") { 2 } else { 1 }].join(", ");
        expected.insert(symbol.into(), format!("{ty} ({parameters})"));
    }
    assert_eq!(expected.len(), 530 + 16);
    // include/lanemath_hip_rounding.h needs these too.
    expected.insert("__ocml_rsqrt_rte_f32".into(), "float (float)".into());
    for mode in ["rte", "rtn", "rtp", "rtz"] {
        expected.insert(format!("__ocml_rcp_{mode}_f32"), "float (float)".into());
        expected.insert(format!("__ocml_rcp_{mode}_f64"), "double (double)".into());
    }
    assert_same(&exported(Abi::Ocml, Arch::Amdgcn), &expected);
}

#[test]
fn libdevice_has_the_symbols_of_cuda() {
    let expected = listed(include_str!("data/libdevice-symbols.tsv"));
    assert_eq!(expected.len(), 349);
    assert_same(&exported(Abi::Libdevice, Arch::Nvptx), &expected);
}

#[test]
fn our_own_library_has_the_whole_catalog_with_the_signatures_of_c() {
    let exports = exported(Abi::Lanemath, Arch::Host);
    assert_eq!(exports.len(), catalog::functions().len());
    assert_eq!(exports["lanemath_frexp_bf16"], "i16 (i16, ptr)");
    assert_eq!(exports["lanemath_isnan_f64"], "i1 (double)");
}

#[test]
fn every_symbol_of_a_library_resolves_for_linking() {
    for abi in [Abi::Lanemath, Abi::Ocml, Abi::Libdevice, Abi::OpenCl, Abi::Spirv] {
        for definition in abi.definitions(Arch::Host) {
            let found = abi::resolve(definition.symbol(), Some(definition.signature()));
            assert_eq!(
                found.as_ref().map(|it| it.signature()),
                Some(definition.signature()),
                "{definition:?}"
            );
        }
    }
}

#[test]
fn a_definition_follows_the_declaration_where_the_abi_leaves_a_choice() {
    for (symbol, declared) in [
        ("__ocml_frexp_f32", "float (float, i32*)"),
        ("__ocml_frexp_f32", "float (float, i32 addrspace(5)*)"),
        ("_Z13__spirv_IsInfDv4_f", "<4 x i8> (<4 x float>)"),
        ("_Z13__spirv_IsInfDv4_f", "<4 x i32> (<4 x float>)"),
        ("_Z13__spirv_IsInff", "i1 (float)"),
        ("_Z5fractDv4_fPU3AS4S_", "<4 x float> (<4 x float>, ptr addrspace(4))"),
        ("_Z17__spirv_ocl_s_maxjj", "i32 (i32, i32)"),
        ("_Z27__spirv_ocl_vloadn__Rfloat4mPU3AS1fi", "<4 x float> (i64, ptr addrspace(1), i32)"),
        ("_Z31__spirv_ocl_vload_halfn_Rfloat2mPKDF16_", "<2 x float> (i64, ptr)"),
        ("_Z10vload_halfmPU3AS2KDh", "float (i64, half addrspace(2)*)"),
        ("lanemath_exp_f16", "half (half)"),
        ("lanemath_exp_f16", "i16 (i16)"),
        ("llvm.powi.v2f64.i32", "<2 x double> (<2 x double>, i32)"),
        ("llvm.frexp.v2f32.v2i32", "{ <2 x float>, <2 x i32> } (<2 x float>)"),
        ("lgammaf_r", "float (float, ptr)"),
        ("lroundf", "i64 (float)"),
        ("modf", "double (double, ptr)"),
        ("sincosf", "void (float, ptr, ptr)"),
    ] {
        let declared: Signature = declared.parse().unwrap();
        assert_eq!(
            abi::resolve(symbol, Some(&declared)).unwrap().signature(),
            &declared,
            "{symbol}"
        );
    }
    let wrong = "<4 x i8> (<4 x float>)".parse().unwrap();
    let isinf = abi::resolve("_Z5isinfDv4_f", Some(&wrong)).unwrap();
    assert_eq!(isinf.signature().to_string(), "<4 x i32> (<4 x float>)");
}

#[test]
fn other_names_are_not_math() {
    let names = "clamp f lanemath_ __nv_ __nv__rn __nv_é_rn __nv_2_rn __ocml__ __ocml_cexp_2f32 __ockl_get_local_id \
        llvm.sin llvm.sin.v0f32 llvm.sin.v99999f32 llvm.sin.f128 llvm.powi.f32.i0 _Z _Z99sin _Z3sini _Z3sinDv5_f \
        _Z3maxij _Z17convert_float_satf _Z6vload4mPU3AS1Kb _Z5crossDv2_fS_ _Z13get_global_idj";
    for symbol in names.split_whitespace() {
        assert!(abi::resolve(symbol, None).is_none(), "{symbol}");
    }
    for text in [
        "",
        "float",
        "float (float",
        "float (float,)",
        "float (...)",
        "fp128 (fp128)",
        "float () x",
    ] {
        assert!(text.parse::<Signature>().is_err(), "{text}");
    }
}

#[test]
fn a_module_holds_only_what_is_used_and_marks_rare_branches() {
    let text = module(&["sinf", "__nv_sinf", "sinf"], &Options::new(Arch::Nvptx, 22));
    assert_eq!(text.matches("\ndefine ").count(), 3, "two names and one body");
    assert!(
        text.contains(", !prof !0")
            && text.contains("!0 = !{!\"branch_weights\", i32 1, i32 2000}")
    );
    assert!(text.contains("addrspace(1) constant") && !text.contains("double"));
}

#[test]
fn classification_is_one_comparison_of_the_whole_vector() {
    for symbol in ["_Z5isinfDv8_f", "_Z5isnanDv8_f", "_Z8isfiniteDv8_f", "_Z13__spirv_IsNanDv8_f"] {
        let text = module(&[symbol], &Options::new(Arch::Nvptx, 22));
        assert_eq!(text.matches("fcmp").count(), 1, "{text}");
        assert!(
            text.contains("sext <8 x i1>")
                && !text.contains("double")
                && !text.contains("extractelement")
        );
    }
}

#[test]
fn amd_gets_its_own_square_root_only_where_that_is_exact() {
    for (major, is_exact) in [(15, false), (17, false), (18, true)] {
        let text = module(&["sqrtf", "sqrt"], &Options::new(Arch::Amdgcn, major));
        assert_eq!(text.contains("@llvm.sqrt."), is_exact);
    }
}

#[test]
fn a_damaged_symbol_or_signature_is_refused_or_can_be_printed() {
    let mut rng = fastrand::Rng::with_seed(1);
    let abis = [Abi::Lanemath, Abi::Ocml, Abi::Libdevice, Abi::OpenCl, Abi::Spirv];
    let sound = abis.map(|abi| abi.definitions(Arch::Amdgcn));
    let mut accepted = 0;
    for round in 0..20_000 {
        let definitions = &sound[round % sound.len()];
        let original = &definitions[rng.usize(..definitions.len())];
        let [symbol, signature] =
            [original.symbol(), &original.signature().to_string()].map(|text| {
                let mut letters: Vec<_> = text.chars().collect();
                let start = rng.usize(..letters.len());
                let end = letters.len().min(start + rng.usize(..3));
                letters
                    .splice(start..end, rng.choice(Vec::from_iter("01468_.<>PSDvfdhié".chars())));
                String::from_iter(letters)
            });
        let declared = signature.parse::<abi::Signature>().ok();
        if let Some(declared) = &declared {
            assert_eq!(declared.to_string().parse().ok().as_ref(), Some(declared));
        }
        if let Some(definition) = abi::resolve(&symbol, declared.as_ref()) {
            assert_eq!(definition.symbol(), symbol);
            let name = definition.name().to_owned();
            assert!(llvm::module(&[definition], &Options::new(Arch::Amdgcn, 22)).contains(&name));
            accepted += 1;
        }
    }
    assert!((100..10_000).contains(&accepted), "{accepted}");
}

#[test]
fn odd_text_in_a_symbol_or_signature_is_refused() {
    for symbol in [
        "llvm.powi.f64.!i32",
        "llvm.exp.f32.() {}i32",
        "llvm.ldexp.f32.i32.i32",
        "llvm.powi.f32.xi32",
    ] {
        assert!(abi::resolve(symbol, None).is_none(), "{symbol}");
    }
    assert!("{".repeat(1 << 20).parse::<abi::Signature>().is_err());
}
