//! Accuracy sweeps and benchmarks for lanemath.
