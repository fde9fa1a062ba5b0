"""Effects, uses and items that outlast a fight."""

import pytest

import fracas
from tests.campaign.driver import CampaignDriver, each_game, rat, skirmish
from tests.campaign.effects.homebrew import a_test, at_camp, begin, left, rules, sample, tonic


def terms_of(line):
    return {one.name: one.value for it in (line.roll, line.against) if it for one in it.modifiers}


def roll_a_test(table):
    skill = a_test(table.view.game)
    table.do({"do": "test", "who": "Ana", "skill": skill, "difficulty": "10"})
    return terms_of(next(one for one in table.update.lines if one.roll))


@each_game
def test_only_what_has_hours_or_figures_outlasts_the_fight(table, game):
    begin(table.do(rules(game)), game, effects=["Keen"])
    given = ("Lucky", "Hexed", "Hallowed", "Marked", "Lit 90 minutes", "Bold attack +2")
    table.do(*(f"effect ana {one}" for one in given), "finish").reopen()
    assert left(table["Ana"]) == {
        "Keen": None,
        "Lucky": 120,
        "Hexed": None,
        "Lit": 90,
        "Bold": None,
    }
    state = table.campaign.character("Ana")["state"]["effects"]
    assert state == {"Lucky": 120, "Hexed": "unlimited", "Lit": 90, "Bold": {"attack": 2}}


@each_game
@pytest.mark.parametrize("passing", ["wait", "rest"])
def test_an_effect_counts_until_the_clock_ends_it(table, game, passing):
    at_camp(table, game).do("effect ana Lucky", f"{passing} 119 minutes")
    assert left(table["Ana"]) == {"Lucky": 1} and roll_a_test(table)["Lucky"] == 2
    table.do(f"{passing} 1 minute")
    assert "Lucky ends for Ana." in table.said
    assert "Lucky" not in roll_a_test(table)
    assert left(table.do("undo", "undo")["Ana"]) == {"Lucky": 1}


@each_game
def test_effects_go_into_the_next_fight_and_come_with_a_hero_who_is_brought(table, game):
    at_camp(table, game).do({"do": "import", "document": sample(game, "Cy")})
    table.do("effect heroes Bold attack +2 1 hour", "wait 10 minutes", "effect ana Hallowed")
    begin(table, game).do("bring cy")
    assert left(table["Ana"]) == {"Bold": 50, "Hallowed": 3} and left(table["Cy"]) == {"Bold": 50}
    assert left(table.do("finish")["Ana"]) == {"Bold": 50}


@each_game
def test_one_in_rounds_is_lost_if_time_passes_before_the_fight(table, game):
    at_camp(table, game).do("effect ana Hallowed 5 rounds", "effect ana Hallowed")
    assert left(table["Ana"]) == {"Hallowed": 5}
    assert left(table.do("wait 1 minute")["Ana"]) == {}


@each_game
def test_a_file_takes_effects_and_uses_to_another_campaign(table, game, tmp_path):
    at_camp(table, game, specials=["Salve"]).do("effect ana Lucky", "special ana salve")
    table.do("effect ana Odd hurts d4 fire each round immune Hexed 3 hours", "wait 30 minutes")
    file, other = table.campaign.character("Ana"), CampaignDriver(tmp_path / "other.fracas")
    odd = {"each_round": {"damage": "d4"}, "fire": True, "immune": ["Hexed"], "minutes": 150}
    assert file["state"]["effects"] == {"Lucky": 90, "Odd": odd}
    other.do(rules(game), {"do": "import", "document": file})
    assert other["Ana"].effects == table["Ana"].effects
    assert "used up" in other.refusal("special ana salve")
    rows = [[cell.text for cell in row] for row in other.campaign.sheet("Ana").sections[0].rows]
    assert ["Lucky", "1 h 30 min left. +2 to all tests."] in rows
    other.campaign.close()


@each_game
def test_a_use_each_day_comes_back_after_a_day_and_one_each_fight_after_the_fight(table, game):
    begin(table.do(rules(game)), game, specials=["Salve", "Rally"])
    table.do("special rally").until_up("Bo").until_up("Ana")
    table.do("force special salve", "finish", "special ana rally")
    assert left(table["Bo"]) == {"Hallowed": 3}
    assert begin(table, game)["Ana"].gauges["Rally"] == "0/1"
    table.do("finish", "wait 1439 minutes")
    assert "used up" in table.refusal("special ana salve")
    health = table.do("wait 1 minute", "set wounds bo 0", "damage bo 9")["Bo"].health
    assert table.do("special ana salve bo")["Bo"].health == min(health + 2, table["Bo"].most_health)


@each_game
def test_items_that_are_used_up_leave_the_pack(table, game):
    at_camp(table, game).do(rules(game, gear={"Tonic": tonic(game)}))
    begin(table.do("find ana tonic 3"), game).do("special tonic", "finish")
    assert table["Ana"].pack["Tonic"] == 2
    table.player("Ana").do("special tonic bo")
    assert table["Ana"].pack["Tonic"] == 1 and left(table["Bo"]) == {"Lucky": 120}
    with pytest.raises(fracas.ForbiddenError):
        table.player("Bo").do("special ana tonic")


@each_game
def test_as_time_passes_healing_is_by_the_minute_and_damage_waits_for_a_fight(table, game):
    at_camp(table, game).do("set health ana 1", "effect ana Mending", "effect bo Venom")
    before = table["Ana"].health
    table.do("wait 30 minutes")
    assert table["Ana"].health == before + 5  # two minutes, at the 2.5 that a d4 gives on average
    assert table["Bo"].health == table["Bo"].most_health


@each_game
def test_a_harmful_special_waits_for_a_fight(table, game):
    at_camp(table, game, specials=["Dart"])
    assert table.refusal("special ana dart bo") == "Dart can be used only in a fight"


@each_game
def test_a_forecast_counts_a_made_up_effect(table, game):
    def falls():
        party = [{"character": table.campaign.character("Ana")}]
        sides = {"Heroes": party, "Vermin": [rat(game, count=6)]}
        forecast = fracas.simulate(skirmish(game) | {"sides": sides}, fights=5, seed=1)
        return forecast.sides["Vermin"].share

    at_camp(table, game).do("set health ana 5")
    assert falls() > 0
    table.do("effect ana Stone resistance 900 defense 900 1 hour")
    assert falls() == 0


@pytest.mark.parametrize("game", ["nezdriodel"])
def test_an_unknown_item_is_refused_with_the_way_to_hand_it_out(table, game):
    table.do({"do": "import", "document": sample(game, "Ana")})
    with pytest.raises(fracas.UnreadableError, match="no table has needs a description"):
        table.do("find ana Bone Key")


@each_game
def test_a_description_follows_its_item(table, game):
    table.do(*({"do": "import", "document": sample(game, name)} for name in ("Ana", "Bo")))
    table.do('find ana Bone Key description "It hums near water."')
    assert table["Ana"].descriptions["Bone Key"] == "It hums near water."
    table.do("give ana bone key to bo")
    assert "descriptions" not in table.campaign.character("Ana") and not table["Bo"].problems
    assert table.campaign.character("Bo")["descriptions"] == {"Bone Key": "It hums near water."}
    assert table.campaign.sheet("Bo").sections[-1].rows[0][1].text == "It hums near water."


@each_game
def test_an_effect_is_never_lost_behind_an_innate_one_of_its_name(table, game):
    charm = {"effects": ["Hexed"]} | ({"cost": 1} if game == "nezdriodel" else {})
    at_camp(table, game).do(rules(game, gear={"Charm": charm}) | {"replace": True})
    table.do("effect ana Hexed 1 hour", "find ana Charm", "damage ana 1")
    assert "has Hexed in every fight" in table.refusal("effect ana Hexed defense -5")
    assert left(table.do("discard ana Charm")["Ana"]) == {"Hexed": 60}


def test_nobody_regenerates_for_the_time_that_it_was_down(table):
    at_camp(table, "nezdriodel").do("effect ana Mending", "set health ana 0")
    table.do("wait 6 hours")  # she is out for d6 hours, and Mending lasts two minutes
    assert table["Ana"].health == 1


@each_game
def test_a_files_effects_count_in_its_tests_and_its_rest(game):
    house_rules, skill = rules(game)["document"], a_test(game)

    def rolled(**state):
        hero = sample(game, "Ana", state=state)
        facts = fracas.skill_test(hero, skill, seed=1, house_rules=house_rules).to_dict()
        return facts["target" if game == "questfrp" else "total"]

    def regained(**state):
        hero = sample(game, "Ana", state={"wounds": wounds} | state)
        return fracas.rest(hero, hours=1, seed=1, house_rules=house_rules).to_dict()["regained"]

    wounds = {"chest": 9} if game == "questfrp" else 20
    assert rolled(effects={"Lucky": 30}) == rolled() + 2
    assert regained(effects={"Mending": 2}) == regained() + 5  # two minutes at a d4's mean of 2.5


def test_a_reminder_ends_with_the_fight_though_a_table_has_since_taken_its_name(table):
    begin(table, "martin").do("effect ana Hexed", rules("martin"), "finish")
    assert left(table["Ana"]) == {}
