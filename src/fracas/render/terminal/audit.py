"""Renders an audit for the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from fracas.lab.audit.search import Audit
from fracas.render.reports import audit as words
from fracas.render.stand_ins import mark_line
from fracas.render.terminal.widgets import table, text


def show_audit(audit: Audit) -> Iterator[RenderableType]:
    """Render an audit's findings, and a table for each kind."""
    yield Text.assemble(text(words.title(audit), "bold"), text(f"  {words.basis(audit)}", "dim"))
    yield from map(text, words.findings(audit))
    for kind, (used, unused) in words.by_kind(audit).items():
        yield Text()
        if used:
            rows = [[words.label(row), *words.figures(row), words.remark(row)] for row in used]
            yield table([kind.capitalize(), *words.COLUMNS, ""], rows, words=(0, 1, 5))
        if unused:
            yield text(f"Never used ({kind}): {words.unused_line(unused)}")
    yield Text()
    yield from (text(one, "dim") for one in (*words.notes(audit), *mark_line(audit.stand_ins)))
