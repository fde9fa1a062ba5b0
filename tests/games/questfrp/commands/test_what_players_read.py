"""What the table tells a player about the clock, and about what can be rolled."""

import pytest

from fracas.gamekit.registry import find_game
from fracas.games.questfrp.status import status
from tests.campaign.driver import CampaignDriver, skirmish
from tests.games.questfrp.scene import Scene, foe


def test_every_skill_that_is_suggested_can_be_tested(tmp_path):
    game = find_game("questfrp")
    table = CampaignDriver(tmp_path / "ours.fracas").begin(skirmish(game.key, ["Ana"]))
    skills = game.skills(game.book)
    for skill in skills:
        table.do({"do": "ask", "who": ["Ana"], "skill": skill}, "withdraw request")
    assert sum("asks Ana to roll" in line for line in table.log) == len(skills) == 8
    hints = {one.name: one.hint for one in table.campaign.forms.form("ask", {}).fields}
    assert hints["difficulty"] == "A penalty, such as 2"


# Four Blows a Round fall at subphases 4, 12, 19 and 27.
@pytest.mark.parametrize(
    ("now", "held", "in_hand", "following"),
    [
        (3, False, None, "4"),
        (3, True, "held", "4"),
        (4, False, "due now", "12"),
        (4, True, "held, and one due now", "12"),
        (13, False, "held", "19"),  # the Blows at 4 and 12 went by with nobody in reach
    ],
)
def test_the_next_blow_is_always_still_to_come(now, held, in_hand, following):
    fight = Scene(foes=foe(at=(50, 0))).fight
    me = fight.fighters[0]
    fight.zero, fight.time, me.due, me.held = 0, now, 4, held
    gauges = status(fight, me).gauges
    assert (gauges.get("Blow"), gauges["next Blow at"]) == (in_hand, following)
