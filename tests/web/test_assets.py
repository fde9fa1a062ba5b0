"""What a page loads, and what its Content-Security-Policy lets it run."""

import re

import httpx
import pytest

from fracas.common.errors import FracasError
from fracas.web import assets, server
from tests.web.browsing import Table

LOADED = """async () => {
    await document.fonts.ready;
    const entries = ["navigation", "resource"].flatMap((it) => performance.getEntriesByType(it));
    return entries.map((it) => [it.name, it.decodedBodySize, it.transferSize]);
}"""


@pytest.mark.parametrize("game", ["martin", "questfrp"])
def test_the_tables_first_load_is_small(site, gm, game):
    table = Table(site, f"{game}-demo")
    # With no picture, whose tiles have a budget of their own.
    table.do({"do": "start", "encounter": table.view["encounters"][1], "seed": 1})
    names, sizes, sent = zip(*gm.go(f"{table.path}/table").page.evaluate(LOADED), strict=True)
    assert 'class="card roster"' in gm.documents[-1]
    assert sum(".woff" in name for name in names) == 3
    assert sum(sizes) < 320_000 and sum(sent) < 170_000


def test_no_style_makes_every_update_restyle_what_has_not_changed():
    """If a selector goes on after `:has()`, Chromium restyles all that its end could match."""
    costly = re.compile(r":has\([^{}]*?\)[ >~+]+[^ {][^{}]*{")
    assert costly.search(".map:has(.ghost) .token {") and not costly.search(".map:has(.ghost) {")
    assert costly.findall(assets.files()[assets.STYLE_SHEET].decode()) == []


def test_a_name_in_another_script_fetches_the_whole_font(site, gm):
    loaded = gm.go(f"{Table.made(site, 'martin', 'Дружина').path}/dice").page.evaluate(LOADED)
    assert any("serif-bold.otf" in name and size > 100_000 for name, size, _ in loaded)


def test_a_script_that_is_put_into_a_page_does_not_run(gm):
    policy = gm.page.goto(f"{gm.base}/").headers["content-security-policy"]
    assert "unsafe-eval" not in policy
    with gm.ready().page.expect_console_message(lambda said: "Content Security" in said.text):
        gm.page.evaluate(
            """() => document.body.append(
                Object.assign(document.createElement("script"), {text: "window.ran = true"}))"""
        )
    assert gm.page.evaluate("window.ran") is None
    gm.errors.pop()


def test_only_the_listed_assets_are_served(site):
    with httpx.Client(base_url=f"http://127.0.0.1:{site.port}", trust_env=False) as nobody:
        assert nobody.get(assets.url("main.js")).headers["content-type"].startswith("text/javascr")
        for path in (assets.url("..%2Fapp.py"), assets.url("theme.css"), "/fonts/sans.ttf"):
            assert nobody.get(path).status_code == 404


def test_without_the_browsers_libraries_the_server_says_how_to_get_them(monkeypatch, tmp_path):
    monkeypatch.setattr(assets, "FOLDER", tmp_path)
    with pytest.raises(FracasError, match=r"idiomorph.*-m scripts\.browser_libraries"):
        server.run(None, 0, lan=False, browser=False)
