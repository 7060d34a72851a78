"""One operation in the text of Triton's IR.

Triton's bindings cannot erase an operation, so we rewrite the text, in which each
has a line of its own.
"""

import re

LINE = re.compile(
    r"^(?P<indent> *)(?P<result>%\S+) = (?P<name>(?:math|arith|tt)\.\w+) "
    r"(?P<body>.*) : (?P<type>.*?)(?P<location> loc\(.*\))?$",
    re.MULTILINE,
)
VALUE = re.compile(r"%[\w$.#-]+")
# The type of a tensor's elements, or of a scalar.
_ELEMENT = re.compile(r"(?:^|[( ]|tensor<(?:\d+x)*)((?:bf|f|i)\d\w*)(?=[,)> ]|$)")

LLVM_FLOATS = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double"}


class Operation:
    def __init__(self, line: re.Match[str]) -> None:
        self.line = line
        self.name, self.body, self.type = line["name"], line["body"], line["type"]

    @property
    def operands(self) -> list[str]:
        return VALUE.findall(self.body)

    @property
    def elements(self) -> list[str]:
        """What each of its types holds, such as `f32`."""
        return _ELEMENT.findall(self.type)

    def step(self, index: int) -> str:
        """The name for the value of one of the operations that replace it."""
        return f"%lanemath.{self.line['result'][1:]}.{index}"

    def replaced(self, *operations: str) -> str:
        names = [*map(self.step, range(len(operations) - 1)), self.line["result"]]
        return "\n".join(
            f"{self.line['indent']}{name} = {operation}{self.line['location'] or ''}"
            for name, operation in zip(names, operations)
        )


def symbol(function: str, element: str) -> str:
    """Of one of the catalog's functions."""
    return f"lanemath_{function}_{element}"


def call(name: str, operands: list[str], type: str, result: str | None = None) -> str:
    """All operands have `type`, and by default the result has too."""
    return (
        f"tt.extern_elementwise {', '.join(operands)} "
        f'{{libname = "", libpath = "", pure = true, symbol = "{name}"}} '
        f": ({', '.join([type] * len(operands))}) -> {result or type}"
    )
