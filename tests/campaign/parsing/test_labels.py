"""What Undo and Redo call commands."""

import re

import pytest

from fracas.campaign.history import CAMPAIGN_COMMANDS, downtime_commands
from fracas.campaign.parsing.labels import SHARED_WORDINGS
from fracas.gamekit.commands.common import commands_of
from fracas.gamekit.registry import find_game
from tests.campaign.driver import CASTS, rat, skirmish

HALF_ACTION = {"using": "melee", "length": "1/2", "dual": False, "mighty_blow": 0}


def test_a_label_is_a_plain_phrase(table):
    table.begin(skirmish("martin", ["Ana", "Bo"], [rat("martin", "Cluny [the {who}]")]))
    for command, label in [
        ("place ana 5,2", "put Ana at column 5, row 2"),
        ({"do": "rename", "who": "Cluny", "name": "Cluny"}, "rename Cluny [the {who}] to Cluny"),
        ("place cluny 6,2", "put Cluny at column 6, row 2"),
        ("set hidden cluny", "hide Cluny"),
        ("set hidden cluny not hidden", "reveal Cluny"),
        ("set health bo 0", "set the health of Bo to 0"),
        ("damage ana bo 1 fire", "deal 1 damage to Ana and Bo (fire)"),
        ("set condition cluny stunned 2", "make Cluny Stunned for 2 turns"),
        ("set condition cluny stunned off", "stop Cluny being Stunned"),
        (
            {"do": "attack", "target": "Cluny", **HALF_ACTION},
            "Ana: attack Cluny, melee, for 1/2 action",
        ),
    ]:
        assert table.do(command).view.undo == label
    assert table.do("undo").update.done == f"Undone: {label}"


@pytest.mark.parametrize("key", [None, *CASTS])
def test_every_wording_is_of_a_command_and_names_its_fields(key):
    games = [find_game(one) for one in ([key] if key else CASTS)]
    kinds = [*CAMPAIGN_COMMANDS.values()]
    for game in games:
        kinds += [*commands_of(game).values(), *downtime_commands(game).values()]
    for verb, wording in (games[0].phrases["labels"] if key else SHARED_WORDINGS).items():
        fields = [{*kind.model_fields, "duration"} for kind in kinds if kind.verb == verb]
        assert fields and {*re.findall(r"\{(\w+)", wording)} <= set().union(*fields), verb
