"""Which stand-ins a campaign's forecasts say that they rest on, and who is told."""

DUEL = "Bladeborn meets a warrior"


def named(campaign):
    return set(campaign.forecasts.job(1, seed=1)().stand_ins)


def test_the_gm_is_told_of_all_who_enter_and_a_player_of_nobody(table):
    gm = table.do("import duel", "share odds").campaign
    previewed = set(gm.encounters.preview(gm.encounters.saved(DUEL)).position.stand_ins)
    assert {"Warrior: bonus to hit", "Claymore: damage"} <= previewed
    table.do({"do": "start", "encounter": DUEL})
    assert named(gm) == previewed
    table.do({"do": "reinforce", "side": "Vermin", "enemy": "Warlord", "hidden": True})
    assert "Warlord: bonus to hit" in named(table.reopen().campaign)
    assert named(table.player("Bladeborn")) == set()
    assert named(table.do("undo").campaign) == previewed
