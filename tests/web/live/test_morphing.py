"""What a browser makes of each new rendering: the right elements, with the user's state kept."""

from itertools import product
from random import Random

import htpy as h
import pytest
from playwright.sync_api import expect

from tests.campaign.driver import skirmish
from tests.web.browsing import Table, seat

AWKWARD = ["a", "<b>", "&amp;", '" x="', "it's", "🐭", "a/", " ", "</li>"]
LOAD_MODULES = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const load = (name) => import(new URL(name, main));
    const [morph, controls] = await Promise.all(["morph.js", "controls.js"].map(load));
    window.root = document.getElementById("live");
    window.show = (html) => { morph.morphPage(html); controls.syncControls(); };
}"""
# Shows each in turn, and returns those that differ from the browser's own reading of the HTML.
MISMATCHES = """(renderings) => renderings.flatMap((html) => {
    show(html);
    const parsed = Object.assign(document.createElement("div"), {innerHTML: html});
    return root.firstChild.isEqualNode(parsed.firstChild) ? [] : [[root.innerHTML, html]];
})"""
ADDED_AND_REMOVED = """(html) => {
    const observer = new MutationObserver(() => {});
    observer.observe(root, {subtree: true, childList: true, characterData: true});
    show(html);
    const texts = (nodes) => [...nodes].map((node) => node.textContent);
    return observer.takeRecords().map((it) => [texts(it.addedNodes), texts(it.removedNodes)]);
}"""


@pytest.fixture
def page(gm):
    """Give a real page on which the test can `show` any HTML."""
    gm.go("/campaigns/martin-demo/players").page.evaluate(LOAD_MODULES)
    return gm.page


def show(page, *children):
    page.evaluate("html => show(html)", str(h.main[children]))


def test_any_rendering_leads_to_any_other(page):
    items = [h.li(data_key="a")["a"], h.li(data_key="b")[h.b["b"]], h.li["plain"], "text"]
    lists = [str(h.ol[chosen]) for size in range(3) for chosen in product(items, repeat=size)]
    assert page.evaluate(MISMATCHES, [one for pair in product(lists, lists) for one in pair]) == []


def test_a_browser_builds_what_it_would_have_read(page):
    random = Random(1)

    def part(depth):
        text = random.choice(AWKWARD)
        leaves = [text, h.br, h.input(value=text, required=random.random() < 0.5)]
        leaves.append(h.svg(viewBox="0 0 1 1")[h.path(id=text), h.text[text]])
        if not depth or random.random() < 0.3:
            return random.choice(leaves)
        box = random.choice([h.div, h.section, h.span])
        key = random.choice([None, "one that is keyed", text])
        return box(title=text, data_key=key)[[part(depth - 1) for _ in range(random.randrange(4))]]

    parts, renderings = [part(3) for _ in range(6)], []
    for _ in range(200):
        parts.insert(random.randrange(6), random.choice([part(3), *parts]))
        del parts[random.randrange(7)]
        renderings.append(str(h.main[parts]))
    assert page.evaluate(MISMATCHES, renderings) == []


def test_only_the_ends_of_a_scrolling_log_are_touched(page):
    old, new = (
        h.ol[[h.li(data_key=at)[f"Line {at}"] for at in range(first, first + 50)]]
        for first in (1, 2)
    )
    show(page, old)
    changes = page.evaluate(ADDED_AND_REMOVED, str(h.main[new]))
    assert changes == [[[], ["Line 1"]], [["Line 51"], []]]


def test_what_the_user_has_done_outlasts_changes_all_around_it(page):
    def form(count, *before):
        return (
            before,
            h.form(data_key="form", title=count)[
                before,
                h.input(name="text", value="start", title=count),
                h.textarea(name="long", title=count)["start"],
                h.input(name="tick", type="checkbox", title=count),
                h.select(name="pick", title=count)[h.option["a"], h.option(title=count)["b"]],
                h.details(title=count)[h.summary["More"], count],
                h.div(".tall", style="height:20px;overflow:auto")[count, [h.br] * 20],
            ],
        )

    show(page, form(1, h.p["Soon gone"]))
    page.locator("[name=long]").fill("two\nlines")
    page.locator("[name=tick]").check()
    page.locator("[name=pick]").select_option("b")
    page.locator("summary").click()
    page.locator(".tall").evaluate("box => box.scrollTop = 50")
    page.locator("[name=text]").fill("half typed")
    page.locator("[name=text]").evaluate("box => box.setSelectionRange(2, 4)")
    for count, before in enumerate([[], [h.div(data_key="new"), h.input(name="new")]], 2):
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
    assert page.locator("details[open]").inner_text() == "More\n3"
    assert page.locator(".tall").evaluate("box => box.scrollTop") == 50


def test_the_server_has_its_way_when_it_changes_a_value_or_opens_a_details(page):
    def form(value, is_open):
        return h.input(value=value), h.details(open=is_open)[h.summary["More"]]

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


def test_the_title_follows_the_page(site, gm, phone):
    table = Table.made(site, "martin").do("import zherae")
    seat(gm, phone, table.id, "Sam", "Zherae")
    expect(phone.page).to_have_title("Table · Fracas")
    gm.press("Revoke Sam")
    expect(phone.page).to_have_title("Fracas")
