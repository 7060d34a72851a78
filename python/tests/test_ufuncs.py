"""The ufuncs give the catalog's bits, and behave as NumPy's own do."""

import math
import pickle
import subprocess
import sys
import threading

import numpy as np
import pandas as pd
import pytest
import xarray as xr
from ml_dtypes import bfloat16
from support import FLOATS, assert_same_bits, samples

import lanemath

RNG = np.random.default_rng(20)


def command(*words: str, stdin: str = "") -> str:
    return subprocess.check_output(["lanemath", *words], input=stdin, text=True)


def test_every_function_of_the_catalog_has_a_loop_for_each_of_its_types() -> None:
    names = {"f16": "float16", "bf16": "bfloat16", "f32": "float32", "f64": "float64"}
    lines = command("list").splitlines()
    assert len(lines) > 180
    for line in lines:
        ufunc = getattr(lanemath, line.split("(")[0])
        assert isinstance(ufunc, np.ufunc)
        for name in (names[word] for word in line.split() if word in names):
            if line.split("(")[1].startswith("z"):
                name = np.result_type(name, np.complex64).name
            args = [
                np.int32 if it == "i" else name for it in ufunc.types[0][: ufunc.nin]
            ]
            if not line.startswith("from_"):
                found = ufunc.resolve_dtypes(
                    (*map(np.dtype, args), *[None] * ufunc.nout)
                )
                assert found[: ufunc.nin] == tuple(args), line
            assert name in ufunc.__doc__, line
        assert line.split("  ")[-1].strip() in ufunc.__doc__, line


@pytest.mark.parametrize("dtype", FLOATS)
def test_the_bits_are_those_of_the_command(dtype: type) -> None:
    ty = {np.float16: "f16", bfloat16: "bf16", np.float32: "f32", np.float64: "f64"}[
        dtype
    ]
    x, y = RNG.uniform(0.1, 3, (2, 3)).astype(dtype)
    for name, args in [("exp", [x]), ("atan2", [x, y]), ("fma_rtp", [x, y, x])]:
        for row, result in zip(zip(*args), getattr(lanemath, name)(*args)):
            printed = command("eval", f"{name}.{ty}", *(float(it).hex() for it in row))
            assert result.dtype == dtype
            assert result == np.float64(printed.split()[0]).astype(dtype)


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.complex64, np.complex128])
def test_numpys_names_have_numpys_meaning(dtype: type) -> None:
    x = RNG.uniform(0.1, 0.9, 40).astype(dtype)
    is_complex = x.dtype.kind == "c"
    x = x + 1j * x[::-1] if is_complex else x
    shared = [it for it in dir(lanemath) if isinstance(getattr(np, it, None), np.ufunc)]
    assert {"arctan2", "power", "arccosh", "frexp"} <= {*shared}
    for name in set(shared) - {"remainder", "ldexp"}:
        ours, theirs = getattr(lanemath, name), getattr(np, name)
        if is_complex and not any(it.startswith("D") for it in ours.types):
            continue
        args = [x + 1 if name.endswith("cosh") else x, x[::-1]][: ours.nin]
        expected = np.array(theirs(*args))
        np.testing.assert_allclose(np.array(ours(*args)), expected, 1e-5, strict=True)


def test_types_are_promoted_as_in_numpy() -> None:
    operands = [np.ones(2, it) for it in "?bhilBLqefd"] + [2, 2.0, np.float32(2)]
    for x in operands:
        assert lanemath.exp(x).dtype == np.exp(x).dtype
        for y in operands:
            assert lanemath.hypot(x, y).dtype == np.hypot(x, y).dtype, (x, y)
    assert type(lanemath.exp(1)) is np.float64


def test_bfloat16_is_kept_and_never_narrows_another_type() -> None:
    x = np.ones(2, bfloat16)
    assert lanemath.power(x, x).dtype == lanemath.ldexp(x, 3).dtype == bfloat16
    assert lanemath.power(x, 2.0).dtype == lanemath.power(2, x).dtype == bfloat16
    assert lanemath.fma(0.5, x, 1).dtype == bfloat16
    assert lanemath.power(x, 2.0, dtype=np.float32).dtype == np.float32
    assert lanemath.power(x + x, 0.3, dtype=np.float64)[0] == lanemath.power(2, 0.3)
    for other in [np.float16, np.float32, np.int16]:
        assert lanemath.power(x, np.ones(2, other)).dtype == np.float32
    assert lanemath.isnan(x).dtype == bool


def test_a_correctly_rounded_function_refuses_a_wider_type_than_it_has() -> None:
    for wide in [2.0, 2, np.float64(2), np.ones(3), np.ones(3, np.longdouble)]:
        with pytest.raises(TypeError, match="rsqrt_rte"):
            lanemath.rsqrt_rte(wide)
    for dtype in [np.float16, bfloat16]:
        x = np.arange(1, 50).astype(dtype)
        assert_same_bits(lanemath.rsqrt_rte(x), lanemath.rsqrt(x))


def test_integer_arguments_may_be_wide() -> None:
    n, x = np.arange(-300, 300), RNG.uniform(1, 2, 600)
    assert_same_bits(lanemath.pown(x, n), lanemath.pown(x, n.astype(np.int32)))
    assert_same_bits(lanemath.jn(3, x), lanemath.jn(np.full(600, 3, np.int32), x))
    assert lanemath.ldexp(np.float32(1), 3).dtype == np.float32
    assert lanemath.ldexp(1.0, np.array([-(2**40)])) == 0
    with pytest.warns(RuntimeWarning, match="invalid value"):
        assert_same_bits(lanemath.pown(-1.0, [2**32 + 1, 3]), np.array([np.nan, -1]))
    assert lanemath.from_i32_rtp(2**24 + 1) == 2**24 + 2
    assert lanemath.from_i32_rtp(2**24 + 1, dtype=np.float64) == 2**24 + 1


@pytest.mark.parametrize("dtype", [*FLOATS, np.complex128])
@np.errstate(all="ignore")
def test_strides_and_overlap_change_no_bit(dtype: type) -> None:
    x, y = samples(dtype, 9000), samples(dtype, 9000)[::-1].copy()
    f = lanemath.cdiv if dtype is np.complex128 else lanemath.atan2
    expected = f(x, y)
    assert_same_bits(f(x[::-3], y[::-3]), expected[::-3])
    assert_same_bits(
        np.array([f(a, b) for a, b in zip(x[-40:], y[-40:])]), expected[-40:]
    )
    assert_same_bits(f(x, y[99]), f(x, np.full_like(x, y[99])))
    assert_same_bits(f(x[:70, None], y[:70]).diagonal(), expected[:70])

    table = np.stack([x, y, x], 1)
    assert_same_bits(f(table[:, 0], table[:, 1], out=table[:, 2]), expected)
    assert_same_bits(f(table[:, 0], table[:, 1], out=table[:, 1]), expected)
    for shift in [-1, 0, 1]:
        memory = np.concatenate([x[:1], x, x[:1]])
        assert_same_bits(
            f(memory[1:-1], y, out=memory[1 + shift :][: len(x)]), expected
        )

    unaligned = np.frombuffer(b"." + x.tobytes(), dtype, offset=1)
    assert_same_bits(f(unaligned, y), expected)
    mask = RNG.random(len(x)) < 0.5
    assert_same_bits(f(x, y, out=y.copy(), where=mask), np.where(mask, expected, y))
    assert f(x[:0], y[:0]).shape == (0,)


def test_two_results() -> None:
    x = RNG.uniform(-5, 5, 3000)
    sine, cosine = x.copy(), np.empty(6000)[::2]
    lanemath.sincos(sine, out=(sine, cosine))
    assert_same_bits(sine, lanemath.sin(x))
    assert_same_bits(cosine, lanemath.cos(x))


def test_methods_take_one_element_after_another() -> None:
    x = RNG.uniform(0, 1, (3, 700))
    running = [x[0, 0]]
    for value in x[0, 1:]:
        running.append(lanemath.hypot(running[-1], value))
    assert_same_bits(lanemath.hypot.accumulate(x[0]), np.array(running))
    assert lanemath.hypot.reduce(x, axis=1)[0] == running[-1]
    assert lanemath.hypot.reduceat(x[0], [0, 5])[0] == running[4]
    assert lanemath.fmax.reduce(x, axis=None) == x.max()
    assert_same_bits(lanemath.fmax.reduce(x), x.max(axis=0))
    twice = np.array([1.0, 1.0])
    lanemath.exp.at(twice, [0, 0])
    assert list(twice) == [lanemath.exp(math.e), 1]


def test_pickles_load_in_another_process() -> None:
    ufuncs = [it for it in vars(lanemath).values() if isinstance(it, np.ufunc)]
    assert all(pickle.loads(pickle.dumps(it)) is it for it in ufuncs)
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer)(2, 3))"
    pickled = pickle.dumps(lanemath.power)
    assert (
        subprocess.check_output([sys.executable, "-c", script], input=pickled)
        == b"8.0\n"
    )


def test_it_imports_without_the_optional_packages() -> None:
    script = (
        "import sys; sys.modules.update(ml_dtypes=None, triton=None); "
        "import lanemath; print(lanemath.exp(0))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]) == b"1.0\n"


@np.errstate(all="ignore")
def test_containers_get_our_function_and_keep_their_labels() -> None:
    x, y = RNG.uniform(0.5, 9, (2, 2000)).astype(np.float32)
    for ufunc in {it for it in vars(lanemath).values() if isinstance(it, np.ufunc)}:
        if "ff->f" in ufunc.types:
            result = ufunc(pd.Series(x), pd.Series(y))
            assert_same_bits(result.to_numpy(), ufunc(x, y))
    frame = lanemath.power(pd.DataFrame({"a": x}, index=y), np.float32(2.5))
    assert_same_bits(frame["a"].to_numpy(), lanemath.power(x, 2.5))
    assert_same_bits(frame.index.to_numpy(), y)
    nullable = lanemath.exp(pd.Series([0, None], dtype="Float64"))
    assert nullable[0] == 1 and nullable[1] is pd.NA
    labelled = lanemath.erf(xr.DataArray(x, {"time": y}))
    assert labelled.dims == ("time",)
    assert_same_bits(labelled.values, lanemath.erf(x))
    assert lanemath.exp(np.ma.array([0, 1], mask=[0, 1])).tolist() == [1, None]


def test_other_threads_run_meanwhile() -> None:
    x, may_start, has_run = np.ones(200_000), threading.Event(), threading.Event()
    thread = threading.Thread(target=lambda: may_start.wait() and has_run.set())
    interval = sys.getswitchinterval()
    # This thread now gives up the GIL only where it says so.
    sys.setswitchinterval(1000)
    try:
        thread.start()
        may_start.set()
        for _ in range(2000):
            if not has_run.is_set():
                lanemath.tgamma(x, out=x)
        assert has_run.is_set()
    finally:
        sys.setswitchinterval(interval)
        thread.join()
