"""Notes: stored once, written at any time, and in nobody's way."""

import threading
from random import Random

import pytest
from pydantic import ValidationError

import fracas
from fracas.campaign import notes
from fracas.campaign.campaign import log_backwards
from fracas.campaign.history import CAMPAIGN_COMMANDS
from fracas.gamekit.commands.common import commands_of
from fracas.gamekit.registry import find_game
from tests.campaign.driver import each_game, rat, skirmish


def texts(written):
    return [one.text for one in written]


@pytest.mark.slow
def test_a_thousand_notes_take_about_their_own_size_and_a_reply_has_only_the_latest(table):
    random = Random(1)
    written = [random.randbytes(250).hex() for _ in range(1000)]
    table.campaign._store.db.execute("PRAGMA synchronous = OFF")
    table.do(*(f"note {text}" for text in written))
    assert table.path.stat().st_size < 4_000_000
    assert texts(table.update.view.notes) == written[-20:]
    assert table.update.view.notes[-1].number == 1000
    assert texts(table.reopen().view.notes) == written


def test_a_players_note_keeps_the_gms_redo_and_no_undo_takes_it(table):
    player = table.begin(skirmish("martin")).player("Ana")
    after = table.do("end").view.fight
    table.do("undo")
    assert player.do("note We owe the ferry").lines[-1].text == "Note by Ana: We owe the ferry"
    assert table.do("redo").view.fight == after
    assert table.log.count("Note by Ana: We owe the ferry") == 1
    assert texts(table.do("undo 100").reopen().view.notes) == ["We owe the ferry"]
    assert table.log == ["Note by Ana: We owe the ferry"]


def test_the_gms_note_and_an_erasure_are_undone_like_any_command(table):
    table.do("import zherae").player("Zherae").do("note Theirs")
    assert texts(table.do("note Mine", "erase note 1").view.notes) == ["Mine"]
    assert texts(table.do("undo").view.notes) == ["Theirs", "Mine"]
    assert texts(table.do("undo").view.notes) == ["Theirs"]
    assert texts(table.do("note Other", "award 1 money").reopen().view.notes) == ["Theirs", "Other"]


@each_game
@pytest.mark.parametrize(
    "command", ["note Hm", "announce Rain", "share odds", "add enemy Big {like: FOE}"]
)
def test_an_open_prompt_stops_nothing_that_leaves_the_fight_alone(table, game, command):
    encounter = skirmish(game, ["Ana"])
    player = table.begin(encounter).do("dice real ana").until_up("Ana").player("Ana")
    while not table.view.prompt:
        table.do("auto")
    before = table.view
    table.do(command.replace("FOE", encounter["sides"]["Vermin"][0]["enemy"]["like"]))
    player.do("note Waiting")
    assert (table.reopen().view.prompt, table.view.fight) == (before.prompt, before.fight)
    assert table.do("undo").view.prompt == before.prompt
    assert any(line.roll for line in table.do("redo", "auto").update.lines)
    assert table.view.notes[-1].text == "Waiting"


def test_a_copy_of_the_log_kept_by_updates_or_by_cursor_stays_true(table):
    player = table.begin(skirmish("martin")).player("Ana")
    random, copies = Random(2), {}
    for viewer in (table.campaign, player):
        copies[viewer] = viewer.updates(cursor="0"), [], [], ["0"]
    for turn in range(120):
        command = random.choice(["auto", "auto", "undo", "redo", "note Secret", None, None])
        try:
            table.do(command) if command else player.do(f"note Number {turn}")
        except fracas.IllegalError:
            continue
        for viewer, (stream, streamed, resumed, cursor) in copies.items():
            for copy, update in (
                (streamed, next(stream)),
                (resumed, next(viewer.updates(cursor=cursor[0]))),
            ):
                copy[update.kept :] = update.lines
                assert copy == viewer.log()
            cursor[0] = update.cursor
            assert [one.number for one in copy] == list(range(1, len(copy) + 1))
            assert viewer.log(last=3) == copy[-3:] and viewer.log(after=5) == copy[5:]


def test_a_finished_fights_log_has_the_notes_written_in_it_and_no_others(table):
    player = table.do("import zherae").player("Zherae")
    player.do("note Before")
    table.begin(skirmish("martin"))
    player.do("note During")
    table.do("autopilot everyone", "finish")
    player.do("note After")
    lines = table.campaign.log(fight=1)
    assert lines == table.campaign.log()[lines[0].number - 1 : -1]
    assert lines[0].text == "Skirmish" and "Note by Zherae: During" in texts(lines)


def test_the_gm_can_play_while_a_player_is_half_way_through_the_log(table):
    player = table.begin(skirmish("martin")).do("autopilot everyone").player("Ana")
    whole, reading = player.log(), log_backwards(player, 0, None, None)
    lines = [next(reading) for _ in range(5)]
    gm = threading.Thread(target=table.do, args=["finish"])
    gm.start()
    gm.join()
    assert [*lines, *reading][::-1] == whole and table.view.fight is None


def test_after_a_long_undo_a_copy_of_the_log_is_true_and_is_not_sent_again_whole(table):
    table.do("choose game martin", *(f"announce Day {day}" for day in range(100)))
    player = table.begin(skirmish("martin", foes=[rat("martin", count=12)])).player("Ana")
    stream = table.do("autopilot everyone").campaign.updates(cursor="0")
    player.do("note Well fought")
    copy = list(next(stream).lines)
    reply, update = table.do("undo").update, next(stream)
    assert len(copy) > len(table.log) + 60 and reply.kept == update.kept > 0
    assert copy[: update.kept] + update.lines == table.campaign.log()


def test_a_players_notes_are_limited_each_in_all_and_in_number(table, monkeypatch):
    player = table.do("import zherae").player("Zherae")

    def refusal(length):
        return table.refusal({"do": "note", "text": "x" * length}, fracas.UnreadableError, player)

    assert "20,000 characters" in refusal(20_001)
    for length in (20_000, 20_000, 9_999):
        player.do({"do": "note", "text": "x" * length})
    assert "50,000 characters" in refusal(2)
    monkeypatch.setattr(notes, "MOST_PLAYER_NOTES", 3)
    assert "3 notes" in refusal(1)


@each_game
def test_any_other_text_in_a_players_command_is_limited_to_200_characters(game):
    rules, unlimited = find_game(game), set()
    for kind in (*CAMPAIGN_COMMANDS.values(), *rules.camp.activities, *commands_of(rules).values()):
        for name in kind.model_fields if kind.for_players else ():
            for value in ("x" * 201, ["x" * 201]):
                try:
                    kind.model_validate({name: value})
                    refused = []
                except ValidationError as error:
                    refused = [one["loc"][0] for one in error.errors() if one["loc"]]
                if name not in refused:
                    unlimited.add((kind.verb, name))
    assert unlimited == {("note", "text"), ("backstory", "text")}
