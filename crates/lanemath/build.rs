//! Warns when the environment leaves functions out of the catalog.

fn main() {
    println!("cargo::rerun-if-env-changed=LANEMATH_ONLY");
    if let Ok(list) = std::env::var("LANEMATH_ONLY") {
        println!(
            "cargo::warning=LANEMATH_ONLY is set, so every function but {list:?} is left out of the \
             catalog, the command and the C libraries; unset it for a full build"
        );
    }
}
