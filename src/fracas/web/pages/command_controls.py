"""The handlers that make a page's buttons give commands, at once or by way of a form."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

import htpy as h

from fracas.campaign.campaign import Campaign
from fracas.campaign.queries import forms
from fracas.campaign.views.models import CommandView, View
from fracas.common.errors import IllegalError
from fracas.web.components.command_form import POINTING, as_preset, command_form, heading_of
from fracas.web.components.effect_form import effect_command, effect_form
from fracas.web.components.overrule_form import overrule_command, overrule_form
from fracas.web.components.widgets import button, empty, sentence
from fracas.web.live.handlers import Attributes, FormValues, changed, clicked, submitted
from fracas.web.pages.base import Dialog

Command = str | dict[str, Any]
# Takes a form's verb, the field to fill with a spot, and the form's values so far.
SpotPicker = Callable[[str, str, dict[str, Any]], None]


class CommandHost(Protocol):
    """What `CommandControls` needs of its page."""

    campaign: Campaign
    view: View
    dialog: Dialog | None

    def do(self, revision: str, command: Command, *more: Command) -> None: ...

    def open(self, title: str, body: Callable[[], h.Node]) -> None: ...

    def confirm(
        self, title: str, warning: str, verb: str, action: Callable[[], object]
    ) -> None: ...


class CommandControls:
    """Makes the handlers of a page's commands.

    Each carries the revision that it was rendered from, so that a stale click is refused.
    """

    def __init__(self, host: CommandHost) -> None:
        self.host = host
        self.pick_spot: SpotPicker | None = None  # set while the page shows a map

    def give(self, verb: str, **fields: Any) -> Attributes:
        """Make a click give a command."""
        return self.give_data({"do": verb, **fields})

    def give_data(self, command: Command) -> Attributes:
        """Make a click give a command that is already in hand, such as an offer's."""
        return clicked(self.host.do, self.host.view.revision, command)

    def give_keeping_dialog(self, verb: str, **fields: Any) -> Attributes:
        """Make a click give a command and leave the dialog open, as suits a row of switches."""

        def give(revision: str) -> None:
            dialog = self.host.dialog
            self.host.do(revision, {"do": verb, **fields})
            self.host.dialog = dialog

        return clicked(give, self.host.view.revision)

    def form(self, verb: str, *, each: bool = False, **preset: Any) -> Attributes:
        """Make a click open a command's form. With `each`, it is given once per ticked hero."""
        return clicked(self.open_form, verb, preset, each)

    def open_form(self, verb: str, preset: dict[str, Any], each: bool = False) -> None:
        """Open a command's form in a dialog, with these values filled in."""
        self.host.open(heading_of(verb), partial(self._render_form, verb, each, dict(preset)))

    def menu(self, commands: Iterable[CommandView], **preset: Any) -> h.Element:
        """Render a button for each command, with the first sentence of its summary."""
        summaries = self.host.campaign.forms.summaries()
        return h.div(".menu")[
            [
                button(
                    (
                        h.b[sentence(one.verb)],
                        h.small[summaries.get(one.verb, "")],
                    ),
                    self._menu_action(one, preset),
                )
                for one in commands
            ]
        ]

    def _menu_action(self, command: CommandView, preset: dict[str, Any]) -> Attributes:
        """Make a menu's button give its command, open its form, or ask for confirmation."""
        if command.verb == "abandon" and (fight := self.host.view.fight):
            return clicked(
                self.host.confirm,
                f"Abandon {fight.name}?",
                "Its wounds, loot and all that it used up are dropped, and the heroes are as they "
                "were before it. Undo brings it back.",
                "Abandon",
                partial(self.host.do, self.host.view.revision, {"do": "abandon"}),
            )
        return self.form(command.verb, **preset) if command.fields else self.give(command.verb)

    def _render_form(self, verb: str, each: bool, preset: dict[str, Any]) -> h.Node:
        """Render a command's form. `preset` gains each choice that other fields depend on."""
        if verb == "overrule":
            sending = submitted(self._overrule, self.host.view.revision)
            return overrule_form(self.host.campaign.overrides.rolls(), preset.get("who"), sending)
        if verb == "effect":
            sending = submitted(self._add_effect, self.host.view.revision)
            return effect_form(
                self.host.campaign.overrides.effect_choices(), preset.get("who"), sending
            )
        if (form := self.host.campaign.forms.form(verb, preset)) is None:
            return empty("That cannot be done just now.")
        if each:
            fields = [
                replace(one, shape="several") if one.name == "who" else one for one in form.fields
            ]
            form = replace(form, fields=fields)
        return command_form(
            form,
            preset,
            submitted(self._submit, self.host.view.revision, form, each),
            partial(changed, preset.__setitem__),
            beside_a_map=self.pick_spot is not None,
        )

    def _overrule(self, revision: str, filled: FormValues) -> None:
        self.host.do(revision, overrule_command(filled))

    def _add_effect(self, revision: str, filled: FormValues) -> None:
        self.host.do(revision, effect_command(filled))

    def _submit(self, revision: str, form: forms.Form, each: bool, filled: FormValues) -> None:
        """Give the command of a submitted form, or hand the form to the map to pick a spot."""
        if POINTING in filled:
            if self.pick_spot:
                self.pick_spot(form.verb, str(filled[POINTING]), as_preset(form, filled))
            return
        command = form.command(filled)
        if each and "who" not in command:
            raise IllegalError("tick at least one hero")
        for one in form.fields:
            if one.shape == "several" and one.required and one.name not in command:
                raise IllegalError(f"tick at least one under “{one.label}”")
        self.host.do(
            revision, *([command | {"who": who} for who in command["who"]] if each else [command])
        )
