"""Builds a stat card from its fighters' profile."""

from dataclasses import replace

from fracas.common.english import several
from fracas.common.errors import Findings
from fracas.gamekit.character.sheet import (
    Card,
    Cell,
    Section,
    Track,
    figure_cells,
    named_entries,
    tiles,
)
from fracas.gamekit.effects.sheets import traits_sections
from fracas.gamekit.rulebook.house_rules import stat_block
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.questfrp.character.page_layout import bare_speeds
from fracas.games.questfrp.character.sheet import (
    ATTACK_COLUMNS,
    SIGNED,
    attack_cells,
    movement,
    shield_cell,
)
from fracas.games.questfrp.character.standing_figures import (
    added_to_test,
    standing,
    totals_with,
)
from fracas.games.questfrp.combat.numbers import LOCATIONS
from fracas.games.questfrp.combat.profile import BARE, Profile
from fracas.games.questfrp.combat.state import Fighter
from fracas.games.questfrp.effect_terms import TERMS
from fracas.games.questfrp.tables import ENEMIES

SHORT_NAMES = {"abdomen": "abd.", "weapon arm": "w. arm", "shield arm": "s. arm"}
SHORT_NAMES |= {"left leg": "l. leg", "right leg": "r. leg"}


def card(alike: list[Fighter], book: Rulebook, enemy: object | None) -> Card:
    """Make the card for some identical fighters.

    `enemy` is their stat block, unless they are heroes.
    """
    profile = alike[0].profile
    block = None if enemy is None else stat_block(book[ENEMIES], enemy, Findings())
    counted, totals = standing(profile), totals_with(profile)
    figures = {
        "Hit Points": profile.hit_points,
        "Assessment": counted.assessment.total,
        "Reaction": counted.reaction.total,
        "Dodging DR": profile.dodge_dr,
        "Armor DR": profile.armor_dr,
    }
    speeds = bare_speeds(movement(book, profile))
    saves = ("Dexterity", "Agility")
    rolls = {
        it: profile.statistics[it] + added_to_test(totals, it) for it in saves
    } | counted.skills
    entries = {
        "Thrusting": ", ".join(dict.fromkeys(one.name for one in profile.weapons if one.thrusting)),
        "Moves, m/s": ", ".join(f"{gait}\u00a0{cell.text}" for gait, cell in speeds.items()),
        "Rolls": ", ".join(f"{name}\u00a0{figure}" for name, figure in rolls.items()),
        "Skills": _skills(profile),
        "Carries": ", ".join(several(count, name) for name, count in profile.items.items()),
    }
    return Card(
        [
            tiles("", figure_cells([(*figure, False) for figure in figures.items()], *SIGNED)),
            _attacks(profile),
            named_entries(entries),
            *(replace(one, title="") for one in traits_sections(TERMS, profile.traits)),
            _body(alike),
        ],
        [[Track("", me.most_health, ticked=me.most_health - me.health)] for me in alike],
        block.text() if block else "",
        invented=bool(block and block.stands_in("statistics", "weapons")),
    )


def _attacks(profile: Profile) -> Section:
    rows = []
    for weapon in [*profile.weapons[BARE + 1 :], profile.weapons[BARE]]:
        if (row := attack_cells(profile, weapon)) not in rows:
            rows.append(row)
    return Section("", [name.replace("Short range", "Range") for name in ATTACK_COLUMNS[:-1]], rows)


def _skills(profile: Profile) -> str:
    bonuses = {
        "Initiative": profile.initiative.total,
        "Quick Draw": profile.quick_draw,
        "Side step": profile.side_step,
        "Acrobatics DR": profile.acrobatics_dr,
        "DR against missiles": profile.missile_dr.total,
    }
    known = {name: figure for name, figure in bonuses.items() if figure}
    for parry in (profile.parry_thrown, profile.parry_missiles):
        known |= parry.terms if parry else {}
    return ", ".join(f"{name}\u00a0{figure:+}" for name, figure in known.items())


def _short_name(me: Fighter) -> str:
    number = me.name.split()[-1]
    return f"No. {number}" if number.isdigit() else me.name


def _body(alike: list[Fighter]) -> Section:
    """Make a grid of hit locations, with a row for each fighter's wounds.

    Tick boxes would not fit.
    """
    profile = alike[0].profile
    figures = {"Limit": profile.limits, "Armor": profile.armor}
    if profile.pierced != profile.armor:
        figures["Thrust"] = profile.pierced
    rows = [[Cell(name), *(Cell(str(n)) for n in numbers)] for name, numbers in figures.items()]
    if profile.shield:
        rows.append([Cell("Shield"), *(shield_cell(profile, place) for place in LOCATIONS)])
    for me in alike:
        wounds = [Cell(str(amount or "")) for amount in me.wounds[: len(LOCATIONS)]]
        rows.append([Cell(_short_name(me) if len(alike) > 1 else "Wounds"), *wounds])
    places = [SHORT_NAMES.get(place, place).capitalize() for place in LOCATIONS]
    return Section("", ["", *places], rows, "grid")
