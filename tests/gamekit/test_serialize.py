"""Saving records as rows. The conformance tests save and load whole fights at every step."""

import json

import pytest

import fracas
from fracas.gamekit.registry import find_game, game_keys
from fracas.gamekit.serialize import ROW, load, record_encoder, save
from tests.campaign.driver import skirmish
from tests.campaign.heroes import world_of

pytestmark = pytest.mark.both_engines


@pytest.fixture(params=game_keys())
def rows(request, tmp_path):
    """A game, a fight of it, that fight saved as rows, and their columns."""
    with fracas.Campaign(tmp_path / "ours") as campaign:
        campaign.start(skirmish(request.param))
        fight, columns = world_of(campaign).fight, {}
    saved = json.loads(json.dumps(fight, default=record_encoder(columns=columns)))
    return find_game(request.param), fight, saved, columns


def fighters_in(saved, columns):
    return saved[ROW][columns[saved["$type"]].index("fighters")]


def test_rows_load_as_the_fight_that_was_saved(rows):
    game, fight, saved, columns = rows
    assert len(fighters_in(saved, columns)) == len(fight.combatants)
    assert save(load(game, saved, columns=columns)) == save(fight)


def test_rows_are_read_by_their_own_columns_so_a_later_version_can_add_an_attribute(rows):
    game, fight, saved, columns = rows
    names = columns["fighter"]
    for one in fighters_in(saved, columns):
        one[ROW] = [it for name, it in zip(names, one[ROW], strict=True) if name != "dealt"][::-1]
    older = columns | {"fighter": [name for name in names if name != "dealt"][::-1]}
    loaded = load(game, saved, columns=older)
    assert [(it.name, it.health, it.dealt) for it in loaded.combatants] == [
        (it.name, it.health, 0) for it in fight.combatants
    ]


def test_a_row_that_does_not_fit_its_columns_is_refused(rows):
    game, _, saved, columns = rows
    fighters_in(saved, columns)[0][ROW].pop()
    with pytest.raises(ValueError, match="shorter"):
        load(game, saved, columns=columns)
