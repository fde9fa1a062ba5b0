"""The page that stands in for one that cannot be shown."""

import htpy as h

from fracas.common.errors import FracasError, UnknownKeyError
from fracas.web.access.sessions import NoSessionError
from fracas.web.components.widgets import buttons, labelled, link, sentence, submit
from fracas.web.pages.base import Page
from fracas.web.state import ServerState


class ErrorPage(Page):
    """Says why a page cannot be shown. A visitor with no key is told how to get in."""

    look = "narrow"

    def __init__(self, server: ServerState, error: FracasError, back_url: str) -> None:
        super().__init__(server)
        self.error, self.back_url = error, back_url
        if isinstance(error, NoSessionError):
            self.look += " renewing"

    def body(self) -> h.Node:
        if not isinstance(self.error, UnknownKeyError):
            return h.section(".card")[
                h.h1["This page cannot be shown"],
                [h.p[sentence(one.message), "."] for one in self.error.problems],
                buttons(link("Back", self.back_url)),
            ]
        return h.section(".card")[
            h.h1["You have no seat at this table"],
            h.p["To play, ask the GM for an invitation: a code to scan, or its address."],
            h.details[
                h.summary["I am the GM"],
                h.form(".inline", method="post", action="/enter")[
                    labelled(
                        "The key that Fracas printed when it started",
                        h.input(name="key", type="password"),
                    ),
                    submit("Enter"),
                ],
            ],
        ]
