"""How the forms for this game's tables label their cells."""

from fracas.gamekit.effects.tables import AREAS, POINTS, SpecialRow
from fracas.gamekit.rulebook.cells import Alternatives, Label, Labels

GOODS: Labels = {
    "cost": Label("Price", "In gold, or such as 5s or 1g 5s."),
    "craft": Label("An Artisan can make it with", "A medium, such as Alchemy."),
    "needs_edge": Label("Needs the Edge"),
}
WEAPON: Labels = {
    "damage": Label("Damage", "Such as d8. With Impact, three with commas, nearest first."),
    "reload": Label("Action to reload", when=lambda it: "Reload" in it["qualities"]),
    "adds_modifier": Label("Adds the Stat's modifier to damage"),
    "range": Label("Range, in feet", when=lambda it: "Ranged" in it["qualities"]),
    "effects": Label("Effects", "These work while it is wielded."),
}
PROTECTION: Labels = {"defense": Label("Added to Defense"), "qualities": Label("Drawbacks")}
GEAR: Labels = {
    "heals": Label("Heals when used", f"This makes it a potion, which one use empties. {POINTS}"),
    "used_up": Label("Used up for its effects and specials", when=lambda it: not it["heals"]),
    "adds_heal": Label("Adds the Heal Skill", when=lambda it: it["heals"]),
    "effect": Label("Effect when used", any_name=True),
    "minutes": Label("Lasts, in minutes", POINTS),
    "needed_for": Label("Tool Kit for"),
    "switches": Label("Turns on and off", "Such as a light.", any_name=True),
    "crumbles": Label("Runs out if you roll 1 on", "A die, such as d6."),
    "feeds_hours": Label("Feeds one person for, in hours"),
}
SKILL: Labels = {"stat": Label("Rolled with the Stat")}
MOUNT: Labels = {"species": Label("Ridden by"), "speed": Label("Speed, in feet")}
FOOD: Labels = {
    "feeds": Label("How many it feeds"),
    "effect": Label("Effect", any_name=True),
    "hours": Label("Lasts, in hours", POINTS),
    "defense": Label("Added to Defense"),
    "secret_damage": Label("Added to Secrets' damage"),
    "advantage": Label("Gives Advantage with"),
    "fireproof": Label("Gives immunity to fire"),
    "grows_on": Label("Lowest d20 roll that adds Hit Points for good"),
    "grows_by": Label("Hit Points added"),
}
SPECIES: Labels = {
    "least": Label("Lowest Stats allowed"),
    "craft": Label("Its Craft"),
    "craft_needs": Label("Its Craft needs"),
    "born_with": Label("Born with", "In words, for the sheet."),
    "fireproof": Label("Immune to fire"),
}
EDGE: Labels = {
    "needs": Label("Needs at least"),
    "medium": Label("Names a medium in brackets"),
    "trains": Label("Gives training in"),
    "secrets": Label("More Secrets"),
    "second_winds": Label("More Second Winds"),
    "luck": Label("More Luck"),
    "hit_points": Label("Added to Hit Points"),
    "defense": Label("Added to Defense"),
    "speed": Label("Added to Speed, in feet"),
    "initiative": Label("Added to initiative"),
    "melee_to_hit": Label("Added to melee attacks"),
    "melee_damage": Label("Added to melee damage"),
    "ranged_to_hit": Label("Added to ranged attacks"),
    "ranged_damage": Label("Added to ranged damage"),
    "skills": Label("Added to Skills"),
}


def _unless_always_on(text: str, hint: str = "") -> Label:
    """Make the label for a Secret's cell that does not apply if its action is `Always`."""
    return Label(text, hint, lambda it: it["action"] != "Always")


SECRET: Labels = {
    "species": Label("Only for the Craft of"),
    "uses": _unless_always_on("Uses", "If empty, there is no limit."),
    "per": Label("Uses come back each", when=lambda it: it["uses"]),
    "luck": _unless_always_on("Luck cost"),
    "range": _unless_always_on("Range, in feet"),
    "stat": _unless_always_on("Attacks with the Stat", "If empty, it has no attack roll."),
    "skill": Label("And the Skill", when=lambda it: it["stat"]),
    "damage": _unless_always_on("Damage", POINTS),
    "healing": _unless_always_on("Healing", POINTS),
    "condition": _unless_always_on("Condition that it gives"),
    "rounds": _unless_always_on("Its condition or effects last, in rounds"),
    "defense": Label("Added to Defense", when=lambda it: it["action"] == "Always"),
    "repeatable": Label("Can be learned more than once"),
    "fire": Label("Its damage is fire", when=lambda it: it["damage"]),
    "effect": Label("Effects that it gives"),
    "targets": SpecialRow.labels["targets"],
    "save": Label(
        "The save, if it has one", when=lambda it: it["action"] != "Always" and not it["stat"]
    ),
    "cone": Label("Cone, in feet"),
    "radius": Label("Radius, in feet"),
    "recharge": _unless_always_on("Rounds to recharge"),
}
SECRET_AREAS = [Alternatives("Area", AREAS, lambda it: it["action"] != "Always")]
ENEMY_WEAPON: Labels = {
    "name": Label("Weapon"),
    "grip": Label("Hands on it", "1 or 2."),
    "damage": Label("Its own damage", "Only for teeth, claws or a tail."),
}
ENEMY: Labels = {
    "stats": Label("Stats"),
    "secrets": Label("Secrets, and how often each is learned"),
    "speed": Label("Speed, in feet", "If empty, a hero's."),
    "defense_bonus": Label("Added to Defense"),
    "fireproof": Label("Immune to fire"),
}
