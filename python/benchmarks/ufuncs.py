"""Times the installed package against NumPy and SciPy, and prints the manual's table.

    python python/benchmarks/ufuncs.py [ROUNDS]

The two take turns, and each figure is the least processor time of any round.
"""

import statistics
import sys
import time
import timeit
from collections.abc import Sequence

import numpy as np
import scipy
import scipy.special

import lanemath

LENGTH = 4096
# Each function, and where its arguments lie.
RANGES: dict[str, list[tuple[float, float]]] = {
    "exp": [(-10, 10)],
    "log": [(0.01, 100)],
    "sin": [(-10, 10)],
    "tanh": [(-5, 5)],
    "power": [(0.1, 10), (-5, 5)],
    "erf": [(-3, 3)],
}


def race(ufuncs: Sequence[np.ufunc], args: Sequence[object], calls: int) -> list[float]:
    """The nanoseconds of one call of each."""
    rounds = int(sys.argv[1]) if sys.argv[1:] else 100
    timers = [
        timeit.Timer(
            "f(*args)", timer=time.thread_time, globals={"f": it, "args": args}
        )
        for it in ufuncs
    ]
    times = [[timer.timeit(calls) for timer in timers] for _ in range(rounds)]
    return [min(column) / calls * 1e9 for column in zip(*times)]


def main() -> None:
    print(f"NumPy {np.__version__}, SciPy {scipy.__version__}, {LENGTH} elements\n")
    print("| Function | Type | Ours, ns an element | Theirs | Speed-up ", end="")
    print("| Ours, ns for one element | Theirs |")
    print("| --- | --- | --: | --: | --: | --: | --: |")
    rng = np.random.default_rng(0)
    speed_ups: dict[str, list[float]] = {"float32": [], "float64": []}
    for name, ranges in RANGES.items():
        peer = scipy.special if name == "erf" else np
        ufuncs = [getattr(lanemath, name), getattr(peer, name)]
        for dtype, found in speed_ups.items():
            args = [rng.uniform(*it, LENGTH).astype(dtype) for it in ranges]
            ours, theirs = (it / LENGTH for it in race(ufuncs, args, 20))
            ours_alone, theirs_alone = race(ufuncs, [it[:1] for it in args], 500)
            print(
                f"| `{name}` | {dtype} | {ours:.2f} | {theirs:.2f} | {theirs / ours:.1f}× "
                f"| {ours_alone:.0f} | {theirs_alone:.0f} |"
            )
            if peer is np:
                found.append(theirs / ours)
    print()
    for dtype, found in speed_ups.items():
        mean = statistics.geometric_mean(found)
        print(f"Geometric mean over NumPy's five, {dtype}: {mean:.1f}×")


if __name__ == "__main__":
    main()
