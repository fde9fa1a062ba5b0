"""Derives a hero's fighting profile from its build."""

from fracas.common.errors import Findings
from fracas.common.names import fold
from fracas.engine.effects.definitions import Traits
from fracas.engine.modifiers import bonus, nonzero
from fracas.gamekit.effects.traits import TraitReader
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.carriers import add_pack, add_talents, add_weapon
from fracas.games.martin.character.build import FOCUS, PARRY, UNARMED, Build, Item, bonus_to
from fracas.games.martin.character.weapons import armor_penalty, weapon
from fracas.games.martin.combat.numbers import HALF, WHOLE
from fracas.games.martin.combat.profile import BARE, SHIELD_SLOT, Level, Profile, Talents, Trade
from fracas.games.martin.effect_terms import TERMS
from fracas.games.martin.tables import (
    ABILITIES,
    BASICS,
    COMBAT,
    EXPERTISE,
    HEALTH,
    SKILLS,
    SPECIES,
    TALENTS,
    TIERS,
    Health,
    weapon_rows,
)

NO_CRITICAL = 11  # a roll that a d10 cannot reach


def health_rows(hero: Build) -> list[tuple[Health, int]]:
    """List the rows of the health table that apply to this hero, and how many times each does."""
    table = hero.book[HEALTH]
    rows = [(table[hero.letters.get("Health", "F")], 1)]
    if tier := min(hero.talents.get("Robust", 0), TIERS):
        rows.append((table[f"Robust {tier}"], 1))
    if hero.character.advances:
        rows.append((table["Each Advance"], hero.character.advances))
    return rows


def health_levels(hero: Build) -> list[int]:
    """List the Hit Points in each health level, from the 0 level down."""
    levels = [
        max(
            0,
            hero.ability("Stamina")
            + sum(row.levels[level] * times for row, times in health_rows(hero)),
        )
        for level in range(4)
    ]
    levels[0] = max(1, levels[0] + hero.well_rounded("Health"))
    return levels


def athletic_feats(book: Rulebook) -> dict[str, str]:
    """Map the label of each special use of Athletics, such as climbing, to the use.

    These are climbing and any use that some species has a bonus to.
    """
    feats = ["climbing", *(feat for species in book[SPECIES] for feat in species.athletics)]
    distinct = {fold(feat): feat.lower() for feat in feats}
    return {f"Athletics ({feat})": feat for feat in distinct.values()}


def scores(hero: Build) -> dict[str, int]:
    """Return the total of every ability, skill and special use of Athletics."""
    book = hero.book
    totals = {name: hero.ability(name) for name in book[ABILITIES].rows}
    totals |= {name: hero.skill(name) for name in book[SKILLS].rows}
    for name, feat in athletic_feats(book).items():
        totals[name] = totals["Athletics"] + bonus_to(hero.species.athletics, feat)
    return totals


def situational_talents(book: Rulebook, tiers: dict[str, int], *, flat: bool = True) -> Talents:
    """Collect the effects of the talents that depend on the situation in a fight.

    Without `flat`, leave out the bonuses that an enemy's totals already include.
    """

    def effect(name: str, cell: str, without: int = 0) -> int:
        return book[TALENTS][name].at(min(tiers.get(name, 0), TIERS), cell, without)

    mighty = book[TALENTS]["Mighty Blow"]
    return Talents(
        mighty_blows=[
            Trade(mighty.at(tier, "to_hit"), mighty.at(tier, "damage"))
            for tier in range(1, min(tiers.get("Mighty Blow", 0), TIERS) + 1)
        ],
        critical_from=effect("Critical Hit", "lowest_roll", NO_CRITICAL),
        critical_percent=effect("Critical Hit", "percent", 100),
        dual_trained=tiers.get("Dual Weapon Fighting", 0) > 0,
        dual_to_hit=effect("Dual Weapon Fighting", "to_hit"),
        dual_damage=effect("Dual Weapon Fighting", "damage"),
        duelist_to_hit=effect("Duelist", "to_hit") if flat else 0,
        duelist_defense=effect("Duelist", "defense") if flat else 0,
        duelist_time=WHOLE // effect("Duelist", "attacks_an_action", WHOLE // HALF),
        flurry_to_hit=effect("Flurry", "to_hit"),
        flurry_damage=effect("Flurry", "damage"),
        aim_to_hit=effect("Marksman", "to_hit", book[COMBAT]["Aim"]["aim_bonus"]),
        aim_damage=effect("Marksman", "damage"),
        two_handed_damage=effect("Two Handed Fighting", "damage") if flat else 0,
        two_handed_defense=effect("Two Handed Fighting", "defense") if flat else 0,
    )


def carried(hero: Build) -> list[Item]:
    """List bare paws and then each weapon, in the order of `Profile.weapons`."""
    bare = Item(UNARMED, weapon_rows(hero.book, UNARMED), Findings())
    return [bare, *(item for item in hero.items if item.name != UNARMED)]


def traits(hero: Build) -> list[Traits]:
    """List the effects and specials that a hero has, by whatever gives them."""
    reader = TraitReader(TERMS, hero.book, list(hero.own_traits))
    reader.add(hero.species.title, hero.species)
    add_talents(reader, hero.talents | ({FOCUS: max(hero.focus.values())} if hero.focus else {}))
    for slot, item in enumerate(carried(hero)):
        add_weapon(reader, item.name, item.rows, slot)
    if hero.armor:
        reader.add(hero.armor.title, hero.armor)
    if hero.shield:
        reader.add(hero.shield.title, hero.shield, slot=SHIELD_SLOT)
    add_pack(reader, hero.character.gear)
    return reader.traits


def profile(hero: Build) -> Profile:
    """Compute everything about a hero that a fight needs."""
    basics, grace = hero.book[BASICS], hero.ability("Grace")
    items = carried(hero)
    weapons = [weapon(hero, item, index) for index, item in enumerate(items)]
    unarmed = weapons[BARE].melee
    assert unarmed is not None
    levels = health_levels(hero)
    penalties = basics["Health Levels"].cells().values()
    melee_groups = [group for group in hero.book[EXPERTISE].rows if group not in ("Missile", PARRY)]
    grapple = {"expertise": max(hero.expertise.get(group, 0) for group in melee_groups)}
    swiftness = hero.talent("Incredible Speed", "speed")
    reaction = {
        "Incredible Speed": hero.talent("Incredible Speed", "reaction"),
        "armor": armor_penalty(hero, "reaction"),
    }
    return Profile(
        hero=True,
        hit_points=sum(levels),
        levels=[Level(sum(levels[at + 1 :]), penalty) for at, penalty in enumerate(penalties)],
        defense=basics["Defense"]["base_defense"] + grace + hero.species.defense,
        grace=max(0, grace),
        speed=max(0, basics["Speed"]["base_speed"] + grace + hero.species.speed + swiftness),
        reaction=bonus({"Reaction": grace + hero.ability("Perception")} | nonzero(reaction)),
        resistance=hero.armor.resistance if hero.armor else 0,
        scores=scores(hero),
        grapple=bonus(nonzero(unarmed.to_hit.terms | grapple | unarmed.talent.terms)),
        parries=hero.talent("Defender", "parries", basics[PARRY]["parry_uses"]),
        quills=hero.species.quills,
        weapons=weapons,
        unarmed=unarmed,
        first=BARE if not hero.items or hero.items[0].name == UNARMED else 1,
        off_paw=next(
            (at for at, item in enumerate(items) if item is hero.off_paw and at > 1), BARE
        ),
        shield=hero.shield.title if hero.shield else "",
        shield_defense=hero.shield.defense if hero.shield else 0,
        shield_reaction=hero.shield.reaction if hero.shield else 0,
        talents=situational_talents(hero.book, hero.talents),
        traits=traits(hero),
    )
