"""Writes the LLVM IR that Triton makes of some kernels, for both back ends, into a folder."""

import sys
from pathlib import Path

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.language.extra import libdevice

TARGETS = {
    "sm_90a": GPUTarget("cuda", 90, 32),
    "gfx942": GPUTarget("hip", "gfx942", 64),
}


@triton.jit
def softmax(values: tl.tensor) -> None:
    at = values + tl.arange(0, 256)
    x = tl.load(at)
    powers = tl.exp(x - tl.max(x, 0))
    tl.store(at, powers / tl.sum(powers, 0))


@triton.jit
def normalise(values: tl.tensor) -> None:
    at = values + tl.arange(0, 1024)
    x = tl.load(at).to(tl.bfloat16).to(tl.float32)
    centred = x - tl.sum(x, 0) / 1024
    tl.store(at, centred * tl.rsqrt(tl.sum(centred * centred, 0) / 1024 + 1e-5))


@triton.jit
def wave(values: tl.tensor) -> None:
    at = values + tl.arange(0, 256)
    x = tl.load(at)
    tl.store(at, tl.sin(x) * libdevice.log1p(tl.erf(x)) + tl.sqrt(x) + tl.log(x))


@triton.jit
def product(values: tl.tensor) -> None:
    at = values + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :]
    total = tl.zeros((64, 64), tl.float32)
    for step in range(4):
        tile = tl.load(at + 4096 * step).to(tl.float16)
        total += tl.dot(tile, tl.trans(tile))
    tl.store(at, tl.sigmoid(total))


@triton.jit
def dropout(values: tl.tensor) -> None:
    lanes = tl.arange(0, 256)
    kept = tl.where(tl.rand(7, lanes) > 0.1, tl.load(values + lanes), 0.0)
    tl.store(values + lanes, kept + tl.randn(8, lanes))


@triton.jit
def running_sum(values: tl.tensor) -> None:
    lanes = tl.arange(0, 256)
    counts = tl.histogram(tl.load(values + lanes).to(tl.int32), 256)
    tl.atomic_add(values + lanes, tl.cumsum(counts.to(tl.float32), 0))


def main() -> None:
    for kernel in [softmax, normalise, wave, product, dropout, running_sum]:
        source = triton.compiler.ASTSource(fn=kernel, signature={"values": "*fp32"})
        for name, target in TARGETS.items():
            ir = triton.compile(source, target=target).asm["llir"]
            Path(sys.argv[1], f"{kernel.__name__}.{name}.ll").write_text(ir)


if __name__ == "__main__":
    main()
