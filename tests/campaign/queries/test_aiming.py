"""The outline of a cone or a blast on an open field."""

import math

import pytest

from tests.campaign.driver import CampaignDriver, rat, skirmish
from tests.campaign.effects.homebrew import sample


@pytest.fixture(scope="module")
def aim(tmp_path_factory):
    table = CampaignDriver(tmp_path_factory.mktemp("aiming") / "c.fracas")
    ana = sample("questfrp", "Ana", specials=["Breath", "Bomb"])
    foes = [rat("questfrp", "Inside", at=[8, 3]), rat("questfrp", "Outside", at=[8, 5])]
    table.do("import baltar", "house rule specials Breath {cone: 10, damage: d6}")
    table.do("house rule specials Bomb {range: 20, radius: 3, damage: d6}")
    sides = {"Party": [{"character": ana, "at": [0, 0]}], "Vermin": foes}
    table.begin(skirmish("questfrp") | {"sides": sides})
    return table.until_up("Ana").campaign.fight.aim


def test_a_cone_is_as_wide_as_it_is_far(aim):
    aimed = aim("Breath", None, (5, 0))
    rim = [it for it in aimed.outline if it != (0, 0)]
    assert len(rim) == len(aimed.outline) - 1
    assert [math.hypot(*it) for it in rim] == pytest.approx([10] * len(rim), abs=0.01)
    # Half as far to each side as ahead: 3 of 8 is within that, and 5 of 8 is not.
    assert max(abs(y) / x for x, y in rim) == pytest.approx(0.5, abs=0.02)
    assert [one.name for one in aimed.offer.catches] == ["Inside"]


def test_a_blast_is_a_circle_about_its_place(aim):
    outline = aim("Bomb", None, (8, 7)).outline
    assert [math.dist(it, (8, 7)) for it in outline] == pytest.approx([3] * 360, abs=0.01)
