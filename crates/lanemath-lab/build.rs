//! Compiles the parts of the lab that are written in C.

fn main() {
    for (library, source) in
        [("fesetround", "src/fesetround/processor.c"), ("extended", "src/sweep/extended.c")]
    {
        println!("cargo::rerun-if-changed={source}");
        cc::Build::new().file(source).flag("-frounding-math").compile(library);
    }
}
