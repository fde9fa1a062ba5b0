"""The commands that import and delete heroes, encounters and files of house rules."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import PlainValidator

from fracas.campaign.commands import homebrew
from fracas.campaign.commands.context import ASIDE, CampaignCommand, CommandContext
from fracas.campaign.commands.tokens import PortraitId
from fracas.campaign.library import encounter_links
from fracas.campaign.parsing.references import pick
from fracas.campaign.state import SavedEncounter, TokenChoice, World
from fracas.common.english import quote
from fracas.common.errors import IllegalError
from fracas.common.ids import new_id
from fracas.common.models import Flag, Name, one_of
from fracas.common.names import match
from fracas.common.scalars import describe, read_name
from fracas.files.encounters import Encounter, read_encounter
from fracas.files.house_rules import read_house_rules
from fracas.files.source import ReadContext, Source, open_data_or_sample
from fracas.gamekit.commands.fields import Hidden, NamesOf, Shortcuts
from fracas.gamekit.downtime.commands import Join


def _document(value: object) -> str | dict[str, Any]:
    if not isinstance(value, str | dict):
        raise ValueError(f"needs a sample's name, or what a file would hold, not {describe(value)}")
    return value if isinstance(value, dict) else read_name(value)


Document = Annotated[str | dict[str, Any], PlainValidator(_document), NamesOf.DOCUMENTS]


def with_game_of(world: World, source: Source) -> World:
    """Return the world, set to the source's game if it had none."""
    game = source.game(world.game if world.game_key else None)
    return world if world.game_key else world.playing(game)


def encounter_in(world: World, source: Source, *, sealed: bool = True) -> Encounter:
    """Read an encounter with the campaign's own heroes, enemies and house rules."""
    world = replace(with_game_of(world, source.expect("encounter")), fight_info=None)
    reading, downtime = ReadContext([source], sealed=sealed, keeps_pictures=True), world.downtime()
    party = list(map(downtime.recruit, downtime.camp.heroes))
    encounter = read_encounter(reading, source, world.game, world.book, party=party)
    reading.raise_errors()
    assert encounter is not None
    return encounter


def check(world: World, source: Source) -> None:
    """Raise the errors in a character or in house rules, each with its line in the file."""
    world = replace(with_game_of(world, source), fight_info=None)
    if source.kind == "character":
        world.game.hero(source.data, world.book, source.findings)
    else:
        read_house_rules(source, world.game)
    ReadContext([source]).raise_errors()


class Import(CampaignCommand):
    """Adds a character, an encounter or house rules. `replace` updates the one of its name.

    With `renaming`, it takes the place of the hero or the encounter that had that name. House rules
    join those that the campaign has; where they differ, `prefer` says which stand.
    A `fresh` hero comes with no wounds. An `exact` one is not merged with what play has given.
    """

    verb, during_pause = "import", True
    shortcuts = {"join": {}}
    document: Document
    replace: Annotated[Flag, Hidden("label")] = False
    prefer: Annotated[str, one_of("preference", "file", "campaign")] | None = None
    renaming: Annotated[Name, Hidden("form")] | None = None
    fresh: Flag = False
    exact: Annotated[Flag, Hidden("form")] = False
    portrait: PortraitId = None

    def apply(self, context: CommandContext) -> None:
        source = open_data_or_sample(self.document)
        world = context.world = with_game_of(context.world, source)
        if source.kind == "encounter":
            return self._encounter(context, encounter_in(world, source))
        check(world, source)
        if source.kind == "house-rules":
            homebrew.import_rules(context, source, replacing=self.replace, prefer=self.prefer)
        elif world.fight_info and (
            name := match(
                self.renaming or str(source.get("name")), world.fight_info.heroes.values()
            )
        ):
            raise IllegalError(f"{name} is in the fight; finish that first")
        else:
            if self.renaming:
                old = pick("hero", self.renaming, world.hero_names)
                _rename_hero(context, old, read_name(source.get("name")))
            replacing = self.replace or bool(self.renaming)
            join = Join(
                character=source.data, replace=replacing, fresh=self.fresh, exact=self.exact
            )
            join.apply(context.downtime())
            if self.portrait:
                hero = context.downtime().hero(read_name(source.get("name")))
                choice = {context.world.hero_seat(hero.name): TokenChoice(portrait=self.portrait)}
                library = context.world.library
                context.change(library=library.but(tokens=library.tokens | choice))

    def _encounter(self, context: CommandContext, encounter: Encounter) -> None:
        library = context.world.library
        saved = library.encounters
        namesake = match(encounter.name, saved)
        old = pick("encounter", self.renaming, saved) if self.renaming else namesake
        if namesake and (namesake != old or not (self.replace or self.renaming)):
            remedy = (
                "give this one another name" if self.renaming else 'say "replace" to replace it'
            )
            raise IllegalError(
                f"the campaign has an encounter called {quote(namesake)} already; {remedy}"
            )
        id = saved[old].id if old else new_id(encounter.written, [it.id for it in saved.values()])
        name = old if old and not self.renaming else encounter.name
        new = SavedEncounter(id=id, data=encounter_links.linked(context.world, encounter.written))
        encounters = {name if it == old else it: one for it, one in saved.items()} | {name: new}
        context.change(library=library.but(encounters=encounters))
        context.say(f"The encounter {encounter.name} is saved.", ASIDE)


def _rename_hero(context: CommandContext, old: str, new: str) -> None:
    downtime = context.downtime()
    if match(new, downtime.names()) not in (None, old):
        raise IllegalError(f"the party has a {new} already")
    downtime.hero(old).change(name=new)
    context.say(f"{old} is now called {new}.")


class ChooseGame(CampaignCommand):
    """Sets the game of a campaign that has none yet."""

    verb = "choose game"
    game: Name

    def apply(self, context: CommandContext) -> None:
        context.world = with_game_of(context.world, open_data_or_sample({"game": self.game}))
        context.say(f"The game is {context.world.game.title}.")


class Forget(CampaignCommand):
    """Deletes an encounter or an enemy. Given `house rules`, it deletes all of those."""

    verb, during_pause = "forget", True
    shortcuts: ClassVar[Shortcuts] = {"delete": {}}
    name: Annotated[Name, NamesOf.LIBRARY]
    kind: Annotated[str, one_of("kind", "encounter", "enemy")] | None = None

    def apply(self, context: CommandContext) -> None:
        library = context.world.library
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
            context.change(library=library.but(encounters=left))
        elif name in enemies:
            homebrew.drop_enemy(context, name)
        else:
            homebrew.drop_house_rules(context)
        context.say(f"Deleted: {name}.", ASIDE)


LIBRARY_COMMANDS: list[type[CampaignCommand]] = [ChooseGame, Import, Forget]
