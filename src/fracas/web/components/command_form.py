"""The HTML form for any command."""

from collections.abc import Callable
from typing import Any

import htpy as h

from fracas.campaign.queries.forms import Form, FormField
from fracas.web.components.widgets import (
    buttons,
    checkbox,
    empty,
    labelled,
    select,
    sentence,
    submit,
    suggesting,
)
from fracas.web.live.handlers import Attributes, FormValues

POINTING = "pointing at"  # the name of the button that asks for the map; its value is the field


def title_of(verb: str) -> str:
    """Word a command for its form's button. `special` is no verb, and takes items."""
    return {"special": "Use", "find": "Add an item"}.get(verb) or sentence(verb)


def heading_of(verb: str) -> str:
    """Word a command for its form's heading, as the button that opens it does."""
    return {"ask": "Ask for a roll", "test": "Roll a test"}.get(verb) or title_of(verb)


def command_form(
    form: Form,
    preset: dict[str, Any],
    on_submit: Attributes,
    on_change: Callable[[str], Attributes],
    *,
    beside_a_map: bool = False,
) -> h.Element:
    """Render a form. `on_change` gives the handler of a field that others' options depend on."""
    pointers = [
        submit("Pick on the map", "", name=POINTING, value=one.name, formnovalidate=True)
        for one in form.fields
        if beside_a_map and one.shape == "spot"
    ]
    return h.form(".stack", on_submit, data_key=form.verb)[
        h.p(".hint")[form.summary],
        h.div(".fields")[
            [
                _field(
                    one,
                    preset.get(one.name, one.initial),
                    on_change(one.name) if one.linked else {},
                )
                for one in form.fields
            ]
        ],
        empty(f"{sentence(form.refusal)}.")
        if form.refusal
        else buttons(submit(title_of(form.verb)), pointers),
    ]


def as_preset(form: Form, filled: FormValues) -> dict[str, Any]:
    """Convert a submitted form to the preset that reopens it as it was filled in."""
    return {
        one.name: {"yes": True, "no": False}.get(filled[one.name])
        if one.shape == "flag"
        else filled[one.name]
        for one in form.fields
        if one.name in filled
    }


def _field(field: FormField, value: Any, on_change: Attributes) -> h.Node:
    """Render one field, with the control that suits its shape."""
    label, name = field.label, field.name
    if field.shape == "flag" and field.initial is None:
        said = "" if value is None else "yes" if value else "no"
        return labelled(
            label, select({"": "As usual", "yes": "Yes", "no": "No"}, said, {}, name=name)
        )
    if field.shape == "flag":
        # An unticked box sends nothing, which would leave a default of yes standing.
        return h.div(".field")[
            h.input(type="hidden", name=name, value="no", data_key=f"no {name}"),
            checkbox(label, bool(value), {}, name=name, value="yes"),
        ]
    if field.shape == "several":
        chosen = value if isinstance(value, list) else [value]
        boxes = [
            checkbox(one, one in chosen, {}, name=f"{name}[]", value=one, data_key=one)
            for one in field.options
        ]
        return h.fieldset(".wide")[h.legend(".label")[label], h.div(".ticks")[boxes]]
    if field.shape == "one":
        options = {"": "—"} if not field.required else {}
        return labelled(label, select(options | field.options, value, on_change, name=name))
    box = h.input(
        name=name,
        type="number" if field.shape == "number" else "text",
        value="" if value is None or value in (0, []) else str(value),
        required=field.required,
        placeholder=field.hint or None,
        autocomplete="off",
    )
    return suggesting(label, box, field.options)
