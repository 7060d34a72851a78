"""The Python in the README and the manual runs as it is written."""

import re
import runpy
from pathlib import Path
from typing import Any

import gpu
import numpy as np
import pytest
from support import assert_same_bits

ROOT = Path(__file__).parents[2]


def run_page(page: str, folder: Path) -> dict[str, Any]:
    text = (ROOT / page).read_text(encoding="utf-8")
    blocks = re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert blocks
    # Triton reads a kernel's source from its file.
    (folder / "page.py").write_text("\n".join(blocks), encoding="utf-8")
    return runpy.run_path(str(folder / "page.py"))


@pytest.mark.usefixtures("interpretable")
def test_the_examples_run_and_the_two_softmaxes_agree(tmp_path: Path) -> None:
    run_page("README.md", tmp_path)
    page = run_page("docs/python.md", tmp_path)
    for target in gpu.TARGETS:
        rows = np.random.default_rng(5).normal(size=(2, 64)).astype(np.float32)
        expected = page["softmax_on_the_cpu"](rows)
        gpu.run(gpu.compile(page["softmax"], target, width=64), rows, blocks=2)
        assert_same_bits(rows, expected)
