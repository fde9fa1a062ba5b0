"""Prompts say who, why, the chance and the cost, and tell a player no secret."""

import importlib
import pkgutil
from fractions import Fraction

import pytest

from fracas.campaign.views.terminal import what_next
from fracas.engine.answers import Choice
from fracas.gamekit.registry import find_game
from fracas.web.components.prompt import prompt_card
from fracas.web.live.handlers import collecting
from tests.campaign.driver import CampaignDriver, each_game, skirmish

SHORTBOW = [{"name": "Shortbow", "to_hit": 4, "damage": "d6", "range": 10}]


def duel(table, game, foe=None, at=(1, 0), order=("Rat", "Ana"), more=(), **member):
    """Begin a fight of Ana and Rat, in which the GM rolls real dice."""
    like = {"martin": "Grunt", "nezdriodel": "Bandit", "questfrp": "Footpad"}[game]
    rat = {"enemy": {"like": like, "name": "Rat", **(foe or {})}, "at": list(at), **member}
    encounter = skirmish(game, ["Ana"], [rat, *more])
    encounter["sides"]["Party"][0]["at"] = [0, 0]
    return table.begin(encounter, list(order)).do("dice real gm")


def by_name(prompt):
    return {one.name: one for one in prompt.choices}


def chances(prompt):
    return {one.name: one.chance and Fraction(one.chance) for one in prompt.choices}


def html_of(prompt):
    with collecting():
        return str(prompt_card(None, prompt, "", [], print, "key"))


def seen_by_ana(table):
    view = table.player("Ana").view()
    assert view.prompt.yours
    return view.prompt.to_dict(), what_next(view).plain, html_of(view.prompt)


@pytest.fixture
def other(tmp_path):
    driver = CampaignDriver(tmp_path / "other.fracas")
    yield driver
    driver.campaign.close()


@each_game
def test_every_choice_in_the_rules_is_explained_and_can_be_answered_in_advance(game):
    package = importlib.import_module(f"fracas.games.{game}.combat")
    modules = pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
    values = [it for one in modules for it in vars(importlib.import_module(one.name)).values()]
    values += [it for one in values if isinstance(one, list) for it in one]
    names = {one.name for one in values if isinstance(one, Choice)}
    assert names == set(find_game(game).referee.explainers) == set(find_game(game).reactions)


def test_a_parry_gives_its_chance_against_the_total_that_the_log_shows(table):
    duel(table, "martin").do("attack ana", "10")
    prompt = table.player("Ana").view().prompt
    assert (prompt.who, prompt.other, prompt.question) == ("Ana", "Rat", "parry Rat?")
    assert prompt.cause == "Rat has hit Ana (Spear), with a total of 15."
    # 10 + 5 is 15, which d10+8 reaches on 7 to 10.
    assert chances(prompt) == {"yes": Fraction(4, 10), "no": None}
    assert [one.label for one in prompt.choices] == ["Parry", "Take the blow"]
    assert prompt.choices[0].cost == "1 of 2 parries left this round"
    assert prompt.options == ["no", "yes"]
    assert "yes: Parry. 40% to stop it. Roll d10+8." in what_next(table.view).plain
    assert table.reopen().view.prompt.choices == prompt.choices


def test_a_prompt_attack_names_the_foe_and_prices_each_mighty_blow(table):
    prompt = duel(table, "martin").do("move 3,0").view.prompt
    assert prompt.cause.startswith("Rat is moving out of reach")
    # Against Defense 14: +10 needs a 4, +7 a 7, and +6 an 8.
    assert chances(prompt) == {
        "yes": Fraction(7, 10),
        "Mighty Blow 1": Fraction(4, 10),
        "Mighty Blow 2": Fraction(3, 10),
        "no": None,
    }
    assert by_name(prompt)["Mighty Blow 1"].does == ("Claymore: d10+7 to hit, 1d12+16 damage.")


def test_a_dodge_is_compared_with_standing_still(table):
    duel(table, "martin", {"attacks": SHORTBOW}, (5, 0)).do("attack ana")
    # d10+4 reaches Defense 15 never. It reaches d10+10 if it rolls 6 or more higher: 4+3+2+1 ways.
    assert chances(table.view.prompt) == {"yes": Fraction(90, 100), "no": 1}
    own = table.player("Ana").view().prompt
    # d10+10 is over 15 on 6 to 10.
    assert chances(own) == {"yes": Fraction(5, 10), "no": None}
    assert own.choices[0].cost == "1/4 action from the next turn"
    way = table.do("yes", "1").view.prompt
    assert way.cause.startswith("Rat has missed") and len(way.choices) == 8


def test_a_prepared_action_names_who_set_it_off(table):
    duel(table, "martin", order=("Ana", "Rat")).do("prepare attacks", "attack ana")
    prompt = table.view.prompt
    assert prompt.cause == "Rat is about to attack, as Ana prepared for."
    assert "a whole action" in by_name(prompt)["yes"].does


def test_the_winner_of_a_struggle_is_told_whom_it_holds(table):
    duel(table, "martin").do("standing ana parry no", "grapple ana", "10", "end turn", "end turn")
    prompt = table.do("1").view.prompt
    assert prompt.question == f"keep hold of {prompt.other}?"
    assert {prompt.who, prompt.other} == {"Ana", "Rat"}
    assert [one.label for one in prompt.choices] == ["Keep hold", "Let go"]


def test_pulling_free_gives_its_chance_and_its_damage(table):
    duel(table, "nezdriodel").do("condition ana Impaled", "end turn")
    pull = table.player("Ana").view().prompt.choices[0]
    # d20+3 reaches 15 on 12 to 20.
    assert (pull.label, pull.chance) == ("Pull it out", "9/20") and "d4 damage" in pull.cost


def hit_in_the_head(table, cr=2):
    mace = {"name": "Mace", "cr": cr, "dr": 1, "pr": 1, "blows": 2}
    duel(table, "questfrp", {"weapons": [mace]}, (0, 0)).do("dice virtual gm")
    return table.until_up("Ana").until_up("Rat").do("dice real gm", "attack ana", "100")


def test_a_questfrp_parry_shows_the_defenders_body_and_the_blow(table):
    prompt = hit_in_the_head(table).view.prompt
    # PR 3 less CR 2 is column +1, which Blocks on 46 to 100.
    assert chances(prompt) == {"yes": Fraction(55, 100), "no": None}
    assert prompt.choices[0].cost == "the held Blow"
    head = next(part for part in prompt.body if part.name == prompt.struck == "head")
    assert (head.armor, head.limit) == (12, 18)  # Ana's helm; Rat has none
    assert prompt.choices[1].does.startswith("Armor takes 12 off")
    assert html_of(prompt).count('class="struck"') == 1


def test_a_questfrp_parry_counts_the_armor_that_a_thrust_meets(table):
    spear = {"name": "Spear", "cr": 3, "dr": 1, "pr": 1, "blows": 2}
    duel(table, "questfrp", {"weapons": [spear]}, (0, 0)).do("dice virtual gm")
    table.until_up("Ana").until_up("Rat").do("dice real gm", "attack ana", "90")
    prompt = table.view.prompt
    # Chain mail is 12, and half of that against a thrust.
    assert prompt.struck != "head" and prompt.choices[1].does.startswith("Armor takes 6 off")


def test_a_questfrp_parry_names_the_blow_that_it_would_pull(table):
    hit_in_the_head(table).do("yes", "dice virtual gm", "condition rat Held Blow").until_up("Rat")
    cost = table.do("dice real gm", "attack ana", "100").view.prompt.choices[0].cost
    due = table["Ana"].gauges["next Blow at"]
    assert cost == f"the next Blow, pulled early from subphase {due.split()[-1]}"


def test_a_reaction_says_what_has_changed_and_how_long_it_takes(table):
    duel(table, "questfrp", at=(50, 0)).do("dice virtual gm").until_up("Ana").until_up("Rat")
    table.do("set delay ana 0").until_up("Rat").do("draw dagger")
    prompt = table.view.prompt
    assert prompt.cause.startswith("Rat has changed weapons")
    assert prompt.choices[0].cost.startswith("d20+8 subphases")
    assert prompt.choices[1].does == "Keep to the plan: stand still."


@pytest.mark.parametrize(
    "scene",
    [
        lambda table, n: duel(table, "martin", {"defense": 12 + n}).do("move 3,0"),
        lambda table, n: duel(
            table, "martin", {"attacks": [SHORTBOW[0] | {"to_hit": 6 + n}]}, (5, 0)
        ).do("attack ana"),
        lambda table, n: hit_in_the_head(table, 2 + n),
    ],
    ids=["Defense", "to hit", "CR"],
)
def test_a_foes_figures_change_a_players_prompt_only_once_odds_are_shared(table, other, scene):
    scene(table, 0), scene(other, 3)
    assert seen_by_ana(table) == seen_by_ana(other)
    assert chances(table.view.prompt) != chances(other.view.prompt)
    assert chances(table.do("share odds").player("Ana").view().prompt) == chances(table.view.prompt)


def test_shared_odds_leave_out_an_effect_that_has_not_been_seen(table, other):
    duel(table, "martin", {"attacks": SHORTBOW}, (5, 0))
    duel(other, "martin", {"attacks": SHORTBOW}, (5, 0)).do("effect rat Keen attack +4")
    for one in (table, other):
        one.do("share odds", "attack ana")
    assert chances(table.view.prompt) != chances(other.view.prompt)
    assert chances(table.player("Ana").view().prompt) == chances(other.player("Ana").view().prompt)


def test_a_hidden_creature_does_not_block_a_way_to_leap(table, other):
    lurker = {"enemy": {"like": "Grunt", "name": "Lurker"}, "hidden": True, "at": [0, 1]}
    duel(table, "martin", {"attacks": SHORTBOW}, (5, 0))
    duel(other, "martin", {"attacks": SHORTBOW}, (5, 0), more=[lurker])
    for one in (table, other):
        one.do("attack ana", "yes", "1")
    assert by_name(other.view.prompt)["south"].does == "Blocked"
    assert seen_by_ana(table) == seen_by_ana(other)


def test_a_questfrp_parry_counts_an_effects_resistance_as_the_wound_does(table):
    hit_in_the_head(table).do("undo", "effect ana Hard resistance 3", "attack ana", "100")
    # The helm is 12, and the effect 3 more.
    assert by_name(table.view.prompt)["no"].does.startswith("Armor takes 15 off")
    table.do("no", "auto")
    assert sum(it.value for it in table.lines("harm")[-1].roll.modifiers if it.value < 0) == -15


def test_a_prompt_attack_from_the_ground_says_that_it_provokes(table):
    duel(table, "martin").do("prone ana", "move 3,0")
    assert "may strike first" in by_name(table.view.prompt)["yes"].cost
    assert (table.do("yes").view.prompt.who, table.view.prompt.purpose) == ("Rat", "prompt attack")


@pytest.mark.parametrize("game", ["martin", "nezdriodel"])
def test_a_prompt_for_an_attacks_dice_names_both_sides(table, game):
    duel(table, game, order=("Ana", "Rat")).do("dice real ana", "attack rat")
    prompt, typed, html = seen_by_ana(table)
    assert (prompt["cause"], prompt["other"]) == ("Ana attacks Rat.", "Rat")
    assert "Ana attacks Rat." in typed and "Ana attacks Rat." in html


def test_a_prompt_for_a_parrys_dice_quotes_the_hit_as_players_know_it(table):
    duel(table, "martin").do("dice real ana", "attack ana", "10", "yes")
    assert seen_by_ana(table)[0]["cause"] == "Rat hits Ana (Spear), with a total of 15."


def test_a_prompt_for_dice_quotes_no_earlier_command(table):
    duel(table, "martin").do("dice real ana", "attack ana", "10", "yes", "10", "test ana notice")
    assert table.player("Ana").view().prompt.cause is None


def test_a_prompt_for_dice_names_no_hidden_opponent(table):
    duel(table, "martin", hidden=True, order=("Ana", "Rat")).do("dice real ana")
    table.do({"do": "test", "skill": "Stealth", "against": "Rat", "their_skill": "Notice"})
    assert table.campaign.view().prompt.cause == "Ana rolls against Rat."
    assert not any(word in str(seen_by_ana(table)) for word in ("Rat", "unseen", "against"))
