"""Error messages for libraries that have no wheel for the running Python."""

import json
import sys
import tomllib
from importlib.metadata import packages_distributions
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from packerhand import extras
from packerhand.brains import BlockPolicy
from packerhand.brains.model_file import BUNDLED_BLOCK_MODELS
from packerhand.serve.messages import make_error_response
from packerhand.serve.tasks import warm_up


@pytest.fixture
def simulate_python(monkeypatch):
    def set_version(minor_version):
        monkeypatch.setattr(extras, "sys", SimpleNamespace(version_info=(3, minor_version, 0)))
        for module in ("onnxruntime", "h5py", "ray", "Box2D"):
            monkeypatch.setitem(sys.modules, module, None)

    return set_version


@pytest.mark.parametrize(("extra", "module"), [("train", "h5py"), ("ray", "ray"), ("labs", "Box2D")])
def test_extra_without_wheels_names_the_python_to_use(simulate_python, extra, module):
    simulate_python(15)
    with pytest.raises(extras.MissingExtraError) as error:
        extras.require_extra(extra)
    assert str(error.value) == (
        f"PackerHand's '{extra}' extra needs {module}, which has no build for Python 3.15; use Python 3.14"
    )


def test_missing_extra_on_the_pinned_python_names_the_pip_command(simulate_python):
    simulate_python(14)
    with pytest.raises(extras.MissingExtraError, match=r'pip install "\.\[ray\]"$'):
        extras.require_extra("ray")


@pytest.mark.parametrize(
    ("minor_version", "expected"), [(14, "pip install onnxruntime"), (15, "use Python 3.14")]
)
def test_brain_without_onnxruntime_names_the_remedy(simulate_python, minor_version, expected):
    simulate_python(minor_version)
    with pytest.raises(extras.MissingExtraError, match=f"needs onnxruntime.*{expected}$"):
        BlockPolicy(next(iter(BUNDLED_BLOCK_MODELS)))


def test_service_warms_up_without_onnxruntime(simulate_python, monkeypatch):
    simulate_python(15)
    methods = set()
    monkeypatch.setattr(warm_up, "warm_up_online", lambda: None)
    monkeypatch.setattr(
        "packerhand.search.planner.Planner.plan_job", lambda planner, *_: methods.add(planner.settings.method)
    )
    warm_up.warm_up_packing(None)
    assert methods == {"search"}


def test_service_reports_a_missing_library_to_the_client():
    reply = make_error_response(extras.MissingExtraError("use Python 3.14"))
    assert (reply.status, json.loads(reply.body)["error"]["message"]) == (422, "use Python 3.14")


def test_version_limits_match_the_project_files(repository_root):
    pinned_version = (repository_root / ".python-version").read_text().strip()
    assert tuple(map(int, pinned_version.split("."))) == extras._PINNED_VERSION
    project = tomllib.loads((repository_root / "pyproject.toml").read_text())["project"]
    omitted_distributions = {
        requirement.name
        for group in (project["dependencies"], *project["optional-dependencies"].values())
        for requirement in map(Requirement, group)
        if requirement.marker and not requirement.marker.evaluate({"python_version": "3.15"})
    }
    distributions = packages_distributions()
    assert omitted_distributions == {
        canonicalize_name(distributions[module][0]) for module in extras._VERSION_LIMITED_MODULES
    }
