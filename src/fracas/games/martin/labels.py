"""How the forms for this game's tables label their cells."""

from fracas.gamekit.rulebook.cells import Label, Labels

_SPEED = "Type none if it can make no quick attacks."

TALENT: Labels = {
    "effects": Label("Effects at every tier"),
    "specials": Label("Specials at every tier"),
    "tier_1": Label("At tier I"),
    "tier_2": Label("At tier II", "If it has any, these replace those of tier I."),
    "tier_3": Label("At tier III", "If it has any, these replace those of a lower tier."),
}
SPECIES: Labels = {
    "abilities": Label("Added to abilities"),
    "skills": Label("Added to skills"),
    "athletics": Label("Added to Athletics for a feat", "Such as swimming.", any_name=True),
    "defense": Label("Added to Defense"),
    "speed": Label("Added to speed", "In paces."),
    "unarmed_steps": Label("Die sizes added to Unarmed"),
    "quills": Label("Damage from its quills"),
    "chosen_ability": Label("Added to a chosen ability"),
    "chosen_life_skill": Label("Added to a chosen life skill"),
    "f_priority": Label("Points added to an area that has priority F"),
}
SKILL: Labels = {"specialty": Label("Names a specialty in brackets")}
WEAPON: Labels = {
    "accuracy": Label("Accuracy", "Added to attack rolls."),
    "speed": Label("Speed", _SPEED),
    "damage": Label("Damage", "Dice, such as d8."),
    "parry": Label("Parry", "Type none if it cannot parry."),
    "range": Label("Range, in paces", "Leave it empty for melee."),
    "paws": Label("Paws", names=lambda terms, book: ["1", "2", "1 or 2"]),
    "group": Label("Expertise group", names=lambda terms, book: ["none"]),
    "thrown": Label("Thrown", when=lambda it: it["range"] not in ("", "0")),
    "effects": Label("Effects", "These work while it is wielded."),
}
ARMOR: Labels = {
    "resistance": Label("Resistance", "Taken off damage suffered."),
    "expertise_penalty": Label("Taken off Expertise"),
    "reaction_penalty": Label("Taken off Reaction"),
}
SHIELD: Labels = {"defense": Label("Added to Defense"), "reaction": Label("Added to Reaction")}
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
