//! The names of processors, and AMD's target IDs.

#![no_main]

use lanemath_link::Target;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Target>() {
        Ok(target) => {
            assert_eq!(target.to_string(), text);
            // It goes into LLVM's feature lists and onto the command line of ptxas.
            let processor = target.processor();
            assert!(processor.starts_with("sm_") || processor.starts_with("gfx"));
            assert!(
                !processor.contains(|letter: char| !letter.is_ascii_graphic() || letter == ',')
            );
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
