"""Who is on the party's side, and what players can work out about the hidden."""

import json

import pytest

import fracas
from tests.campaign.driver import CASTS, each_game, rat, skirmish


def all_sent_to(player):
    return json.dumps([player.view().to_dict(), [line.to_dict() for line in player.log()]])


def written(table, game, name, **more):
    """A sample hero, as a character that the campaign does not know."""
    with fracas.Campaign(table.path.with_name("samples")) as samples:
        if not samples.view().heroes:
            samples.add(CASTS[game][0])
        return samples.character(samples.view().heroes[0].name) | {"name": name, **more}


@each_game
def test_a_hidden_character_on_the_partys_side_is_the_gms_secret(table, game):
    encounter = skirmish(game, ["Ana"])
    traitor = written(table, game, "Judas", notes="Sells them out")
    encounter["sides"]["Party"].append({"character": traitor, "hidden": True})
    player = table.begin(encounter).player("Ana")
    assert "Judas" not in all_sent_to(player) and [it.name for it in table.view.heroes] == ["Ana"]
    with pytest.raises(fracas.UnreadableError):
        player.character("Judas")
    table.do("reveal judas")
    assert "Judas" in all_sent_to(player) and "Sells" not in all_sent_to(player)


def test_a_party_that_is_all_in_hiding_is_still_the_party(table):
    encounter = skirmish("martin")
    encounter["sides"]["Party"] = {"hidden": True, "members": encounter["sides"]["Party"]}
    assert [it.name for it in table.begin(encounter).view.heroes] == ["Ana", "Bo", "Cy"]


@each_game
def test_the_partys_side_is_never_guessed(table, game):
    sides = {name: [{"character": written(table, game, name)}] for name in ("Wolves", "Lambs")}
    encounter = {"game": game, "sides": sides}
    refusal = table.refusal({"do": "start", "encounter": encounter})
    assert 'which side is the party: "Wolves" or "Lambs"' in refusal
    for update in (
        lambda: table.campaign.start(encounter, party="lambs"),
        lambda: table.campaign.start(encounter | {"party": "Lambs"}),
        lambda: table.campaign.start(
            encounter | {"sides": {"Bad": sides["Wolves"], "Heroes": sides["Lambs"]}}
        ),
    ):
        assert [one.name for one in update().view.heroes] == ["Lambs"]
        table.do("undo")


def foes_seen(player):
    return sorted(one.name for one in player.view().fight.combatants if not one.hero)


@each_game
def test_numbers_give_nothing_away(table, game):
    table.campaign.start(skirmish(game, ["Ana"], [rat(game, count=5)]), held=True, seed=1)
    player, lurker = table.player("Ana"), table["Rat 2"].at
    table.do("hide rat 2", "hide rat 3", "begin")
    assert foes_seen(player) == ["Rat 1", "Rat 2", "Rat 3"]
    assert table["Rat 4"].at == lurker and "Rat 4" not in all_sent_to(player)
    table.do("reveal rat 5", {"do": "reinforce", "side": "Vermin", **rat(game)})
    assert foes_seen(player) == [f"Rat {number}" for number in range(1, 6)]
    assert table["Rat 6"].at == lurker and "Rat 6" not in all_sent_to(player)
    # Those that players have seen keep their names.
    assert foes_seen(table.do("hide rat 1") and player)[0] == "Rat 2"


@each_game
def test_one_that_seems_to_be_alone_has_no_number(table, game):
    table.campaign.start(skirmish(game, ["Ana"], [rat(game, hidden=True), rat(game)]))
    assert foes_seen(table.player("Ana")) == ["Rat"] and table["Rat 2"].hidden


@each_game
def test_the_gm_rolls_for_a_hero_whom_a_hidden_creature_sneaks_past(table, game):
    table.begin(skirmish(game, ["Ana"], [rat(game), rat(game, "Lurker", hidden=True)]))
    player = table.do("dice real ana").player("Ana")
    skill = {"martin": "Stealth", "nezdriodel": "Agility", "questfrp": "Strength"}[game]
    before = player.log()
    sneaking = {
        "do": "improvise",
        "deed": "sneak",
        "who": "Lurker",
        "against": "Ana",
        "skill": skill,
    }
    assert table.do(sneaking).view.prompt is None and len(table.update.lines) > 1
    table.do("dice real gm", sneaking, "auto")
    assert table.view.prompt.who == "Ana"
    assert player.view().prompt.to_dict() == player.view().prompt.to_dict() | {
        "who": None,
        "yours": False,
        "purpose": None,
    }
    assert table.do("auto") and player.log() == before


@pytest.mark.parametrize("hidden", [False, True])
def test_a_villain_does_not_join_a_party_that_is_not_there_yet(table, hidden):
    boss = {"character": written(table, "martin", "Boss"), "hidden": hidden}
    table.do("import zherae")
    sides = {"Villains": [boss], "Guards": [rat("martin")]}
    assert "which side" in table.refusal({"do": "start", "encounter": {"sides": sides}})
    table.campaign.start({"sides": {"Villains": [boss], "Heroes": [rat("martin")]}})
    assert [one.name for one in table.view.heroes] == ["Zherae"]


@pytest.mark.parametrize("first", [[], ["import zherae"]], ids=["empty", "with heroes"])
def test_a_lone_hidden_character_beside_an_ally_does_not_join(table, first):
    traitor = {"character": written(table, "martin", "Judas"), "hidden": True}
    sides = {"Heroes": [traitor, rat("martin", "Guard")], "Foes": [rat("martin")]}
    table.do(*first).campaign.start({"game": "martin", "sides": sides})
    assert "Judas" not in [one.name for one in table.view.heroes]


@pytest.mark.parametrize(("count", "seen"), [(4, ["Rat 1", "Rat 2", "Rat 3"]), (2, ["Rat"])])
def test_renaming_one_that_is_hidden_leaves_no_gap(table, count, seen):
    table.campaign.start(skirmish("martin", ["Ana"], [rat("martin", count=count)]), held=True)
    table.do("hide rat 2", "rename rat 2 Fang", "begin")
    assert foes_seen(table.player("Ana")) == seen


def test_a_prompt_has_the_new_name_of_one_that_has_just_shown_itself(table):
    foes = [rat("martin", hidden=True, count=2)]
    table.begin(skirmish("martin", ["Ana"], foes), ["Rat 2", "Rat 1", "Ana"]).do("dice real gm")
    assert table.up == "Rat 2" and table.do("attack ana").view.prompt.who == "Rat"


def test_hidden_foes_make_no_joint_attack_with_one_in_view(table):
    foes = [rat("martin", at=[1, 0]), rat("martin", "Lurker", hidden=True, at=[0, 1])]
    encounter = skirmish("martin", ["Ana"], [*foes, foes[1] | {"at": [1, 1]}])
    encounter["sides"]["Party"][0]["at"] = [0, 0]
    player = table.begin(encounter, ["Rat", "Ana"]).do("autopilot rat").player("Ana")
    assert table.lines("hit", "miss") and not table.lines("closes in", "joint attack")
    assert "Lurker" not in all_sent_to(player)
