"""A fight with Secrets, a meal and a Lantern, saved in format 2, opens and plays on.

Mage has used one of two Searing Bolts and is up, an hour after an Omelet. Born is a Firbolg.
"""

import shutil
from pathlib import Path

from tests.campaign.driver import CampaignDriver

SAVE = Path(__file__).with_name("version-2-secrets.fracas")


def minutes_left(view):
    return {one.name: one.minutes for one in view.effects}


def test_secrets_meals_and_immunity_survive(tmp_path):
    table = CampaignDriver(Path(shutil.copy(SAVE, tmp_path)))
    borne = {"better Defense": 5 * 60, "lantern light": None}
    assert (table["Mage"].gauges["Searing Bolt"], minutes_left(table["Mage"])) == ("1", borne)
    table.do("secret searing bolt born", "damage born 5 fire").reopen()
    assert (table["Born"].health, table["Mage"].gauges["Luck"]) == (70, "1/3")
    assert "used up" in table.until_up("Mage").refusal("secret searing bolt ogre")
    table.do("finish")
    state = table.campaign.character("Mage")["state"]
    assert state["secrets_used"] == {"Searing Bolt": [0, 0]}
    assert state["effects"] == {"better Defense": 5 * 60, "lantern light": "unlimited"}
    assert table.campaign.sheet("Mage").stats["Defense"] == 10 + 2 + 1  # Smarts and the Omelet
    assert minutes_left(table.do("wait 5 hours")["Mage"]) == {"lantern light": None}
    table.campaign.close()
