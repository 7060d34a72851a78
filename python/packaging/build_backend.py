"""maturin's build backend, with the command and its library added to the wheel.

maturin builds an extension or a program, but not both. The command goes to the
environment's `bin`, and so starts without Python. Its library goes to `libexec`, since
`pip install --target` drops what a wheel has for `lib`.
"""

import argparse
import json
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import maturin

# `data` in pyproject.toml.
_DATA = Path("python/packaging/build-with-pip")
# What cargo builds, and where it goes there.
_PLACES = {"lanemath": "scripts", "liblanemath_m.a": "data/libexec/lanemath"}

Settings = Mapping[str, Any] | None
Build = Callable[[str, Settings, str | None], str]

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"


@contextmanager
def _data_folder() -> Iterator[None]:
    shutil.rmtree(_DATA, ignore_errors=True)
    _DATA.mkdir()
    try:
        yield
    finally:
        shutil.rmtree(_DATA)


def _add_command(settings: Settings) -> None:
    if not shutil.which("cargo"):
        raise SystemExit("error: building lanemath needs Rust 1.94 or newer")
    # With the same choices as maturin, the functions are compiled once for both.
    parser = argparse.ArgumentParser(allow_abbrev=False)
    for flag in ["--profile", "--target", "--target-dir"]:
        parser.add_argument(flag, dest=flag)
    parser.set_defaults(**{"--profile": "release"})
    choices, _ = parser.parse_known_args(maturin.get_maturin_pep517_args(settings))
    command = ["cargo", "build", "--locked", "-p", "lanemath-cli", "-p", "lanemath-m"]
    command += [f"{flag}={value}" for flag, value in vars(choices).items() if value]
    command += ["--message-format=json-render-diagnostics"]
    messages = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    built = {
        Path(path).name: path
        for message in map(json.loads, messages.splitlines())
        for path in message.get("filenames", [])
    }
    for name, place in _PLACES.items():
        (_DATA / place).mkdir(parents=True)
        copy = shutil.copy(built[name], _DATA / place)
        # Rust's own libraries come with debugging data and bitcode.
        unneeded = ["--strip-debug", "--remove-section=.llvmbc"]
        subprocess.run(
            [os.environ.get("OBJCOPY", "objcopy"), *unneeded, copy], check=True
        )


def _with_command(build: Build) -> Build:
    def hook(
        wheel_directory: str,
        config_settings: Settings = None,
        metadata_directory: str | None = None,
    ) -> str:
        with _data_folder():
            _add_command(config_settings)
            return build(wheel_directory, config_settings, metadata_directory)

    return hook


build_wheel = _with_command(maturin.build_wheel)
build_editable = _with_command(maturin.build_editable)
build_sdist = _data_folder()(maturin.build_sdist)
prepare_metadata_for_build_wheel = _data_folder()(
    maturin.prepare_metadata_for_build_wheel
)
prepare_metadata_for_build_editable = prepare_metadata_for_build_wheel
