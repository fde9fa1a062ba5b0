"""Every page has its labels and its contrast, is well nested, and fits a phone."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.web.browsing import DESK, PHONE, Table, renderings_in

STANDARD = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
    "resultTypes": ["violations"],  # describing every element that passes is slow
}

AS_PARSED = "html => Object.assign(document.createElement('template'), {innerHTML: html}).innerHTML"
# Lists the words of buttons and labels that run over two lines, and names too wide for a box.
CUT_WORDS = """() => {
    const cut = [], range = new Range(), texts = document.createTreeWalker(document.body, 4);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (!text.parentElement.closest("button, .button, .label, .tick, summary, dt")) continue;
        if (text.parentElement.closest(".unseen, svg")) continue;
        for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const parts = [...range.getClientRects()].filter((it) => it.width);
            if (new Set(parts.map((it) => Math.round(it.top))).size > 1) cut.push(word);
        }
    }
    const boxes = [...document.querySelectorAll(".suggesting input")];
    return cut.concat(boxes.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.value));
}"""


def tags_in(html):
    """List the opening and closing tags, with `<path/>` as one of each."""
    written_out = re.sub(r"<(\w+)[^<>]*/>", r"<\1></\1>", html)
    return re.findall(r"</?\w+", written_out)


@pytest.mark.parametrize(
    ("game", "size", "scheme"),
    [("martin", DESK, "light"), ("nezdriodel", PHONE, "light"), ("questfrp", PHONE, "dark")],
    ids=["desk", "phone", "dark"],
)
def test_every_page(site, tabs, game, size, scheme):
    gm, faults = tabs(site.port, size, color_scheme=scheme).as_gm(), []
    table = Table(site, f"{game}-demo")

    def examine(_):
        for fault in Axe().run(gm.page, options=STANDARD).response["violations"]:
            faults.append((gm.page.url, fault["id"], fault["nodes"][0]["html"][:200]))
        if gm.page.evaluate("document.documentElement.scrollWidth") > size["viewport"]["width"]:
            faults.append((gm.page.url, "is wider than the window"))
        faults.extend((gm.page.url, "cuts", word) for word in gm.page.evaluate(CUT_WORDS))

    examine(gm)
    for section in ("hero", "lab?of=sweep", "rules", "dice", "players", "table", "party"):
        examine(gm.go(f"{table.path}/{section}"))
    examine(gm.press("Skill test"))
    examine(gm.press("Close").follow("Edit"))
    dialog = gm.go(f"{table.path}/rules").press("How a turn works").page.locator("dialog")
    assert dialog.evaluate("it => it.scrollHeight <= it.clientHeight"), "it must fit one screen"
    examine(gm.press("Close").press("Edit the tables"))
    table.do("house rule effects Zeal {attack: 1}", "house rule specials Cry {effect: Zeal}")
    examine(gm.go(f"{table.path}/homebrew"))
    examine(gm.press("New enemy").follow("Copy it").fill("Hit Points", "lots").see("Needs a whole"))
    examine(gm.go(f"{table.path}/encounters"))
    examine(gm.follow(re.compile("^Edit")))
    gm.follow("Start the fight")
    if table.view["fight"]["fog"]:
        gm.press("Explore")
    gm.press("Begin")
    examine(gm.act(gm.page.locator(".actions .chip").first.click))
    examine(gm.go(f"{table.path}/screen"))
    assert faults == []
    # A browser would move a block out of a paragraph, say, or add a missing tbody.
    bodies = [re.search("<body>(.*)</body>", one, re.S)[1] for one in gm.documents]
    for html in bodies + list(renderings_in(gm.frames)):
        assert tags_in(gm.page.evaluate(AS_PARSED, html)) == tags_in(html)
