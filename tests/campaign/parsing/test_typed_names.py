"""Names and lengths of time, as people type them."""

import pytest

import fracas
from fracas.campaign.parsing.durations import UNITS, read_duration
from tests.campaign.driver import CASTS, each_game, rat, skirmish
from tests.campaign.parsing.test_parser import heard


@pytest.mark.parametrize("name", ["Encounter 1", "The Ford", "Seed 3 Held", "Party Crashers"])
def test_an_encounter_may_be_named_like_a_field_or_a_small_word(table, name):
    for called in (name, "Ford", "Encounter 10"):
        table.do({"do": "import", "document": skirmish("martin", name=called)})
    assert table.do(f"start {name.lower()} held").view.fight.name == name
    assert heard(table, f"start {name} party Vermin") == {
        "do": "start",
        "encounter": name,
        "party": "Vermin",
    }
    assert heard(table, f"forget {name.lower()}") == {"do": "forget", "name": name}


@pytest.mark.parametrize(
    ("line", "arguments"),
    [
        ("attack the rat", {"target": "The Rat"}),
        ("attack rat", {"target": "Rat"}),
        ("attack target rat", {"target": "Target Rat"}),
        ("attack grik, the bold", {"target": "Grik, the Bold"}),
        ("pay to ra 5 to an", {"who": "To Ra", "money": "5", "target": "An"}),
        ("award an 5 xp", {"who": ["An"], "xp": "5"}),
        ("rename rat The Big One", {"who": "Rat", "name": "The Big One"}),
        ("rename rat to Name Taker", {"who": "Rat", "name": "Name Taker"}),
        ("find to ra The One Ring", {"who": "To Ra", "item": "The One Ring"}),
        ("find to ra A Sabre", {"who": "To Ra", "item": "Sabre"}),
    ],
)
def test_a_name_may_start_with_a_field_or_a_small_word(table, line, arguments):
    names = ["Rat", "The Rat", "Target Rat", "Grik, the Bold", "Grik, the Bold's Son"]
    table.begin(skirmish("martin", ["An", "To Ra"], [rat("martin", name) for name in names]))
    assert heard(table, line) == {"do": line.split()[0], **arguments}


@each_game
def test_accents_may_be_left_off(table, game):
    table.begin(skirmish(game, ["Éowyn", "Søren"], [rat(game, "Rät", count=2)], name="Fæhde"))
    table.do("hide rat 2", {"do": "set health", "who": "eowyn", "health": 3})
    assert table["Rät 2"].hidden and table["Éowyn"].health == 3
    assert table.campaign.completions("heal eo") == (["Éowyn"], 2)
    table.do("finish", "set health sor 2")
    assert table["Søren"].health == 2


def test_names_that_differ_by_an_accent_stay_apart(table):
    table.begin(skirmish("martin", ["Éowyn", "Eowyn", "Zoë", "Zoé"]))
    table.do("set health eowyn 3", "set health éo 4", "finish").reopen()
    assert (table["Eowyn"].health, table["Éowyn"].health) == (3, 4)
    assert "Zoë or Zoé?" in table.refusal("set health zoe 1", fracas.UnreadableError)


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        *((it, 90) for it in ("90 min", "90m", "1h30", "1h 30m", "1:30", "1.5 hours", "1 hour 30")),
        *((it, 90) for it in ("an hour and a half", "1 hr and 30 mins", "hours 1 minutes 30")),
        *((it, 120) for it in ("2h", "2 H", "for two hours", "2 hours")),
        *((it, 7 * 24 * 60) for it in ("1 week", "a week", "1w", "7d")),
        ("half an hour", 30),
        ("1 day, 2 hours", 26 * 60),
    ],
)
def test_a_wait_takes_any_usual_length_of_time(table, typed, minutes):
    table.do("import zherae")
    values = heard(table, f"wait {typed}")
    assert sum(int(values.get(unit, 0)) * each for unit, each in UNITS.items()) == minutes


@each_game
@pytest.mark.parametrize(
    ("typed", "spelt_out"),
    [
        ("rest 90 minutes", "wait 1 hour 30 minutes"),
        ("rest 1h30", "wait minutes 90"),
        ("wait 1 week", "wait 7 days"),
    ],
)
def test_the_clock_moves_on_by_the_time_that_was_typed(table, game, typed, spelt_out):
    before = table.do(f"import {CASTS[game][0]}").view.clock
    assert table.do(typed).view.clock == table.do("undo", spelt_out).view.clock != before


@pytest.mark.parametrize("typed", ["90", "2 months", "1h 2h", "0.5 min", "1h75", "1/0 h"])
def test_an_unclear_length_of_time_is_refused(table, typed):
    assert "does not fit" in table.do("import zherae").refusal(
        f"wait {typed}", fracas.UnreadableError
    )


def test_a_length_of_time_is_given_in_the_units_that_a_command_has():
    assert read_duration("1 week", ["hours"]) == {"hours": "168"}
    assert read_duration("90 min", ["hours"]) is None
