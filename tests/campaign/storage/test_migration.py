"""Campaigns saved in format 2 open whole. The JSON beside each is what that release showed."""

import json
import os
import shutil
from pathlib import Path

import pytest

import fracas
from fracas.campaign import data_dir
from fracas.campaign.storage.compression import compress, decompress
from fracas.gamekit.registry import find_game
from fracas.gamekit.serialize import attributes, records_of
from tests.campaign.driver import each_game, skirmish, story
from tests.campaign.heroes import world_of
from tests.campaign.storage.test_store import sql

SAVES = Path(__file__).parents[1] / "saves"


@pytest.fixture
def old(game, tmp_path):
    path = Path(shutil.copy(SAVES / f"version-2-{game}.fracas", tmp_path))
    return path, json.loads((SAVES / f"version-2-{game}.json").read_text("utf-8"))


@each_game
def test_every_step_of_the_undo_history_is_as_it_was(old):
    path, kept = old
    with fracas.Campaign(path) as campaign:
        assert [one.text for one in campaign.as_player(kept["key"]).log()] == kept["players' log"]
        for then in kept["after each undo"]:
            view = campaign.do("undo").view
            fighters = view.fight.combatants if view.fight else []
            effects = {
                it.name: [
                    {"name": e.name, "rounds": e.rounds, "turns": e.turns} for e in it.effects
                ]
                for it in fighters
                if it.effects
            }
            assert (view.undo, view.redo) == (then["undo"], then["redo"])
            assert (len(campaign.log()), view.encounters) == (then["lines"], then["encounters"])
            assert [one.text for one in view.notes] == then["notes"]
            if view.fight and view.fight.round == 0:  # format 2's release counted this as a round
                for one in (it for own in effects.values() for it in own if it["rounds"]):
                    one["rounds"] += 1
            assert effects == (then["effects"] or {})
            assert [one.name for one in view.heroes] == list(then["heroes"])
            if not view.fight:
                assert {one.name: one.health for one in view.heroes} == then["heroes"]
        assert campaign.view().undo is None


@each_game
def test_drafts_and_seats_are_kept_and_follow_their_subjects(old):
    path, kept = old
    with fracas.Campaign(path) as campaign:
        for kind, saved in kept["drafts"].items():
            assert {id: it.data for id, it in campaign.drafts.of_kind(kind).items()} == saved
        first, renamed, _ = campaign.view().heroes
        second = campaign.as_player(kept["other key"])
        assert second.view().yours == [renamed.name] and renamed.name.startswith("Old ")
        edits = campaign.drafts.of_kind("character").values()
        assert {one.subject for one in edits} == {first.id, None}
        while renamed.name in [one.name for one in campaign.view().heroes]:
            campaign.do("undo")
        assert second.view().yours == [renamed.name.removeprefix("Old ")]


@each_game
def test_a_paused_command_is_still_paused_and_its_player_can_answer(old):
    path, kept = old
    with fracas.Campaign(path) as campaign:
        player = campaign.as_player(kept["key"])
        assert player.view().prompt.to_dict()["purpose"] == "attack"
        assert any(line.typed for line in player.do("1").lines)


@pytest.mark.parametrize("game", ["martin"])
def test_enemies_from_both_of_their_old_places_are_in_one(old):
    with fracas.Campaign(old[0]) as campaign:
        enemies = campaign.library.house_rules_file()["house_rules"]["enemies"]
        assert list(enemies) == ["Warrior", "Rat Captain", "Big", "Bigger"]
        assert enemies["Warrior"] == {"hit_points": "21"}


@each_game
def test_an_old_export_restores_and_the_old_file_is_kept(old, tmp_path):
    path, kept = old
    before = path.read_bytes()
    with fracas.Campaign(tmp_path / "new") as new:
        new.restore(path)
        assert path.read_bytes() == before
        with fracas.Campaign(path) as migrated:
            assert story(new) == story(migrated)
            # The two migrations agree on ids, so seats survive a restore of an old backup.
            migrated.restore(f"{path}.version-2.backup")
            assert migrated.as_player(kept["key"]).view().yours


@pytest.mark.parametrize("game", ["martin"])
def test_a_pack_that_format_2_overfilled_opens_with_the_rest_as_loot(old):
    path, _ = old
    ((blob,),) = sql(path, "SELECT world FROM steps ORDER BY number DESC LIMIT 1")
    key = decompress(blob)["camp"]
    camp = decompress(sql(path, ("SELECT part FROM parts WHERE key = ?", [key]))[0][0])
    camp["heroes"][2]["character"]["gear"] = {f"Thing {n}x": 1 for n in range(1000)} | {"Rope": 2}
    sql(path, ("UPDATE parts SET part = ? WHERE key = ?", [compress(camp), key]))
    with fracas.Campaign(path) as campaign:
        view = campaign.view()
        assert len(view.heroes[2].pack) == 1000 and view.spoils["Rope"] == 2


def test_migrating_a_file_does_not_make_it_the_one_last_played():
    old = Path(shutil.copy(SAVES / "version-1-martin.fracas", data_dir.data_folder()))
    os.utime(old, (1000, 1000))
    fracas.Campaign(played := data_dir.usual_file("questfrp")).close()
    os.utime(played, (2000, 2000))
    fracas.Campaign(old).close()
    assert data_dir.latest_file() == played


@each_game
def test_a_save_holds_no_name_of_a_class(table, game):
    table.begin(skirmish(game)).do("effect ana Blessed")
    table.campaign.hero_drafts.new()
    blobs = sql(table.path, "SELECT world FROM steps UNION ALL SELECT part FROM parts")
    stored = json.dumps([decompress(blob) for (blob,) in blobs])
    classes = [kind.__name__ for kind in records_of(type(find_game(game))).values()]
    assert '"$type": "fighter"' in stored
    assert not [name for name in classes if f'"$type": "{name}"' in stored]


@each_game
def test_nothing_that_an_old_fight_stores_has_been_renamed_or_dropped(old, game):
    """An attribute that is no longer read would be lost without a word."""
    with fracas.Campaign(old[0]) as campaign:
        fight = world_of(campaign).fight
    ((blob,),) = sql(old[0], "SELECT world FROM steps ORDER BY number DESC LIMIT 1")
    stored = decompress(blob)["fight"]
    with fracas.Campaign(old[0].with_name("new")) as campaign:
        campaign.start(skirmish(game))
        new = world_of(campaign).fight.copy()
    assert set(stored) - {"$type"} <= set(attributes(new)) and type(new) is type(fight)
    assert set(stored["fighters"][0]) - {"$type"} <= set(attributes(new.combatants[0]))


@each_game
def test_an_export_that_the_old_release_made_counts_nothing_twice(old):
    path, kept = old
    name, export = next(iter(kept["characters"].items()))
    with fracas.Campaign(path) as campaign:
        while campaign.view().prompt:
            campaign.do("auto")
        for command in ("abandon", f"award {name} 40 money"):
            campaign.do(command)
        before = campaign.character(name)
        campaign.add(export, replace=True)
        assert campaign.character(name) == before
