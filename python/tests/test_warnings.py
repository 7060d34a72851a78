"""The ufuncs warn of real errors, and of nothing else."""

from collections.abc import Callable

import numpy as np
import pytest
from support import FLOATS, samples

import lanemath

INVALID, POLE, OVERFLOW = "invalid value", "divide by zero", "overflow"


def errors(
    function: Callable[..., object], *args: object, **options: object
) -> set[str]:
    found = set()
    with np.errstate(all="call", call=lambda kind, _: found.add(kind)):
        function(*args, **options)
    return found


@pytest.mark.parametrize(
    ("name", "args", "error"),
    [
        ("exp", [60000], OVERFLOW),
        ("exp", [-60000], None),
        ("exp", [np.inf], None),
        ("log", [0], POLE),
        ("log", [-1], INVALID),
        ("log", [np.nan], None),
        ("log1p", [-1], POLE),
        ("sin", [np.inf], INVALID),
        ("sincos", [np.inf], INVALID),
        ("tanpi", [3.5], POLE),
        ("erfcinv", [2], POLE),
        ("tgamma", [0], POLE),
        ("tgamma", [-3], INVALID),
        ("tgamma", [200], OVERFLOW),
        ("lgamma", [-3], POLE),
        ("power", [0, -1], POLE),
        ("power", [2, 5000], OVERFLOW),
        ("power", [-1, 0.5], INVALID),
        ("div_rte", [3, 0], POLE),
        ("rhypot", [0, 0], POLE),
        ("fmod", [1, 0], INVALID),
    ],
)
def test_an_error_is_found_in_any_type_and_place(
    name: str, args: list[float], error: str | None
) -> None:
    ufunc, expected = getattr(lanemath, name), {error} - {None}
    for dtype in FLOATS:
        for place in [0, 1026, 9002]:
            arrays = np.full((len(args), 9003), 0.25, dtype)
            arrays[:, place] = args
            assert errors(ufunc, *arrays) == expected
            assert errors(ufunc, *arrays[:, ::-2]) == expected
            assert (
                errors(ufunc, *arrays, out=(arrays[0], None)[: ufunc.nout]) == expected
            )


def test_complex_errors() -> None:
    assert errors(lanemath.log, 0j) == errors(lanemath.arctanh, 1 + 0j) == {POLE}
    assert errors(lanemath.exp, 1000 + 1j) == {OVERFLOW}
    assert (
        errors(lanemath.sqrt, -1 + 0j) == errors(lanemath.cabs, 1e300 + 1e300j) == set()
    )


def test_the_errors_are_numpys() -> None:
    values = [0, -0.0, 1, -1, 2, 0.5, 1e-300, 1e308, -1e308, np.inf, -np.inf, np.nan]
    for (
        name
    ) in "exp expm1 log log2 log1p sqrt sin tan arcsin sinh arccosh arctanh".split():
        for x in values:
            theirs = errors(getattr(np, name), x) - {"underflow"}
            assert errors(getattr(lanemath, name), x) == theirs, (name, x)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_no_function_warns_where_its_results_are_finite_or_it_is_given_a_nan(
    dtype: type,
) -> None:
    x = samples(dtype, 600)
    for ufunc in {it for it in vars(lanemath).values() if isinstance(it, np.ufunc)}:
        if not any(it.startswith(x.dtype.char * ufunc.nin + "-") for it in ufunc.types):
            continue
        args = np.array([np.roll(x, 7 * index) for index in range(ufunc.nin)])
        with np.errstate(all="ignore"):
            is_finite = np.isfinite(np.atleast_2d(ufunc(*args))).all(axis=0)
        assert not errors(ufunc, *args[:, is_finite | np.isnan(args).any(axis=0)]), (
            ufunc
        )


def test_warnings_follow_errstate_and_where() -> None:
    with pytest.warns(RuntimeWarning, match="invalid value encountered in log"):
        lanemath.log(-1)
    with np.errstate(over="raise"), pytest.raises(FloatingPointError):
        lanemath.exp(1000)
    x = np.array([-1.0, 1, -1, 1])
    assert not errors(lanemath.log, x, out=x.copy(), where=x > 0)
    # An error in an early row outlasts the calls for later ones.
    assert errors(lanemath.log, np.arange(60000.0).reshape(3, -1)[:, :9000]) == {POLE}
