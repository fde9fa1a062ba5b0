"""What a campaign keeps for later: heroes, encounters, and files of house rules."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import PlainValidator

from fracas.files.encounters import Encounter, read_encounter
from fracas.files.house_rules import read_house_rules
from fracas.files.sources import Reading, Source, sealed_source
from fracas.kit.camp.activities import Join
from fracas.kit.ids import new_id
from fracas.kit.names import match, quote
from fracas.kit.problems import IllegalError
from fracas.kit.schema import Flag, Name, one_of
from fracas.kit.values import describe, read_name
from fracas.table import links
from fracas.table.naming import pick
from fracas.table.orders import homebrew
from fracas.table.stage import ASIDE, Order, Stage
from fracas.table.world import SavedEncounter, World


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
    """Adds a character, an encounter or house rules. `replace` updates the one of its name.

    With `renaming`, it takes the place of the hero or the encounter that had that name. House rules
    join those that the campaign has; where they differ, `prefer` says which stand.
    A `fresh` hero comes with no wounds. An `exact` one is not merged with what play has given.
    """

    verb, during_pause = "import", True
    document: Document
    replace: Flag = False
    prefer: Annotated[str, one_of("preference", "file", "campaign")] | None = None
    renaming: Name | None = None
    fresh: Flag = False
    exact: Flag = False

    def apply(self, stage: Stage) -> None:
        source = sealed_source(self.document)
        world = stage.world = playing(stage.world, source)
        if source.kind == "encounter":
            return self._encounter(stage, encounter_in(world, source))
        check(world, source)
        if source.kind == "house-rules":
            homebrew.import_rules(stage, source, replacing=self.replace, prefer=self.prefer)
        elif world.sitting and (
            name := match(self.renaming or str(source.get("name")), world.sitting.heroes.values())
        ):
            raise IllegalError(f"{name} is in the fight; finish that first")
        else:
            if self.renaming:
                old = pick("hero", self.renaming, world.hero_names)
                _rename_hero(stage, old, read_name(source.get("name")))
            replacing = self.replace or bool(self.renaming)
            join = Join(
                character=source.data, replace=replacing, fresh=self.fresh, exact=self.exact
            )
            join.apply(stage.scene())

    def _encounter(self, stage: Stage, encounter: Encounter) -> None:
        library = stage.world.library
        saved = library.encounters
        namesake = match(encounter.name, saved)
        old = pick("encounter", self.renaming, saved) if self.renaming else namesake
        if namesake and (namesake != old or not (self.replace or self.renaming)):
            mend = "give this one another name" if self.renaming else 'say "replace" to replace it'
            raise IllegalError(
                f"the campaign has an encounter called {quote(namesake)} already; {mend}"
            )
        id = saved[old].id if old else new_id(encounter.written, [it.id for it in saved.values()])
        name = old if old and not self.renaming else encounter.name
        new = SavedEncounter(id=id, data=links.linked(stage.world, encounter.written))
        encounters = {name if it == old else it: one for it, one in saved.items()} | {name: new}
        stage.change(library=library.but(encounters=encounters))
        stage.say(f"The encounter {encounter.name} is saved.", ASIDE)


def _rename_hero(stage: Stage, old: str, new: str) -> None:
    scene = stage.scene()
    if match(new, scene.names()) not in (None, old):
        raise IllegalError(f"the party has a {new} already")
    scene.hero(old).change(name=new)
    stage.say(f"{old} is now called {new}.")


class ChooseGame(Order):
    """For a campaign that has none yet."""

    verb = "choose game"
    game: Name

    def apply(self, stage: Stage) -> None:
        stage.world = playing(stage.world, sealed_source({"game": self.game}))
        stage.say(f"The game is {stage.world.game.title}.")


class Forget(Order):
    """Deletes an encounter or an enemy, or with `house rules` those."""

    verb, during_pause = "forget", True
    name: Name
    kind: Annotated[str, one_of("kind", "encounter", "enemy")] | None = None

    def apply(self, stage: Stage) -> None:
        library = stage.world.library
        encounters = [] if self.kind == "enemy" else list(library.encounters)
        enemies = [] if self.kind == "encounter" else list(library.enemies)
        rules = ["house rules"] * bool(library.house_rules and not self.kind)
        if match(self.name, ["house rules"]) and not match(
            self.name, [*rules, *encounters, *enemies]
        ):
            raise IllegalError("the campaign has no house rules")
        name = pick("encounter or enemy", self.name, {*encounters, *enemies, *rules})
        if match(name, encounters) and match(name, enemies):
            raise IllegalError(
                f'{name} is both an encounter and an enemy; add "kind encounter" or "kind enemy"'
            )
        if name in encounters:
            left = {key: one for key, one in library.encounters.items() if key != name}
            stage.change(library=library.but(encounters=left))
        elif name in enemies:
            homebrew.drop_enemy(stage, name)
        else:
            homebrew.drop_house_rules(stage)
        stage.say(f"Deleted: {name}.", ASIDE)


LIBRARY_ORDERS: list[type[Order]] = [ChooseGame, Import, Forget]
