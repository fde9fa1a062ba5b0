"""The manual's examples work."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import fracas

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    found = [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)
        )
    ]
    assert found
    return pytest.mark.parametrize("example", found)


@examples("yaml")
def test_files_are_legal(example, tmp_path):
    (tmp_path / "example.yaml").write_text(example)
    verdict = fracas.check(tmp_path / "example.yaml")
    assert verdict.legal, verdict.problems


@examples("sh")
def test_commands_succeed(example, tmp_path):
    for line in example.splitlines():
        arguments = shlex.split(line, comments=True)[1:]
        done = subprocess.run(
            [sys.executable, "-m", "fracas", *arguments],
            cwd=tmp_path,
            capture_output=True,
            input=b"",
        )
        assert done.returncode == 0, (line, done.stderr)


@examples("python")
def test_python_runs(example, capsys):
    exec(example, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
