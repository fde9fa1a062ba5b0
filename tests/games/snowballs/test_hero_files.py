"""A game with the plain camp has heroes that travel with their wounds too."""

from pathlib import Path

from fracas.engine.answers import Answers
from fracas.gamekit.downtime.commands import Find, Join, SetWounds


def test_a_kid_is_exported_wounded_and_replaced_with_its_finds(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).with_name("package"))
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    from snowballs.game import Snowballs

    game = Snowballs()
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
