"""House rules, enemies and encounters: nothing is dropped unasked, and references follow."""

import pytest

import fracas
from fracas.campaign.drafts import encounter_edits
from fracas.cli.play.session import run_session
from tests.campaign.driver import CASTS, each_game, rat, skirmish


def rules_of(**tables):
    return {"game": "martin", "house_rules": tables}


def cell(table, kind, name, key):
    return table.campaign.library.cells(kind, name)[key]


def rename(table, old, new):
    document = table.campaign.character(old, fresh=True) | {"name": new}
    return table.do({"do": "import", "document": document, "renaming": old})


def den(hero, *foes, **member):
    heroes = [{"character": hero, **member}]
    return {"name": "Den", "sides": {"Heroes": heroes, "Foes": [{"enemy": it} for it in foes]}}


@pytest.fixture
def typed(table):
    return table.do(
        "choose game martin",
        "house rule weapons Sabre {damage: d12}",
        "house rule enemies Warrior {hit_points: 50}",
    )


def test_imported_house_rules_join_those_typed_in(typed):
    typed.campaign.add(rules_of(weapons={"saber": {"speed": 3}, "Mace": {"damage": "d4"}}))
    assert [cell(typed, "weapons", "Sabre", it) for it in ("damage", "speed")] == ["1d12", 3]
    assert cell(typed, "weapons", "Mace", "damage") == "1d4"
    assert cell(typed, "enemies", "Warrior", "hit_points") == 50


@pytest.mark.parametrize(("prefer", "health"), [("file", 9), ("campaign", 50)])
def test_a_clash_is_named_and_either_side_can_stand(typed, prefer, health):
    file = rules_of(enemies={"warrior": {"Hit Points": 9}}, weapons={"Mace": {"damage": "d4"}})
    assert "Warrior (hit points)" in typed.refusal({"do": "import", "document": file})
    typed.campaign.add(file, prefer=prefer)
    assert cell(typed, "enemies", "Warrior", "hit_points") == health
    assert cell(typed, "weapons", "Mace", "damage") == "1d4"


def test_replacing_a_file_drops_what_it_no_longer_has_and_keeps_what_was_typed(typed):
    printed = cell(typed, "weapons", "Mace", "damage")
    typed.campaign.add(
        rules_of(weapons={"Mace": {"damage": "d4"}, "Axe of Ours": {"like": "Mace"}})
    )
    said = [one.text for one in typed.campaign.add(rules_of(), replace=True).lines]
    assert "Removed, since the file no longer has them: Mace and Axe of Ours." in said
    assert cell(typed, "weapons", "Mace", "damage") == printed != "1d4"
    assert cell(typed, "weapons", "Sabre", "damage") == "1d12"


def blessed(table):
    row = table.campaign.library.rulebook().tables["effects"]["Blessed"]
    return row.attack, row.defense, row.rounds


@pytest.mark.parametrize(
    ("ours", "before"),
    [({"like": "Blessed", "attack": 2}, (2, 0, 3)), ({"attack": 2}, (2, 0, None))],
)
@pytest.mark.parametrize("choice", [{"prefer": "file"}, {"replace": True}, {"prefer": "campaign"}])
def test_an_imported_effect_is_never_blended_with_one_of_its_name(typed, ours, before, choice):
    if "like" in ours:
        typed.do("house rule effects Blessed {attack: 2}")
    else:
        typed.campaign.add(rules_of(effects={"Blessed": ours}))
    file = rules_of(effects={"blessed": {"defense": 4}})
    assert "Blessed (defense, attack)" in typed.refusal({"do": "import", "document": file})
    assert blessed(typed) == before
    typed.campaign.add(file, **choice)
    assert blessed(typed) == (before if choice == {"prefer": "campaign"} else (0, 4, None))


def test_an_imported_effect_that_was_then_edited_stays_whole_when_its_file_is_replaced(typed):
    typed.campaign.add(rules_of(effects={"Blessed": {"like": "Blessed", "defense": 4}}))
    typed.do("house rule effects Blessed {attack: 2}").campaign.add(rules_of(), replace=True)
    assert blessed(typed) == (2, 4, 3)


def test_an_enemy_is_one_thing_however_it_is_changed(table):
    printed = cell(table.do("choose game martin"), "enemies", "Warrior", "hit_points")
    table.do("add enemy Warrior {hit_points: 40}", "house rule enemies Warrior {hit_points: 41}")
    assert cell(table, "enemies", "Warrior", "hit_points") == 41
    table.do("drop house rule enemies Warrior", "add enemy Big {like: Grunt}")
    assert cell(table, "enemies", "Warrior", "hit_points") == printed
    assert table.do("drop house rule enemies Big").view.enemies == []


@pytest.mark.parametrize("name", ["Big", "Warrior"])
def test_a_new_enemy_under_a_name_in_use_is_refused_and_never_blended(table, name):
    printed = cell(table.do("choose game martin"), "enemies", "Grunt", "hit_points")
    table.do("add enemy Big {like: Warrior, hit_points: 99}")
    assert f"called {name} already" in table.refusal(f"add enemy {name} {{like: Grunt}}")
    table.do(f"add enemy {name} {{like: Grunt}} replace")
    assert cell(table, "enemies", name, "hit_points") == printed


@each_game
def test_an_enemy_that_something_needs_cannot_be_deleted(table, game):
    hero, foe = CASTS[game]
    table.do(f"import {hero}", f"add enemy Big {{like: {foe}}}", "add enemy Bigger {like: Big}")
    assert table.refusal("forget Big") == "Big cannot be deleted while Bigger needs it"
    table.campaign.add(den(hero, "Bigger"))
    assert "the encounter Den needs it" in table.refusal("forget Bigger")
    assert table.do("forget Den", "delete Bigger", "forget Big").view.enemies == []


@pytest.mark.parametrize(
    "command",
    [
        "forget house rules",
        "drop house rule weapons Zapper",
        {"do": "import", "document": rules_of(), "replace": True},
    ],
    ids=["all", "one", "replace"],
)
@pytest.mark.parametrize("equipped", [True, False])
def test_a_weapon_that_a_hero_has_cannot_be_deleted(table, command, equipped):
    table.campaign.add(rules_of(weapons={"Zapper": {"like": "Mace"}}))
    table.do("import tansel", "find tansel Zapper", *["equip tansel Zapper"] * equipped)
    assert table.refusal(command) == "Zapper cannot be deleted while Tansel needs it"


def test_an_encounter_and_an_enemy_of_one_name_are_not_mistaken_for_each_other(table):
    table.do("import zherae", "add enemy Den {like: Grunt}").campaign.add(den("Zherae", "Grunt"))
    assert "both" in table.refusal("forget Den")
    assert table.do("forget Den kind enemy").view.encounters == ["Den"]


@each_game
def test_encounters_and_drafts_follow_renames_and_their_undoing(table, game):
    sample, foe = CASTS[game]
    hero = table.do(f"import {sample}", f"add enemy Big {{like: {foe}}}").view.heroes[0].name
    table.campaign.add(den(hero, "Big"))
    id = table.campaign.encounter_drafts.new()

    def sides():
        draft = table.campaign.drafts.get("encounter", id).data["sides"]
        return draft["Heroes"], table.campaign.encounters.saved("Den")["sides"]

    before = sides()
    rename(table, hero, "Anew").do("rename stat block Big Huge").reopen()
    assert sides() == ([{"character": "Anew"}], den("Anew", "Huge")["sides"])
    # Saved under the new name, the draft still goes back to the old one.
    table.campaign.drafts.put(table.campaign.drafts.get("encounter", id), id)
    table.do("undo 2")
    assert sides() == before
    assert [one.name for one in table.do("redo 2", "start Den").view.heroes] == ["Anew"]


def test_a_retired_heros_name_does_not_bring_in_the_sample(table):
    table.do("import zherae", "import tansel")
    encounter = den("Zherae", "Grunt")
    encounter["sides"]["Heroes"].append({"character": "Tansel"})
    table.campaign.add(encounter)
    table.do("retire zherae", "start Den")
    assert [one.name for one in table.view.heroes] == ["Tansel"]
    assert "Zherae has left the party, so is not in this fight." in table.said


def test_a_draft_follows_its_encounter_through_a_rename(table):
    table.do("import zherae").campaign.add(den("Zherae", "Grunt"))
    id = table.campaign.encounter_drafts.from_saved("Den")
    draft = table.campaign.drafts.get("encounter", id)
    table.campaign.drafts.update(id, draft, draft.data | {"distance": 9})
    table.do({"do": "import", "document": draft.data | {"name": "Lair"}, "renaming": "Den"})
    assert table.campaign.encounter_drafts.is_out_of_date(id)
    table.campaign.encounter_drafts.save(id)
    assert table.view.encounters == ["Den"]


@each_game
def test_a_key_plays_its_own_hero_and_no_other_of_that_name(table, game):
    sample = CASTS[game][0]
    hero = table.do(f"import {sample}").view.heroes[0].name
    player = table.player(hero)
    assert rename(table, hero, "Anew") and player.view().yours == ["Anew"]
    assert table.do(f"import {sample}") and player.view().yours == ["Anew"]
    assert table.do("undo 2") and player.view().yours == [hero]
    assert table.do(f"retire {hero}", f"import {sample}") and player.view().yours == []
    assert table.do("undo 3", f"import {sample}") and player.view().yours == [hero]


@each_game
@pytest.mark.parametrize("in_place", [False, True])
def test_a_hero_who_is_called_something_else_is_still_the_hero(table, game, in_place):
    sample, foe = CASTS[game]
    hero = table.do(f"import {sample}").view.heroes[0].name
    whole = table[hero].health
    written = table.campaign.character(hero) if in_place else hero
    table.do(f"set health {hero} {whole - 2}")
    table.campaign.start(den(written, foe, name="The Stranger"), held=True)
    assert (table["The Stranger"].hero, table["The Stranger"].health) == (hero, whole - 2)
    table.do(f"set health stranger {whole - 5}", "end fight", "finish")
    assert [(one.name, one.health) for one in table.view.heroes] == [(hero, whole - 5)]


@each_game
def test_loot_waits_until_it_is_taken(table, game):
    table.begin(skirmish(game, ["Ana"])).do("surrender vermin")
    loot = table.do("finish").view.spoils
    table.campaign.start(skirmish(game, ["Ana"]))
    assert loot and table.view.spoils == loot
    table.do("surrender vermin", "finish")
    assert table.view.spoils == {name: 2 * count for name, count in loot.items()}


def test_narrowing_a_map_moves_only_those_off_its_edge():
    foes = [rat("martin", at=[1, 1]), rat("martin", at=[8, 1]), rat("martin", at=[9, 1])]
    data = skirmish("martin", ["Ana"], foes, map={"rows": ["." * 10] * 4})
    data["sides"]["Party"][0]["at"] = [0, 3]
    encounter_edits.resize(data, 5, 4)
    assert [one.get("at") for one in encounter_edits.members(data)] == [
        [0, 3],
        [1, 1],
        [4, 1],
        None,
    ]


@each_game
def test_reinforcements_are_on_autopilot_when_their_side_is(table, game):
    foe = CASTS[game][1]
    table.begin(skirmish(game)).do(f"reinforce vermin {foe}")
    assert not table[foe].autopilot
    table.do("autopilot vermin", f"reinforce vermin {foe}", f"reinforce party {foe}")
    assert (table[f"{foe} 2"].autopilot, table[f"{foe} 3"].autopilot) == (True, False)


@each_game
def test_a_fight_that_people_are_playing_has_no_round_limit(table, game):
    table.campaign.add({"game": game, "house_rules": {"settings": {"Round Limit": 2}}})
    table.begin(skirmish(game, ["Ana"], distance=900))
    while table.view.fight.round < 5:
        assert not table.do("pass").view.fight.over
    assert table.campaign.forecast(fights=5).fights == 5
    assert table.do("autopilot everyone").view.fight.over


def test_another_file_with_no_name_is_not_taken_for_the_fight_under_way(table, tmp_path):
    for name, foe in (("rats", "Grunt"), ("boss", "Warrior")):
        sides = f"{{Heroes: {{character: zherae}}, Foes: {{enemy: {foe}}}}}"
        (tmp_path / f"{name}.yaml").write_text(f"game: martin\nsides: {sides}")
    table.campaign.start(tmp_path / "rats.yaml")
    assert table.campaign.is_under_way(tmp_path / "rats.yaml")
    assert not table.campaign.is_under_way(tmp_path / "boss.yaml")
    with pytest.raises(fracas.IllegalError, match="still under way"):
        options = {"new": False, "hold": False, "seed": None, "house_rules": None, "party": None}
        run_session(str(tmp_path / "boss.yaml"), table.path, **options, as_json=True)


def test_characters_that_share_a_name_are_the_same_heroes_the_second_time(table):
    encounter = {"game": "martin"} | den("zherae", "Grunt", count=2)
    table.campaign.start(encounter, held=True)
    table.do("set health zherae 2 9", "end fight", "finish").campaign.start(encounter, held=True)
    assert [one.name for one in table.view.heroes] == ["Zherae 1", "Zherae 2"]
    assert table["Zherae 2"].health == 9


def test_what_was_typed_in_stays_though_a_file_once_had_it_too(typed):
    typed.do("add enemy Big {like: Grunt}")
    typed.campaign.add(typed.campaign.library.house_rules_file())
    typed.campaign.add(rules_of(weapons={"Mace": {"damage": "d4"}}), replace=True)
    assert typed.view.enemies == ["Big"] and cell(typed, "weapons", "Sabre", "damage") == "1d12"


def test_an_enemy_can_be_made_like_one_that_was_added_after_it(table):
    table.do("choose game martin", "add enemy Big {like: Grunt}")
    table.do("add enemy Ogre {like: Grunt, hit_points: 70}", "add enemy Big {like: Ogre} replace")
    assert cell(table, "enemies", "Big", "hit_points") == 70


def test_a_weapon_that_a_foe_in_the_fight_holds_cannot_be_deleted(table):
    table.do("import pim", "house rule weapons Zapper {like: Spear}")
    table.campaign.start(den("Pim", {"like": "Bandit", "weapons": ["Zapper"]}))
    assert "the fight under way needs it" in table.refusal("drop house rule weapons Zapper")


def test_changing_an_enemy_changes_it_in_the_samples(table):
    table.do("import toll-bridge", "add enemy Bandit {hit_points: 200}", "start Trouble")
    assert table["Bandit 1"].most_health == 200


def test_a_hero_cannot_be_changed_under_a_command_that_is_spending_its_money(table):
    table.do("import pim", "award 500g money", "dice real pim", "eat pim Grand Feast")
    replacing = {"do": "import", "document": "pim", "replace": True, "exact": True}
    assert "waiting for an answer" in table.refusal(replacing)


def test_an_award_to_an_empty_list_pays_nobody(table):
    nobody = {"do": "award", "who": [], "money": "5"}
    assert "too few" in table.do("import zherae").refusal(nobody, fracas.UnreadableError)


@each_game
def test_a_hero_who_needs_a_new_house_rule_can_be_imported_in_mid_fight(table, game):
    table.begin(skirmish(game, ["Ana"]))
    hero = table.campaign.character("Ana", fresh=True)
    like = hero["weapons"][0]["name"]
    hero |= {"name": "Di", "weapons": [{"name": "Heirloom"}]}
    table.do({"do": "house rule", "table": "weapons", "name": "Heirloom", "cells": {"like": like}})
    table.do({"do": "import", "document": hero})
    assert table.view.heroes[1].problems == []
    assert "only from the next fight on" in table.refusal("bring di")
    meanwhile = table.campaign.character("Di")
    assert table.campaign.forms.form("test").fields
    assert table.do("finish").campaign.character("Di") == meanwhile
