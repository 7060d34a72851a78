"""What we do before and after the stages of one compilation."""

import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from triton._C.libtriton import ir

from .. import _native
from . import _arithmetic, _hazards, _rewrite, _shield
from ._settings import Settings, UnsupportedError

Stage = Callable[[Any, dict[str, Any]], Any]

# For each back end, the options that would contract or flush.
_INEXACT_OPTIONS = {
    "cuda": ["enable_fp_fusion", "enable_reflect_ftz"],
    "hip": ["enable_fp_fusion", "allow_flush_denorm"],
}
_INEXACT_ATTRIBUTE = re.compile(r"denormal.*|.*-fp-math")
_UNDEFINED = re.compile(r"^declare .*@(lanemath_\w+)", re.MULTILINE)


def wrap(stages: dict[str, Stage], options: Any, settings: Settings, llvm: int) -> None:
    if options.backend_name not in _INEXACT_OPTIONS or {"ttgir", "llir"} - {*stages}:
        raise UnsupportedError(
            f"lanemath does not know these stages of the back end "
            f"`{options.backend_name}`: {', '.join(stages)}"
        )
    stages["llir"] = _with_library(stages["llir"], options, settings, llvm)
    if not settings.math_only:
        is_amd = options.backend_name == "hip"
        hide = partial(_arithmetic.with_hidden_integers, is_amd=is_amd)
        stages["llir"] = _after(hide, stages["llir"])
        _make_exact(options)
    # Triton's folding would compute `tl.exp(2.0)` in its own way, so this comes first.
    # A kernel in Gluon, or in a file of IR, starts at a later stage.
    for name in {"ttir", "ttgir", "llir"} & {*stages}:
        stages[name] = _after(
            partial(_rewrite.with_our_math, settings=settings), stages[name]
        )


def _make_exact(options: Any) -> None:
    for name in _INEXACT_OPTIONS[options.backend_name]:
        _set(options, name, False)
    if attributes := getattr(options, "llvm_fn_attrs", ()):
        kept = [it for it in attributes if not _INEXACT_ATTRIBUTE.fullmatch(it[0])]
        _set(options, "llvm_fn_attrs", tuple(kept))


def _set(options: Any, name: str, value: object) -> None:
    """The options are frozen, but each compilation has its own, which its stages share."""
    object.__setattr__(options, name, value)


@contextmanager
def _naming(kernel: str) -> Iterator[None]:
    try:
        yield
    except (UnsupportedError, LookupError) as error:
        raise UnsupportedError(f"in the kernel `{kernel}`: {error}") from error


def _after(rewrite: Callable[[str], str], stage: Stage) -> Stage:
    def run(module: Any, metadata: dict[str, Any]) -> Any:
        text = str(module)
        with _naming(module.get_entry_func_name()):
            rewritten = rewrite(text)
        if rewritten != text:
            context = module.context
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "kernel.mlir")
                path.write_text(rewritten, encoding="utf-8")
                module = ir.parse_mlir_module(str(path), context)
            module.context = context
        return stage(module, metadata)

    return run


def _with_library(stage: Stage, options: Any, settings: Settings, llvm: int) -> Stage:
    is_amd = options.backend_name == "hip"
    processor = options.base_arch if is_amd else options.arch.replace("sm", "sm_")

    def run(module: Any, metadata: dict[str, Any]) -> str:
        text, kernel = str(module), module.get_entry_func_name()
        if not settings.math_only:
            _hazards.record(text, kernel, metadata)
        calls = _rewrite.calls(text)
        with _naming(kernel):
            library, left_portable = _native._library(
                calls, is_amd, processor, llvm, settings.tier
            )
        _hazards.record_left_portable(left_portable, kernel, metadata)
        theirs = options.extern_libs
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "lanemath.ll")
            path.write_text(library, encoding="utf-8")
            # AMD's back end links a library only if a symbol holds its key.
            _set(options, "extern_libs", (("lanemath", str(path)), *theirs))
            try:
                optimised: str = stage(module, metadata)
            finally:
                _set(options, "extern_libs", theirs)
        if undefined := _UNDEFINED.search(optimised):
            raise UnsupportedError(
                f"Triton did not link `{undefined[1]}` into the kernel `{kernel}`; "
                "it links no libraries under TRITON_ENABLE_ASAN"
            )
        if not settings.math_only:
            optimised = _shield.apply(optimised) if is_amd else optimised
            metadata.update(
                dict.fromkeys(_INEXACT_OPTIONS[options.backend_name], False)
            )
        _hazards.warn(metadata)
        return optimised

    return run
