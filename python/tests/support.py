"""Arguments for the tests, and how results are compared."""

import numpy as np
from ml_dtypes import bfloat16

FLOATS = [np.float16, bfloat16, np.float32, np.float64]


@np.errstate(all="ignore")
def samples(dtype: type, count: int) -> np.ndarray:
    """Special values, then ordinary ones, then any bits."""
    rng = np.random.default_rng(count)
    any_bits = np.frombuffer(rng.bytes(count * np.dtype(dtype).itemsize), dtype)
    values = np.where(np.isnan(any_bits), dtype(1), any_bits)
    values[: count // 2] = rng.uniform(-4, 4, count // 2)
    special = [0, -0.0, 1, -1, 0.5, np.inf, -np.inf, np.nan, 1e-40, -1e-310, 1e-7, -100]
    values[: len(special)] = special[:count]
    return values


def assert_same_bits(actual: np.ndarray, expected: np.ndarray) -> None:
    """But for a NaN's, which are unspecified."""
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    for part in [np.real, np.imag] if actual.dtype.kind == "c" else [np.asarray]:
        a, b = (part(it).astype(np.float64) for it in [actual, expected])
        same = (a == b) & (np.signbit(a) == np.signbit(b)) | np.isnan(a) & np.isnan(b)
        assert same.all(), (
            f"at {np.argwhere(~same)[:3]}: {a[~same][:3]}, {b[~same][:3]}"
        )
