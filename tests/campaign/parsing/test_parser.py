"""Commands as people say them."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fracas
from fracas.campaign.parsing import parser
from fracas.campaign.views.visibility import Viewer
from tests.campaign.driver import each_game, rat, skirmish, story


def heard(table, line):
    with table.campaign._open():
        return parser.parse_command(line, table.campaign._words(Viewer()))


def begin(table, game):
    foes = [rat(game, count=2), rat(game, "Giant Toad")]
    return table.begin(skirmish(game, ["Ana", "Bo"], foes)).until_up("Ana")


@pytest.mark.parametrize(
    ("game", "line", "verb", "arguments"),
    [
        ("martin", "pay 5 to ana from bo", "pay", {"money": "5", "target": "Ana", "who": "Bo"}),
        ("martin", "pay ana 5 from bo", "pay", {"money": "5", "target": "Ana", "who": "Bo"}),
        ("martin", "find bo 3 apples", "find", {"who": "Bo", "count": "3", "item": "apples"}),
        ("nezdriodel", "buy bo 2 whips", "buy", {"who": "Bo", "count": "2", "item": "Whip"}),
        ("martin", "improvise tell bo a secret", "improvise", {"deed": "tell bo a secret"}),
        ("martin", "improvise Bo gets 2 chairs", "improvise", {"deed": "Bo gets 2 chairs"}),
        ("martin", "attack rat 2", "attack", {"target": "Rat 2"}),
        (
            "martin",
            "HIT the toad with mighty blow 2",
            "attack",
            {"target": "Giant Toad", "mighty_blow": "2"},
        ),
        (
            "martin",
            "attack rat 1 1/8 unarmed",
            "attack",
            {"target": "Rat 1", "length": "1/8", "using": "unarmed"},
        ),
        ("martin", "move to 3, -4", "move", {"to": "3,-4"}),
        ("martin", "damage rat 2 5", "damage", {"who": ["Rat 2"], "amount": "5"}),
        (
            "martin",
            "damage rat 1, rat 2 and bo for 2d6+1",
            "damage",
            {"who": ["Rat 1", "Rat 2", "Bo"], "amount": "2d6+1"},
        ),
        (
            "martin",
            "stunned toad for 2 turns",
            "set condition",
            {"condition": "Stunned", "who": "Giant Toad", "turns": "2"},
        ),
        (
            "martin",
            "clear bo prone",
            "set condition",
            {"on": False, "who": "Bo", "condition": "Prone"},
        ),
        (
            "martin",
            "effect bo on fire for 3 rounds",
            "effect",
            {"who": ["Bo"], "name": "fire", "rounds": "3"},
        ),
        ("martin", 'effect bo "on fire"', "effect", {"who": ["Bo"], "name": "on fire"}),
        ("martin", "prepare for comes adjacent", "prepare", {"trigger": "comes adjacent"}),
        ("martin", "set terrain 1,2 drop 20", "set terrain", {"at": "1,2", "terrain": "drop 20"}),
        (
            "martin",
            "improvise throw sand at Bo cost 1/4 skill heal wound vs heroic",
            "improvise",
            {
                "deed": "throw sand at Bo",
                "cost": "1/4",
                "skill": "Heal Wound",
                "difficulty": "Heroic",
            },
        ),
        ("martin", "note  loot is   shared", "note", {"text": "loot is   shared"}),
        ("martin", "autopilot vermin off", "autopilot", {"who": ["Vermin"], "on": False}),
        (
            "martin",
            "standing ana prompt attack yes",
            "standing",
            {"who": ["Ana"], "reaction": "prompt attack", "answer": "yes"},
        ),
        (
            "martin",
            "reinforce vermin with 3 grunt at 4,4 hidden",
            "reinforce",
            {"side": "Vermin", "count": "3", "enemy": "Grunt", "at": "4,4", "hidden": True},
        ),
        (
            "martin",
            "test bo athletics climbing vs 12",
            "test",
            {"who": "Bo", "skill": "Athletics (climbing)", "difficulty": "12"},
        ),
        (
            "nezdriodel",
            "attack rat 2 with greataxe",
            "attack",
            {"target": "Rat 2", "weapon": "Greataxe"},
        ),
        (
            "nezdriodel",
            "buy bo bravehold brew 2",
            "buy",
            {"who": "Bo", "item": "Bravehold Brew", "count": "2"},
        ),
        ("nezdriodel", "award 5 xp and money 1g 5s", "award", {"xp": "5", "money": "1g 5s"}),
        (
            "questfrp",
            "move to rat 1 dodging short 10",
            "move",
            {"target": "Rat 1", "dodging": True, "short": "10"},
        ),
        ("questfrp", "draw dagger and stow", "draw", {"weapon": "Dagger", "stow": True}),
        (
            "questfrp",
            "damage bo 3d8 in the left leg",
            "damage",
            {"who": ["Bo"], "amount": "3d8", "location": "Left Leg"},
        ),
        ("questfrp", "cover head, chest", "cover", {"locations": ["Head", "Chest"]}),
    ],
)
def test_words_go_to_the_right_fields(table, game, line, verb, arguments):
    assert heard(begin(table, game), line) == {"do": verb, **arguments}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("atack rat 1", 'unknown command "atack"; did you mean "attack"?'),
        ("attack gaint toad", 'unknown combatant "gaint toad"; did you mean "Giant Toad"?'),
        ("attack rat 9", '"9" does not fit'),
        ("pay 5 to ana", "something is missing"),
        ("rest 8", '"8" does not fit'),
        ("effect bo Slowed 1 fortnight", "does not fit"),
        ("overrule damage 6", "as in: faces 6"),
        ("note", "say: note TEXT"),
        ("attack", "something is missing; say: attack TARGET"),
        ("move yonder", '"yonder" does not fit; say: move TO'),
        ("draw spoon", 'unknown weapon "spoon"'),
        ("damage bo 5000000d6", "past the limit"),
        ("set health bo -3", "at least 0"),
        ("", "no command"),
    ],
)
def test_a_slip_is_explained(table, line, message):
    assert message in begin(table, "martin").refusal(line, fracas.UnreadableError)


def test_completion_offers_verbs_and_then_names(table):
    complete = begin(table, "martin").campaign.completions
    assert complete("atta") == (["attack"], 4)
    assert complete("attack r")[0][:2] == ["Rat 1", "Rat 2"]
    assert complete("attack giant t") == (["Giant Toad"], 7)
    assert complete("set h") == (["set hidden", "set health"], 5)


@each_game
def test_every_command_has_help(table, game):
    begin(table, game)
    for commands in (table.campaign.commands(), table.do("finish").campaign.commands()):
        assert [one.verb for one in commands if not one.summary] == []


@pytest.mark.slow
@each_game
@settings(max_examples=250, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_any_words_are_carried_out_or_refused_cleanly(table, game, data):
    if not table.view.fights and not table.view.fight:
        begin(table, game)
        table.before = story(table.campaign)
    verb = data.draw(
        st.sampled_from([one.verb for one in table.campaign.commands() if one.verb != "undo"])
    )
    known = table.campaign.completions(verb + " ")[0]
    odd = [
        "0",
        "1",
        "3",
        "1000000",
        "-1",
        "2,2",
        "1000000,1000000",
        "2d6",
        "off",
        '"',
        "{a: [}",
        "{}",
        "\x00",
        "ana",
        "rat 1",
    ]
    words = data.draw(st.lists(st.sampled_from(odd) | st.sampled_from(known or odd), max_size=4))
    done = 0
    for line in ["finish"] * data.draw(st.integers(0, 1)) + [" ".join([verb, *words])]:
        try:
            table.do(line)
            done += 1
        except fracas.FracasError as error:
            assert not isinstance(error, fracas.StorageError)
    while story(table.campaign) != table.before:
        table.do("undo")
        done -= 1
    assert done >= 0
