"""A form offers only what will be accepted."""

from itertools import product

import pytest

from tests.campaign.driver import each_game, rat, skirmish


def options(campaign, verb, **chosen):
    form = campaign.forms.form(verb, chosen)
    return {one.name: list(one.options) for one in form.fields}


def player(table, *heroes):
    return table.campaign.as_player(table.campaign.admit("Sam", heroes).key)


@each_game
@pytest.mark.parametrize(
    ("verb", "other"), [("give", "target"), ("pay", "target"), ("test", "against")]
)
def test_the_other_party_is_never_the_one_who_acts(table, game, verb, other):
    table.begin(skirmish(game)).do("end fight", "finish")
    assert options(table.campaign, verb)[other] == ["Bo", "Cy"]
    assert options(table.campaign, verb, who="Bo")[other] == ["Ana", "Cy"]
    assert options(player(table, "Cy"), verb)[other] == ["Ana", "Bo"]


@each_game
def test_in_a_fight_a_player_is_offered_only_their_own_heroes_and_foes_who_stand(table, game):
    table.begin(skirmish(game, ["Ana", "Bo"], [rat(game, count=2)])).until_up("Ana")
    table.do("set condition rat 2 Dead")
    sam = player(table, "Ana")
    for verb in ("improvise", "flee", "surrender", "dice", "standing"):
        assert options(sam, verb)["who"] == ["Ana"], verb
    assert sorted(options(sam, "improvise")["against"]) == ["Bo", "Rat 1"]
    form = sam.forms.form("surrender")
    (who,) = form.fields
    sam.do(form.command({"who": ["Ana"] if who.shape == "several" else "Ana"}))
    assert table.lines("surrenders")[0].who == "Ana"


@each_game
def test_every_standing_answer_on_offer_is_accepted(table, game):
    table.begin(skirmish(game, ["Ana"]))
    sam = player(table, "Ana")
    for reaction in options(sam, "standing")["reaction"]:
        answers = options(sam, "standing", reaction=reaction)["answer"]
        assert {"auto", "ask"} < set(answers)
        for who, answer in product(options(sam, "standing")["who"], answers):
            sam.do({"do": "standing", "who": [who], "reaction": reaction, "answer": answer})


def test_a_player_is_offered_their_own_things_and_only_the_fallen_to_revive(table):
    table.do("import oswin", "import pim", "find pim Whip")
    sam = player(table, "Oswin")
    assert "Whip" not in options(sam, "give")["item"]
    assert "Mending Touch" in options(sam, "secret")["secret"]
    assert set(options(sam, "secret")["secret"]) == set(sam.character("oswin")["secrets"])
    assert sam.forms.form("revive").refusal
    table.do("damage pim 1000")
    assert options(sam, "revive")["patient"] == ["Pim"]


@each_game
def test_surrender_needs_a_name_while_a_fight_is_held_and_is_gone_once_it_is_over(table, game):
    table.campaign.start(skirmish(game, ["Ana"], [rat(game, count=2)]), seed=1, held=True)
    form = table.campaign.forms.form("surrender")
    assert form.fields[0].required
    table.do(form.command({"who": ["Rat 1"]}))
    assert table.lines("surrenders")[0].who == "Rat 1"
    verbs = ["surrender", "flee", "improvise", "end fight", "damage"]
    assert table.campaign.overrides.available(verbs) == verbs
    assert table.do("end fight").campaign.overrides.available(verbs) == ["damage"]


def test_a_form_says_at_once_that_it_must_wait_and_offers_no_fallen_hero_for_a_test(table):
    table.begin(skirmish("martin", ["Ana", "Bo"]))
    sam = player(table, "Ana", "Bo")
    assert "must wait" in sam.forms.form("pay").refusal
    table.do("set condition ana Dead", "end fight", "finish")
    assert not sam.forms.form("pay").refusal
    assert options(sam, "test")["who"] == ["Bo"]


def test_an_action_says_when_it_is_shown_first(table):
    def first():
        turn = table.campaign.fight.turn(None)
        return [[one.command["do"] for one in it] for it in (turn.turn_enders, turn.urgent)]

    table.begin(skirmish("nezdriodel", ["Ana"]))
    half = table["Ana"].most_health // 2
    table.do(f"set health ana {half + 1}")
    assert first()[0] == ["end turn"]
    assert "second wind" not in first()[1]
    table.do(f"set health ana {half}")
    assert "second wind" in first()[1]


@pytest.mark.parametrize("verb", ["sell", "equip", "unequip", "discard"])
def test_choosing_another_hero_refreshes_the_list_of_their_things(table, verb):
    table.do("import oswin", "import pim")
    fields = {one.name: one for one in table.campaign.forms.form(verb).fields}
    assert fields["who"].linked
