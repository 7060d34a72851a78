"""Math functions with the same bits on every CPU and GPU.

Each is a NumPy ufunc, whose `__doc__` gives its error bound. `lanemath.triton.enable()`
gives Triton's kernels the same functions.
"""

import importlib as _importlib
import typing as _typing

from ._native import *  # noqa: F403
from ._native import __version__ as __version__
from ._sum import sum as sum

if _typing.TYPE_CHECKING:
    from . import triton as triton
else:

    def __getattr__(name: str) -> object:
        # Triton is optional, and slow to import.
        if name == "triton":
            return _importlib.import_module(".triton", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
