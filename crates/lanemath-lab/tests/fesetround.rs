//! A sample of `lanemath-lab fesetround`.

use lanemath_lab::fesetround::{OPERATIONS, compare};

#[test]
fn directed_operations_match_the_processor() -> anyhow::Result<()> {
    for operation in OPERATIONS {
        for seed in 0..64 {
            compare::<f32>(operation, seed)?;
            compare::<f64>(operation, seed)?;
        }
    }
    Ok(())
}
