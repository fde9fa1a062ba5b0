"""The form in which the GM picks a roll, and changes it."""

from typing import Any

import htpy as h

from fracas.campaign.commands.history_commands import RESULTS
from fracas.campaign.queries.overrides import ListedRoll
from fracas.web.components.dice_prompt import split_numbers
from fracas.web.components.widgets import buttons, empty, labelled, select, submit
from fracas.web.live.handlers import Attributes, FormValues


def overrule_form(rolls: list[ListedRoll], who: str | None, on_submit: Attributes) -> h.Element:
    """Render the form, with the latest attack or else roll picked: `who`'s, if they have any."""
    if not rolls:
        return empty("Nothing has been rolled since the last command. Undo to reach further back.")
    likely = [one for one in rolls if one.who == who] or rolls
    usual = next((one for one in likely if one.is_attack), likely[0])
    choices = [
        h.label(".tick", data_key=one.number)[
            h.input(type="radio", name="roll", value=one.number, checked=one is usual),
            h.span[h.b[one.words], h.small[one.line]],
        ]
        for one in rolls
    ]
    results = select({"": "—"} | {one: one for one in RESULTS}, None, {}, name="result")
    faces = h.input(name="faces", placeholder="4 5", autocomplete="off")
    return h.form(".stack", on_submit, data_key="overrule")[
        h.fieldset[
            h.legend(".label")["The rolls since the last command, latest first"],
            h.div(".rolls", data_follow=usual.number)[choices],
        ],
        h.div(".fields")[labelled("Result", results), labelled("Dice instead", faces)],
        h.p(".hint")[
            "Give a result, or what the dice should show without bonuses: each face or, for dice "
            "that are added up, their total. Play goes on again from that roll."
        ],
        buttons(submit("Overrule")),
    ]


def overrule_command(filled: FormValues) -> dict[str, Any]:
    """Convert the submitted form to an `overrule` command."""
    return {
        "do": "overrule",
        "roll": filled.get("roll", 0),
        "result": filled.get("result") or None,
        "faces": split_numbers(str(filled.get("faces", ""))),
    }
