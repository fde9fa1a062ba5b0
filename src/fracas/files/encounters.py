"""Reads an encounter file, and the character files that it names, into a fight ready to start."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fracas.common.english import quote
from fracas.common.errors import Findings, Problem, UnreadableError
from fracas.common.models import (
    validate,
)
from fracas.common.names import fold, match, unknown
from fracas.common.scalars import read_name
from fracas.engine.answers import Answers
from fracas.engine.fight import Fight
from fracas.engine.grid import Grid
from fracas.files.encounter_models import (
    EncounterFile,
    Member,
    Side,
)
from fracas.files.locate import (
    ENDINGS,
    Reading,
    Source,
    find_relative,
    find_sample,
    not_found_message,
)
from fracas.gamekit.downtime.base import Downtime, check_character
from fracas.gamekit.downtime.state import Hero
from fracas.gamekit.game import MOST_COMBATANTS, USUAL_TACTIC, Entrant, Game, Recruit, Setup, Wounds
from fracas.gamekit.grid.maps import PLAIN, read_map
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.serialize import check_size

# A side with one of these names is the party, unless the encounter says otherwise.
PARTY_NAMES = ("Party", "The Party", "Heroes", "The Heroes", "Players", "PCs")


@dataclass(frozen=True)
class Encounter:
    """A loaded encounter. Its dicts are keyed by combatant id."""

    name: str
    game: Game
    book: Rulebook
    start: Fight  # the fight before its first action; play only copies of it
    map: list[str]
    warnings: list[Problem]  # those in the encounter's own file
    written: dict[str, Any]  # the file's data, with the characters that it names inlined
    # Each character's data, or the name of a party hero.
    characters: dict[int, dict[str, Any] | str]
    heroes: dict[int, str]  # the names of the combatants that are heroes of the given party
    wounds: dict[int, Wounds]  # the wounds that the file gives
    party_sides: list[int]  # the sides that could be the party; if several, the file should say

    @property
    def party(self) -> int:
        return self.party_sides[0]


def party_sides(written: dict[str, Any], heroes: Iterable[str] = ()) -> list[str]:
    """List the sides that could be the party, likeliest first, given an `Encounter.written`.

    The party is the side that the file names as such; or one with a name such as Heroes; or one
    that has these heroes. With no heroes yet, there is also no doubt if just one side has
    characters, and that side has no enemies and is not wholly hidden.
    """
    sides: dict[str, list[dict[str, Any]]] = written["sides"]
    if named := match(str(written.get("party", "")), sides):
        return [named]
    names = list(heroes)
    with_characters = [side for side in sides if any("character" in one for one in sides[side])]
    with_heroes = [
        side for side in with_characters if any(hero_meant(one, names) for one in sides[side])
    ]
    with_party_name = [side for side in sides if match(side, PARTY_NAMES)]
    if (
        obvious := [side for side in with_party_name if side in with_heroes]
        or with_party_name
        or with_heroes
    ):
        return obvious
    if len(with_characters) != 1:
        return with_characters or [*sides][:1]
    members = sides[with_characters[0]]
    only_characters = all("character" in one for one in members)
    if only_characters and not names and not all(one.get("hidden") for one in members):
        return with_characters
    return [*with_characters, *(side for side in sides if side not in with_characters)]


def hero_meant(member: dict[str, Any], heroes: Iterable[str]) -> str | None:
    """Return the hero that a member refers to, by its own name or its character's, or None."""
    if (character := member.get("character")) is None:
        return None
    own = character.get(match("name", character)) if isinstance(character, dict) else character
    names = list(heroes)
    return match(str(member.get("name") or ""), names) or match(str(own), names)


def member_name(member: dict[str, Any]) -> str:
    """Return the name of a member, given its data from `Encounter.written`."""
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
    """Read an encounter. Return None if it has errors, which are then in `reading`.

    `tactic`, if given, overrides everyone's. Each hero of the `party` replaces the character that
    has its name.
    """
    findings = source.findings
    written = validate(EncounterFile, source.data, findings)
    if written is None:
        return None
    sides = {name: side or Side() for name, side in written.sides.items()}
    if not _check_sides(sides, findings):
        return None
    grid = _read_grid(written, findings)
    downtime = game.camp(game, game.camp.state(), book, Answers())
    loader = MemberLoader(reading, source, downtime, party)
    states: list[Hero | None] = []  # by id; None unless the character's file has a `state`
    lineup: list[tuple[int, Member, Recruit, Findings]] = []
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
            if recruit := loader.recruit(member, here):
                member = loader.with_file_inlined(member)
                states += [hero := loader.hero_with_state(member, recruit)] * member.count
                lineup.append((number, member, downtime.recruit(hero) if hero else recruit, here))
    if grid is None or not lineup:
        return None
    members = [member for _, member, *_ in lineup for _ in range(member.count)]
    entrants = _entrants(lineup, game, tactic)
    heroes = _heroes_among(members, entrants, list(loader.party))
    for id, name in heroes.items():
        entrants[id], states[id] = (
            replace(entrants[id], profile=loader.party[name].profile),
            None,
        )
    setup = Setup([read_name(name) for name in sides], entrants, written.distance, grid)
    start = game.referee.muster(setup, book, findings)
    if written.party and not match(written.party, setup.sides):
        findings.at("party").unreadable(unknown("side", written.party, setup.sides))
    if reading.lenient:
        # A condition may not suit a changed build, which may have no arm free for the shield.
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
        name: [one.plain() for at, one, *_ in lineup if at == number]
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
    """Give a combatant its hero's state. The encounter's own `wounds` apply if they are worse."""
    me = fight.combatants[id]
    health_before = me.health
    downtime.carry_in(hero, fight, me)
    if wounds and me.health > health_before:
        downtime.game.referee.set_wounds(fight, me, wounds, Findings())
    me.fell = False


def _heroes_among(
    members: list[Member], entrants: list[Entrant], party: list[str]
) -> dict[int, str]:
    """Map combatant ids to party heroes. Further combatants made from the same hero are copies."""
    found: dict[str, int] = {}
    renamed = (
        (bool(one.name) and not match(one.name or "", party), id) for id, one in enumerate(members)
    )
    for _, id in sorted(renamed):
        # Characters that share a name joined the party under their numbered names.
        numbered = {"name": entrants[id].name} if match(entrants[id].name, party) else {}
        if hero := hero_meant(members[id].plain() | numbered, party):
            found.setdefault(hero, id)
    return dict(sorted((id, hero) for hero, id in found.items()))


def _check_sides(sides: dict[str, Side], findings: Findings) -> bool:
    """Report problems with the sides. Return False if reading cannot go on."""
    here = findings.at("sides")
    has_errors = bool(findings.errors())
    if len(sides) < 2 and not has_errors:
        here.error(f"an encounter needs at least two sides, not {len(sides)}")
    for name, side in sides.items():
        try:
            read_name(name)
        except ValueError as error:
            here.at(name).unreadable(f"a side's name {error}")
            return False
        if not side.members and not has_errors:
            here.at(name).error(f"the side {quote(name)} has nobody on it")
    if (
        total := sum(member.count for side in sides.values() for member in side.members)
    ) > MOST_COMBATANTS:
        here.unreadable(f"{total:,} combatants are past the limit of {MOST_COMBATANTS} in a fight")
        return False
    return True


def _read_grid(written: EncounterFile, findings: Findings) -> Grid | None:
    if written.map is None:
        if written.legend:
            findings.at("legend").error("there is a legend, but no map")
        return PLAIN
    drawn = written.map.model_copy(update={"legend": written.legend | written.map.legend})
    return read_map(drawn, findings.at("map"))


def _entrants(
    lineup: list[tuple[int, Member, Recruit, Findings]], game: Game, tactic: str | None
) -> list[Entrant]:
    """Make an entrant for each copy of each member, numbering those that share a name."""
    totals: Counter[str] = Counter()
    for _, member, recruit, _ in lineup:
        totals[fold(member.name or recruit.name)] += member.count
    taken = {name for name, total in totals.items() if total == 1}
    numbers: Counter[str] = Counter()
    entrants = []
    for side, member, recruit, findings in lineup:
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


class MemberLoader:
    """Turns an encounter's members into recruits, opening each character file only once."""

    def __init__(
        self, reading: Reading, source: Source, downtime: Downtime[Any], party: Sequence[Recruit]
    ) -> None:
        self.reading, self.source, self.downtime = reading, source, downtime
        self.game, self.book = downtime.game, downtime.book
        self.party = {hero.name: hero for hero in party}
        self.from_files: dict[str, Recruit | None] = {}
        self.documents: dict[str, dict[str, Any]] = {}

    def with_file_inlined(self, member: Member) -> Member:
        """Return the member with its character's file name replaced by that file's data."""
        if isinstance(member.character, str) and member.character in self.documents:
            return member.model_copy(update={"character": self.documents[member.character]})
        return member

    def hero_with_state(self, member: Member, recruit: Recruit) -> Hero | None:
        """Make a hero from a character that has a `state`, unless a party hero replaces it."""
        character = member.character
        if not isinstance(character, dict) or not match("state", character):
            return None
        is_party_hero = any(recruit is one for one in self.party.values())
        return None if is_party_hero or self.reading.error() else self.downtime.arrival(character)

    def checked_character(self, character: dict[str, Any], findings: Findings) -> Recruit | None:
        recruit = self.game.hero(character, self.book, findings)
        check_character(self.game, character, self.book, findings)
        return recruit

    def recruit(self, member: Member, findings: Findings) -> Recruit | None:
        """Load a member's character or enemy. Report any problem, and return None if it fails."""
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
            recruit = self.inline_character(member.character, findings.at("character"))
        else:
            if member.character not in self.from_files:
                self.from_files[member.character] = self.from_file(
                    member.character, findings.at("character")
                )
            recruit = self.from_files[member.character]
        if recruit is not None:
            check_size(recruit, findings)
        return recruit

    def inline_character(self, character: dict[str, Any], findings: Findings) -> Recruit | None:
        named = character.get(match("game", character) or "game")
        if named is not None and not match(str(named), [self.game.key]):
            findings.at("game").unreadable(f"this character is not for {self.game.title}")
            return None
        if self.reading.lenient and (recruit := self.game.hero(character, self.book, Findings())):
            return recruit
        return self.checked_character(character, findings)

    def from_file(self, name: str, findings: Findings) -> Recruit | None:
        """Load the character file or sample that a member names."""
        if self.reading.sealed:
            if (sample := find_sample(name)) is None:
                known = [*self.party, *self.game.samples()]
                findings.unreadable(unknown("hero or sample", name, known))
                return None
            return self.open_character(name, sample)
        folder = self.source.path.parent if self.source.path else Path()
        path = find_relative(folder, name)
        if path is None and find_sample(name) is None:
            findings.unreadable(not_found_message(name, folder))
            return None
        if path is None and name.lower().endswith(ENDINGS):
            findings.warning(f"{quote(name)} is not beside this file, so the sample is used")
        return self.open_character(name, path or find_sample(name) or name)

    def open_character(self, name: str, path: Path | str) -> Recruit | None:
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
        return known or self.checked_character(source.data, source.findings)
