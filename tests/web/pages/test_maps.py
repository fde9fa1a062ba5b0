"""Maps with pictures, doors and fog: made in the editor, and played by touch on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.campaign.driver import CASTS, rat, skirmish
from tests.files.maps.made import noise, saved
from tests.web.browsing import PHONE, Table, seat


def tap(tab, x, y):
    tab.act(lambda: tab.page.touchscreen.tap(*tab.point(x, y)))


class Fingers:
    """Real touches on a tab's screen."""

    def __init__(self, tab):
        self.tab, self.session = tab, tab.context.new_cdp_session(tab.page)

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def drag(self, name, to):
        """Drag a token to a pixel, and keep hold of it there."""
        self.touch("touchStart", middle_of(self.tab.token(name).locator(".shape")))
        self.touch("touchMove", to)

    def lift(self):
        self.touch("touchEnd")

    def pinch_out(self):
        """Spread two fingers on the middle of the map, to twice as far apart."""
        x, y = middle_of(self.tab.page.locator(".viewport"))
        for kind, gap in (("touchStart", 40), ("touchMove", 80)):
            self.touch(kind, (x - gap, y), (x + gap, y))
        self.lift()


def middle_of(element):
    box = element.first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def scale_of(tab):
    return tab.page.locator(".map").evaluate("map => map.getScreenCTM().a")


def label_of(tab):
    return expect(tab.page.locator(".map-label"))


def events_sent(tab):
    return int(tab.page.locator("#live").get_attribute("data-handled"))


@pytest.mark.parametrize("game", ["martin", "nezdriodel"])
def test_a_player_explores_by_touch(site, gm, phone, game):
    encounter = skirmish(game, ["Ana"], [rat(game, at=[9, 1])], fog=True)
    encounter["sides"]["Party"][0]["at"] = [1, 1]
    encounter["map"] = {
        "rows": ["." * 12] * 3,
        "walls": [[[5, 0], [5, 1]], [[5, 2], [5, 3]]],
        "doors": [{"from": [5, 1], "to": [5, 2]}],
    }
    table = Table.made(site, game).do({"do": "start", "encounter": encounter})
    seat(gm, phone, table.id, "Pat", "Ana")
    phone.go(f"/play/{table.id}/table")
    expect(phone.page.locator(".fog .unknown")).to_have_attribute(
        "d", "M5 0h7v1h-7zM5 1h7v1h-7zM5 2h7v1h-7z"
    )
    phone.act(phone.token("Ana").tap)
    tap(phone, 2, 1)
    fingers = Fingers(phone)
    fingers.drag("Ana", phone.point(7, 1))
    label_of(phone).to_have_text("No known way within 20 squares.")
    fingers.touch("touchMove", phone.point(4, 1))
    label_of(phone).to_have_text(
        {"martin": "2 paces", "nezdriodel": "10 feet"}[game] + ". Cost: free."
    )
    phone.at(table.do("announce meanwhile").view["revision"]).act(fingers.lift)
    assert table["Ana"]["at"] == [4, 1] and "Rat" not in phone.wire()
    before = scale_of(phone)
    fingers.pinch_out()
    tap(phone, 4.6, 1)
    expect(phone.token("Rat")).to_be_attached()
    assert scale_of(phone) == pytest.approx(2 * before, rel=0.02)

    gm.go(f"{table.path}/table").click_square(5, 1)
    gm.press("Change the open door…").press("Locked")
    assert [door["state"] for door in table.view["fight"]["doors"]] == ["locked"]


def test_a_backdrop_shows_where_the_gm_lifts_the_fog_by_touch(site, phone, tmp_path):
    table = Table.made(site, "questfrp").do(f"import {CASTS['questfrp'][0]}")
    (path := tmp_path / "glade.png").write_bytes(saved(noise(200, 100)))
    gm = phone.with_gm_session().go(f"{table.path}/encounters")
    gm.act(lambda: gm.upload("Import one", path)).fill("Metres across", 10).follow("Use it")
    gm.press("Add enemies to Foes").press(f"Add {CASTS['questfrp'][1]}").press("Close")
    gm.follow("Start the fight").press("Reveal").press("Rectangle")
    picture = gm.page.locator(".picture image[href]")

    def pixel(x, y):  # of 10 by 5 metres
        box = picture.bounding_box()
        return box["x"] + x / 10 * box["width"], box["y"] + y / 5 * box["height"]

    for corner in ((0.1, 0.1), (4, 2)):
        gm.act(lambda corner=corner: gm.page.touchscreen.tap(*pixel(*corner)))
    lifted = ["ooooo     "] * 3 + [" " * 10] * 2
    assert table.view["fight"]["fog"]["rows"] == lifted

    fingers = Fingers(gm.press(re.compile("^Undo")))
    for kind, at in (("touchStart", (0.1, 0.1)), ("touchMove", (2, 1)), ("touchMove", (4, 2))):
        fingers.touch(kind, pixel(*at))
    gm.act(fingers.lift)
    assert table.view["fight"]["fog"]["rows"] == lifted

    gm.press("Fine brush")
    for kind, x in (("touchStart", 2.5), ("touchMove", 5.5), ("touchMove", 8.5)):
        fingers.touch(kind, pixel(x, 4.5))
    gm.act(fingers.lift)
    assert table.view["fight"]["fog"]["rows"][4] == "  ooooooo "
    assert table.do("undo").view["fight"]["fog"]["rows"] == lifted


def test_a_drag_in_a_turn_shows_whom_it_provokes_and_can_be_given_up(site, gm, phone):
    foes = [rat("martin", at=[4, 3])]
    encounter = skirmish("martin", ["Ana"], foes, map=["." * 12] * 7)
    encounter["sides"]["Party"][0]["at"] = [3, 3]
    table = Table.made(site, "martin").begin(encounter, "standing rat prompt attack no")
    seat(gm, phone, table.id, "Pat", "Ana")
    fingers, away = Fingers(phone), phone.point(1, 3)
    fingers.drag("Ana", away)
    label_of(phone).to_contain_text(re.compile(r"^2 paces. Cost: .*Provokes Rat.$"))
    fingers.touch("touchStart", away, phone.point(8, 3))
    fingers.lift()
    fingers.drag("Ana", (200, 700))
    label_of(phone).to_have_text("Let go to cancel")
    fingers.lift()
    expect(phone.page.locator(".ghost")).to_have_count(0)
    assert events_sent(phone) == 0

    fingers.drag("Ana", away)
    phone.at(table.do("end turn").view["revision"]).act(fingers.lift).see("Ana is not up")
    expect(phone.page.locator(".ghost")).to_have_count(0)
    phone.at(table.do("undo").view["revision"])
    fingers.drag("Ana", phone.point(1, 3))
    phone.act(fingers.lift)
    assert table["Ana"]["at"] == [1, 3]
    listed = phone.page.get_by_role("list", name="Tokens on the map").get_by_role("listitem")
    expect(listed).to_have_text(
        [
            "Ana, of Party, at column 1, row 3: unhurt, up now.",
            "Rat, of Vermin, at column 4, row 3: unhurt.",
        ]
    )

    gm.go(f"{table.path}/table")
    mouse, keys = gm.page.mouse, gm.page.keyboard
    for give_up in (True, False):
        mouse.move(*gm.point(4, 3))
        mouse.down()
        mouse.move(*gm.point(10, 5 + give_up))
        label_of(gm).to_have_text("Put Rat here: 6 paces")
        if give_up:
            keys.press("Escape")
            mouse.up()
    gm.act(mouse.up)
    assert table["Rat"]["at"] == [10, 5] and events_sent(gm) == 1

    gm.button("Ruler").press("Enter")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"):
        keys.press(key)
    label_of(gm).to_have_text("3 paces")
    revision = table.view["revision"]
    tap(phone, 2, 2)
    gm.button("Ping").press("Enter")
    keys.press("ArrowUp")
    gm.act(lambda: keys.press("Enter"))
    phone.see("GM points at column 1, row 2.")
    assert table.view["revision"] == revision
    tap(phone, 2, 2)  # the second of the two that move
    assert table["Ana"]["at"] == [2, 2]


def test_a_drag_on_a_field_gives_the_time_and_orders_the_move(site, gm, phone):
    encounter = skirmish("questfrp", ["Ana"], [rat("questfrp")], distance=40)
    table = Table.made(site, "questfrp").begin(encounter)
    while table.view["fight"]["up"] != "Ana":
        table.do("wait")
    seat(gm, phone, table.id, "Pat", "Ana")
    fingers = Fingers(phone)
    fingers.drag("Ana", middle_of(phone.token("Rat").locator(".shape")))
    label_of(phone).to_contain_text("To Rat: 40 metres, about")
    shown = re.search(r"(\d+) subphases", phone.page.locator(".map-label").inner_text())[1]
    phone.act(fingers.lift)
    move = next(one for one in table.log if one["kind"] == "moves")
    assert (move["who"], move["whom"], move["amount"]) == ("Ana", "Rat", int(shown))
    before = scale_of(phone)
    fingers.pinch_out()
    assert scale_of(phone) == pytest.approx(2 * before, rel=0.02) and events_sent(phone) == 1


@pytest.mark.parametrize(("rat_at", "words"), [([3, 3], "attack rat"), ([4, 3], "auto")])
def test_the_camera_stays_on_a_turn_before_it_goes_to_whoever_is_up(site, tabs, rat_at, words):
    rats = [rat("nezdriodel", at=rat_at, surprised=True)]
    encounter = skirmish("nezdriodel", ["Ana", "Bo"], rats, map=["." * 40] * 7)
    for hero, at in zip(encounter["sides"]["Party"], ([2, 3], [37, 3]), strict=True):
        hero["at"] = at
    table = Table.made(site, "nezdriodel").begin(encounter)
    while table.view["fight"]["up"] != "Ana":
        table.do("end turn")
    gm = tabs(site.port, PHONE, reduced_motion="no-preference").with_gm_session()
    gm.page.clock.install(time=0)
    gm.go(f"{table.path}/table")
    gm.page.clock.pause_at(gm.page.evaluate("Date.now()") / 1000 + 5)
    gm.at(table.do(words).view["revision"]).page.clock.run_for(200)
    assert table.view["fight"]["up"] == "Bo"
    expect(gm.token("Ana")).to_be_in_viewport(ratio=0.99)
    gm.page.clock.run_for(1000)
    expect(gm.token("Bo")).to_be_in_viewport(ratio=0.99)


def test_a_move_is_animated_once_and_a_phone_shows_the_target_whole(site, tabs):
    encounter = skirmish("martin", ["Ana"], [rat("martin", at=[16, 3])], map=["." * 30] * 7)
    encounter["sides"]["Party"][0]["at"] = [3, 3]
    table = Table.made(site, "martin").begin(encounter)
    gm = tabs(site.port, PHONE, reduced_motion="no-preference").with_gm_session()
    gm.page.add_init_script(
        """animated = [];
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, ms) {
            if (this.closest(".map")) animated.push([...new Set(frames.map((it) => it.transform))]);
            return animate.call(this, frames, ms);
        };"""
    )
    gm.go(f"{table.path}/table")
    for command in ({"do": "move", "to": [5, 3], "via": [[4, 2]]}, "undo"):
        gm.at(table.do(command).view["revision"])
    # The middles of 3,3, 4,2 and 5,3, with squares 40 wide.
    path = ["translate(140px,140px)", "translate(180px,100px)", "translate(220px,140px)"]
    assert gm.page.evaluate("animated") == [path]
    assert gm.at(table.do("redo").view["revision"]).go(gm.page.url).page.evaluate("animated") == []
    gm.act(gm.page.locator(".targets .chip").tap)
    for name in ("Ana", "Rat"):
        expect(gm.token(name)).to_be_in_viewport(ratio=0.99)
