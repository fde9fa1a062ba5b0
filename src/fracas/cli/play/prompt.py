"""The interactive prompt, with completion and history."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from fracas.campaign.campaign import Campaign
from fracas.campaign.data_dir import data_folder
from fracas.campaign.queries.look_commands import LOOK_COMMANDS
from fracas.common.errors import FracasError
from fracas.render.text import printable


class _Completer(Completer):
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        # Complete `help` like a bare command, `odds` like `attack`, and `sheet` like `retire`.
        for word, meant in (("help ", ""), ("odds ", "attack "), ("sheet ", "retire ")):
            line = meant + line.removeprefix(word) if line.startswith(word) else line
        try:
            options, replaced = self.campaign.completions(line)
        except FracasError:
            return
        yield from (Completion(printable(one), -replaced) for one in options)
        yield from (Completion(one, -len(line)) for one in LOOK_COMMANDS if one.startswith(line))


def _history() -> History:
    """Return the history of typed lines, kept in the data folder or failing that in memory."""
    try:
        (path := data_folder() / "history").touch(0o600)
    except (FracasError, OSError):
        return InMemoryHistory()
    return FileHistory(path)


def typed_lines(campaign: Campaign) -> Iterator[str]:
    """Yield lines as they are typed. Ctrl-C clears the line, and Ctrl-D ends the input."""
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
