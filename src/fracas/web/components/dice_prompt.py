"""The parts of a form that asks for real dice."""

from typing import Any

import htpy as h

from fracas.campaign.views.models import Prompt
from fracas.web.components.widgets import labelled, submit
from fracas.web.live.handlers import FormValues

MOST_BOXES = 6


def dice_title(prompt: Prompt) -> str:
    """Say who rolls what, and why."""
    return f"{prompt.who}: roll {prompt.dice} for {prompt.purpose}"


def given_dice(filled: FormValues) -> dict[str, Any]:
    """Read the submitted boxes as the fields of a command."""
    return {"faces": " ".join(filled.get("faces", [])).replace(",", " ").split()}


def dice_fields(prompt: Prompt) -> h.Node:
    """Render a box for each die, which suits a phone's keypad; or for many, one box for all."""
    count = prompt.count or 1
    names = ["The face rolled"] if count == 1 else [f"Die {at}" for at in range(1, count + 1)]
    if count > MOST_BOXES:
        names = [f"{count} faces, with spaces between"]
    boxes = [
        labelled(
            name,
            h.input(
                name="faces[]",
                inputmode="text" if count > MOST_BOXES else "numeric",
                autocomplete="off",
                data_autofocus=at == 0,
                data_key=name,
            ),
        )
        for at, name in enumerate(names)
    ]
    return h.div(".inline")[
        boxes, submit("Enter"), submit("Roll for me", "", name="option", value="auto")
    ]
