"""The form for a question that play is waiting on: a reaction, or real dice."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import htpy as h

from fracas.campaign.views.models import LogLine, OptionView, Prompt
from fracas.gamekit.game import Game
from fracas.render.terms import term, terms_in
from fracas.web.components.body_diagram import body_figure
from fracas.web.components.dice_prompt import dice_fields, dice_title, given_dice
from fracas.web.components.log import briefly
from fracas.web.components.widgets import checkbox, percent, tag
from fracas.web.live.handlers import FormValues, submitted

MOST_ROWS = 7  # more options than this are the points of a compass
Give = Callable[[dict[str, Any]], object]


def prompt_card(
    game: Game | None, prompt: Prompt, rule: str, latest: list[LogLine], give: Give, key: str
) -> h.Element:
    """Render a question for whoever must answer it, and for anyone else who is awaited."""
    if not prompt.yours:
        return h.p(".waiting", role="status")[f"Waiting for {prompt.who or 'the GM'}…"]
    cause: h.Node = None
    if prompt.cause:
        figure = body_figure(prompt.body, prompt.struck) if prompt.body else None
        cause = h.div(".why.body")[h.p[prompt.cause, _at_stake(prompt)], figure]
    elif not prompt.dice:
        cause = [h.p(".cause")[briefly(line)] for line in latest[-1:] if line.depth > 1]
    if prompt.dice:
        title, body = dice_title(prompt), dice_fields(prompt)
    else:
        title, body = f"{prompt.who}: {prompt.question}", _options(prompt)
    return h.form(
        ".prompt",
        submitted(_answer, give),
        data_key=key,
        data_reveal=key,
        aria_label="Question",
        tabindex="-1",
        data_autofocus=not prompt.dice,
    )[
        h.h2(role="alert")[title],
        cause,
        body,
        _terms(game, prompt) if game else None,
        rule and h.details[h.summary["The rule"], h.p(".hint")[rule]],
    ]


def _answer(give: Give, filled: FormValues) -> None:
    """Give the submitted form as an `answer` command."""
    if "option" in filled:
        give({"do": "answer", "option": filled["option"], "always": "always" in filled})
    else:
        give({"do": "answer", **given_dice(filled)})


def _terms(game: Game, prompt: Prompt) -> h.Node:
    """List the terms that the options use. Inside a button, a tap on one would give the answer."""
    words = "\n".join(f"{one.does or ''}\n{one.cost or ''}" for one in prompt.choices)
    terms = [(", " * bool(at), term(game, it)) for at, it in enumerate(terms_in(game, words))]
    return terms and h.p(".hint")["Press for a meaning: ", terms]


def _at_stake(prompt: Prompt) -> h.Node:
    """Render the wounds of the part of the body that has been struck."""
    return [
        h.small[f"Wounds there so far: {part.wounds}, of a limit of {part.limit}."]
        for part in prompt.body
        if part.name == prompt.struck
    ]


def _options(prompt: Prompt) -> h.Node:
    """Render a button for each option, with what it does, its cost and its chance."""

    def row(one: OptionView) -> h.Element:
        advised = one.name == prompt.advice
        look = ".attack.primary" if advised else ".attack"
        return h.button(look, name="option", value=one.name, data_key=one.name)[
            h.span[
                h.b[one.label, advised and (" ", tag("advised"))],
                one.does and h.small[one.does],
                one.cost and h.small[f"Cost: {one.cost}."],
            ],
            one.chance
            and h.span[h.b[percent(float(Fraction(one.chance)))], h.small[one.chance_of]],
        ]

    look = ".attacks.compass" if len(prompt.choices) > MOST_ROWS else ".attacks"
    return (
        h.div(look)[map(row, prompt.choices)],
        checkbox("Always answer this way, without asking", False, {}, name="always"),
    )
