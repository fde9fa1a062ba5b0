"""Everything in a campaign at one moment. A world is never changed; a command makes the next."""

import json
import math
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, model_validator

from fracas.common.errors import Findings, IllegalError
from fracas.common.names import match
from fracas.engine.answers import Answers
from fracas.engine.combatant import Combatant
from fracas.engine.fight import Fight
from fracas.engine.skirmish import Skirmish
from fracas.files.house_rules import read_house_rules
from fracas.files.parties import write_back
from fracas.files.source import open_source
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.downtime.renames import in_camp, references_in
from fracas.gamekit.downtime.state import Camp
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.gamekit.game import Game
from fracas.gamekit.grid.map_parts import MapNote, PlacedPicture
from fracas.gamekit.registry import find_game
from fracas.gamekit.rulebook.house_rules import with_house_rules
from fracas.gamekit.rulebook.references import References, renaming
from fracas.gamekit.rulebook.tables import Rulebook

USABLE_AT_ONCE = (EFFECTS.name, SPECIALS.name)  # a new one need not wait for the next fight
GM_SEAT = ""
HERO_SEAT = "hero "  # and then its id
UNKNOWN_CELL, REMEMBERED, IN_SIGHT = " ", ".", "o"


class StoredModel(BaseModel):
    """A model that is saved in a campaign's file. A field that is added later needs a default."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def but(self, **changes: Any) -> Any:
        """Return a copy with these fields changed."""
        return self.model_copy(update=changes)


class Seat(StoredModel):
    """How a combatant's choices are made and its dice rolled. A hero's lasts between fights."""

    autopilot: bool = False
    real_dice: bool | None = None  # None: virtual for a hero, and as the GM's for anyone else
    standing: dict[str, str] = {}


DEFAULT_SEAT = Seat()


class Rename(StoredModel):
    """A change to the name of an entry that the campaign has added to a table."""

    table: str
    old: str
    new: str

    def reversed(self) -> "Rename":
        return Rename(table=self.table, old=self.new, new=self.old)

    def references(self, game: Game) -> References:
        """Return what makes this change wherever the entry is named."""
        return references_in(game, renaming(self.table, self.old, self.new))


class Fog(StoredModel):
    """What the party has seen of the map: a mark for each cell, `cell` wide, from `origin`."""

    KNOWN: ClassVar[str] = REMEMBERED + IN_SIGHT

    rows: list[str]
    origin: tuple[float, float] = (0, 0)
    cell: float = 1
    # What has changed since the party saw it, as it was then.
    old_squares: list[tuple[int, int, str]] = []
    old_doors: dict[int, str] = {}
    scale: int = 0  # the game's, where it has no squares

    @property
    def by_hand(self) -> bool:
        """Whether only the GM lifts it, since the game has no rules of sight."""
        return self.scale > 0

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """Return the cell over a place in the map's unit. It may be past the edge."""
        left, top = self.origin
        return math.floor((x - left) / self.cell), math.floor((y - top) / self.cell)

    def covers(self, one: Combatant) -> bool:
        """Say whether fog lifted by hand hides one. Past the edge, the nearest cell decides."""
        x, y = self.cell_at(one.x / self.scale, one.y / self.scale)
        row = self.rows[min(max(y, 0), len(self.rows) - 1)]
        return row[min(max(x, 0), len(row) - 1)] == UNKNOWN_CELL


class FightInfo(StoredModel):
    """What a campaign knows of the current fight, beyond the fight's own state."""

    name: str
    first_step: int
    house_rules: dict[str, Any] | None
    heroes: dict[int, str]  # the campaign's, by their ids in the fight
    enemies: dict[str, dict[str, Any]] = {}  # the campaign's, as they were when it began
    held: bool = False  # the clock waits for the GM to start it
    surrendered: list[int] = []
    origin: str = ""  # a digest of the encounter that it began as
    seen: list[int] | None = None  # those whom players have been shown; None if not recorded
    stems_seen: list[str] = []  # their names less any numbers, in the order of first sight
    kinds: dict[int, list[str]] = {}  # what each came in as, for its token; see tokens.py
    picture: PlacedPicture | None = None  # players must never be told its id
    map_notes: list[MapNote] = []  # for the GM alone
    notes: str = ""  # the encounter's own; likewise
    renames: list[Rename] = []  # since it began; it goes on using the old names
    stand_ins: list[str] = []  # those of all who have entered but the heroes; for the GM alone

    fog: Fog | None = None
    fog_while_off: Fog | None = None  # for when the GM turns it on again
    exploring: bool = False  # there are no turns until the GM begins them
    passed: list[int] = []  # the foes whom the GM has let the party go on past
    looted: list[int] = []  # the fallen whose belongings are among the party's spoils already
    last_clash: int = 0  # in fog, the last round in which anyone acted on a foe
    found_locked: list[int] = []  # the ids of the doors that players have tried
    spied_on: list[int] = []  # those whom, of the party's side, only a hidden creature sees
    fell_unseen: list[int] = []  # those who fell out of sight, and have yet to be found

    def is_lookout(self, fight: Skirmish, one: Combatant) -> bool:
        """Say whether players see what this one does. They know nothing of a hidden ally."""
        return one.side == fight.party and (one.id in self.heroes or not one.hidden)

    def fog_hides(self, fight: Fight, one: Combatant) -> bool:
        """Say whether fog keeps this combatant out of the players' sight."""
        if self.fog is None or one.id in self.heroes:
            return False
        if isinstance(fight, Skirmish):
            return bool(one.unseen_by >> fight.party & 1) or one.id in self.spied_on
        is_ally = any(fight.combatants[id].side == one.side for id in self.heroes)
        return not is_ally and self.fog.covers(one)

    def knows_of_fall(self, one: Combatant) -> bool:
        """Say whether fog has let the party find out that this one is out of the fight."""
        if self.fog is None:
            return True
        return (self.seen is None or one.id in self.seen) and one.id not in self.fell_unseen

    def party_side(self, fight: Fight) -> int:
        """Return the side of the first hero or, with no heroes, the first side."""
        return next((fight.combatants[id].side for id in self.heroes), 0)

    def rounds_fought(self, fight: Fight) -> int:
        """Count the rounds that have begun. While the party explores, the clock is at the next."""
        return max(0, fight.rounds() - self.exploring)

    def hides(self, fight: Fight, one: Combatant) -> bool:
        """Say whether players know nothing of this combatant."""
        if self.fog_hides(fight, one):
            return True
        if one.id in self.heroes or not (self.held or one.hidden):
            return False
        # The party's own side may hide a traitor, whom its heroes know no better than a foe.
        watchers = (fight.combatants[id] for id in self.heroes)
        return self.held or not any(me.side != one.side and fight.sees(me, one) for me in watchers)


class FightSummary(StoredModel):
    """A finished fight. `winner` is None for a draw, or if it was called off."""

    name: str
    winner: str | None
    rounds: int
    clock: int
    first_step: int
    last_step: int


class Note(StoredModel):
    """A note by the GM or a player. Players see those that are `shared`."""

    text: str
    by: str
    shared: bool
    clock: int


class Enemy(StoredModel):
    """An enemy that the campaign has made, or its changes to one of the game's."""

    id: str
    block: dict[str, Any]
    house_rule: bool = False  # it came with the house rules, and goes with them


class SavedEncounter(StoredModel):
    id: str
    data: dict[str, Any]  # as its file would hold it, but with `links` to heroes and enemies


class TokenChoice(StoredModel):
    """What a token shows: an icon, or else the stored picture with this id."""

    icon: str | None = None
    portrait: str | None = None


class Library(StoredModel):
    """A campaign's house rules, and its enemies and saved encounters by name."""

    house_rules: dict[str, Any] | None = None  # as their file would hold them, less any enemies
    enemies: dict[str, Enemy] = {}
    encounters: dict[str, SavedEncounter] = {}
    imported: dict[str, Any] = {}  # which cells of the house rules came from files
    renames: list[Rename] = []  # all so far, for drafts to follow
    tokens: dict[str, TokenChoice] = {}  # the group's own, by kind; see tokens.py

    @property
    def portrait_ids(self) -> set[str]:
        return {one.portrait for one in self.tokens.values() if one.portrait}

    @property
    def blocks(self) -> dict[str, dict[str, Any]]:
        return {name: one.block for name, one in self.enemies.items()}


class Draft(StoredModel):
    """A hero, an encounter, tables or an entry being edited. It is stored apart from any world."""

    kind: Literal["character", "encounter", "tables", "entry"]
    data: dict[str, Any]
    original: dict[str, Any] | None = None  # what the campaign had, if this is a change to that
    subject: str | None = None  # the id of that hero or encounter
    renames: list[Rename] = []  # the library's, when it was stored
    starting_point: str = ""  # of a new hero, if one was picked
    suggested: dict[str, Any] | None = None  # a new hero's data, as Fracas last built it
    portrait: str | None = None  # a hero's; the id of a stored picture
    # A player's draft of a hero. It outlasts its approval, since that can be undone.
    player: str | None = None
    game_key: str = ""  # since the GM can undo the choice of game
    sent: bool = False
    reply: str | None = None  # the GM's note, once it has been sent back
    approved_as: str | None = None  # the id of the hero that it became

    @model_validator(mode="after")
    def _has_its_outline(self) -> "Draft":
        for data in (self.data, self.original or self.data):
            if self.kind == "encounter":
                _Outline.model_validate(data)
        return self

    @property
    def name(self) -> str:
        return str(self.data.get("name", ""))

    @property
    def picture_ids(self) -> set[str]:
        """The stored pictures that it refers to."""
        maps = (picture_in(data) for data in (self.data, self.original or {}))
        return {id for id in (*maps, self.portrait) if id}

    @property
    def original_name(self) -> str | None:
        return None if self.original is None else str(self.original.get("name"))


class _Outline(StoredModel):
    """The least that the editor needs of an encounter."""

    name: str
    sides: dict[str, list[dict[str, Any]]]


class RollResult(StoredModel):
    """How a hero's test has gone."""

    success: bool
    total: int
    target: int


class RollRequest(StoredModel):
    """A skill test that the GM has asked of some heroes."""

    number: int
    skill: str
    difficulty: str | None
    secret: bool  # players learn neither the difficulty nor the results
    results: dict[str, RollResult | None]  # by each hero's id; None until it has rolled


class Journal(StoredModel):
    """A campaign's finished fights, the rolls that the GM has asked for, and players' edits."""

    fights: list[FightSummary] = []
    requests: list[RollRequest] = []
    requests_made: int = 0  # so that no number is used twice
    edits: dict[str, int] = {}  # how often players have changed each hero's portrait


class TableSettings(StoredModel):
    """How the group plays: each seat's settings, how well, and whether players see the odds."""

    seats: dict[str, Seat] = {}
    odds_shared: bool = False
    # Older campaigns get this default too, since a forecast that is too hopeful does more harm.
    play: Literal["casual", "smart"] = "casual"


@dataclass(frozen=True)
class World:
    """The whole state of a campaign after one step.

    `game_key` is empty, and `camp` None, until something has been added that names a game.
    """

    seed: int
    throws: int = 0  # how many commands have rolled dice from this seed
    game_key: str = ""
    camp: Camp[Any] | None = None
    library: Library = field(default_factory=Library)
    journal: Journal = field(default_factory=Journal)
    settings: TableSettings = field(default_factory=TableSettings)
    fight_info: FightInfo | None = None
    fight: Fight | None = None

    @property
    def game(self) -> Game:
        if not self.game_key:
            raise IllegalError("this campaign is empty; import a character or start an encounter")
        return find_game(self.game_key)

    @cached_property
    def book(self) -> Rulebook:
        return campaign_book(self.game.key, self.rules_in_force)

    @cached_property
    def rules_in_force(self) -> str:
        """The house rules and enemies, as a pair in JSON.

        A fight keeps those that it began with, but gains the enemies, effects and specials made
        since.
        """
        library, fight_info = self.library, self.fight_info
        if fight_info is None:
            return json.dumps([library.house_rules, library.blocks])
        own = {name: one.block for name, one in library.enemies.items() if not one.house_rule}
        now = (library.house_rules or {}).get("house_rules") or {}
        since = {"enemies": own} | {table: now.get(table, {}) for table in USABLE_AT_ONCE}
        for rename in reversed(fight_info.renames):
            since = rename.reversed().references(self.game).in_tables(since)
        own, rules = since.pop("enemies"), fight_info.house_rules
        for table, rows in since.items():
            tables = (rules or {}).get("house_rules") or {}
            had = tables.get(table) or {}
            taken = [*had, *self.game.book.tables[table].rows] if rows else []
            if added := {name: it for name, it in rows.items() if not match(name, taken)}:
                rules = (rules or {}) | {"house_rules": tables | {table: had | added}}
        return json.dumps([rules, fight_info.enemies | own])

    @property
    def is_exploring(self) -> bool:
        """Whether the party is free to walk the map, with no turns. It is once the foes fall."""
        fight, fight_info = self.fight, self.fight_info
        if not (isinstance(fight, Skirmish) and fight_info and fight_info.exploring):
            return False
        standing = any(one.side == fight.party and not one.down for one in fight.pieces)
        return standing and not (fight_info.held or fight.called_off)

    @property
    def hero_names(self) -> list[str]:
        return [hero.name for hero in self.camp.heroes] if self.camp else []

    @cached_property
    def hero_ids(self) -> dict[str, str]:
        """Each hero's id, by its name."""
        return {hero.name: hero.id for hero in self.camp.heroes} if self.camp else {}

    @property
    def picture_ids(self) -> set[str]:
        """The stored pictures that it refers to. One that no step or draft lists is deleted."""
        ids = {id for one in self.library.encounters.values() if (id := picture_in(one.data))}
        if self.fight_info and self.fight_info.picture:
            ids.add(self.fight_info.picture.id)
        return ids | self.library.portrait_ids

    def playing(self, game: Game) -> "World":
        """Return a copy whose game is chosen, with an empty party."""
        return replace(self, game_key=game.key, camp=game.camp.state())

    def current_fight(self) -> tuple[Fight, FightInfo]:
        """Return the current fight and its details, or raise if there is none."""
        if self.fight is None or self.fight_info is None:
            raise IllegalError("no fight is under way")
        return self.fight, self.fight_info

    def downtime(self, dice: Answers | None = None) -> Downtime[Any]:
        """Return a copy of the party under the latest house rules, which a fight may not have."""
        return replace(self, fight_info=None).fight_downtime(dice)

    def fight_downtime(self, dice: Answers | None = None) -> Downtime[Any]:
        """Return a copy of the party under the rules of the fight, to carry heroes in or out."""
        game, book = self.game, self.book
        assert self.camp is not None
        camp = self.camp.working_copy()
        for rename in reversed(self.fight_info.renames if self.fight_info else []):
            camp = in_camp(rename.reversed().references(game), camp)
        downtime: Downtime[Any] = game.camp(game, camp, book, dice or Answers())
        return downtime

    def require_playable(self, name: str) -> None:
        """Raise `IllegalError` if a hero cannot be played under the rules of the fight."""
        then, now = self.fight_downtime(), self.downtime()
        if set(then.errors(then.hero(name))) - set(now.errors(now.hero(name))):
            raise IllegalError(
                f"{name} needs a house rule that applies only from the next fight on"
            )

    def with_present_names(self, camp: Camp[Any]) -> Camp[Any]:
        """Give the camp of a `fight_downtime` the names that entries have been given since."""
        for rename in self.fight_info.renames if self.fight_info else []:
            camp = in_camp(rename.references(self.game), camp)
        return camp

    def party(self, *, only: str | None = None) -> Downtime[Any]:
        """Return a copy of the heroes, or of `only` one, as they now are.

        That includes all that a fight under way has cost. Every forecast takes its party from here.
        """
        assert self.camp is not None
        heroes = [hero for hero in self.camp.heroes if only in (None, hero.name)]
        world = replace(self, camp=self.camp.model_copy(update={"heroes": heroes}))
        in_fight = self.fight_info.heroes if self.fight_info else {}
        fighting = {id: name for id, name in in_fight.items() if only in (None, name)}
        if not (self.fight and fighting):
            return world.downtime()
        downtime = world.fight_downtime()
        downtime.keeps_builds = False
        write_back(self.fight.copy(), fighting, downtime)
        if self.fight_info and self.fight_info.renames:
            return replace(world, camp=self.with_present_names(downtime.camp)).downtime()
        return downtime

    def hero_seat(self, name: str) -> str:
        return HERO_SEAT + self.hero_ids[name]

    def seat_key(self, one: Combatant) -> str:
        hero = self.fight_info.heroes.get(one.id) if self.fight_info else None
        return self.hero_seat(hero) if hero else f"combatant {one.id}"

    def seat(self, key: str) -> Seat:
        """Return a seat's settings. An enemy with no choice of dice has the GM's."""
        seats = self.settings.seats
        seat = seats.get(key, DEFAULT_SEAT)
        if seat.real_dice is None and not is_hero_seat(key) and GM_SEAT in seats:
            seat = seat.but(real_dice=seats[GM_SEAT].real_dice)
        return seat


def picture_in(encounter: dict[str, Any]) -> str | None:
    """Return the id of an encounter's stored picture."""
    match encounter:
        case {"map": {"picture": {"id": str(id)}}}:
            return id
    return None


def is_hero_seat(key: str) -> bool:
    return key.startswith(HERO_SEAT)


@lru_cache(maxsize=16)
def campaign_book(game_key: str, written: str) -> Rulebook:
    """Build a game's tables under house rules and enemies, given as a pair in JSON.

    Whatever in them a later Fracas finds wrong is left out, so that the campaign still opens.
    """
    game, (rules, enemies) = find_game(game_key), json.loads(written)
    book = game.book if rules is None else read_house_rules(open_source(rules), game)
    return with_house_rules(book, {"enemies": enemies}, Findings()) if enemies else book
