"""The form for a question that play is waiting on: a reaction, or real dice."""

from collections.abc import Callable
from typing import Any

import htpy as h

from fracas.campaign.views.models import LogLine, Prompt
from fracas.web.components.log import briefly
from fracas.web.components.widgets import buttons, checkbox, labelled, sentence, submit
from fracas.web.live.handlers import FormValues, submitted

MOST_BOXES = 6
Give = Callable[[dict[str, Any]], object]


def prompt_card(
    prompt: Prompt, rule: str, latest: list[LogLine], give: Give, key: str
) -> h.Element:
    """Render a question for whoever must answer it, and for anyone else who is awaited."""
    if not prompt.yours:
        return h.p(".waiting", role="status")[f"Waiting for {prompt.who or 'the GM'}…"]
    cause = [h.p(".cause")[briefly(line)] for line in latest[-1:] if line.depth > 1]
    if prompt.dice:
        title, body = f"{prompt.who}: roll {prompt.dice} for {prompt.purpose}", _dice(prompt)
    else:
        title, body = f"{prompt.who}: {prompt.purpose}?", _options(prompt)
    return h.form(
        ".prompt",
        submitted(_answer, give),
        data_key=key,
        aria_label="Question",
        tabindex="-1",
        data_autofocus=not prompt.dice,
    )[h.h2(role="alert")[title], cause, body, rule and h.p(".hint")[rule]]


def _answer(give: Give, filled: FormValues) -> None:
    """Give the submitted form as an `answer` command."""
    if "option" in filled:
        give({"do": "answer", "option": filled["option"], "always": "always" in filled})
    else:
        give({"do": "answer", "faces": " ".join(filled.get("faces", [])).replace(",", " ").split()})


def _dice(prompt: Prompt) -> h.Node:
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


def _options(prompt: Prompt) -> h.Node:
    """Render a button for each option, with the advised one marked."""
    return (
        buttons(
            [
                submit(
                    sentence(option) + " (advised)" * (option == prompt.advice),
                    "primary" if option == prompt.advice else "",
                    name="option",
                    value=option,
                    data_key=option,
                )
                for option in prompt.options
            ]
        ),
        checkbox("Always answer so", False, {}, name="always"),
    )
