//! When LLVM's text gained the words that front ends commonly write.

/// Keywords, after the first LLVM that reads them.
const KEYWORDS: [(u32, &str); 8] = [
    (16, "memory uinc_wrap udec_wrap"),
    (17, "nofpclass"),
    (18, "nneg disjoint splat writable dead_on_unwind"),
    (19, "range initializes nusw #dbg_value #dbg_declare #dbg_assign #dbg_label"),
    (20, "captures samesign usub_cond usub_sat"),
    (21, "fmaximum fminimum errnomem dead_on_return"),
    (22, "nocreateundeforpoison ptrtoaddr target_mem0"),
    (23, "denormal_fpenv +inf -inf +qnan -qnan"),
];

/// The first LLVM that reads `word`, if the oldest does not.
pub fn first_llvm_with_word(word: &str) -> Option<u32> {
    let is_float_bits = word.starts_with("f0x");
    let row = KEYWORDS.iter().find(|(_, words)| words.split(' ').any(|known| known == word));
    is_float_bits.then_some(23).or(row.map(|&(first, _)| first))
}
