"""What pages pick, put first and say before their user has done anything. No browser is needed."""

import re

import htpy as h
import pytest

import fracas
from fracas.campaign.views.dice_wording import split_kept_die
from fracas.lab.statistics import Chance
from fracas.web.components.odds import forecast_figures, sampled_chance
from tests.campaign.driver import rat, skirmish
from tests.web.pages.table.test_table_in_process import OpenTable, server  # noqa: F401
from tests.web.pages.table.test_useful_actions import table  # noqa: F401
from tests.web.pages.test_session_zero import club  # noqa: F401


def test_a_player_starts_with_the_nearest_foe_that_they_can_see(table, server):  # noqa: F811
    foes = [rat("nezdriodel", name, at=[x, 0]) for name, x in (("Far", 6), ("Near", 3))]
    encounter = skirmish("nezdriodel", ["Ana"], [*foes, rat("nezdriodel", at=[1, 0], hidden=True)])
    encounter["sides"]["Party"][0]["at"] = [0, 0]
    table.begin(encounter).until_up("Ana")
    page = OpenTable(server, table.player("Ana"))
    assert page.page.state.target == "Near"
    page.page.state.aim("Far")
    assert page.page.state.target == "Far"
    table.do("set health far 0")
    page.render()
    assert page.page.state.target == "Near"


def test_healing_goes_to_the_wounded_and_a_secret_names_its_luck(table):  # noqa: F811
    encounter = skirmish("nezdriodel", ["Ana"], [rat("nezdriodel", at=[9, 0])])
    encounter["sides"]["Party"][0] |= {"at": [1, 0], "wounds": 5}
    witch = {"like": "Bandit", "name": "Witch", "luck": 1}
    witch["secrets"] = {"Mending Touch": 1, "Searing Bolt": 1}
    encounter["sides"]["Party"].append({"enemy": witch, "at": [0, 0]})
    fight = table.begin(encounter).until_up("Witch").campaign.fight
    assert fight.aim("Mending Touch", None, None).targets == ["Ana", "Witch"]
    assert "cost: a Full Action and 1 Luck;" in fight.aim("Searing Bolt", None, None).offer.does


def test_a_foe_beyond_a_corner_is_not_called_far_away(table):  # noqa: F811
    encounter = skirmish("nezdriodel", ["Ana"], [rat("nezdriodel", at=[1, 1])])
    encounter["sides"]["Party"][0]["at"] = [0, 0]
    table.begin(encounter | {"map": [".#.", "#..", "..."]}).until_up("Ana")
    assert "a wall or a corner keeps Rat out of reach" in table.refusal("attack rat")


@pytest.mark.parametrize(
    ("roll", "shown"),
    [
        ("2d20kl+9", ("d20+9", "Roll 2d20. The lowest die counts.")),
        ("2d20kh-1", ("d20-1", "Roll 2d20. The highest die counts.")),
        ("2d6+3", ("2d6+3", "")),
        ("", ("", "")),
    ],
)
def test_an_attacks_roll_has_no_notation_for_keeping_a_die(roll, shown):
    assert split_kept_die(roll) == shown


def test_a_forecast_from_a_few_fights_gives_a_range_and_no_verdict():
    # With every fight won, Wilson's lower bound is n / (n + 1.96²): 72% for 10, and 99% for 400.
    assert sampled_chance(Chance.of(10, 10)) == "72% to 100%"
    assert sampled_chance(Chance.of(400, 400)) == "over 99%"
    found = fracas.simulate("toll-bridge", fights=3, seed=1, tactic="basic", workers=1)
    shown = str(h.div[forecast_figures(found, found.party)])
    assert "Too few fights so far" in shown and "From 3 fights" in shown


def test_a_new_encounter_says_what_to_do_and_lists_the_gms_own_enemies_first(club):  # noqa: F811
    club.gm.add("pim")
    cells = {"like": "Bandit", "hit_points": 9}
    club.gm.do({"do": "house rule", "table": "enemies", "name": "Miller", "cells": cells})
    address = club.open("GM", "encounters").press("New encounter").goes_to[0]
    editor = club.open("GM", "editor", address.rpartition("=")[2])
    assert "Add someone to Foes." in editor.html and "has nobody on it" not in editor.html
    assert re.findall(r'aria-label="Add (\w+ to \w+)"', editor.html) == [
        "allies to Heroes",
        "enemies to Foes",
    ]
    listed = editor.press("Enemies").html.split("wares enemies")[1]
    assert re.findall(r"<b>(\w+)</b>", listed)[:2] == ["Miller", "Cutpurse"]
