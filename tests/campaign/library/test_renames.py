"""Renaming and deleting a campaign's own entries, and what players may know of them."""

import json

import pytest

from tests.campaign.driver import CASTS, each_game, skirmish


def rule(table, name, **cells):
    return {"do": "house rule", "table": table, "name": name, "cells": cells}


def rename(table, name, to):
    return {"do": "rename entry", "table": table, "name": name, "to": to}


@pytest.fixture
def brewed(table, game):
    """Give a campaign in which Ana wields a Fang, which has Zeal and Venom, and carries another."""
    table.do(f"import {CASTS[game][0]}")
    hero = table.campaign.character(table.view.heroes[0].name, fresh=True)
    like = hero["weapons"][0]["name"]
    table.do(
        "undo",
        f"choose game {game}",
        rule("effects", "Zeal", attack=1),
        rule("effects", "Venom", each_round={"damage": 1}, rounds=2),
        rule("effects", "Antidote", immune="Venom"),
        rule("specials", "Roar", effect="zeal", targets="allies", uses=1, per="day"),
        rule("weapons", "Fang", like=like, effects=["Zeal"], on_hit="Venom"),
        rule("weapons", "Long Fang", like="Fang"),
        f"add enemy Brute {{like: {CASTS[game][1]}, effects: Zeal, specials: [Roar]}}",
    )
    hero |= {"name": "Ana", "specials": ["Roar"]}
    table.do({"do": "import", "document": hero}, "find ana Fang 2", "equip ana Fang")
    foes = [
        {"enemy": "Brute", "effects": ["Antidote"]},
        {"enemy": {"like": "Brute", "name": "Rat", "effects": ["Zeal"]}},
    ]
    table.campaign.add({"name": "Den", "sides": {"Party": [{"character": "Ana"}], "Foes": foes}})
    return table


RENAMES = {
    ("effects", "Zeal"): "Fury",
    ("effects", "Venom"): "Bane",
    ("effects", "Antidote"): "Cure",
    ("specials", "Roar"): "Howl",
    ("weapons", "Fang"): "Tusk",
    ("enemies", "Brute"): "Lout",
}


def rename_all(table):
    return table.do(*(rename(*entry, new) for entry, new in RENAMES.items()))


def everything(table):
    campaign = table.campaign
    drafts = campaign.drafts.of_kind("encounter") | campaign.hero_drafts.all()
    parts = [campaign.library.house_rules_file(), campaign.encounters.saved("Den")]
    parts += [campaign.character("Ana"), table.view.spoils, [one.data for one in drafts.values()]]
    return json.dumps(parts).lower().replace("long fang", "")


def as_renamed(text):
    for (_, old), new in RENAMES.items():
        text = text.replace(old.lower(), new.lower())
    return text


@each_game
def test_all_that_names_an_entry_follows_its_rename_and_the_undo(brewed):
    brewed.campaign.encounter_drafts.from_saved("Den")
    id = brewed.campaign.hero_drafts.from_hero("Ana")
    brewed.campaign.hero_drafts.edit(id, {("effects",): ["Antidote"]})
    before = everything(brewed)
    assert everything(rename_all(brewed).reopen()) == as_renamed(before) != before
    assert everything(brewed.do(f"undo {len(RENAMES)}")) == before


@each_game
def test_a_fight_keeps_the_old_names_and_ends_as_if_the_rename_came_after(brewed, game):
    armed = {"martin": {"attacks": [{"name": "Fang", "to_hit": 1, "damage": "d4"}]}}
    brewed.do(rule("enemies", "Brute", **armed.get(game, {"weapons": ["Fang"]})))
    brewed.begin("Den").until_up("Ana").do("special Roar", "damage ana 1")
    brewed.do("surrender foes", "finish")
    expected = everything(rename_all(brewed))
    assert brewed.view.spoils["Tusk"] == 2
    rename_all(brewed.do(f"undo {len(RENAMES) + 2}")).reopen()
    assert (
        brewed.campaign.sheet("Ana")
        and brewed.campaign.encounters.preview(brewed.campaign.encounters.saved("Den")).start
    )
    brewed.do("reinforce foes Lout", "undo", "surrender foes", "finish")
    assert everything(brewed) == expected


@pytest.mark.parametrize("game", ["martin"])
def test_a_rename_leaves_a_namesake_in_another_table_alone(brewed):
    brewed.do(rule("specials", "Zeal", effect="Zeal"), rule("gear", "Zeal", specials="Zeal"))
    brewed.do("find ana Zeal", "rename entry effects Zeal Fury")
    rules = brewed.campaign.library.house_rules_file()["house_rules"]
    assert (rules["specials"]["Zeal"], rules["gear"]["Zeal"]) == (
        {"effect": "Fury"},
        {"specials": "Zeal"},
    )
    assert "Zeal" in brewed.campaign.character("Ana")["gear"]


@pytest.mark.parametrize("game", ["martin"])
@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("rename entry effects Zeal venom", "there is an effect called Venom already"),
        ("rename entry weapons Mace Club2", "Mace is the game's own weapon"),
        ("rename entry weapons Fang Charm", "there is an item called Charm already"),
        ("rename entry effects Zeal Prone", "Prone already has a meaning"),
        ("drop house rule effects Venom", "while Antidote, Fang and Long Fang need it"),
        ("drop house rule specials Roar", "while Brute, Ana and the encounter Den need it"),
        ("drop house rule effects Antidote", "while the encounter Den needs it"),
    ],
)
def test_what_would_lose_something_is_refused(brewed, command, why):
    assert why in brewed.do(rule("gear", "Charm", summary="A charm.")).refusal(command)


@each_game
def test_deleting_an_effect_names_those_who_bear_it(table, game):
    table.do(f"choose game {game}", rule("effects", "Hex", attack=-1, hours=2))
    table.begin(skirmish(game, ["Ana"])).do("effect rat Hex", "effect ana Hex")
    assert "Ana in the fight under way and Rat in the fight" in table.refusal(
        "drop house rule effects Hex"
    )
    table.do("end fight", "finish")
    assert (
        table.refusal("drop house rule effects Hex") == "Hex cannot be deleted while Ana needs it"
    )


@each_game
def test_players_read_only_of_the_effects_that_they_have_can_get_or_have_seen(table, game):
    table.do(
        f"choose game {game}", rule("effects", "Zeal", attack=1), rule("effects", "Doom", attack=-3)
    )
    table.do(
        rule("effects", "Knitting", each_round={"healing": 1}), rule("effects", "Venom", attack=-1)
    )
    table.do(
        rule("specials", "Belch", damage="d6"),
        rule("gear", "Charm", effects="Zeal", **{"cost": 1} if game == "nezdriodel" else {}),
    )
    table.do(rule("gear", "Vial", like="Charm", effects="Venom", summary="Full of Venom."))
    troll = {"like": CASTS[game][1], "effects": "Knitting", "specials": "Belch", "gear": "Vial"}
    table.do(rule("enemies", "Lout", **troll)).begin(
        skirmish(game, ["Ana"], [{"enemy": "Lout"}], distance=900)
    )
    player = table.player("Ana")

    def known():
        build = player.party.build("Ana")
        said = str([player.reference.entries(), build.parts, build.sheet, player.party.market()])
        said += str([player.completions(line) for line in ("effect ana ", "special ")])
        return {
            name
            for name in ("Zeal", "Doom", "Knitting", "Venom", "Belch")
            if f"'{name}" in said or f" {name}." in said or f"{name}:" in said
        }

    assert known() == {"Zeal"}
    table.do("damage lout 3", "effect ana Doom")
    while not any("Knitting" in line for line in table.log):
        table.do("pass")
    assert known() == {"Zeal", "Doom", "Knitting"}


def test_what_is_made_in_mid_fight_can_be_used_in_it_but_an_edit_waits(table):
    table.do("choose game martin", rule("effects", "Hex", attack=-1))
    table.begin(skirmish("martin", ["Ana"]))
    table.do(rule("effects", "Hex", attack=-5), rule("effects", "Zeal", defense=7))
    table.do(
        rule("specials", "Belch", damage="d6"), "add enemy Toad {like: Grunt, specials: Belch}"
    )
    table.do("reinforce vermin Toad", "effect ana Hex", "effect ana Zeal")
    said = " ".join(table.log)
    assert "-1 to attack" in said and "+7 to Defense" in said and table["Toad"]
