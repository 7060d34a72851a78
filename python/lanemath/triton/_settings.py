"""What `enable` was asked for, and what it cannot give."""

from dataclasses import dataclass


class UnsupportedError(RuntimeError):
    """This Triton, or this kernel, would keep math that is not lanemath's."""


@dataclass(frozen=True)
class Settings:
    tier: str
    math_only: bool

    @property
    def keeps_approximations(self) -> bool:
        """Whether a kernel that asks for an approximation by name gets it."""
        return self.math_only or self.tier == "fast"
