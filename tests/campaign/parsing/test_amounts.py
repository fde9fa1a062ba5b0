"""Amounts of damage and healing, in any dice notation."""

import pytest

import fracas
from fracas.common.dice_notation.amounts import read_amount
from fracas.common.dice_notation.parser import parse
from tests.campaign.driver import skirmish, with_turns


def wounded(table, game, fighting):
    table.begin(skirmish(game, ["Ana"])).until_up("Ana").do("set health ana 1")
    return (table if fighting else table.do("finish")).do("dice gm real")


@with_turns
@pytest.mark.parametrize("fighting", [True, False])
@pytest.mark.parametrize(
    ("amount", "throws", "total"),
    [
        ("2d6 / 2", ["3 4"], 3),
        ("(2d6 + 3) / 2", ["3 4"], 5),
        ("2d6 + 1d4 - 1", ["3 4", "2"], 8),
        ("d4 x 2", ["3"], 6),
        ("2 W6", ["3 4"], 7),
        ("4d6kh3", ["1 2 2 3"], 7),
        ("2d4!", ["4 1", "2"], 7),
        ("15/2", [], 7),
    ],
)
def test_healing_is_worked_out_from_real_dice(table, game, fighting, amount, throws, total):
    wounded(table, game, fighting).do(f"heal ana {amount}")
    for faces in throws:
        table.reopen().do(faces)
    assert table["Ana"].health == 1 + total


@pytest.mark.parametrize(
    ("game", "fighting"),
    [
        ("martin", True),
        ("martin", False),
        ("nezdriodel", True),
        ("nezdriodel", False),
        ("questfrp", True),
    ],
)
def test_halved_dice_do_the_damage_of_their_total(table, game, fighting):
    table.begin(skirmish(game, ["Ana"])).until_up("Ana").do(*["finish"] * (not fighting))
    where = " chest" if game == "questfrp" else ""
    full = table["Ana"].health
    after = table.do(f"damage ana 14{where}")["Ana"].health
    table.do("undo", "dice gm real", f"damage ana 5d6 / 2{where}", "6 6 6 6 5")
    assert table["Ana"].health == after < full
    assert any("5d6 29 (6, 6, 6, 6, 5) - halved 15" in line for line in table.log)


@pytest.mark.parametrize(
    ("amount", "message"),
    [
        ("2d6 3", "cannot read"),
        ("8d6 halved", "only a label"),
        ("2d6 bananas", 'without "bananas"'),
        ("3 - 5", "at least 0"),
        ("d1000 * d1000 * 2", "limit of 1,000,000"),
        ("500d6rr<6", "200 rerolls"),
    ],
)
def test_an_unclear_or_huge_amount_is_refused(table, amount, message):
    table.begin(skirmish("martin", ["Ana"])).until_up("Ana")
    command = {"do": "damage", "who": "Ana", "amount": amount}
    assert message in table.refusal(command, fracas.UnreadableError)


@pytest.mark.parametrize("stored", ["0", "1000000", "1d8", "2d6-1", "10000d100+1000000"])
def test_a_simple_amount_is_stored_as_it_is_written(stored):
    assert str(read_amount(stored)) == stored


@pytest.mark.parametrize(
    "typed",
    ["-d4+9", "9-(d4-1)", "2*(d6/2)", "4d6ro<3dl1!", "d8rr>6 * -1 + 9", "3d6dh1", "d6ro<7"],
)
def test_a_stored_amount_reads_back_the_same(typed):
    assert parse(str(read_amount(typed))).root == parse(typed).root
