"""Game terms that explain themselves."""

import re
from io import StringIO

import pytest
from rich.console import Console

import fracas
from fracas.campaign.views.terminal import show_table
from fracas.gamekit.guide import filled
from fracas.gamekit.registry import find_game
from fracas.render.sheets.html import sheet_fragment
from fracas.render.terms import explain, term, terms_in
from fracas.web.components.widgets import gauges

GAMES = ["martin", "nezdriodel", "questfrp"]


def test_only_a_name_that_has_a_meaning_is_marked():
    game = find_game("martin")
    assert term(game, "Grace") == '<span data-term tabindex="0">Grace</span>'
    assert term(game, "Zherae <b>") == "Zherae <b>"
    assert not hasattr(term(game, "Zherae <b>"), "__html__")
    assert term(find_game("questfrp"), "+5") == "+5"  # though the attack chart has such a row
    assert "&lt;b&gt;" in term(game, "Zherae's <b>", "weapons")


def test_a_name_in_two_tables_is_explained_by_the_one_where_it_was_met():
    game = find_game("martin")
    assert explain(game, game.book, "Power", "abilities").startswith("Strength")
    assert explain(game, game.book, "Power", "expertise").startswith("Axes")


@pytest.mark.parametrize("key", GAMES)
def test_every_term_of_a_guide_can_be_filled_in(key):
    game = find_game(key)
    for text in game.guide.terms.values():
        assert not set("{}[]`") & set(filled(text, game.book)), text


@pytest.mark.parametrize("key", GAMES)
def test_each_figure_on_a_sheet_and_each_gauge_and_condition_is_explained(key):
    game = find_game(key)
    heroes = [it for it in game.samples().values() if "\nsides:" not in it.read_text()]
    sheets = [fracas.sheet(it) for it in heroes if "house-rules" not in it.name]
    names = {(name, "") for name in game.referee.conditions}
    names |= {(name, "") for name in game.guide.worded(dict.fromkeys(game.guide.gauges, "1"))}
    for sheet in sheets:
        names |= {(name, "") for name in sheet.budgets}
        for section in (it for band in sheet.layout for column in band for it in column.sections):
            if section.form != "entries" and section.title not in ("Ledger", "Gear"):
                first, *_ = section.columns or [""]
                names |= {(name, first) for name in section.columns[section.form == "table" :]}
    assert len(names) > 30
    assert not [it for it in names if it[0] and not explain(game, game.book, *it)]


def test_a_rows_figures_have_names_signs_and_units():
    martin, quest = find_game("martin"), find_game("questfrp")
    # Page 9: on a 10 for 150%; then on a 9 or 10; then for 200%.
    assert explain(martin, martin.book, "Critical Hit").endswith(
        "Lowest d10 roll that counts: 10 at tier 1, 9 at tiers 2 and 3; "
        "Damage dealt: 150% at tiers 1 and 2, 200% at tier 3."
    )
    assert "Range: +2 paces" in explain(martin, martin.book, "Distance")
    assert "Time to ready: 120 subphases" in explain(quest, quest.book, "Kite Shield")


def test_a_stand_in_is_marked_as_ours_and_a_printed_figure_is_not():
    game = find_game("questfrp")
    assert "every 30* subphases" in explain(game, game.book, "Round")
    assert explain(game, game.book, "Round").endswith("* Our stand-in, not the author's figure.")
    assert "*" not in explain(game, game.book, "Reaction Modifier")


def test_a_gauge_gets_its_unit_on_a_screen():
    worded = find_game("questfrp").guide.worded({"arrives at": "82", "in hand": "Spear"})
    assert worded == {"Arrives at": "subphase 82", "in hand": "Spear"}


def test_the_terms_of_a_prompt_are_found_but_not_a_sentence_s_first_word():
    said = "Sword: PR 3 against the attack's CR. Armor helps, and the Blow is saved.\nthe Blow"
    assert terms_in(find_game("questfrp"), said) == ["PR", "CR", "Blow"]


def test_each_nezdriodel_skill_says_what_it_is_for():
    game = find_game("nezdriodel")
    for skill in game.book.tables["skills"].rows:
        assert explain(game, game.book, skill, "skills").index("Rolled with") > 20, skill


@pytest.mark.parametrize(
    ("hero", "weapon"), [("bladeborn", "Dagger"), ("pim", "Dagger"), ("baltar", "Rapier")]
)
def test_a_campaigns_own_weapon_is_explained_on_a_sheet(tmp_path, hero, weapon):
    with fracas.Campaign(tmp_path / "ours.fracas") as campaign:
        name = campaign.add(hero).view.heroes[0].name
        row = {"do": "house rule", "table": "weapons", "name": "Moonfang"}
        campaign.do(row | {"cells": {"like": weapon + " (Melee)" * (hero == "bladeborn")}})
        campaign.add(campaign.character(name) | {"weapons": ["Moonfang"]}, replace=True, exact=True)
        shown = str(sheet_fragment(campaign.sheet(name)))
        marked = re.findall(r'data-within="weapons" tabindex="0">([^<]+)', shown)
        assert "Moonfang" in marked
        assert "Damage: " in campaign.reference.meaning("Moonfang", "weapons", False)
        assert [it for it in marked if not campaign.reference.meaning(it, "weapons", False)] == []


def test_the_terminal_gives_a_gauge_its_unit(tmp_path):
    with fracas.Campaign(tmp_path / "ours.fracas") as campaign:
        console = Console(file=(printed := StringIO()), width=300)
        campaign.start("hilltop", seed=1)
        console.print(*show_table(campaign.do("set delay guido 30").view, []))
    assert re.search(r"until: subphase \d", printed.getvalue())
    assert "height: 20 m" in printed.getvalue()
    assert not re.search(r"(until| at): \d", printed.getvalue())


def test_a_later_time_says_how_far_off_it_is():
    shown = str(gauges({"arrives at": "82", "loaded at": "78"}, find_game("questfrp"), now=78))
    assert "subphase 82, in 4 subphases<" in shown and "subphase 78<" in shown
