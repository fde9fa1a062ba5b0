"""Derives the fighting profile of a hero or an enemy from its build."""

from dataclasses import replace

from fracas.common.errors import Findings
from fracas.common.names import fold, match
from fracas.common.scalars import Dice
from fracas.engine.answers import ALL, Pool
from fracas.engine.effects.definitions import Special
from fracas.engine.modifiers import Amount, Bonus, bonus, nonzero
from fracas.gamekit.effects.definitions import known_effect, special_of
from fracas.games.nezdriodel.character.build import Arm, Build
from fracas.games.nezdriodel.character.traits import traits_of
from fracas.games.nezdriodel.combat.numbers import COSTS, FREE, SQUARE
from fracas.games.nezdriodel.combat.profile import UNARMED, Item, Profile, Weapon
from fracas.games.nezdriodel.combat.rolls import CLIMBING, SKILL_USES
from fracas.games.nezdriodel.effect_terms import TERMS
from fracas.games.nezdriodel.tables import (
    BASICS,
    COMBAT,
    GEAR,
    QUALITIES,
    SECRETS,
    SKILLS,
    STATS,
    WEAPONS,
    Enemy,
    Gear,
    Goods,
)


def amount(dice: Dice, terms: dict[str, int], least: int = 1) -> Amount:
    """Make an amount from dice and named modifiers. No die counts for less than `least`."""
    pool = Pool(dice.count, dice.sides, ALL, max(1, min(least, dice.sides)))
    return Amount(pool, bonus(nonzero({"base": dice.bonus} | terms)))


def roll_bonus(build: Build, stat: str, skill: str | None = None) -> dict[str, int]:
    """Return the named modifiers to a roll of a Stat, with a Skill if one is given."""
    stat = build.book[STATS][stat].title
    terms = {stat: build.modifier(stat)}
    if skill is None:
        return terms
    skill = build.book[SKILLS][skill].title
    edge_bonuses = {
        name: sum(
            value
            for typed, value in edge.skills.items()
            if build.book[SKILLS][typed].title == skill
        )
        for name, edge in build.edges.items()
    }
    return terms | {skill: build.skills.get(skill, 0)} | nonzero(edge_bonuses)


def attack_stat(build: Build, arm: Arm) -> str:
    if arm.has("Ranged"):
        return "Agility"
    return build.better("Vigor", "Agility") if arm.has("Finesse") else "Vigor"


def all_arms(build: Build) -> list[Arm]:
    """List the unarmed attack and then each weapon, in the order of `Profile.weapons`."""
    row = build.book[WEAPONS]["Unarmed"]
    return [
        Arm(row.title, row, Findings(), bodily=True),
        *(arm for arm in build.arms if arm.row is not row),
    ]


def _weapon(build: Build, arm: Arm, index: int) -> Weapon:
    row, stat, ranges = arm.row, attack_stat(build, arm), build.book[COMBAT]["Range"]
    kind, skill = ("ranged", "Ranged Combat") if arm.has("Ranged") else ("melee", "Close Combat")
    feet = (
        row.range
        or ranges["medium_feet" if arm.has("Spread") or arm.has("Impact") else "long_feet"]
    )
    always_adds_stat = arm.has("Ranged") and build.book.setting("Guns Add Agility") == "yes"
    force = {stat: build.modifier(stat)} if row.adds_modifier or always_adds_stat else {}
    force |= build.from_edges(f"{kind}_damage")
    least = build.book[QUALITIES]["Brutal"]["rerolls_below"] if arm.has("Brutal") else 1
    return Weapon(
        name=arm.name,
        bit=0 if arm.bodily else 1 << index,
        hands=arm.hands(),
        range=max(1, feet // SQUARE) if arm.has("Ranged") else 0,
        to_hit=bonus(roll_bonus(build, stat, skill) | build.from_edges(f"{kind}_to_hit")),
        damage=[amount(dice, force, least) for dice in row.damage],
        reload=COSTS.index(row.reload) if arm.has("Reload") else FREE,
        versatile=arm.has("Versatile"),
        gripped_in_two=arm.grip == 2 or (arm.grip is None and build.shield is None),
        light=arm.has("Light"),
        stun=arm.has("Stun"),
        tangle=arm.has("Tangle"),
        impale=arm.has("Impale"),
        spread=arm.has("Spread"),
        volatile=arm.has("Volatile"),
        slot=index,
    )


def _defense(build: Build, extra: dict[str, int], *, shielded: bool) -> Bonus:
    worn = {"armor": build.armor, "shield": build.shield if shielded else None}
    stat = build.better("Agility", "Smarts")
    restricted = any(row and "Restrictive" in row.qualities for row in worn.values())
    terms = {stat: 0 if restricted else build.modifier(stat)}
    terms |= {name: row.defense for name, row in worn.items() if row} | build.from_edges("defense")
    terms |= {
        name: build.book[SECRETS][name].defense * times for name, times in build.secrets.items()
    }
    return bonus({"base": build.book[BASICS]["Defense"]["base_defense"]} | nonzero(terms | extra))


def _items(build: Build) -> list[Item]:
    items = (_item(build, name, *owned) for name, owned in build.gear.items())
    return [item for item in items if item]


def _item(build: Build, name: str, row: Goods, count: int) -> Item | None:
    """Make an item, unless it is one that no action uses."""
    if not isinstance(row, Gear):
        return None
    effect = row.switches or row.effect
    gives = known_effect(TERMS, build.book, effect) if effect else None
    if not (row.heals or row.minutes or row.switches or row.crumbles or gives):
        return None
    skill = {"Heal": build.rating("Heal") * row.adds_heal}
    return Item(
        name=name,
        count=count,
        healing=amount(row.heals, skill) if row.heals else None,
        effect=gives.name if gives else effect or name,
        minutes=amount(row.minutes, {}) if row.minutes else None,
        switch=row.switches is not None,
        crumbles=amount(row.crumbles, {}) if row.crumbles else None,
        gives=gives,
    )


def _secret(build: Build, name: str) -> Special:
    row = build.book[SECRETS][name]
    special = special_of(TERMS, build.book, name, row.as_special(build.secrets[name]))
    return replace(
        special,
        to_hit=bonus(roll_bonus(build, row.stat, row.skill)) if row.stat else None,
        # A cure is for a friend, whatever condition comes with it.
        harmful=special.harmful and (row.damage is not None or row.healing is None),
        price=row.luck,
        per=row.per,
        own_count=True,
    )


def _rolls(build: Build) -> dict[str, Bonus]:
    rolls = {stat: bonus(roll_bonus(build, stat)) for stat in build.stats}
    rolls |= {
        row.title: bonus(roll_bonus(build, row.stat, row.title)) for row in build.book[SKILLS]
    }
    return rolls | {use: rolls[skill] for use, skill in SKILL_USES.items()}


def hit_points(build: Build) -> int:
    rules = build.book[BASICS]["Hit Points"]
    natural = build.stats["Vigor"] * rules["per_vigor"] or rules["feeble_hit_points"]
    return max(1, natural + build.feast_hit_points + sum(build.from_edges("hit_points").values()))


def profile(build: Build, block: Enemy | None = None) -> Profile:
    """Compute everything that a fight needs about a hero or, given its stat `block`, an enemy."""
    book, arms, rolls = build.book, all_arms(build), _rolls(build)
    weapons = [_weapon(build, arm, index) for index, arm in enumerate(arms)]
    first = 1 if build.arms and len(arms) > 1 and build.arms[0] is arms[1] else UNARMED
    extra = {"bonus": block.defense_bonus} if block else {}
    feet = (
        book[BASICS]["Speed"]["speed_feet"] if block is None or block.speed is None else block.speed
    )
    luck = block.luck if block else book[BASICS]["Luck"]["starting_luck"]
    winds = book[COMBAT]["Second Wind"]["wind_uses"] + sum(
        build.from_edges("second_winds").values()
    )
    items = _items(build)
    noisy = any(row and "Noisy" in row.qualities for row in (build.armor, build.shield))
    kits = [row for row in book[GEAR] if row.needed_for]
    owned = {fold(row.needed_for or "") for row in kits if row.title in build.gear}
    return Profile(
        hero=block is None,
        hit_points=block.hit_points if block else hit_points(build),
        speed=max(0, feet + sum(build.from_edges("speed").values())) // SQUARE,
        agility=build.stats["Agility"],
        initiative=bonus(roll_bonus(build, "Agility") | build.from_edges("initiative")),
        defense=_defense(build, extra, shielded=False),
        shielded=_defense(build, extra, shielded=True),
        shield=build.shield_name,
        shield_hands=build.shield_hands(),
        rolls=rolls,
        heal_level=build.rating("Heal"),
        weapons=weapons,
        ready=sum(
            weapons[at].bit for at, arm in enumerate(arms) if at == first or arm is build.off_hand
        ),
        first=first,
        items=items,
        secrets=[
            _secret(build, name) for name in build.secrets if book[SECRETS][name].action != "Always"
        ],
        luck=max(0, luck + sum(build.from_edges("luck").values())),
        winds=0 if block else winds,
        double_strike="Double Strike" in build.edges,
        point_blank_shot="Point Blank Shot" in build.edges,
        advantages=[CLIMBING] * any(arm.has("Climb") for arm in arms),
        disadvantages=["Sneak"] * noisy,
        lacking={
            name: row.title
            for row in kits
            if block is None
            and fold(row.needed_for or "") not in owned
            and (name := match(row.needed_for or "", rolls))
        },
        traits=traits_of(build, arms, block),
        lasting_gear={
            name: count
            for name, (ware, count) in build.gear.items()
            if isinstance(ware, Gear) and not ware.used_up and (ware.effects or ware.specials)
        },
        has_effect_potions=any(item.gives for item in items),
    )
