"""The Sword of Martin's `Game`, which gathers its parts for the rest of Fracas."""

from pathlib import Path
from typing import Any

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
from fracas.gamekit.rulebook.tables import RowKey, Rulebook
from fracas.gamekit.rulebook.watching import unwatched
from fracas.gamekit.types import Recruit
from fracas.games.martin.cards import card
from fracas.games.martin.character import builder_fields, derived, generator, legality
from fracas.games.martin.character.build import Build, resolve_build
from fracas.games.martin.character.file_model import Character
from fracas.games.martin.character.sheet import sheet
from fracas.games.martin.character.slots import slots
from fracas.games.martin.character.swap_weapon import rearmed
from fracas.games.martin.check_tables import check_book
from fracas.games.martin.combat.attacks import PARRY, PROMPT_BY_TIER
from fracas.games.martin.combat.dodge import DODGE, WHICH_WAY
from fracas.games.martin.combat.fight import MartinFight
from fracas.games.martin.combat.grapple import KEEP_HOLD
from fracas.games.martin.combat.initiative import ACT_NOW
from fracas.games.martin.combat.numbers import Cover, Numbers
from fracas.games.martin.combat.profile import Level, Profile, Strike, Talents, Trade, Weapon
from fracas.games.martin.combat.state import Battle, Fighter, WeaponState
from fracas.games.martin.commands.actions import ACTIONS
from fracas.games.martin.commands.attack_odds import trials
from fracas.games.martin.commands.offers import MENU
from fracas.games.martin.commands.overrides import Cue, GrantPrompt, StunDamage
from fracas.games.martin.downtime import skill_and_rest_rules
from fracas.games.martin.downtime.commands import MartinDowntime
from fracas.games.martin.effect_terms import TERMS
from fracas.games.martin.enemies import enemy_profile
from fracas.games.martin.referee import EXPLORATION, REFEREE
from fracas.games.martin.tables import ALL_TABLES, COMBAT, COVER, ENEMIES, SPECIES


class SwordOfMartin(Game):
    key = "martin"
    title = "The Sword of Martin"
    author = "Kees Kalonick"
    tagline = "Woodlanders against vermin, in turns cut as fine as a sixteenth."
    colour = "#9c3b26"
    emblem = "M12 1.5 14 4.5V15H10V4.5ZM12 6V12M6.5 16.5Q7 15 9 15H15Q17 15 17.5 16.5M12 15V20M12 20l1.4 1.3-1.4 1.3-1.4-1.3Z"  # noqa: E501
    folder = Path(__file__).parent / "data"
    showcase = "ambush"
    tables = ALL_TABLES
    character_file = Character
    referee = REFEREE
    camp = MartinDowntime
    reactions = {
        choice.name: choice.options
        for choice in (PARRY, DODGE, WHICH_WAY, PROMPT_BY_TIER[-1], ACT_NOW, KEEP_HOLD)
    }
    protections = ["Resistance", "cover"]
    effect_terms = TERMS
    exploration = EXPLORATION
    unit = TERMS.unit
    not_varied = ("priorities",)  # no one of them can be changed alone
    usual_distance = 6
    commands = [
        *ACTIONS,
        UseSpecial,
        *DOOR_ACTIONS,
        *IMPROVISED,
        *GRID_OVERRIDES,
        Cue,
        GrantPrompt,
        StunDamage,
    ]
    records = {
        "martin_fight": MartinFight,
        "fighter": Fighter,
        "weapon_state": WeaponState,
        "numbers": Numbers,
        "cover": Cover,
        "profile": Profile,
        "weapon": Weapon,
        "strike": Strike,
        "talents": Talents,
        "trade": Trade,
        "level": Level,
    }

    card = staticmethod(card)
    personal_keys = ("name", "notes", "effects", "specials", "species", "advances", "money")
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

    def check_book(self, book: Rulebook, findings: Findings) -> None:
        check_book(book, self.book, findings)

    def rows_unused_in(self, fight: Battle, book: Rulebook) -> set[RowKey]:
        ground = [fight.grid.legend[mark] for mark in set("".join(fight.grid.rows))]
        covers = {one.cover for one in ground} | {one.cover for one in fight.fighters}
        used = {(COVER.name, row.title): at in covers for at, row in enumerate(book[COVER], 1)}
        used[COMBAT.name, "Charging"] = any(one.obstacle for one in ground)
        used[COMBAT.name, "Pushback"] = any(one.drop for one in ground)
        return {row for row, is_used in used.items() if not is_used}

    def unbuilt(self, book: Rulebook) -> dict[str, Any]:
        return {"species": next(iter(book[SPECIES].rows)), "priorities": generator.USUAL_PRIORITIES}

    def builder(self, character: Character, book: Rulebook) -> list[Part]:
        return builder_fields.parts(resolve_build(character, book, Findings()))

    def skills(self, book: Rulebook) -> list[str]:
        return [*super().skills(book), *derived.athletic_feats(book)]

    def sheet(self, character: object, book: Rulebook, findings: Findings) -> Sheet | None:
        hero = _checked(character, book, findings)
        return None if hero is None else sheet(hero, self.key)

    def hero(self, character: object, book: Rulebook, findings: Findings) -> Recruit | None:
        hero = _checked(character, book, findings)
        return None if hero is None else Recruit(hero.character.name, derived.profile(hero))

    def enemy(self, enemy: object, book: Rulebook, findings: Findings) -> Recruit | None:
        block = stat_block(book[ENEMIES], enemy, findings)
        return None if block is None else Recruit(block.title, enemy_profile(block, book, findings))


def _checked(data: object, book: Rulebook, findings: Findings) -> Build | None:
    character = validate(Character, data, findings)
    if character is None:
        return None
    hero = resolve_build(character, book, findings)
    with unwatched():
        legality.check(hero, findings)
    return hero
