//! Math functions with the same bits on every CPU and GPU.
