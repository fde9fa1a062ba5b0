"""Any command as a form to fill in, made from its own fields."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args, get_origin

from fracas.campaign.commands import dispatch
from fracas.campaign.commands.dispatch import Kind
from fracas.campaign.history import History
from fracas.campaign.parsing import references
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.campaign.queries.form_options import fitting_options
from fracas.campaign.step import Step
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import FracasError
from fracas.common.models import OneOf
from fracas.gamekit.commands.common import Advance, EndFight
from fracas.gamekit.commands.freeform import FreeformCommand
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.grid.maps import USUAL_TERRAINS

Shape = Literal["words", "number", "flag", "one", "several", "spot"]
# Of use only in a program, or given some other way.
UNASKED = ("forced", "via", "character", "seed", "step", "renaming", "exact")
GMS_ONLY = ("secretly", "shared")
LISTED = ("food", "lodging", "gait", "location", "tactic", "secret", "result", "answer")
LINKED = ("who", "target", "against", "patient", "reaction", "answer", "secret")
TRIED = ("target", "patient")
LABELS = {"on": "On, rather than off", "at": "Where", "to": "Where to", "against": "Opposed by"}
LABELS |= {"xp": "XP", "purpose": "The roll for", "faces": "Faces instead", "earlier": "Rolls back"}
HINTS = {
    "amount": "5, or 2d6+1",
    "faces": "4 5",
    "wounds": "0",
    "earlier": "0 is the last",
}


@dataclass(frozen=True)
class FormField:
    """Unless its shape is `one` or `several`, its `options` are only suggestions."""

    name: str
    shape: Shape
    required: bool
    usual: Any
    options: dict[str, str]  # each with its words
    hint: str
    linked: bool = False  # its choice bears on the options of another, or the other way round


@dataclass(frozen=True)
class Form:
    verb: str
    summary: str
    blanks: list[FormField]
    refusal: str = ""  # why it cannot be given, with the choices made so far

    def command(self, typed: dict[str, Any]) -> dict[str, Any]:
        """What is left empty keeps its default."""
        given = {one.name: typed.get(one.name) for one in self.blanks}
        if isinstance(faces := given.get("faces"), str):
            given["faces"] = faces.replace(",", " ").split()
        return {
            "do": self.verb,
            **{key: it for key, it in given.items() if it not in (None, "", [])},
        }


def form(
    history: History, viewer: Viewer, verb: str, chosen: Mapping[str, Any] | None = None
) -> Form | None:
    """None if the viewer has no such command just now. The options suit what is `chosen`."""
    words = Vocabulary(history.world, viewer, history.head.question)
    kind = words.verbs.get(verb)
    if kind is None or not (viewer.gm or kind.for_players):
        return None
    names = [
        name
        for name in kind.model_fields
        if name not in UNASKED and (viewer.gm or name not in GMS_ONLY)
    ]
    if verb == "award":
        earned = words.world.game.character_file.model_fields
        names = [name for name in names if name not in ("xp", "advances") or name in earned]
    summary = in_plain_words((kind.__doc__ or "").split("\n\n")[0])
    blanks = [_blank(words, kind, name) for name in names]
    blanks.sort(key=lambda one: not one.required and one.name != "who")
    return _narrowed(history, words, kind, Form(verb, summary, blanks), chosen or {})


def _narrowed(
    history: History, words: Vocabulary, kind: Kind, whole: Form, chosen: Mapping[str, Any]
) -> Form:
    """Leaves out of each blank the options that would be refused, given the blanks before it."""
    said, blanks, why_not = dict(chosen), [], _too_soon(words, kind)
    needed = {one.name for one in whole.blanks if one.required}
    linked = len({one.name for one in whole.blanks} & set(LINKED)) > 1
    for blank in whole.blanks:
        name, refusals = blank.name, {}
        options = fitting_options(words, kind, name, list(blank.options), said)
        # For a player, the rules themselves are tried, once all else that they need is known.
        if not words.viewer.gm and name in TRIED and needed - {name} <= said.keys():
            command = {"do": whole.verb, **{it: said[it] for it in needed - {name}}}
            refusals = {it: refusal(history, words.viewer, command | {name: it}) for it in options}
            options = [it for it in options if not refusals[it]]
        # A page may let several heroes be ticked, and give the command for each.
        if blank.shape == "one" and not (said.get(name) in options or type(said.get(name)) is list):
            said.pop(name, None)
            if blank.required and options:
                said[name] = options[0]
            elif blank.required:
                why_not = why_not or next(iter(refusals.values()), _none_left(name))
        kept = {one: blank.options.get(one, one) for one in options}
        blanks.append(replace(blank, options=kept, linked=linked and name in LINKED))
    return replace(whole, blanks=blanks, refusal=why_not)


def _too_soon(words: Vocabulary, kind: Kind) -> str:
    """For the GM, what belongs after a fight finishes one that is over."""
    fight = words.world.fight
    waits = issubclass(kind, DowntimeCommand) and fight and not (fight.over and words.viewer.gm)
    return "this must wait until the fight is finished" if waits else ""


def _none_left(field: str) -> str:
    return f"there is {'nobody' if field in references.PEOPLE else f'no {field}'} to choose"


def in_plain_words(summary: str) -> str:
    """With each field called what a form calls it."""
    return " ".join(re.sub("`(.*?)`", lambda field: f"“{label_of(field[1])}”", summary).split())


def label_of(field: str) -> str:
    return LABELS.get(field) or field.replace("_", " ").capitalize()


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for part in get_args(annotation):
        yield from _parts(part)


def _blank(words: Vocabulary, kind: Kind, name: str) -> FormField:
    field = kind.model_fields[name]
    parts = [*_parts(field.annotation), *field.metadata]
    fixed = next((one.func for one in parts if isinstance(getattr(one, "func", 0), OneOf)), None)
    options = list(fixed.choices if fixed else words.names(kind, name))
    if name == "cost":
        options = words.world.game.referee.costs
    elif name == "terrain":
        options = USUAL_TERRAINS
    elif name in ("who", "diners") and issubclass(kind, DowntimeCommand):
        options = words.viewer.own_heroes(words.world)
    gm = words.viewer.gm
    # Only the GM can give one action to several, or set a hero against an enemy.
    several = references.takes_several(kind, name) if gm else references.is_list(kind, name)
    closed = words.is_closed(kind, name) or (name == "against" and not gm)
    shape: Shape = "words"
    if bool in parts:
        shape = "flag"
    elif options and (get_origin(field.annotation) is list or several):
        shape = "several"
    elif options and (fixed or name in LISTED or closed or int in parts):
        shape = "one"
    elif name in ("at", "to") and not issubclass(kind, DowntimeCommand):
        shape = "spot"
    elif int in parts and name not in HINTS:
        shape = "number"
    usual = None if field.is_required() else field.default
    world = words.world
    if kind.verb == "reinforce" and name == "side" and world.fight and world.fight_info:
        party = {
            world.fight.sides[world.fight.combatants[id].side] for id in world.fight_info.heroes
        }
        usual = next((side for side in options if side not in party), None)
    stalls = (
        [one for one in world.downtime().market() if (one.verb, one.field) == (kind.verb, name)]
        if issubclass(kind, DowntimeCommand)
        else []
    )
    prices = {ware.name: f"{ware.name}: {ware.price}" for one in stalls for ware in one.wares}
    hint = "x,y" if shape == "spot" else HINTS.get(name, "Pick, or type" if options else "")
    return FormField(
        name,
        shape,
        field.is_required() or (name == "who" and _must_name_who(words, kind)),
        usual,
        {one: prices.get(one, one) for one in options},
        hint,
    )


def _must_name_who(words: Vocabulary, kind: Kind) -> bool:
    """Whether leaving it out would mean everyone for an award, or whoever is up when nobody is."""
    nobody_is_up = not (words.fight and words.fight.actor())
    return kind.verb == "award" or (issubclass(kind, FreeformCommand) and nobody_is_up)


def on_offer(history: History, viewer: Viewer, verbs: Iterable[str]) -> list[str]:
    """Those of the GM's commands that the state of the fight does not rule out."""
    world, kinds = history.world, dispatch.verbs_of(history.world)
    over = world.fight is not None and world.fight.over
    return [
        verb
        for verb in verbs
        if verb in kinds
        and not (over and issubclass(kinds[verb], FreeformCommand | EndFight | Advance))
    ]


def refusal(history: History, viewer: Viewer, command: dict[str, Any]) -> str:
    """Why a command would be refused now, if it would be. Nothing comes of asking."""
    try:
        plan = dispatch.plans_for(history, command, viewer)[-1]
        head = history.head
        history.tried(
            Step(number=head.number + 1, base=head.number, scope=plan.scope, command=plan.command),
            [],
        )
    except FracasError as error:
        return str(error)
    return ""


def possible(history: History, viewer: Viewer, command: dict[str, Any]) -> bool:
    return not refusal(history, viewer, command)
