"""Compiling Triton's kernels without a GPU, and running them in the interpreters."""

import subprocess
import tempfile
from pathlib import Path
from typing import Any

import lanes
import numpy as np
import triton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource, CompiledKernel

NVIDIA, AMD = GPUTarget("cuda", 90, 32), GPUTarget("hip", "gfx942", 64)
TARGETS = [NVIDIA, AMD]

_TYPES = {"float16": "fp16", "bfloat16": "bf16", "float32": "fp32", "float64": "fp64"}


def compile(
    kernel: triton.JITFunction,
    target: GPUTarget,
    dtype: type = np.float32,
    options: dict[str, Any] | None = None,
    **constants: Any,
) -> CompiledKernel:
    """Each argument that is not among the `constants` points to a `dtype`."""
    pointer = "*" + _TYPES[np.dtype(dtype).name]
    signature = {
        it: "constexpr" if it in constants else pointer for it in kernel.arg_names
    }
    source = ASTSource(kernel, signature, constants)
    return triton.compile(source, target, {"num_warps": 1, **(options or {})})


def assembly(kernel: CompiledKernel) -> str:
    return kernel.asm["ptx" if "ptx" in kernel.asm else "amdgcn"]


def run(kernel: CompiledKernel, *arrays: np.ndarray, blocks: int = 1) -> None:
    """Leaves the results in `arrays`."""
    threads = kernel.metadata.num_warps * kernel.metadata.target.warp_size
    with tempfile.TemporaryDirectory() as folder:
        code, null = Path(folder, "code"), Path(folder, "null")
        code.write_text(lanes.without_crossing(kernel) or assembly(kernel))
        null.write_bytes(bytes(8))
        paths = [Path(folder, f"{index}.buffer") for index in range(len(arrays))]
        for path, array in zip(paths, arrays):
            path.write_bytes(array.tobytes())
        # Triton adds two pointers to scratch memory.
        words = [code, kernel.name, str(blocks), str(threads), *paths, null, null]
        subprocess.run(["interpret", *words], check=True)
        for path, array in zip(paths, arrays):
            array[...] = np.fromfile(path, array.dtype).reshape(array.shape)
