"""The order of `lanemath.sum`."""

import numpy as np
import pytest
from support import assert_same_bits

import lanemath


def test_it_adds_neighbours_and_then_neighbouring_sums() -> None:
    a, b, c, d, e, f, g = x = np.random.default_rng(3).normal(size=(7, 500))
    assert_same_bits(lanemath.sum(x, 0), ((a + b) + (c + d)) + ((e + f) + g))
    assert_same_bits(lanemath.sum(x.T, -1), lanemath.sum(x, 0))


def test_padding_and_blocks_change_nothing() -> None:
    x = np.random.default_rng(4).normal(size=(50, 1000)).astype(np.float32)
    x[0] = -0.0
    padded = np.pad(x, [(0, 0), (0, 1048)])
    assert_same_bits(lanemath.sum(padded, 1), lanemath.sum(x, 1))
    in_blocks = lanemath.sum(padded.reshape(50, -1, 128), 2)
    assert_same_bits(lanemath.sum(in_blocks, 1), lanemath.sum(x, 1))


@pytest.mark.parametrize("shape", [(), (0,), (1,), (3, 0), (2, 3, 5)])
def test_shapes_and_types_are_numpys(shape: tuple[int, ...]) -> None:
    for dtype in [np.float16, np.complex64, np.int8, bool]:
        x = np.ones(shape, dtype)
        for axis in [None, *range(-len(shape), len(shape))]:
            for keepdims in [False, True]:
                ours, theirs = (
                    it.sum(x, axis, keepdims=keepdims) for it in [lanemath, np]
                )
                assert type(ours) is type(theirs) and not np.shares_memory(ours, x)
                assert_same_bits(ours, theirs)
    with pytest.raises(np.exceptions.AxisError):
        lanemath.sum(np.ones(shape), 3)
    assert lanemath.sum(np.ma.array([1.0, 2], mask=[1, 0])) == 2
