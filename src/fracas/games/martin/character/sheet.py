"""Builds a hero's sheet. Its combat numbers come from the same functions that a fight uses."""

from collections.abc import Callable, Iterator

from fracas.common.english import listing, plural, several
from fracas.gamekit.character.sheet import (
    Attack,
    Cell,
    Section,
    Sheet,
    figure_cells,
    tiles,
    with_state_section,
)
from fracas.gamekit.downtime.file_state import RUINED, time_left
from fracas.gamekit.effects.sheets import traits_sections
from fracas.gamekit.rulebook.figures import figures_in_words
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.character.build import FINESSE, FOCUS, Build, Item, group_label
from fracas.games.martin.character.derived import carried, health_levels, health_rows, profile
from fracas.games.martin.character.file_model import State
from fracas.games.martin.character.legality import budgets
from fracas.games.martin.character.page_layout import feats, layout
from fracas.games.martin.character.standing_figures import (
    at_rest,
    damage_in_words,
    roll_totals,
)
from fracas.games.martin.character.weapons import expertise
from fracas.games.martin.combat.health import all_resistance
from fracas.games.martin.combat.numbers import fraction
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.quick_attacks import basic_time, can_dual
from fracas.games.martin.combat.rolls import reaction
from fracas.games.martin.combat.state import Battle, Blow, Fighter
from fracas.games.martin.combat.targets import mighty_tiers
from fracas.games.martin.combat.totals import (
    add_manner,
    damage_bonus,
    defense,
    parry_bonus,
    skill_with,
)
from fracas.games.martin.downtime.skill_and_rest_rules import sleep_recovery
from fracas.games.martin.effect_terms import TERMS
from fracas.games.martin.referee import REFEREE, wielding
from fracas.games.martin.tables import ABILITIES, EXPERTISE, GEAR, SKILLS, TALENTS, TIERS, Carrier

ATTACK_COLUMNS = ["Attack", "To hit", "Damage", "Speed", "Parry", "Range", "Paws"]


def sheet(hero: Build, game: str) -> Sheet:
    """Build a hero's sheet, with any wounds and effects shown at the top."""
    character, state, book = hero.character, hero.character.state, hero.book
    fight = at_rest(character.name, profile(hero), book)
    me = fight.fighters[0]
    lines = list(_attack_lines(hero, fight))
    derived = _derived(hero, fight, me)
    # Abilities are shown without effects, since other figures are made from it.
    scores = roll_totals(fight, me) | {name: hero.ability(name) for name in book[ABILITIES].rows}
    groups = {group_label(book, group): expertise(hero, group) for group in book[EXPERTISE].rows}
    parries = {
        f"Parry ({attack.name})": attack.details["parry"]
        for attack, _ in lines
        if attack.details["parry"] is not None and "," not in attack.name
    }
    summary = [hero.species.title or character.species]
    summary += [plural(character.advances, "advance")] if character.advances else []
    abilities = {name: Cell(str(hero.ability(name))) for name in book[ABILITIES].rows}
    sections = [
        tiles("Abilities", abilities, large=True),
        Section(
            "Combat", ["", ""], [[Cell(name), Cell(str(n), mark)] for name, n, mark in derived]
        ),
        _health(hero, me),
        tiles(
            "Expertise", {name: Cell(f"{expertise(hero, name):+}") for name in book[EXPERTISE].rows}
        ),
        Section("Attacks", ATTACK_COLUMNS, [cells for _, cells in lines], lines=6),
        _skills(hero, scores),
        _talents(hero),
        *traits_sections(TERMS, me.profile.traits),
        _gear(hero),
    ]
    # Wounds show only in the tick boxes. The numbers above are without the health penalty.
    REFEREE.set_health(fight, me, 0 if state.dead else me.most_health - state.wounds)
    result = Sheet(
        name=character.name,
        game=game,
        summary=", ".join(summary),
        stats=scores | {name: value for name, value, _ in derived} | groups | parries,
        budgets=budgets(hero),
        attacks=[attack for attack, _ in lines],
        sections=sections,
        stand_ins=[name for name, _, mark in derived if mark]
        + [attack.name for attack, cells in lines if any(cell.stand_in for cell in cells)],
        notes=character.notes,
        layout=layout(hero, me, scores, sections, figure_cells(derived, "Reaction")),
        particulars=["Species", "Advances"],
    )
    return with_state_section(result, _state(state, me))


def _state(state: State, me: Fighter) -> dict[str, str]:
    penalty = f", for {me.penalty:+} to rolls" if me.penalty and me.health else ""
    health = f"{me.health} of {me.most_health}{penalty}" * (me.health < me.most_health)
    entries = {"Hit Points": "Dead" if state.dead else health}
    if state.wakes_in or state.unconscious:
        entries["Unconscious"] = time_left(state.wakes_in) if state.wakes_in else "Yes"
    for name, losses in state.damaged.items():
        entries[name] = ", ".join(
            lost if lost == RUINED else f"{plural(lost, 'Hit Point')} lost" for lost in losses
        )
    return entries


def _derived(hero: Build, fight: Battle, me: Fighter) -> list[tuple[str, int, bool]]:
    """List the derived values, each as its name, its number and whether it is a stand-in."""
    armor, shield, hero_profile = hero.armor, hero.shield, me.profile
    return [
        ("Hit Points", hero_profile.hit_points, _health_stands_in(hero)),
        ("Defense", defense(fight, me).total, bool(shield and shield.stands_in("defense"))),
        ("Base Defense", hero_profile.defense, False),
        ("Speed", me.speed(), False),
        (
            "Reaction",
            reaction(fight, me).total,
            bool(armor and armor.stands_in("reaction_penalty")),
        ),
        ("Resistance", all_resistance(fight, me), bool(armor and armor.stands_in("resistance"))),
        ("Parries", hero_profile.parries, False),
        ("Sleep Recovery", sleep_recovery(hero.book, hero_profile), False),
    ]


def _health_stands_in(hero: Build) -> bool:
    return any(row.stands_in("levels") for row, _ in health_rows(hero))


def _health(hero: Build, me: Fighter) -> Section:
    rows = [
        [
            Cell(str(level.penalty)),
            Cell(str(size), _health_stands_in(hero)),
            Cell(f"{level.floor + size} to {level.floor + 1}"),
        ]
        for level, size in zip(me.profile.levels, health_levels(hero), strict=True)
        if size
    ]
    return Section("Health", ["Level", "Hit Points", "While HP are"], rows)


def attacks(start: Battle, *, brawler: bool) -> Iterator[tuple[Strike, Attack]]:
    """Yield each distinct attack of the first fighter.

    Only a `brawler` has unarmed Mighty Blows.
    """
    seen: list[Attack] = []
    for index in [*range(1, len(start.fighters[0].profile.weapons)), BARE]:
        fight, me = wielding(start, 0, index)
        weapon = me.profile.weapons[index]
        for strike in filter(None, (weapon.melee, weapon.ranged)):
            time = basic_time(me, strike)
            blows = {strike.name: Blow(strike, time, 0, False, False)}
            if can_dual(me, strike):
                second = me.profile.weapons[me.off_paw].name
                blows[f"{strike.name}, with {second}"] = Blow(strike, time, 0, True, False)
            if index != BARE or brawler:
                for tier in range(1, mighty_tiers(fight, me, strike) + 1):
                    blows[f"{strike.name}, Mighty Blow {tier}"] = Blow(
                        strike, time, tier, False, False
                    )
            for name, blow in blows.items():
                attack = _attack(fight, me, name, blow)
                if attack not in seen:
                    seen.append(attack)
                    yield strike, attack


def _attack_lines(hero: Build, start: Battle) -> Iterator[tuple[Attack, list[Cell]]]:
    items = carried(hero)
    for strike, attack in attacks(start, brawler=len(items) == 1 or "Brawler" in hero.talents):
        yield attack, attack_cells(attack, _stand_in_test(hero, items[strike.weapon], strike))


def _attack(fight: Battle, me: Fighter, name: str, blow: Blow) -> Attack:
    strike = blow.strike
    parry = None if strike.range or strike.weapon == BARE else parry_bonus(fight, me)
    untrained = blow.dual and not me.profile.talents.dual_trained
    return Attack(
        name,
        add_manner(fight, me, blow, skill_with(fight, me, strike)).total,
        damage_in_words(me, strike, damage_bonus(fight, me, blow, False).total),
        {
            "speed": strike.speed if strike.quick else None,
            "parry": None if parry is None else parry.total,
            "range": strike.range or None,
            "paws": 1 if strike.weapon == BARE else me.paws,
            "action": "1" if untrained else fraction(blow.time),
        },
    )


def _stand_in_test(hero: Build, item: Item, strike: Strike) -> Callable[[str], bool]:
    """Return a function that says, by a cell's name, whether an attack's value is a stand-in."""
    row = item.ranged() if strike.range else item.melee()
    assert row is not None
    encumbered = bool(hero.armor and hero.armor.stands_in("expertise_penalty"))
    return lambda name: row.stands_in(name) or (encumbered and name in ("accuracy", "parry"))


def attack_cells(attack: Attack, is_stand_in: Callable[[str], bool]) -> list[Cell]:
    """Make an attack's row. `is_stand_in` says, by name, which cells are stand-ins."""
    details = attack.details

    def cell(name: str, form: str) -> Cell:
        value = details[name]
        return Cell("-") if value is None else Cell(format(value, form), is_stand_in(name))

    return [
        Cell(
            attack.name + ("" if details["action"] == "1/2" else f" ({details['action']} action)")
        ),
        Cell(f"{attack.to_hit:+}", is_stand_in("accuracy")),
        Cell(attack.damage, is_stand_in("damage")),
        cell("speed", "+"),
        cell("parry", "+"),
        cell("range", ""),
        cell("paws", ""),
    ]


def _skills(hero: Build, scores: dict[str, int]) -> Section:
    rows = []
    for name in hero.book[SKILLS].rows:
        label = f"{name} ({hero.specialties[name]})" if name in hero.specialties else name
        rows.append([Cell(label), Cell(f"{scores[name]:+}"), Cell(str(hero.skills.get(name, "")))])
        for feat, total in feats(scores, name).items():
            rows.append([Cell(f"{name} ({feat})"), Cell(f"{total:+}"), Cell("")])
    return Section("Skills", ["Skill", "Total", "Ranks"], rows)


def talent_in_words(book: Rulebook, name: str, tier: int) -> str:
    talent = book[TALENTS][name]
    effect = figures_in_words(
        talent, {cell: talent.at(min(tier, TIERS), cell) for cell in talent.figures()}
    )
    gives = talent.gives(tier)
    names = listing(gives.effects + gives.specials) if gives.effects or gives.specials else ""
    words = talent.text() + (f" ({effect})" if effect else "")
    return f"{words} Gives {names}.".strip() if names else words


def _talents(hero: Build) -> Section:
    taken = [
        (name, ", ".join(hero.finesse) if name == FINESSE else "", tier)
        for name, tier in hero.talents.items()
    ]
    taken += [(FOCUS, weapon, tier) for weapon, tier in hero.focus.items()]
    rows = []
    for name, detail, tier in taken:
        label = f"{name} ({detail})" if detail else name
        rows.append([Cell(label), Cell(str(tier)), Cell(talent_in_words(hero.book, name, tier))])
    return Section("Talents", ["Talent", "Tier", "Effect"], rows)


def _gear(hero: Build) -> Section:
    rows = []
    for item in hero.items:
        notes = [several(times, name) for name, times in item.upgrades.items()]
        details = ", ".join(notes + ["off paw"] * (item is hero.off_paw))
        said = dict.fromkeys([details, *(row.text() for row in item.rows)])
        rows.append([Cell(item.name), Cell(". ".join(filter(None, said)))])
    for worn in filter(None, (hero.armor, hero.shield)):
        cells = {cell: it for cell, it in worn.cells().items() if cell not in Carrier.model_fields}
        figures = figures_in_words(worn, cells)
        rows.append(
            [
                Cell(worn.title),
                Cell(". ".join(filter(None, [figures, worn.text()])), worn.stands_in(*cells)),
            ]
        )
    gear = dict(hero.character.gear)
    for name in list(gear):
        if (row := hero.book[GEAR].find_typed(name)) and row.summary:
            rows.append([Cell(several(gear.pop(name), row.title)), Cell(row.text())])
    if gear:
        rows.append([Cell("Gear"), Cell(", ".join(several(n, name) for name, n in gear.items()))])
    for weapon in hero.character.packed:
        upgrades = ", ".join(several(times, name) for name, times in weapon.upgrades.items())
        rows.append([Cell(f"{weapon.name}, in the pack"), Cell(upgrades)])
    if hero.character.money:
        rows.append([Cell("Money"), Cell(hero.character.money)])
    return Section("Gear", ["Item", "Details"], rows, "entries", lines=5)
