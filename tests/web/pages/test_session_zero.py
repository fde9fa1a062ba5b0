"""The pages on which a player joins, makes a hero and has it approved."""

import html
import re
from contextlib import closing

import pytest
from PIL import Image

from fracas.common.errors import UnknownKeyError
from fracas.web.access.network import Network
from fracas.web.campaigns import CampaignRegistry
from fracas.web.jobs.forecast_queue import ForecastQueue
from fracas.web.live.page_session import LiveSession, PageEvent
from fracas.web.page_routes import campaign_page
from fracas.web.pages.campaign_base import PageContext
from fracas.web.pages.join import JoinPage
from fracas.web.state import ServerState
from fracas.web.uploads import save_upload
from tests.campaign.driver import skirmish
from tests.campaign.heroes import sample
from tests.files.maps.made import opened, saved
from tests.web.browsing import Table
from tests.web.servers import bearing

STORY = "The lost heir"


class OpenPage:
    """A page in a live session, with no socket."""

    def __init__(self, server, make_page):
        self.session = LiveSession(server, make_page, lambda: None, lambda: "/")

    @property
    def html(self):
        self.session._advance([])
        return html.unescape(self.session._outline.whole())

    @property
    def goes_to(self):
        self.session._advance([])
        return [one.url for one in self.session._page.browser_actions]

    def event(self, label, value=None):
        """Make the event of pressing a button, or with a `value` of submitting its form."""
        kind, other = ("click", "<button") if value is None else ("submit", "<form")
        handler = re.search(rf'data-{kind}="(\d+)"(?:(?!{other}).)*?>{label}<', self.html, re.S)[1]
        return PageEvent(self.session._version, int(handler), value)

    def send(self, *events):
        self.session._advance(list(events))
        return self

    def press(self, label, value=None):
        return self.send(self.event(label, value))


class Club:
    """A server with one campaign."""

    def __init__(self, server):
        self.server, self.gm = server, server.campaigns.campaign("ours", "GM")

    def open(self, key, section, of=""):
        def make_page():
            seat = self.server.campaigns.campaign("ours", key)
            return campaign_page(
                PageContext(self.server, "ours", seat, seat, section, of, key != "GM")
            )

        return OpenPage(self.server, make_page)

    def join(self, name, **ticked):
        """Ask to join and be let in, with the name as the key. Return where that leads."""
        page = self.ask(name, name=name, **ticked)
        self.open("GM", "players").press("Let in")
        return page.goes_to[0]

    def ask(self, key, **filled):
        code = self.server.join_requests.invitation("ours")
        page = OpenPage(self.server, lambda: JoinPage(self.server, "ours", code, key, ""))
        return page.press("Ask to join", filled)

    def sent_by_sam(self):
        self.gm.do("choose game nezdriodel")
        self.join("Sam", makes_hero="on")
        sam = self.gm.as_player("Sam")
        id = sam.hero_drafts.from_file(sample("pim", name="Ana", notes=STORY))
        return sam, id, self.open("Sam", "builder", id).press("Send to the GM")


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.setattr(ForecastQueue, "set_requests", lambda *_: None)  # starts no process
    campaigns = CampaignRegistry(tmp_path / "ours.fracas", "GM")
    with closing(campaigns), closing(ServerState(campaigns, Network(0, False, print))) as server:
        yield Club(server)


def test_a_player_who_joins_before_the_game_is_chosen_can_chat_and_then_builds(club):
    assert club.join("Sam", makes_hero="on") == "/play/ours/party"
    assert club.join("Screen", screen="yes") == "/play/ours/screen"
    waiting, chat = club.open("Sam", "party"), club.open("Sam", "chat")
    assert "The GM has not chosen one yet" in waiting.html
    chat.press("Say", {"talk": "Hello", "to": "all"})
    assert "Hello" in (screen := club.open("Screen", "chat").html) and ">Say<" not in screen
    assert "Show to" in club.open("Sam", "dice").html
    club.gm.do("choose game martin")
    assert waiting.goes_to[0].startswith("/play/ours/builder?of=")
    assert "Make your hero" not in club.open("Screen", "party").html
    assert "cannot be shown" not in club.open("Sam", "rules").html


def test_a_player_edits_an_approved_heros_backstory_and_loses_no_text(club):
    sam, id, _ = club.sent_by_sam()
    club.open("GM", "approval", id).press("Approve")
    club.join("Screen", screen="yes")
    assert ">Backstory<" not in club.open("Screen", "hero", "Ana").html
    page = club.open("Sam", "hero").press("Backstory")
    assert f"{STORY}</textarea>" in page.html
    club.gm.do({"do": "backstory", "who": "Ana", "text": f"{STORY}\nCursed"})
    page.send(*[page.event("Save", {"text": f"{STORY}\nA cook"})] * 2)
    assert sam.sheet("Ana").notes == (merged := f"{STORY}\nA cook\nCursed")
    assert "<textarea" not in page.html
    club.gm.do("undo")
    assert sam.sheet("Ana").notes == merged


def test_the_gm_cannot_approve_a_change_without_opening_it(club):
    sam, id, builder = club.sent_by_sam()
    assert "1 waiting" in club.open("GM", "dice").html
    approval = club.open("GM", "approval", id)
    early = approval.event("Approve")
    builder.press("Take it back to change it")
    sam.hero_drafts.edit(id, {("xp",): 900})
    sam.submissions.send(id)
    assert ">Approve<" not in approval.html and "XP: 900" not in approval.html
    assert "changed since you read it" in approval.send(early).html
    assert "XP: 900" in approval.press("Show the new version").html
    approval.send(*[approval.event("Approve")] * 2)
    assert "notice bad" not in approval.html
    (hero,) = club.gm.view().heroes
    assert builder.goes_to == [f"/play/ours/hero?of={hero.id}"]

    sheet = club.open("Sam", "hero", hero.id)
    assert STORY in sheet.html
    club.gm.do("undo")
    assert sheet.goes_to == ["/play/ours/party"]
    assert "waiting for the GM" in club.open("Sam", "party").html


def test_the_gm_is_shown_the_points_that_a_hero_has_not_spent(club):
    club.gm.do("choose game martin")
    club.join("Sam", makes_hero="on")
    sam = club.gm.as_player("Sam")
    id = sam.hero_drafts.from_file(sample("zherae", name="Ana", talents={}))
    sam.submissions.send(id)
    assert re.search("Talents: .* unspent", club.open("GM", "approval", id).html)


def test_a_heros_page_says_when_there_is_nothing_to_spend(club):
    club.gm.do("choose game martin")
    club.gm.do({"do": "import", "document": sample("bladeborn", name="Ana")})
    assert "nothing to spend" in club.open("GM", "hero", "Ana").html
    club.gm.do({"do": "award", "advances": 1})
    assert "nothing to spend" not in club.open("GM", "hero", "Ana").html


def test_a_form_is_headed_as_the_button_that_opens_it(club):
    club.gm.do("choose game martin")
    club.gm.do({"do": "import", "document": sample("bladeborn")})
    for section, label in (("hero", "Add an item"), ("party", "Ask for a roll")):
        assert re.search(f"<h2[^>]*>{label}</h2>", club.open("GM", section).press(label).html)


def test_after_an_approval_in_mid_fight_the_gm_is_offered_to_bring_the_hero_in(club):
    sam, id, _ = club.sent_by_sam()
    club.gm.start(skirmish("nezdriodel", ["Bo"]), held=True)
    approval = club.open("GM", "approval", id).press("Approve")
    assert approval.goes_to == ["/campaigns/ours/players"]
    sheet, party, players = (
        club.open("Sam", "hero"),
        club.open("GM", "party"),
        club.open("GM", "players"),
    )
    assert "until the GM brings" in sheet.html and "Bring in" not in club.open("Sam", "party").html
    assert re.findall('"Bring in (.*?)"', party.html + players.html) == ["Ana", "Ana"]
    players.send(*[players.event("Bring in")] * 2)
    assert [one.hero for one in sam.view().fight.combatants] == ["Bo", "Ana"]
    assert not re.search("Bring in|until the GM brings", party.html + players.html + sheet.html)


def test_the_builder_asks_before_it_replaces_choices_and_says_which(club):
    sam, _, _ = club.sent_by_sam()
    choices = {("languages",): ["Dwarven"], ("gear",): {"Bravehold Brew": 1}}
    sam.hero_drafts.edit(id := sam.hero_drafts.new(), choices)
    builder = club.open("Sam", "builder", f"{id}.starting-point")
    assert "Start again?" in builder.press("Surprise me").html
    assert "This replaces the stats, languages and pack." in builder.press("Archer").html
    assert sam.hero_drafts.get(id).data["languages"] == ["Dwarven"]


def test_a_player_is_told_that_the_file_keeps_a_whisper_to_another(club):
    for name in ("Sam", "Al"):
        club.join(name, makes_hero="on")
    chat, hint = club.open("Sam", "chat"), "file and backups keep it"
    assert hint not in chat.press("Say", {"talk": "Hello", "to": "to GM"}).html
    assert hint in chat.press("Whisper", {"talk": "Hello", "to": "to Al"}).html


def test_another_players_pages_have_nothing_of_a_draft(club):
    _, id, builder = club.sent_by_sam()
    club.join("Al", makes_hero="on")
    club.open("GM", "approval", id).press("Send back", {"note": "<b>Less</b> gold"})
    assert "<b>Less</b> gold" in builder.html and "<b>Less" not in builder.session._outline.whole()
    assert "sent back" in club.open("Sam", "chat").html
    for section in ("table", "party", "chat", "recap", "players", "builder", "approval"):
        page = club.open("Al", section, id).html
        assert not re.search(rf"\bAna\b|{STORY}|Less|sent back|{id}", page), section
    assert "this page is the gm's" in club.open("Sam", "approval", id).html.lower()


def test_the_gm_is_told_that_a_newcomer_would_get_a_namesakes_draft(club):
    club.sent_by_sam()
    club.gm.revoke("Sam")
    club.ask("new key", name="sam", makes_hero="on")
    players = club.open("GM", "players").html
    assert "Kept for Sam" in players and re.search("gets sam's draft of [^<]*Ana", players)


def test_a_player_on_a_new_phone_keeps_heroes_and_drafts_but_not_whispers(club):
    sam, id, _ = club.sent_by_sam()
    club.gm.add("brunna")
    club.gm.assign("Sam", ["Brunna"])
    sam.chat.say("I pocket the key", "GM")
    assert "Sam is a player" in club.ask("new", name="sam", screen="yes").html
    assert "Sam has a seat already" in club.ask("new", name="sam").html
    players = club.open("GM", "players")
    assert "replaces Sam's old device" in players.html
    assert "really Sam" in players.press("Let in").html and sam.view().yours == ["Brunna"]
    players.press("Replace", {})
    new = club.gm.as_player("new")
    assert new.view().yours == ["Brunna"] and new.hero_drafts.get(id).data["name"] == "Ana"
    assert not new.chat.messages()
    with pytest.raises(UnknownKeyError):
        club.gm.as_player("Sam")


def test_a_shared_screen_is_a_choice_of_its_own_and_gets_no_whispers(club):
    assert "ick a hero, make your own, or" in club.ask("key", name="Al").html
    for key in ("one", "two"):
        club.ask(key, name="", makes_hero="on", screen="yes")  # as an empty campaign ticks it
        club.open("GM", "players").press("Let in")
    seats = {one.name: one.watches for one in club.gm.players()}
    assert seats == {"Shared screen": True, "Shared screen 2": True}
    assert club.gm.chat.recipients() == []


def test_a_mount_is_in_the_pack_and_is_sold_there(club):
    club.gm.add(sample("pim", species="Gnome", mount="Frokling", money=5000))
    club.gm.add("brunna")
    page = club.open("GM", "hero", "Pim")
    assert re.findall(r'aria-label="(\w+) Frokling"', pack(page)) == ["Sell"]
    handler = re.search(r'data-click="(\d+)" aria-label="Sell Frokling"', page.html)[1]
    page.send(PageEvent(page.session._version, int(handler), None)).press("Sell", {})
    assert "mount" not in club.gm.character("Pim") and "Frokling" not in pack(page)


def pack(page):
    return re.search(r'id="pack".*?</ul>', page.html, re.S)[0]


def test_a_whole_session_zero_on_a_phone(site, gm, phone, tmp_path):
    table = Table.made(site, "martin")
    gm.go(f"{table.path}/players")
    phone.go(gm.page.get_by_role("link", name="Join from this computer").get_attribute("href"))
    phone.fill("Your name", "Sam").page.get_by_label("I'll make my own hero").check()
    phone.press("Ask to join")
    with phone.page.expect_navigation():
        gm.see("Will make their own hero").press("Let in Sam")
    phone.ready().step("Who you are")

    # A phone stores its photograph on its side: here the left half, in red, is the top.
    photo, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2000, 3000))
    exif[274] = 6
    (file := tmp_path / "photo.jpg").write_bytes(saved(photo, "JPEG", exif=exif))
    phone.upload("Choose a portrait", file)
    phone.see("Remove it")
    phone.act(lambda: phone.fill("Name", "Ana").page.keyboard.press("Tab"))
    phone.act(lambda: phone.fill("Backstory and notes", STORY))
    phone.page.reload()
    phone.ready().step("Last look").press("Fill in the rest for me").press("Send to the GM")
    phone.see("Waiting for the GM to approve it")

    gm.see("1 waiting").follow("Read Ana", role="link").see(STORY)
    gm.fill("Or say what Sam should change", "Say who wants you dead").follow("Send back")
    phone.see("Say who wants you dead").press("Send to the GM")
    gm.see("Sam asks you to approve it").follow("Read Ana", role="link")
    with phone.page.expect_navigation():
        gm.follow("Approve")
    phone.ready().see(STORY).see("Advance")
    gm.see("Plays Ana")
    address = phone.page.locator("h1 .portrait").get_attribute("href")
    portrait = opened(phone.context.request.get(phone.base + address).body())
    top, bottom = portrait.getpixel((128, 20)), portrait.getpixel((128, 236))
    assert top[0] > 200 > top[2] and bottom[2] > 200 > bottom[0]


def test_the_api_seats_a_player_with_no_hero_who_can_talk_but_not_add_one(site):
    table = Table.made(site, "martin")
    for name, more, talking in (("Sam", {"watches": False}, 201), ("Screen", {}, 403)):
        key = site.post(f"{table.path}/players", json={"name": name, **more}).json()["key"]
        said = site.post(f"{table.path}/messages", json={"text": "Hi"}, headers=bearing(key))
        added = site.post(f"{table.path}/characters", json=sample("tansel"), headers=bearing(key))
        assert (said.status_code, added.status_code) == (talking, 403)


@pytest.mark.parametrize(("gm", "kept"), [(False, 30 * 2**20 + 1), (True, 32 * 2**20)])
def test_a_players_upload_is_cut_at_the_limit_for_a_portrait(tmp_path, gm, kept):
    async def chunks():
        for _ in range(32):
            yield bytes(2**20)

    with pytest.raises(StopIteration):  # it never waits, so one step runs it to its end
        save_upload(chunks(), tmp_path / "upload", campaigns=gm).send(None)
    assert (tmp_path / "upload").stat().st_size == kept
