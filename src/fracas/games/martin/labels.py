"""How the forms for this game's tables label their cells."""

from fracas.gamekit.rulebook.cells import Label, Labels

_SPEED = "Type none if it can make no quick attacks."

TALENT: Labels = {
    "to_hit": Label("Added to attack rolls", step="tier"),
    "damage": Label("Added to damage", step="tier"),
    "die_steps": Label("Added to damage die size", step="tier"),
    "lowest_roll": Label("Lowest d10 roll that counts", step="tier"),
    "percent": Label("Damage dealt, in percent", step="tier"),
    "parries": Label("Parries a round", step="tier"),
    "parry": Label("Added to parry rolls", step="tier"),
    "defense": Label("Added to Defense", step="tier"),
    "attacks_an_action": Label("Attacks in a turn", step="tier"),
    "speed": Label("Added to speed", step="tier"),
    "groups": Label("Weapon groups", step="tier"),
    "reaction": Label("Added to Reaction", step="tier"),
    "expertise_relief": Label("Expertise penalty cut by", step="tier"),
    "reaction_relief": Label("Reaction penalty cut by", step="tier"),
    "effects": Label("Effects at every tier"),
    "specials": Label("Specials at every tier"),
    "tier_1": Label("At tier I"),
    "tier_2": Label("At tier II", "If it has any, these replace those of tier I."),
    "tier_3": Label("At tier III", "If it has any, these replace those of a lower tier."),
}
SPECIES: Labels = {
    "abilities": Label("Added to abilities"),
    "skills": Label("Added to skills"),
    "athletics": Label("Added to Athletics for one use", "Such as swimming.", any_name=True),
    "defense": Label("Added to Defense"),
    "speed": Label("Added to Speed, in paces"),
    "unarmed_steps": Label("Die sizes added to Unarmed"),
    "quills": Label("Sides on its quills' damage die"),
    "chosen_ability": Label("Added to a chosen ability"),
    "chosen_life_skill": Label("Added to a chosen life skill"),
    "f_priority": Label("Points added to an area that has priority F"),
}
SKILL: Labels = {"specialty": Label("Names a specialty in brackets")}
HEALTH: Labels = {"levels": Label("Hit Points", step="level")}
UPGRADE: Labels = {
    "cost": Label("Cost, in points"),
    "speed": Label("Added to weapon speed"),
    "accuracy": Label("Added to accuracy"),
    "die_steps": Label("Added to damage die size"),
    "disarm": Label("Added to Disarm"),
    "trip": Label("Added to Trip"),
    "destroy": Label("Added to Destroy"),
    "hit_points": Label("Added to the weapon's Hit Points"),
    "range": Label("Added to range, in paces"),
}
COVER: Labels = {"defense": Label("Added to Defense"), "attack": Label("Added to own attacks")}
WEAPON: Labels = {
    "accuracy": Label("Accuracy", "Added to attack rolls.", signed=True),
    "speed": Label("Speed", _SPEED, signed=True),
    "damage": Label("Damage", "Dice, such as d8."),
    "parry": Label("Parry", "Type none if it cannot parry.", signed=True),
    "range": Label("Range, in paces", "Leave it empty for melee."),
    "paws": Label("Paws", names=lambda terms, book: ["1", "2", "1 or 2"]),
    "group": Label("Expertise group", names=lambda terms, book: ["none"]),
    "thrown": Label("Thrown", when=lambda it: it["range"] not in ("", "0")),
    "small": Label("Small enough for a grapple"),
    "effects": Label("Effects", "These work while it is wielded."),
}
ARMOR: Labels = {
    "resistance": Label("Resistance", "Taken off damage suffered."),
    "expertise_penalty": Label("Taken off Expertise"),
    "reaction_penalty": Label("Taken off Reaction"),
}
SHIELD: Labels = {
    "defense": Label("Added to Defense"),
    "reaction": Label("Added to Reaction when surrounded"),
}
ATTACK: Labels = {
    "name": Label("Attack"),
    "to_hit": Label("Bonus to hit"),
    "damage": Label("Damage", "Such as d8+2."),
    "speed": Label("Speed", "If empty, the weapon's."),
    "range": Label("Range, in paces", "If empty, the weapon's."),
    "count": Label("How many it has"),
    "natural": Label("Teeth or claws"),
    "off_paw": Label("In its off paw"),
}
ENEMY: Labels = {
    "speed": Label("Speed, in paces"),
    "resistance": Label("Resistance", "Taken off damage suffered."),
    "parry": Label("Bonus to parry", "If empty, it never parries."),
    "skills": Label("Skill totals", names=lambda terms, book: terms.tests(book)),
    "talents": Label("Talents, by tier"),
    "power": Label("Power", "If empty, its first attack's bonus to damage."),
    "other": Label("Any other test"),
}
