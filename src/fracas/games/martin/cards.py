"""A stat card, from the profile that its fighters fight with."""

from collections import Counter

from fracas.common.english import several
from fracas.common.errors import Findings
from fracas.gamekit.character.sheet import Card, Cell, Section, named_entries, tiles
from fracas.gamekit.game import Recruit
from fracas.gamekit.rulebook.house_rules import stat_block
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.character.page_layout import feats, health_tracks
from fracas.games.martin.character.sheet import ATTACK_COLUMNS, attack_cells, attacks
from fracas.games.martin.combat.profile import BARE, Profile
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.combat.totals import defense
from fracas.games.martin.referee import REFEREE
from fracas.games.martin.tables import ABILITIES, ENEMIES, SKILLS, Enemy

SKILLS_IN_A_FIGHT = ["Acrobatics", "Athletics", "Endurance", "Notice", "Stealth"]
ABILITIES_IN_A_FIGHT = ["Power", "Stamina"]


def card(alike: list[Fighter], book: Rulebook, enemy: object | None) -> Card:
    facts = alike[0].profile
    block = None if enemy is None else stat_block(book[ENEMIES], enemy, Findings())
    fight: Battle = REFEREE.gathering([Recruit("", facts)], book)
    figures = {
        "Hit Points": str(facts.hit_points),
        "Defense": str(defense(fight, fight.fighters[0]).total),
        "Resistance": str(facts.resistance),
        "Reaction": f"{facts.reaction.total:+}",
        "Speed": str(facts.speed),
        "Parries": str(facts.parries) if any(one.parry for one in facts.weapons) else "-",
    }
    guessed = bool(block and block.stands_in("attacks") and not block.stands_in("hit_points"))
    rows = [
        attack_cells(attack, lambda name: guessed and name == "accuracy")[:-1]
        for _, attack in attacks(fight, brawler=len(facts.weapons) == 1)
    ]
    entries = {
        "Rolls": _rolls(facts, block, book),
        "Special": _special(facts),
        "Carries": _carried(facts),
    }
    return Card(
        [
            tiles("", {name: Cell(text) for name, text in figures.items()}),
            Section("", ATTACK_COLUMNS[:-1], rows),
            named_entries(entries),
        ],
        [health_tracks(me) for me in alike],
        block.text() if block else "",
        invented=bool(block and block.stands_in("hit_points")),
    )


def _rolls(facts: Profile, block: Enemy | None, book: Rulebook) -> str:
    scores = facts.scores
    usual = [*ABILITIES_IN_A_FIGHT, *SKILLS_IN_A_FIGHT]
    if block is not None:
        known = [*book[ABILITIES].rows, *book[SKILLS].rows]
        usual = [name for name in known if scores[name] != block.other]
    totals = {name: scores[name] for name in usual} | feats(scores, "Athletics")
    totals["grapple"] = facts.grapple.total
    if block is not None:
        totals["any other"] = block.other
    return ", ".join(f"{name}\u00a0{total:+}" for name, total in totals.items())


def _special(facts: Profile) -> str:
    """The talents and options that the attacks' own figures do not show."""
    talents = facts.talents
    words = []
    if talents.critical_percent != 100:
        words.append(f"Critical Hit ({talents.critical_percent}% from a {talents.critical_from})")
    trades = {"Flurry": (talents.flurry_to_hit, talents.flurry_damage)}
    if any(weapon.ranged for weapon in facts.weapons):
        trades["Aim"] = (talents.aim_to_hit, talents.aim_damage)
    for name, (to_hit, damage) in trades.items():
        if to_hit or damage:
            words.append(f"{name} ({to_hit:+} to hit{f', {damage:+} damage' * bool(damage)})")
    return ", ".join(words + [f"Quills (d{facts.quills})"] * bool(facts.quills))


def _carried(facts: Profile) -> str:
    """What the list of attacks leaves unsaid."""
    counts = Counter(weapon.name for weapon in facts.weapons[BARE + 1 :])
    things = [several(count, name) for name, count in counts.items() if count > 1]
    shield = f"{facts.shield} (Defense {facts.shield_defense:+}, included)"
    return ", ".join(things + [shield] * bool(facts.shield))
