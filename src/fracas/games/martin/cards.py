"""Builds a stat card from its fighters' profile."""

from collections import Counter
from dataclasses import replace

from fracas.common.english import several
from fracas.common.errors import Findings
from fracas.gamekit.character.sheet import Card, Cell, Section, named_entries, tiles
from fracas.gamekit.effects.sheets import traits_sections
from fracas.gamekit.rulebook.house_rules import stat_block
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.character.page_layout import feats, health_tracks
from fracas.games.martin.character.sheet import ATTACK_COLUMNS, attack_cells, attacks
from fracas.games.martin.character.standing_figures import at_rest, roll_totals
from fracas.games.martin.combat.grapple import grapple_bonus
from fracas.games.martin.combat.health import all_resistance
from fracas.games.martin.combat.profile import BARE, Profile
from fracas.games.martin.combat.rolls import reaction
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.combat.totals import defense
from fracas.games.martin.effect_terms import TERMS
from fracas.games.martin.tables import ABILITIES, ENEMIES, SKILLS, Enemy

SKILLS_IN_A_FIGHT = ["Acrobatics", "Athletics", "Endurance", "Notice", "Stealth"]
ABILITIES_IN_A_FIGHT = ["Power", "Stamina"]


def card(alike: list[Fighter], book: Rulebook, enemy: object | None) -> Card:
    """Make the card for some identical fighters.

    `enemy` is their stat block, unless they are heroes.
    """
    profile = alike[0].profile
    block = None if enemy is None else stat_block(book[ENEMIES], enemy, Findings())
    fight = at_rest("", profile, book)
    me = fight.fighters[0]
    figures = {
        "Hit Points": str(profile.hit_points),
        "Defense": str(defense(fight, me).total),
        "Resistance": str(all_resistance(fight, me)),
        "Reaction": f"{reaction(fight, me).total:+}",
        "Speed": str(me.speed()),
        "Parries": str(profile.parries) if any(one.parry for one in profile.weapons) else "-",
    }
    attacks_stand_in = bool(
        block and block.stands_in("attacks") and not block.stands_in("hit_points")
    )
    rows = [
        attack_cells(attack, lambda name: attacks_stand_in and name == "accuracy")[:-1]
        for _, attack in attacks(fight, brawler=len(profile.weapons) == 1)
    ]
    entries = {
        "Rolls": _rolls(fight, me, block, book),
        "Special": _special(profile),
        "Carries": _carried(profile),
    }
    return Card(
        [
            tiles("", {name: Cell(text) for name, text in figures.items()}),
            Section("", ATTACK_COLUMNS[:-1], rows),
            named_entries(entries),
            *(replace(one, title="") for one in traits_sections(TERMS, profile.traits)),
        ],
        [health_tracks(one) for one in alike],
        block.text() if block else "",
        invented=bool(block and block.stands_in("hit_points")),
    )


def _rolls(fight: Battle, me: Fighter, block: Enemy | None, book: Rulebook) -> str:
    """List the roll totals worth showing: a hero's usual ones, or an enemy's unusual ones."""
    scores = roll_totals(fight, me)
    usual = [*ABILITIES_IN_A_FIGHT, *SKILLS_IN_A_FIGHT]
    other = sum(effect.tests for effect in me.effect_totals().effects)
    if block is not None:
        other += block.other
        known = [*book[ABILITIES].rows, *book[SKILLS].rows]
        usual = [name for name in known if scores[name] != other]
    totals = {name: scores[name] for name in usual} | feats(scores, "Athletics")
    totals["grapple"] = grapple_bonus(fight, me).total
    if block is not None:
        totals["any other"] = other
    return ", ".join(f"{name}\u00a0{total:+}" for name, total in totals.items())


def _special(profile: Profile) -> str:
    """List the talents and options that the attacks' own numbers do not show."""
    talents = profile.talents
    words = []
    if talents.critical_percent != 100:
        words.append(
            f"Critical Hit ({talents.critical_percent}% damage on {talents.critical_from}+)"
        )
    trades = {"Flurry": (talents.flurry_to_hit, talents.flurry_damage)}
    if any(weapon.ranged for weapon in profile.weapons):
        trades["Aim"] = (talents.aim_to_hit, talents.aim_damage)
    for name, (to_hit, damage) in trades.items():
        if to_hit or damage:
            words.append(f"{name} ({to_hit:+} to hit{f', {damage:+} damage' * bool(damage)})")
    return ", ".join(words + [f"Quills (d{profile.quills})"] * bool(profile.quills))


def _carried(profile: Profile) -> str:
    """List the equipment that the attacks do not show: spare weapons, items and a shield."""
    counts = Counter(weapon.name for weapon in profile.weapons[BARE + 1 :])
    things = [several(count, name) for name, count in counts.items() if count > 1]
    things += [several(count, name) for name, count in Counter(profile.gear).items()]
    shield = f"{profile.shield} (Defense {profile.shield_defense:+}, included)"
    return ", ".join(things + [shield] * bool(profile.shield))
