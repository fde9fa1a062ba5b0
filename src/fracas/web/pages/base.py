"""The base class of all pages: a top bar, a body, and perhaps a notice and a dialog."""

import math
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from fracas.common.errors import FracasError
from fracas.gamekit.game import Game
from fracas.render.sheets.pdf import PAPERS, Printed
from fracas.web.components.build_notice import BuildNotice
from fracas.web.components.icons import icon
from fracas.web.components.widgets import buttons, icon_button, sentence, submit
from fracas.web.live.browser_actions import Download, Navigation
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.state import ServerState

MAX_PROBLEMS = 6
THEME_BUTTON = Markup(icon_button("moon", "Light or dark", {"data-theme-switch": ""}))


@dataclass(frozen=True)
class Notice:
    """A message that stays until the viewer's next event. A good one also fades by itself."""

    lines: list[str]
    bad: bool


@dataclass(frozen=True)
class Dialog:
    """A modal dialog. `body` is called for every rendering, so that it stays up to date."""

    title: str
    body: Callable[[], h.Node]


def game_style(game: Game | None) -> str | None:
    """Return the inline style that gives an element a game's colour."""
    return f"--game:{game.colour}" if game else None


def file_name(name: str) -> str:
    """Make a safe file name from a name's letters, marks and digits, in any script."""
    kept = (it if unicodedata.category(it)[0] in "LMN" else " " for it in name.lower())
    words = unicodedata.normalize("NFC", "".join(kept)).split()
    return "-".join(words)[:40].strip("-") or "fracas"


class Page:
    """One viewer's page. A `LiveSession` refreshes it, renders it whole and runs its handlers."""

    title = "Fracas"
    look = ""  # CSS classes for the outermost element
    gm = False  # whether the viewer is the GM

    def __init__(self, server: ServerState) -> None:
        self.server = server
        self.notice: Notice | None = None
        self.build_notice = BuildNotice()
        self.dialog: Dialog | None = None
        self.browser_actions: list[Navigation | Download] = []  # still to be sent
        self.game: Game | None = None
        self.events = 0  # how many have been handled
        self.leaving = False  # the browser has been sent to another page
        self.refresh_due = math.inf  # by the monotonic clock

    def refresh(self) -> bool:
        """Reload the page's data, and return whether there is anything new to render."""
        return False

    def refresh_by(self, moment: float) -> None:
        """Ask for the next refresh to come no later than this, by the monotonic clock."""
        self.refresh_due = min(self.refresh_due, moment)

    def is_outdated(self) -> bool:
        """Say whether what the viewer may see has changed, so that the page must be made again."""
        return False

    def take_over_from(self, outdated: "Page") -> None:
        """React to having been made in place of an outdated page."""

    def after_event(self) -> None:
        """Note that one of the viewer's events has been handled."""
        self.events += 1

    def close(self) -> None:
        """Release whatever the page holds, such as pending forecasts."""

    def body(self) -> h.Node:
        """Render what goes below the top bar."""
        raise NotImplementedError

    def bar(self) -> h.Node:
        """Render the contents of the top bar."""
        return h.a(".brand", href="/")[icon("swords"), "Fracas"], h.span(".spacer")

    def show_notice(self, *lines: str) -> None:
        """Show a notice that something has worked."""
        self.notice = Notice(list(lines), bad=False)

    def show_error(self, error: FracasError) -> None:
        """Show an error's problems as a notice, leaving out the paths of the server's files."""
        lines = [
            f"Line {one.line}: {one.message}" if one.line else sentence(one.message)
            for one in error.problems
        ]
        more = [f"And {len(lines) - MAX_PROBLEMS} more."] * (len(lines) > MAX_PROBLEMS)
        self.notice = Notice(lines[:MAX_PROBLEMS] + more, bad=True)

    def open(self, title: str, body: Callable[[], h.Node]) -> None:
        """Open a dialog, in place of any other."""
        self.dialog = Dialog(title, body)

    def close_dialog(self) -> None:
        """Close the dialog."""
        self.dialog = None

    def confirm(self, title: str, warning: str, verb: str, action: Callable[[], object]) -> None:
        """Open a dialog that runs `action` if the viewer presses the button labelled `verb`."""

        def agreed(_: FormValues) -> None:
            action()
            self.close_dialog()

        self.open(
            title,
            lambda: h.form(".stack", submitted(agreed))[
                h.p[warning], buttons(submit(verb, "danger"))
            ],
        )

    def go(self, address: str) -> None:
        """Send the browser to another page."""
        self.leaving = True
        self.browser_actions.append(Navigation(address))

    def download(self, content: bytes | str, name: str, ending: str) -> None:
        """Have the browser save `content`, in a file named after `name`."""
        data = content.encode(errors="replace") if isinstance(content, str) else content
        self.browser_actions.append(Download(file_name(name) + ending, data))

    def offer_print(self, name: str, printer: Callable[[str], Printed]) -> None:
        """Open a dialog that asks for a paper size, and downloads the PDF from `printer`."""

        def send(filled: FormValues) -> None:
            printed = printer(filled["paper"] if filled.get("paper") in PAPERS else PAPERS[0])
            self.download(printed.content, name, ".pdf")
            self.close_dialog()
            if printed.warnings:
                self.notice = Notice(list(map(sentence, printed.warnings)), bad=True)

        papers = [
            submit(f"PDF on {paper}", name="paper", value=paper, data_key=paper) for paper in PAPERS
        ]
        self.open(f"Print {name}", lambda: h.form(submitted(send))[buttons(papers)])

    def render(self) -> h.Element:
        """Render the whole page."""
        dialog = (
            self.dialog is not None
            and h.dialog(data_key=self.dialog.title, aria_labelledby="dialog-title")[
                h.header[
                    h.h2("#dialog-title")[self.dialog.title],
                    icon_button("close", "Close", clicked(self.close_dialog), data_close=True),
                ],
                self._notice(),
                h.div(data_key="body")[self.dialog.body()],
            ]
        )
        return h.div(
            class_=f"app {self.look}", style=game_style(self.game), data_leaving=self.leaving
        )[
            h.header(".bar")[self.bar(), self.build_notice.render(), THEME_BUTTON],
            h.div(".page", tabindex="-1")[self.body()],
            h.div(".toast")[None if dialog else self._notice()],
            dialog,
        ]

    def _notice(self) -> h.Node:
        if (notice := self.notice) is None:
            return None
        look, role = ("notice bad", "alert") if notice.bad else ("notice", "status")
        return h.div(class_=look, role=role, data_key=f"notice {self.events}")[
            icon("warning" if notice.bad else "check"),
            h.div[[h.p[line] for line in notice.lines]],
            icon_button("close", "Dismiss", clicked(lambda: None)),
        ]
