"""What `enable` leaves in compiled kernels, and how it lives with Triton."""

import inspect
import re
import subprocess
import warnings
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import gpu
import pytest
import triton
import triton.language as tl
from triton import knobs
from triton.backends.compiler import GPUTarget
from triton.compiler import CompiledKernel
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon._runtime import GluonASTSource
from triton.language.extra import cuda, hip, libdevice

import lanemath
from lanemath.triton import ReproducibilityWarning, UnsupportedError, _hazards, _hooks

pytestmark = pytest.mark.usefixtures("enabled")
on_both = pytest.mark.parametrize("target", gpu.TARGETS, ids=lambda it: it.backend)


def findings(kernel: CompiledKernel, folder: Path) -> list[str]:
    """The math that `lanemath check` objects to, but for matrix instructions."""
    path = folder / ("kernel.ptx" if "ptx" in kernel.asm else "kernel.s")
    path.write_text(gpu.assembly(kernel))
    checked = subprocess.run(
        ["lanemath", "check", path], capture_output=True, text=True
    )
    lines = re.findall(
        r"^(?:error|warning).*", checked.stdout + checked.stderr, re.MULTILINE
    )
    return [it for it in lines if not re.search("mma|mfma", it)]


@triton.jit
def softmax(values):
    at = values + tl.arange(0, 128)
    tl.store(at, tl.softmax(tl.load(at)))


@triton.jit
def gelu(values):
    at = values + tl.arange(0, 64)
    x = tl.load(at)
    exact = 0.5 * x * (1 + tl.erf(x / tl.sqrt(2.0)))
    by_tanh = 0.5 * x * (1 + libdevice.tanh(0.7978845608 * (x + 0.044715 * x * x * x)))
    tl.store(at, exact + by_tanh + x * tl.sigmoid(1.702 * x))


@triton.jit
def attention(values):
    at = values + 16 * tl.arange(0, 16)[:, None] + tl.arange(0, 16)
    queries = tl.load(at).to(tl.float16)
    largest = tl.full([16], -float("inf"), tl.float32)
    total, result = tl.zeros([16], tl.float32), tl.zeros([16, 16], tl.float32)
    for step in range(1, 9, 2):
        keys = tl.load(at + 256 * step).to(tl.float16)
        scores = tl.dot(queries, tl.trans(keys)) * tl.rsqrt(16.0)
        larger = tl.maximum(largest, tl.max(scores, 1))
        weights, decay = tl.exp2(scores - larger[:, None]), tl.exp(largest - larger)
        total, largest = total * decay + lanemath.triton.sum(weights, 1), larger
        tile = tl.load(at + 256 * step + 256).to(tl.float16)
        result = tl.dot(weights.to(tl.float16), tile, result * decay[:, None])
    tl.store(at, result / total[:, None] + tl.log(total)[:, None])


@triton.jit
def exponential(values):
    at = values + tl.arange(0, 32)
    tl.store(at, tl.exp(tl.load(at)))


@on_both
@pytest.mark.filterwarnings("ignore::lanemath.triton.ReproducibilityWarning")
@pytest.mark.parametrize(
    "kernel", [softmax, gelu, attention], ids=lambda it: it.__name__
)
def test_no_vendor_math_is_left(
    kernel: triton.JITFunction, target: GPUTarget, tmp_path: Path
) -> None:
    ours = gpu.compile(kernel, target)
    assert findings(ours, tmp_path) == []
    assert not re.search(
        r"__nv_|__ocml_|= math\.", ours.asm["ttgir"] + ours.asm["llir"]
    )
    lanemath.triton.disable()
    assert findings(gpu.compile(kernel, target), tmp_path)


@pytest.mark.parametrize(("module", "is_amd"), [(cuda, False), (hip, True)])
def test_every_symbol_of_libdevice_is_known(module: Any, is_amd: bool) -> None:
    types = {"fp32": "float", "fp64": "double", "int32": "i32", "int64": "i64"}
    dtype = r'core\.dtype\("u?(\w+)"\)'
    entry = rf'\(((?:\s*{dtype},?\s*)+)\):\s*\(\s*"(__(?:nv|ocml)_\w+)",\s*{dtype}'
    source = inspect.getsource(module.libdevice)
    calls = [
        (
            symbol,
            symbol,
            f"{types[result]} ({', '.join(map(types.get, re.findall(dtype, args)))})",
        )
        for args, _, symbol, result in re.findall(entry, source)
    ]
    assert {it[0] for it in calls} == set(re.findall(r'"(__(?:nv|ocml)_\w+)"', source))
    library, _ = lanemath._native._library(
        calls, is_amd, "gfx942" if is_amd else "sm_90", 23, "portable"
    )
    assert all(f"@{symbol}(" in library for symbol, *_ in calls)


@triton.jit
def quotient(values):
    at = values + tl.arange(0, 32)
    x = tl.load(at)
    tl.store(at, tl.exp(x) / (x * x + x))


def test_the_settings_never_share_a_cached_kernel(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    def traits() -> list[bool]:
        ptx = gpu.compile(quotient, gpu.NVIDIA).asm["ptx"]
        return ["ex2.approx" in ptx, "div.full" in ptx]

    # The second round finds all four in the cache.
    for _ in range(2):
        lanemath.triton.disable()
        assert traits() == [True, True]
        lanemath.triton.enable()
        assert traits() == [False, False]
        lanemath.triton.enable(math_only=True)
        assert traits() == [False, True]
        lanemath.triton.enable(tier="fast")
        assert traits() == [True, False]

    before = gpu.compile(quotient, gpu.NVIDIA).hash
    monkeypatch.setattr(_hooks, "_digest", lambda: b"another build")
    lanemath.triton.enable(tier="fast")
    assert gpu.compile(quotient, gpu.NVIDIA).hash != before


def test_a_kernel_that_was_launched_before_is_compiled_again(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    driver = SimpleNamespace(
        get_current_device=lambda: 0,
        get_current_stream=lambda _: 0,
        get_current_target=lambda: gpu.NVIDIA,
    )
    monkeypatch.setattr(triton.runtime.driver, "_active", driver)
    values = triton.MockTensor(tl.float32)
    lanemath.triton.disable()
    assert "ex2.approx" in exponential.warmup(values, grid=(1,)).asm["ptx"]
    lanemath.triton.enable()
    ours = exponential.warmup(values, grid=(1,))
    assert "ex2.approx" not in ours.asm["ptx"]
    assert exponential.warmup(values, grid=(1,)) is ours


def test_other_hooks_are_kept() -> None:
    calls = []

    def earlier(*arguments: Any) -> tuple[str, str] | None:
        calls.extend(["stages"] if arguments else [])
        return None if arguments else ("their key", "their hash")

    def listener(**_: Any) -> None:
        calls.append("listener")

    lanemath.triton.disable()
    with knobs.runtime.scope(), knobs.compilation.scope():
        knobs.runtime.add_stages_inspection_hook = earlier
        knobs.compilation.listener = listener
        lanemath.triton.enable(tier="fast")
        lanemath.triton.enable()
        assert "approx" not in gpu.compile(exponential, gpu.NVIDIA).asm["ptx"]
        assert calls == ["stages", "listener"]
        key, hash = knobs.runtime.add_stages_inspection_hook()
        assert "their key" in key and "their hash" in hash
        lanemath.triton.disable()
        assert knobs.runtime.add_stages_inspection_hook is earlier
        assert knobs.compilation.listener is listener

        lanemath.triton.enable()
        ours = knobs.runtime.add_stages_inspection_hook
        later = knobs.runtime.add_stages_inspection_hook = lambda *it: ours(*it)
        lanemath.triton.disable()
        assert knobs.runtime.add_stages_inspection_hook is later
        assert "approx" in gpu.compile(exponential, gpu.NVIDIA).asm["ptx"]


@gluon.jit
def in_gluon(values):
    at = values + gl.arange(0, 32, gl.BlockedLayout([1], [32], [1], [0]))
    gl.store(at, gl.exp(gl.load(at)))


def test_kernels_in_gluon_and_in_files_of_ir(tmp_path: Path) -> None:
    lanemath.triton.disable()
    theirs = gpu.compile(exponential, gpu.NVIDIA)
    sources = [GluonASTSource(in_gluon, {"values": "*fp32"})]
    for stage in ["ttir", "ttgir"]:
        (tmp_path / f"kernel.{stage}").write_text(theirs.asm[stage])
        sources.append(str(tmp_path / f"kernel.{stage}"))
    lanemath.triton.enable()
    for source in sources:
        assert (
            "approx"
            not in triton.compile(source, gpu.NVIDIA, {"num_warps": 1}).asm["ptx"]
        )


@triton.jit
def combined(values, how: tl.constexpr):
    at = values + 16 * tl.arange(0, 16)[:, None] + tl.arange(0, 16)
    x = tl.load(at)
    if how == "tl.sum":
        x += tl.sum(x, 1)
    elif how == "tl.cumsum":
        x = tl.cumsum(x, 1)
    elif how == "tl.dot":
        x = tl.dot(x.to(tl.float16), x.to(tl.float16))
    elif how == "atomic sum":
        tl.atomic_add(at + 256, x)
    else:
        x += tl.max(x, 0) + tl.argmin(x, 0) + tl.sum(x.to(tl.int32), 1)
        x += lanemath.triton.sum(x, 0)
    tl.store(at, x)


@on_both
@pytest.mark.parametrize("how", ["tl.sum", "tl.cumsum", "tl.dot", "atomic sum", None])
def test_it_warns_once_of_an_open_order(target: GPUTarget, how: str | None) -> None:
    # The second round is a new process, which finds the kernel in the cache.
    for _ in range(2):
        _hazards._given.clear()
        with warnings.catch_warnings(record=True) as given:
            warnings.simplefilter("always")
            gpu.compile(combined, target, how=how)
            gpu.compile(combined, target, how=how)
        assert [it.category for it in given] == [ReproducibilityWarning] * bool(how)
        assert all(re.search(f"`combined`.*{how}", str(it.message)) for it in given)


@triton.jit
def with_assembly(values):
    at = values + tl.arange(0, 32)
    code: tl.constexpr = "ex2.approx.f32 $0, $1;\nadd.f32 $0, $0, $1;"
    tl.store(
        at, tl.inline_asm_elementwise(code, "=&f,f", [tl.load(at)], tl.float32, True, 1)
    )


def test_it_refuses_what_it_cannot_give(monkeypatch: pytest.MonkeyPatch) -> None:
    with pytest.raises(UnsupportedError, match="`with_assembly`.*`ex2.approx.f32`"):
        gpu.compile(with_assembly, gpu.NVIDIA)
    lanemath.triton.enable(math_only=True)
    assert "ex2.approx" in gpu.compile(with_assembly, gpu.NVIDIA).asm["ptx"]

    hook = knobs.runtime.add_stages_inspection_hook
    with pytest.raises(UnsupportedError, match="`xpu`"):
        hook(None, {}, SimpleNamespace(backend_name="xpu"), None, None)
    with pytest.raises(ValueError, match="portable.*'quick'"):
        lanemath.triton.enable(tier="quick")
    monkeypatch.setattr(triton, "__version__", "3.90.0")
    with pytest.raises(UnsupportedError, match="Triton 3.9, and this is 3.90.0"):
        lanemath.triton.enable()
    assert knobs.runtime.add_stages_inspection_hook == hook


def test_it_warns_of_tritons_interpreter() -> None:
    with knobs.runtime.scope(), pytest.warns(ReproducibilityWarning, match="INTERPRET"):
        knobs.runtime.interpret = True
        lanemath.triton.enable()
        lanemath.triton.disable()
