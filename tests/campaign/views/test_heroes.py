"""The cached views of heroes follow the fight."""

from fracas.campaign.views import heroes
from tests.campaign.driver import each_game, rat, skirmish


@each_game
def test_a_cached_hero_is_as_it_would_be_if_worked_out_afresh(table, game):
    foes = rat(game, count=4, tactic="basic")
    foes["enemy"]["hit_points"] = 500
    table.begin(skirmish(game, ["Ana", "Bo"], [foes]))
    healths = set()
    for turn in range(60):
        if table.view.fight.over:
            break
        hurting = turn % 20 == 10 and not table.view.prompt
        cached = table.do("damage ana 9" if hurting else "auto").view.heroes
        heroes._by_combatant.cache_clear()
        assert table.view.heroes == cached
        healths.add(sum(one.health for one in cached))
    assert len(healths) > 1
