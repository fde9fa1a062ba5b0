"""Real dice, reactions, and the GM's last word on a roll.

The plain Martin hero has +5 to hit and to parry, d8+3 damage and Defense 15; the plain foe has
Defense 12 and +5 to hit for d8+2.
"""

from fractions import Fraction

import pytest

import fracas
from tests.campaign.driver import each_game, skirmish, story
from tests.games.martin.scene import foe, hero, lavish


@pytest.fixture
def duel(table):
    table.campaign.add(lavish())
    table.begin({"game": "martin", "sides": {"Party": [hero()], "Foes": [foe()]}})
    return table.do("dice real")


def test_real_dice_are_asked_for_checked_and_marked(duel):
    prompt = duel.do("attack foe").view.prompt
    assert (prompt.who, prompt.purpose, prompt.dice, prompt.count) == ("Hero", "attack", "d10", 1)
    assert "11 is not a face of a d10" in duel.refusal("11", fracas.UnreadableError)
    assert duel.refusal("3 4", fracas.UnreadableError) == "d10 takes 1 face, not 2 numbers"
    assert duel.refusal("end") == "the table is waiting for an answer from Hero"
    (hit,) = duel.do("0").update.lines
    assert (hit.roll.faces, hit.roll.total, hit.typed) == ([10], 15, True)
    assert hit.text.startswith("Hero hits Foe (Club): d10 10 +") and hit.text.endswith("[typed]")
    assert "0 is not a face of a d8" in duel.refusal("0", fracas.UnreadableError)
    assert duel.reopen().do("6")["Foe"].health == 100 - (6 + 3)
    assert duel.do("undo")["Foe"].health == 100 and duel.view.prompt is None


def test_each_combatant_has_its_own_kind_of_dice(duel):
    duel.do("dice virtual foe", "standing hero parry no", "end", "attack hero")
    assert duel.view.prompt is None and not duel.lines("hit", "miss")[-1].typed
    assert duel.do("end", "attack foe").view.prompt.dice == "d10"
    assert not duel.do("auto").lines("hit", "miss")[-1].typed


def test_real_dice_can_be_switched_on_while_a_choice_waits(duel):
    duel.do("dice virtual hero", "end", "attack hero", "10")
    asked = duel.view.prompt
    assert (asked.who, asked.purpose) == ("Hero", "parry")
    duel.player("Hero").do("dice real")
    assert duel.view.prompt.options == asked.options
    assert duel.do("yes").view.prompt.dice == "d10"


def test_switching_to_virtual_dice_makes_the_roll_that_waits_and_play_goes_on(duel):
    duel.do("standing hero parry no", "autopilot foe", "end")
    assert duel.view.prompt.who == "Foe"
    duel.do("dice virtual foe")
    assert duel.view.prompt is None and duel.view.fight.up == "Hero"
    assert duel.do("undo").view.prompt.who == "Foe"


def test_a_die_that_is_rerolled_must_be_rerolled(table):
    table.begin(skirmish("nezdriodel", ["Ana"])).do("dice real", "attack rat", "19")
    assert table.view.prompt.dice == "d12rr1"
    assert "roll the 1 again" in table.refusal("1", fracas.UnreadableError)


def test_a_parry_is_asked_of_the_defender_who_sees_the_hit_first(duel):
    duel.do("end", "attack hero", "10")
    prompt = duel.view.prompt
    assert (prompt.who, prompt.purpose, prompt.options) == ("Hero", "parry", ["no", "yes"])
    assert duel.log[-1].startswith("Foe hits Hero") and duel["Hero"].health == 52
    assert "one of: no, yes" in duel.refusal("4", fracas.UnreadableError)
    duel.do("yes", "10")
    assert duel.lines("parried")[0].roll.total == 15 and len(duel.lines("hit")) == 1


def test_a_standing_answer_is_used_until_it_is_withdrawn(duel):
    duel.do("end", "attack hero", "10", "no always", "1")
    assert duel["Hero"].standing == {"parry": "no"}
    assert duel.do("attack hero", "10").view.prompt.purpose == "damage"
    duel.do("undo", "standing hero parry ask", "attack hero", "10")
    assert duel.view.prompt.purpose == "parry"


def test_a_prompt_attack_and_a_dodge_are_asked_too(table):
    archer = foe(at=(1, 0), attacks=[{"name": "Bow", "to_hit": 0, "damage": "d4", "range": 20}])
    table.campaign.add(lavish())
    table.begin({"game": "martin", "sides": {"Party": [hero()], "Foes": [archer]}}).do("end")
    assert table.do("shoot hero").view.prompt.purpose == "prompt attack"
    assert table.do("no").view.prompt.purpose == "dodge"
    assert table.do("yes").view.prompt.purpose == "dodge which way"
    assert table.do("north").lines("dodged")[0].at[0] == 0


def test_a_parry_in_questfrp_pulls_a_blow(table):
    table.begin(skirmish("questfrp", ["Ana"])).until_up("Rat")
    table.do(
        "set delay ana", "clear ana Held Blow", "wait 1", "dice real", "condition rat Held Blow"
    )
    table.until_up("Rat").do("attack ana", "100")
    assert (table.view.prompt.who, table.view.prompt.purpose) == ("Ana", "parry")
    assert table.do("yes").lines("pulls")[0].who == "Ana"


def test_a_run_of_quick_attacks_is_one_command_and_one_undo(duel):
    before = story(duel.campaign)
    # At a quarter each, +5 becomes +1: only the 10 could reach 12, with the club's speed.
    duel.do("quick attacks foe", "1", "2", "3", "4")
    assert [line.roll.faces for line in duel.lines("miss")] == [[1], [2], [3], [4]]
    assert duel.up == "Foe" and story(duel.do("undo").campaign) == before
    duel.do("quick foe 1/8 3 times", "1", "1", "1")
    assert duel["Hero"].gauges["action"] == "5/8"


def test_a_run_stops_when_its_target_falls(duel):
    duel.do("reinforce foes grunt at 9,9", "1", "set health foe 1", "modify hero 50")
    duel.do("quick attacks foe", "5", "5")
    assert (duel["Foe"].state, duel["Hero"].gauges["action"]) == ("down", "3/4")


@pytest.mark.parametrize(
    ("game", "face", "kind"),
    [
        *(("martin", 2, "hit"), ("nezdriodel", 2, "hit"), ("questfrp", 30, "hit")),
        *(("martin", 10, "miss"), ("nezdriodel", 19, "miss"), ("questfrp", 100, "miss")),
    ],
)
def test_the_gm_overrules_a_hit_or_a_miss(table, game, face, kind):
    table.begin(skirmish(game, ["Ana"])).until_up("Ana").do("dice real ana", "autopilot rat")
    table.do(f"modify ana {-9 * (kind == 'hit')}", "attack rat", str(face))
    rolled = story(table.campaign)

    def results():
        return [line.kind for line in table.lines("hit", "miss") if line.who == "Ana"]

    assert results() == [{"hit": "miss", "miss": "hit"}[kind]]
    # A QuestFRP miss has no location, so one is rolled.
    table.do(f"overrule ana {kind}", *["3"] * (face == 30))
    assert results() == [kind]
    assert any(line.override and "the roll" in line.text for line in table.campaign.log())
    assert story(table.do("undo").campaign) == rolled


def test_the_gm_changes_a_rolls_faces_and_later_answers_stand(duel):
    duel.do("attack foe", "8", "5", "overrule attack faces 9")
    assert duel.lines("hit")[0].roll.faces == [9] and duel["Foe"].health == 100 - 8
    assert duel.said[0] == "GM, on Hero: the attack roll is taken as 9."
    assert duel.do("overrule damage face 1")["Foe"].health == 100 - 4
    assert "no roll since the last command" in duel.do("note x").refusal("overrule miss")


def test_a_roll_can_be_overruled_though_autopilots_have_played_on(duel):
    duel.do("autopilot foe", "attack foe", "1", "attack foe", "1")
    assert duel.view.prompt.who == "Foe"
    duel.do("overrule hit", "8")
    assert duel["Foe"].health == 100 - 11 and duel.view.prompt.who == "Foe"
    assert [line.who for line in duel.lines("turn")] == ["Hero", "Foe"]


def test_offers_have_costs_reasons_and_exact_chances(duel):
    offers = {one.label: one for one in duel.campaign.offers()}
    attack = offers["Attack Foe: Club"]
    assert (attack.cost, attack.refusal, attack.hit) == ("1/2", None, "2/5")  # 7 to 10, of a d10
    assert offers["Rise"].refusal == "Hero is not prone" and offers["Rise"].hit is None
    assert duel.do(attack.command).view.prompt.purpose == "attack" and not duel.campaign.offers()


@each_game
def test_hit_chances_agree_with_the_full_odds(table, game):
    table.begin(skirmish(game, ["Ana"])).until_up("Ana")
    chance = next(one.hit for one in table.campaign.offers() if one.hit)
    assert 0 < Fraction(chance) == table.campaign.odds("ana", "rat").attacks[0].hit


@each_game
def test_every_offer_can_be_given_as_it_is_or_forced(table, game):
    table.begin(skirmish(game, ["Ana", "Bo"])).until_up("Ana")
    for offer in table.campaign.offers(odds=False):
        if offer.refusal:
            assert table.refusal(offer.command) == offer.refusal
        else:
            table.do(offer.command, "undo")


@each_game
def test_advice_is_experts_whatever_the_tactic(table, game, hasty_expert):
    table.begin(skirmish(game, ["Ana"], distance=30)).until_up("Ana").do("set tactic ana expert")
    advice = table.campaign.advice()
    assert table.do("set tactic ana basic").campaign.advice() == advice
    by_hand = table.do("undo", advice.command).said
    assert table.do("undo", "auto").said == by_hand


@each_game
def test_a_forecast_is_from_the_present_position_and_leaves_the_dice_alone(table, game):
    table.begin(skirmish(game, ["Ana"]))
    before, fresh = table.view, table.campaign.forecast(fights=60, seed=1)
    assert table.view == before and fresh.fights == 60 and fresh.sides["Party"].share > 0.7
    enemy = {"martin": "warrior", "nezdriodel": "bandit", "questfrp": "footpad"}[game]
    table.do("set health ana 1", f"reinforce vermin 4 {enemy}")
    assert table.campaign.forecast(fights=60, seed=1).sides["Party"].share < 0.3


def test_a_forecast_at_a_parry_starts_from_the_hit(duel):
    duel.do("set health foe 1", "end", "set health hero 1", "standing hero parry ask")
    duel.do("modify foe 50", "attack hero", "1")
    assert duel.view.prompt.purpose == "parry"
    assert duel.campaign.forecast(fights=30).sides["Foes"].share == 1


def test_overruling_never_reaches_past_the_roll_just_made_unless_told_to(duel):
    duel.do("quick attacks foe 1/2 2 times", "1", "10")
    assert "is a hit already" in duel.refusal("overrule hit")
    assert duel.do("overrule hit earlier 1").lines("hit")[0].roll.faces == [1]


def test_autopilot_takes_over_an_open_prompt_but_only_its_own(duel):
    duel.do("attack foe")
    assert duel.refusal("autopilot foe") == "the table is waiting for an answer from Hero"
    view = duel.do("autopilot hero").view
    assert view.fight.combatants[0].autopilot
    assert any(line.kind in ("hit", "miss") for line in duel.campaign.log())


@pytest.fixture
def exchange(table):
    """The hero hits twice, which ends its turn; and the foe, on autopilot, hits back."""
    table.campaign.add(lavish())
    sure = foe(attacks=[{"name": "Club", "to_hit": 40, "damage": "d8"}])
    table.begin({"game": "martin", "sides": {"Party": [hero()], "Foes": [sure]}})
    table.do("autopilot foe", "set tactic foe basic", "standing hero parry no", "dice real hero")
    return table.do("attack foe", "10", "1", "attack foe", "10", "1")


def attacks(table):
    return [(line.who, line.kind) for line in table.lines("hit", "miss")]


def test_a_roll_is_overruled_by_its_number_and_no_other_changes(exchange):
    before = attacks(exchange)
    assert before[:3] == [("Hero", "hit"), ("Hero", "hit"), ("Foe", "hit")]
    # Since the last command: the hero's attack and damage, and then the foe's attack.
    assert exchange.do("overrule roll 3 miss").update.done == "overrule Foe's attack: miss"
    assert attacks(exchange) == [*before[:2], ("Foe", "miss"), *before[3:]]
    exchange.do("undo")
    assert "give its faces instead" in exchange.refusal("overrule roll 2 miss")
    assert "is a hit already" in exchange.refusal("overrule roll 1 hit")
    assert "there is no roll 99" in exchange.refusal("overrule roll 99 miss")
    assert "not both" in exchange.refusal("overrule foe roll 3 miss", fracas.UnreadableError)


def test_overruling_ones_own_roll_names_a_later_one_that_could_have_been_meant(exchange):
    before = attacks(exchange)
    done, _, advice = exchange.do("overrule miss").update.done.partition(". ")
    assert done == "overrule Hero's attack: miss" and attacks(exchange)[1] == ("Hero", "miss")
    assert advice.startswith("If you meant Foe's attack, undo")
    exchange.do("undo", advice.partition("say: ")[2])
    assert attacks(exchange) == [*before[:-1], ("Foe", "miss")]


@pytest.mark.parametrize("result", ["hit", "miss"])
def test_overruling_one_attack_of_a_run_leaves_the_others_as_they_fell(duel, result):
    def faces():
        return [line.roll.faces for line in duel.lines("hit", "miss")]

    duel.do("dice virtual", f"modify hero {-50 if result == 'hit' else 50}", "quick attacks foe")
    before = faces()
    duel.do(f"overrule roll 1 {result}")
    assert len(before) == 4 and faces() == before
