"""Lines from a person, with completion and history."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from fracas.kit.problems import FracasError
from fracas.printing.text import printable
from fracas.table.campaign import Campaign
from fracas.table.desk.looking import LOOKING
from fracas.table.home import data_folder


class _Completer(Completer):
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        # After these, the words are those of the command that they stand in for.
        for word, meant in (("help ", ""), ("odds ", "attack "), ("sheet ", "retire ")):
            line = meant + line.removeprefix(word) if line.startswith(word) else line
        try:
            options, replaced = self.campaign.completions(line)
        except FracasError:
            return
        yield from (Completion(printable(one), -replaced) for one in options)
        yield from (Completion(one, -len(line)) for one in LOOKING if one.startswith(line))


def _history() -> History:
    try:
        (path := data_folder() / "history").touch(0o600)
    except (FracasError, OSError):
        return InMemoryHistory()
    return FileHistory(path)


def typed_lines(campaign: Campaign) -> Iterator[str]:
    """Ctrl-C clears the line, and Ctrl-D ends them."""
    session = PromptSession[str](
        completer=_Completer(campaign), history=_history(), complete_while_typing=False
    )
    while True:
        try:
            yield session.prompt("> ")
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
