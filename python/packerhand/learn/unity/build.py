"""Locating the Unity Editor, building a headless player with it, and running the project's tests."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import platformdirs

from packerhand.errors import ResourceError
from packerhand.learn.unity.player import SUFFIXES, find_executable, format_log_tail

REPOSITORY_PROJECT = Path(__file__).parents[4] / "unity"

_METHOD = "Packer.Authoring.PlayerBuilder.Build"


class BuildTarget(NamedTuple):
    platform: str  # as in `sys.platform`
    build_target: str  # as the Editor's -buildTarget takes it
    module: str  # as Unity Hub lists it


TARGETS = {
    "linux": BuildTarget("linux", "Linux64", "Linux Build Support (Mono)"),
    "macos": BuildTarget("darwin", "OSXUniversal", "Mac Build Support (Mono)"),
    "windows": BuildTarget("win32", "Win64", "Windows Build Support (Mono)"),
}


def build_player(
    editor: Path, project: Path, target: BuildTarget, output_directory: Path, model_path: Path | None = None
) -> Path:
    """Build the player in `output_directory` and return its path. It runs `model_path` without a trainer."""
    player, log = output_directory / f"PackerHand{SUFFIXES[target.platform]}", output_directory / "build.log"
    arguments: list[str | Path] = ["-quit", "-buildTarget", target.build_target]
    arguments += ["-executeMethod", _METHOD, "--output", player.absolute()]
    arguments += ["--brain", model_path.absolute()] if model_path else []
    status = _run_editor(editor, project, arguments, log)
    if status or not player.exists():
        raise ResourceError(
            f"the Editor built no player (status {status}). It needs a licence, the network for "
            f"its packages, the project closed in other Editors, and Unity Hub's module {target.module}.\n"
            f"{format_log_tail(log)}",
            "build_failed",
        )
    return player


def run_editor_tests(
    editor: Path, project: Path, output_directory: Path
) -> Iterator[tuple[str, list[str], int]]:
    """Run the project's tests. Yield each mode, the names of its failed tests, and its test count."""
    for mode in ("EditMode", "PlayMode"):  # the first generates the scenes of the second
        results, log = output_directory / f"{mode}.xml", output_directory / f"{mode}.log"
        results.unlink(missing_ok=True)
        arguments: list[str | Path] = ["-runTests", "-testPlatform", mode, "-testResults", results.absolute()]
        status, cases = _run_editor(editor, project, arguments, log), []
        with suppress(OSError, ElementTree.ParseError):
            cases = list(ElementTree.parse(results).iter("test-case"))
        if not cases:
            raise ResourceError(
                f"the Editor ran no {mode} test (status {status}). It needs a licence, the network for its "
                f"packages, and the project closed in other Editors.\n{format_log_tail(log)}",
                "build_failed",
            )
        yield mode, [case.get("fullname", "") for case in cases if case.get("result") != "Passed"], len(cases)


def _run_editor(editor: Path, project: Path, arguments: Sequence[str | Path], log: Path) -> int:
    """Run the Editor in batch mode, and return its exit status."""
    options = ["-batchmode", "-nographics", *arguments, "-logFile", "-", "-projectPath", project.absolute()]
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("wb") as output:
            command = list(map(str, [editor.absolute(), *options]))
            return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.STDOUT)
    except OSError as error:
        raise ResourceError(f"cannot build: {error.filename}: {error.strerror}", "build_failed") from None


_PROGRAMS = ("Editor/Unity", "Editor/Unity.exe", "Unity.app")  # relative to one version's directory
_VERSION = re.compile(r"(\d+)\.(\d+)\.(\d+)[abfp]\d+")


def read_editor_version(project: Path) -> str:
    with suppress(OSError):
        text = (project / "ProjectSettings" / "ProjectVersion.txt").read_text(encoding="utf-8")
        if version := _VERSION.search(text):
            return version[0]
    raise ResourceError(f"--project: no Unity project at {project}", "project_not_found")


def find_editor(project: Path, given: Path | None = None) -> Path:
    """Return the given Editor, or Unity Hub's nearest to the project's version within its major version."""
    expected = read_editor_version(project)
    if given:
        if program := _find_editor_executable(given):
            return program
        raise ResourceError(f"--unity: there is no Unity Editor at {given}", "editor_not_found")
    major, minor, _ = _parse_version(expected)
    hubs = list_hub_directories()
    installed = [
        (directory.name.startswith(expected), numbers[1] == minor, numbers, program)
        for hub in hubs
        for directory in hub.glob("*")
        if (numbers := _parse_version(directory.name))[0] == major
        and (program := _find_editor_executable(directory))
    ]
    if not installed:
        raise ResourceError(
            f"no Unity 6 Editor was found in {' or '.join(map(str, hubs))}. Install Unity Hub "
            f"(https://unity.com/download), sign in for a licence, and install Unity {expected} with it; "
            "or name an Editor with --unity. Training needs no Unity: try packer train",
            "editor_not_found",
        )
    return max(installed)[-1]


def list_hub_directories() -> list[Path]:
    """Return Unity Hub's default installation directory, and the one set in its preferences."""
    defaults = {"darwin": "/Applications/Unity/Hub/Editor", "win32": "C:/Program Files/Unity/Hub/Editor"}
    directories = [Path(defaults.get(sys.platform, Path.home() / "Unity/Hub/Editor"))]
    hub_config = platformdirs.user_config_path("UnityHub", False, roaming=True)
    with suppress(OSError, ValueError, TypeError):
        if chosen := json.loads((hub_config / "secondaryInstallPath.json").read_bytes()):
            directories.append(Path(chosen))
    return directories


def _find_editor_executable(path: Path) -> Path | None:
    programs = (find_executable(each) for each in (path, *(path / name for name in _PROGRAMS)))
    return next(filter(None, programs), None)


def _parse_version(name: str) -> tuple[int, ...]:
    version = _VERSION.match(name)
    return tuple(map(int, version.groups())) if version else (0, 0, 0)
