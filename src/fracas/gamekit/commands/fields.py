"""Annotations with which a command declares what its fields mean.

Parsing, completion, name resolution, forms and the permission check all read these, by
`fields_of`. None of them changes what a field accepts, or how it is stored::

    class Volley(Act):
        target: Target[CombatantRef]
        arrows: Annotated[Count, Positional(), Label("How many")] = 1
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from fracas.common.models import Count, Flag, Instruction, Name
from fracas.gamekit.game import Command, Game
from fracas.gamekit.grid.maps import Square

T = TypeVar("T")
Shortcuts = dict[str, dict[str, Any]]  # other words for a verb, each with the arguments it implies


# Which names a field takes.


class NamesOf(Enum):
    """Where the names that a field takes come from."""

    COMBATANTS = auto()  # the command gets the combatant's id
    SIDES = auto()  # the command gets the side's number
    HEROES = auto()
    HEROES_OR_ENEMIES = auto()  # only the GM may name an enemy
    PARTICIPANTS = auto()  # combatants in a fight, and otherwise heroes
    PARTICIPANTS_OR_GM = auto()
    ENEMIES = auto()
    CONDITIONS = auto()
    TACTICS = auto()
    SKILLS = auto()
    EFFECTS = auto()  # the rows of that table
    ACTIVE_EFFECTS = auto()  # those that are on somebody now
    ROLLING_EFFECTS = auto()  # those in the fight that may roll dice under their own names
    PARTY_SPECIALS = auto()  # those that the heroes can use between fights
    ITEMS = auto()  # the rows of `Downtime.item_tables`
    PACKS = auto()  # what the heroes carry
    SPOILS = auto()  # what the fallen have left
    OPTIONS = auto()  # those of the question that is waiting
    REACTIONS = auto()
    REACTION_ANSWERS = auto()
    DOCUMENTS = auto()  # the campaign's encounters, and the samples
    LIBRARY = auto()  # the campaign's encounters, enemies and house rules


@dataclass(frozen=True)
class Belonging:
    """The field takes a name from the actor's `Referee.belongings[key]`, and gets its index."""

    key: str


class RowOf:
    """The field takes the name of a row of this table, if the game has the table."""

    def __init__(self, table: str) -> None:
        self.table = table


class Suggest:
    """These words are offered for the field."""

    def __init__(self, *words: str) -> None:
        self.words = words


class Closed:
    """The field takes nothing but the names that are offered for it."""


# Whom a field names, and what a player may put in it.


class Role(Enum):
    """The part played by the hero or combatant that a field names.

    A player may name only their own heroes, except as a `TARGET` or an `OPPONENT`.
    """

    SUBJECT = auto()  # who does it, or whom the GM's command is for
    TARGET = auto()
    OPPONENT = auto()  # the other party to an opposed roll


class GmOnly:
    """Only the GM may set the field."""


class HidesResult:
    """When this flag is set, players learn nothing of the command."""


# How a field is typed.


class Positional:
    """The value may be typed without the field's name. That is always so for a required field."""


class Named:
    """The field's name must be typed, although its type is `Positional`."""


@dataclass(frozen=True)
class Keyword:
    """This word may be typed in place of the field's name."""

    word: str


@dataclass(frozen=True)
class Preposition:
    """This small word always introduces the field, as `to` does in `pay 5 to Ana`."""

    word: str


@dataclass(frozen=True)
class Opposite:
    """These words say that the flag is false, in labels and, if `typed`, in typed commands."""

    words: str
    typed: bool = False


@dataclass(frozen=True)
class Duration:
    """The field holds this unit's share of a typed length of time, such as `1h30`."""

    unit: Literal["minutes", "hours", "days", "weeks"]


class Leading:
    """Without its name, the field can come only first, so that a later name goes to another."""


class AfterName:
    """The field comes only after the command's `name`, so that a name can start with its word."""


class NotTyped:
    """The field is only for forms and data, since its name is a likely word in another's value."""


class AsVerb:
    """Each of the field's names is also a shortcut for the command, as `prone` is."""


class RestOfLine:
    """The field takes everything after the verb, just as it was typed."""


class InFull:
    """Part of a known name is taken as it stands, and not as short for that name."""


class PreferKnown:
    """Words that begin with a known name are never read as a longer, unknown one."""


class AnyWords:
    """Words that fit no other field are meant for this one, though it is optional."""


class MayBePlural:
    """A known name may be typed with an `s` after it."""


class NoNumbers:
    """A number is never part of the value, since it belongs to another field."""


class StartsWithNumber:
    """The value begins with a digit."""


# How a field is shown.

Place = Literal["usage", "form", "player's form", "label"]


class Hidden:
    """The field is left out of these places, or by default out of them all.

    A `label` is the command in words, as the Undo button shows it.
    """

    def __init__(self, *places: Place) -> None:
        self.places = places or get_args(Place)


@dataclass(frozen=True)
class Label:
    """What a form calls the field."""

    text: str


@dataclass(frozen=True)
class Hint:
    """What a form shows in the field's empty box, which then takes any text."""

    text: str


class Coordinates:
    """The field is a place on the map, which a form lets one point at."""


class Bare:
    """A command's label gives the value without the field's name."""


class ShowZero:
    """A command's label gives the value even if it is 0."""


class Dropdown:
    """A form offers the field's names as a list to pick from, and not as suggestions."""


class Linked:
    """A form is refreshed when the field changes, since it depends on another or another on it."""


class Conscious:
    """A form offers only those who are not down."""


class AlwaysAsked:
    """A form requires the field, although the command does not."""


class FoesFirst:
    """A form starts at the first side that has none of the party."""


@dataclass(frozen=True)
class AskedIf:
    """A form has the field only in the games that pass this test."""

    test: Callable[[Game], bool]


@dataclass(frozen=True)
class FormOptions:
    """A form suggests these values. Typed commands are not completed from them."""

    of: Callable[[Game], list[str]]


@dataclass(frozen=True)
class HeroOptions:
    """Between fights, a form offers `of(downtime, hero, names)` once the subject is chosen."""

    of: Callable[[Any, Any, list[str]], list[str]]


# The usual combinations.

CombatantRef = Annotated[Count, NamesOf.COMBATANTS]
HeroRef = Annotated[Name, NamesOf.HEROES]
SideRef = Annotated[Count, NamesOf.SIDES, Positional()]
WeaponRef = Annotated[Count, Belonging("weapon"), RowOf("weapons"), Positional()]

Subject = Annotated[T, Role.SUBJECT, Positional(), Linked()]
Target = Annotated[T, Role.TARGET, Positional(), Linked()]
Opponent = Annotated[T, Role.OPPONENT, Conscious(), Linked(), Label("Opposed by")]

SpotRef = Annotated[Square, Coordinates()]
Position = Annotated[SpotRef, Positional(), Label("Where")]
Destination = Annotated[SpotRef, Positional(), Label("Where to")]

ItemName = Annotated[Name, NamesOf.ITEMS, Positional(), MayBePlural(), NoNumbers()]
SkillName = Annotated[Name, NamesOf.SKILLS, InFull()]
Difficulty = Annotated[Name, RowOf("difficulties"), Keyword("vs")]
Money = Annotated[Name, StartsWithNumber()]
Switch = Annotated[Flag, Opposite("off", typed=True), Label("On, rather than off")]
Forced = Annotated[Flag, GmOnly(), Keyword("force"), Hidden("form")]
Secretly = Annotated[Flag, GmOnly(), HidesResult()]
Quantity = Annotated[T, Bare(), ShowZero(), Hint("5, or 2d6+1")]


# What goes without saying.

# In a fight's command, a field with one of these names has these annotations, unless it says where
# its names come from. Any other such field is a `Belonging`, if the actor has some by its name.
USUAL_FIELDS: dict[str, Any] = {
    "who": Subject[CombatantRef],
    "target": Target[CombatantRef],
    "against": Opponent[CombatantRef],
    "side": SideRef,
    "weapon": WeaponRef,
    "item": Annotated[Count, Belonging("item"), Positional(), MayBePlural()],
    "at": Position,
    "to": Destination,
    **dict.fromkeys(("count", "times", "distance"), Annotated[Count, Positional()]),
}
# In any command at all, so that a plain `Flag` of either name gives a player no power.
GM_FIELDS: dict[str, Any] = {"forced": Forced, "secretly": Secretly}

# The verbs of the usual actions. The map and the shortcuts find a game's by these.
ATTACK, MOVE, END_TURN = "attack", "move", "end turn"
ENDING_SHORTCUTS: Shortcuts = {"end": {}, "done": {}, "pass": {}}
USUAL_SHORTCUTS: dict[str, Shortcuts] = {
    ATTACK: {"hit": {}, "strike": {}, "shoot": {}},
    END_TURN: ENDING_SHORTCUTS,
}


# Reading the annotations.

_PEOPLE = {
    *(NamesOf.COMBATANTS, NamesOf.HEROES, NamesOf.HEROES_OR_ENEMIES),
    *(NamesOf.PARTICIPANTS, NamesOf.PARTICIPANTS_OR_GM),
}
_CLOSED = {
    *(_PEOPLE - {NamesOf.HEROES_OR_ENEMIES}),
    *(NamesOf.SIDES, NamesOf.ENEMIES, NamesOf.CONDITIONS, NamesOf.OPTIONS, NamesOf.REACTIONS),
}


@dataclass(frozen=True, eq=False)
class FieldSpec:
    """One field of a command, with all that it declares."""

    name: str
    required: bool
    default: Any  # None if it is required
    is_list: bool
    annotation: Any
    parts: tuple[Any, ...]  # every type and marker within the annotation
    belonging: str | None  # its key in `Referee.belongings`, if it could have one

    def get(self, kind: type[T]) -> T | None:
        """Return the field's marker of this class. Of several, the last one counts."""
        return next((one for one in reversed(self.parts) if isinstance(one, kind)), None)

    def has(self, kind: type) -> bool:
        return self.get(kind) is not None

    def is_hidden(self, place: Place) -> bool:
        return any(isinstance(one, Hidden) and place in one.places for one in self.parts)

    @cached_property
    def source(self) -> NamesOf | None:
        return self.get(NamesOf)

    @cached_property
    def role(self) -> Role | None:
        return self.get(Role)

    @property
    def is_person(self) -> bool:
        """Whether it names a hero or a combatant."""
        return self.source in _PEOPLE or self.role is not None

    @property
    def must_be_own(self) -> bool:
        """Whether a player may name only their own heroes in it."""
        return self.is_person and self.role not in (Role.TARGET, Role.OPPONENT)

    @cached_property
    def is_positional(self) -> bool:
        return self.required or (self.has(Positional) and not self.has(Named))

    @cached_property
    def is_closed(self) -> bool:
        """Whether it takes nothing but the names that are offered for it."""
        return self.source in _CLOSED or self.has(Belonging) or self.has(Closed)

    @property
    def label(self) -> str:
        label = self.get(Label)
        return label.text if label else self.name.replace("_", " ").capitalize()


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for part in get_args(annotation):
        yield from _parts(part)


def _read_field(kind: type[Instruction], name: str) -> FieldSpec:
    field = kind.model_fields[name]
    parts = [*_parts(field.annotation), *field.metadata]
    has_names = any(isinstance(one, NamesOf | Belonging | RowOf | Suggest) for one in parts)
    by_name = issubclass(kind, Command) and not has_names
    if usual := (GM_FIELDS | USUAL_FIELDS if by_name else GM_FIELDS).get(name):
        parts = [*usual.__metadata__, *parts]
    keys = [one.key for one in parts if isinstance(one, Belonging)]
    return FieldSpec(
        name=name,
        required=field.is_required(),
        default=None if field.is_required() else field.default,
        is_list=get_origin(field.annotation) is list,
        annotation=field.rebuild_annotation(),
        parts=tuple(parts),
        belonging=keys[-1] if keys else name if by_name else None,
    )


@lru_cache(maxsize=1024)
def fields_of(kind: type[Instruction]) -> Mapping[str, FieldSpec]:
    """Return a command's fields by name, in the order in which they are declared."""
    return {name: _read_field(kind, name) for name in kind.model_fields}


def subject_of(kind: type[Instruction]) -> FieldSpec | None:
    """Return the field that names who does a command, or whom it is for."""
    return next((one for one in fields_of(kind).values() if one.role is Role.SUBJECT), None)


def value_in_role(command: Instruction, role: Role) -> Any:
    """Return whom a command names in this role, or None if it names nobody."""
    fields = fields_of(type(command)).values()
    return next((getattr(command, one.name) for one in fields if one.role is role), None)


def is_secret(command: Instruction) -> bool:
    """Return whether players must learn nothing of a command."""
    fields = fields_of(type(command)).values()
    return any(one.has(HidesResult) and getattr(command, one.name) for one in fields)


def shortcuts_of(kind: type[Instruction]) -> Shortcuts:
    """Return the other words for a command: those of its verb, and its own `shortcuts`."""
    usual = USUAL_SHORTCUTS.get(kind.verb, {}) if issubclass(kind, Command) else {}
    return usual | getattr(kind, "shortcuts", {})
