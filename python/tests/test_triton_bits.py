"""Triton's kernels give the ufuncs' bits, in the interpreters of both vendors' code."""

from collections.abc import Callable

import gpu
import numpy as np
import pytest
import triton
import triton.language as tl
from ml_dtypes import bfloat16
from support import FLOATS, assert_same_bits, samples
from triton.backends.compiler import GPUTarget
from triton.language.extra import libdevice

import lanemath as lm
from lanemath.triton import _hazards

pytestmark = [
    pytest.mark.usefixtures("interpretable"),
    pytest.mark.parametrize("target", gpu.TARGETS, ids=lambda it: it.backend),
]
COUNT = 256


@triton.jit
def each(xs, ys, results, formulas: tl.constexpr, width: tl.constexpr):
    at = tl.program_id(0) * width + tl.arange(0, width)
    values = formulas(tl.load(xs + at), tl.load(ys + at))
    for index in tl.static_range(len(values)):
        tl.store(results + index * 256 + at, values[index])


def check(
    formulas: triton.JITFunction,
    twin: Callable[[np.ndarray, np.ndarray], list[np.ndarray]],
    target: GPUTarget,
    dtype: type,
    width: int = 32,
    **options: bool,
) -> None:
    x = samples(dtype, COUNT)
    y = np.concatenate([x[:6], x[:-6]])
    with np.errstate(all="ignore"):
        expected = np.array([it.astype(dtype) for it in twin(x, y)])
    kernel = gpu.compile(each, target, dtype, options, formulas=formulas, width=width)
    results = np.zeros_like(expected)
    gpu.run(kernel, x, y, results, blocks=COUNT // width)
    assert_same_bits(results, expected)


@triton.jit
def functions(x, y):
    first = tl.exp(x), tl.exp2(x), tl.log(x), tl.log2(x), tl.sin(x), tl.cos(x)
    second = tl.sqrt(x), tl.rsqrt(x), tl.erf(x), tl.floor(x), tl.ceil(x), x % y
    third = libdevice.pow(x, y), libdevice.tanh(x), libdevice.lgamma(x)
    return first + second + third


def functions_twin(x: np.ndarray, y: np.ndarray) -> list[np.ndarray]:
    unary = [
        lm.exp,
        lm.exp2,
        lm.log,
        lm.log2,
        lm.sin,
        lm.cos,
        lm.sqrt,
        lm.rsqrt,
        lm.erf,
    ]
    rest = [
        lm.floor(x),
        lm.ceil(x),
        lm.fmod(x, y),
        lm.pow(x, y),
        lm.tanh(x),
        lm.lgamma(x),
    ]
    return [it(x) for it in unary] + rest


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_functions(target: GPUTarget, dtype: type) -> None:
    check(functions, functions_twin, target, dtype)


def test_functions_keep_their_bits_under_contraction(target: GPUTarget) -> None:
    lm.triton.enable(math_only=True)
    check(functions, functions_twin, target, np.float32, enable_fp_fusion=True)


@triton.jit
def arithmetic(x, y):
    wide_x, wide_y = x.to(tl.float32), y.to(tl.float32)
    zero = tl.zeros_like(x)
    first = x / y, x * y + x, tl.fma(x, y, x), tl.abs(x), zero - x, zero + -x
    second = tl.where(x < 0, x, zero), tl.clamp(x, -2.0, 2.0)
    return first + second + ((wide_x * wide_y).to(x.dtype), tl.sigmoid(wide_x))


def arithmetic_twin(x: np.ndarray, y: np.ndarray) -> list[np.ndarray]:
    wide_x, wide_y, zero = x.astype(np.float32), y.astype(np.float32), np.zeros_like(x)
    return [
        *(x / y, x * y + x, lm.fma(x, y, x), abs(x), zero - x, zero + -x),
        *(np.where(x < 0, x, zero), lm.fmin(lm.fmax(x, -2), 2)),
        *(wide_x * wide_y, 1 / (1 + lm.exp(-wide_x))),
    ]


@pytest.mark.parametrize("dtype", FLOATS)
def test_arithmetic_is_neither_contracted_nor_flushed(
    target: GPUTarget, dtype: type
) -> None:
    options = {"enable_fp_fusion": True, "allow_flush_denorm": True}
    check(arithmetic, arithmetic_twin, target, dtype, width=128, **options)


@triton.jit
def miscompiled(x, y):
    whole = tl.clamp(x, -6e4, 6e4).to(tl.int32)
    return (
        (x.to(tl.bfloat16).to(tl.float32) * y.to(tl.bfloat16)).to(tl.float16),
        tl.where((x < 2) | (x > 2), y, 2.0),
        tl.zeros_like(x) / whole.to(tl.float32),
        whole.to(tl.float16).to(tl.float32),
        x.to(tl.float16).to(tl.int32).to(tl.uint32).to(tl.float32).to(tl.float64)
        % 1000,
        x.to(tl.int8),
        x.to(tl.float64).to(tl.uint64),
    )


def test_llvms_known_faults_do_not_show(target: GPUTarget) -> None:
    def twin(x: np.ndarray, y: np.ndarray) -> list[np.ndarray]:
        short_x, short_y = (it.astype(bfloat16).astype(np.float32) for it in [x, y])
        whole = lm.fmin(lm.fmax(x, -6e4), 6e4).astype(np.int32)
        return [
            (short_x * short_y).astype(np.float16),
            np.where((x < 2) | (x > 2), y, 2),
            np.zeros_like(x) / whole,
            whole.astype(np.float16),
            lm.to_i32_rtz(x.astype(np.float16)).view(np.uint32).astype(np.float32)
            % 1000,
            lm.to_i32_rtz(x).astype(np.int8),
            lm.to_u64_rtz(x),
        ]

    check(miscompiled, twin, target, np.float32)


@triton.jit
def signed_zeros(x, y):
    # Each has operands of its own, since the back end merges only what has one use.
    first = (0.0 - x) * 3.0, (0.0 + -y) * 3.0
    return first + (tl.where(x >= 0, x, 0.0), tl.where(y < 0, y, 0.0))


@pytest.mark.parametrize(("dtype", "width"), [(np.float32, 64), (np.float16, 128)])
def test_zeros_keep_their_signs(target: GPUTarget, dtype: type, width: int) -> None:
    def twin(x: np.ndarray, y: np.ndarray) -> list[np.ndarray]:
        first = [(0 - x) * 3, (0 + -y) * 3]
        return first + [np.where(x >= 0, x, 0), np.where(y < 0, y, 0)]

    check(signed_zeros, twin, target, dtype, width)


@triton.jit
def narrowed(values):
    tl.store(values, (tl.load(values) * tl.load(values + 1)).to(tl.float16))
    multiple = (tl.load(values + 2).to(tl.int32) & 7) << 16
    tl.store(values + 2, multiple.to(tl.float16))


def test_narrowing_to_float16_is_a_rounding_of_its_own(target: GPUTarget) -> None:
    # The product is just above a tie of float16, and rounds to that tie in float32.
    values = np.array([1 + 2**-11 + 2**-23, 1 - 2**-24, 3], np.float32)
    gpu.run(gpu.compile(narrowed, target), values)
    assert list(values[::2]) == [1, np.inf]


@triton.jit
def approximations(x, y):
    return (
        libdevice.fast_expf(x),
        libdevice.fast_dividef(x, y),
        tl.fdiv(x, y, approx=True),
        tl.div_rn(x, y),
        tl.sqrt_rn(x),
        tl.inline_asm_elementwise(
            "tanh.approx.f32 $0, $1;", "=f,f", [x], tl.float32, True, 1
        ),
        # Triton would fold this with the host's libm, whose result is the next number.
        tl.exp(tl.full(x.shape, 1.75, tl.float32)),
    )


def test_approximations_become_accurate(target: GPUTarget) -> None:
    def twin(x: np.ndarray, y: np.ndarray) -> list[np.ndarray]:
        literal = lm.exp(np.full_like(x, 1.75))
        return [lm.exp(x), x / y, x / y, x / y, lm.sqrt(x), lm.tanh(x), literal]

    check(approximations, twin, target, np.float32)


@triton.jit
def softmax(values, length: tl.constexpr, width: tl.constexpr):
    columns = tl.arange(0, width)
    at = values + tl.program_id(0) * length + columns
    x = tl.load(at, columns < length, -float("inf")).to(tl.float32)
    powers = tl.exp(x - tl.max(x, 0))
    tl.store(at, powers / lm.triton.sum(powers, 0), columns < length)


@pytest.mark.parametrize(("warps", "dtype"), [(1, bfloat16), (4, np.float32)])
def test_a_whole_softmax(target: GPUTarget, warps: int, dtype: type) -> None:
    values = np.random.default_rng(1).normal(0, 2, (4, 400)).astype(dtype)
    x = values.astype(np.float32)
    powers = lm.exp(x - x.max(1, keepdims=True))
    expected = powers / lm.sum(powers, 1, keepdims=True)
    assert (expected != powers / powers.cumsum(1)[:, -1:]).any()

    kernel = gpu.compile(
        softmax, target, dtype, {"num_warps": warps}, length=400, width=512
    )
    gpu.run(kernel, values, blocks=4)
    assert_same_bits(values, expected.astype(dtype))


@triton.jit
def sums(values, results):
    rows, columns = tl.arange(0, 4), tl.arange(0, 32)
    x = tl.load(values + 32 * rows[:, None] + columns)
    tl.store(results + columns, lm.triton.sum(x, 0))
    tl.store(results + 32 + rows[:, None], lm.triton.sum(x, -1, keep_dims=True))
    tl.store(results + 36, lm.triton.sum(x))
    tl.store(results + 37, lm.triton.sum(x, dtype=tl.float32))


@pytest.mark.parametrize("dtype", FLOATS)
def test_sums_along_any_axis(target: GPUTarget, dtype: type) -> None:
    x = np.random.default_rng(2).normal(0, 9, (4, 32)).astype(dtype)
    x[:, 0] = -0.0
    totals = [lm.sum(x, 0), lm.sum(x, -1), lm.sum(x), lm.sum(x, dtype=np.float32)]
    results = np.zeros(38, dtype)
    # The interpreter lacks sm_90's `stmatrix`.
    target = GPUTarget("cuda", 80, 32) if target == gpu.NVIDIA else target
    gpu.run(gpu.compile(sums, target, dtype, {"num_warps": 2}), x, results)
    assert_same_bits(results, np.hstack([it.astype(dtype) for it in totals]))


@triton.jit
def rounded(x, y):
    return tl.exp(x), tl.log(x), tl.sin(x), libdevice.pow(x, y), libdevice.lgamma(x)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_the_correct_tier_gives_the_cr_ufuncs_bits(target, dtype):
    def twin(x, y):
        return [lm.cr_exp(x), lm.cr_log(x), lm.cr_sin(x), lm.cr_pow(x, y), lm.lgamma(x)]

    lm.triton.enable(tier="correct")
    _hazards._given.clear()
    with pytest.warns(lm.triton.ReproducibilityWarning, match="portable `lgamma.f"):
        check(rounded, twin, target, dtype)
