"""How the forms for this game's tables label their cells."""

from fracas.gamekit.rulebook.cells import Label, Labels
from fracas.games.questfrp.cell_types import STATISTICS

_DR = Label("Added to DR", "Such as -0.25.")
_ABSORPTION = Label("Absorption", "Taken off damage suffered.")
_BY_RANK = "For each rank, or by rank, as in 1: 1, 3: 2."

SKILL: Labels = {
    "dom": Label("Degree of Mastery", "For a skill with one rank."),
    "cost": Label("Base Cost, in XP", _BY_RANK),
    "learning_rate": Label("Weights of its Learning Rate", names=lambda terms, book: STATISTICS),
    "needs": Label("Needs these ranks"),
    "available": Label("Can be bought"),
    "applies_to": Label("Only with weapons that are"),
    "per_weapon": Label("Taken for one weapon"),
    "improves": Label("Improves the Statistic", names=lambda terms, book: STATISTICS),
    "cr": Label("Added to CR", _BY_RANK),
    "dr": Label("Added to DR"),
    "pr": Label("Added to PR"),
    "blows": Label("Added to Blows"),
    "damage": Label("Added to damage"),
    "missile_dr": Label("Added to DR against missiles"),
    "assessment": Label("Added to Assessment, in subphases"),
    "initiative": Label("Added to Assessment if a fight starts in melee, in subphases"),
    "reaction": Label("Added to reaction time, in subphases"),
}
LOCATION: Labels = {"limit_percent": Label("Limit as a share of Hit Points, in percent")}
GAIT: Labels = {
    "divisor": Label("Metres a second are Agility divided by"),
    "dodging": Label("Allows Dodging"),
    "sprinting": Label("Counts as sprinting"),
    "limping": Label("Possible on one leg"),
}
WEAPON: Labels = {
    "group": Label("Group of similar weapons", "Such as swords."),
    "counts_as": Label(
        "Uses the skills for", "Without this, a hero must train in it as a weapon of its own."
    ),
    "damage": Label("Damage", "Dice, such as 2d8+5."),
    "thrown": Label("Damage if thrown", when=lambda it: it["kind"] == "handheld"),
    "range": Label(
        "Short range, in metres", when=lambda it: it["kind"] != "handheld" or it["thrown"]
    ),
    "innate": Label("Cannot be dropped or broken"),
    "manipulation": Label("An Elemental Manipulation", when=lambda it: it["kind"] == "spell"),
    "base_cr": Label("Base CR"),
    "equip": Label("Time to draw, in subphases"),
    "reload": Label("Time to reload, in seconds", when=lambda it: it["kind"] == "mechanical"),
    "improvement": Label(
        "Reload time saved by each DoM, in seconds", when=lambda it: it["kind"] == "mechanical"
    ),
    "shots": Label("Shots that it holds", when=lambda it: it["kind"] == "mechanical"),
    "effects": Label("Effects", "These work while it is wielded."),
}
ARMOR: Labels = {
    "absorption": _ABSORPTION,
    "one_of_them": Label("Each piece covers only one of these"),
    "chain": Label("It is chain mail"),
    "dr": _DR,
}
SHIELD: Labels = {
    "absorption": _ABSORPTION,
    "equip": Label("Time to ready, in subphases"),
    "locations": Label("Locations that it covers", "Besides the shield arm."),
    "dr": _DR,
}
ENEMY_WEAPON: Labels = {
    "name": Label("Weapon"),
    "telekinesis": Label("Held by Telekinesis"),
    "cr": Label("CR", "If empty, by its skills."),
    "dr": Label("DR"),
    "pr": Label("PR"),
    "blows": Label("Blows a Round"),
    "damage": Label("Its own damage", "Only for teeth, claws or a tail."),
    "range": Label("Short range, in metres"),
}
ENEMY: Labels = {
    "assessment": Label("Assessment", "Lower is quicker. If empty, by its Intellect."),
    "skills": Label("Skills, by Degree of Mastery", any_name=True),
    "other_skills": Label("Other skills", "Each is a figure to roll under on d100.", any_name=True),
    "shield_covers": Label("The shield covers", when=lambda it: it["shield"]),
    "statistics": Label(
        "Statistics", "One that is empty is 10.", first=True, names=lambda terms, book: STATISTICS
    ),
    "hit_points": Label("Hit Points", "If empty, by its Statistics.", first=True),
    "hide": Label("Hide", "Absorption all over.", first=True),
    "weapons": Label(first=True),
}
