"""A kernel's own operations whose bits would depend on the GPU or on the optimiser."""

import re

from ._operation import LINE, LLVM_FLOATS, Operation, call, symbol

_NARROWING_TO_HALF = re.compile(r"= arith\.truncf .* to (?:tensor<[\dx]+)?f16")
_CONVERSION_TO_HALF = re.compile(
    r"= arith\.(?:truncf|[su]itofp) .* to (?:tensor<[\dx]+)?f16"
)


class Arithmetic:
    def __init__(self, text: str) -> None:
        self.narrows_to_half = bool(_NARROWING_TO_HALF.search(text))

    def rewritten(self, operation: Operation) -> str:
        match operation.name, operation.elements:
            case "arith.divf", [element] if element in LLVM_FLOATS:
                name = symbol("div_rte", element)
                return operation.replaced(
                    call(name, operation.operands, operation.type)
                )
            case "tt.clampf", _:
                return _clamp(operation)
            case "arith.extf", ["bf16", _] if self.narrows_to_half:
                return _widened_bfloat(operation)
            case "arith.fptosi" | "arith.fptoui", [source, _] if source in LLVM_FLOATS:
                return _saturated(operation)
        return operation.line[0]


def with_hidden_integers(text: str, is_amd: bool) -> str:
    """Hides the integers that may become an `f16`, for `Fault::HalfOverflowTakenForExact`."""

    def rewritten(line: re.Match[str]) -> str:
        conversion = Operation(line)
        if conversion.name not in ["arith.sitofp", "arith.uitofp"]:
            return line[0]
        integer, type = conversion.elements[0], conversion.type.split(" to ")[0]
        if integer not in ["i32", "i64"]:
            return line[0]
        move = f"mov.b{integer[1:]} $0, $1;", "=r,r" if integer == "i32" else "=l,l"
        code, constraints = ("", "=v,0") if is_amd else move
        return conversion.replaced(
            f'tt.elementwise_inline_asm "{code}" {{constraints = "{constraints}", '
            f"packed_element = 1 : i32, pure = true}} {conversion.operands[0]} "
            f": {type} -> {type}",
            f"{conversion.name} {conversion.step(0)} : {conversion.type}",
        )

    return LINE.sub(rewritten, text) if _CONVERSION_TO_HALF.search(text) else text


def _clamp(clamp: Operation) -> str:
    """Each vendor has an instruction for it, and the two treat a NaN differently."""
    x, low, high = clamp.operands
    ending = "imumf" if "propagateNan = all" in clamp.body else "numf"
    return clamp.replaced(
        f"arith.max{ending} {x}, {low} : {clamp.type}",
        f"arith.min{ending} {clamp.step(0)}, {high} : {clamp.type}",
    )


def _widened_bfloat(widening: Operation) -> str:
    """Hides that a number was a `bf16`, for emit's `Fault::BfloatNarrowedToHalf`."""
    narrow, wide = widening.type.split(" to ")
    short, word, single = (
        narrow.replace("bf16", it, 1) for it in ["i16", "i32", "f32"]
    )
    steps = [
        f"tt.bitcast {widening.operands[0]} : {narrow} -> {short}",
        f"arith.extui {widening.step(0)} : {short} to {word}",
        f"arith.constant {'16' if word == 'i32' else 'dense<16>'} : {word}",
        f"arith.shli {widening.step(1)}, {widening.step(2)} : {word}",
        f"tt.bitcast {widening.step(3)} : {word} -> {single}",
    ]
    if wide != single:
        steps.append(f"arith.extf {widening.step(4)} : {single} to {wide}")
    return widening.replaced(*steps)


def _saturated(conversion: Operation) -> str:
    """LLVM's conversion to an integer is undefined out of range. It also has the faults
    `RoundTripTakenForExact` and `OverflowSpreadsToLanes`."""
    source, result = conversion.type.split(" to ")
    element, integer = conversion.elements
    wide, bits = "f64" if element == "f64" else "f32", 64 if integer == "i64" else 32
    floats, words = (source.replace(element, it, 1) for it in [wide, f"i{bits}"])
    steps, value = [], conversion.operands[0]
    if floats != source:
        steps.append(f"arith.extf {value} : {source} to {floats}")
        value = conversion.step(0)
    sign = "i" if conversion.name == "arith.fptosi" else "u"
    steps.append(call(symbol(f"to_{sign}{bits}_rtz", wide), [value], floats, words))
    if words != result:
        steps.append(
            f"arith.trunci {conversion.step(len(steps) - 1)} : {words} to {result}"
        )
    return conversion.replaced(*steps)
