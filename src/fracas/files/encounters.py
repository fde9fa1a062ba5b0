"""Reads an encounter file, and the character files that it names, into a fight ready to start."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fracas.common.english import quote
from fracas.common.errors import Findings, Problem
from fracas.common.models import (
    validate,
)
from fracas.common.names import fold, match, unknown_name_message
from fracas.common.scalars import read_name
from fracas.engine.answers import Answers
from fracas.engine.effects.definitions import Traits
from fracas.engine.fight import Fight
from fracas.engine.fog import look_around
from fracas.engine.skirmish import Skirmish
from fracas.files.encounter_fog import why_no_fog
from fracas.files.encounter_maps import load_map, with_size_key
from fracas.files.encounter_members import MemberLoader
from fracas.files.encounter_models import (
    EncounterFile,
    Member,
    Side,
)
from fracas.files.encounter_party import hero_of_member, party_sides
from fracas.files.source import ReadContext, Source
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.downtime.state import Hero
from fracas.gamekit.effects.traits import OWN, TraitReader, check_limits
from fracas.gamekit.game import MOST_COMBATANTS, Game
from fracas.gamekit.grid.map_parts import MapNote, PlacedPicture
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import USUAL_TACTIC, Entrant, Recruit, Setup, Wounds

NOBODY_ON_IT = "has nobody on it"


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
    picture: PlacedPicture | None = None
    map_notes: list[MapNote] = field(default_factory=list)
    # The PNG of a picture that the file named, if it was read with `keeps_pictures`.
    picture_content: bytes | None = field(default=None, repr=False)
    notes: str = ""

    @property
    def fog(self) -> bool:
        return bool(self.written.get("fog"))

    @property
    def party(self) -> int:
        return self.party_sides[0]


def read_encounter(
    reading: ReadContext,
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
    written = validate(EncounterFile, with_size_key(source, game), findings)
    if written is None:
        return None
    sides = {name: side or Side() for name, side in written.sides.items()}
    if not _check_sides(sides, findings, needs_foes=not (written.fog or reading.unfinished)):
        return None
    drawn = load_map(reading, source, game, written)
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
                where.at("tactic").unreadable(
                    unknown_name_message("tactic", member.tactic, game.tactics)
                )
                member = member.model_copy(update={"tactic": None})
            if recruit := loader.recruit(member, here):
                member = loader.with_file_inlined(member)
                states += [hero := loader.hero_with_state(member, recruit)] * member.count
                lineup.append((number, member, downtime.recruit(hero) if hero else recruit, here))
    if drawn is None or not lineup:
        return None
    written, grid = written.model_copy(update={"map": drawn.written}), drawn.grid
    members = [member for _, member, *_ in lineup for _ in range(member.count)]
    entrants = _entrants(lineup, game, book, tactic)
    heroes = _heroes_among(members, entrants, list(loader.party))
    for id, name in heroes.items():
        entrants[id], states[id] = (
            replace(entrants[id], profile=loader.party[name].profile),
            None,
        )
    setup = Setup(
        [read_name(name) for name in sides], entrants, written.distance, grid, drawn.middle
    )
    start = game.referee.muster(setup, book, findings)
    if written.party and not match(written.party, setup.sides):
        findings.at("party").unreadable(unknown_name_message("side", written.party, setup.sides))
    picture = written.map.picture if written.map else None
    if written.fog and (reason := why_no_fog(game, start, picture)):
        findings.at("fog").error(reason)
    if reading.lenient:
        # A condition may not suit a changed build, which may have no arm free for the shield.
        findings.found[:] = [one for one in findings.found if one.path[-1:] != ("conditions",)]
    if reading.error():
        return None
    for id, hero in enumerate(states):
        if hero is not None:
            carry_in(downtime, hero, start, id, members[id].wounds)
    start.settle()
    if start.over and not (reading.unfinished or (written.fog and isinstance(start, Skirmish))):
        findings.at("sides").error("a fight needs at least two sides with somebody standing")
    warnings = [problem for problem in source.problems() if problem.severity == "warning"]
    whole = written.model_dump(mode="json", exclude_defaults=True) | {"game": game.key}
    whole["sides"] = {
        name: [one.plain() for at, one, *_ in lineup if at == number]
        for number, name in enumerate(setup.sides)
    }
    characters = {id: one.character for id, one in enumerate(members) if one.character is not None}
    names = [hero.name for hero in party]
    own_sides = [setup.sides.index(side) for side in party_sides(whole, names)]
    if isinstance(start, Skirmish):
        start.party, start.searching = own_sides[0], True
        start.set_fog(written.fog)
        look_around(start)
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
        own_sides,
        picture,
        written.map.notes if written.map else [],
        drawn.picture.content if drawn.picture and reading.keeps_pictures else None,
        written.notes,
    )


def carry_in(downtime: Downtime[Any], hero: Hero, fight: Fight, id: int, wounds: Wounds) -> None:
    """Give a combatant its hero's state. The encounter's own `wounds` apply if they are worse."""
    me = fight.combatants[id]
    health_before = me.health
    downtime.send_in(hero, fight, me)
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
        if hero := hero_of_member(members[id].plain() | numbered, party):
            found.setdefault(hero, id)
    return dict(sorted((id, hero) for hero, id in found.items()))


def _check_sides(sides: dict[str, Side], findings: Findings, *, needs_foes: bool) -> bool:
    """Report problems with the sides. Return False if reading cannot go on."""
    here = findings.at("sides")
    may_lack = bool(findings.errors()) or (
        not needs_foes and any(it.members for it in sides.values())
    )
    if len(sides) < 2 and not may_lack:
        here.error(f"an encounter needs at least two sides, not {len(sides)}")
    for name, side in sides.items():
        try:
            read_name(name)
        except ValueError as error:
            here.at(name).unreadable(f"a side's name {error}")
            return False
        if not side.members and not may_lack:
            here.at(name).error(f"the side {quote(name)} {NOBODY_ON_IT}")
    if (
        total := sum(member.count for side in sides.values() for member in side.members)
    ) > MOST_COMBATANTS:
        here.unreadable(f"{total:,} combatants are past the limit of {MOST_COMBATANTS} in a fight")
        return False
    return True


def own_traits(member: Member, game: Game, book: Rulebook, findings: Findings) -> list[Traits]:
    """Read the effects and specials that an encounter gives a member."""
    if not (member.effects or member.specials):
        return []
    if game.effect_terms is None:
        findings.error(f"{game.title} has no rules for effects or specials")
        return []
    reader = TraitReader(game.effect_terms, book)
    reader.add(OWN, member, findings)
    return reader.traits


def _entrants(
    lineup: list[tuple[int, Member, Recruit, Findings]],
    game: Game,
    book: Rulebook,
    tactic: str | None,
) -> list[Entrant]:
    """Make an entrant for each copy of each member, numbering those that share a name."""
    totals: Counter[str] = Counter()
    for _, member, recruit, _ in lineup:
        totals[fold(member.name or recruit.name)] += member.count
    taken = {name for name, total in totals.items() if total == 1}
    numbers: Counter[str] = Counter()
    entrants = []
    for side, member, recruit, findings in lineup:
        base, traits = member.name or recruit.name, own_traits(member, game, book, findings)
        check_limits(base, game.referee.traits(recruit.profile) + traits, findings)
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
                    traits=traits,
                )
            )
    return entrants
