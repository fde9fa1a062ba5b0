"""The hand-out that a shared screen shows by itself, since nobody is there to open it."""

import htpy as h

from fracas.campaign.views.models import LogLine
from fracas.web.components.widgets import card
from fracas.web.pages.chat_panel import ChatPanel
from fracas.web.pages.log_panel import LogPanel


class FreshHandout:
    """Shows the latest hand-out from when it arrives until the viewer's log next changes."""

    def __init__(self, chat: ChatPanel, log: LogPanel) -> None:
        self.chat, self.log = chat, log
        self.last_line: list[LogLine] | None = None  # a list, since the log may be empty
        self.old: set[str] = set()

    def render(self) -> h.Node:
        handouts = [one for one in self.chat.messages if one.kind == "handout"]
        if (last_line := self.log.lines[-1:]) != self.last_line:
            self.last_line, self.old = last_line, {one.id for one in handouts}
        if not handouts or handouts[-1].id in self.old:
            return None
        return card(handouts[-1].title, self.chat.handout(handouts[-1], "45dvh"))
