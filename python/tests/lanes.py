"""Making a kernel whose lanes exchange values fit for the interpreters.

They run one thread at a time, as far as a barrier. So in Triton's final LLVM IR each
exchange becomes a trip through shared memory, and Triton's back end compiles that. The
lanes follow PTX's manual for `shfl.sync`, and CDNA 3's for DPP.
"""

import re

from triton.compiler import CompiledKernel, make_backend

_CALL = re.compile(
    r"call (?P<type>i32|float) @llvm\.(?:nvvm|amdgcn)\."
    r"(?P<name>shfl\.sync\.bfly|shfl\.sync\.idx|update\.dpp|readlane|ds\.bpermute|ds\.swizzle)"
    r"[\w.]*\((?P<args>[^)]*)\)"
)
_BARRIER = re.compile(
    r"call void @llvm\.(?:amdgcn\.(?:s|wave)\.barrier|nvvm\.bar\.warp\.sync)\([^)]*\)"
)

_EXCHANGE = """
define internal {type} @exchange.{index}({type} %old, {type} %value, i32 %operand) alwaysinline {{
  %thread = call i32 @llvm.{thread}.x()
  %lane = and i32 %thread, {last}
  %first = xor i32 %thread, %lane
  %source = {source}
  %within = and i32 %source, {last}
  %from = or i32 %first, %within
  %mine = getelementptr i32, ptr addrspace(3) @exchanged, i32 %thread
  %theirs = getelementptr i32, ptr addrspace(3) @exchanged, i32 %from
  store {type} %value, ptr addrspace(3) %mine
  {barrier}
  %found = load {type}, ptr addrspace(3) %theirs
  {barrier}
  %is_off = icmp eq i32 %source, -1
  %result = select i1 %is_off, {type} %old, {type} %found
  ret {type} %result
}}
"""


def without_crossing(kernel: CompiledKernel) -> str | None:
    """The assembly, if the kernel needs any change."""
    target, text = kernel.metadata.target, kernel.asm["llir"]
    if not _CALL.search(text) and not _BARRIER.search(text):
        return None
    is_amd = target.backend == "hip"
    instruction = "s_barrier" if is_amd else "bar.sync 0;"
    barrier = f'call void asm sideeffect "{instruction}", "~{{memory}}"()'
    added = ["@exchanged = internal addrspace(3) global [1024 x i32] undef"]

    def exchange(call: re.Match[str]) -> str:
        type, name, index = call["type"], call["name"], len(added)
        args = [it.split()[-1] for it in call["args"].split(",")]
        old, operand = "zeroinitializer", "0"
        if name.startswith("shfl"):
            _, value, operand, limits = args
            assert limits == "31"
            source = f"xor i32 %operand, {'%lane' if 'bfly' in name else 0}"
        elif name == "readlane":
            (value, operand), source = args, "or i32 %operand, 0"
        elif name == "ds.bpermute":
            (operand, value), source = args, "lshr i32 %operand, 2"
        else:
            if name == "ds.swizzle":
                value, sources = (
                    args[0],
                    [_swizzle(it, int(args[1])) for it in range(64)],
                )
            else:
                old, value = args[0].replace("poison", old), args[1]
                sources = [_dpp(it, *map(int, args[2:5])) for it in range(64)]
            table = ", ".join(f"i32 {it}" for it in sources)
            source = f"extractelement <64 x i32> <{table}>, i32 %lane"
        thread = "amdgcn.workitem.id" if is_amd else "nvvm.read.ptx.sreg.tid"
        added.append(
            _EXCHANGE.format(
                type=type,
                index=index,
                thread=thread,
                last=target.warp_size - 1,
                source=source,
                barrier=barrier,
            )
        )
        return f"call {type} @exchange.{index}({type} {old}, {type} {value}, i32 {operand})"

    text = _CALL.sub(exchange, _BARRIER.sub(barrier, text)) + "\n".join(added)
    backend = make_backend(target)
    options = backend.parse_options(
        {"enable_fp_fusion": kernel.metadata.enable_fp_fusion}
    )
    if is_amd:
        return backend.make_amdgcn(text, {}, options)
    return backend.make_ptx(text, {}, options, target.arch)


def _swizzle(lane: int, pattern: int) -> int:
    assert pattern < 0x8000
    keep, add, flip = (pattern >> shift & 31 for shift in [0, 5, 10])
    return lane & 32 | (lane & keep | add) ^ flip


def _dpp(lane: int, control: int, rows: int, banks: int) -> int:
    """The lane that `lane` reads, or -1 for none."""
    row, place, count = lane & ~15, lane & 15, control & 15
    if not rows >> (lane >> 4) & banks >> (place >> 2) & 1:
        return -1
    if control < 0x100:
        return lane & ~3 | control >> 2 * (lane & 3) & 3
    return {
        0x100 + count: lane + count if place + count < 16 else -1,
        0x110 + count: lane - count if place >= count else -1,
        0x120 + count: row + (place - count) % 16,
        0x140: lane ^ 15,
        0x141: lane ^ 7,
        0x142: row - 1,
        0x143: 31 if lane >= 32 else -1,
    }[control]
