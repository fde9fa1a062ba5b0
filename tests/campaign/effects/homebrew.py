"""House rules with effects and specials, and a campaign that has them."""

from fracas.files.source import open_source
from fracas.gamekit.registry import find_game
from tests.campaign.driver import CASTS, rat, skirmish


def a_test(game):
    return find_game(game).effect_terms.tests(find_game(game).book)[0]


def tonic(game):
    return {"effects": ["Lucky"], "used_up": True} | ({"cost": 1} if game == "nezdriodel" else {})


def rules(game, **more):
    save = {"test": a_test(game), "against": 12}
    effects = {
        "Hallowed": {"attack": 1, "rounds": 3},
        "Lucky": {"tests": 2, "hours": 2},
        "Hexed": {"defense": -1},
        "Mending": {"each_round": {"healing": "d4"}, "minutes": 2},
        "Venom": {"each_round": {"damage": "d4"}, "hours": 1},
        "Proof": {"immune": ["Venom"], "hours": 1},
        "Keen": {"damage": "d6"},
    }
    specials = {
        "Salve": {
            "healing": 2,
            "uses": 1,
            "per": "day",
            "cost": find_game(game).effect_terms.costs[1],
        },
        "Rally": {"targets": "allies", "effect": "Hallowed", "uses": 1},
        "Hot Breath": {"cone": 900, "damage": "2d6", "save": save},
        "Bomb": {"range": 900, "radius": 900, "damage": "d6"},
        "Dart": {"range": 900, "to_hit": 8, "damage": "d8"},
    }
    tables = {"effects": effects, "specials": specials}
    tables |= {name: tables.get(name, {}) | rows for name, rows in more.items()}
    return {"do": "import", "document": {"game": game, "house_rules": tables}}


def sample(game, name, **keys):
    """Return the game's sample hero under another name, with these keys added."""
    path = find_game(game).samples()[CASTS[game][0]]
    return open_source(path).data | {"name": name} | keys


def begin(table, game, foes=None, **ana):
    """Start a fight of Ana, who has these keys, and Bo against a rat. Ana is up."""
    party = [{"character": sample(game, "Ana", **ana)}, {"character": sample(game, "Bo")}]
    encounter = skirmish(game) | {"sides": {"Heroes": party, "Vermin": foes or [rat(game)]}}
    return table.begin(encounter).until_up("Ana")


def at_camp(table, game, **ana):
    heroes = [sample(game, "Ana", **ana), sample(game, "Bo")]
    return table.do(rules(game), *({"do": "import", "document": one} for one in heroes))


def left(one):
    """Map each effect on a hero or combatant to the time that it has left."""
    return {it.name: it.rounds or it.turns or it.minutes for it in one.effects}
