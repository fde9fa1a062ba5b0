"""Computes a hero's weapons for a fight: each table row, with upgrades, expertise and talents."""

from fracas.common.scalars import Dice
from fracas.engine.answers import Pool
from fracas.engine.modifiers import bonus, nonzero
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.character.build import FOCUS, PARRY, UNARMED, Build, Item
from fracas.games.martin.combat.profile import Strike, Weapon
from fracas.games.martin.tables import COMBAT, EXPERTISE, TALENTS, TIERS, UPGRADES, WeaponRow

SMALLEST_DIE = 4
LARGEST_DIE = 12
SLING = "Sling"


def stepped(dice: Dice, steps: int) -> Dice:
    """Move damage dice up or down the ladder d4, d6, d8, d10, d12, d12+1, d12+2..."""
    if steps == 0:
        return dice
    top = max(dice.sides, LARGEST_DIE)
    on_top = max(dice.bonus, 0) if dice.sides == top else 0
    size = max(dice.sides + 2 * (on_top + steps), min(dice.sides, SMALLEST_DIE))
    return Dice(dice.count, min(size, top), dice.bonus - on_top + max(size - top + 1, 0) // 2)


def can_step_down(dice: Dice) -> bool:
    return stepped(dice, -1) != dice


def off_paw_damage(book: Rulebook, dice: Dice) -> int:
    """Return the damage that a weapon with these dice adds from the off paw."""
    chart = book[COMBAT]["Dual Weapon Fighting"]
    steps = max(0, (dice.count * dice.sides - SMALLEST_DIE) // 2 + dice.bonus)
    return chart["off_paw_d4"] + steps * chart["off_paw_each_step"]


def upgrade_total(hero: Build, item: Item, effect: str) -> int:
    """Return the total of one effect over a weapon's upgrades."""
    table = hero.book[UPGRADES]
    return sum(getattr(table[name], effect) * times for name, times in item.upgrades.items())


def armor_penalty(hero: Build, kind: str) -> int:
    """Return the armor's penalty to "expertise" or "reaction", as 0 or less, after Juggernaut."""
    penalty: int = getattr(hero.armor, f"{kind}_penalty") if hero.armor else 0
    return -max(0, penalty - hero.talent("Juggernaut", f"{kind}_relief"))


def group_of(hero: Build, row: WeaponRow) -> str | None:
    return hero.book[EXPERTISE][row.group].title if row.group else None


def expertise(hero: Build, group: str) -> int:
    """Return a weapon group's total: its ranks plus Coordination, or plus Grace with Finesse."""
    ability = "Grace" if group in hero.finesse else "Coordination"
    return hero.expertise.get(group, 0) + hero.ability(ability)


def _talent_effects(hero: Build, item: Item, row: WeaponRow, effect: str) -> dict[str, int]:
    """Return what each talent that applies to this weapon adds to an effect."""
    tier = min(hero.focus.get(item.name, 0), TIERS)
    effects = {FOCUS: hero.book[TALENTS][FOCUS].at(tier, effect)}
    if effect != "damage" and item.name == UNARMED:
        effects["Brawler"] = hero.talent("Brawler", effect)
    if effect != "damage" and item.name == SLING and not row.range:
        effects["Flexible Club"] = hero.talent("Flexible Club", effect)
    return nonzero(effects)


def damage_dice(hero: Build, item: Item, row: WeaponRow) -> Dice:
    steps = upgrade_total(hero, item, "die_steps")
    steps += sum(_talent_effects(hero, item, row, "die_steps").values())
    return stepped(row.damage, steps + (hero.species.unarmed_steps if item.name == UNARMED else 0))


def _speed(hero: Build, item: Item, row: WeaponRow) -> int | None:
    speed = row.speed
    if item.name == SLING and row.range and "Fast Throw" in hero.talents:
        speed = hero.talent("Fast Throw", "speed")
    return None if speed is None else speed + upgrade_total(hero, item, "speed")


def strike(hero: Build, item: Item, row: WeaponRow, index: int) -> Strike:
    """Compute one use of a weapon, melee or ranged. `index` is its place in `Profile.weapons`."""
    group = group_of(hero, row)
    skill = (
        {"expertise": expertise(hero, group)}
        if group
        else {"Coordination": hero.ability("Coordination")}
    )
    accuracy = row.accuracy + upgrade_total(hero, item, "accuracy")
    dice, speed = damage_dice(hero, item, row), _speed(hero, item, row)
    graceful = group in hero.finesse and hero.talents["Finesse"] >= TIERS
    force = "Grace" if graceful else "Power"
    damage = {"weapon": dice.bonus, force: hero.ability(force)}
    return Strike(
        name=row.title,
        weapon=index,
        range=row.range + upgrade_total(hero, item, "range") if row.range else 0,
        thrown=row.thrown and row.range > 0,
        stuns=item.name == UNARMED,
        to_hit=bonus(
            skill | {"accuracy": accuracy} | nonzero({"armor": armor_penalty(hero, "expertise")})
        ),
        talent=bonus(_talent_effects(hero, item, row, "to_hit")),
        die=Pool(dice.count, dice.sides),
        damage=bonus(nonzero(damage) | _talent_effects(hero, item, row, "damage")),
        quick=speed is not None,
        speed=speed or 0,
    )


def _grip(hero: Build, item: Item) -> int:
    """Return how many paws the hero holds a weapon in."""
    paws = item.paws()
    if item.grip is not None and item.grip in map(str, paws):
        return int(item.grip)
    return paws[0] if hero.shield or hero.off_paw else paws[-1]


def weapon(hero: Build, item: Item, index: int) -> Weapon:
    """Compute a weapon for a fight. `index` is its place in `Profile.weapons`."""
    melee, ranged = item.melee(), item.ranged()
    parry = None
    if melee is not None and melee.parry is not None:
        aids = {
            "Defender": hero.talent("Defender", "parry"),
            "armor": armor_penalty(hero, "expertise"),
        }
        parry = bonus({PARRY: expertise(hero, PARRY), "weapon": melee.parry} | nonzero(aids))
    sturdiness = hero.book[COMBAT]["Destroy"]["weapon_hit_points"]
    return Weapon(
        name=item.name,
        melee=strike(hero, item, melee, index) if melee else None,
        ranged=strike(hero, item, ranged, index) if ranged else None,
        parry=parry,
        least_paws=item.paws()[0],
        most_paws=item.paws()[-1],
        grip=_grip(hero, item),
        small=melee is not None and melee.small,
        natural=item.name == UNARMED,
        hit_points=max(1, sturdiness + upgrade_total(hero, item, "hit_points")),
        off_paw_damage=off_paw_damage(hero.book, damage_dice(hero, item, melee)) if melee else 0,
        disarm=upgrade_total(hero, item, "disarm"),
        hooked=upgrade_total(hero, item, "trip"),
        destructive=upgrade_total(hero, item, "destroy"),
    )
