"""The chat as a page shows it: the viewer's latest messages, and the box for talking.

Viewers differ in what they may read, so nothing here may go through `render_shared`.
"""

from collections.abc import Hashable, Mapping
from datetime import datetime
from functools import lru_cache, partial
from itertools import takewhile

import htpy as h
from markupsafe import Markup

from fracas.campaign.chat import LONGEST_MESSAGE
from fracas.campaign.commands.context import GM
from fracas.campaign.views.models import Message
from fracas.common.errors import UnreadableError
from fracas.web import handout_pictures
from fracas.web.components.icons import icon
from fracas.web.components.widgets import button, empty, select, sentence, submit, tag
from fracas.web.live.handlers import NONSENSE, FormValues, changed, clicked, picked, submitted
from fracas.web.live.regions import region
from fracas.web.pages.command_controls import CommandHost

MESSAGES_SHOWN = 50
EVERYONE = "all"
WHISPERS_ARE_SAVED = "Not shown to the GM, but the GM's file and backups keep it."
PERSON = "to "  # and then a name, so that no name can pass for another choice


class Audience:
    """A choice of whom to send something to: everyone, one person, or any `others`."""

    def __init__(self, others: Mapping[str, str] | None = None) -> None:
        self.options = {**(others or {}), EVERYONE: "Everyone"}
        self.chosen = next(iter(self.options))

    @property
    def person(self) -> str | None:
        return self.chosen.removeprefix(PERSON) if self.chosen.startswith(PERSON) else None

    def choose(self, value: object) -> None:
        if not (isinstance(value, str) and (value in self.options or value.startswith(PERSON))):
            raise UnreadableError(NONSENSE)
        self.chosen = value

    def render(self, names: list[str], **more: str) -> h.Element:
        """Render the list. A person who has left stays chosen, or it would fall back to all."""
        people = {PERSON + name: name for name in [*names, self.person] if name}
        return select(self.options | people, self.chosen, changed(self.choose), name="to", **more)


class ChatPanel:
    """Follows the viewer's chat. `last_read` is the server's, so it lasts from page to page."""

    def __init__(self, host: CommandHost, last_read: dict[Hashable, set[str]]) -> None:
        self.host, self.chat, self.last_read = host, host.campaign.chat, last_read
        self.reader = host.campaign.path, host.view.viewer
        self.messages: list[Message] = []
        self.unread: list[Message] = []
        self.recipients: list[str] = []
        self.audience, self.messages_shown = Audience(), MESSAGES_SHOWN
        self.lines_sent = self.lines_confirmed = 0  # at once, and after a warning

    @property
    def can_send(self) -> bool:
        """Whether the viewer can talk. Only a shared screen cannot even whisper to the GM."""
        return self.host.view.yours is None or bool(self.recipients)

    def refresh(self, *, reading: bool) -> bool:
        """Fetch the messages, and say whether anything has changed. `reading` marks them read."""
        before = self.messages, self.unread, self.recipients
        self.messages = self.chat.messages(last=self.messages_shown)
        self.recipients = self.chat.recipients()
        if reading or self.reader not in self.last_read:
            self.last_read[self.reader] = {one.id for one in self.messages}
        read = self.last_read[self.reader]
        later = takewhile(lambda one: one.id not in read, reversed(self.messages))
        self.unread = [one for one in later if one.by != self.host.view.viewer]
        return before != (self.messages, self.unread, self.recipients)

    def render(self) -> h.Node:
        """Render the messages and, unless the viewer only watches, the box."""
        has_earlier = len(self.messages) == self.messages_shown
        return (
            h.div(".scroll", tabindex="0", role="log", aria_label="Messages", data_key="messages")[
                h.div[
                    has_earlier and button("Earlier", clicked(self._show_earlier), "small quiet"),
                    region(h.ol(picked(self._open_handout))[map(_item, self.messages)])
                    if self.messages
                    else empty("Nobody has said anything yet."),
                ]
            ],
            self.host.view.viewer != GM
            and self.audience.person not in (None, GM)
            and h.p(".hint")[WHISPERS_ARE_SAVED],
            self.can_send and self._form(),
        )

    def _form(self) -> h.Element:
        person = self.audience.person
        label = f"Whisper to {person}" if person else "Say to everyone"
        box = h.input(
            name="talk",
            data_key=self.lines_confirmed,  # a new key empties it
            data_cleared=self.lines_sent,
            data_kept=True,
            aria_label=label,
            placeholder=label,
            maxlength=LONGEST_MESSAGE,
            autocomplete="off",
            required=True,
        )
        return h.form(".inline.typing", submitted(self._submit), data_key="talk")[
            self.audience.render(self.recipients, aria_label="To"),
            box,
            submit("Whisper" if person else "Say", "small"),
        ]

    def _submit(self, filled: FormValues) -> None:
        self.audience.choose(filled.get("to"))
        text, to = str(filled.get("talk", "")).strip(), self.audience.person
        # Other tables take /w and /roll in the chat, and a whisper typed so must not go to all.
        if text.startswith("/"):
            raise UnreadableError(
                "nothing was sent, since the chat takes no commands. To whisper, pick a name "
                "beside the box; to roll, use Dice"
            )
        if reason := self.chat.reason_to_confirm(text):
            warning = f"{sentence(reason)}. {to or 'Everyone'} would read: “{text}”"
            self.host.confirm(
                "Send it as talk?", warning, "Send", partial(self._say_anyway, text, to)
            )
        else:
            self.chat.say(text, to)
            self.lines_sent += 1

    def _say_anyway(self, text: str, to: str | None) -> None:
        """Send a line despite a warning. Until now it has stayed in its box, to be changed."""
        self.chat.say(text, to)
        self.lines_confirmed += 1

    def _show_earlier(self) -> None:
        self.messages_shown *= 2

    def _open_handout(self, id: str) -> None:
        self.host.open(self._handout(id).title or "", lambda: self.handout(self._handout(id)))

    def _handout(self, id: str) -> Message:
        if found := next((one for one in self.chat.handouts() if one.id == id), None):
            return found
        raise UnreadableError("the GM has deleted that hand-out")

    def handout(self, one: Message, tallest: str = "none") -> h.Element:
        """Render a hand-out's picture, no higher than `tallest` in CSS, and its text."""
        picture = None
        if one.has_picture:
            name, read = f"{self.reader} {one.id}", partial(self.chat.picture, one.id)
            address = handout_pictures.publish(name, read)
            size = f"max-width:100%;max-height:{tallest}"
            picture = h.a(href=address, target="_blank")[
                h.img(src=address, alt=one.title, loading="lazy", style=size)
            ]
        return h.div(".stack")[picture, one.text and h.p(".note")[one.text]]


def summary(one: Message) -> h.Node:
    """Render a message for a glance. Only a real roll has the die in front of it."""
    who = h.strong[one.by], one.to and tag(f"to {one.to} only", "condition")
    if one.kind == "roll":
        return icon("die"), " ", who, f" rolls {one.dice}: ", h.strong[one.total]
    if one.kind == "handout":
        return icon("scroll"), " ", who, " hands out ", h.u[one.title]
    return who, f": {one.text}"


@lru_cache(maxsize=1024)
def _item(one: Message) -> Markup:
    when = f"{datetime.fromtimestamp(one.sent):%d %B, %H:%M}"
    if one.kind == "handout":
        line = h.button(".said", type="button", title=when, data_value=one.id)[summary(one)]
    else:
        working = one.working != f"[{one.total}]" and one.working  # one die needs none
        line = h.p(".said", title=when)[summary(one), working and h.small[f" {working}"]]
    return region(h.li(data_key=one.id)[line])
