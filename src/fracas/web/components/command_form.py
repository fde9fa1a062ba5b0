"""Any of the table's commands, as a form."""

from collections.abc import Callable
from typing import Any

import htpy as h

from fracas.campaign.queries.forms import Form, FormField, label_of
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
from fracas.web.live.handlers import Attributes, Filled

POINTING = "pointing at"  # the name of the button that asks for the map; its value is the field


def command_form(
    form: Form,
    preset: dict[str, Any],
    sending: Attributes,
    choosing: Callable[[str], Attributes],
    *,
    beside_a_map: bool = False,
) -> h.Element:
    """`choosing` gives the handler for a blank whose choice the form has to be told of at once."""
    pointers = [
        submit("Pick on the map", "", name=POINTING, value=one.name, formnovalidate=True)
        for one in form.blanks
        if beside_a_map and one.shape == "spot"
    ]
    return h.form(".stack", sending, data_key=form.verb)[
        h.p(".hint")[form.summary],
        h.div(".fields")[
            [
                _blank(
                    one, preset.get(one.name, one.usual), choosing(one.name) if one.linked else {}
                )
                for one in form.blanks
            ]
        ],
        empty(f"{sentence(form.refusal)}.")
        if form.refusal
        else buttons(submit(sentence(form.verb)), pointers),
    ]


def as_preset(form: Form, filled: Filled) -> dict[str, Any]:
    """What brings the form back as it was filled in."""
    return {
        one.name: {"yes": True, "no": False}.get(filled[one.name])
        if one.shape == "flag"
        else filled[one.name]
        for one in form.blanks
        if one.name in filled
    }


def _blank(blank: FormField, value: Any, choosing: Attributes) -> h.Node:
    label, name = label_of(blank.name), blank.name
    if blank.shape == "flag" and blank.usual is None:
        said = "" if value is None else "yes" if value else "no"
        return labelled(
            label, select({"": "As usual", "yes": "Yes", "no": "No"}, said, {}, name=name)
        )
    if blank.shape == "flag":
        # An unticked box sends nothing, which would leave a default of yes standing.
        return h.div(".field")[
            h.input(type="hidden", name=name, value="no", data_key=f"no {name}"),
            checkbox(label, bool(value), {}, name=name, value="yes"),
        ]
    if blank.shape == "several":
        chosen = value if isinstance(value, list) else [value]
        boxes = [
            checkbox(one, one in chosen, {}, name=f"{name}[]", value=one, data_key=one)
            for one in blank.options
        ]
        return h.fieldset(".wide")[h.legend(".label")[label], h.div(".ticks")[boxes]]
    if blank.shape == "one":
        options = {"": "—"} if not blank.required else {}
        return labelled(label, select(options | blank.options, value, choosing, name=name))
    box = h.input(
        name=name,
        type="number" if blank.shape == "number" else "text",
        value="" if value is None or value in (0, []) else str(value),
        required=blank.required,
        placeholder=blank.hint or None,
        autocomplete="off",
    )
    return suggesting(label, box, blank.options)
