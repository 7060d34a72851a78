"""Compiles a kernel against the folder `sdk`, for `cuda` or `hip`; prints its IR."""

import sys

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.language.extra import libdevice

LIBDEVICE = "sdk/cuda/nvvm/libdevice/libdevice.10.bc"
OCML = "sdk/rocm/amdgcn/bitcode/ocml.bc"
BACKENDS = {
    "cuda": (GPUTarget("cuda", 90, 32), {"libdevice": LIBDEVICE}, "cubin"),
    "hip": (GPUTarget("hip", "gfx942", 64), {"__ocml": OCML}, "hsaco"),
}


@triton.jit
def wave(values):
    at = values + tl.arange(0, 256)
    x = tl.load(at)
    tl.store(at, libdevice.sin(x) * libdevice.log1p(libdevice.exp(x)))


def main() -> None:
    target, libraries, binary = BACKENDS[sys.argv[1]]
    source = triton.compiler.ASTSource(fn=wave, signature={"values": "*fp32"})
    compiled = triton.compile(source, target=target, options={"extern_libs": libraries})
    assert compiled.asm[binary].startswith(b"\x7fELF")
    print(compiled.asm["llir"])


if __name__ == "__main__":
    main()
