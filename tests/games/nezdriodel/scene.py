"""A tiny cast with round numbers.

The plain hero has Vigor 7 (+2), Agility 6 (+1), and 3 in both combat Skills, so: 70 Hit Points,
Defense 11, +5 in melee and +4 at range. Its Longsword, in one hand, deals d8+2.
The plain foe has 100 Hit Points, Defense 15, and a Shortsword at +3 for d6.
"""

import fracas
from tests.games.scenes import BaseScene

TRAINED = ["Heavy Weapon", "Heavy Armor", "Tech Training"]


def lavish(**tables):
    """Return house rules with budgets that nobody can overspend."""
    basics = {
        "Stats": {"stat_points": 99, "weak_stats": 4},
        "Skill Points": {"skill_points": 99, "mastered_skills": 9},
        "Edges": {"starting_edges": 99},
        "Money": {"starting_gold": 1000},
    }
    return {"game": "nezdriodel", "house_rules": {"basics": basics, **tables}}


def character(name="Hero", stats=(), skills=(), edges=(), **choices):
    return {
        "game": "nezdriodel",
        "name": name,
        "species": "Elf",
        "stats": {"Vigor": 7, "Agility": 6, "Smarts": 5, "Charm": 5} | dict(stats),
        "skills": {"Close Combat": 3, "Ranged Combat": 3} | dict(skills),
        "edges": [*TRAINED, *edges],
        "weapons": [{"name": "Longsword", "grip": 1}],
        "money": 9999,
    } | choices


def sheet(rules=(), **choices):
    return fracas.sheet(character(**choices), house_rules=lavish(**dict(rules)))


def hero(name="Hero", at=(0, 0), member=(), **choices):
    return {"character": character(name, **choices), "at": list(at), **dict(member)}


def foe(name="Foe", at=(1, 0), member=(), **block):
    plain = {
        "name": name,
        "hit_points": 100,
        "skills": {"Close Combat": 3},
        "weapons": ["Shortsword"],
        "defense_bonus": 5,
    }
    return {"enemy": plain | block, "at": list(at), **dict(member)}


class Scene(BaseScene):
    def __init__(self, heroes=None, foes=None, *, rules=(), **more):
        super().__init__(lavish(**dict(rules)), heroes or hero(), foes or foe(), **more)

    def initiative_bonus(self, one):
        return one.profile.initiative.total

    @property
    def d20(self):
        """Return the pool of the last command's first roll: d20, 2d20kh or 2d20kl."""
        return self.script.rolled[0]
