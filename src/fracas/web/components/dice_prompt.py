"""The parts of a form that asks for real dice."""

import re
from typing import Any

import htpy as h

from fracas.campaign.views.dice_wording import dice_to_pick_up
from fracas.campaign.views.models import Prompt
from fracas.web.components.widgets import labelled, submit
from fracas.web.live.handlers import FormValues

MOST_BOXES = 6


def dice_title(prompt: Prompt) -> str:
    """Say who rolls what, and why."""
    return f"{prompt.who}: roll {dice_to_pick_up(prompt.dice or '')[0]} for {prompt.purpose}"


def split_numbers(typed: str) -> list[str]:
    """Split what has been typed for some dice, as in `4 5`, `4, 5` or `4+5`."""
    return re.findall(r"[^\s,+]+", typed)


def given_dice(filled: FormValues) -> dict[str, Any]:
    """Read the submitted boxes as the fields of a command."""
    return {"faces": split_numbers(" ".join(filled.get("faces", [])))}


def dice_fields(prompt: Prompt) -> h.Node:
    """Render the boxes and the buttons of a prompt for dice, with what to put in them."""
    dice, rule = dice_to_pick_up(prompt.dice or "")
    if prompt.takes_total:
        boxes = [_box(f"The total of {dice}", focus=True)]
        rule = "Add up the dice alone, or type each with spaces between."
    else:
        boxes = face_boxes(prompt.count or 1, focus=True)
    return (
        h.div(".inline")[
            boxes, submit("Enter"), submit("Roll for me", "", name="option", value="auto")
        ],
        h.p(".hint")[f"{rule} Fracas adds any bonuses.".strip()],
    )


def face_boxes(count: int, *, focus: bool = False) -> list[h.Element]:
    """Render a box for each die, which suits a phone's keypad; or for many, one box for all."""
    if count > MOST_BOXES:
        return [_box(f"{count} faces, with spaces between", focus=focus, keys="text")]
    names = ["Real die"] if count == 1 else [f"Real die {at}" for at in range(1, count + 1)]
    return [_box(name, focus=focus and at == 0) for at, name in enumerate(names)]


def _box(name: str, *, focus: bool, keys: str = "numeric") -> h.Element:
    return labelled(
        name,
        h.input(
            name="faces[]", inputmode=keys, autocomplete="off", data_autofocus=focus, data_key=name
        ),
    )
