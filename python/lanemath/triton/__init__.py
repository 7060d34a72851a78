"""lanemath's functions in Triton's kernels."""

import warnings

import triton

from .. import _native
from . import _hooks
from ._hazards import ReproducibilityWarning
from ._settings import Settings, UnsupportedError
from ._sum import sum

__all__ = ["ReproducibilityWarning", "UnsupportedError", "disable", "enable", "sum"]


def enable(*, tier: str = "portable", math_only: bool = False) -> None:
    """Gives lanemath's functions to every kernel that is launched or compiled from now.

    `tier` and `math_only` are the `--tier` and `--math-only` of `lanemath cc`. With
    `math_only`, a kernel's own arithmetic is left to Triton, and may differ between
    GPUs. Another call replaces the settings.
    """
    if tier not in _native._TIERS:
        raise ValueError(f"tier must be one of {_native._TIERS}, not {tier!r}")
    _hooks.install(Settings(tier, bool(math_only)))
    if triton.knobs.runtime.interpret:
        warnings.warn(
            "TRITON_INTERPRET is set, and Triton's interpreter keeps NumPy's math",
            ReproducibilityWarning,
            stacklevel=2,
        )


def disable() -> None:
    """Gives later kernels Triton's own math again."""
    _hooks.remove()
