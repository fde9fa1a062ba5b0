"""The Chat page: the chat, and beside it the hand-outs."""

from functools import partial
from pathlib import Path

import htpy as h

from fracas.campaign.views.models import Message
from fracas.files.maps.map_files import read_bytes
from fracas.files.maps.pictures import Picture, handout_picture
from fracas.web.components.widgets import (
    button,
    buttons,
    card,
    empty,
    labelled,
    link,
    submit,
    tag,
    upload,
)
from fracas.web.live.handlers import FormValues, clicked, submitted, uploaded
from fracas.web.live.regions import region
from fracas.web.pages.campaign_base import CampaignPage
from fracas.web.pages.chat_panel import Audience
from fracas.web.pages.token_dialog import PICTURE_ENDINGS


class ChatPage(CampaignPage):
    """Shows the viewer's messages and hand-outs. The GM gives hand-outs here."""

    def set_up(self) -> None:
        self.handouts: list[Message] = []
        self.audience = Audience()
        self.picture: Picture | None = None  # for the hand-out that is being written

    def is_reading_chat(self) -> bool:
        return True

    def refresh(self) -> bool:
        before, self.handouts = self.handouts, self.campaign.chat.handouts()
        return super().refresh() or before != self.handouts

    def contents(self) -> h.Node:
        new = self.gm and button("New hand-out", clicked(self.begin), "primary", picture="plus")
        return (
            h.div(".heading")[
                h.h1["Chat and hand-outs"], buttons(link("Recap", self.address("recap")), new)
            ],
            h.div(".halves")[
                h.section(".card.log", aria_label="Chat", style="height:60dvh")[self.chat.render()],
                h.div(".stack")[
                    [region(self.handout_card(one)) for one in reversed(self.handouts)]
                    or card("Hand-outs", empty("The GM has handed nothing out yet."))
                ],
            ],
        )

    def handout_card(self, one: Message) -> h.Element:
        warning = "Nobody will have it any more. Undo does not bring it back."
        delete = partial(self.campaign.chat.delete, one.id)
        ask = partial(self.confirm, f"Delete {one.title}?", warning, "Delete", delete)
        return card(
            (one.title, one.to and h.small[" ", tag(f"for {one.to} only", "condition")]),
            self.chat.handout(one),
            beside=self.gm and button("Delete", clicked(ask), "small quiet"),
        )

    def begin(self) -> None:
        self.audience, self.picture = Audience(), None
        self.open("New hand-out", self.form)

    def form(self) -> h.Node:
        size = "{} by {} pixels.".format(*self.picture.pixels) if self.picture else None
        return h.form(".stack", submitted(self.give))[
            labelled(
                "Title", h.input(name="title", required=True, autocomplete="off", data_kept=True)
            ),
            labelled("Text", h.textarea(name="text", rows=5, data_kept=True)),
            buttons(
                upload("Choose a picture", uploaded(self.take), PICTURE_ENDINGS),
                h.span(".hint", role="status")[
                    f"Picture added: {size}" if size else "A PNG, JPEG or WEBP, if you want one."
                ],
            ),
            labelled("For", self.audience.render(self.chat.recipients)),
            buttons(submit("Hand it out")),
        ]

    def take(self, file: Path) -> None:
        self.picture = handout_picture(read_bytes(file))

    def give(self, filled: FormValues) -> None:
        if self.dialog is None:
            return  # the form was sent twice
        self.audience.choose(filled.get("to"))
        title, text = (str(filled.get(name, "")) for name in ("title", "text"))
        picture = self.picture.content if self.picture else None
        self.campaign.chat.hand_out(title, text, picture, self.audience.person)
        self.picture = None
        self.close_dialog()
