"""Terms that explain themselves, and the Rules page's search."""

from playwright.sync_api import expect

from tests.campaign.heroes import sample
from tests.web.browsing import Table, seat

SECRET = "house rule effects Doom {attack: -7}"


def test_a_term_is_explained_only_from_what_its_viewer_may_know(site, clients):
    table = Table(site, "martin-demo").do(SECRET, "house rule combat Aim {aim_bonus: 9}")
    ann = site.post(f"{table.path}/players", json={"name": "Ann", "heroes": ["Zherae"]}).json()
    gm, player = clients(site), clients(site, ann["key"])
    pages = {gm: gm.open(f"{table.path}/dice"), player: player.open(f"/play/{table.id}/dice")}

    def ask(client, term, within=""):
        return client.http.get(f"/explain/{pages[client]}", params={"term": term, "within": within})

    assert "gets +9" in ask(player, "Aim").text
    assert "-7" in ask(gm, "Doom", "effects").text
    unknown = ask(player, "No such thing", "effects").text
    assert ask(player, "Doom", "effects").text == ask(player, "Doom").text == unknown
    assert ask(player, "Warlord", "enemies").text == unknown
    assert player.http.get("/explain/guessed", params={"term": "Aim"}).status_code == 403
    site.delete(f"{table.path}/players/Ann")
    assert ask(player, "Aim").status_code == 403


def test_terms_answer_to_touch_and_keys_and_back_keeps_a_search(site, phone):
    path = Table(site, "questfrp-demo").path
    page = phone.with_gm_session().go(f"{path}/hero").page
    bubble = page.locator(".bubble")
    page.locator("[data-term]", has_text="CR").first.tap()
    expect(bubble).to_contain_text("Your skill at attacking")
    page.keyboard.press("Tab")
    expect(bubble).to_contain_text("How hard you are to hit")
    page.keyboard.press("Escape")
    expect(bubble).to_be_hidden()

    phone.go(f"{path}/rules").press("Stand-ins")
    phone.act(lambda: phone.fill("Search", "spear"))
    phone.act(lambda: phone.choose("In", "weapons")).see("2 found")  # Spear and Light Spear
    phone.follow("Replace Spear")
    page.go_back()
    expect(phone.ready().see("2 found").page.get_by_label("Search")).to_have_value("spear")
    expect(phone.button("Stand-ins")).to_have_attribute("aria-pressed", "true")


def test_a_long_name_in_a_button_stays_on_a_phones_screen(site, gm, phone):
    table, name = Table.made(site, "martin"), "W" * 60
    for hero in ("Ana", name):
        table.do({"do": "import", "document": sample("zherae", name=hero)})
    seat(gm, phone, table.id, "Sam", "Ana", name)
    link = phone.go(f"/play/{table.id}/hero?of=Ana").page.get_by_role("link", name=name)
    assert link.evaluate("it => it.scrollWidth <= it.clientWidth")
    assert link.evaluate("it => it.getBoundingClientRect().right") <= 390
