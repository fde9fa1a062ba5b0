"""What is imported must be declared, and not merely come along with something else."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OUR_OWN = {"fracas", "tests", "benchmarks", "scripts", "snowballs"}


def canonical(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imported_in(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (one.name.partition(".")[0] for one in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folder", "extra"),
    [("src", "cluster"), ("tests", "dev"), ("benchmarks", "dev"), ("scripts", "dev")],
)
def test_every_imported_package_is_declared(folder, extra):
    declared = set(
        map(canonical, PROJECT["dependencies"] + PROJECT["optional-dependencies"][extra])
    )
    providers = packages_distributions()
    modules = set(imported_in(folder)) - sys.stdlib_module_names - OUR_OWN
    assert [
        name
        for name in sorted(modules)
        if declared.isdisjoint(map(canonical, providers.get(name, [name])))
    ] == []


def test_htpy_is_new_enough_to_have_iter_chunks():
    (least,) = (one.split(">=")[1] for one in PROJECT["dependencies"] if canonical(one) == "htpy")
    assert tuple(map(int, least.split("."))) >= (25, 4, 1)
