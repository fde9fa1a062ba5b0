"""Nezdriodel's `Game`, which gathers its parts for the rest of Fracas."""

from pathlib import Path

from fracas.common.errors import Findings
from fracas.common.models import validate
from fracas.gamekit.character.builder import Part
from fracas.gamekit.character.sheet import Sheet
from fracas.gamekit.commands.freeform import IMPROVISED
from fracas.gamekit.effects.commands import UseSpecial
from fracas.gamekit.game import Game
from fracas.gamekit.grid.doors import DOOR_ACTIONS
from fracas.gamekit.grid.overrides import GRID_OVERRIDES
from fracas.gamekit.rulebook.house_rules import stat_block
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.rulebook.watching import unwatched
from fracas.gamekit.types import Recruit
from fracas.games.nezdriodel import check_tables
from fracas.games.nezdriodel.cards import card
from fracas.games.nezdriodel.character import builder_fields, derived, generator, legality
from fracas.games.nezdriodel.character.build import Build, resolve_build
from fracas.games.nezdriodel.character.file_model import Character
from fracas.games.nezdriodel.character.sheet import sheet
from fracas.games.nezdriodel.character.slots import slots
from fracas.games.nezdriodel.character.swap_weapon import rearmed
from fracas.games.nezdriodel.combat.fight import NezdriodelFight
from fracas.games.nezdriodel.combat.numbers import Numbers
from fracas.games.nezdriodel.combat.profile import Item, Meal, Profile, Weapon
from fracas.games.nezdriodel.combat.state import Fighter
from fracas.games.nezdriodel.combat.turns import PULL_FREE
from fracas.games.nezdriodel.commands.actions import ACTIONS
from fracas.games.nezdriodel.commands.attack_odds import trials
from fracas.games.nezdriodel.commands.offers import MENU
from fracas.games.nezdriodel.downtime import skill_and_rest_rules
from fracas.games.nezdriodel.downtime.commands import NezdriodelDowntime
from fracas.games.nezdriodel.effect_terms import TERMS
from fracas.games.nezdriodel.enemies import enemy_profile
from fracas.games.nezdriodel.old_saves import migrate_record
from fracas.games.nezdriodel.referee import EXPLORATION, REFEREE
from fracas.games.nezdriodel.tables import ALL_TABLES, ENEMIES


class Nezdriodel(Game):
    key = "nezdriodel"
    title = "Nezdriodel"
    author = "the author of nezdriodel.blogspot.com"
    tagline = "Black powder, Secrets and hard bargains, on a d20."
    colour = "#1d6660"
    emblem = "M12 2 21 7V17L12 22 3 17V7ZM12 7 17 15.5H7ZM12 2V7M3 7H21L17 15.5 21 17M3 7 7 15.5 3 17M7 15.5 12 22 17 15.5"  # noqa: E501
    folder = Path(__file__).parent / "data"
    showcase = "toll-bridge"
    tables = ALL_TABLES
    character_file = Character
    referee = REFEREE
    camp = NezdriodelDowntime
    reactions = {PULL_FREE.name: PULL_FREE.options}
    effect_terms = TERMS
    exploration = EXPLORATION
    unit = TERMS.unit
    usual_distance = 30
    commands = [*ACTIONS, UseSpecial, *DOOR_ACTIONS, *IMPROVISED, *GRID_OVERRIDES]
    records = {
        "nezdriodel_fight": NezdriodelFight,
        "fighter": Fighter,
        "numbers": Numbers,
        "profile": Profile,
        "weapon": Weapon,
        "item": Item,
        "meal": Meal,
    }

    check_book = staticmethod(check_tables.check_book)
    migrate_record = staticmethod(migrate_record)
    card = staticmethod(card)
    personal_keys = (
        "name",
        "notes",
        "effects",
        "specials",
        "species",
        "xp",
        "adventures",
        "money",
        "feast_hit_points",
    )
    random_character = staticmethod(generator.random_character)
    suited_character = staticmethod(generator.suited_character)
    unbuilt = staticmethod(generator.unbuilt)
    rearmed = staticmethod(rearmed)
    slots = staticmethod(slots)
    offers = offers_on = staticmethod(MENU.offers)
    offer_for = staticmethod(MENU.offer_for)
    advice = staticmethod(MENU.advice)
    trials = staticmethod(trials)
    roll_test = staticmethod(skill_and_rest_rules.roll_test)
    roll_contest = staticmethod(skill_and_rest_rules.roll_contest)
    rest = staticmethod(skill_and_rest_rules.rest)

    def builder(self, character: Character, book: Rulebook) -> list[Part]:
        return builder_fields.parts(resolve_build(character, book, Findings()), character)

    def sheet(self, character: object, book: Rulebook, findings: Findings) -> Sheet | None:
        checked = _checked(character, book, findings)
        return None if checked is None else sheet(*checked, self.key)

    def hero(self, character: object, book: Rulebook, findings: Findings) -> Recruit | None:
        checked = _checked(character, book, findings)
        return None if checked is None else Recruit(checked[1].name, derived.profile(checked[0]))

    def enemy(self, enemy: object, book: Rulebook, findings: Findings) -> Recruit | None:
        block = stat_block(book[ENEMIES], enemy, findings)
        return None if block is None else Recruit(block.title, enemy_profile(block, book, findings))


def _checked(data: object, book: Rulebook, findings: Findings) -> tuple[Build, Character] | None:
    character = validate(Character, data, findings)
    if character is None:
        return None
    build = resolve_build(character, book, findings)
    with unwatched():
        legality.check(build, character, findings)
    return build, character
