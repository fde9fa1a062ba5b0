"""The `Game` class that each game extends, and the commands and offers that it deals in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, TypeVar

import yaml

from fracas.common.errors import Findings, IllegalError, UnreadableError
from fracas.common.models import Document, Instruction
from fracas.common.names import match, unknown_name_message
from fracas.engine.actions import Action, Tactic
from fracas.engine.combatant import Combatant
from fracas.gamekit.character.builder import Part, Words
from fracas.gamekit.character.sheet import Card, Sheet, Track
from fracas.gamekit.character.slots import Slot, usual_slots
from fracas.gamekit.character.starting_points import StartingPoint
from fracas.gamekit.effects.terms import EffectTerms
from fracas.gamekit.guide import Guide
from fracas.gamekit.referee import Referee
from fracas.gamekit.rulebook.ranges import StandIn, stand_ins_by_cell
from fracas.gamekit.rulebook.tables import (
    CellKey,
    Row,
    RowKey,
    Rulebook,
    TableKind,
    printed_rulebook,
)
from fracas.gamekit.token_art import TokenArt
from fracas.gamekit.types import (
    Deed,
    Exploration,
    Occasion,
    Recruit,
    Tested,
    Trial,
)

MOST_COMBATANTS = 500
# Every scalar stays text, just as it does in users' files.
TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

C = TypeVar("C", bound=Combatant)


class Command(Instruction):
    """One action, one advance of the clock, or one override by the GM.

    Its fields say what they mean by their types, such as `Target[CombatantRef]`. A few plain ones
    are known by name instead: `who`, `target` and `against` are combatants, `side` is a side, and
    see `Referee.belongings`. `commands/fields.py` has both.
    """

    for_groups: ClassVar[bool] = False  # the GM may give it for a whole side
    unannounced: ClassVar[bool] = False  # players see its result, but no line in the log

    def apply(self, fight: Any, game: "Game", book: Rulebook) -> None:
        """Change the fight, or raise `IllegalError`. Run it on a copy, as `attempt` does."""
        raise NotImplementedError


@dataclass(frozen=True)
class Offer:
    """An action that a person might take, with its cost and any reason why not."""

    label: str
    command: Command
    cost: str
    refusal: str


class Game(ABC):
    """One tabletop game: its data, characters, combat and downtime."""

    key: ClassVar[str]
    title: ClassVar[str]
    author: ClassVar[str]
    tagline: ClassVar[str] = ""
    colour: ClassVar[str] = "#6b4f2a"  # of its pages and sheets; white must be legible on it
    emblem: ClassVar[str] = "M12 2 21 7V17L12 22 3 17V7Z"  # an SVG path to stroke, 24 by 24
    folder: ClassVar[Path]  # its data: tables, narration.yaml, character.yaml and samples/
    showcase: ClassVar[str]  # the sample encounter to show a newcomer
    tables: ClassVar[list[TableKind[Any]]]
    character_file: ClassVar[type[Document]]
    referee: ClassVar[Referee]
    # Its `Downtime` class, for life between fights. Untyped, because that class imports this one.
    camp: ClassVar[type[Any]]
    reactions: ClassVar[dict[str, list[str]]] = {}  # each choice that it asks, and its options
    commands: ClassVar[list[type[Command]]]
    # The classes that a saved fight is made of, by the names that saves know them by.
    records: ClassVar[Mapping[str, type] | Sequence[type]]
    protections: ClassVar[list[str]] = []  # what a victim takes off damage, by their names in it
    effect_terms: ClassVar[EffectTerms | None] = None  # None if its effects are only reminders
    exploration: ClassVar[Exploration | None] = None  # a game on squares needs it for fog
    scale: ClassVar[int] = 1  # how many of a position's units make one that people use
    unit: ClassVar[str] = ""  # of distance, in the plural
    usual_distance: ClassVar[int] = 1  # at which an editor first sets the sides
    ticks: ClassVar[str] = ""  # what the clock counts, if that is finer than rounds
    tick: ClassVar[str] = "time"  # the word for one of those
    difficulty_hint: ClassVar[str] = ""  # what to type as a test's difficulty, if none has a name
    rolls_under: ClassVar[bool] = False  # a test passes at its target or less, and not or more
    not_varied: ClassVar[tuple[str, ...]] = ()  # characters' keys that the Lab's forms do not offer
    # The keys of a character that picking a starting point leaves alone.
    personal_keys: ClassVar[tuple[str, ...]] = ("name", "species", "notes")

    @property
    def tactics(self) -> dict[str, Tactic]:
        return self.referee.tactics

    @cached_property
    def _data(self) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for path in sorted(self.folder.glob("*.yaml")):
            if path.stem not in ("narration", "explained", "character"):
                data |= yaml.load(path.read_bytes(), TEXT_LOADER)
        return data

    @cached_property
    def book(self) -> Rulebook:
        """Load the game's tables, with no house rules."""
        return printed_rulebook(self.tables, self._data)

    @cached_property
    def stand_ins(self) -> dict[CellKey, list[StandIn]]:
        """List the stand-ins and rulings in each cell of `book`, with their ranges."""
        return stand_ins_by_cell(self.book, self._data)

    @cached_property
    def phrases(self) -> dict[str, Any]:
        """Load the game's narration for each kind of event."""
        phrases: dict[str, Any] = yaml.load(
            (self.folder / "narration.yaml").read_bytes(), TEXT_LOADER
        )
        return phrases

    @cached_property
    def explained(self) -> dict[str, list[str]]:
        """Map each kind of event, and each term of a sum, to the rules that explain it."""
        path = self.folder / "explained.yaml"
        rules: dict[str, list[str]] = (
            yaml.load(path.read_bytes(), TEXT_LOADER) if path.exists() else {}
        )
        return {
            kind: [name for name in rules if kind in rules[name]]
            for kinds in rules.values()
            for kind in kinds
        }

    @cached_property
    def guide(self) -> Guide:
        """Load how a turn works and what the terms mean. Without the file, both are empty."""
        path = self.folder / "guide" / "guide.yaml"
        data = yaml.load(path.read_bytes(), TEXT_LOADER) if path.exists() else None
        return Guide.model_validate(data or {})

    @cached_property
    def token_art(self) -> TokenArt:
        """Load the game's icons. Without an `art/tokens.yaml`, it has the plain ones."""
        path = self.folder / "art" / "tokens.yaml"
        data = yaml.load(path.read_bytes(), TEXT_LOADER) if path.exists() else None
        return TokenArt.model_validate(data or {})

    @cached_property
    def starting_points(self) -> dict[str, StartingPoint]:
        """Load the kinds of hero that we suggest, by name. A game may have none."""
        listed = self._data.get("starting points", {}).items()
        return {name: StartingPoint.model_validate({"name": name, **it}) for name, it in listed}

    def starting_point(self, name: str) -> StartingPoint:
        """Find a starting point by name, or raise `UnreadableError`."""
        if not (points := self.starting_points):
            raise self._lacks("starting points")
        if (found := match(name, points)) is None:
            raise UnreadableError(unknown_name_message("starting point", name, points))
        return points[found]

    def samples(self) -> dict[str, Path]:
        """Return the paths of the sample files, by name."""
        return {path.stem: path for path in sorted((self.folder / "samples").glob("*.yaml"))}

    def blank_character(self) -> str:
        """Return the text of the file that `fracas new` prints."""
        return (self.folder / "character.yaml").read_text(encoding="utf-8")

    def tactic(self, name: str) -> Tactic:
        """Find a tactic by name, or raise `UnreadableError`."""
        if (found := match(name, self.tactics)) is None:
            raise UnreadableError(unknown_name_message("tactic", name, self.tactics))
        return self.tactics[found]

    def outline(self, book: Rulebook, row: Row) -> list[str]:
        """Return lines that draw an entry of the reference, if its cells alone say too little."""
        return []

    @abstractmethod
    def sheet(self, character: object, book: Rulebook, findings: Findings) -> Sheet | None:
        """Make a character's sheet, legal or not. Return None if the character is unreadable."""

    @abstractmethod
    def hero(self, character: object, book: Rulebook, findings: Findings) -> Recruit | None:
        """Make a character ready to fight. Return None if it is unreadable."""

    @abstractmethod
    def enemy(self, enemy: object, book: Rulebook, findings: Findings) -> Recruit | None:
        """Make an enemy from a name in the game's list, or from a stat block."""

    @abstractmethod
    def offers(self, fight: Any) -> list[Offer]:
        """List the actor's actions, allowed or not."""

    @abstractmethod
    def advice(self, fight: Any) -> Command:
        """Return the command that the actor's tactic would give."""

    # A game may leave out any of the rest.

    def offers_on(self, fight: Any, only: int) -> list[Offer]:
        """List the offers. To save time, those aimed at any foe but `only` may be left out."""
        return self.offers(fight)

    def offer_for(self, fight: Any, action: Action) -> Offer:
        """Return the offer of one of the actor's actions. A game with `expert` needs this."""
        raise NotImplementedError

    def check_book(self, book: Rulebook, findings: Findings) -> None:
        """Report house rules that make no sense together."""
        return

    def rows_unused_in(self, fight: Any, book: Rulebook) -> set[RowKey]:
        """Name the rows that every fight is given, but that this one has no occasion to use."""
        return set()

    def migrate_record(
        self, record: dict[str, Any], read: Callable[[dict[str, Any]], dict[str, Any]]
    ) -> dict[str, Any]:
        """Return one record of a fight that was saved in format 2, as it would be saved now.

        The records within it have been migrated already. `read` returns one that is stored apart.
        """
        return record

    def card(self, alike: list[Any], book: Rulebook, enemy: object | None) -> Card:
        """Make a stat card for combatants who share a profile.

        `enemy` is the enemy as it was written, or None for a hero.
        """
        return Card([], [[Track("", me.most_health)] for me in alike])

    def random_character(
        self, random: Random, book: Rulebook, begun: dict[str, Any]
    ) -> dict[str, Any]:
        """Make a sensible character, as its file would hold it, keeping all that is in `begun`."""
        raise self._lacks("random heroes")

    def suited_character(
        self, random: Random, book: Rulebook, begun: dict[str, Any], point: StartingPoint
    ) -> dict[str, Any]:
        """Make a character to suit a starting point, keeping all that is in `begun`.

        By default its plan is part of a character file, and the rest is random.
        """
        return self.random_character(random, book, point.plan | begun)

    def personal_choices(self, character: dict[str, Any]) -> dict[str, Any]:
        """Return the part of a character that picking a starting point leaves alone."""
        return {key: it for key, it in character.items() if key in self.personal_keys}

    def unbuilt(self, book: Rulebook) -> dict[str, Any]:
        """Return the data, less the name, of a character with nothing bought yet."""
        return {}

    def rearmed(self, character: dict[str, Any], weapon: str, book: Rulebook) -> dict[str, Any]:
        """Return the character with its first weapon, and its training, swapped for this one."""
        raise self._lacks("weapons to change")

    def builder(self, character: Any, book: Rulebook) -> list[Part]:
        """List the builder's choices for a character, given as a `character_file`."""
        return [Part("Hero", ["name"], [Words("Name", ("name",), character.name)])]

    def slots(self, book: Rulebook) -> list[Slot]:
        """List what `audit` can try: by default, each table that a character's key is named for."""
        return usual_slots(self.character_file, book, book.tables)

    def trials(self, start: Any, attacker: int, target: int) -> list[Trial]:
        """List each attack that `attacker` has against `target`."""
        return []

    def skills(self, book: Rulebook) -> list[str]:
        """List everything that can be tested, for menus and completion."""
        tables = [book.tables[it] for it in ("skills", "abilities", "stats") if it in book.tables]
        return [name for table in tables for name in table.rows]

    def roll_test(
        self, fight: Any, book: Rulebook, me: Any, skill: str, difficulty: str | None
    ) -> Tested:
        """Roll a skill against a named difficulty or a number."""
        raise self._lacks("skill tests")

    def roll_contest(
        self, fight: Any, book: Rulebook, me: Any, skill: str, rival: Any, rival_skill: str
    ) -> Tested:
        """Roll a skill against a rival's."""
        raise self._lacks("opposed tests")

    def skill_test(self, occasion: Occasion, skill: str, difficulty: str | None) -> Deed:
        """Roll a hero's skill test outside a fight."""
        fight = self.referee.fight_for(occasion)
        me = awake(fight.combatants[0])
        return Deed.of(fight, **vars(self.roll_test(fight, occasion.book, me, skill, difficulty)))

    def opposed_test(self, occasion: Occasion, skill: str, rival_skill: str) -> Deed:
        """Roll an opposed test outside a fight."""
        fight = self.referee.fight_for(occasion)
        me, rival = awake(fight.combatants[0]), fight.combatants[-1]
        tested = self.roll_contest(fight, occasion.book, me, skill, rival, rival_skill)
        return Deed.of(fight, **vars(tested))

    def rest(self, occasion: Occasion, hours: int) -> Deed:
        """Let a hero rest. By default it heals completely.

        The facts of the result are the health `regained` and the `wounds` left.
        """
        fight = self.referee.fight_for(occasion)
        me = fight.combatants[0]
        lost = me.most_health - me.health
        self.referee.heal(fight, me, lost)
        return Deed.of(fight, regained=lost, wounds=0)

    def _lacks(self, what: str) -> IllegalError:
        return IllegalError(f"{self.title} has no {what}")


def awake(me: C) -> C:
    """Return `me`, or raise `IllegalError` if it is down."""
    if me.down:
        raise IllegalError(f"{me.name} is down, and can make no roll")
    return me
