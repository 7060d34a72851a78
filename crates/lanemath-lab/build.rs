//! Compiles the parts of the lab that are written in C.

fn main() {
    let source = "src/fesetround/processor.c";
    println!("cargo::rerun-if-changed={source}");
    cc::Build::new().file(source).flag("-frounding-math").compile("fesetround");
}
