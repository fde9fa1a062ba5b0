"""What people read is in everyday words, and holds on a phone as well as at a desk."""

import ast
import re
from pathlib import Path

import yaml

import fracas
from fracas.gamekit.game import TEXT_LOADER

SOURCE = Path(fracas.__file__).parent
# Not everyone has a mouse, and a sign is no way to say "over 99%".
UNWANTED = re.compile(
    r"\b(click\w*|afresh|mend(s|ed)?|deeds?|sifts?|whom|senseless)\b|[<>] ?\d+%", re.IGNORECASE
)


def sentences(path):
    """Yield the strings of several words in a file, leaving out its comments and docstrings."""
    text = path.read_text("utf-8")
    if not UNWANTED.search(text):
        return
    if path.suffix == ".yaml":
        values = (getattr(it, "value", "") for it in yaml.parse(text, TEXT_LOADER))
        # A blank such as {whom} is a field's name.
        yield from (re.sub(r"\{.*?\}", "", it) for it in values if " " in it)
        return
    nodes = list(ast.walk(ast.parse(text)))
    docstrings = {it.value for it in nodes if isinstance(it, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and node not in docstrings and " " in str(node.value):
            yield re.sub(r"\{.*?\}", "", str(node.value))


def test_no_message_has_a_word_that_we_avoid():
    found = [
        f"{path.relative_to(SOURCE)}: {sentence.strip()}"
        for path in [*SOURCE.rglob("*.py"), *SOURCE.rglob("*.yaml")]
        for sentence in sentences(path)
        if UNWANTED.search(sentence)
    ]
    assert not found, "\n".join(found)


def test_no_refusal_or_override_gives_a_square_without_its_axes():
    bare = re.compile(r"(IllegalError|mark)\(.*\},\{|return \(?f?\".* .*\},\{")
    paths = [*(SOURCE / "gamekit").rglob("*.py"), *(SOURCE / "games").rglob("*.py")]
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines())
    assert not [line.strip() for line in lines if bare.search(line)]
