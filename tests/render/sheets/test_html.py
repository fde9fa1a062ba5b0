"""The sheet as HTML: as text, and in a real browser."""

import re
from html.parser import HTMLParser

import pytest
from axe_playwright_python.sync_playwright import Axe

import fracas
from fracas.render.sheets.html import STYLE, sheet_fragment, sheet_page
from fracas.render.sheets.pdf import Printed
from tests.render.pdf_reading import HEROES, Pdf, hero, many_weapons

HOSTILE = "<img src=x onerror=alert(1)></title></style><script>alert(1)</script>"
each_game = pytest.mark.parametrize("game", HEROES)


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(str(html))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def page(browser):
    return browser.new_page(viewport={"width": 358, "height": 800})


@each_game
def test_a_fragment_is_inert_and_leaves_the_rest_to_the_builder(game):
    fragment = sheet_fragment(fracas.sheet(hero(game, name=HOSTILE, notes=HOSTILE, shield="Lid")))
    parsed = Parsed(fragment)
    assert fragment.startswith('<article class="sheet">') and parsed.text.count(HOSTILE) == 2
    assert not {"script", "style", "input", "img", "h1"} & set(parsed.tags)
    assert not {"id", "style"} & {name for name, _ in parsed.attributes}
    classes = {one for name, value in parsed.attributes if name == "class" for one in value.split()}
    assert all(one.startswith("sheet-") for one in classes - {"sheet"})
    assert "sheet-box" not in classes and "Lid" not in parsed.text and "Spent" not in parsed.text


def test_the_fragments_style_keeps_to_itself():
    style = re.sub(r"/\*.*?\*/", "", STYLE.read_text("utf-8"), flags=re.S)
    selectors = [
        one.strip() for rule in re.findall(r"([^{}]+)\{", style) for one in rule.split(",")
    ]
    assert all(re.match(r"\.sheet( |$)", one) for one in selectors)
    allowed = {"ink", "soft", "line", "card", "well", "accent", "serif", "sans"}
    assert set(re.findall(r"var\(--([\w-]+)", style)) <= allowed
    painted = re.findall(r"\s(?:color|background|font-family|stroke|border[a-z-]*): (.+);", style)
    assert [one for one in painted if not re.search(r"var\(|^collapse$|^[\d.]+em$", one)] == []


@each_game
def test_a_fragment_fits_a_phone_and_passes_axe(page, game):
    character = hero(game, name="W" * 200, notes="@" * 500, weapons=many_weapons(game))
    sheet = fracas.sheet(character)
    head = sheet_page(sheet).partition("<body>")[0]  # for its type and colours
    page.set_content(f'{head}<body style="padding: 0"><main><h1>A</h1>{sheet_fragment(sheet)}')
    page.evaluate("document.fonts.ready")
    assert page.evaluate("document.documentElement.scrollWidth") == 358
    assert [one["id"] for one in Axe().run(page).response["violations"]] == []


def test_a_page_asks_for_nothing_and_prints_on_one_sheet(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_content(sheet_page(fracas.sheet(hero("questfrp", name=HOSTILE)), "Letter"))
    assert page.title() == page.inner_text("h1") == HOSTILE
    assert page.locator("img, script").count() == 0
    assert page.locator(".sheet-box").count() == 43 + 18 * 4 + 22 * 3 + 26
    assert Pdf(Printed(page.pdf(prefer_css_page_size=True), [])).sizes == [(612, 792)]
    assert page.evaluate("[...document.fonts].map(face => face.status)") == ["loaded"] * 3
    assert [url for url in requests if not url.startswith("data:")] == []
