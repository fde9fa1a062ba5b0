"""The GM's form that puts one of the table's effects on somebody, or makes one up."""

from typing import Any

import htpy as h

from fracas.campaign.queries.overrides import EffectChoices
from fracas.common.errors import IllegalError
from fracas.web.components.widgets import buttons, checkbox, labelled, select, sentence, submit
from fracas.web.live.handlers import Attributes, FormValues

KNOWN = "known"  # the name of the buttons of the table's effects
UNITS = ("rounds", "turns", "minutes", "hours")
# Each figure's label, and an example.
USUAL = {"attack": ("", "+1"), "defense": ("", "-1"), "damage": ("Damage dealt", "+2, or d6")}
FURTHER = {
    "resistance": ("Damage reduced by", "2"),
    "hurts": ("Damage each round", "d4"),
    "heals": ("Healing each round", "3"),
    "speed": ("Speed", "+2"),
    "initiative": ("Initiative", "+1"),
    "tests": ("Tests", "+1"),
    "hurts_attacker": ("Damage to attackers", "d4"),
    "immune": ("Immune to", "fire"),
}


def _box(name: str, label: str, example: str, **more: Any) -> h.Element:
    return labelled(label, h.input(name=name, placeholder=example, autocomplete="off", **more))


def effect_form(choices: EffectChoices, chosen: object, on_submit: Attributes) -> h.Element:
    """Render the form, with those who are `chosen` ticked. One click on an effect applies it."""
    ticked, terms = chosen if isinstance(chosen, list) else [chosen], choices.terms
    people = [
        checkbox(label, name in ticked, {}, name="who[]", value=name, data_key=name)
        for name, label in choices.bearers.items()
    ]
    known = [
        h.button(".button", name=KNOWN, value=name, data_key=name)[h.b[name], h.small[words]]
        for name, words in choices.known.items()
    ]
    own = {"attack": sentence(terms.attack), "defense": terms.defense} if terms else {}
    return h.form(".stack.effect-form", on_submit, data_key="effect")[
        # Enter presses a form's first button, which must not be one of the table's effects.
        h.button(hidden=True),
        h.fieldset(".wide")[h.legend(".label")["Who gets it"], h.div(".ticks")[people]],
        known and h.div(".menu", role="group", aria_label="Known effects")[known],
        h.h3["Or make one up" if known else "Make one up"],
        h.div(".fields")[
            _box("name", "Name", "Inspired"),
            _box("lasts", "Lasts", "Until ended", type="number", min=1),
            labelled("Counted in", select(UNITS, choices.usual_unit, {}, name="unit")),
            terms is not None
            and [_box(key, own.get(key, it[0]), it[1]) for key, it in USUAL.items()],
        ],
        terms is not None
        and h.details[
            h.summary["More options"],
            h.div(".fields")[[_box(key, *it) for key, it in FURTHER.items()]],
        ],
        buttons(submit("Add the effect")),
    ]


def effect_command(filled: FormValues) -> dict[str, Any]:
    """Return the command of a submitted form. What is filled in changes a known effect too."""
    name = filled.get(KNOWN) or str(filled.get("name", "")).strip()
    if not filled.get("who"):
        raise IllegalError("choose who gets the effect")
    if not name:
        raise IllegalError("give the effect a name")
    command = {"do": "effect", "who": filled["who"], "name": name}
    command |= {key: text for key in USUAL | FURTHER if (text := str(filled.get(key, "")).strip())}
    if "immune" in command:
        command["immune"] = [one for one in command["immune"].split(",") if one.strip()]
    if filled.get("lasts") and filled.get("unit") in UNITS:
        command[filled["unit"]] = filled["lasts"]
    return command
