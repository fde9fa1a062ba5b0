"""QuestFRP's `Game`, which gathers its parts for the rest of Fracas."""

from pathlib import Path
from typing import Any

from fracas.common.errors import Findings
from fracas.common.models import validate
from fracas.gamekit.character.builder import Part
from fracas.gamekit.character.sheet import Sheet
from fracas.gamekit.commands.freeform import IMPROVISED
from fracas.gamekit.effects.commands import UseSpecial
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.house_rules import stat_block
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.rulebook.watching import unwatched
from fracas.gamekit.types import Recruit
from fracas.games.questfrp import check_tables, skill_trees
from fracas.games.questfrp.cards import card
from fracas.games.questfrp.cell_types import STATISTICS
from fracas.games.questfrp.character import builder_fields, derived, generator, legality
from fracas.games.questfrp.character.build import Build, resolve_build
from fracas.games.questfrp.character.file_model import Character
from fracas.games.questfrp.character.sheet import sheet
from fracas.games.questfrp.character.slots import slots
from fracas.games.questfrp.character.swap_weapon import rearmed
from fracas.games.questfrp.combat.attacks import EITHER_PARRY
from fracas.games.questfrp.combat.delays import REACT
from fracas.games.questfrp.combat.fight import QuestFight
from fracas.games.questfrp.combat.numbers import METRE, Chart, Column, Gait, Numbers
from fracas.games.questfrp.combat.profile import Profile, Weapon
from fracas.games.questfrp.combat.state import Fighter, Leg
from fracas.games.questfrp.commands.actions import ACTIONS
from fracas.games.questfrp.commands.attack_odds import trials
from fracas.games.questfrp.commands.offers import MENU
from fracas.games.questfrp.commands.overrides import TIMELINE_OVERRIDES
from fracas.games.questfrp.downtime import skill_and_rest_rules
from fracas.games.questfrp.downtime.commands import QuestDowntime
from fracas.games.questfrp.effect_terms import TERMS
from fracas.games.questfrp.enemies import enemy_profile
from fracas.games.questfrp.referee import REFEREE
from fracas.games.questfrp.tables import ALL_TABLES, ENEMIES


class QuestFRP(Game):
    key = "questfrp"
    title = "QuestFRP"
    author = "the authors of the QuestFRP Player's Handbook, at gorb.info"
    tagline = "No turns at all: every Blow falls on a timeline, and lands somewhere."
    colour = "#34508c"
    emblem = "M5 3H19V11Q19 18 12 22 5 18 5 11ZM9 7H15L9 16H15Z"
    folder = Path(__file__).parent / "data"
    showcase = "hilltop"
    tables = ALL_TABLES
    character_file = Character
    referee = REFEREE
    camp = QuestDowntime
    reactions = {choice.name: choice.options for choice in (EITHER_PARRY, REACT)}
    protections = ["armor", "shield"]
    effect_terms = TERMS
    unit = TERMS.unit
    not_varied = ("race",)  # it is any text, so there is no list to choose from
    usual_distance = 10
    commands = [*ACTIONS, UseSpecial, *IMPROVISED, *TIMELINE_OVERRIDES]
    records = {
        "quest_fight": QuestFight,
        "fighter": Fighter,
        "leg": Leg,
        "numbers": Numbers,
        "chart": Chart,
        "column": Column,
        "gait": Gait,
        "profile": Profile,
        "weapon": Weapon,
    }
    scale = METRE
    difficulty_hint = "A penalty, such as 2"
    rolls_under = True
    ticks = "subphases, which are tenths of a second"
    tick = "subphase"

    check_book = staticmethod(check_tables.check_book)
    outline = staticmethod(skill_trees.outline)
    card = staticmethod(card)
    personal_keys = ("name", "notes", "effects", "specials", "race", "xp", "money")
    random_character = staticmethod(generator.random_character)
    suited_character = staticmethod(generator.suited_character)
    rearmed = staticmethod(rearmed)
    slots = staticmethod(slots)
    offers = offers_on = staticmethod(MENU.offers)
    offer_for = staticmethod(MENU.offer_for)
    advice = staticmethod(MENU.advice)
    trials = staticmethod(trials)
    roll_test = staticmethod(skill_and_rest_rules.roll_test)
    roll_contest = staticmethod(skill_and_rest_rules.roll_contest)
    rest = staticmethod(skill_and_rest_rules.rest)

    def personal_choices(self, character: dict[str, Any]) -> dict[str, Any]:
        rolled = ("rolled", "statistics") if character.get("rolled") else ()
        return super().personal_choices(character) | {key: character[key] for key in rolled}

    def skills(self, book: Rulebook) -> list[str]:
        """List the Statistics, which anyone can Save against. A tree's skills are never rolled."""
        return list(STATISTICS)

    def unbuilt(self, book: Rulebook) -> dict[str, Any]:
        return {"statistics": dict.fromkeys(STATISTICS, generator.LEAST_SCORE)}

    def builder(self, character: Character, book: Rulebook) -> list[Part]:
        return builder_fields.parts(resolve_build(character, book, Findings()), character)

    def sheet(self, character: object, book: Rulebook, findings: Findings) -> Sheet | None:
        checked = _checked(character, book, findings)
        return None if checked is None else sheet(*checked, self.key)

    def hero(self, character: object, book: Rulebook, findings: Findings) -> Recruit | None:
        checked = _checked(character, book, findings)
        if checked is None:
            return None
        build, choices, profile = checked
        return Recruit(choices.name, derived.with_pickup_weapons(build, profile))

    def enemy(self, enemy: object, book: Rulebook, findings: Findings) -> Recruit | None:
        block = stat_block(book[ENEMIES], enemy, findings)
        if block is None:
            return None
        return Recruit(block.title, enemy_profile(block, book, findings))


def _checked(
    data: object, book: Rulebook, findings: Findings
) -> tuple[Build, Character, Profile] | None:
    character = validate(Character, data, findings)
    if character is None:
        return None
    build = resolve_build(character, book, findings)
    with unwatched():
        legality.check(build, character, findings)
    return build, character, derived.profile(build, findings)
