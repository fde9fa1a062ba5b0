"""What a browser makes of each new rendering: the right elements, with the user's state kept."""

from itertools import product
from random import Random

import htpy as h
import pytest
from playwright.sync_api import expect

from fracas.web.live.regions import outline, region
from tests.campaign.driver import skirmish
from tests.web.browsing import Table, seat

AWKWARD = ["a", "<b>", "&amp;", '" x="', "it's", "🐭", "a/", " ", "</li>"]
LOAD_MODULES = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const load = (name) => import(new URL(name, main));
    const [morph, controls] = await Promise.all(["morph.js", "controls.js"].map(load));
    window.root = document.getElementById("live");
    window.show = ({html, regions}) => { morph.morphPage(html, regions); controls.syncControls(); };
}"""
# Shows each in turn, and returns those that differ from the browser's own reading of the HTML.
MISMATCHES = """(renderings) => renderings.flatMap((it) => {
    show(it);
    const parsed = Object.assign(document.createElement("div"), {innerHTML: it.whole});
    return root.firstChild.isEqualNode(parsed.firstChild) ? [] : [[root.innerHTML, it.whole]];
})"""
# By then the page knows what is out of sight.
FRAMES_DRAWN = """() => new Promise((done) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)));
})"""
ADDED_AND_REMOVED = """(rendering) => {
    const observer = new MutationObserver(() => {});
    observer.observe(root, {subtree: true, childList: true, characterData: true});
    show(rendering);
    const texts = (nodes) => [...nodes].map((node) => node.textContent);
    return observer.takeRecords().map((it) => [texts(it.addedNodes), texts(it.removedNodes)]);
}"""


@pytest.fixture
def page(gm):
    """Give a real page on which the test can `show` any HTML."""
    gm.go("/campaigns/martin-demo/players").page.evaluate(LOAD_MODULES)
    return gm.page


def rendering(html):
    cut = outline(str(html))
    return {"html": cut.html, "regions": cut.regions, "whole": cut.whole()}


def show(page, *children):
    page.evaluate("it => show(it)", rendering(h.main[children]))


def test_any_rendering_leads_to_any_other(page):
    items = [h.li(data_key="a")["a"], h.li(data_key="b")[h.b["b"]], h.li["plain"], "text"]
    items.append(region(h.li(data_key="b")[region(h.b["b"])]))
    lists = [rendering(h.ol[it]) for size in range(3) for it in product(items, repeat=size)]
    assert page.evaluate(MISMATCHES, [one for pair in product(lists, lists) for one in pair]) == []


def test_a_browser_builds_what_it_would_have_read(page):
    random = Random(1)

    def part(depth):
        text = random.choice(AWKWARD)
        leaves = [text, h.br, h.input(value=text, required=random.random() < 0.5)]
        leaves.append(h.svg(viewBox="0 0 1 1")[h.path(id=text), region(h.g[h.text[text]])])
        if not depth or random.random() < 0.3:
            return random.choice(leaves)
        box = random.choice([h.div, h.section, h.span])
        key = random.choice([None, "one that is keyed", text])
        whole = box(title=text, data_key=key)[[part(depth - 1) for _ in range(random.randrange(4))]]
        return random.choice([whole, region(whole)])

    parts, renderings = [part(3) for _ in range(6)], []
    for _ in range(200):
        parts.insert(random.randrange(6), random.choice([part(3), *parts]))
        del parts[random.randrange(7)]
        renderings.append(rendering(h.main[parts]))
    assert page.evaluate(MISMATCHES, renderings) == []


def test_only_the_ends_of_a_scrolling_log_are_touched(page):
    old, new = (
        h.ol[[h.li(data_key=at)[f"Line {at}"] for at in range(first, first + 50)]]
        for first in (1, 2)
    )
    show(page, old)
    changes = page.evaluate(ADDED_AND_REMOVED, rendering(h.main[new]))
    assert changes == [[[], ["Line 1"]], [["Line 51"], []]]


@pytest.mark.parametrize("wrap", [lambda it: it, region], ids=["plain", "a region"])
def test_what_the_user_has_done_outlasts_changes_all_around_it(page, wrap):
    def form(count, *before):
        return (
            before,
            wrap(
                h.form(data_key="form", title=count)[
                    before,
                    h.input(name="text", value="start", title=count),
                    h.textarea(name="long", title=count)["start"],
                    h.input(name="tick", type="checkbox", title=count),
                    h.select(name="pick", title=count)[h.option["a"], h.option(title=count)["b"]],
                    h.details(title=count)[h.summary["More"], count],
                    h.div(".tall", style="height:20px;overflow:auto")[count, [h.br] * 20],
                ]
            ),
        )

    show(page, form(1, h.p["Soon gone"]))
    page.locator("[name=long]").fill("two\nlines")
    page.locator("[name=tick]").check()
    page.locator("[name=pick]").select_option("b")
    page.locator("summary").click()
    page.locator(".tall").evaluate("box => box.scrollTop = 50")
    page.locator("[name=text]").fill("half typed")
    page.locator("[name=text]").evaluate("box => box.setSelectionRange(2, 4)")
    for count, before in enumerate([[], [], [h.div(data_key="new"), h.input(name="new")]], 2):
        show(page, form(count, *before))
    page.keyboard.type("!")
    values = page.evaluate("Object.fromEntries(new FormData(document.forms[0]))")
    assert values == {
        "new": "",
        "text": "ha! typed",
        "long": "two\nlines",
        "tick": "on",
        "pick": "b",
    }
    assert page.locator("details[open]").inner_text() == "More\n4"
    assert page.locator(".tall").evaluate("box => box.scrollTop") == 50


@pytest.mark.parametrize("beside", [None, h.hr], ids=["in place", "beside a new element"])
def test_attributes_follow_the_server_unless_a_script_keeps_them(page, beside):
    def drawing(**attributes):
        return h.svg(attributes, data_keeps="viewBox", viewBox="0 0 1 1")

    show(page, drawing(fill="red", stroke="red"))
    page.locator("svg").evaluate("it => it.setAttribute('viewBox', '5 5 9 9')")
    show(page, drawing(fill="blue", preserveAspectRatio="none"), beside)
    found = page.locator("svg").evaluate("it => [...it.attributes].map((a) => [a.name, a.value])")
    assert dict(found) == {
        "fill": "blue",
        "preserveAspectRatio": "none",
        "data-keeps": "viewBox",
        "viewBox": "5 5 9 9",
    }


def test_the_server_has_its_way_when_it_changes_a_value_or_opens_a_details(page):
    def form(value, is_open):
        return region(h.div[h.input(value=value), h.details(open=is_open)[h.summary["More"]]])

    def state():
        return page.locator("input").input_value(), page.locator("details[open]").count()

    show(page, form("first", False))
    page.locator("input").fill("typed")
    show(page, form("second", True))
    assert state() == ("second", 1)
    page.locator("summary").click()
    show(page, form("second", True))
    assert state() == ("second", 0)


def test_a_log_that_is_out_of_sight_catches_up(site, tabs):
    table = Table.made(site, "martin").begin(skirmish("martin", ["Ana"]))
    low = tabs(site.port, {"viewport": {"width": 390, "height": 300}}).with_gm_session()
    low.go(f"{table.path}/table")
    table.do("announce a horn sounds")
    low.page.locator(".log li", has_text="a horn sounds").wait_for(state="attached")


def test_a_region_that_is_behind_is_not_taken_for_up_to_date(page):
    def with_log(text):
        log = region(h.ol(data_later=True)[region(h.li[text])])
        return h.div(style="height:5000px"), region(h.section[log])

    show(page, with_log("first"))
    page.evaluate(FRAMES_DRAWN)
    second = rendering(h.main[with_log("second")])
    assert page.evaluate("it => (show(it), show(it), root.textContent)", second) == "first"
    expect(page.locator("#live")).to_have_text("second")


def test_the_title_follows_the_page(site, gm, phone):
    table = Table.made(site, "martin").do("import zherae")
    seat(gm, phone, table.id, "Sam", "Zherae")
    expect(phone.page).to_have_title("Table · Fracas")
    gm.press("Revoke Sam")
    expect(phone.page).to_have_title("Fracas")
