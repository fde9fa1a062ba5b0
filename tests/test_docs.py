"""The manual's examples work."""

import json
import re
import shlex
from pathlib import Path

import pytest

import fracas
from tests.command_line import run_fracas
from tests.web.servers import GM_KEY, serving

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


@pytest.mark.slow
@examples("sh")
def test_commands_succeed(example, tmp_path):
    for line in example.splitlines():
        arguments = shlex.split(line, comments=True)[1:]
        done = run_fracas(*arguments, cwd=tmp_path)
        assert done.returncode == 0, (line, done.stderr)


@examples("console")
def test_sittings_go_as_shown(example, tmp_path):
    """Lines after `>` are typed, and the others are among what is printed."""
    command, *rest = example.splitlines()
    typed = "".join(f"{line[2:]}\n" for line in rest if line.startswith("> "))
    done = run_fracas(*shlex.split(command)[2:], typed=typed, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert [line for line in rest if line not in done.stdout] == []


@pytest.mark.slow
@examples("bash")
def test_requests_are_granted(example, tmp_path):
    with serving(tmp_path) as api:
        assert api.get(api.base_url.join("/enter"), params={"key": GM_KEY}).is_redirect
        api.get(api.base_url.join("/"))  # the first visit makes the demos
        words = shlex.split(example.replace("\\\n", "").replace("$KEY", GM_KEY))
        header, body = (words[words.index(flag) + 1] for flag in ("-H", "--json"))
        reply = api.post(
            words[-1].replace("8372", str(api.port)),
            json=json.loads(body),
            headers=[header.split(": ")],
        )
        assert reply.status_code == 200, reply.text


@pytest.mark.slow
@examples("python")
def test_python_runs(example, capsys):
    exec(example, {})
    assert capsys.readouterr().out


def anchors(page):
    """Return the anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
