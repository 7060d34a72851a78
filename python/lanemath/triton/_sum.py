"""A sum whose order does not depend on the GPU, the number of warps or the layout."""

import triton
import triton.language as tl


# Triton takes an annotation for a cast, and only `constexpr` for none.
@triton.jit
def sum(  # type: ignore[no-untyped-def]
    input,
    axis: tl.constexpr = None,
    keep_dims: tl.constexpr = False,
    dtype: tl.constexpr = None,
):
    """`tl.sum` in the order of `lanemath.sum`: neighbours, then neighbouring sums."""
    if dtype is not None:
        input = input.to(dtype)
    if not input.dtype.is_floating() or len(input.shape) == 0:
        total = tl.sum(input, axis, keep_dims, dtype)
    elif axis is None:
        total = _along(tl.reshape(input, [input.numel]), 0, False)
        if keep_dims:
            for _ in tl.static_range(len(input.shape)):
                total = tl.expand_dims(total, 0)
    else:
        tl.static_assert(-len(input.shape) <= axis, "there is no such axis")
        tl.static_assert(axis < len(input.shape), "there is no such axis")
        total = _along(input, (axis + len(input.shape)) % len(input.shape), keep_dims)
    return total


@triton.jit
def _along(terms, axis: tl.constexpr, keep_dims: tl.constexpr):  # type: ignore[no-untyped-def]
    # Two numbers have one sum, wherever each lies. A block has at most 2²⁰.
    for _ in tl.static_range(20):
        if terms.shape[axis] > 1:
            pairs = tl.reshape(
                terms,
                terms.shape[:axis]
                + (terms.shape[axis] // 2, 2)
                + terms.shape[axis + 1 :],
            )
            terms = tl.sum(pairs, axis + 1)
    if not keep_dims:
        terms = tl.sum(terms, axis)
    # Otherwise padding with zeros would change the sign of a sum of -0.
    return terms + 0.0
