"""Making a form for any command, from what its fields declare."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from fracas.campaign.commands import dispatch
from fracas.campaign.commands.dispatch import CommandClass, finishes_first
from fracas.campaign.commands.downtime_on_map import why_no_break
from fracas.campaign.history import History
from fracas.campaign.parsing import references
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.campaign.queries.form_options import fitting_options
from fracas.campaign.step import Step
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import FracasError
from fracas.common.models import OneOf
from fracas.gamekit.commands.common import Advance, EndFight
from fracas.gamekit.commands.fields import (
    AlwaysAsked,
    AskedIf,
    Coordinates,
    Dropdown,
    FieldSpec,
    FoesFirst,
    FormOptions,
    GmOnly,
    HeroOptions,
    Hint,
    Linked,
    NamesOf,
    Role,
    fields_of,
)
from fracas.gamekit.commands.freeform import FreeformCommand
from fracas.gamekit.downtime.base import DowntimeCommand

Shape = Literal["words", "number", "flag", "one", "several", "spot"]


@dataclass(frozen=True)
class FormField:
    """One input of a form. Unless its shape is `one` or `several`, `options` are suggestions."""

    name: str
    label: str
    shape: Shape
    required: bool
    initial: Any
    options: dict[str, str]  # each with the text that is shown for it
    hint: str
    numbers: bool  # its text is a list of numbers
    linked: bool = False  # its value affects the options of another, or the other way round


@dataclass(frozen=True)
class Form:
    """A command's inputs, in the order in which they are shown."""

    verb: str
    summary: str
    fields: list[FormField]
    refusal: str = ""  # why it cannot be given, with the choices made so far

    def command(self, typed: dict[str, Any]) -> dict[str, Any]:
        """Return the command that a filled-in form gives. An empty input keeps its default."""
        command: dict[str, Any] = {"do": self.verb}
        for one in self.fields:
            value = typed.get(one.name)
            if one.numbers and isinstance(value, str):
                value = value.replace(",", " ").split()
            if value not in (None, "", []):
                command[one.name] = value
        return command


def form(
    history: History, viewer: Viewer, verb: str, chosen: Mapping[str, Any] | None = None
) -> Form | None:
    """Return a command's form, with options that suit the values already `chosen`.

    Return None if the viewer has no such command just now.
    """
    vocabulary = Vocabulary(history.world, viewer, history.head.question)
    kind = vocabulary.verbs.get(verb)
    if kind is None or not (viewer.gm or kind.for_players):
        return None
    fields = [one for one in fields_of(kind).values() if _is_asked(vocabulary, one)]
    fields.sort(key=lambda one: not one.required and one.role is not Role.SUBJECT)
    whole = Form(verb, summary_of(kind), [_form_field(vocabulary, kind, one) for one in fields])
    return _narrowed(history, vocabulary, kind, whole, chosen or {})


def _is_asked(vocabulary: Vocabulary, field: FieldSpec) -> bool:
    if (asked := field.get(AskedIf)) and not asked.test(vocabulary.world.game):
        return False
    for_gm = field.has(GmOnly) or field.is_hidden("player's form")
    return not field.is_hidden("form") and (vocabulary.viewer.gm or not for_gm)


def _narrowed(
    history: History,
    vocabulary: Vocabulary,
    kind: CommandClass,
    whole: Form,
    chosen: Mapping[str, Any],
) -> Form:
    """Drop from each input the options that would be refused, given the inputs before it."""
    viewer, fields = vocabulary.viewer, fields_of(kind)
    values, kept_fields, why_not = dict(chosen), [], _why_too_soon(vocabulary, kind)
    needed = {one.name for one in whole.fields if one.required}
    linked = [
        one.name for one in whole.fields if any(map(fields[one.name].has, (Linked, HeroOptions)))
    ]
    for entry in whole.fields:
        name, field, refusals = entry.name, fields[entry.name], {}
        options = fitting_options(vocabulary, kind, field, list(entry.options), values)
        # For a player, the rules themselves are tried, once all else that they need is known.
        if not viewer.gm and field.role is Role.TARGET and needed - {name} <= values.keys():
            command = {"do": whole.verb, **{it: values[it] for it in needed - {name}}}
            refusals = {it: refusal(history, viewer, command | {name: it}) for it in options}
            options = [it for it in options if not refusals[it]]
        # A page may let several heroes be ticked, and give the command for each.
        value = values.get(name)
        if entry.shape == "one" and not (value in options or isinstance(value, list)):
            values.pop(name, None)
            if entry.required and options:
                values[name] = options[0]
            elif entry.required:
                none_left = f"there is {'nobody' if field.is_person else f'no {name}'} to choose"
                why_not = why_not or next(iter(refusals.values()), none_left)
        kept = {one: entry.options.get(one, one) for one in options}
        kept_fields.append(replace(entry, options=kept, linked=len(linked) > 1 and name in linked))
    return replace(whole, fields=kept_fields, refusal=why_not)


def _why_too_soon(vocabulary: Vocabulary, kind: CommandClass) -> str:
    """Return why a downtime command must wait, or "". The GM's finishes a fight that is over."""
    world = vocabulary.world
    if not (issubclass(kind, DowntimeCommand) and world.fight):
        return ""
    reason = "" if finishes_first(world, kind, vocabulary.viewer) else why_no_break(world, kind)
    return reason and f"this {reason}"


def summary_of(kind: CommandClass) -> str:
    """Return the first paragraph of a command's help, with labels in place of fields' names."""
    fields = fields_of(kind)

    def label(name: re.Match[str]) -> str:
        field = fields.get(name[1])
        return f"“{field.label if field else name[1].replace('_', ' ').capitalize()}”"

    return " ".join(re.sub("`(.*?)`", label, (kind.__doc__ or "").split("\n\n")[0]).split())


def summaries(history: History) -> dict[str, str]:
    """Return the first sentence of each command's help, by verb."""
    verbs = dispatch.verbs_of(history.world)
    return {verb: summary_of(kind).split(". ")[0].rstrip(".") for verb, kind in verbs.items()}


def _form_field(vocabulary: Vocabulary, kind: CommandClass, field: FieldSpec) -> FormField:
    options = _all_options(vocabulary, kind, field)
    shape, prices = _shape(vocabulary, kind, field, options), _prices(vocabulary, kind, field)
    if hint := field.get(Hint):
        placeholder = hint.text
    elif field.name == "difficulty" and not options:
        placeholder = vocabulary.world.game.difficulty_hint
    else:
        placeholder = "across,down" if shape == "spot" else "Pick, or type" if options else ""
    return FormField(
        name=field.name,
        label=field.label,
        shape=shape,
        required=_is_required(vocabulary, kind, field),
        initial=_initial_value(vocabulary, field, options),
        options={one: prices.get(one, one) for one in options},
        hint=placeholder,
        numbers=field.is_list and int in field.parts and not field.source,
    )


def _fixed_choices(field: FieldSpec) -> tuple[str, ...]:
    """Return the choices of a field that is declared with `one_of`."""
    validators = (getattr(one, "func", None) for one in field.parts)
    return next((one.choices for one in validators if isinstance(one, OneOf)), ())


def _all_options(vocabulary: Vocabulary, kind: CommandClass, field: FieldSpec) -> list[str]:
    if options := field.get(FormOptions):
        return options.of(vocabulary.world.game)
    if field.must_be_own and (issubclass(kind, DowntimeCommand) or field.source is NamesOf.HEROES):
        return vocabulary.viewer.own_heroes(vocabulary.world)
    return list(_fixed_choices(field) or vocabulary.names(kind, field))


def _shape(
    vocabulary: Vocabulary, kind: CommandClass, field: FieldSpec, options: list[str]
) -> Shape:
    gm, number = vocabulary.viewer.gm, int in field.parts
    if bool in field.parts:
        return "flag"
    # Only the GM can give one action to several, or set a hero against an enemy.
    if options and (references.takes_several(kind, field) if gm else field.is_list):
        return "several"
    closed = field.is_closed or (field.is_person and not gm)
    if options and (closed or number or field.has(Dropdown) or _fixed_choices(field)):
        return "one"
    if field.has(Coordinates):
        return "spot"
    return "number" if number and not field.has(Hint) else "words"


def _is_required(vocabulary: Vocabulary, kind: CommandClass, field: FieldSpec) -> bool:
    if field.role is Role.SUBJECT and issubclass(kind, FreeformCommand):
        # Leaving it out means whoever is up, so somebody must be.
        return not (vocabulary.fight and vocabulary.fight.actor())
    return field.required or field.has(AlwaysAsked)


def _initial_value(vocabulary: Vocabulary, field: FieldSpec, options: list[str]) -> Any:
    fight, fight_info = vocabulary.world.fight, vocabulary.world.fight_info
    if field.has(FoesFirst) and fight and fight_info:
        party = {fight.sides[fight.combatants[id].side] for id in fight_info.heroes}
        return next((side for side in options if side not in party), None)
    return field.default


def _prices(vocabulary: Vocabulary, kind: CommandClass, field: FieldSpec) -> dict[str, str]:
    """Return "name: price" for each of a field's options that the game's shop sells."""
    if not issubclass(kind, DowntimeCommand):
        return {}
    return {
        ware.name: f"{ware.name}: {ware.price}"
        for section in vocabulary.world.downtime().market()
        if (section.verb, section.field) == (kind.verb, field.name)
        for ware in section.wares
    }


def available(history: History, viewer: Viewer, verbs: Iterable[str]) -> list[str]:
    """Return those of these verbs that the state of the fight does not rule out."""
    world, kinds = history.world, dispatch.verbs_of(history.world)
    over = world.fight is not None and world.fight.over and not world.is_exploring
    return [
        verb
        for verb in verbs
        if verb in kinds
        and not (over and issubclass(kinds[verb], FreeformCommand | EndFight | Advance))
    ]


def _tried(history: History, viewer: Viewer, command: dict[str, Any]) -> Step:
    """Run a command without storing it, and return its step."""
    resolved, head = dispatch.resolve(history, command, viewer)[-1], history.head
    step = Step(
        number=head.number + 1, base=head.number, scope=resolved.scope, command=resolved.command
    )
    return history.run_step(step, [])[0]


def outcome(history: History, viewer: Viewer, command: dict[str, Any]) -> list[str]:
    """Return what the players' log would say of a command. Raise if it would be refused.

    Dice and fights must not be known beforehand, so return nothing for one that involves either.
    """
    step = _tried(history, viewer, command)
    return [] if step.answers or step.scope != "camp" else [line["text"] for line in step.lines[1]]


def refusal(history: History, viewer: Viewer, command: dict[str, Any]) -> str:
    """Return why a command would be refused now, or "". Nothing is changed."""
    try:
        _tried(history, viewer, command)
    except FracasError as error:
        return str(error)
    return ""


def possible(history: History, viewer: Viewer, command: dict[str, Any]) -> bool:
    """Return whether a command would be accepted now."""
    return not refusal(history, viewer, command)
