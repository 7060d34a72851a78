use lanemath_link::{Error, Format, Options, Target};

use crate::support::{module, options, text};
use crate::{LLVM, linked};

fn kernel(convention: &str, cpu: &str, features: &str) -> String {
    format!(
        "define {convention} void @k() \"target-cpu\"=\"{cpu}\" \"target-features\"=\"{features}\" {{ ret void }}\n"
    )
}

#[test]
fn the_module_names_the_target_unless_we_do() {
    let body = kernel("ptx_kernel", "sm_80", "+ptx42,+ptx75,+sm_80");
    let own = LLVM.link(&module("sm_", &body), Format::Ptx, &Options::default()).unwrap();
    assert!(text(own.bytes).contains(".version 7.5\n.target sm_80\n"));
    assert!(linked("sm_90", &body, Format::Ptx).contains(".version 7.8\n.target sm_90\n"));
    assert!(
        linked("sm_90", &body, Format::Ir)
            .contains("\"target-cpu\"=\"sm_90\" \"target-features\"=\"+ptx78,+sm_90\"")
    );

    let other = kernel("ptx_kernel", "sm_90", "").replace("@k", "@other");
    for undecided in [String::new(), body + &other] {
        let error =
            LLVM.link(&module("sm_", &undecided), Format::Ptx, &Options::default()).unwrap_err();
        assert!(matches!(error, Error::NoTarget { .. }), "{error}");
    }
}

#[test]
fn another_chips_features_are_dropped_and_choices_are_kept() {
    let cdna = kernel("amdgpu_kernel", "gfx942", "+mai-insts,+wavefrontsize64");
    assert!(linked("gfx942", &cdna, Format::Ir).contains("+mai-insts"));
    assert!(!linked("gfx1030", &cdna, Format::Ir).contains("target-features"));
    assert!(linked("gfx1100", &cdna, Format::Ir).contains(r#""target-features"="-real-true16""#));
    assert!(linked("gfx1100", &cdna, Format::Assembly).contains(".wavefront_size: 32"));
    let chose_64 = kernel("amdgpu_kernel", "gfx1030", "+gfx10-3-insts,+wavefrontsize64");
    assert!(linked("gfx1100", &chose_64, Format::Assembly).contains(".wavefront_size: 64"));
    let rdna = kernel("amdgpu_kernel", "gfx1100", "+wavefrontsize32");
    assert!(linked("gfx90a:xnack+", &rdna, Format::Assembly).contains("amdhsa--gfx90a:xnack+\""));
}

#[test]
fn a_mistyped_target_gets_a_suggestion() {
    for (typed, meant) in
        [("sm90", "sm_90"), ("SM_80", "sm_80"), ("gfx9O8", "gfx908"), ("gxf942", "gfx942")]
    {
        let error = typed.parse::<Target>().unwrap_err().to_string();
        assert!(error.contains(&format!("did you mean `{meant}`")), "{error}");
    }
    let error =
        LLVM.link(&module("gfx", ""), Format::Ir, &options("gfx9420")).unwrap_err().to_string();
    assert!(error.contains("does not know gfx9420") && error.contains("`gfx942`"), "{error}");
}

#[test]
fn any_text_parses_to_itself_or_is_refused() {
    let pieces = ["sm_", "gfx", "90", "a", ":", "xnack", "+", "-", "é", "\0", ",", " ", "sramecc"];
    let mut random = fastrand::Rng::with_seed(1);
    let mut accepted = 0;
    for _ in 0..1000 {
        let tail: String =
            (0..random.usize(0..4)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let name = format!("{}{tail}", ["", "gfx9", "sm_8", "gfx90a:xnack"][random.usize(..4)]);
        if let Ok(target) = name.parse::<Target>() {
            assert_eq!(target.to_string(), name);
            assert!(name.is_ascii() && !name.contains([',', ' ', '\0']), "{name:?}");
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}

#[test]
fn a_form_that_the_vendor_lacks_is_refused() {
    for (target, format) in
        [("sm_80", Format::Hsaco), ("sm_80", Format::Object), ("gfx942", Format::Ptx)]
    {
        assert!(matches!(
            LLVM.link(&module(target, ""), format, &options(target)),
            Err(Error::Format { .. })
        ));
    }
}
