"""A small fort in fog: a hall, a guardroom behind a door, and a cellar behind another."""

from tests.campaign.driver import CASTS, CampaignDriver, rat

ROWS = [
    "....#....#...",
    "....D....#...",
    "....#....D...",
    "....#....#...",
]
LEGEND = {"D": "door", "L": "locked door", "S": "secret door", "W": "wall", "c": "half cover"}
GUARD, COOK = (7, 1), (12, 0)


def fort(game, rows=ROWS, foes=None, fog=True, **lines):
    places = {"Ana": [0, 1], "Bo": [0, 3]}
    party = [{"character": CASTS[game][0], "name": name, "at": at} for name, at in places.items()]
    if foes is None:
        foes = [rat(game, "Guard", at=list(GUARD)), rat(game, "Cook", at=list(COOK))]
    return {
        "game": game,
        "name": "Fort",
        "fog": fog,
        "map": {"rows": rows, "legend": LEGEND, **lines},
        "sides": {"Party": party, "Vermin": foes},
    }


def enter(path, encounter):
    """Start an encounter, and return the GM's driver and Ana's player's campaign."""
    table = CampaignDriver(path)
    table.campaign.start(encounter, seed=1)
    return table, table.player("Ana")


def names(campaign):
    return [one.name for one in campaign.view().fight.combatants]


def terrain(campaign, x, y):
    fight = campaign.view().fight
    return fight.legend[fight.map[y][x]]


def texts(campaign):
    return [line.text for line in campaign.log()]
