import os
from collections.abc import Iterator

import pytest
import triton

import lanemath


@pytest.fixture(autouse=True, scope="session")
def triton_settings(tmp_path_factory: pytest.TempPathFactory) -> None:
    triton.knobs.cache.dir = str(tmp_path_factory.mktemp("triton"))
    os.environ["TRITON_DEFAULT_FP_FUSION"] = "1"


@pytest.fixture
def interpretable(enabled: None) -> Iterator[None]:
    """The interpreter has no buffer instructions."""
    with triton.knobs.amd.scope():
        triton.knobs.amd.use_buffer_ops = False
        yield


@pytest.fixture
def enabled() -> Iterator[None]:
    lanemath.triton.enable()
    yield
    lanemath.triton.disable()
