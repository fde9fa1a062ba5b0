"""Everything in a campaign at one moment. A world is never changed; a command makes the next."""

import json
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict

from fracas.engine.fight import Combatant, Fight
from fracas.engine.questions import Answers
from fracas.files.house_rules import read_house_rules
from fracas.files.sources import open_source
from fracas.kit.camp.scene import Scene
from fracas.kit.camp.state import Camp
from fracas.kit.game import Game
from fracas.kit.house_rules import with_house_rules
from fracas.kit.installed import find_game
from fracas.kit.problems import Findings, IllegalError
from fracas.kit.tables import Rulebook

GM_SEAT = ""


class Record(BaseModel):
    """These are stored. A field added later needs a default."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def but(self, **changes: Any) -> Any:
        return self.model_copy(update=changes)


class Seat(Record):
    """Who answers for a combatant. A hero's lasts from fight to fight."""

    autopilot: bool = False
    real_dice: bool | None = None  # None: virtual for a hero, and as the GM's for anyone else
    standing: dict[str, str] = {}


class Effect(Record):
    name: str
    who: int
    turns: int | None = None  # of its bearer's, still to end
    until: int | None = None  # on the fight's clock


class Sitting(Record):
    """What the table knows of a fight, beyond what its rules do."""

    name: str
    first_step: int
    house_rules: dict[str, Any] | None
    heroes: dict[int, str]  # the campaign's, by their ids in the fight
    held: bool = False  # the clock waits for the GM to start it
    effects: list[Effect] = []
    surrendered: list[int] = []

    def hides(self, one: Combatant) -> bool:
        return one.hidden or self.held


class Chronicle(Record):
    """A finished fight. `winner` is None for a draw, or if it was called off."""

    name: str
    winner: str | None
    rounds: int
    clock: int
    first_step: int
    last_step: int


class Note(Record):
    text: str
    by: str
    shared: bool
    clock: int


class Library(Record):
    house_rules: dict[str, Any] | None = None
    enemies: dict[str, dict[str, Any]] = {}
    encounters: dict[str, dict[str, Any]] = {}


class Journal(Record):
    notes: list[Note] = []
    fights: list[Chronicle] = []


class Habits(Record):
    seats: dict[str, Seat] = {}
    odds_shared: bool = False


@dataclass(frozen=True)
class World:
    """`game_key` is empty, and `camp` None, until something has been added that names a game."""

    seed: int
    throws: int = 0  # how many commands have rolled dice from this seed
    game_key: str = ""
    camp: Camp[Any] | None = None
    library: Library = field(default_factory=Library)
    journal: Journal = field(default_factory=Journal)
    habits: Habits = field(default_factory=Habits)
    sitting: Sitting | None = None
    fight: Fight | None = None

    @property
    def game(self) -> Game:
        if not self.game_key:
            raise IllegalError("this campaign is empty; import a character or start an encounter")
        return find_game(self.game_key)

    @property
    def book(self) -> Rulebook:
        """A fight keeps the house rules that it began with."""
        rules = (self.sitting or self.library).house_rules
        return _book(self.game.key, json.dumps([rules, self.library.enemies]))

    @property
    def hero_names(self) -> list[str]:
        return [hero.name for hero in self.camp.heroes] if self.camp else []

    def playing(self, game: Game) -> "World":
        return replace(self, game_key=game.key, camp=game.camp.state())

    def under_way(self) -> tuple[Fight, Sitting]:
        if self.fight is None or self.sitting is None:
            raise IllegalError("no fight is under way")
        return self.fight, self.sitting

    def scene(self, dice: Answers | None = None) -> Scene[Any]:
        """On a copy of the camp."""
        game, book = self.game, self.book
        assert self.camp is not None
        return game.camp(game, self.camp.model_copy(deep=True), book, dice or Answers())

    def seat_key(self, one: Combatant) -> str:
        hero = self.sitting.heroes.get(one.id) if self.sitting else None
        return hero_seat(hero) if hero else f"combatant {one.id}"

    def seat(self, key: str) -> Seat:
        seats = self.habits.seats
        seat = seats.get(key) or Seat()
        if seat.real_dice is None and not is_hero_seat(key) and GM_SEAT in seats:
            seat = seat.but(real_dice=seats[GM_SEAT].real_dice)
        return seat


def hero_seat(name: str) -> str:
    return f"hero {name}"


def is_hero_seat(key: str) -> bool:
    return key.startswith(hero_seat(""))


@lru_cache(maxsize=16)
def _book(game_key: str, written: str) -> Rulebook:
    """Whatever in them a later Fracas finds wrong is left out, so that the campaign still opens."""
    game, (rules, enemies) = find_game(game_key), json.loads(written)
    book = game.book if rules is None else read_house_rules(open_source(rules), game)
    return with_house_rules(book, {"enemies": enemies}, Findings()) if enemies else book
