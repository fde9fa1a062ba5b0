"""Builds a stat card from its fighters' profile."""

from dataclasses import replace

from fracas.common.english import several
from fracas.common.errors import Findings
from fracas.gamekit.character.sheet import Card, Section, Track, figure_cells, named_entries, tiles
from fracas.gamekit.effects.sheets import traits_sections
from fracas.gamekit.rulebook.house_rules import stat_block
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.nezdriodel.character.page_layout import health_tracks, secret_in_words
from fracas.games.nezdriodel.character.sheet import (
    ATTACK_COLUMNS,
    at_rest,
    attack_cells,
    combat_figures,
    in_dice,
    special_attacks,
    weapon_attacks,
)
from fracas.games.nezdriodel.combat.hands import defense
from fracas.games.nezdriodel.combat.profile import Item, Weapon
from fracas.games.nezdriodel.combat.rolls import skill_bonus
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.effect_terms import TERMS
from fracas.games.nezdriodel.tables import ENEMIES, SECRETS, SKILLS, STATS


def card(alike: list[Fighter], book: Rulebook, enemy: object | None) -> Card:
    """Make the card for some identical fighters.

    `enemy` is their stat block, unless they are heroes.
    """
    profile = alike[0].profile
    block = None if enemy is None else stat_block(book[ENEMIES], enemy, Findings())
    fight, me = at_rest(profile, book)
    figures = {"Hit Points": profile.hit_points} | combat_figures(me)
    qualities = [_qualities(weapon) for weapon in profile.weapons]
    rows = [attack_cells(label, attack) for _, label, attack in weapon_attacks(fight, qualities)]
    rows += [attack_cells(attack.name, attack) for attack in special_attacks(fight)]
    edges = {"Double Strike": profile.double_strike, "Point Blank Shot": profile.point_blank_shot}
    me.shield_ready = False
    shield = f"{profile.shield} (Defense {defense(me)} without it)"
    me.shield_ready = bool(profile.shield)
    # The fighters' own, since an encounter can add to those of the profile.
    traits = alike[0].carried_traits[bool(profile.secrets) :]
    entries = {
        "Rolls": _rolls(fight, me, book),
        "Edges": ", ".join(name for name, has in edges.items() if has),
        "Carries": ", ".join(
            [shield] * bool(profile.shield) + [_item(one) for one in profile.items]
        ),
    } | {one.name: secret_in_words(book[SECRETS][one.name]) for one in profile.secrets}
    return Card(
        [
            tiles("", figure_cells([(*figure, False) for figure in figures.items()], "Initiative")),
            Section("", ATTACK_COLUMNS, rows),
            named_entries(entries),
            *traits_sections(TERMS, traits),
        ],
        [_health(one) for one in alike],
        block.text() if block else "",
        invented=bool(block and block.stands_in("hit_points", "stats")),
    )


def _health(me: Fighter) -> list[Track]:
    hit_points, *others = health_tracks(me)
    return [replace(hit_points, label=""), *others]


def _qualities(weapon: Weapon) -> list[str]:
    """List the weapon's qualities that matter in a fight and are not already in its numbers."""
    has = {
        "Brutal": weapon.damage[0].dice.least > 1,
        "Impale": weapon.impale,
        "Light": weapon.light,
        "Reload": weapon.reload > 0,
        "Spread": weapon.spread,
        "Stun": weapon.stun,
        "Tangle": weapon.tangle,
        "Volatile": weapon.volatile,
    }
    return [name for name, holds in has.items() if holds]


def _rolls(fight: Battle, me: Fighter, book: Rulebook) -> str:
    """List the bonus of every Stat, and of each Skill whose bonus differs from its Stat's."""
    rolls = {name: skill_bonus(fight, me, name) for name in me.profile.rolls}
    trained = [
        skill.title
        for skill in book[SKILLS]
        if rolls[skill.title].total != rolls[book[STATS][skill.stat].title].total
    ]
    return ", ".join(f"{name}\u00a0{rolls[name].total:+}" for name in [*book[STATS].rows, *trained])


def _item(item: Item) -> str:
    return several(item.count, item.name) + (
        f" (heals {in_dice(item.healing)})" if item.healing else ""
    )
