"""The ranges of stand-ins, and which stand-ins a fight rests on."""

from dataclasses import replace

import pytest

from fracas.common.errors import Findings
from fracas.files.encounters import read_encounter
from fracas.files.house_rules import load_rulebook
from fracas.files.loading import load_encounter
from fracas.files.source import ReadContext, open_source
from fracas.files.stand_ins import members_of, rests_on, stand_ins_of
from fracas.gamekit.registry import find_game
from fracas.gamekit.rulebook.house_rules import with_house_rules
from fracas.gamekit.rulebook.ranges import Shift, house_rules_for, stand_ins_by_cell
from fracas.gamekit.rulebook.shared_rows import DIFFICULTIES
from fracas.gamekit.rulebook.tables import printed_rulebook
from fracas.lab.run.fight_counts import count_batch

GAMES = ["martin", "nezdriodel", "questfrp"]
TO_HIT = "Warrior: bonus to hit"


def every_stand_in(game):
    return list(dict.fromkeys(one for cell in game.stand_ins.values() for one in cell))


def against(*members, rules=None, **keys):
    sides = {"Us": [{"character": "bladeborn"}], "Them": list(members)}
    house_rules = {"game": "martin", "house_rules": rules or {}}
    return stand_ins_of(load_encounter({"game": "martin", "sides": sides} | keys, house_rules))


@pytest.mark.parametrize("key", GAMES)
def test_no_stand_in_lacks_a_range_or_a_name_of_its_own(key):
    found = every_stand_in(find_game(key))
    assert [one.name for one in found if len(one.values) < 2] == []
    assert len({one.name for one in found}) == len(found)


@pytest.mark.parametrize("key", GAMES)
def test_every_value_in_a_range_loads(key):
    game = find_game(key)
    found = every_stand_in(game)
    for at in range(max(len(one.values) for one in found)):
        rules = house_rules_for({one: one.values[at] for one in found if at < len(one.values)})
        book = load_rulebook(game, {"game": key, "house_rules": rules})
        for one in found:
            if one.row and one.values[at:] and one.values[at] != one.ours:
                ours, now = (it.tables[one.table.kind.name][one.row] for it in (game.book, book))
                assert now.cells()[one.cell] != ours.cells()[one.cell], one.name


def test_a_game_that_gives_no_ranges_has_stand_ins_that_cannot_vary():
    data = {"difficulties": {"Tricky": {"target": "12", "stand_in": "all"}}}
    ((found,),) = stand_ins_by_cell(printed_rulebook([DIFFICULTIES], data), data).values()
    assert (found.name, found.values) == ("Tricky: target", ["12"])


@pytest.mark.parametrize(
    ("shift", "before", "after"),
    [
        (Shift(-2), "+7", "5"),
        (Shift(1), "d8+2", "d10+2"),
        (Shift(1), "d12", "d12"),
        (Shift(25, percent=True), "2d6+9", "2d6+13"),  # a quarter of the mean, 16
        (Shift(-50, percent=True), ["12", "4"], ["6", "2"]),
        (Shift(100, percent=True), "-0.3", "0"),
        (Shift(1), {"test": "Agility", "against": "14"}, {"test": "Agility", "against": "15"}),
    ],
)
def test_a_shift_moves_every_figure(shift, before, after):
    assert shift.of(before) == after


def test_only_what_is_read_is_named():
    names = against({"enemy": "Warrior"})
    assert {TO_HIT, "Claymore: damage", "Health B: Hit Points", "Spear: speed"} <= set(names)
    # Printed; part of a stat block's total; not carried; not on open ground; a ruling.
    absent = ["Claymore: accuracy", "Spear: accuracy", "Axe: damage", "Half Cover: defense"]
    assert not {*absent, "Warrior: damage", "Shortest Attack"} & set(names)
    assert "Half Cover: defense" in against({"enemy": "Warrior", "conditions": ["Half Cover"]})
    assert "Blessed: attack" in against({"enemy": "Warrior", "effects": ["Blessed"]})
    assert "Poisoned: each round" in against({"enemy": "Giant Adder"})  # by its venomous bite


def test_a_groups_number_is_its_own_and_a_copy_of_ours_is_ours():
    spear = {"attacks": [{"name": "Spear", "to_hit": 7, "damage": "d8+4"}]}
    captain = {"like": "Warrior", "hit_points": 40}
    assert TO_HIT not in against({"enemy": "Warrior"}, rules={"enemies": {"Warrior": spear}})
    assert TO_HIT in against({"enemy": "Captain"}, rules={"enemies": {"Captain": captain}})
    assert TO_HIT in against({"enemy": captain})
    assert TO_HIT not in against({"enemy": captain | spear})
    own = {"effects": {"Blessed": {"attack": 2}}}
    assert "Blessed: rounds" not in against({"enemy": "Grunt", "effects": ["Blessed"]}, rules=own)


@pytest.mark.parametrize(
    "sample", ["ambush", "gatehouse", "toll-bridge", "powder-mill", "courtyard", "hilltop"]
)
def test_the_stand_ins_that_are_not_named_change_nothing(sample):
    ours = load_encounter(sample)
    game, named = ours.game, rests_on(ours.game, ours.book, members_of(ours.written), ours.start)

    def fights(found, end):
        rules = house_rules_for({one: one.values[end] for one in found})
        book, source = with_house_rules(game.book, rules, Findings()), open_source(ours.written)
        varied = read_encounter(ReadContext([source], lenient=True), source, game, book)
        return replace(count_batch(varied.start, 1, 1, 3), seconds=0)

    others = [one for one in every_stand_in(game) if one not in named]
    assert fights(others, 0) == fights([], 0) == fights(others, -1) != fights(named, 0)
