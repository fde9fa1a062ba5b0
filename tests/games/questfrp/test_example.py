"""The handbook's example fight, given only its dice, the fighters' decisions and two overrides."""

import pytest

from fracas.engine.modifiers import Sum
from fracas.files.loading import load_encounter
from fracas.games.questfrp.combat.attacks import defense_rating
from fracas.games.questfrp.combat.charts import column_of
from fracas.games.questfrp.combat.numbers import LEFT_LEG
from tests.campaign.driver import CampaignDriver
from tests.games.questfrp.scene import Scene

PARRY, REACT = {"parry": "yes"}, {"react": "yes"}
RAPIER = 2  # after the fist and the bow
LONGSWORD = 1


class Hilltop(Scene):
    def __init__(self):
        self.encounter = load_encounter("hilltop", tactic="basic")
        self.fight, self.game = self.encounter.start.copy(), self.encounter.game
        self.do("advance")

    def at(self, time, name, *dice, choose=()):
        """Check that the next decision of `name` comes at this time."""
        assert self.on_to(name, *dice, choose=choose).time == time
        return self

    def attack(self, target, *dice, choose=()):
        self.do("attack", *dice, target=target, choose=choose)
        hits = self.events("hit")
        wounds = [event.amount for event in self.events("harm")]
        return self.column, *(hit.thing for hit in hits), *wounds

    def covered(self, name):
        return pytest.approx(self.metres(name)[0])

    def dr(self, name):
        return [defense_rating(self[name], shot, False, Sum(None)).total for shot in (False, True)]


def until_the_third_volley():
    hill = Hilltop()
    assert (hill.time, hill.up) == (0, "Dirk")
    assert hill.attack("Baltar", 92, 5, 5, 5) == (6, "head", 3)
    assert hill.at(0, "Guido").attack("Wally", 34, 4, 4, 4) == (6, "weapon arm", 6)
    assert hill["Dirk"].loaded_at == hill["Guido"].loaded_at == 70

    hill.at(14, "Wally", 4, 5, 5, 3, 3, 3)
    assert [event.amount for event in hill.events("assesses")] == [26, 14]
    hill.do("move", target="Guido", gait="Trot", dodging=True)
    hill.at(26, "Baltar").do("cover", locations=["chest", "abdomen", "groin", "shield arm"])
    assert hill.do("ready shield").event("readies").amount == 118
    # The handbook starts his run at 46, for no reason that it gives.
    hill.do("set delay", who="Baltar", subphases=20)
    hill.at(46, "Baltar").do("move", target="Guido", gait="Sprint", short=5)

    hill.at(70, "Dirk")
    assert (hill.covered("Baltar"), hill.covered("Wally")) == (19.2, 13.44)
    assert hill.attack("Baltar", 41, 4, 4, 4) == (7, "left leg", 6)
    assert hill.at(70, "Guido").attack("Wally", 8) == (4,)
    assert hill.event("shoots").against.total == 2 and hill.events("side-steps")
    assert column_of(hill.fight.numbers.attack_chart, 4).read(52) == LEFT_LEG

    hill.at(140, "Dirk")
    assert (hill.covered("Baltar"), hill.covered("Wally")) == (75.2, 30.24)
    assert hill.attack("Baltar", 34, 4, 4, 3) == (7, "left leg", 5)
    assert hill.do("draw", weapon=RAPIER).event("draws").amount == 8
    hill.do("acrobatics", 73)
    return hill.at(140, "Guido")


def test_the_whole_fight():
    hill = until_the_third_volley()
    # The handbook has the shield up at 140, four subphases before it can be.
    hill.do("set condition", who="Baltar", condition="Shield Ready")
    assert hill.attack("Baltar", 67, 6, 6, 5) == (7, "abdomen", 0)
    assert hill.event("harm").roll.total == 17 - 18
    hill.do("draw", 16, weapon=RAPIER, choose={"react": ["no", "yes"]})
    assert (hill.event("reacts").who, hill.event("reacts").amount) == (hill["Wally"].id, 22)
    hill.do("acrobatics", 12)

    hill.at(148, "Dirk").at(148, "Guido")
    assert hill.dr("Dirk") == hill.dr("Guido") == [6, 1]
    hill.at(162, "Wally")
    assert hill.covered("Wally") == 35.52
    assert hill.do("move", target="Guido", gait="Sprint").event("moves").amount == 107

    zero = 165
    hill.at(zero, "Baltar", 6, 1, choose=REACT)
    assert hill.event("zero").time == zero and hill.covered("Baltar") == 95
    assert [event.amount for event in hill.events("reacts")] == [8, 3]
    assert hill.attack("Guido", 83, 4, 4) == (3, "chest", 4)
    assert hill.do("draw", weapon=LONGSWORD).event("draws").amount == 8

    assert hill.at(zero + 3, "Guido").do("move", target="Baltar").event("moves").amount == 6
    hill.at(zero + 8, "Baltar")
    assert not hill["Baltar"].held and not hill["Baltar"].drawing()
    assert hill.at(zero + 8, "Dirk").do("move", target="Baltar").event("moves").amount == 6

    for subphase, attack, parry, pulled in [(9, 100, 85, 12), (12, 99, 81, 19)]:
        hill.at(zero + subphase, "Guido")
        assert hill.attack("Baltar", attack, parry, choose=PARRY) == (2, "head")
        assert hill.event("pulls").amount == zero + pulled
        assert hill.event("parries").amount == -2 and hill.events("blocks")

    assert hill.at(zero + 14, "Dirk").attack("Baltar", 3) == (2,)
    assert hill.event("breaks").thing == "Rapier"
    assert {one.name: hill.wounds(one.name) for one in hill.fight.fighters} == {
        "Baltar": {"head": 3, "left leg": 11},
        "Wally": {"weapon arm": 6},
        "Dirk": {},
        "Guido": {"chest": 4},
    }
    assert not any(one.down or one.useless for one in hill.fight.fighters)
    assert hill.at(zero + 96, "Wally").covered("Wally") == 95


def test_left_to_the_rules_the_shield_is_too_late_for_the_arrow():
    hill = until_the_third_volley()
    assert hill.attack("Baltar", 67, 6, 6, 5) == (7, "abdomen", 11)
    assert hill.at(144, "Baltar")["Baltar"].shield_on


# The same fight as a GM would type it. Bare numbers are the handbook's dice.
AS_TYPED = """
    dice real gm; dice real baltar; dice real wally; begin
    shoot baltar; 92; 5 5 5; wait; shoot wally; 34; 4 4 4; wait; 4 5 5; 3 3 3
    move guido trot dodging; cover chest abdomen groin shield arm; ready shield; wait 20
    move guido sprint short 5
    shoot baltar; 41; 4 4 4; wait; shoot wally; 8; wait
    shoot baltar; 34; 4 4 3; draw rapier; no; acrobatics; 73; wait
    condition baltar shield ready; shoot baltar; 67; 6 6 5; draw rapier; no; yes; 16; acrobatics; 12
    wait; wait; wait; move guido sprint; yes; 6; yes; 1
    attack guido; 83; 4 4; draw longsword; wait; move baltar; wait; move baltar; wait
    attack baltar; 100; yes; 85; attack baltar; 99; yes; 81; wait; attack baltar; 3
"""


def test_a_person_can_type_the_whole_fight(tmp_path):
    table = CampaignDriver(tmp_path / "hill.fracas")
    table.campaign.start("hilltop", seed=1, held=True)
    table.do(*(one.strip() for line in AS_TYPED.strip().splitlines() for one in line.split(";")))
    assert [line.time for line in table.lines("blocks", "breaks")] == [165 + 9, 165 + 12, 165 + 14]
    assert [table[name].gauges.get("wounds") for name in ("Baltar", "Wally", "Dirk", "Guido")] == [
        *("head 3, left leg 11", "weapon arm 6", None, "chest 4")
    ]
