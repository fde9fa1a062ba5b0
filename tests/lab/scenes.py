"""Small fights for the lab, and one whose chance can be worked out by hand."""

from fractions import Fraction


def against(hero, enemy, count=1, game="martin", **more):
    sides = {"Heroes": [{"character": hero}], "Foes": [{"enemy": enemy, "count": count}]}
    return {"game": game, "sides": sides, **more}


def _duelist(to_hit, reaction):
    attack = {"name": "Claw", "to_hit": to_hit, "damage": "1d1", "natural": True}
    block = {"hit_points": 1, "defense": 11, "reaction": reaction, "speed": 5, "attacks": [attack]}
    return [{"enemy": block}]


def first_blood(to_hit):
    """Any hit ends it. Under `basic` each has two attacks a turn, and ours goes first."""
    return {"game": "martin", "sides": {"Us": _duelist(to_hit, 50), "Them": _duelist(4, 0)}}


def first_blood_chance(to_hit):
    """A d10 must reach 11, so a bonus of n hits on n faces."""
    ours, theirs = (1 - Fraction(10 - bonus, 10) ** 2 for bonus in (to_hit, 4))
    return ours / (1 - (1 - ours) * (1 - theirs))
