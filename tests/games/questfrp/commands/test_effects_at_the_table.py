"""Effects and specials in a campaign: what players learn, and what lasts between fights."""

import pytest

from tests.campaign.driver import CampaignDriver
from tests.campaign.effects.homebrew import sample


@pytest.fixture
def table(tmp_path):
    driver = CampaignDriver(tmp_path / "game.fracas")
    yield driver
    driver.campaign.close()


def test_players_learn_nothing_from_an_enemys_save_or_recharge(table):
    spider = {"like": "Barrow Spider", "name": "Foe", "hit_points": 500, "effects": ["Warded"]}
    ana = sample("questfrp", "Ana", specials=["Fire Breath"], effects=["Regeneration"])
    sides = {"Party": {"character": ana}, "Vermin": {"enemy": spider}}
    table.begin({"game": "questfrp", "name": "Lair", "distance": 6, "sides": sides})
    table.until_up("Ana").do("special fire breath foe", "autopilot everyone")
    told, seen = " ".join(table.log), str(table.player("Ana").log())
    for secret in ("+ Warded 2", "Agility 18", "Web is ready again"):
        assert secret in told and secret not in seen


def test_a_special_that_costs_a_blow_can_be_used_between_fights(table):
    ana = sample("questfrp", "Ana", specials=["Healing Touch"], state={"wounds": {"chest": 9}})
    table.do({"do": "import", "document": ana}, "special ana healing touch")
    assert table["Ana"].health == table["Ana"].most_health  # 3d6+6 is at least 9
