"""The CPU's twin of `lanemath.triton.sum`."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike


def sum(
    a: ArrayLike,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
) -> Any:
    """Adds the elements along `axis`, or all of them, in one fixed order.

    It adds neighbours, then neighbouring sums, and so on, in `dtype` or else in the
    elements' own type. Zeros at the end change nothing, and a sum of zeros is +0.
    """
    if np.ma.isMaskedArray(a):
        a = np.ma.filled(a, 0)
    values = np.asarray(a, dtype)
    if values.dtype.kind in "biu":
        return values.sum(axis, dtype, keepdims=keepdims)
    terms = values.reshape(-1) if axis is None else np.moveaxis(values, axis, 0)
    while len(terms) > 1:
        sums = terms[:-1:2] + terms[1::2]
        terms = np.concatenate([sums, terms[-1:]]) if len(terms) % 2 else sums
    total = np.zeros(terms.shape[1:], terms.dtype)
    if len(terms):
        total += terms[0]
    if keepdims:
        total = np.expand_dims(
            total, tuple(range(values.ndim)) if axis is None else axis
        )
    return total[()]
