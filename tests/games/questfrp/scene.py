"""A tiny cast with round numbers.

Both plain fighters have 60 Hit Points and no armor, sprint 1 m a subphase, and hold a Longsword
with CR 5, DR 3, PR 3 and 4 Blows. The hero has the higher Dexterity, so goes first on a tie.
"""

import fracas
from fracas.games.questfrp.combat.numbers import METRE
from fracas.games.questfrp.wound_changes import wounds_of
from tests.games.scenes import BaseScene

TENS = dict.fromkeys(
    [
        "Strength",
        "Dexterity",
        "Agility",
        "Constitution",
        "Intellect",
        "Magic Talent",
        "Faith",
        "Will",
    ],
    10,
)
SWORD = {
    f"Handheld Weapon {track} (Longsword)": rank
    for track, rank in {"CR": 5, "DR": 3, "PR": 3, "Blows": 3}.items()
}
MAIL = ["Iron Chain Hauberk", "Iron Battle Helm"]
# Dice with nothing added, so that a test can roll a wound as small as it needs.
PLAIN_DAMAGE = {
    "Dagger": {"damage": "2d4", "thrown": "2d4"},
    "Rapier": {"damage": "2d8"},
    "Longsword": {"damage": "2d12"},
    "Mace": {"damage": "3d6"},
    "Light Crossbow": {"damage": "3d6"},
}
NO_PARRY = {"parry": "no"}


def rules(**tables):
    lenient = {"Statistics": {"highest_statistic": 99}}
    changes = {"basics": lenient, "weapons": PLAIN_DAMAGE}
    merged = {name: rows | tables.get(name, {}) for name, rows in changes.items()}
    return {"game": "questfrp", "house_rules": tables | merged}


def character(name="Hero", stats=(), skills=(), **choices):
    return {
        "game": "questfrp",
        "name": name,
        "statistics": TENS | dict(stats),
        "rolled": True,
        "skills": dict(skills),
        "xp": 1_000_000,
    } | choices


def sheet(house=(), **choices):
    return fracas.sheet(character(**choices), house_rules=rules(**dict(house)))


def errors(house=(), **choices):
    verdict = fracas.check(character(**choices), house_rules=rules(**dict(house)))
    return [problem.message for problem in verdict.problems if problem.severity == "error"]


def hero(name="Hero", at=(0, 0), member=(), stats=(), skills=(), **choices):
    stats = {"Strength": 20, "Constitution": 20, "Agility": 20, "Dexterity": 12} | dict(stats)
    choices = {"weapons": ["Longsword"], "assessment": 0} | choices
    built = character(name, stats, SWORD | dict(skills), **choices)
    return {"character": built, "at": list(at), **dict(member)}


def foe(name="Foe", at=(0, 0), member=(), stats=(), **choices):
    return hero(name, at, member, {"Dexterity": 11} | dict(stats), **choices)


def archer(name="Hero", skills=(), **choices):
    bow = {"Bow Weapon CR (Long Bow)": 6, "Bow Weapon Blows (Long Bow)": 3}
    return hero(
        name, skills=bow | dict(skills), **({"weapons": ["Long Bow", "Longsword"]} | choices)
    )


class Scene(BaseScene):
    """Unless `begin` is off, the clock stands at 3, where everyone has just finished assessing."""

    def __init__(self, heroes=None, foes=None, *, house=(), begin=True, **more):
        super().__init__(rules(**dict(house)), heroes or hero(), foes or foe(), order=None, **more)
        if begin:
            assessing = [one for one in self.fight.fighters if not (one.surprised or one.down)]
            ambush = len({one.side for one in assessing}) == 1
            self.do("advance", *([] if ambush else [1, 1, 1] * len(assessing)))

    @property
    def time(self):
        return self.fight.time

    def on_to(self, name, *dice, choose=(), after=0):
        """Carry on until `name` has a decision. The dice are for the clock's rolls."""
        dice, log = list(dice), []
        for _ in range(200):
            if self.up:
                self.do("wait")
            self.script.dice, self.script.choices = dice, dict(choose)
            self.fight.advance()
            dice, log = self.script.dice, log + self.fight.log
            if self.up == name and self.time >= after:
                assert not dice, f"dice left over: {dice}"
                self.fight.log = log
                return self
            self.fight.log = []
        raise AssertionError(f"{name} never came up")

    def metres(self, name):
        return self[name].x / METRE, self[name].y / METRE

    def wounds(self, name):
        return wounds_of(self[name])

    @property
    def column(self):
        return self.event("strikes", "shoots", "throws", "casts").amount
