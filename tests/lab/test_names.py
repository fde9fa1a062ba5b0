"""Names with commas and accents, in the lab's questions."""

import json

import pytest

import fracas
from fracas.lab.name_lists import split_list
from fracas.lab.scenarios import Scenario
from fracas.lab.variations import VariantGrid
from tests.command_line import run_fracas

RULES = {"game": "martin", "house_rules": {"enemies": {"Grik, the Böld": {"like": "Grunt"}}}}
SIDES = {"Us": [{"character": "zherae", "name": "Dr. Éowyn, Jr"}], "Them": [{"enemy": "Grunt"}]}
ENCOUNTER = {"game": "martin", "sides": SIDES}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ('a, "b, c" ,d', ["a", "b, c", "d"]),
        ("'Grik's son, Jr',Ogre's Pet,Imp's Pet", ["Grik's son, Jr", "Ogre's Pet", "Imp's Pet"]),
        ("Finesse (a, b),[1,2]", ["Finesse (a, b)", "[1,2]"]),
    ],
)
def test_a_comma_in_quotes_or_brackets_splits_nothing(text, values):
    assert split_list(text) == values


@pytest.mark.parametrize("typed", ['"Grik, the Böld"', "Grik, the Böld", "'grik, the bold'"])
def test_a_name_with_a_comma_can_be_varied(typed):
    vary = [f"enemy=Warrior,{typed}", '"dr. eowyn, jr".wounds=2']
    _, grik = VariantGrid([Scenario.read(ENCOUNTER, RULES, None)], vary)
    hero, foe = grik.scenario.load().start.combatants
    assert (foe.name, hero.most_health - hero.health) == ("Grik, the Böld", 2)


@pytest.mark.parametrize("typed", ['"Grik, the Böld"', "Grik, the Bold"])
def test_a_name_with_a_comma_can_be_given_to_enemies(tmp_path, typed):
    (rules := tmp_path / "rules.json").write_text(json.dumps(RULES))
    options = ["--house-rules", rules, "--most", "1", "--tactic", "basic", "--workers", "1"]
    command = ["balance", "bladeborn", "--enemies", typed, *options, "--seed", "1", "--json"]
    done = run_fracas(*command)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert [one["enemies"] for one in found["line_ups"]] == [{"Grik, the Böld": 1}]


@pytest.mark.parametrize("typed", ["dr. eowyn, jr", "dr. eo"])
def test_odds_take_a_name_without_its_accents(typed):
    assert fracas.odds(ENCOUNTER, typed, "grunt").attacker == "Dr. Éowyn, Jr"
