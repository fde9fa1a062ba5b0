"""The published schemas take good files, catch slips, and offer the game's names."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import fracas
from fracas.files.locate import samples
from fracas.files.schemas import KINDS
from fracas.files.source import open_source
from fracas.gamekit.registry import find_game, game_keys

ROOT = Path(__file__).parents[2]


def complaints(document):
    schema = fracas.schema(document["game"], open_source(document).kind)
    as_an_editor_has_it = json.loads(json.dumps(document))
    return [error.message for error in Draft7Validator(schema).iter_errors(as_an_editor_has_it)]


def sample(name):
    return yaml.safe_load(samples()[name].read_bytes())


@pytest.mark.parametrize("game", game_keys())
@pytest.mark.parametrize("kind", KINDS)
def test_the_published_ones_are_sound_and_current(game, kind):
    published = json.loads((ROOT / "schemas" / f"{game}.{kind}.json").read_bytes())
    Draft7Validator.check_schema(published)
    assert published == fracas.schema(game, kind), f"run: ./run schemas {game} -o schemas"


@pytest.mark.parametrize("name", samples())
def test_every_sample_fits(name):
    assert complaints(sample(name)) == []


def test_every_file_in_the_manual_fits():
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    files = [yaml.safe_load(block) for block in re.findall("```yaml\n(.*?)```", pages, re.S)]
    assert len(files) > 3 and not [one for file in files for one in complaints(file)]


@pytest.mark.parametrize("game", game_keys())
def test_whatever_fracas_writes_fits(game):
    heroes = [fracas.new(game, random=True, seed=seed) for seed in range(5)]
    for text in [fracas.new(game), *heroes]:
        assert complaints(yaml.safe_load(text)) == []
    enemies = find_game(game).book.tables["enemies"]
    blocks = [{"enemy": {"name": row.title, **row.cells()}} for row in enemies]
    assert complaints({"game": game, "sides": {"All": blocks}}) == []


@pytest.mark.parametrize(
    "name, slip",
    [
        ("zherae", {"armr": "Chainmail"}),
        ("zherae", {"skills": {"Notice": [3]}}),
        ("pim", {"weapons": [{"name": "Spear", "grp": 2}]}),
        ("hilltop", {"sides": {"A": [{"enemy": "Footpad", "cuont": 2}]}}),
        ("martin-house-rules", {"house_rules": {"weapons": {"Sabre": {"damag": "d8"}}}}),
        ("martin-house-rules", {"house_rules": {"wepons": {}}}),
    ],
)
def test_a_slip_is_marked(name, slip):
    assert complaints(sample(name) | slip)


def test_names_are_offered_with_those_that_house_rules_add():
    rules = {"game": "martin", "house_rules": {"weapons": {"Ladle": {"like": "Mace"}}}}
    schema = fracas.schema("martin", "character", house_rules=rules)
    assert {"Ladle", "Claymore"} <= set(schema["definitions"]["one-of-weapons"]["anyOf"][0]["enum"])
    assert "Mighty Blow" in schema["properties"]["talents"]["anyOf"][0]["properties"]
