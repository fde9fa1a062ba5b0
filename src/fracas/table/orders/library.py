"""What a campaign keeps for later: heroes, enemies, encounters, house rules and notes."""

from copy import deepcopy
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, PlainValidator

from fracas.files.encounters import Encounter, member_name, read_encounter
from fracas.files.house_rules import read_house_rules
from fracas.files.sources import Reading, Source, sealed_source
from fracas.kit.camp.activities import Join
from fracas.kit.house_rules import layered, with_house_rules
from fracas.kit.names import match, quote
from fracas.kit.problems import Findings, IllegalError, UnreadableError
from fracas.kit.schema import Flag, Name, Positive, Text
from fracas.kit.values import describe, read_name
from fracas.table.naming import pick
from fracas.table.stage import ASIDE, GM, Order, Stage
from fracas.table.world import Note, World, hero_seat

LONGEST_NOTE = 20_000
# The characters in all of one writer's notes.
GMS_NOTES, PLAYERS_NOTES = 500_000, 50_000


def _document(value: object) -> str | dict[str, Any]:
    if not isinstance(value, str | dict):
        raise ValueError(f"needs a sample's name, or what a file would hold, not {describe(value)}")
    return value if isinstance(value, dict) else read_name(value)


Document = Annotated[str | dict[str, Any], PlainValidator(_document)]


def playing(world: World, source: Source) -> World:
    """The world, with the source's game if it had none."""
    game = source.game(world.game if world.game_key else None)
    return world if world.game_key else world.playing(game)


def encounter_in(world: World, source: Source, *, sealed: bool = True) -> Encounter:
    """With the campaign's own heroes, enemies and house rules."""
    world = replace(playing(world, source.expect("encounter")), sitting=None)
    reading, scene = Reading([source], sealed=sealed), world.scene()
    party = list(map(scene.recruit, scene.camp.heroes))
    encounter = read_encounter(reading, source, world.game, world.book, party=party)
    reading.raise_errors()
    assert encounter is not None
    return encounter


def check(world: World, source: Source) -> None:
    """A character or house rules, with any line that a file has for what is wrong."""
    world = replace(playing(world, source), sitting=None)
    if source.kind == "character":
        world.game.hero(source.data, world.book, source.findings)
    else:
        read_house_rules(source, world.game)
    Reading([source]).raise_errors()


class Import(Order):
    """Adds a character, an encounter or house rules. `replace` lets it oust one of its name.

    With `renaming`, it takes the place of the hero or the encounter that had that name.
    """

    verb = "import"
    document: Document
    replace: Flag = False
    renaming: Name | None = None

    def apply(self, stage: Stage) -> None:
        source = sealed_source(self.document)
        world = stage.world = playing(stage.world, source)
        library = world.library
        if source.kind == "encounter":
            encounter = encounter_in(world, source)
            gone = self.renaming and pick("encounter", self.renaming, library.encounters)
            kept = {name: one for name, one in library.encounters.items() if name != gone}
            old = match(encounter.name, kept)
            self._make_room(old and f"an encounter called {quote(old)}")
            encounters = kept | {old or encounter.name: encounter.written}
            stage.change(library=library.but(encounters=encounters))
            stage.say(f"The encounter {encounter.name} is kept.", ASIDE)
            return
        check(world, source)
        if source.kind == "house-rules":
            self._make_room(library.house_rules and "house rules")
            stage.change(library=library.but(house_rules=source.data))
            stage.rule("new house rules" + ", from the next fight on" * bool(world.sitting))
        elif world.sitting and (
            name := match(self.renaming or str(source.get("name")), world.sitting.heroes.values())
        ):
            raise IllegalError(f"{name} is in the fight; finish that first")
        elif self.renaming:
            _rename_hero(
                stage, pick("hero", self.renaming, world.hero_names), read_name(source.get("name"))
            )
            Join(character=source.data, replace=True).apply(stage.scene())
        else:
            Join(character=source.data, replace=self.replace).apply(stage.scene())

    def _make_room(self, old: object) -> None:
        if old and not self.replace:
            raise IllegalError(f'the campaign has {old} already; say "replace" to replace it')


def _rename_hero(stage: Stage, old: str, new: str) -> None:
    """It keeps its wounds, its habits at the table, and its place in the campaign's encounters."""
    scene, library = stage.scene(), stage.world.library
    if match(new, scene.names()) not in (None, old):
        raise IllegalError(f"the party has a {new} already")
    scene.hero(old).change(name=new)
    encounters = deepcopy(library.encounters)
    for members in (side for one in encounters.values() for side in one["sides"].values()):
        for member in members:
            if "character" in member and match(member_name(member), [old]):
                member.pop("name", None)
                member["character"] = new
    stage.change(library=library.but(encounters=encounters))
    stage.reseat(hero_seat(new), **dict(stage.world.seat(hero_seat(old))))
    stage.say(f"{old} is now called {new}.")


class ChooseGame(Order):
    """For a campaign that has none yet."""

    verb = "choose game"
    game: Name

    def apply(self, stage: Stage) -> None:
        stage.world = playing(stage.world, sealed_source({"game": self.game}))
        stage.say(f"The game is {stage.world.game.title}.")


class AddEnemy(Order):
    """Keeps a stat block under a name, for encounters and reinforcements."""

    verb = "add enemy"
    name: Name
    block: dict[str, Any]

    def apply(self, stage: Stage) -> None:
        world, findings = stage.world, Findings()
        name = match(self.name, world.library.enemies) or self.name
        block = sealed_source(self.block).data
        book = with_house_rules(world.book, {"enemies": {name: block}}, findings)
        findings.raise_errors()
        world.game.enemy(name, book, findings)
        findings.raise_errors()
        kept = layered(world.library.enemies.get(name, {}), block)
        stage.change(library=world.library.but(enemies=world.library.enemies | {name: kept}))
        stage.say(f"The enemy {name} is kept.", ASIDE)


class Forget(Order):
    """Drops an encounter or an enemy, or with `house rules` those."""

    verb = "forget"
    name: Name

    def apply(self, stage: Stage) -> None:
        library = stage.world.library
        rules = ["house rules"] * bool(library.house_rules)
        name = pick(
            "encounter or enemy", self.name, {*library.encounters, *library.enemies, *rules}
        )
        shelf = next((it for it in ("encounters", "enemies") if name in getattr(library, it)), "")
        if shelf:
            left = {key: kept for key, kept in getattr(library, shelf).items() if key != name}
            stage.change(library=library.but(**{shelf: left}))
        else:
            stage.change(library=library.but(house_rules=None))
        stage.say(f"Forgotten: {name}.", ASIDE)


class WriteNote(Order):
    """For the GM alone, unless it is `shared`. A player's always is."""

    verb, for_players = "note", True
    text: Annotated[Text, Field(min_length=1, max_length=LONGEST_NOTE)]
    shared: Flag = False

    def apply(self, stage: Stage) -> None:
        journal, camp = stage.world.journal, stage.world.camp
        shared = self.shared or stage.by != GM
        most = GMS_NOTES if stage.by == GM else PLAYERS_NOTES
        if (
            len(self.text) + sum(len(one.text) for one in journal.notes if one.by == stage.by)
            > most
        ):
            raise UnreadableError(f"that is past the limit of {most:,} characters in your notes")
        note = Note(text=self.text, by=stage.by, shared=shared, clock=camp.clock if camp else 0)
        stage.change(journal=journal.but(notes=[*journal.notes, note]))
        stage.say(f"Note by {stage.by}: {self.text}", "remark" if shared else ASIDE)


class EraseNote(Order):
    """By its number in the GM's list. The log keeps it."""

    verb = "erase note"
    number: Positive

    def apply(self, stage: Stage) -> None:
        journal = stage.world.journal
        if self.number > len(journal.notes):
            raise UnreadableError(f"there is no note {self.number}")
        notes = [note for at, note in enumerate(journal.notes, 1) if at != self.number]
        stage.change(journal=journal.but(notes=notes))
        stage.say(f"Note {self.number} is erased.", ASIDE)


LIBRARY_ORDERS: list[type[Order]] = [ChooseGame, Import, AddEnemy, Forget, WriteNote, EraseNote]
