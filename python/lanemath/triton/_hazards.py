"""Warning of the operations whose bits no choice of functions can fix."""

import re
import warnings
from typing import Any


class ReproducibilityWarning(UserWarning):
    """A kernel's results may still differ between GPUs, or between releases."""


_FLOAT = r"[x :(](?:bf|f)\d"
_MATRIX = re.compile(
    rf"^ *(?:%\S+ = )?(?:tt|ttng|amdg)\.\w*(?:dot|mma|mfma)\w* .*{_FLOAT}", re.MULTILINE
)
_ATOMIC_SUM = re.compile(
    r"^ *(?:%\S+ = )?\w+\.(?:\w*atomic\w* fadd|"
    rf"(?:descriptor|async_tma)_reduce add,.*{_FLOAT})",
    re.MULTILINE,
)
_COMBINATION = re.compile(
    r'^(?P<indent> *)%\S+ = "tt\.(?P<name>reduce|scan)"\(.*axis = (?P<axis>\d+).*\n'
    r"(?P<body>(?:.*\n)*?)(?P=indent)\}\).* : \(tensor<(?P<shape>(?:\d+x)+)",
    re.MULTILINE,
)
_ROUNDING = re.compile(
    rf"= (arith\.(?:add|sub|mul)f|tt\.call|tt\.extern_elementwise) .*{_FLOAT}"
)

# The key in a kernel's metadata, which Triton caches with it.
_WARNINGS = "lanemath_warnings"
_given: set[str] = set()


def record(text: str, kernel: str, metadata: dict[str, Any]) -> None:
    """Adds the warnings for a kernel, from the IR that is about to be lowered."""
    found = []
    combinations = {it["name"] for it in _COMBINATION.finditer(text) if _has_order(it)}
    if "reduce" in combinations:
        found.append(
            "a reduction of floats, such as `tl.sum` or `tl.softmax`, whose order "
            "depends on the GPU; `lanemath.triton.sum` has a fixed one"
        )
    if "scan" in combinations:
        found.append("a scan such as `tl.cumsum`, whose order depends on the GPU")
    if _MATRIX.search(text):
        found.append("a `tl.dot` of floats, whose order and rounding are the GPU's own")
    if _ATOMIC_SUM.search(text):
        found.append("an atomic sum of floats, whose order is open")
    metadata[_WARNINGS] = [f"the kernel `{kernel}` has {it}" for it in found]


def record_left_portable(
    names: list[str], kernel: str, metadata: dict[str, Any]
) -> None:
    """Adds a warning for each function that the correct tier has no form of."""
    metadata[_WARNINGS] = metadata.get(_WARNINGS, []) + [
        f"the kernel `{kernel}` gets the portable `{it}`, "
        "for lack of a correctly rounded one"
        for it in names
    ]


def warn(metadata: dict[str, Any]) -> None:
    """Gives each warning once, however many variants of the kernel are compiled."""
    for message in metadata.get(_WARNINGS, []):
        if message not in _given:
            warnings.warn(message, ReproducibilityWarning, stacklevel=1)
            # Not before: a warning that was made an error must be one every time.
            _given.add(message)


def _has_order(combination: re.Match[str]) -> bool:
    roundings = _ROUNDING.findall(combination["body"])
    length = int(combination["shape"].split("x")[int(combination["axis"])])
    commutes = roundings in (["arith.addf"], ["arith.mulf"])
    return bool(roundings) and length > (2 if commutes else 1)
