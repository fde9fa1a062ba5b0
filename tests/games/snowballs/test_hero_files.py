"""A game with the plain camp has heroes that travel with their wounds too."""

from pathlib import Path

import pytest

from fracas import IllegalError
from fracas.engine.answers import Answers
from fracas.gamekit.downtime.commands import Find, Join, SetWounds, Wait
from fracas.gamekit.downtime.effect_commands import AddEffect


@pytest.fixture
def game(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).with_name("package"))
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    from snowballs.game import Snowballs

    return Snowballs()


def test_a_kid_is_exported_wounded_and_replaced_with_its_finds(game):
    here, there = (game.camp(game, game.camp.state(), game.book, Answers()) for _ in range(2))
    Join(character={"name": "Kit", "aim": 1}).apply(here)
    SetWounds(who="Kit", wounds=1).apply(here)
    Find(who="Kit", item="Mitten").apply(here)
    Join(character={"name": "Kit", "aim": 2}, replace=True).apply(here)
    file = here.export(here.hero("Kit"))
    assert file == {"name": "Kit", "aim": 2, "gear": {"Mitten": 1}, "state": {"wounds": 1}}
    me = there.alone(kit := there.arrival(file))[1]
    assert me.health == me.most_health - 1
    assert [one.title for one in there.sheet(kit).sections] == ["Now", "Scores"]


def test_a_kids_effect_is_a_reminder_that_runs_down_with_the_clock(game):
    camp = game.camp(game, game.camp.state(), game.book, Answers())
    camp.do(Join(character={"name": "Kit"}))
    with pytest.raises(IllegalError, match="only a reminder"):
        camp.do(AddEffect(who="Kit", name="Warm", attack=1))
    camp.do(AddEffect(who="Kit", name="Warm", hours=1))
    camp.do(Wait(minutes=45))
    assert camp.export(camp.hero("Kit"))["state"] == {"effects": {"Warm": 15}}
    camp.do(Wait(minutes=15))
    assert "state" not in camp.export(camp.hero("Kit"))
