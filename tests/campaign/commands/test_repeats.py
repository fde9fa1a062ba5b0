"""A player's command that changes nothing is no step, so it cannot bury the GM's undo."""

import pytest

from tests.campaign.driver import skirmish
from tests.campaign.fog.fort import ROWS, enter, fort


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("command", ["dice real", "token ana icon fox", "standing ana parry auto"])
def test_a_setting_that_a_player_has_already_adds_no_step_and_ends_no_redo(table, command, paused):
    ana = table.begin(skirmish("martin")).do("dice real bo").player("Ana")
    revision = table.view.revision
    done = ana.do(command).done
    assert table.view.undo == done and table.view.revision != revision
    table.do("test bo notice" if paused else "damage rat 1", "share odds", "undo")
    before = table.view, table.log
    assert bool(before[0].prompt) == paused and before[0].redo
    assert ana.do(command).done == done
    assert (table.view, table.log) == before


def test_a_setting_that_a_player_has_already_adds_no_step_in_fog(tmp_path):
    table, ana = enter(tmp_path / "fort.fracas", fort("martin", ROWS, fog=True))
    ana.do("dice real")
    revision = table.view.revision
    assert ana.do("dice real").view.revision == revision
