"""Steering AMD's back end around two faults in a kernel's own arithmetic.

They are emit's `Fault::ProductMergedWithNarrowing` and `ZeroMinusBecomesNegation`.
This hides operands in optimised IR as `link` does, but in the text, since no LLVM of
ours is at hand.
"""

import itertools
import re

_TYPE = r"(?P<type>(?:<(?P<lanes>\d+) x )?(?P<element>half|bfloat|float|double)>?)"
_OPERAND = r"(?:splat \([^)]*\)|<[^>]*>|[^\s,]+)"
_SUM = re.compile(
    rf"  %\S+ = f(?:add|sub) (?:[a-z]+ )*?{_TYPE} "
    rf"(?P<left>{_OPERAND}), (?P<right>{_OPERAND})"
)
_NARROWING = re.compile(
    rf"  %\S+ = fptrunc (?:[a-z]+ )*?{_TYPE} (?P<wide>%\S+) to (?:<\d+ x )?half"
)
_MOVE = re.compile(r"^  (%\S+) = (?:insertelement|shufflevector) (.*)", re.MULTILINE)
_ZERO = re.compile(
    r"(?<![\w.%-])(?:0\.0+e\+00|f?0x[HR]?0+)(?!\w)|(?<!i32> )zeroinitializer"
)
_VALUE = re.compile(r"%[\w.$-]+")
_FUNCTION = re.compile(r"^define .*\n(?:.*\n)*?\}$", re.MULTILINE)

_INTEGERS = {"half": "i16", "bfloat": "i16", "float": "i32", "double": "i64"}


def apply(text: str) -> str:
    return _FUNCTION.sub(lambda it: _Function(it[0]).shielded(), text)


class _Function:
    def __init__(self, text: str) -> None:
        self.text = text
        self.moves: dict[str, str] = dict(_MOVE.findall(text))
        self.lines: list[str] = []
        self.numbers = itertools.count()

    def shielded(self) -> str:
        for line in self.text.split("\n"):
            if found := _SUM.match(line):
                # From the right, so that the other's place holds.
                for part in ["right", "left"]:
                    if self._has_zero(found[part]):
                        line = self._hiding(line, found, part)
            elif (found := _NARROWING.match(line)) and found["element"] == "float":
                line = self._hiding(line, found, "wide")
            self.lines.append(line)
        return "\n".join(self.lines)

    def _has_zero(self, operand: str) -> bool:
        """Whether the back end can find a constant +0, once it has split vectors up."""
        pending, seen = [operand], set[str]()
        while pending:
            text = pending.pop()
            if _ZERO.search(text):
                return True
            sources = {it for it in _VALUE.findall(text) if it in self.moves} - seen
            seen |= sources
            pending += [self.moves[it] for it in sources]
        return False

    def _hiding(self, line: str, found: re.Match[str], part: str) -> str:
        """`line`, with the same floats for that operand, of which LLVM knows nothing."""
        value, type, element = found[part], found["type"], found["element"]
        register = "v" if value.startswith("%") else "s"
        if found["lanes"]:
            hidden = "poison"
            for index in range(int(found["lanes"])):
                lane = self._add(f"extractelement {type} {value}, i32 {index}")
                lane = self._through(register, lane, element)
                hidden = self._add(
                    f"insertelement {type} {hidden}, {element} {lane}, i32 {index}"
                )
        else:
            hidden = self._through(register, value, element)
        return line[: found.start(part)] + hidden + line[found.end(part) :]

    def _through(self, register: str, value: str, element: str) -> str:
        integer = _INTEGERS[element]
        held = self._add(f"bitcast {element} {value} to {integer}")
        moved = self._add(
            f'call {integer} asm "", "={register},0"({integer} {held}) '
            "nounwind willreturn memory(none)"
        )
        return self._add(f"bitcast {integer} {moved} to {element}")

    def _add(self, instruction: str) -> str:
        name = f"%lanemath.{next(self.numbers)}"
        self.lines.append(f"  {name} = {instruction}")
        return name
