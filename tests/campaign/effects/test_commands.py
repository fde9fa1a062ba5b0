"""The commands for effects and specials in a fight."""

import pytest

import fracas
from tests.campaign.driver import each_game, rat, with_turns
from tests.campaign.effects.homebrew import begin, left, rules


def fight(table, game="martin", **ana):
    return begin(table.do(rules(game)), game, **ana)


@pytest.mark.parametrize(
    ("typed", "name", "does", "time"),
    [
        ("hallowed", "Hallowed", "+1 to attack rolls.", 3),
        ("Hallowed attack 4 1 turn", "Hallowed", "+4 to attack rolls.", 1),
        ("Hallowed defense 1", "Hallowed", "+1 to attack rolls, +1 to Defense.", 3),
        ("Hallowed 2 hours", "Hallowed", "+1 to attack rolls.", 120),
        ("Inspired attack +2 3 rounds", "Inspired", "+2 to attack rolls.", 3),
        ("Inspired +2 attack for 1h30", "Inspired", "+2 to attack rolls.", 90),
        ("Wide Open defense -1 damage d6", "Wide Open", "-1 to Defense, +d6 damage.", None),
        ("Bleeding hurts d4 2 rounds", "Bleeding", "Takes d4 damage each round.", 2),
        (
            "Alight damage 2d4+1 fire each round",
            "Alight",
            "Takes 2d4+1 fire damage each round.",
            None,
        ),
        ("Knitting healing 3 each round", "Knitting", "Heals 3 each round.", None),
        (
            "Warded immune to venom, prone and fire",
            "Warded",
            "Immune to Venom, Prone and fire.",
            None,
        ),
        ("Quiet tests Stealth +2", "Quiet", "+2 to Stealth tests.", None),
        # Names that hold a key's word are still reminders.
        ("Faerie Fire 2 rounds", "Faerie Fire", "", 2),
        ("Sneak Attack 3 rounds", "Sneak Attack", "", 3),
        ("Fire Immune 3 rounds", "Fire Immune", "", 3),
        ("Immune to fear", "Immune to fear", "", None),
        ("Test of faith 2 rounds", "Test of faith", "", 2),
        ("Blessed +1", "Blessed +1", "", None),
    ],
)
def test_an_effect_is_read_as_it_is_said(table, typed, name, does, time):
    fight(table).do(f"effect heroes {typed}")
    assert [(one.name, one.does) for one in table["Bo"].effects] == [(name, does)]
    assert left(table["Bo"]) == {name: time}


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Odd 2 rounds 1 hour", "one length of time"),
        ("Odd attack 5000", "1,000"),
        ("Odd hurts 0", "at least 1"),
        ("Odd immune Venim", 'did you mean "Venom"'),
        ("Odd tests Stelth +1", 'did you mean "Stealth"'),
    ],
)
def test_nonsense_is_refused(table, typed, why):
    assert why in fight(table).refusal(f"effect ana {typed}", fracas.UnreadableError)


@each_game
def test_immunity_cures_and_then_protects(table, game):
    fight(table, game).do("effect ana Venom", "effect ana Proof")
    assert left(table["Ana"]) == {"Proof": 60}
    assert table.refusal("effect ana Venom") == "Ana is immune to Venom"
    table.do("effect heroes Venom")
    assert "Venom" in left(table["Bo"]) and "Venom" not in left(table["Ana"])


def test_fifty_effects_are_the_limit(table):
    fight(table).do(*({"do": "effect", "who": "Ana", "name": f"E{n}"} for n in range(50)))
    assert table.refusal("effect ana More") == "Ana has 50 effects, which is the limit"
    assert left(table.do("effect ana E7 attack 1")["Ana"]).keys() == {f"E{n}" for n in range(50)}


def test_an_innate_effect_ends_for_one_fight_and_one_from_gear_not_at_all(table):
    table.do(rules("martin", weapons={"Fang": {"like": "Dagger (Melee)", "effects": ["Keen"]}}))
    begin(table, "martin", effects=["Hexed"], weapons=["Fang"], shield=None)
    assert "comes from Ana's Fang" in table.refusal("end effect ana keen")
    assert left(table.do("end effect ana hexed")["Ana"]) == {"Keen": None}
    assert "only for the length of a fight" in table.do("finish").refusal("end effect ana hexed")


def test_the_gm_is_told_that_an_effect_is_not_the_condition_of_its_name(table):
    fight(table).do("effect rat Prone")
    assert table["Rat"].conditions == [] and '"set condition Rat Prone"' in table.said[-1]


def test_effects_and_specials_are_completed(table):
    fight(table, specials=["Hot Breath"]).do("effect bo Marked")
    assert "Hallowed" in table.campaign.completions("effect ana hal")[0]
    assert table.campaign.completions("end effect bo mar")[0] == ["Marked"]
    assert table.campaign.completions("hot b")[0] == ["hot breath"]


@with_turns
@pytest.mark.parametrize(
    "typed", ["special Hot Breath rat", "hot breath rat", "special hot at 1,0"]
)
def test_a_special_is_easy_to_say(table, game, typed):
    fight(table, game, specials=["Hot Breath"]).do("place ana 0,0", "place rat 1,0", typed)
    assert table.lines("uses special")[-1].thing == "Hot Breath"


def harm(table):
    return table["Rat"].most_health - table["Rat"].health


def tough(table, game, **ana):
    foe = rat(game)
    foe["enemy"] |= {"hit_points": 500, "resistance": 0} if game == "martin" else {}
    table.do(rules(game))
    return begin(table, game, [foe], **ana).do(
        "standing everyone dodge no",
        "standing everyone parry no",
        "standing everyone prompt attack no",
    )


def test_a_special_takes_real_dice_across_a_restart_and_its_save_can_be_overruled(table):
    tough(table, "martin", specials=["Hot Breath"]).do(
        "place bo 30,30", "dice real", "dice real gm"
    )
    table.do("hot breath rat", "1").reopen()
    assert (table.view.prompt.who, table.view.prompt.dice) == ("Ana", "2d6")
    full = harm(table.do("6 5"))
    assert harm(table.do("overrule damage faces 6 3")) == full - 2
    assert harm(table.do("overrule rat success")) == 0
    assert not table.do("undo", "undo", "undo").lines("uses special")


def test_a_specials_attack_and_an_effects_dice_can_be_overruled(table):
    tough(table, "martin", specials=["Dart"]).do("effect ana Keen", "dice real ana")
    full = harm(table.do("dart rat", "10", "8", "6"))
    assert harm(table.do("overrule keen faces 1")) == full - 5
    assert harm(table.do("overrule miss")) == 0


def test_a_rounds_poison_takes_real_dice_and_can_be_overruled(table):
    tough(table, "martin").do("effect rat Venom", "dice real rat", "pass")
    while not table.view.prompt:
        table.do("pass")
    assert table.view.prompt.purpose == "Venom" and harm(table.do("4")) == 4
    assert harm(table.do("overrule venom faces 1")) == 1


@with_turns
def test_undo_brings_back_an_effect_that_has_ended_with_its_source_gone(table, game):
    fight(table, game, specials=["Rally"]).do("rally", "remove ana")
    while left(table["Bo"]):
        table.do("pass")
    assert table.view.fight.round == 4  # it began in round 1, for three rounds
    assert left(table.reopen().do("undo")["Bo"]) == {"Hallowed": 1}


@each_game
def test_a_fight_keeps_its_own_copy_of_an_effect_that_is_edited(table, game):
    fight(table, game).do("effect ana Lucky", "house rule effects Lucky {tests: 5}").reopen()
    assert table["Ana"].effects[0].does == "+2 to all tests."
    assert table.do("finish")["Ana"].effects[0].does == "+5 to all tests."


def test_an_offer_says_whom_it_would_catch_and_with_what_chance(table):
    table.do(rules("martin"))
    foes = [rat("martin"), rat("martin", "Lurker", hidden=True)]
    begin(table, "martin", foes, specials=["Bomb", "Dart", "Hot Breath"])
    table.do("place ana 0,9", "place bo 1,9", "place rat 2,9", "place lurker 3,9")

    def offer(viewer, label):
        return next(one for one in viewer.offers() if one.label == label)

    player = table.player("Ana")
    bomb = offer(player, "Bomb: Rat")
    assert [(one.name, one.friend) for one in bomb.catches] == [
        ("Ana", True),
        ("Bo", True),
        ("Rat", False),
    ]
    assert bomb.does.startswith("d6 damage to everyone") and offer(player, "Dart: Rat").hit is None
    assert "Lurker" in [one.name for one in offer(table.campaign, "Bomb: Rat").catches]
    # A Grunt has Defense 14 and 2 in this test: d10+8 hits on 6 to 10, and d10+2 saves on a 10.
    assert offer(table.campaign, "Dart: Rat").hit == "1/2"
    assert offer(table.campaign, "Hot Breath: Rat").catches[1].saves == "1/10"
    table.do("effect rat Odd defense 1 tests 2")
    assert offer(table.campaign, "Dart: Rat").hit == "2/5"
    assert offer(table.campaign, "Hot Breath: Rat").catches[1].saves == "3/10"


@with_turns
def test_gaining_an_immunity_ends_the_condition(table, game):
    fight(table, game).do("stunned rat", "set condition rat Prone")
    table.do("effect rat Steady immune to Stunned and Venom")
    assert (table["Rat"].conditions, table.said[-1]) == (["Prone"], "Rat is no longer Stunned.")


def test_the_log_does_not_give_a_time_that_a_longer_one_overrides(table):
    fight(table).do("effect ana Marked 2 hours", "effect ana Marked 1 round")
    assert table.said == ["GM, on Ana: Marked for the longer time that it had."]
    assert left(table["Ana"]) == {"Marked": 120}


def test_the_gm_is_told_that_a_number_in_a_name_changes_no_roll(table):
    assert '"Bold attack +1"' in fight(table).do("effect ana Bold +1").said[-1]
