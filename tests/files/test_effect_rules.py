"""Nonsense among a file's effects and specials is refused, with its line."""

import pytest

import fracas
from fracas.files.house_rules import load_rulebook
from fracas.gamekit.registry import find_game

TOO_MANY = "[" + ", ".join(f"E{number}" for number in range(51)) + "]"


@pytest.mark.parametrize(
    ("table", "row", "cell", "why"),
    [
        ("effects", "Hex", "attack: lots", "needs a whole number"),
        ("effects", "Hex", "attack: 1001", "at most 1,000"),
        ("effects", "Hex", "healing: 3", "write each_round"),
        ("effects", "Hex", "each_round: {damage: 101d6}", "limit of 100 dice"),
        ("effects", "Hex", "each_round: {damage: d4-9}", "can never come to 1"),
        ("effects", "Hex", "immune: [Poisond]", 'did you mean "Poisoned"'),
        ("effects", "Hex", "immune: [Hex]", "immunity to itself"),
        ("effects", "Hex", "immune: Blessed, Poisoned", "square brackets"),
        ("effects", "Hex", f"immune: {TOO_MANY}", "at most 50"),
        ("effects", "Hex", "tests: {Sneek: 2}", 'did you mean "Sneak"'),
        ("specials", "Spit", "cone: 15 feet", "needs a whole number"),
        ("specials", "Spit", "cost: Third", "must be Free, Half or Full"),
        ("specials", "Spit", "effect: Blesed", 'did you mean "Blessed"'),
        ("weapons", "Dagger", "on_hit: Poisond", 'did you mean "Poisoned"'),
        ("enemies", "Ogre", "specials: [Blessed]", "unknown special"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_cell_is_named_with_its_line(tmp_path, table, row, cell, why):
    file = tmp_path / "ours.yaml"
    lines = ["game: nezdriodel", "house_rules:", f" {table}:", f"  {row}:", "   summary: Ours."]
    file.write_text("\n".join([*lines, f"   {cell}"]))
    with pytest.raises(fracas.FracasError) as refused:
        fracas.rules("nezdriodel", table, house_rules=file)
    assert [(one.line, why in one.message) for one in refused.value.problems] == [(6, True)]


@pytest.mark.parametrize("name", ["none", "Default", "---"])
def test_an_effect_cannot_have_a_name_that_means_none(name):
    with pytest.raises(fracas.IllegalError, match="would mean no effect at all"):
        fracas.rules(
            "martin", "effects", house_rules={"house_rules": {"effects": {name: {"attack": 1}}}}
        )


def test_the_reference_says_what_an_effect_does_and_whose_it_is():
    rules = {"house_rules": {"effects": {"Hex": {"attack": -2, "rounds": 3}}}}
    found = {one.name: one for one in fracas.rules("martin", "effects", house_rules=rules).entries}
    assert (found["Hex"].text, found["Hex"].marks()) == (
        "-2 to attack rolls, for 3 rounds.",
        ["house"],
    )
    assert found["Blessed"].marks() == ["stand-in"]


@pytest.mark.parametrize("key", ["martin", "nezdriodel", "questfrp"])
def test_an_effect_with_the_name_of_one_of_ours_takes_nothing_from_it(key):
    def poisoned(cells):
        rules = {"game": key, "house_rules": {"effects": {"poisoned": cells}}}
        row = load_rulebook(find_game(key), rules).tables["effects"]["Poisoned"]
        return row.attack, row.speed, row.rounds, row.hours

    assert poisoned({"speed": -2, "hours": 1}) == (0, -2, None, 1)
    assert poisoned({"like": "Poisoned", "speed": -2}) == (-1, -2, 3, None)
