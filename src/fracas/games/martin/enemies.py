"""Derives an enemy's fighting profile from its stat block."""

from fracas.common.english import quote
from fracas.common.errors import Findings
from fracas.common.models import choose
from fracas.common.names import close_matches, fold, match, split_brackets
from fracas.common.scalars import Dice
from fracas.engine.answers import Pool
from fracas.engine.effects.definitions import Traits
from fracas.engine.modifiers import bonus, nonzero
from fracas.gamekit.effects.traits import OWN, TraitReader, check_limits
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.carriers import add_pack, add_talents, add_weapon
from fracas.games.martin.character.build import PARRY, UNARMED
from fracas.games.martin.character.derived import athletic_feats, situational_talents
from fracas.games.martin.character.weapons import SLING, off_paw_damage
from fracas.games.martin.combat.profile import BARE, Profile, Strike, Weapon
from fracas.games.martin.effect_terms import TERMS
from fracas.games.martin.tables import (
    ABILITIES,
    BASICS,
    COMBAT,
    GEAR,
    SKILLS,
    TALENTS,
    TIERS,
    WEAPONS,
    Enemy,
    EnemyAttack,
    WeaponRow,
    item_name,
    weapon_rows,
)

MOST_OF_AN_ITEM = 100


def enemy_profile(block: Enemy, book: Rulebook, findings: Findings) -> Profile:
    """Compute an enemy's profile, reporting any problem with its stat block."""
    scores = _scores(block, book, findings.at("skills"))
    tiers = _tiers(block, book, findings.at("talents"))
    for index, attack in enumerate(block.attacks):
        _warn_if_misspelt(attack, book, findings.at("attacks", index))
    first = block.attacks[0]
    paws = book[WEAPONS][UNARMED].damage
    unarmed = EnemyAttack(
        name=UNARMED,
        to_hit=0,
        damage=Dice(paws.count, paws.sides, paws.bonus + scores["Power"]),
        natural=True,
    ).model_copy(update={"to_hit": first.to_hit + book[BASICS]["Enemies"]["enemy_unarmed"]})
    # Fangs, claws or a listed Unarmed attack replace bare paws.
    bodily = [one for one in block.attacks if one.natural or match(one.name, [UNARMED])]
    own = next((one for one in bodily if not one.range), unarmed)
    listed = [attack for attack in block.attacks if attack is not own]
    attacks = [own, *(attack for attack in listed for _ in range(attack.count))]
    throwing = tiers.get("Fast Throw", 0)
    weapons = [_weapon(block, book, one, index, throwing) for index, one in enumerate(attacks)]
    main = BARE if first is own else 1
    bare = weapons[BARE].melee
    assert bare is not None
    uses = book[BASICS][PARRY]["parry_uses"]
    parries = book[TALENTS]["Defender"].at(tiers.get("Defender", 0), "parries", uses)
    return Profile(
        hero=False,
        hit_points=block.hit_points,
        levels=[],
        defense=block.defense,
        grace=max(0, block.other),
        speed=block.speed,
        reaction=bonus({"Reaction": block.reaction}),
        resistance=block.resistance,
        scores=scores,
        grapple=bonus({"attack": first.to_hit}),
        parries=0 if block.parry is None else parries,
        quills=0,
        weapons=weapons,
        unarmed=bare,
        first=main,
        off_paw=_off_paw(attacks, weapons, main, findings.at("attacks")),
        shield="",
        shield_defense=0,
        shield_reaction=0,
        talents=situational_talents(book, tiers, flat=False),
        traits=_traits(block, book, tiers, attacks, findings),
        gear=_gear(block, book, findings.at("gear")),
    )


def _traits(
    block: Enemy,
    book: Rulebook,
    tiers: dict[str, int],
    attacks: list[EnemyAttack],
    findings: Findings,
) -> list[Traits]:
    """List an enemy's effects and specials. `attacks` are in the order of `Profile.weapons`."""
    for index, attack in enumerate(block.attacks):  # only to report unknown names
        TraitReader(TERMS, book).add_weapon(attack.name, attack, 0, findings.at("attacks", index))
    reader = TraitReader(TERMS, book)
    reader.add(OWN, block, findings)
    add_talents(reader, tiers)
    for slot, attack in enumerate(attacks):
        rows = weapon_rows(book, attack.name)
        add_weapon(reader, item_name(rows[0].title) if rows else attack.name, [attack, *rows], slot)
    add_pack(reader, block.gear)
    check_limits(block.title, reader.traits, findings)
    return reader.traits


def _gear(block: Enemy, book: Rulebook, findings: Findings) -> list[str]:
    """List an enemy's items, one entry for each. It may carry things that no table has."""
    items: list[str] = []
    for typed, count in block.gear.items():
        row = book[GEAR].find_typed(typed)
        if row is None and (guesses := close_matches(typed, book[GEAR].rows)):
            findings.at(typed).warning(
                f"{quote(typed)} is no item in the table, so it does nothing; "
                f"did you mean {quote(guesses[0])}?"
            )
        if 0 <= count <= MOST_OF_AN_ITEM:
            items += [row.title if row else typed] * count
        else:
            findings.at(typed).error(
                f"an enemy carries up to {MOST_OF_AN_ITEM} of an item, not {count}"
            )
    return items


def _off_paw(
    attacks: list[EnemyAttack], weapons: list[Weapon], main: int, findings: Findings
) -> int:
    """Return the index of the off-paw weapon, or `BARE`.

    A `count` of 2 lets an attack pair with itself.
    """
    if not any(one.off_paw for one in attacks):
        return BARE
    second = next((at for at, one in enumerate(attacks) if one.off_paw and at != main), main)
    pair = weapons[main], weapons[second]
    if second == main or any(it.natural or it.least_paws > 1 or not it.melee for it in pair):
        findings.error("off_paw needs two one-pawed melee weapons, with the main one listed first")
        return BARE
    return second


def _warn_if_misspelt(attack: EnemyAttack, book: Rulebook, findings: Findings) -> None:
    """Warn of a probable misspelling, since an unknown bow would become a melee attack."""
    if weapon_rows(book, attack.name) or attack.natural or attack.range is not None:
        return
    guesses = close_matches(attack.name, dict.fromkeys(map(item_name, book[WEAPONS].rows)))
    if guesses or fold(attack.name).endswith("bow"):
        suggestion = f"; did you mean {quote(guesses[0])}?" if guesses else ""
        findings.warning(
            f'{quote(attack.name)} is no weapon in the table and has no "range", so it is a '
            f"melee attack{suggestion}"
        )


def _scores(block: Enemy, book: Rulebook, findings: Findings) -> dict[str, int]:
    scores = dict.fromkeys([*book[ABILITIES].rows, *book[SKILLS].rows], block.other)
    # A block's damage is a die + Power, so Power can be inferred from its first attack.
    power = max(-1000, min(1000, block.attacks[0].damage.bonus))
    scores["Power"] = power if block.power is None else block.power
    for typed, total in block.skills.items():
        if name := choose("skill", typed, list(scores), findings.at(typed)):
            scores[name] = total
    return scores | dict.fromkeys(athletic_feats(book), scores["Athletics"])


def _tiers(block: Enemy, book: Rulebook, findings: Findings) -> dict[str, int]:
    tiers: dict[str, int] = {}
    for typed, tier in block.talents.items():
        talent = book[TALENTS].look_up(split_brackets(typed)[0], findings.at(typed))
        if talent is not None and 0 <= tier <= TIERS:
            tiers[talent.title] = tier
        elif talent is not None:
            findings.at(typed).error(f"{talent.title} has tiers 1 to {TIERS}, not {tier}")
    return tiers


def _weapon(block: Enemy, book: Rulebook, attack: EnemyAttack, index: int, throwing: int) -> Weapon:
    """Make the weapon for one of a block's attacks. `throwing` is the tier of Fast Throw."""
    named = book[WEAPONS].find(attack.name)
    rows = [named] if named else weapon_rows(book, attack.name)
    melee = next((row for row in rows if not row.range), None)
    ranged = next((row for row in rows if row.range), None)
    reach = attack.range if attack.range is not None else ranged.range if ranged else 0
    close = melee is not None or not reach or index == BARE
    paws = [int(count) for count in rows[0].paws.split(" or ")] if rows else [1]
    natural = attack.natural or index == BARE
    parries = block.parry is not None and close and not match(attack.name, [UNARMED])
    if throwing and ranged and item_name(ranged.title) == SLING:
        ranged = ranged.model_copy(
            update={"speed": book[TALENTS]["Fast Throw"].at(throwing, "speed")}
        )
    return Weapon(
        name=item_name(rows[0].title) if rows else attack.name,
        melee=_strike(attack, melee, index, 0) if close else None,
        ranged=_strike(attack, ranged, index, reach) if reach and index != BARE else None,
        parry=bonus({PARRY: block.parry or 0}) if parries else None,
        least_paws=paws[0],
        most_paws=paws[-1],
        grip=paws[0],
        small=natural or (melee is not None and melee.small),
        natural=natural,
        hit_points=book[COMBAT]["Destroy"]["weapon_hit_points"],
        off_paw_damage=off_paw_damage(book, Dice(attack.damage.count, attack.damage.sides)),
        disarm=0,
        hooked=0,
        destructive=0,
    )


def _strike(attack: EnemyAttack, row: WeaponRow | None, index: int, reach: int) -> Strike:
    speed = attack.speed if "speed" in attack.model_fields_set else row.speed if row else 0
    return Strike(
        name=row.title if row else attack.name,
        weapon=index,
        range=reach,
        thrown=reach > 0 and row is not None and row.thrown,
        stuns=row is not None and row.title == UNARMED,
        to_hit=bonus({"attack": attack.to_hit}),
        talent=bonus({}),
        die=Pool(attack.damage.count, attack.damage.sides),
        damage=bonus(nonzero({"bonus": attack.damage.bonus})),
        quick=speed is not None,
        speed=speed or 0,
    )
