"""Any command as a form to fill in, made from its own fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin

from fracas.kit.camp.scene import Activity
from fracas.kit.maps import USUAL_TERRAINS
from fracas.kit.problems import FracasError
from fracas.kit.schema import OneOf
from fracas.table import naming, planning
from fracas.table.history import History
from fracas.table.planning import Kind
from fracas.table.secrecy import Viewer
from fracas.table.steps import Step
from fracas.table.vocabulary import Vocabulary

Shape = Literal["words", "number", "flag", "one", "several", "spot"]
# Of use only in a program, or given some other way.
UNASKED = ("forced", "via", "character", "seed", "step", "renaming")
GMS_ONLY = ("secretly", "shared")
LISTED = ("food", "lodging", "gait", "location", "tactic", "secret", "result", "answer")
LABELS = {"on": "On, rather than off", "at": "Where", "to": "Where to", "against": "Opposed by"}
LABELS |= {"xp": "XP", "purpose": "The roll for", "faces": "Faces instead", "earlier": "Rolls back"}
HINTS = {
    "amount": "5, or 2d6+1",
    "faces": "4 5",
    "wounds": "0",
    "earlier": "0 is the last",
}


@dataclass(frozen=True)
class Blank:
    """Unless its shape is `one` or `several`, its `options` are only suggestions."""

    name: str
    shape: Shape
    required: bool
    usual: Any
    options: dict[str, str]  # each with its words
    hint: str


@dataclass(frozen=True)
class Form:
    verb: str
    summary: str
    blanks: list[Blank]

    def command(self, typed: dict[str, Any]) -> dict[str, Any]:
        """What is left empty keeps its default."""
        given = {one.name: typed.get(one.name) for one in self.blanks}
        if isinstance(faces := given.get("faces"), str):
            given["faces"] = faces.replace(",", " ").split()
        return {
            "do": self.verb,
            **{key: it for key, it in given.items() if it not in (None, "", [])},
        }


def form(history: History, viewer: Viewer, verb: str) -> Form | None:
    """None if the viewer has no such command just now."""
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
    return Form(
        verb, summary, sorted(blanks, key=lambda one: not one.required and one.name != "who")
    )


def in_plain_words(summary: str) -> str:
    """With each field called what a form calls it."""
    return " ".join(re.sub("`(.*?)`", lambda field: f"“{label_of(field[1])}”", summary).split())


def label_of(field: str) -> str:
    return LABELS.get(field) or field.replace("_", " ").capitalize()


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for part in get_args(annotation):
        yield from _parts(part)


def _blank(words: Vocabulary, kind: Kind, name: str) -> Blank:
    field = kind.model_fields[name]
    parts = [*_parts(field.annotation), *field.metadata]
    fixed = next((one.func for one in parts if isinstance(getattr(one, "func", 0), OneOf)), None)
    options = list(fixed.choices if fixed else words.names(kind, name))
    if name == "cost":
        options = words.world.game.referee.costs
    elif name == "terrain":
        options = USUAL_TERRAINS
    elif name in ("who", "diners") and issubclass(kind, Activity):
        options = words.viewer.own_heroes(words.world)
    shape: Shape = "words"
    if bool in parts:
        shape = "flag"
    elif options and (get_origin(field.annotation) is list or naming.takes_several(kind, name)):
        shape = "several"
    elif options and (fixed or name in LISTED or words.is_closed(kind, name) or int in parts):
        shape = "one"
    elif name in ("at", "to") and not issubclass(kind, Activity):
        shape = "spot"
    elif int in parts and name not in HINTS:
        shape = "number"
    usual = None if field.is_required() else field.default
    world = words.world
    if kind.verb == "reinforce" and name == "side" and world.fight and world.sitting:
        party = {world.fight.sides[world.fight.combatants[id].side] for id in world.sitting.heroes}
        usual = next((side for side in options if side not in party), None)
    stalls = (
        [one for one in world.scene().market() if (one.verb, one.field) == (kind.verb, name)]
        if issubclass(kind, Activity)
        else []
    )
    prices = {ware.name: f"{ware.name}: {ware.price}" for one in stalls for ware in one.wares}
    hint = "x,y" if shape == "spot" else HINTS.get(name, "Pick, or type" if options else "")
    return Blank(
        name,
        shape,
        field.is_required(),
        usual,
        {one: prices.get(one, one) for one in options},
        hint,
    )


def possible(history: History, viewer: Viewer, command: dict[str, Any]) -> bool:
    """Whether an activity would be allowed now. Nothing comes of asking."""
    try:
        plan = planning.plans_for(history, command, viewer)[-1]
        head = history.head
        history.tried(
            Step(number=head.number + 1, base=head.number, scope=plan.scope, command=plan.command),
            [],
        )
    except FracasError:
        return False
    return True
