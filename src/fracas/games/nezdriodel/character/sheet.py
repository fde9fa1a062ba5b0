"""Builds a hero's sheet, from the same profile that it fights with."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fracas.common.english import several
from fracas.common.scalars import Dice
from fracas.engine.effects.definitions import NO_SLOT
from fracas.engine.effects.specials import specials_of
from fracas.engine.modifiers import Amount
from fracas.gamekit.character.sheet import (
    Attack,
    Cell,
    Section,
    Sheet,
    figure_cells,
    named_entries,
    with_state_section,
)
from fracas.gamekit.downtime.file_state import time_left
from fracas.gamekit.effects.sheets import traits_sections
from fracas.gamekit.effects.tables import SPECIALS
from fracas.gamekit.rulebook.figures import figures_in_words
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Recruit
from fracas.games.nezdriodel.character.budgets import accounts, possessions, wealth
from fracas.games.nezdriodel.character.build import Build
from fracas.games.nezdriodel.character.derived import all_arms, attack_stat, profile
from fracas.games.nezdriodel.character.file_model import Character, State
from fracas.games.nezdriodel.character.meals import apply_meal
from fracas.games.nezdriodel.character.page_layout import layout
from fracas.games.nezdriodel.coins import in_coins
from fracas.games.nezdriodel.combat.attacks import to_hit
from fracas.games.nezdriodel.combat.hands import defense, usual_grip
from fracas.games.nezdriodel.combat.numbers import COSTS, SQUARE
from fracas.games.nezdriodel.combat.profile import UNARMED, Profile
from fracas.games.nezdriodel.combat.rolls import is_helped, skill_bonus
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.effect_terms import TERMS
from fracas.games.nezdriodel.referee import REFEREE, wielding
from fracas.games.nezdriodel.tables import BASICS, COMBAT, FOODS, SECRETS, SKILLS, Food, Goods

ATTACK_COLUMNS = ["Attack", "To hit", "Damage", "Range", "Qualities"]
BANDS = ["point blank", "close", "medium"]


def sheet(build: Build, character: Character, game: str) -> Sheet:
    """Build a hero's sheet, with any wounds and effects shown at the top."""
    state = character.state
    meal = build.book[FOODS].find(state.meal or "")
    fight, me = at_rest(profile(build), build.book, meal)
    derived, lines = _derived(build, me), list(_attack_lines(build, fight))
    totals = {name: int(skill_bonus(fight, me, name).total) for name in build.book[SKILLS].rows}
    modifiers = {f"{stat} Modifier": build.modifier(stat) for stat in build.stats}
    scores = [
        Cell(f"{score} ({build.modifier(stat):+})", build.modifier_stands_in(stat))
        for stat, score in build.stats.items()
    ]
    languages = [[Cell(", ".join(character.languages))]] if character.languages else []
    sections = [
        Section("Stats", list(build.stats), [scores]),
        _combat(me, derived),
        Section("Attacks", ATTACK_COLUMNS, [row for _, row in lines], lines=5),
        Section("Skills", ["Skill", "Total", "Level", ""], _skills(build, fight, me)),
        Section("Edges and Secrets", ["Name", "Effect"], _edges_and_secrets(build)),
        *traits_sections(TERMS, me.carried_traits[bool(me.profile.secrets) :]),
        Section("Ledger", ["Item", "Price"], _ledger(build, character), lines=6),
        *_descriptions(build),
        Section("Languages", [""], languages, "entries", lines=2),
    ]
    REFEREE.set_health(fight, me, 0 if state.dead else me.most_health - state.wounds)
    me.luck = max(0, me.luck - state.luck_spent)
    me.winds = max(0, me.winds - state.second_winds_spent)
    result = Sheet(
        name=character.name,
        game=game,
        summary=build.species.title or character.species,
        stats=build.stats | modifiers | {name: value for name, value, _ in derived} | totals,
        budgets=accounts(build, character).budgets,
        attacks=[attack for attack, _ in lines],
        sections=sections,
        stand_ins=[name for name, _, mark in derived if mark]
        + list(totals)
        + [attack.name for attack, row in lines if any(cell.stand_in for cell in row)],
        notes=character.notes,
        layout=layout(
            build,
            me,
            sections,
            {
                name: replace(cell, note=effects_on(me, name))
                for name, cell in figure_cells(derived, "Initiative").items()
            },
        ),
        particulars=["Species", "XP"],
    )
    return with_state_section(result, _state(state, meal, me))


def at_rest(facts: Profile, book: Rulebook, meal: Food | None = None) -> tuple[Battle, Fighter]:
    """Return a fight with one fighter, who has only the effects that do not soon run out."""
    fight: Battle = REFEREE.gathering([Recruit("", facts)], book)
    me = fight.fighters[0]
    if meal:
        apply_meal(fight, me, book, meal, 0)
    me.set_effects([one for one in me.active_effects if not one.until])
    return fight, me


def combat_figures(me: Fighter) -> dict[str, int]:
    return {
        "Defense": defense(me),
        "Initiative": me.profile.initiative.total + me.effect_totals().initiative,
        "Speed": me.speed() * SQUARE,
    }


def effects_on(me: Fighter, figure: str) -> str:
    """Name the effects that one of the `combat_figures` counts, as in `with Ward +1`."""
    changes = ((it.name, getattr(it, figure.lower(), 0)) for it in me.effect_totals().effects)
    named = ", ".join(f"{name} {change:+}" for name, change in changes if change)
    return named and f"with {named}"


def _combat(me: Fighter, derived: list[tuple[str, int, bool]]) -> Section:
    rows = [
        [Cell(name), Cell(str(n), mark), Cell(effects_on(me, name))] for name, n, mark in derived
    ]
    width = 3 if any(effects.text for *_, effects in rows) else 2
    return Section("Combat", [""] * width, [row[:width] for row in rows])


def _state(state: State, meal: Food | None, me: Fighter) -> dict[str, str]:
    gauges = {
        "Hit Points": (me.health, me.most_health),
        "Luck": (me.luck, me.profile.luck),
        "Second Winds": (me.winds, me.profile.winds),
    }
    entries = {name: f"{now} of {most}" for name, (now, most) in gauges.items() if now < most}
    if state.dead:
        entries["Hit Points"] = "Dead"
    elif me.down:
        entries["Knocked Out"] = time_left(state.wakes_in) if state.wakes_in else "Yes"
    if meal:
        entries[meal.title] = _meal_in_words(meal)
    entries["Secrets used"] = ", ".join(
        several(len(uses), name) for name, uses in state.secrets_used.items() if uses
    )
    entries["Backfired"] = ", ".join(gun.name + " (ruined)" * gun.ruined for gun in state.backfired)
    return entries


def _meal_in_words(meal: Food) -> str:
    figures = {
        f"Defense {meal.defense:+}": meal.defense,
        f"damage of Secrets {meal.secret_damage:+}": meal.secret_damage,
        f"Advantage on {meal.advantage}": meal.advantage,
    }
    return ", ".join(words for words, holds in figures.items() if holds) or meal.effect_name()


def _derived(build: Build, me: Fighter) -> list[tuple[str, int, bool]]:
    """List the derived values, each as its name, its number and whether it is a stand-in."""
    fighter_profile, basics = me.profile, build.book[BASICS]
    figures = combat_figures(me)
    guard = fighter_profile.shielded if me.shield_ready else fighter_profile.defense
    defense_stats = [stat for stat in ("Agility", "Smarts") if stat in guard.terms]
    winds = any(
        edge.stands_in("second_winds") for edge in build.edges.values() if edge.second_winds
    )
    languages = basics["Languages"]["known_languages"] + max(0, build.modifier("Smarts"))
    return [
        ("Hit Points", fighter_profile.hit_points, False),
        ("Defense", figures["Defense"], build.modifier_stands_in(*defense_stats)),
        ("Initiative", figures["Initiative"], build.modifier_stands_in("Agility")),
        ("Speed", figures["Speed"], basics["Speed"].stands_in("speed_feet")),
        ("Luck", fighter_profile.luck, False),
        ("Second Winds", fighter_profile.winds, winds),
        ("Languages", languages, build.modifier_stands_in("Smarts")),
    ]


def in_dice(amount: Amount, extra: int = 0) -> str:
    """Write an amount as dice, such as `1d8+3`."""
    return str(Dice(amount.dice.count, amount.dice.sides, amount.bonus.total + extra))


def weapon_attacks(start: Battle, qualities: list[list[str]]) -> Iterator[tuple[int, str, Attack]]:
    """Yield `(weapon index, label, attack)` for each distinct attack of the first fighter.

    `qualities` lists each weapon's qualities, by its index.
    """
    seen = []
    for index in [*range(1, len(qualities)), UNARMED]:
        fight, me = wielding(start, 0, index)
        weapon = me.profile.weapons[index]
        two_hands = usual_grip(me, weapon)
        named = [
            f"Reload ({COSTS[weapon.reload]})" if one == "Reload" else one
            for one in qualities[index]
        ]
        banded = len(weapon.damage) > 1
        reaches = [fight.numbers.point_blank_feet, fight.numbers.close_feet] * banded + [
            weapon.range * SQUARE
        ]
        for band, amount, feet in zip(BANDS, weapon.damage, reaches, strict=False):
            attack = Attack(
                f"{weapon.name} ({band})" if banded else weapon.name,
                to_hit(fight, me, weapon.to_hit, weapon.slot).total,
                _damage_with_effects(
                    me, weapon.slot, amount, fight.numbers.two_hands_damage * two_hands
                ),
                {
                    "range": feet or None,
                    "hands": 2 if two_hands else weapon.hands,
                    "qualities": named,
                },
            )
            if attack not in seen:
                seen.append(attack)
                yield index, attack.name + " (two hands)" * two_hands, attack


def special_attacks(fight: Battle) -> Iterator[Attack]:
    """Yield an attack for each Secret or special of the first fighter that rolls to do damage."""
    me = fight.fighters[0]
    for special in specials_of(me):
        if special.damage is not None and special.to_hit is not None:
            damage = fight.sum()
            fight.effect_rules().add_own_damage(fight, me, special, damage)
            reach = special.cone or special.range or special.radius
            yield Attack(
                special.name,
                to_hit(fight, me, special.to_hit, NO_SLOT).total,
                _damage_with_effects(me, NO_SLOT, special.damage, damage.total),
                {"range": reach * SQUARE or None, "hands": 0, "qualities": []},
            )


def _damage_with_effects(me: Fighter, slot: int, amount: Amount, extra: int) -> str:
    """Write an attack's damage with what effects add to it, such as `1d8+3+1d6`."""
    added = [it.damage for it in me.effect_totals().in_attack_with(slot) if it.damage]
    dice = "".join(f"+{it.dice.count}d{it.dice.sides}" for it in added if it.dice.count)
    return in_dice(amount, extra + sum(it.bonus.total for it in added)) + dice


def attack_cells(label: str, attack: Attack, stand_in: Sequence[bool] = (False,) * 3) -> list[Cell]:
    """Make an attack's row. `stand_in` says whether its to-hit, damage and range are stand-ins."""
    feet = attack.details["range"]
    figures = [f"{attack.to_hit:+}", attack.damage, f"{feet} ft" if feet else "-"]
    return [
        Cell(label),
        *map(Cell, figures, stand_in),
        Cell(", ".join(attack.details["qualities"])),
    ]


def _attack_lines(build: Build, fight: Battle) -> Iterator[tuple[Attack, list[Cell]]]:
    arms = all_arms(build)
    range_stands_in = build.book[COMBAT]["Range"].stands_in("long_feet", "medium_feet")
    for index, label, attack in weapon_attacks(fight, [list(arm.row.qualities) for arm in arms]):
        row = arms[index].row
        stand_in = build.modifier_stands_in(attack_stat(build, arms[index]))
        far = bool(attack.details["range"]) and not row.range and range_stands_in
        yield attack, attack_cells(label, attack, [stand_in, stand_in and row.adds_modifier, far])
    secrets = [secret.name for secret in fight.fighters[0].profile.secrets]
    for attack in special_attacks(fight):
        table, kind = (SECRETS, "Secret") if attack.name in secrets else (SPECIALS, "Special")
        found = build.book.tables[table.name].find(attack.name)
        stand_in = bool(found and found.stands_in("damage"))
        yield attack, [*attack_cells(attack.name, attack, [stand_in] * 3)[:-1], Cell(kind)]


def _skills(build: Build, fight: Battle, me: Fighter) -> list[list[Cell]]:
    fighter_profile = me.profile

    def remarks(name: str) -> str:
        uses = [use for use in fighter_profile.rolls if use == name or use.startswith(f"{name} (")]
        found = [("Advantage", use) for use in uses if is_helped(me, use)]
        found += [("Disadvantage", use) for use in uses if use in fighter_profile.disadvantages]
        found += [
            (f"needs {fighter_profile.lacking[use]}", use)
            for use in uses
            if use in fighter_profile.lacking
        ]
        changes = (
            (it.name, it.tests + it.skills.get(name, 0)) for it in me.effect_totals().effects
        )
        found += [(f"{effect} {change:+}", name) for effect, change in changes if change]
        return ", ".join(remark + use.removeprefix(name) for remark, use in found)

    return [
        [
            Cell(row.title),
            Cell(f"{skill_bonus(fight, me, row.title).total:+}", row.stands_in("stat")),
            Cell(str(build.skills.get(row.title, ""))),
            Cell(remarks(row.title)),
        ]
        for row in build.book[SKILLS]
    ]


def _edges_and_secrets(build: Build) -> list[list[Cell]]:
    rows = [
        [
            Cell(name),
            Cell(
                edge.text() or figures_in_words(edge, edge.cells()), edge.stands_in(*edge.cells())
            ),
        ]
        for name, edge in build.edges.items()
    ]
    for name, times in build.secrets.items():
        secret = build.book[SECRETS][name]
        words = " ".join(filter(None, [secret.text(), figures_in_words(secret, secret.cells())]))
        rows.append(
            [
                Cell(several(times, name)),
                Cell(words, secret.stands_in(*secret.cells())),
            ]
        )
    return rows + (
        [[Cell(build.species.title), Cell(build.species.born_with)]]
        if build.species.born_with
        else []
    )


def _descriptions(build: Build) -> list[Section]:
    """Make the Gear section, from the summaries that house rules give the hero's things."""
    owned: list[tuple[str, Goods | None]] = [(arm.name, arm.row) for arm in build.arms]
    owned += [(build.shield_name, build.shield)]
    owned += [(row.title, row) for row in (build.armor, build.mount) if row]
    owned += [(name, row) for name, (row, _) in build.gear.items()]
    said = {name: row.text() for name, row in owned if row and row.origin("summary") == "house"}
    section = replace(named_entries(said), title="Gear")
    return [section] if section.rows else []


def _ledger(build: Build, character: Character) -> list[list[Cell]]:
    prices = possessions(build)
    counts = {name: count for name, (_, count) in build.gear.items() if count > 1}
    rows = [
        [Cell(f"{name} x{counts[name]}" if name in counts else name), Cell(in_coins(price))]
        for name, price in prices.items()
    ]
    left = wealth(build, character) - sum(prices.values())
    return [*rows, [Cell("Left in the purse" if left >= 0 else "Owing"), Cell(in_coins(abs(left)))]]
