"""An encounter file, and the character files that it names."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, PlainValidator

from fracas.common.english import quote
from fracas.common.errors import Findings, Problem, UnreadableError
from fracas.common.models import (
    Count,
    Document,
    Flag,
    Listed,
    Model,
    Name,
    Number,
    Positive,
    validate,
    whole_message,
)
from fracas.common.names import fold, match, unknown
from fracas.common.scalars import describe, read_name, read_wounds
from fracas.engine.answers import Answers
from fracas.engine.fight import Fight
from fracas.engine.grid import Grid
from fracas.files.locate import ENDINGS, Reading, Source, beside, find_sample, missing
from fracas.gamekit.downtime.base import Downtime, check_character
from fracas.gamekit.downtime.state import Hero
from fracas.gamekit.game import MOST_COMBATANTS, USUAL_TACTIC, Entrant, Game, Recruit, Setup, Wounds
from fracas.gamekit.grid.maps import PLAIN, Map, Square, read_map
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.serialize import check_size

# A side of such a name is the party's, unless the encounter says otherwise.
PARTY_NAMES = ("Party", "The Party", "Heroes", "The Heroes", "Players", "PCs")


def _name_or_keys(value: object) -> object:
    if not isinstance(value, str | dict):
        raise ValueError(f"needs a name, or keys and values, not {describe(value)}")
    return value


def _members(value: object) -> object:
    """A side of one may leave out the list."""
    alone = isinstance(value, dict) and (match("enemy", value) or match("character", value))
    return [value] if alone else value


def _member(value: object) -> object:
    if isinstance(value, str):
        raise whole_message(f'a member needs "character:" or "enemy:" before {quote(value)}')
    return value


class StartingState(Model):
    """What can be said of a whole side, or of one member."""

    tactic: Name | None = None
    surprised: Flag | None = None
    hidden: Flag | None = None
    elevation: Number | None = None
    wounds: Annotated[Any, PlainValidator(read_wounds)] = None
    conditions: Annotated[list[Name], Listed] | None = None


class Member(StartingState):
    mends: ClassVar[dict[str, str]] = dict.fromkeys(
        ("hit_points", "hp", "defense"), "to change an enemy, write enemy: {like: NAME, ...}"
    )

    character: Annotated[Any, BeforeValidator(_name_or_keys)] = None
    enemy: Annotated[Any, BeforeValidator(_name_or_keys)] = None
    count: Positive = 1
    name: Name | None = None
    at: Square | None = None

    def plain(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


class Side(StartingState):
    shorthand: ClassVar[str] = "members"
    members: list[Annotated[Member, BeforeValidator(_member)]] = []


class EncounterFile(Document):
    mends: ClassVar[dict[str, str]] = {"house_rules": "give their file with --house-rules"}

    name: Name = "Encounter"
    party: Name | None = None
    distance: Count | None = None
    map: Map | None = None
    legend: dict[str, object] = {}
    sides: dict[str, Annotated[Side | None, BeforeValidator(_members)]]


@dataclass(frozen=True)
class Encounter:
    name: str
    game: Game
    book: Rulebook
    start: Fight  # play only copies of it
    map: list[str]
    warnings: list[Problem]  # in its own file
    written: dict[str, Any]  # the file, with the characters that it names written in place
    characters: dict[int, dict[str, Any] | str]  # by id; a name is that of one of the party
    heroes: dict[int, str]  # those of the party that it was read with, by id
    wounds: dict[int, Wounds]  # those that the file gives, by id
    party_sides: list[int]  # each that could be the party's; the file should say if there are two

    @property
    def party(self) -> int:
        return self.party_sides[0]


def party_sides(written: dict[str, Any], heroes: Iterable[str] = ()) -> list[str]:
    """List the sides that could be the party's, likeliest first, in an encounter as `written`.

    That is the one that it names; or one with a name such as Heroes; or one with these heroes. With
    no heroes yet, it is also plain if just one side has characters, in view and with no enemies.
    """
    sides: dict[str, list[dict[str, Any]]] = written["sides"]
    if named := match(str(written.get("party", "")), sides):
        return [named]
    names = list(heroes)
    cast = [side for side in sides if any("character" in one for one in sides[side])]
    known = [side for side in cast if any(hero_meant(one, names) for one in sides[side])]
    called = [side for side in sides if match(side, PARTY_NAMES)]
    if plain := [side for side in called if side in known] or called or known:
        return plain
    if len(cast) != 1:
        return cast or [*sides][:1]
    members = sides[cast[0]]
    only_characters = all("character" in one for one in members)
    if only_characters and not names and not all(one.get("hidden") for one in members):
        return cast
    return [*cast, *(side for side in sides if side not in cast)]


def hero_meant(member: dict[str, Any], heroes: Iterable[str]) -> str | None:
    """Find the hero that a member stands for: the one that it is called, or that it points at."""
    if (character := member.get("character")) is None:
        return None
    own = character.get(match("name", character)) if isinstance(character, dict) else character
    names = list(heroes)
    return match(str(member.get("name") or ""), names) or match(str(own), names)


def member_name(member: dict[str, Any]) -> str:
    """Of a member as an encounter is `written`."""
    who = member.get("character") or member.get("enemy")
    written = (
        {key.lower(): it for key, it in who.items()} if isinstance(who, dict) else {"name": who}
    )
    return str(member.get("name") or written.get("name") or written.get("like") or "Enemy")


def read_encounter(
    reading: Reading,
    source: Source,
    game: Game,
    book: Rulebook,
    tactic: str | None = None,
    party: Sequence[Recruit] = (),
) -> Encounter | None:
    """None means that `reading` holds the reasons.

    `tactic`, if given, is for everyone. Those of the `party` stand in for characters of their name.
    """
    findings = source.findings
    written = validate(EncounterFile, source.data, findings)
    if written is None:
        return None
    sides = {name: side or Side() for name, side in written.sides.items()}
    if not _sides_are_sound(sides, findings):
        return None
    grid = _grid(written, findings)
    downtime = game.camp(game, game.camp.state(), book, Answers())
    recruiter = _Recruiter(reading, source, downtime, party)
    states: list[Hero | None] = []  # by id, for characters whose files say how they are
    cast: list[tuple[int, Member, Recruit, Findings]] = []
    for number, (name, side) in enumerate(sides.items()):
        shared = side.model_dump(exclude={"members"}, exclude_none=True)
        for index, member in enumerate(side.members):
            here = findings.at("sides", name, "members", index)
            own = member.model_fields_set
            member = member.model_copy(update={k: v for k, v in shared.items() if k not in own})
            if member.tactic and not match(member.tactic, game.tactics):
                where = here if "tactic" in own else findings.at("sides", name)
                where.at("tactic").unreadable(unknown("tactic", member.tactic, game.tactics))
                member = member.model_copy(update={"tactic": None})
            if recruit := recruiter.recruit(member, here):
                member = recruiter.in_place(member)
                states += [hero := recruiter.with_state(member, recruit)] * member.count
                cast.append((number, member, downtime.recruit(hero) if hero else recruit, here))
    if grid is None or not cast:
        return None
    members = [member for _, member, *_ in cast for _ in range(member.count)]
    entrants = _entrants(cast, game, tactic)
    heroes = _heroes_among(members, entrants, list(recruiter.party))
    for id, name in heroes.items():
        entrants[id], states[id] = (
            replace(entrants[id], profile=recruiter.party[name].profile),
            None,
        )
    setup = Setup([read_name(name) for name in sides], entrants, written.distance, grid)
    start = game.referee.muster(setup, book, findings)
    if written.party and not match(written.party, setup.sides):
        findings.at("party").unreadable(unknown("side", written.party, setup.sides))
    if reading.lenient:
        # With another build, there may be no arm free for the shield.
        findings.found[:] = [one for one in findings.found if one.path[-1:] != ("conditions",)]
    if reading.error():
        return None
    for id, hero in enumerate(states):
        if hero is not None:
            carry_in(downtime, hero, start, id, members[id].wounds)
    start.settle()
    if start.over:
        findings.at("sides").error("a fight needs at least two sides with somebody standing")
    warnings = [problem for problem in source.problems() if problem.severity == "warning"]
    whole = written.model_dump(mode="json", exclude_defaults=True) | {"game": game.key}
    whole["sides"] = {
        name: [one.plain() for at, one, *_ in cast if at == number]
        for number, name in enumerate(setup.sides)
    }
    characters = {id: one.character for id, one in enumerate(members) if one.character is not None}
    names = [hero.name for hero in party]
    return Encounter(
        written.name,
        game,
        book,
        start,
        grid.rows,
        warnings,
        whole,
        characters,
        heroes,
        {id: one.wounds for id, one in enumerate(members) if one.wounds},
        [setup.sides.index(side) for side in party_sides(whole, names)],
    )


def carry_in(downtime: Downtime[Any], hero: Hero, fight: Fight, id: int, wounds: Wounds) -> None:
    """Give a combatant its hero's state. The encounter's own `wounds` hold if they are worse."""
    me = fight.combatants[id]
    as_written = me.health
    downtime.carry_in(hero, fight, me)
    if wounds and me.health > as_written:
        downtime.game.referee.set_wounds(fight, me, wounds, Findings())
    me.fell = False


def _heroes_among(
    members: list[Member], entrants: list[Entrant], party: list[str]
) -> dict[int, str]:
    """Say which combatant each hero is. Any other that points at the same hero is a copy."""
    found: dict[str, int] = {}
    renamed = (
        (bool(one.name) and not match(one.name or "", party), id) for id, one in enumerate(members)
    )
    for _, id in sorted(renamed):
        # Characters that share a name joined the party under their numbers.
        numbered = {"name": entrants[id].name} if match(entrants[id].name, party) else {}
        if hero := hero_meant(members[id].plain() | numbered, party):
            found.setdefault(hero, id)
    return dict(sorted((id, hero) for hero, id in found.items()))


def _sides_are_sound(sides: dict[str, Side], findings: Findings) -> bool:
    here = findings.at("sides")
    muddled = bool(findings.errors())
    if len(sides) < 2 and not muddled:
        here.error(f"an encounter needs at least two sides, not {len(sides)}")
    for name, side in sides.items():
        try:
            read_name(name)
        except ValueError as error:
            here.at(name).unreadable(f"a side's name {error}")
            return False
        if not side.members and not muddled:
            here.at(name).error(f"the side {quote(name)} has nobody on it")
    if (
        total := sum(member.count for side in sides.values() for member in side.members)
    ) > MOST_COMBATANTS:
        here.unreadable(f"{total:,} combatants are past the limit of {MOST_COMBATANTS} in a fight")
        return False
    return True


def _grid(written: EncounterFile, findings: Findings) -> Grid | None:
    if written.map is None:
        if written.legend:
            findings.at("legend").error("there is a legend, but no map")
        return PLAIN
    drawn = written.map.model_copy(update={"legend": written.legend | written.map.legend})
    return read_map(drawn, findings.at("map"))


def _entrants(
    cast: list[tuple[int, Member, Recruit, Findings]], game: Game, tactic: str | None
) -> list[Entrant]:
    """Those who share a name are numbered."""
    totals: Counter[str] = Counter()
    for _, member, recruit, _ in cast:
        totals[fold(member.name or recruit.name)] += member.count
    taken = {name for name, total in totals.items() if total == 1}
    numbers: Counter[str] = Counter()
    entrants = []
    for side, member, recruit, findings in cast:
        base = member.name or recruit.name
        for copy in range(member.count):
            name = base
            while totals[fold(base)] > 1 and (name == base or fold(name) in taken):
                numbers[fold(base)] += 1
                name = f"{base} {numbers[fold(base)]}"
            taken.add(fold(name))
            entrants.append(
                Entrant(
                    name,
                    recruit.profile,
                    side,
                    game.tactic(tactic or member.tactic or USUAL_TACTIC),
                    findings,
                    at=member.at,
                    exactly_at=copy == 0,
                    surprised=bool(member.surprised),
                    hidden=bool(member.hidden),
                    elevation=member.elevation or 0,
                    wounds=member.wounds or 0,
                    conditions=member.conditions or [],
                )
            )
    return entrants


class _Recruiter:
    def __init__(
        self, reading: Reading, source: Source, downtime: Downtime[Any], party: Sequence[Recruit]
    ) -> None:
        self.reading, self.source, self.downtime = reading, source, downtime
        self.game, self.book = downtime.game, downtime.book
        self.party = {hero.name: hero for hero in party}
        self.from_files: dict[str, Recruit | None] = {}
        self.documents: dict[str, dict[str, Any]] = {}

    def in_place(self, member: Member) -> Member:
        if isinstance(member.character, str) and member.character in self.documents:
            return member.model_copy(update={"character": self.documents[member.character]})
        return member

    def with_state(self, member: Member, recruit: Recruit) -> Hero | None:
        """Make the hero of a character whose file has a `state`, unless the party stands in."""
        character = member.character
        if not isinstance(character, dict) or not match("state", character):
            return None
        stood_in = any(recruit is one for one in self.party.values())
        return None if stood_in or self.reading.error() else self.downtime.arrival(character)

    def checked(self, character: dict[str, Any], findings: Findings) -> Recruit | None:
        recruit = self.game.hero(character, self.book, findings)
        check_character(self.game, character, self.book, findings)
        return recruit

    def recruit(self, member: Member, findings: Findings) -> Recruit | None:
        if (member.character is None) == (member.enemy is None):
            if not any(
                error.path[: len(findings.path)] == findings.path for error in findings.errors()
            ):
                findings.unreadable('a member needs either "character" or "enemy"')
            return None
        if member.enemy is not None:
            recruit = self.game.enemy(member.enemy, self.book, findings.at("enemy"))
            if recruit is None and isinstance(member.enemy, str) and find_sample(member.enemy):
                findings.at("enemy").error(f'{quote(member.enemy)} is a sample; use "character:"')
        elif hero := hero_meant(member.plain(), self.party):
            recruit = self.party[hero]
        elif isinstance(member.character, dict):
            recruit = self.written_in_place(member.character, findings.at("character"))
        else:
            if member.character not in self.from_files:
                self.from_files[member.character] = self.from_file(
                    member.character, findings.at("character")
                )
            recruit = self.from_files[member.character]
        if recruit is not None:
            check_size(recruit, findings)
        return recruit

    def written_in_place(self, character: dict[str, Any], findings: Findings) -> Recruit | None:
        named = character.get(match("game", character) or "game")
        if named is not None and not match(str(named), [self.game.key]):
            findings.at("game").unreadable(f"this character is not for {self.game.title}")
            return None
        if self.reading.lenient and (recruit := self.game.hero(character, self.book, Findings())):
            return recruit
        return self.checked(character, findings)

    def from_file(self, name: str, findings: Findings) -> Recruit | None:
        if self.reading.sealed:
            if (sample := find_sample(name)) is None:
                known = [*self.party, *self.game.samples()]
                findings.unreadable(unknown("hero or sample", name, known))
                return None
            return self.opened(name, sample)
        folder = self.source.path.parent if self.source.path else Path()
        path = beside(folder, name)
        if path is None and find_sample(name) is None:
            findings.unreadable(missing(name, folder))
            return None
        if path is None and name.lower().endswith(ENDINGS):
            findings.warning(f"{quote(name)} is not beside this file, so the sample is used")
        return self.opened(name, path or find_sample(name) or name)

    def opened(self, name: str, path: Path | str) -> Recruit | None:
        try:
            source = self.reading.open(path)
            if source.path and source.path in self.game.samples().values():
                source.name = source.path.stem
            source.expect("character").game(self.game)
        except UnreadableError as error:
            self.reading.failures += error.problems
            return None
        self.documents[name] = source.data
        known = self.party.get(match(str(source.get("name")), self.party) or "")
        return known or self.checked(source.data, source.findings)
