"""A command's fields mean what they declare, whatever they are called."""

from typing import Annotated

import pytest

import fracas
from fracas.campaign.commands import dispatch
from fracas.campaign.history import CAMPAIGN_COMMANDS
from fracas.common.models import Flag
from fracas.contracts import Command, Count
from fracas.gamekit.commands import fields
from fracas.gamekit.commands.fields import CombatantRef, HeroRef, Subject, Target
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.registry import find_game
from tests.campaign.driver import each_game
from tests.campaign.parsing.test_parser import begin, heard


class Logged(Command):
    for_players = True

    def apply(self, fight, game, book):
        fight.tell("remark", None, None, str(self.data()))


class Plain(Logged):
    """As a game would write it that declares nothing."""

    verb = "taunt"
    who: Count | None = None
    target: Count | None = None
    against: Count | None = None
    side: Count | None = None
    weapon: Count | None = None
    forced: Flag = False


class Declared(Logged):
    verb = "relay"
    runner: Subject[CombatantRef]
    mark: Target[CombatantRef]
    helpers: list[CombatantRef] = []
    pace: Annotated[Count, fields.Positional(), fields.Bare()] = 1
    free: Annotated[Flag, fields.GmOnly()] = False


class Toast(DowntimeCommand):
    verb, for_players = "toast", True
    host: Subject[HeroRef]
    guest: Target[HeroRef]
    payer: HeroRef | None = None

    def apply(self, downtime):
        downtime.tell("remark", None, str(self.data()))


class Decamp(DowntimeCommand):
    verb, for_players = "decamp", True


@pytest.fixture
def extended(table, monkeypatch):
    game = find_game("martin")
    monkeypatch.setattr(type(game), "commands", [*game.commands, Plain, Declared])
    monkeypatch.setattr(game.camp, "activities", [*game.camp.activities, Toast, Decamp])
    dispatch._game_verbs.cache_clear()
    yield begin(table, "martin")
    dispatch._game_verbs.cache_clear()


def test_plain_fields_with_the_usual_names_keep_their_meanings(extended):
    extended.do("taunt bo rat 2 against toad vermin unarmed")
    assert extended.said[0] == str(
        {"do": "taunt", "who": 1, "target": 3, "against": 4, "side": 1, "weapon": 0}
    )
    ana = extended.player("Ana")
    assert ana.do("taunt target bo").done == "Ana: taunt Bo"
    for line in ("taunt who bo", "force taunt"):
        extended.refusal(line, fracas.ForbiddenError, ana)


def test_declared_fields_are_parsed_completed_and_labelled(extended):
    extended.do("relay ana toad 3 helpers bo")
    assert extended.said[0] == str(
        {"do": "relay", "runner": 0, "mark": 4, "helpers": [1], "pace": 3}
    )
    assert extended.update.done == "Ana: relay Giant Toad (helpers: Bo, 3)"
    assert extended.campaign.completions("relay ana gi")[0] == ["Giant Toad"]


def test_in_a_fight_a_player_names_others_only_as_targets(extended):
    ana = extended.player("Ana")
    assert ana.do("relay ana bo helpers ana").done == "Ana: relay Bo (helpers: Ana)"
    for line in ("relay bo toad", "relay ana toad helpers bo", "relay ana toad helpers toad"):
        assert "their own heroes" in extended.refusal(line, fracas.ForbiddenError, ana)
    refusal = extended.refusal("relay ana toad free", fracas.ForbiddenError, ana)
    assert refusal == 'only the GM can set "free"'


def test_between_fights_a_player_names_others_only_as_targets(extended):
    ana = extended.do("finish").player("Ana")
    assert ana.do("toast bo").done == "Ana: toast Bo"
    for line in ("toast bo ana", "toast ana bo payer bo", "decamp"):
        assert "their own heroes" in extended.refusal(line, fracas.ForbiddenError, ana)


@each_game
def test_our_own_commands_declare_whom_they_name(game):
    game = find_game(game)
    for kind in [*game.commands, *game.camp.activities, *CAMPAIGN_COMMANDS.values()]:
        for name in kind.model_fields.keys() & {"who", "target", "against"}:
            assert "Role" in repr(kind.model_fields[name]), (kind, name)


def test_a_number_before_a_list_s_name_joins_the_list(table):
    assert heard(begin(table, "martin"), "overrule 4 faces faces 5")["faces"] == ["4", "5"]
