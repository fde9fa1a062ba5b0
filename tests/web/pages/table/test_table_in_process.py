"""What a player's table page renders in fog, and what its handlers do, with no browser."""

import hashlib
import random
import re
from contextlib import closing

import pytest

import fracas
from fracas.campaign import pictures
from fracas.campaign.queries import hints
from fracas.files.maps.pictures import Picture
from fracas.render.tiles import tile_content
from fracas.web.access.network import Network
from fracas.web.campaigns import CampaignRegistry
from fracas.web.jobs.forecast_queue import ForecastQueue
from fracas.web.live.handlers import collecting
from fracas.web.live.regions import outline
from fracas.web.pages.campaign_base import PageContext
from fracas.web.pages.table import explorers
from fracas.web.pages.table.page import TablePage
from fracas.web.pings import Pings
from fracas.web.state import ServerState
from tests.campaign.driver import CampaignDriver, rat, skirmish, with_turns
from tests.campaign.fog.fort import ROWS, enter, fort
from tests.files.maps.made import noise, saved

SQUARE = 8  # pixels


class OpenTable:
    """A player's page, which is refreshed and rendered as a live session would do it."""

    def __init__(self, server, player):
        server.pings = Pings()  # since their numbers run on from one campaign to the next
        self.page = TablePage(PageContext(server, "fort", player, player, "table", "", True))
        self.render()

    def render(self):
        self.page.refresh()
        with collecting() as self.handlers:
            self.html = outline("".join(self.page.render().iter_chunks())).whole()
        # A region is named by a digest of its HTML, which may hold the revision.
        html = re.sub(rf'{self.page.view.revision}|data-region="[^"]*"', "", self.html)
        # A tile's name is as good as random, so what it leads to is compared instead.
        return re.sub(
            r"(?<=/tiles/)\w+", lambda name: hashlib.sha256(tile_content(name[0])).hexdigest(), html
        )

    def handler(self, event, of):
        """Return a handler of the latest rendering. `of` is the key of its element."""
        tags = (tag for tag in re.findall("<[^>]*>", self.html) if f'data-key="{of}"' in tag)
        found = next(filter(None, (re.search(rf'data-{event}="(\d+)"', tag) for tag in tags)))
        return self.handlers[int(found[1])]

    def send(self, handler, value):
        self.page.refresh()
        self.page.notice = None
        try:
            handler(value)
        except fracas.FracasError as error:
            self.page.show_error(error)
        self.page.after_event()


@pytest.fixture
def server(monkeypatch):
    """Give a server's state. Ways are sent at once, and no other process is started."""
    monkeypatch.setattr(ForecastQueue, "set_requests", lambda *_: None)
    monkeypatch.setattr(explorers, "PUT_OFF_SECONDS", 0)
    monkeypatch.setattr(pictures, "map_picture", lambda raw: Picture(raw, (104, 32)))
    monkeypatch.setattr(pictures, "portrait_picture", lambda raw: Picture(raw, (8, 8)))
    with closing(ServerState(CampaignRegistry(None, "key"), Network(0, False, print))) as state:
        yield state


def start_with_a_cellar(path, game, seed):
    """Start the fort. Beyond the wall at x = 9, its pixels, walls and creatures are random."""
    path.parent.mkdir()
    table, dice = CampaignDriver(path), random.Random(seed)
    blast = {"range": 60, "radius": 15, "damage": "1d4"}
    table.campaign.add({"game": game, "house_rules": {"specials": {"Blast": blast}}})
    image = noise(13 * SQUARE, 4 * SQUARE)
    image.paste(noise(3 * SQUARE, 4 * SQUARE, seed), (10 * SQUARE, 0))
    picture = table.campaign.pictures.import_map(saved(image), "fort.png", (13, 4)).map["picture"]
    rows = [row[:9] + dice.choice("#WS") + ".." + dice.choice(".#cDLS") for row in ROWS]
    # They come first, and would take the label of the guard whom the party meets.
    unseen = [rat(game, name, at=[10, y]) for y, name in enumerate(["Guard", "Gua"][: seed % 3])]
    encounter = fort(game, rows, [*unseen, rat(game, "Guard", at=[7, 1])], picture=picture)
    encounter["sides"]["Party"][0]["specials"] = ["Blast"]
    encounter["sides"]["Party"] += [rat(game, "Spy", at=[11, 3], hidden=True)] * len(unseen[:1])
    table.campaign.start(encounter, seed=1)
    if unseen:
        portrait = table.campaign.portraits.keep(saved(noise(8, 8)))
        table.do({"do": "token", "who": "Spy", "portrait": portrait}, "move Spy 11,0")
    return table


@with_turns
def test_two_worlds_that_differ_only_in_the_unseen_give_the_same_page(tmp_path, server, game):
    tables = [start_with_a_cellar(tmp_path / str(it) / "fort.fracas", game, it) for it in (2, 3)]
    pages = [OpenTable(server, table.player("Ana")) for table in tables]

    def same_page():
        first, second = (page.render() for page in pages)
        assert first.split("><") == second.split("><")  # a diff of one long line takes minutes
        return first

    def gm(*commands):
        for table in tables:
            table.do(*commands)
        return same_page()

    def ana(event, value, of="map"):
        for page in pages:
            page.send(page.handler(event, of), value)
        return same_page()

    def drag(x, y, how="move"):
        return ana("drop", ["Ana", how, [x, y], None])

    assert "/tiles/" in same_page() and "ways" in same_page()
    assert "The party has not seen column 10, row 0" in drag(10, 0)
    assert "Only the GM can" in drag(10, 0, "place")
    assert "Ana points at column 11, row 1" in ana("ping", [11, 1])
    assert "&#34;kind&#34;:&#34;move&#34;" in drag(3, 1)
    assert "Guard, of Vermin, at column 7, row 1" in ana(
        "pick", str(pages[0].page.map.scenery.doors[0].id), "doors"
    )
    for table in tables:  # virtual dice depend on how many have rolled
        table.do("dice real everyone", "begin")
        while prompt := table.view.prompt:
            table.do({"Ana": "10", "Bo": "2", "Spy": "3"}.get(prompt.who, "1"))
    tables[0].do("set health Gua 0", "place Spy 11,1", "set terrain 12,0 wall")
    assert "Shaded: in reach" in gm("place Ana 6,1")
    assert "chosen" in ana("pick", "Guard", "tokens")
    for page in pages:
        page.send(page.page.state.pick_special, "Blast")
    same_page()
    assert "what Blast would cover" in ana("hover", [8, 1])


def start_on_a_foggy_field(path, seed):
    """Start on a field 104 m wide. From 80 m east, its pixels and creatures are random."""
    path.parent.mkdir()
    table, game = CampaignDriver(path), "questfrp"
    table.campaign.add({"game": game, "house_rules": {}})
    image = noise(104, 32)
    image.paste(noise(24, 32, seed), (80, 0))
    drawn = table.campaign.pictures.import_map(saved(image), "field.png", (104, 32)).map
    # They come first, and would take the label of the guard whom the party meets.
    unseen = [rat(game, name, at=[90, 10]) for name in ["Guard", "Gua"][: seed % 3]]
    foes = [*unseen, rat(game, "Guard", at=[20, 10])]
    encounter = skirmish(game, ["Ana"], foes, map=drawn, fog=True)
    encounter["sides"]["Party"][0]["at"] = [10, 10]
    table.campaign.start(encounter, seed=1, held=True)
    return table


def test_two_fields_that_differ_only_under_the_fog_give_the_same_page(tmp_path, server):
    tables = [start_on_a_foggy_field(tmp_path / str(it) / "fort.fracas", it) for it in (2, 3)]
    pages = [OpenTable(server, table.player("Ana")) for table in tables]

    def gm(*commands):
        for table in tables:
            table.do(*commands)
            # The foes stand still. Virtual dice would depend on how many have rolled.
            while (prompt := table.view.prompt) or table.up not in ("Ana", None):
                if prompt and prompt.dice:
                    table.do({"Ana": "3", "Gua": "5", "Guard 1": "7"}.get(prompt.who, "18"))
                else:
                    table.do("no" if prompt else "wait")
        first, second = (page.render() for page in pages)
        assert first.split("><") == second.split("><")
        return first

    assert "/tiles/" not in gm("dice real everyone")
    in_fog = gm("begin")
    assert "No foe is in sight" in in_fog and "Guard" not in in_fog
    lifted = gm("lift fog 0,0 to 40,30")
    assert "/tiles/" in lifted and "Guard, of Vermin, at 20 metres east" in lifted
    tables[0].do("place Gua 95,20", "set health Gua 0")
    assert "Ana sets off" in gm("move 12,10")
    gm("wait")
    assert "Guard, of Vermin" not in gm("lower fog 16,0 to 40,30")
    for table in tables:
        table.do("lift fog 78,0 to 103,30")
    assert ["at 95 metres east" in page.render() for page in pages] == [True, False]


def test_the_second_of_two_who_tap_a_shut_door_does_not_shut_it(tmp_path, server):
    table, ana = enter(tmp_path / "fort.fracas", fort("martin", foes=[]))
    table.do("place Ana 3,1", "place Bo 3,2")
    door = table.view.fight.doors[0].id
    bo = OpenTable(server, table.player("Bo"))
    tap = bo.handler("pick", "doors")
    ana.do({"do": "open door", "door": door})
    bo.send(tap, str(door))
    assert table.view.fight.doors[0].state == "open"


@pytest.mark.parametrize(
    ("event", "value"),
    [("point", [60, 60]), ("steer", [0, 0]), ("drop", ["Ana", "move", [1, 1], None])],
)
def test_a_click_on_a_map_that_has_gone_is_told_so(tmp_path, server, event, value):
    table, ana = enter(tmp_path / "fort.fracas", fort("martin"))
    page = OpenTable(server, ana)
    table.do("finish")
    page.send(page.handler(event, "map"), value)
    assert page.page.notice.lines == ["The fight has ended since you saw it"]


def test_a_special_stays_aimed_while_another_player_replies_to_a_request(tmp_path, server):
    table, encounter = CampaignDriver(tmp_path / "ours.fracas"), skirmish("martin")
    zap = {"range": 30, "damage": "d4"}
    table.campaign.add({"game": "martin", "house_rules": {"specials": {"Zap": zap}}})
    encounter["sides"]["Party"][0]["specials"] = ["Zap"]
    page = OpenTable(server, table.begin(encounter).do("ask bo notice").player("Ana"))
    state = page.page.state
    page.send(state.pick_special, "Zap")
    page.render()
    table.do("reply bo")
    page.render()
    assert state.aimed_special.target == "Rat"
    table.do(state.aimed_special.offer.command)
    page.render()
    assert state.aimed_special is None


@pytest.mark.slow
def test_a_hint_is_worked_out_in_a_worker(tmp_path, server, monkeypatch):
    table = CampaignDriver(tmp_path / "ours.fracas").begin(skirmish("martin", ["Ana"]))
    page, here = OpenTable(server, table.campaign), table.campaign.advice()
    monkeypatch.delattr(hints, "from_compact_json")  # so that this process cannot search
    assert page.page.actions.hint() == here
