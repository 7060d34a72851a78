"""Joining Triton's compiler through its two hooks, and keeping its caches apart."""

import functools
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import triton

from .. import _native
from . import _hazards, _stages
from ._settings import Settings, UnsupportedError

# The releases whose stages and IR we know, each with the major version of its LLVM.
_LLVM_OF_TRITON = {"3.9": 23}


class _Hooks:
    """Each calls the hook that it replaced. Once removed, that is all they do."""

    def __init__(self, settings: Settings, llvm: int) -> None:
        self.settings, self.llvm, self.is_removed = settings, llvm, False
        self.key = hashlib.sha256(_digest() + repr(settings).encode()).hexdigest()
        self.earlier_on_stages: Callable[..., Any] | None = (
            triton.knobs.runtime.add_stages_inspection_hook
        )
        self.earlier_on_compiled: Callable[..., None] | None = (
            triton.knobs.compilation.listener
        )

    def on_stages(self, *arguments: Any) -> Any:
        """Without arguments, it returns its keys for the caches on disk and in memory."""
        earlier = self.earlier_on_stages and self.earlier_on_stages(*arguments)
        if not arguments:
            ours = "" if self.is_removed else self.key
            on_disk, in_memory = earlier or ("", "")
            return f"{on_disk}{ours}", f"{in_memory}{ours}"
        if not self.is_removed:
            _backend, stages, options, *_ = arguments
            _stages.wrap(stages, options, self.settings, self.llvm)
        return earlier

    def on_compiled(self, **arguments: Any) -> None:
        """A kernel from the cache has been through no stage, and needs its warnings too."""
        if self.earlier_on_compiled:
            self.earlier_on_compiled(**arguments)
        _hazards.warn(arguments["metadata"])


_installed: _Hooks | None = None


def install(settings: Settings) -> None:
    global _installed
    llvm = _LLVM_OF_TRITON.get(".".join(triton.__version__.split(".")[:2]))
    if llvm is None:
        raise UnsupportedError(
            f"lanemath knows the internals of Triton {', '.join(_LLVM_OF_TRITON)}, "
            f"and this is {triton.__version__}; install a Triton that it knows"
        )
    remove()
    _installed = _Hooks(settings, llvm)
    triton.knobs.runtime.add_stages_inspection_hook = _installed.on_stages
    triton.knobs.compilation.listener = _installed.on_compiled


def remove() -> None:
    global _installed
    hooks, _installed = _installed, None
    if hooks is None:
        return
    # A hook that was set since ours stays, and may go on calling ours.
    hooks.is_removed = True
    if triton.knobs.runtime.add_stages_inspection_hook == hooks.on_stages:
        triton.knobs.runtime.add_stages_inspection_hook = hooks.earlier_on_stages
    if triton.knobs.compilation.listener == hooks.on_compiled:
        triton.knobs.compilation.listener = hooks.earlier_on_compiled


@functools.cache
def _digest() -> bytes:
    """Of all that shapes a kernel. Two builds of one version may differ."""
    digest = hashlib.sha256()
    for path in [Path(_native.__file__), *sorted(Path(__file__).parent.glob("*.py"))]:
        digest.update(path.read_bytes())
    return digest.digest()
