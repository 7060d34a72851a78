"""Steering Triton's LLVM around the back ends' faults in a kernel's own arithmetic.

It hides operands in optimised IR, as `link` does in `steps/shield.rs`, but on the text,
since no LLVM of ours is at hand. The faults have their names from emit's `Fault`.
"""

import itertools
import re

_TYPE = r"(?P<type>(?:<(?P<lanes>\d+) x )?(?P<element>half|bfloat|float|double)>?)"
_OPERAND = r"(?:splat \([^)]*\)|<[^>]*>|[^\s,]+)"
_START = r"^  %\S+ = "
_BINARY = re.compile(
    rf"{_START}(?P<opcode>fadd|fsub|fcmp) (?:[a-z]+ )*?{_TYPE} "
    rf"(?P<left>{_OPERAND}), (?P<right>{_OPERAND})"
)
_NARROWING = re.compile(
    rf"{_START}fptrunc (?:[a-z]+ )*?{_TYPE} (?P<wide>%\S+) to (?:<\d+ x )?half"
)
_MOVE = re.compile(r"^  (%\S+) = (?:insertelement|shufflevector) (.*)", re.MULTILINE)
_SELECT = re.compile(r"^  %\S+ = select .*?i1>? (%\S+), (.*)", re.MULTILINE)
_ZERO = re.compile(
    r"(?<![\w.%])(?:-?0\.0+e\+00|f?0x[HR]?[08]0+)(?!\w)|(?<!i32> )zeroinitializer"
)
_VALUE = re.compile(r"%[\w.$-]+")
_FUNCTION = re.compile(r"^define .*\n(?:.*\n)*?\}$", re.MULTILINE)

_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64}
_PTX_REGISTERS = {16: "h", 32: "r", 64: "l"}


def apply(text: str, is_amd: bool) -> str:
    return _FUNCTION.sub(lambda it: _Function(it[0], is_amd).shielded(), text)


class _Function:
    def __init__(self, text: str, is_amd: bool) -> None:
        self.text, self.is_amd = text, is_amd
        self.moves: dict[str, str] = dict(_MOVE.findall(text))
        self.choices: dict[str, list[str]] = {}
        for condition, operands in _SELECT.findall(text):
            self.choices.setdefault(condition, []).append(operands)
        self.lines: list[str] = []
        self.numbers = itertools.count()

    def shielded(self) -> str:
        for line in self.text.split("\n"):
            if found := _BINARY.match(line) or _NARROWING.match(line):
                # From the right, so that the places of the others hold.
                for part in sorted(self._at_risk(found), key=found.start, reverse=True):
                    hidden = self._hidden(found[part], found)
                    line = line[: found.start(part)] + hidden + line[found.end(part) :]
            self.lines.append(line)
        return "\n".join(self.lines)

    def _at_risk(self, found: re.Match[str]) -> list[str]:
        if found.re is _NARROWING:
            # ProductMergedWithNarrowing
            return ["wide"] if self.is_amd and found["element"] == "float" else []
        zeros = [it for it in ["left", "right"] if self._has_zero(found[it])]
        if found["opcode"] != "fcmp":
            # ZeroMinusBecomesNegation
            return zeros if self.is_amd else []
        if self.is_amd and re.search(" (one|ueq) ", found[0]):
            # SelectTakesComparedValue
            return [it for it in ["left", "right"] if not found[it].startswith("%")]
        # SelectBecomesExtreme
        choices = self.choices.get(found[0].split()[0], [])
        return zeros if any(map(self._has_zero, choices)) else []

    def _has_zero(self, operands: str) -> bool:
        """Whether the back end can find a constant zero, once it has split vectors up."""
        pending, seen = [operands], set[str]()
        while pending:
            text = pending.pop()
            if _ZERO.search(text):
                return True
            sources = {it for it in _VALUE.findall(text) if it in self.moves} - seen
            seen |= sources
            pending += [self.moves[it] for it in sources]
        return False

    def _hidden(self, value: str, user: re.Match[str]) -> str:
        """The same floats, of which LLVM knows nothing."""
        type, element = user["type"], user["element"]
        is_constant = not value.startswith("%")
        if not user["lanes"]:
            return self._through_register(value, element, is_constant)
        whole = "poison"
        for index in range(int(user["lanes"])):
            lane = self._add(f"extractelement {type} {value}, i32 {index}")
            lane = self._through_register(lane, element, is_constant)
            whole = self._add(
                f"insertelement {type} {whole}, {element} {lane}, i32 {index}"
            )
        return whole

    def _through_register(self, value: str, element: str, is_constant: bool) -> str:
        bits = _BITS[element]
        if self.is_amd:
            assembly = '"", "=s,0"' if is_constant else '"", "=v,0"'
        else:
            register = _PTX_REGISTERS[bits]
            assembly = f'"mov.b{bits} $0, $1;", "={register},{register}"'
        held = self._add(f"bitcast {element} {value} to i{bits}")
        moved = self._add(
            f"call i{bits} asm {assembly}(i{bits} {held}) nounwind willreturn memory(none)"
        )
        return self._add(f"bitcast i{bits} {moved} to {element}")

    def _add(self, instruction: str) -> str:
        name = f"%lanemath.{next(self.numbers)}"
        self.lines.append(f"  {name} = {instruction}")
        return name
