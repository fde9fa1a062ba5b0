"""What every page has: a bar, a notice, perhaps a dialog, and errands for the browser."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

import htpy as h
from nicegui import Client

from fracas.common.errors import FracasError
from fracas.gamekit.game import Game
from fracas.render.sheets.pdf import PAPERS, Printed
from fracas.web.components.icons import icon
from fracas.web.components.widgets import buttons, icon_button, sentence, submit
from fracas.web.live.handlers import Filled, clicked, submitted
from fracas.web.state import ServerState

Errand = Callable[[Client], object]
MOST_PROBLEMS = 6


@dataclass(frozen=True)
class Notice:
    lines: list[str]
    bad: bool


@dataclass(frozen=True)
class Dialog:
    title: str
    body: Callable[[], h.Node]


def game_style(game: Game | None) -> str | None:
    return f"--game:{game.colour}" if game else None


def file_name(name: str) -> str:
    """The name's letters, marks and digits, in any script, with hyphens between its words."""
    kept = (it if unicodedata.category(it)[0] in "LMN" else " " for it in name.lower())
    words = unicodedata.normalize("NFC", "".join(kept)).split()
    return "-".join(words)[:40].strip("-") or "fracas"


class Page:
    title = "Fracas"
    look = ""

    def __init__(self, site: ServerState) -> None:
        self.site = site
        self.notice: Notice | None = None
        self.dialog: Dialog | None = None
        self.errands: list[Errand] = []
        self.game: Game | None = None
        self.events = 0
        self.leaving = False  # the browser has been sent to another page

    def refresh(self) -> bool:
        """Catches up, and says whether there is anything new to draw."""
        return False

    def touched(self) -> None:
        """Its viewer has done something."""
        self.events += 1

    def close(self) -> None:
        pass

    def body(self) -> h.Node:
        raise NotImplementedError

    def bar(self) -> h.Node:
        return h.a(".brand", href="/")[icon("swords"), "Fracas"], h.span(".spacer")

    def say(self, *lines: str) -> None:
        self.notice = Notice(list(lines), bad=False)

    def refuse(self, error: FracasError) -> None:
        """With no path of the server's."""
        lines = [
            f"Line {one.line}: {one.message}" if one.line else sentence(one.message)
            for one in error.problems
        ]
        more = [f"And {len(lines) - MOST_PROBLEMS} more."] * (len(lines) > MOST_PROBLEMS)
        self.notice = Notice(lines[:MOST_PROBLEMS] + more, bad=True)

    def open(self, title: str, body: Callable[[], h.Node]) -> None:
        self.dialog = Dialog(title, body)

    def shut(self) -> None:
        self.dialog = None

    def confirm(self, title: str, warning: str, verb: str, action: Callable[[], object]) -> None:
        def agreed(_: Filled) -> None:
            action()
            self.shut()

        self.open(
            title,
            lambda: h.form(".stack", submitted(agreed))[
                h.p[warning], buttons(submit(verb, "danger"))
            ],
        )

    def go(self, address: str) -> None:
        self.leaving = True
        self.errands.append(lambda client: client.open(address))

    def download(self, content: bytes | str, name: str, ending: str) -> None:
        data = content.encode(errors="replace") if isinstance(content, str) else content
        self.errands.append(lambda client: client.download(data, file_name(name) + ending))

    def offer_print(self, name: str, printer: Callable[[str], Printed]) -> None:
        def send(filled: Filled) -> None:
            printed = printer(filled["paper"] if filled.get("paper") in PAPERS else PAPERS[0])
            self.download(printed.content, name, ".pdf")
            self.shut()
            if printed.warnings:
                self.notice = Notice(list(map(sentence, printed.warnings)), bad=True)

        papers = [
            submit(f"PDF on {paper}", name="paper", value=paper, data_key=paper) for paper in PAPERS
        ]
        self.open(f"Print {name}", lambda: h.form(submitted(send))[buttons(papers)])

    def draw(self) -> h.Element:
        theme = icon_button("moon", "Light or dark", {"data-theme-switch": ""})
        dialog = (
            self.dialog is not None
            and h.dialog(data_key=self.dialog.title, aria_labelledby="dialog-title")[
                h.header[
                    h.h2("#dialog-title")[self.dialog.title],
                    icon_button("close", "Close", clicked(self.shut), data_close=True),
                ],
                self._notice(),
                h.div(data_key="body")[self.dialog.body()],
            ]
        )
        return h.div(
            class_=f"app {self.look}", style=game_style(self.game), data_leaving=self.leaving
        )[
            h.header(".bar")[self.bar(), theme],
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
