//! `LANEMATH_ONLY=exp,log` at build time leaves all other functions out of the catalog, which makes
//! the tools compile in seconds while one works on a function.

/// Whether the catalog lists `name`.
pub(crate) const fn is_selected(name: &str) -> bool {
    let Some(list) = option_env!("LANEMATH_ONLY") else { return true };
    let mut rest = list.as_bytes();
    let mut len = 0;
    loop {
        if len == rest.len() || rest[len] == b',' {
            if same_text(rest.split_at(len).0, name.as_bytes()) {
                return true;
            }
            if len == rest.len() {
                return false;
            }
            (rest, len) = (rest.split_at(len + 1).1, 0);
        } else {
            len += 1;
        }
    }
}

/// `a == b`, at compile time.
const fn same_text(mut a: &[u8], mut b: &[u8]) -> bool {
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}
