"""What goes over the wire of a hero's notes, and what open pages do when a hero changes hands."""

import json
import re

import pytest

from tests.campaign.heroes import sample
from tests.web.browsing import Table
from tests.web.clients import click, showing, submission, updates_until
from tests.web.servers import bearing, events

SECRET = "Ana is the lost heir"


def table_with(site, notes):
    """Seat Sam as Ana, who has these notes, Al as Bo, and a screen."""
    table = Table.made(site, "martin")
    for hero in ({"name": "Ana", "notes": notes}, {"name": "Bo"}):
        table.do({"do": "import", "document": sample("bladeborn", **hero)})
    table.keys = {
        name: site.post(f"{table.path}/players", json={"name": name, "heroes": own}).json()["key"]
        for name, own in {"Sam": ["Ana"], "Al": ["Bo"], "Screen": []}.items()
    }
    return table


def assign(table, name, *heroes):
    reply = table.api.patch(f"{table.path}/players/{name}", json={"heroes": heroes})
    assert reply.json()["heroes"] == list(heroes)


def all_sent_to(clients, table, name):
    """Return a player's pages, downloads and replies, less the ids that no two campaigns share."""
    player, view = clients(table.api, key := table.keys[name]), table.view
    hero, sent = view["heroes"][0]["name"], []
    for section in ("table", "screen", "party", f"hero?of={hero}"):
        page = player.open(f"/play/{table.id}/{section}")
        sent.append(player.html.replace(page, ""))
    live = player.connect(page)
    for number, label in enumerate(("Export", "Web page"), 1):
        live.send(click(player.html, label, number))
        (action,) = updates_until(live, lambda update: update["actions"])[-1]["actions"]
        sent.append(player.http.get(action["url"]).text)
    for route in ("", "/log", f"/characters/{hero}", f"/characters/{hero}/sheet"):
        sent.append(table.api.get(table.path + route, headers=bearing(key)).text)
    with table.api.stream("GET", f"{table.path}/events", headers=bearing(key)) as stream:
        sent.append(json.dumps(next(events(stream))))
    # A region is named by a digest of its HTML, which may hold those ids.
    unique = rf'{table.id}|{view["revision"]}|data-region="[^"]*"'
    return [re.sub(unique, "", one) for one in sent]


@pytest.mark.slow
def test_nothing_that_another_player_is_sent_depends_on_a_heros_notes(site, clients):
    tables = {notes: table_with(site, notes) for notes in (SECRET, "")}
    noted, plain = tables.values()

    def check(owner, other):
        # The owner goes first, so that anything cached for players has been made for them.
        assert sum(SECRET in one for one in all_sent_to(clients, noted, owner)) == 5
        assert all_sent_to(clients, noted, other) == all_sent_to(clients, plain, other)

    check("Sam", "Al")
    for notes, table in tables.items():
        renamed = sample("bladeborn", name="Ann", notes=notes)
        assign(table.do({"do": "import", "document": renamed, "renaming": "Ana"}), "Al", "Ann")
        table.do("undo")
    check("Al", "Sam")


def test_open_pages_follow_a_hero_that_changes_hands(site, clients):
    table = table_with(site, SECRET)
    sam, screen = (clients(site, table.keys[name]) for name in ("Sam", "Screen"))
    watching = screen.connect(screen.open(f"/play/{table.id}/screen"))
    live = sam.connect(sam.open(f"/play/{table.id}/hero"))
    live.send(click(sam.html, "Export"))
    (download,) = updates_until(live, lambda update: update["actions"])[-1]["actions"]
    assert SECRET in sam.http.get(download["url"]).text
    live.send(click(sam.html, "Print", 2))
    printing = updates_until(live, showing("PDF on"))[-1]

    assign(table, "Screen", "Ana")
    html = updates_until(live, showing("You have no hero now"))[-1]["html"]
    assert "<h1" in html and SECRET not in html and "PDF on" not in html
    assert sam.http.get(download["url"]).status_code == 404
    live.send(submission(printing, {}, 3))
    assert not updates_until(live, showing("The page has moved on"))[-1]["actions"]
    (action,) = updates_until(watching, lambda update: update["actions"])[-1]["actions"]
    assert action["url"] == f"/play/{table.id}/table"


def test_the_gm_changes_a_players_heroes_on_the_players_page(site, clients):
    table, gm = table_with(site, SECRET), clients(site)
    live = gm.connect(gm.open(f"{table.path}/players"))
    live.send(click(gm.html, "Heroes"))
    dialog = updates_until(live, showing("Ana (played by Sam)"))[-1]
    live.send(submission(dialog, {"heroes": [table["Ana"]["id"]]}, 2))
    updates_until(live, lambda update: update["answered"] == 2)
    players = {one["name"]: one["heroes"] for one in site.get(f"{table.path}/players").json()}
    assert players == {"Al": ["Ana"], "Sam": [], "Screen": []}
    asking = {"json": {"heroes": ["Ana"]}, "headers": bearing(table.keys["Sam"])}
    assert site.patch(f"{table.path}/players/Sam", **asking).status_code == 403
