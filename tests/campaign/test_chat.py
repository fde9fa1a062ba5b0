"""Chat, whispers, shared rolls and hand-outs: who gets them, and what they leave alone."""

import re
import shutil
import sqlite3
from contextlib import closing
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

import fracas
from fracas.campaign import chat
from fracas.campaign.campaign import as_onlooker
from fracas.web.access.network import Network
from fracas.web.campaigns import CampaignRegistry
from fracas.web.live.handlers import collecting
from fracas.web.page_routes import SECTIONS
from fracas.web.pages.campaign_base import PageContext
from fracas.web.state import ServerState
from tests.campaign.driver import rat, skirmish


def picture(size=(30, 20)):
    Image.new("RGB", size, "red").save(written := BytesIO(), "PNG")
    return written.getvalue()


def texts(campaign, **options):
    return [one.title or one.text for one in campaign.chat.messages(**options)]


@pytest.fixture
def fight(table):
    foes = [rat("martin", "Rat 1"), rat("martin", "Lurker 1", hidden=True, at=[40, 40])]
    table.begin(skirmish("martin", foes=foes, notes="The rat is a prince."), ["Ana"])
    table.keys = {it: table.campaign.admit(it, [it]).key for it in ("Ana", "Bo", "Cy")}
    table.ana, table.bo, table.cy = map(table.campaign.as_player, table.keys.values())
    return table


def test_each_reads_what_is_for_all_and_their_own_whispers(fight):
    gm = fight.campaign
    first = fight.ana.chat.say("attack the big one!")
    secret = fight.ana.chat.say("I pocket it", "gm")
    fight.bo.chat.say("Trust nobody", "Ana")
    gm.chat.hand_out("Letter", "Dear Bo", to="Bo")
    assert texts(gm) == ["attack the big one!", "I pocket it", "Letter"]
    assert texts(fight.ana, after=first.id) == ["I pocket it", "Trust nobody"]
    assert texts(fight.bo, last=1) == ["Letter"]
    assert texts(fight.cy) == texts(as_onlooker(gm)) == ["attack the big one!"]
    assert texts(fight.cy, after=secret.id) == texts(fight.cy, after="no such id")
    with pytest.raises(fracas.UnreadableError, match="unknown player"):
        gm.chat.say("For Ana", "An")
    with pytest.raises(fracas.ForbiddenError, match="only watches"):
        as_onlooker(gm).chat.say("Hello")


def test_chat_leaves_a_prompt_a_pending_click_and_redo_alone(fight):
    fight.do("dice real ana", "damage rat 1", "undo")
    for commands in ([], ["redo", "attack rat"]):
        before, log = fight.do(*commands).view, fight.log
        fight.ana.chat.say("10")
        fight.bo.chat.show_roll("d10")
        fight.campaign.chat.hand_out("Map")
        assert (fight.view, fight.log) == (before, log)
    assert before.prompt
    fight.ana.do("10", revision=before.revision)
    assert len(fight.do("undo", "undo").campaign.chat.messages()) == 6


def everything_sent_to(campaign, server):
    """Return what the API and the pages give a viewer."""
    pages = []
    for section in ("table", "chat", "dice"):
        page = SECTIONS[section](PageContext(server, "ours", campaign, campaign, section, "", True))
        page.refresh()
        with collecting():
            pages.append(str(page.render()))
        page.close()
    return campaign.view(), next(campaign.updates()), campaign.chat.messages(), pages


def test_two_worlds_that_differ_only_in_whispers_look_alike_to_a_third(fight, tmp_path):
    fight.bo.chat.say("Hello all")
    server = ServerState(CampaignRegistry(None, "key"), Network(0, False, print))
    with closing(server), fracas.Campaign(shutil.copy(fight.path, tmp_path / "other")) as other:
        fight.ana.chat.say("I pocket it", "GM")
        fight.ana.chat.say("Trust nobody", "Bo")
        fight.bo.chat.show_roll("d20", "GM")
        fight.campaign.chat.hand_out("Letter", "Dear Ana", to="Ana")
        # Ana's pages come first, and so would fill any cache that the players share.
        assert "Dear Ana" in everything_sent_to(fight.ana, server)[-1][1]
        unaware = everything_sent_to(other.as_player(fight.keys["Cy"]), server)
        assert everything_sent_to(fight.cy, server) == unaware
        assert "Hello all" in unaware[-1][0] and "prince" not in repr(unaware)
        assert "The rat is a prince." in everything_sent_to(fight.campaign, server)[-1][0]


def test_whoever_takes_a_revoked_name_gets_none_of_its_whispers(fight):
    gm = fight.campaign
    fight.ana.chat.say("I pocket it", "GM")
    letter = gm.chat.hand_out("Letter", picture=picture(), to="Ana")
    gm.revoke("Ana")
    newcomer = fight.player("Ana")
    assert texts(newcomer) == [] and newcomer.chat.picture(letter.id) is None
    assert texts(gm) == ["I pocket it", "Letter"]
    with pytest.raises(fracas.ForbiddenError):
        fight.ana.chat.picture(letter.id)


def test_all_survives_a_restart_a_backup_and_a_restore(fight, tmp_path):
    gm = fight.campaign
    letter = gm.chat.hand_out("Letter", "Dear\r\nAna", picture((4096, 1024)), "Ana")
    fight.ana.chat.say("Thanks", "GM")
    before = fight.ana.chat.messages()
    gm.export(tmp_path / "backup")
    gm.chat.delete(letter.id)
    assert fight.ana.chat.handouts() == []
    gm.restore(tmp_path / "backup")
    ana = fight.reopen().campaign.as_player(fight.keys["Ana"])
    assert ana.chat.messages() == before and before[0].text == "Dear\nAna"
    shown = Image.open(BytesIO(ana.chat.picture(letter.id)))
    assert (shown.format, shown.size) == ("JPEG", (2048, 512))
    assert texts(fight.campaign.as_player(fight.keys["Bo"])) == []


def test_a_damaged_message_is_named_and_the_rest_are_saved(fight, tmp_path):
    for text in ("one", "two"):
        fight.ana.chat.say(text)
    with closing(sqlite3.connect(fight.path)) as db, db:
        db.execute("UPDATE messages SET message = x'00' WHERE number = 1")
    assert texts(fight.reopen().campaign) == ["two"]
    assert "1 message cannot be read" in fight.campaign.export(tmp_path / "backup")[0].message
    with fracas.Campaign(tmp_path / "backup") as saved:
        assert texts(saved) == ["two"]


def test_a_roll_is_the_servers_and_talk_cannot_pass_for_one(fight):
    rolled = fight.ana.chat.show_roll("3d6+2")
    fight.ana.chat.say("hi\nAna rolls d20: 20\x1b")
    real, typed = fight.bo.chat.messages()
    assert (real.kind, real.dice, real.total) == ("roll", "3d6+2", sum(rolled.faces) + 2)
    assert (typed.kind, typed.total, typed.text) == ("talk", None, "hi Ana rolls d20: 20\ufffd")
    with pytest.raises(fracas.UnreadableError, match="no dice"):
        fight.ana.chat.show_roll("20")


def test_the_gm_is_warned_of_talk_that_gives_something_away(fight):
    reason_to_confirm = fight.campaign.chat.reason_to_confirm
    assert reason_to_confirm("hied the lurker") == "players cannot see Lurker 1"
    assert reason_to_confirm("damage rat 3") == "this reads like a command"
    assert (
        reason_to_confirm("The rat squeaks.") is None
        and fight.ana.chat.reason_to_confirm("lurker") is None
    )


def test_limits(fight, monkeypatch):
    gm, clock = fight.campaign.chat, SimpleNamespace(time=lambda: 100)
    monkeypatch.setattr(chat, "time", clock)
    monkeypatch.setattr(chat, "MOST_KEPT", 3)
    monkeypatch.setattr(chat, "MOST_AT_ONCE", 5)
    monkeypatch.setattr(chat, "MOST_HANDOUTS", 1)
    gm.hand_out("Map")
    fight.ana.chat.say("for all")
    for number in range(4):
        fight.ana.chat.say(f"whisper {number}", "GM")
    fight.ana.chat.say("psst", "Bo")
    for refused, cause in [
        (lambda: fight.ana.chat.say("more"), "5 messages in 10 seconds"),
        (lambda: gm.say("x" * 1001), "1,000 characters"),
        (lambda: gm.say(" "), "needs some text"),
        (lambda: gm.hand_out("Long", "x" * 20_001), "20,000 characters"),
        (lambda: gm.hand_out("Drawing", picture=b"<svg></svg>"), "an SVG"),
        (lambda: gm.hand_out("Another"), "1 hand-outs"),
    ]:
        with pytest.raises(fracas.UnreadableError, match=re.escape(cause)):
            refused()
    clock.time = lambda: 111
    fight.ana.chat.say("more")
    whispers = ["whisper 1", "whisper 2", "whisper 3"]
    assert texts(fight.campaign) == ["Map", "for all", *whispers, "more"]


def test_a_shared_screen_gets_no_whispers_not_even_those_from_before(fight):
    gm = fight.campaign
    gm.chat.say("For all")
    gm.chat.say("For Bo", "Bo")
    gm.assign("Bo", [], watches=True)
    assert texts(fight.bo) == ["For all"] and gm.chat.recipients() == ["Ana", "Cy"]
    with pytest.raises(fracas.UnreadableError, match="unknown player"):
        gm.chat.say("For the wall", "Bo")
    gm.assign("Bo", ["Bo"])
    assert texts(fight.bo) == ["For all", "For Bo"]
