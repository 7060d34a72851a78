//! Finding the instructions whose bits could differ from a CPU's. This reads the output as text, and
//! shares nothing with the code that it judges.

fn mnemonics(code: &str) -> impl Iterator<Item = &str> {
    code.lines().filter_map(|line| line.split_whitespace().find(|word| !word.starts_with('@')))
}

/// Approximate and flushing instructions, and those that ptxas may fuse: the ones with no rounding.
pub fn ptx(code: &str) -> Vec<&str> {
    let is_loose = |mnemonic: &&str| {
        let parts: Vec<&str> = mnemonic.split('.').collect();
        let has = |options: &[&str]| parts.iter().any(|part| options.contains(part));
        let is_float = has(&["f16", "f16x2", "bf16", "bf16x2", "f32", "f32x2", "f64"]);
        has(&["approx", "full", "ftz"])
            || has(&["add", "sub", "mul", "mad"]) && is_float && !has(&["rn", "rz", "rm", "rp"])
    };
    mnemonics(code).filter(is_loose).collect()
}

/// Approximate and flushing instructions, and flushing modes. A reciprocal or a root is allowed only
/// as the seed of LLVM's correctly rounded sequence, which is known by an instruction of its own.
pub fn amd(code: &str) -> Vec<&str> {
    let with = |prefixes: &[&str]| -> Vec<&str> {
        mnemonics(code)
            .filter(|name| prefixes.iter().any(|prefix| name.starts_with(prefix)))
            .collect()
    };
    let mut found =
        with(&["v_exp_", "v_log_", "v_sin_", "v_cos_", "v_tanh_", "v_mad_f", "v_mac_f"]);
    for (seeds, sequence) in [
        (&["v_rcp_f32"][..], &["v_div_fixup_f32", "v_div_fixup_f16"][..]),
        (&["v_rcp_f64"], &["v_div_fixup_f64"]),
        (&["v_sqrt_f32", "v_rsq_f32"], &["v_cmp_class_f32"]),
        (&["v_rsq_f64"], &["v_cmp_class_f64"]),
        (&["v_sqrt_f64"], &[]),
    ] {
        found.extend(with(seeds).into_iter().skip(with(sequence).len()));
    }
    let modes =
        code.lines().map(str::trim).filter(|line| line.starts_with(".amdhsa_float_denorm_mode"));
    found.extend(modes.filter(|line| !line.ends_with(" 3")));
    found
}

/// Lines of IR that leave the next compiler a choice: flags, `!fpmath`, `llvm.fmuladd`, and sums of
/// a bare product, which clang's CUDA mode fuses even without flags. Also the operations whose
/// result depends on AMD's IEEE mode.
pub fn ir(code: &str) -> Vec<&str> {
    let loose = ["fast", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc", "!fpmath"];
    let calls = ["@llvm.fmuladd", "@llvm.minnum", "@llvm.maxnum", "@llvm.amdgcn.fmed3"];
    let mut products = std::collections::HashSet::new();
    let is_loose = |line: &&str| {
        let words: Vec<&str> = line.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["define", ..] => products.clear(),
            [result, "=", "fmul", ..] => _ = products.insert(result.to_owned()),
            [result, "=", "fneg", .., x] if products.contains(x) => {
                products.insert(result.to_owned());
            }
            [_, "=", "fadd" | "fsub", ..]
                if words[3..].iter().any(|&word| products.contains(word)) =>
            {
                return true;
            }
            _ => {}
        }
        line.starts_with("  ")
            && (calls.iter().any(|call| line.contains(call))
                || words.iter().any(|word| loose.contains(word)))
    };
    code.lines().filter(is_loose).collect()
}
