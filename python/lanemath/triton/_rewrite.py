"""Making calls of our functions out of the math in Triton's IR."""

import re

from .. import _native
from ._arithmetic import Arithmetic
from ._operation import LINE, LLVM_FLOATS, VALUE, Operation, call, symbol
from ._settings import Settings, UnsupportedError

_SYMBOL = re.compile(r'(?<=symbol = ")[^"]*')
_ASSEMBLY = re.compile(r'"((?:[^"\\]|\\.)*)" \{.*\}(.*)')
_ONE_INSTRUCTION = re.compile(r"[{\s]*[\w.]+\s+\$0\s*,\s*\$1(\s*,\s*\$2)?[;}\s]*")

# Each operation, and the catalog's name for it.
_FUNCTIONS = {
    **{
        f"math.{name}": name
        for name in "exp exp2 log log2 sin cos sqrt rsqrt erf floor ceil fma".split()
    },
    "math.absf": "fabs",
    "arith.remf": "fmod",
    "tt.precise_sqrt": "sqrt_rte",
    "tt.precise_divf": "div_rte",
}

# The vendors' prefixes, and ours for their symbols. No optimiser knows those.
_PREFIXES = {"__nv_": "lanemath_nv_", "__ocml_": "lanemath_amd_"}

# The approximations that `libdevice` has names for, and the accurate functions.
_APPROXIMATIONS = {
    **{
        f"{vendor}_fast_{name}f": name
        for vendor in ["__nv", "__triton_hip"]
        for name in "sin cos tan tanh exp exp10 log log2 log10 pow".split()
    },
    "__nv_fast_fdividef": "div_rte",
    "__triton_hip_fast_fdividef": "div_rte",
}

# What the AMD back end writes out itself. Its other such functions are exact.
_HIP_FUNCTIONS = {"__triton_hip_llrint": "to_i64_rte"}


def with_our_math(text: str, settings: Settings) -> str:
    """It may run again on its own result."""
    functions, arithmetic = dict(_FUNCTIONS), Arithmetic(text)
    if not settings.keeps_approximations:
        functions["tt.approx_divf"] = "div_rte"

    def rewritten(line: re.Match[str]) -> str:
        operation = Operation(line)
        name, type = operation.name, operation.type
        if name in functions and operation.elements[0] in LLVM_FLOATS:
            ours = symbol(functions[name], operation.elements[0])
            return operation.replaced(call(ours, operation.operands, type))
        if name.startswith("math.") and name not in ["math.absf", "math.absi"]:
            raise UnsupportedError(f"lanemath has no `{name}` for `{type}`")
        if name == "tt.extern_elementwise":
            return _SYMBOL.sub(
                lambda it: _our_name(it[0], operation, settings), line[0]
            )
        if name == "tt.elementwise_inline_asm" and not settings.keeps_approximations:
            return _assembly(operation)
        return line[0] if settings.math_only else arithmetic.rewritten(operation)

    return LINE.sub(rewritten, text)


def calls(text: str) -> list[tuple[str, str, str]]:
    """Each name of ours in `text`, the symbol that it stands for, and its LLVM type."""
    found = set()
    for operation in map(Operation, LINE.finditer(text)):
        if operation.name != "tt.extern_elementwise":
            continue
        name = original = _SYMBOL.findall(operation.body)[0]
        if name.startswith("lanemath_"):
            for theirs, ours in _PREFIXES.items():
                original = re.sub(f"^{ours}", theirs, original)
            *args, result = (LLVM_FLOATS.get(it, it) for it in operation.elements)
            found.add((name, original, f"{result} ({', '.join(args)})"))
    return sorted(found)


def _our_name(name: str, caller: Operation, settings: Settings) -> str:
    if name in _APPROXIMATIONS and not settings.keeps_approximations:
        return symbol(_APPROXIMATIONS[name], caller.elements[0])
    if name in _HIP_FUNCTIONS:
        return symbol(_HIP_FUNCTIONS[name], caller.elements[0])
    for theirs, ours in _PREFIXES.items():
        name = re.sub(f"^{theirs}", ours, name)
    return name


def _assembly(statement: Operation) -> str:
    """One approximate instruction becomes the accurate function. More are refused."""
    parts = _ASSEMBLY.fullmatch(statement.body)
    if not parts:
        raise UnsupportedError(f"lanemath cannot read `{statement.line[0].strip()}`")
    code = re.sub(r"\\[0-9A-F]{2}", lambda it: chr(int(it[0][1:], 16)), parts[1])
    code = re.sub(r"//.*", "", code)
    for mnemonic in re.findall(r"[a-z][\w.]+", code):
        is_inexact, function = _native._approximation(mnemonic)
        if not is_inexact:
            continue
        args, _, result = statement.type.rpartition(" -> ")
        operands, element = VALUE.findall(parts[2]), statement.elements[0]
        if (
            function
            and _ONE_INSTRUCTION.fullmatch(code)
            and args == ", ".join([result] * len(operands))
            and re.search(rf"[._]{element}(x2|_|$)", mnemonic)
        ):
            return statement.replaced(call(symbol(function, element), operands, result))
        raise UnsupportedError(
            f"its inline assembly has `{mnemonic}`, whose bits are the GPU's own; "
            "call the function instead, or pass `math_only=True`"
        )
    return statement.line[0]
