"""What a panel or a shared dialog may use of the page that it is on."""

from collections.abc import Callable, Hashable
from typing import Protocol

import htpy as h
from markupsafe import Markup

from fracas.gamekit.game import Game
from fracas.render.sheets.pdf import Printed
from fracas.web.pages.command_controls import CommandControls, CommandHost


class PanelHost(CommandHost, Protocol):
    """The services that every `GamePage` has. A panel sees none of its page's own state."""

    game: Game
    gm: bool
    controls: CommandControls

    def address(self, section: str, of: str = "") -> str: ...

    def render_shared(self, name: Hashable, render: Callable[[], h.Node]) -> Markup: ...

    def refresh_by(self, moment: float) -> None: ...

    def show_notice(self, *lines: str) -> None: ...

    def close_dialog(self) -> None: ...

    def download(self, content: bytes | str, name: str, ending: str) -> None: ...

    def offer_print(self, name: str, printer: Callable[[str], Printed]) -> None: ...
