"""A tiny cast with round numbers.

The plain hero has 3 in every ability and 2 ranks in every expertise, so:
Defense 15, Speed 6, Reaction 6, +5 to hit and to parry with a club, d8+3 damage, 52 Hit Points.
The plain foe has Defense 12, +5 to hit for d8+2, Speed 6, 100 Hit Points, and 2 in all else.
"""

import fracas
from tests.games.scenes import BaseScene

ABILITIES = ["Stamina", "Intellect", "Grace", "Coordination", "Perception", "Power", "Ease"]
GROUPS = ["Missile", "Polearms", "Power", "Light Swords", "Heavy Swords", "Parry"]
AREAS = ["Health", "Abilities", "Skills", "Expertise", "Talents", "Equipment"]


def lavish(**tables):
    """Return house rules with a featureless species, and budgets that nobody can overspend."""
    budgets = {area: dict.fromkeys("ABCDEF", 999) for area in AREAS[1:]}
    return {
        "game": "martin",
        "house_rules": {"species": {"Plain": {}}, "priorities": budgets, **tables},
    }


def character(name="Hero", abilities=(), **choices):
    return {
        "game": "martin",
        "name": name,
        "species": "Plain",
        "priorities": AREAS,
        "abilities": dict.fromkeys(ABILITIES, 3) | dict(abilities),
        "expertise": dict.fromkeys(GROUPS, 2),
        "weapons": ["Club"],
    } | choices


def sheet(**choices):
    return fracas.sheet(character(**choices), house_rules=lavish())


def attack_on(sheet, name):
    attack = next(attack for attack in sheet.attacks if attack.name == name)
    return {"to_hit": attack.to_hit, "damage": attack.damage, **attack.details}


def errors(rules=None, **choices):
    verdict = fracas.check(character(**choices), house_rules=rules or lavish())
    return [problem.message for problem in verdict.problems if problem.severity == "error"]


def hero(name="Hero", at=(0, 0), member=(), **choices):
    return {"character": character(name, **choices), "at": list(at), **dict(member)}


def foe(name="Foe", at=(1, 0), member=(), **block):
    plain = {
        "name": name,
        "hit_points": 100,
        "defense": 12,
        "reaction": 0,
        "speed": 6,
        "attacks": [{"name": "Club", "to_hit": 5, "damage": "d8+2"}],
        "other": 2,
    }
    return {"enemy": plain | block, "at": list(at), **dict(member)}


class Scene(BaseScene):
    def __init__(self, heroes=None, foes=None, *, rules=(), **more):
        super().__init__(lavish(**dict(rules)), heroes or hero(), foes or foe(), **more)

    def initiative_bonus(self, one):
        return one.profile.reaction.total + one.penalty
