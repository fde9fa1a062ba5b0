"""The form for a question that play is waiting on: a reaction, or real dice."""

from collections.abc import Callable
from typing import Any

import htpy as h

from fracas.campaign.views.models import LogLine, Prompt
from fracas.web.components.dice_prompt import dice_fields, dice_title, given_dice
from fracas.web.components.log import briefly
from fracas.web.components.widgets import buttons, checkbox, sentence, submit
from fracas.web.live.handlers import FormValues, submitted

Give = Callable[[dict[str, Any]], object]


def prompt_card(
    prompt: Prompt, rule: str, latest: list[LogLine], give: Give, key: str
) -> h.Element:
    """Render a question for whoever must answer it, and for anyone else who is awaited."""
    if not prompt.yours:
        return h.p(".waiting", role="status")[f"Waiting for {prompt.who or 'the GM'}…"]
    cause = [h.p(".cause")[briefly(line)] for line in latest[-1:] if line.depth > 1]
    if prompt.dice:
        title, body = dice_title(prompt), dice_fields(prompt)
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
        give({"do": "answer", **given_dice(filled)})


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
