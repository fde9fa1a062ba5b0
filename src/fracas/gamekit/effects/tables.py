"""The rows of the `effects` and `specials` tables, and the cells by which other rows carry them."""

from typing import Annotated, Any, ClassVar

from pydantic import Field, PlainSerializer, PlainValidator, model_validator

from fracas.common.english import listing, quote
from fracas.common.models import Flag, Model, Name, Names, between, one_of, or_none, whole_message
from fracas.common.scalars import Dice, limit_entries, read_dice, read_name, read_number
from fracas.engine.effects.definitions import FIRE, MOST_EFFECTS, MOST_SPECIALS
from fracas.gamekit.rulebook.cells import Alternatives, Label, Labels
from fracas.gamekit.rulebook.shared_rows import Modest, Size
from fracas.gamekit.rulebook.tables import RefersTo, Row, TableKind

LARGEST_FIGURE = 1000
MOST_DICE = 100


def _figure(value: object) -> int:
    if abs(number := read_number(value)) > LARGEST_FIGURE:
        raise ValueError(f"must be within {LARGEST_FIGURE:,} of 0, not {number:,}")
    return number


def read_change(value: object) -> Dice:
    """Read dice, such as `2d6+1`, or a plain number, which may be below 0."""
    if not isinstance(value, Dice) and "d" not in str(value).lower():
        return Dice(0, 1, _figure(value))
    dice = read_dice(value.strip().removeprefix("+") if isinstance(value, str) else value)
    if dice.count > MOST_DICE or dice.sides > LARGEST_FIGURE:
        raise ValueError(f"is past the limit of {MOST_DICE} dice of {LARGEST_FIGURE:,} sides")
    _figure(dice.bonus)
    return dice


def read_points(value: object) -> Dice:
    """Read dice or a number of points, which must be at least 1."""
    dice = read_change(value)
    if not dice.count and dice.bonus < 1:
        raise ValueError(f"must be at least 1, not {dice.bonus}")
    if dice.count * dice.sides + dice.bonus < 1:
        raise ValueError(f"can never come to 1 or more, as {dice}")
    return dice


def read_tests(value: object) -> int | dict[str, int]:
    """Read what is added to all tests, or to each that is named."""
    if not isinstance(value, dict):
        return _figure(value)
    return {read_name(name): _figure(it) for name, it in limit_entries(value).items()}


def _optional(read: Any) -> Any:
    """Make a validator like `read` that takes `none` too, so that a copy can drop a cell."""
    return PlainValidator(or_none(read).func)


_AS_TEXT = PlainSerializer(lambda dice: None if dice is None else str(dice))
Change = Annotated[Dice | None, _optional(read_change), _AS_TEXT]
Points = Annotated[Dice | None, _optional(read_points), _AS_TEXT]
Span = Annotated[Annotated[int, between(1, 10_000)] | None, or_none(read_number)]

# The cells by which a character or a row carries things. `on_hit` is for a weapon.
EffectNames = Annotated[Names, RefersTo("effects"), Field(max_length=MOST_EFFECTS)]
SpecialNames = Annotated[Names, RefersTo("specials"), Field(max_length=MOST_SPECIALS)]
OnHit = Annotated[Names, RefersTo("effects", "specials"), Field(max_length=MOST_SPECIALS)]

SPANS = ("rounds", "turns", "minutes", "hours")


AREAS = {"": "None", "cone": "A cone", "radius": "A circle"}
POINTS = "A number, or dice such as 2d6+1."


def _tests(terms: Any, book: Any) -> list[str]:
    return list(terms.tests(book))


class EachRound(Model):
    labels: ClassVar[Labels] = {
        "damage": Label("Damage each round", POINTS),
        "healing": Label("Healing each round", POINTS),
    }

    damage: Points = None
    healing: Points = None


class EffectRow(Row):
    """An effect. With no figures, it is a reminder."""

    synonyms: ClassVar[dict[str, str]] = {"to_hit": "attack", "immune_to": "immune"}
    mends: ClassVar[dict[str, str]] = {"healing": "write each_round: {healing: ...}"}
    labels: ClassVar[Labels] = {
        "attack": Label("Added to {attack}", "A penalty has a minus: -2."),
        "defense": Label("Added to {defense}"),
        "damage": Label("Added to damage dealt", POINTS),
        "resistance": Label("Taken off damage suffered"),
        "speed": Label("Added to speed", "In {speed_unit}."),
        "initiative": Label("Added to initiative"),
        "tests": Label("Added to tests", names=_tests, whole="All tests"),
        "each_round": Label("At the end of each round"),
        "hurts_attacker": Label("Damage to whoever hits it", "In melee. " + POINTS),
        "fire": Label(
            "Its damage is fire",
            when=lambda it: it["damage"] or it["hurts_attacker"] or it["each_round"].get("damage"),
        ),
        "immune": Label("Immune to", names=lambda terms, book: [*terms.conditions, FIRE]),
        "turns": Label("Turns", "Counts the turns of whoever has the effect."),
    }
    alternatives: ClassVar[list[Alternatives]] = [
        Alternatives("Lasts", {"": "Until removed"} | {span: f"Some {span}" for span in SPANS})
    ]

    attack: Modest = 0
    defense: Modest = 0
    damage: Change = None
    resistance: Modest = 0
    speed: Modest = 0
    initiative: Modest = 0
    tests: Annotated[Any, PlainValidator(read_tests)] = 0  # a number, or one for each skill
    each_round: EachRound = EachRound()
    hurts_attacker: Points = None
    fire: Flag = False
    immune: Annotated[Names, RefersTo("effects"), Field(max_length=MOST_EFFECTS)] = []
    rounds: Span = None
    turns: Span = None
    minutes: Span = None
    hours: Span = None

    @model_validator(mode="after")
    def _one_span(self) -> "EffectRow":
        if len(given := [quote(span) for span in SPANS if getattr(self, span)]) > 1:
            raise whole_message(
                f"an effect has one length of time, not {listing(given)}; "
                "to drop one that it has from another effect, set that to none"
            )
        return self


class SaveCell(Model):
    labels: ClassVar[Labels] = {
        "test": Label("The target tests", names=_tests),
        "against": Label("Against"),
        "halves": Label("Passing only halves the damage"),
    }

    test: Name
    against: Modest
    halves: Flag = False


def _none_or_keys(value: object) -> object:
    return value


ONE, SELF, ALLIES, FOES, EVERYONE = TARGETS = ("one", "self", "allies", "foes", "everyone")
Targets = Annotated[str, one_of("kind of target", *TARGETS)]
OptionalSave = Annotated[SaveCell | None, or_none(_none_or_keys)]


class SpecialRow(Row):
    """A special. With no damage, healing or effect, its summary says what the GM must judge."""

    synonyms: ClassVar[dict[str, str]] = {"effects": "effect", "target": "targets"}
    labels: ClassVar[Labels] = {
        "damage": Label("Damage", POINTS, lambda it: it["targets"] != SELF),
        "fire": Label("Its damage is fire", when=lambda it: it["damage"]),
        "healing": Label("Healing", "If it does damage too, this heals its user."),
        "effect": Label("Effects that it gives", names=lambda terms, book: terms.conditions),
        "rounds": Label(
            "They last, in rounds", "If empty, each has its own time.", lambda it: it["effect"]
        ),
        "targets": Label(
            "Works on",
            "Anyone means one target, or all in its area.",
            words={
                ONE: "Anyone",
                SELF: "Its user",
                ALLIES: "Allies",
                FOES: "Foes",
                EVERYONE: "Everyone",
            },
        ),
        "range": Label(
            "Range, in {unit}",
            "If empty, one target must be in reach, and a group in sight.",
            when=lambda it: it["targets"] != SELF and it["choice of cone"] != "cone",
        ),
        "cone": Label("Cone, in {unit}"),
        "radius": Label("Radius, in {unit}"),
        "to_hit": Label("Bonus to hit"),
        "save": Label("The save"),
        "uses": Label("Uses", "If empty, there is no limit."),
        "per": Label("Uses come back each", when=lambda it: it["uses"]),
        "recharge": Label("Rounds to recharge"),
        "cost": Label(
            "Cost",
            "If empty, the same as an ordinary attack.",
            names=lambda terms, book: terms.costs,
            any_name=True,
        ),
    }
    alternatives: ClassVar[list[Alternatives]] = [
        Alternatives(
            "Area",
            AREAS,
            lambda it: it["targets"] != SELF,
        ),
        Alternatives(
            "Roll",
            {"": "None: it always works", "to_hit": "An attack roll", "save": "A save"},
            lambda it: it["targets"] != SELF,
        ),
    ]

    damage: Points = None
    fire: Flag = False
    healing: Points = None
    effect: Annotated[Names, RefersTo("effects"), Field(max_length=MOST_EFFECTS)] = []
    rounds: Span = None  # in place of the effect's own time
    targets: Targets = ONE
    range: Size = 0
    cone: Size = 0
    radius: Size = 0
    to_hit: Annotated[Modest | None, or_none(read_number)] = None
    save: OptionalSave = None
    uses: Size = 0
    per: Annotated[str, one_of("period", "fight", "hour", "day")] = "fight"
    recharge: Size = 0
    cost: Annotated[str | None, or_none(read_name)] = None

    @model_validator(mode="after")
    def _keys_fit(self) -> "SpecialRow":
        if problem := self.misfit():
            raise whole_message(problem)
        return self

    def misfit(self) -> str:
        """Return why its keys make no sense together, or "" if they do."""
        rolled = self.to_hit is not None or self.save is not None
        if not (self.damage or self.healing or self.effect or self.summary):
            return "a special needs damage, healing, an effect, or else a summary"
        if self.to_hit is not None and self.save is not None:
            return 'a special has "to_hit" or "save", not both'
        if self.cone and (self.radius or self.range):
            return 'a cone starts at its user, so it has no "range" or "radius"'
        if self.targets == SELF and (self.range or self.cone or self.radius or rolled):
            return "a special on its user alone has no range, area, attack roll or save"
        if self.targets == SELF and self.damage:
            return "a special cannot damage only its user"
        if self.save is not None and self.save.halves and not self.damage:
            return 'a save that "halves" needs damage to halve'
        if self.rounds and not self.effect:
            return '"rounds" is how long its effect lasts, and it has none'
        if self.per != "fight" and not self.uses:
            return '"per" says when its uses come back, and it has no "uses"'
        return ""


EFFECTS = TableKind("effects", "effect", EffectRow, new_rows=True, whole_rows=True)
SPECIALS = TableKind("specials", "special", SpecialRow, new_rows=True, whole_rows=True)
