"""What players are sent, and what they may do."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

import fracas
from tests.campaign.driver import each_game, rat, skirmish, with_turns
from tests.games.martin.scene import foe, hero, lavish


def all_sent_to(player, *updates):
    parts = [player.view(), *player.log(), *player.offers(), *player.commands(), *updates]
    words = [player.completions(line) for line in ("attack ", "engage ", "improvise x against ")]
    return json.dumps([[part.to_dict() for part in parts if part], words])


def lurking(game, **more):
    lurker = rat(game, "Lurker", hidden=True, at=[77, 53])
    return skirmish(game, ["Ana", "Bo"], [rat(game), lurker], **more)


@each_game
def test_a_hidden_lurker_is_in_nothing_that_a_player_is_sent(table, game, hasty_expert):
    encounter = lurking(game)
    encounter["sides"]["Party"][0]["at"] = [0, 0]
    encounter["sides"]["Vermin"][0]["at"] = [1, 0]
    table.campaign.start(encounter, seed=1, held=True)
    player = table.player("Ana")
    stream, sent = player.updates(), []
    steps = [
        lambda: table.do("share odds", "begin").until_up("Lurker"),
        lambda: table.do("move 76,52"),
        lambda: table.do("effect lurker Poised", "damage lurker 1", "note Lurker waits"),
        lambda: table.do("undo 4"),
        lambda: table.until_up("Ana"),
    ]
    for step in steps:
        step()
        sent.append(all_sent_to(player, next(stream)))
    sent += [json.dumps(player.forecast(fights=5).to_dict()), player.advice().model_dump_json()]
    for typed in ("attack lurker", "attack lurkre", "attack l", {"do": "attack", "target": 3}):
        refusal = table.refusal(typed, fracas.UnreadableError, by=player)
        sent.append(refusal.replace('"lurker"', ""))
    assert "Lurker" in "".join(table.log)
    assert not re.search(r"(?i)lurker|\b7[67]\s*,\s*5[23]\b", "".join(sent))
    assert "Lurker" in all_sent_to(table.do("reveal lurker") and player)


@each_game
def test_nobody_seems_to_be_up_while_the_hidden_act(table, game):
    table.begin(lurking(game)).until_up("Lurker")
    assert table.player("Ana").view().fight.up is None


def test_the_hidden_set_off_no_reaction_that_would_betray_them(table):
    table.begin(skirmish("martin", ["Ana"], [rat("martin", "Lurker", hidden=True)]))
    table.do("prepare moves", "back off 3")
    assert table.view.prompt is None and table.lines("moves")
    assert table.do("undo", "reveal lurker", "back off 3").view.prompt.who == "Ana"


@with_turns
def test_a_move_into_the_hidden_stops_short_and_tells_the_gm(table, game):
    foes = [rat(game, at=[9, 0]), rat(game, "Lurker", hidden=True, at=[3, 0])]
    encounter = skirmish(game, ["Ana"], foes, map=[".........."])
    encounter["sides"]["Party"][0]["at"] = [0, 0]
    player = table.begin(encounter).player("Ana")
    assert next(one for one in player.offers() if one.label == "Close on Rat").refusal is None
    for command in ("move 3,0", "move 5,0", "engage rat"):
        told = [line.text for line in player.do(command).lines]
        assert table["Ana"].at == [2, 0] and "Ana stops short: something is in the way." in told
        assert "Ana has run into something hidden" in table.log[-1]
        assert "Lurker" not in all_sent_to(player)
        table.do("undo")


@pytest.mark.slow
@each_game
def test_no_figure_of_an_enemys_reaches_a_player(table, game):
    """In whole fights, no line has an enemy's dice or sums, and no view its health or gauges."""
    sample = {"martin": "gatehouse", "nezdriodel": "powder-mill", "questfrp": "hilltop"}[game]
    for seed in range(3):
        party = {one.name for one in table.campaign.start(sample, seed=seed).view.heroes}
        player = table.player()
        table.do("autopilot everyone")
        full, veiled = table.campaign.log(), player.log()
        assert len(veiled) > len(full) / 2
        for line in veiled:
            if line.who and line.who not in party and line.kind != "harm":
                assert line.roll is None and not re.search(r"\bd\d+ \d|HP| = ", line.text), line
            if line.whom and line.whom not in party:
                assert line.against is None and not re.search(
                    "Defense \\d|DR: |column", line.text
                ), line
            if line.kind == "harm":
                assert (line.amount is not None) == (line.who in party)
                assert line.roll is None or line.whom in party or not line.whom
                assert line.who in party or not re.search("Resistance|(?<!any )armor|HP", line.text)
        for one in player.view().fight.combatants:
            assert (one.health is None) == (one.name not in party)
            assert one.name in party or (one.gauges, one.initiative) == ({}, None)
        assert player.view().fight.seed is None and player.view().undo is None
        table.do("undo 2")


def test_a_player_sees_their_own_sums_and_the_total_to_parry(table):
    table.campaign.add(lavish())
    table.begin({"game": "martin", "sides": {"Party": [hero()], "Foes": [foe(resistance=2)]}})
    player = table.do("dice real").player("Hero")
    told = [line.text for command in ("attack foe", "9", "4") for line in player.do(command).lines]
    assert told == [
        "Hero hits Foe (Club): d10 9 + expertise 5 + accuracy 0 = 14. [typed]",
        "Foe is hit for 7 damage, before any armor: d8 4 + Power 3 = 7. [typed]",
    ]
    player.do("end")
    assert table.do("attack hero") and player.view().prompt.to_dict()["who"] is None
    table.do("10")
    assert player.log()[-1].text == "Foe hits Hero (Club), with a total of 15."
    assert (player.view().prompt.yours, player.view().prompt.advice) == (True, None)
    player.do("no")
    assert table.do("3") and player.log()[-1].text == "Hero takes 5 damage, and has 47 HP left."


@each_game
def test_odds_are_the_gms_until_they_are_shared(table, game):
    player = table.begin(skirmish(game, ["Ana"])).until_up("Ana").player("Ana")
    assert player.offers() and not any(one.hit for one in player.offers())
    for asking in (player.forecast, player.advice, lambda: player.odds("Ana", "Rat")):
        with pytest.raises(fracas.ForbiddenError):
            asking()
    table.do("share odds")
    assert player.offers() == table.campaign.offers()
    assert list(player.forecast(fights=5).combatants) == ["Ana"]


@each_game
def test_a_player_acts_only_for_their_own_heroes(table, game):
    ana, bo = (
        table.begin(skirmish(game, ["Ana", "Bo"])).until_up("Ana").player("Ana"),
        table.player("Bo"),
    )
    assert bo.offers() == []
    for command in (
        "pass",
        "attack rat",
        "surrender ana",
        "improvise trips who ana",
        "dice real ana",
    ):
        table.refusal(command, fracas.ForbiddenError, by=bo)
    gms = ["undo", "redo", "auto", "finish", "share odds", "set health ana 1", "overrule hit"]
    for command in [
        *gms,
        "force attack rat",
        "improvise x secretly",
        "surrender bo",
        "dice real rat",
        "dice real everyone",
    ]:
        table.refusal(command, fracas.FracasError, by=ana)
    ana.do("dice real")
    assert (table["Ana"].dice, table["Bo"].dice, table["Rat"].dice) == (
        "real",
        "virtual",
        "virtual",
    )
    assert ana.do("attack rat").view.prompt.yours
    table.refusal("5", fracas.ForbiddenError, by=bo)
    assert bo.view().prompt.to_dict() == {
        "who": "Ana",
        "yours": False,
        "takes_total": False,
        **{name: [] for name in ("options", "choices", "body")},
        **dict.fromkeys(("purpose", "dice", "count", "advice")),
        **dict.fromkeys(("question", "cause", "other", "struck")),
    }
    assert ana.do("5").lines[0].text


@each_game
def test_between_fights_a_player_has_only_their_own_hero(table, game):
    table.begin(skirmish(game, ["Ana", "Bo"])).do("finish", "award money 5", "find ana Whip")
    ana = table.player("Ana")
    for command in (
        "pay bo 1 to ana",
        "give bo whip to ana",
        "award money 9",
        "rest",
        "retire bo",
    ):
        table.refusal(command, fracas.ForbiddenError, by=ana)
    ana.do("give whip to bo")
    assert table["Bo"].pack["Whip"] == 1
    for gms in (
        ana.players,
        lambda: ana.admit("Eve"),
        lambda: ana.revoke("Ana"),
        lambda: ana.export("x"),
        lambda: ana.restore("x"),
        lambda: ana.add("x"),
    ):
        with pytest.raises(fracas.ForbiddenError):
            gms()


@each_game
def test_notes_encounters_and_secret_rolls_are_the_gms(table, game):
    skill = "Agility" if game == "questfrp" else "Athletics"
    table.campaign.add(skirmish(game) | {"name": "Dragon's Den"})
    player = table.begin(skirmish(game)).until_up("Ana").player("Ana")
    table.do("note the miller is a Dragon", "announce it rains", "dice real ana")
    table.do(f"improvise sniffs for a Dragon skill {skill} secretly")
    assert table.said[1].endswith("[secret]") and table.view.prompt is None
    table.do("finish", f"test ana {skill} secretly")
    assert "Dragon" not in all_sent_to(player) and skill not in "".join(
        it.text for it in player.log()
    )
    assert [note.text for note in player.view().notes] == ["it rains"]


def test_a_key_that_is_revoked_or_replaced_stops_working_at_once(table):
    table.begin(skirmish("martin"))
    first, other = table.player("Ana"), table.player("Bo")
    second = table.player("Ana")
    table.campaign.revoke("Bo")
    for stale in (
        first.view,
        other.view,
        lambda: other.do("note x"),
        lambda: table.campaign.as_player(""),
    ):
        with pytest.raises(fracas.ForbiddenError, match="revoked"):
            stale()
    assert table.do("undo 3") and second.view().viewer == "Ana"


@each_game
def test_a_copy_of_the_log_kept_by_updates_matches_the_log(table, game):
    table.begin(lurking(game)).do("dice real ana")
    random = Random(1)
    for viewer in (table.campaign, table.player("Ana")):
        stream, copy = viewer.updates(cursor="0"), []
        for _ in range(60):
            for _ in range(random.randint(1, 3)):
                with suppress(fracas.FracasError):
                    table.do(random.choice(["auto"] * 6 + ["undo", "undo", "redo", "overrule hit"]))
            if update := next(stream):
                copy[update.kept :] = update.lines
            assert copy == viewer.log()


def test_a_cursor_catches_up_however_far_back_the_log_has_changed(table):
    table.campaign.start("ambush", seed=1)
    copy, cursor = table.do("autopilot everyone").campaign.log(), table.update.cursor
    table.do("note more")
    assert [line.text for line in next(table.campaign.updates(cursor=cursor)).lines] == table.said
    table.do("undo 2", "new dice seed 2", "autopilot everyone", *["note padding"] * len(copy))
    update = next(table.campaign.updates(cursor=cursor))
    assert copy[: update.kept] + update.lines == table.campaign.log()


@each_game
def test_no_enemy_is_seen_while_a_fight_is_held(table, game):
    table.campaign.start(skirmish(game), held=True)
    player = table.do("rename rat Lurker", "place lurker 7,7").player("Ana")
    assert not re.search("Lurker|Rat", all_sent_to(player))
    assert table.do("begin") and "Lurker" in all_sent_to(player)


def test_a_players_notes_stay_on_one_line_and_within_a_limit(table):
    player = table.begin(skirmish("martin")).player("Ana")
    assert (
        player.do("note hi\nGM: gold\x1b[2J").lines[0].text == "Note by Ana: hi GM: gold\ufffd[2J"
    )
    for _ in range(2):
        player.do("note " + "x" * 20_000)
    assert "limit" in table.refusal("note " + "x" * 20_000, fracas.UnreadableError, by=player)
    table.refusal("reinforce vermin grunt", fracas.ForbiddenError, by=player)
