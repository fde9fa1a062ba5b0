"""Skill tests in mid-fight, and those that the GM asks players for."""

import pytest

import fracas
from fracas.campaign.views.terminal import what_next
from tests.campaign.driver import each_game, rat, skirmish, story
from tests.games.martin.scene import foe, hero, lavish

SKILLS = {"martin": "Notice", "nezdriodel": "Athletics", "questfrp": "Agility"}


@pytest.fixture
def party(table):
    """A fight of Martin's in which Ana is up, with a player each for Ana and Bo."""
    table.begin(skirmish("martin"))
    table.ana, table.bo = table.player("Ana"), table.player("Bo")
    return table


def waiting(campaign):
    return [roll.hero for one in campaign.view().requests for roll in one.rolls if roll.waiting]


@each_game
def test_a_player_tests_out_of_turn_and_nothing_else_changes(table, game):
    table.begin(skirmish(game)).until_up("Ana")
    before, bo = table.view.fight, table.player("Bo")
    (line,) = bo.do(f"test {SKILLS[game]} 99").lines
    assert line.who == "Bo" and line.roll.faces and table.view.fight == before
    table.refusal(f"test ana {SKILLS[game]}", fracas.ForbiddenError, by=bo)
    table.refusal(f"test {SKILLS[game]} secretly", fracas.ForbiddenError, by=bo)
    assert table.do("overrule success").log[-1].startswith("Bo passes")
    assert table.do("undo", "undo").log[-1] != line.text and table.view.fight == before


@each_game
def test_a_test_counts_the_effects_of_the_moment(table, game):
    table.begin(skirmish(game)).do("dice real bo")
    (plain,) = table.do(f"test bo {SKILLS[game]}", "5").update.lines
    (keen,) = table.do("effect bo Keen tests +2", f"test bo {SKILLS[game]}", "5").update.lines
    if game == "questfrp":
        assert (keen.roll.total, keen.amount) == (5, plain.amount + 2)
    else:
        assert keen.roll.total == plain.roll.total + 2


@each_game
def test_a_hidden_foes_tests_tell_players_nothing(table, game):
    table.begin(skirmish(game, foes=[rat(game), rat(game, "Spy", hidden=True)]))
    ana, skill = table.player("Ana"), SKILLS[game]
    before, length = story(ana), len(table.log)
    table.do(f"test spy {skill}", f"test spy {skill} against ana", f"test rat {skill} secretly")
    assert story(ana) == before and table["Spy"].hidden and len(table.log) >= length + 3
    assert "Spy" not in table.refusal(f"test {skill} against sp", fracas.UnreadableError, by=ana)


@each_game
@pytest.mark.parametrize("fighting", [True, False])
def test_players_reply_in_any_order_and_the_gm_sees_the_results(table, game, fighting):
    table.begin(skirmish(game)).do(*[] if fighting else ["finish"], f"ask {SKILLS[game]} 3")
    bo = table.player("Bo")
    (card,) = bo.view().requests[0].rolls
    (line,) = bo.do("reply 7").lines
    assert line.typed and line.roll.total == 7 + sum(one.value for one in card.modifiers)
    assert line.amount == card.target and not bo.view().requests
    assert waiting(table.reopen().campaign) == ["Ana", "Cy"]
    assert "Say reply Cy" in what_next(table.view).plain
    result = table.do("reply cy").view.requests[0].rolls[1]
    passed = card.target >= 7 if game == "questfrp" else line.roll.total >= 3
    assert (result.hero, result.total, result.success) == ("Bo", line.roll.total, passed)
    assert not table.do("withdraw request").view.requests
    assert table.said == [f"Ana need not roll {SKILLS[game]} after all."]
    assert waiting(table.do("undo", "undo").campaign) == ["Ana", "Cy"]


def test_a_reply_is_never_stale_and_is_made_once_by_its_own_player(party):
    seen = party.do("ask ana, bo notice").view.revision
    party.ana.do("end", revision=seen)
    party.refusal("reply ana", by=party.bo)
    party.refusal("ask bo notice", fracas.ForbiddenError, by=party.bo)
    assert "not a face" in party.refusal("reply 11", fracas.UnreadableError, by=party.bo)
    assert party.refusal("reply", fracas.UnreadableError) == "say who rolls: Ana or Bo"
    party.bo.do("reply", revision=seen)
    assert "made or withdrawn" in party.refusal("reply", by=party.bo)
    assert waiting(party.campaign) == ["Ana"]


def test_a_secret_request_keeps_its_difficulty_and_results(party):
    log = party.bo.log()
    (request,) = party.do("ask bo notice 23 secretly").view.requests
    (seen,) = party.bo.view().requests
    assert (request.rolls[0].target, seen.rolls[0].target, seen.difficulty) == (23, None, None)
    assert not party.ana.view().requests
    update = party.bo.do("reply 1")
    assert (update.done, update.view.requests, party.bo.log()) == ("Bo rolls Notice", [], log)
    assert party.view.requests[0].rolls[0].success is False
    assert party.do("overrule success").view.requests[0].rolls[0].success and party.bo.log() == log


def test_a_reply_leaves_a_paused_attack_and_its_modifier_alone(table):
    table.campaign.add(lavish())
    table.begin({"game": "martin", "sides": {"Party": [hero()], "Foes": [foe()]}})
    # 3 + 5 hits Defense 12 only with the modifier.
    prompt = table.do("dice real", "modify hero +4", "attack foe", "3").view.prompt
    for command in ("ask notice", "reply 2", "overrule faces 9"):
        assert table.do(command).view.prompt == prompt and prompt.purpose == "damage"
    (test,) = table.lines("test passed", "test failed")
    assert test.roll.faces == [9] and "GM's modifier" not in test.text
    assert table.do("6")["Foe"].health == 100 - (6 + 3) and not waiting(table.campaign)


def test_a_request_follows_a_new_player_and_a_new_name(party):
    party.do("finish", "ask ana notice")
    party.campaign.assign("Bo", ["Ana"])
    drafts = party.campaign.hero_drafts
    draft = drafts.from_hero("Ana")
    drafts.edit(draft, {("name",): "Anna"})
    drafts.save(draft)
    assert (waiting(party.ana), waiting(party.bo)) == ([], ["Anna"])
    assert party.bo.do("reply").lines[0].who == "Anna"


def test_those_who_cannot_roll_are_not_asked_or_waited_for(party):
    assert "Nonsense" in party.refusal("ask bo Nonsense", fracas.UnreadableError)
    party.do("damage cy 200", "ask everyone notice")
    assert waiting(party.campaign) == ["Ana", "Bo"] and "Cy is not asked" in party.said[0]
    assert "is down" in party.do("damage bo 200").view.requests[0].rolls[1].refusal
    assert "is down" in party.refusal("reply", by=party.bo)


def test_requests_are_limited_and_finished_ones_make_way(party):
    party.do("ask bo stealth", "reply", *["ask ana notice"] * 10)
    assert [one.number for one in party.view.requests] == list(range(2, 12))
    assert "withdraw one first" in party.refusal("ask bo notice")


def test_an_opposed_roll_names_each_rollers_own_skill(party):
    party.do("dice real", "test ana stealth against rat their skill notice")
    assert party.view.prompt.purpose == "Stealth"
    assert party.do("5").view.prompt.purpose == "Notice against Stealth"


def test_a_save_that_is_paused_at_the_old_wording_goes_on(party):
    party.do("dice real", "test ana stealth against rat their skill notice", "5")
    store = party.campaign._store
    with store.writing():
        step = store.step(store.head)
        old = step.but(question=step.question.but(purpose="Stealth"))
        store.put(old, store.world(store.head))
    (line,) = party.reopen().do("7").update.lines
    assert (line.roll.faces, line.against.faces) == ([5], [7])


def test_a_request_counts_the_wounds_of_the_moment_that_it_is_rolled(party):
    def modifiers():
        return [one.name for one in party.bo.view().requests[0].rolls[0].modifiers]

    party.do("ask bo notice")
    assert "wounds" not in modifiers()
    party.do("set health bo 1")
    assert "wounds" in modifiers() and "- wounds" in party.bo.do("reply").lines[0].text


@pytest.fixture
def struck(table):
    """Rat has hit Ana for 5 + 2 on real dice, and she and Bo have then made a roll each."""
    table.begin(skirmish("martin"), ["Rat", "Ana", "Bo", "Cy"])
    table.do("place rat 30,30", "place ana 31,30", "dice real gm", "ask ana, bo notice")
    table.do("attack ana", "10", "no", "5")
    table.unhurt = table["Bo"].health
    return table.do("reply ana 4", "reply bo 6")


def replies(table):
    return [(one.who, one.roll.faces) for one in table.lines("test passed", "test failed")]


def test_overruling_reaches_past_replies_which_keep_their_dice(struck):
    before, made = story(struck.campaign), [("Ana", [4]), ("Bo", [6])]
    assert struck.do("overrule damage faces 1")["Ana"].health == struck.unhurt - (1 + 2)
    assert struck.do("overrule miss")["Ana"].health == struck.unhurt
    assert replies(struck.reopen()) == made and not waiting(struck.campaign)
    assert replies(struck.do("overrule ana notice faces 9")) == [("Ana", [9]), made[1]]
    assert story(struck.do("undo 3").campaign) == before


def test_replies_go_ahead_of_a_question_that_overruling_raises(struck):
    struck.do("overrule miss", "overrule attack faces 10")
    assert struck.view.prompt.purpose == "parry" and len(replies(struck)) == 2
    struck.do("no", "8")
    assert struck["Ana"].health == struck.unhurt - (8 + 2) and len(replies(struck)) == 2


def test_a_reply_by_a_hero_whom_overruling_fells_is_taken_back(struck):
    struck.do("set health ana 8", "ask ana stealth", "attack ana", "10", "no", "1", "reply ana 3")
    done = struck.do("overrule damage faces 8").update.done
    assert '"Ana rolls Stealth" can no longer happen' in done
    assert struck["Ana"].state == "down" and waiting(struck.campaign) == ["Ana"]


def test_a_reply_does_not_open_the_command_before_a_paused_one_to_overruling(struck):
    struck.do("ask cy notice", "test bo sing", "attack ana", "reply cy")
    assert [one.who for one in struck.campaign.overrides.rolls()] == ["Cy"]


@each_game
def test_a_roll_is_overruled_by_the_name_of_its_skill(table, game):
    table.begin(skirmish(game)).do(f"test bo {SKILLS[game]}", f"overrule {SKILLS[game]} faces 9")
    assert table.update.lines[-1].roll.faces == [9]
    assert 'did you mean "Bo"' in table.refusal("overrule Boo faces 9")


def test_a_players_test_does_not_use_up_a_foes_modifier(party):
    party.do("modify rat +3").bo.do("test sing against rat")
    assert party["Rat"].gauges["next roll"] == "+3" and "GM's modifier" not in party.log[-1]
    assert "GM's modifier 3" in party.do("test bo sing against rat").log[-1]
