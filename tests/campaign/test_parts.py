"""Who may call each method of a campaign's parts, and what they learn from it."""

import inspect

import pytest

import fracas
from fracas.campaign.campaign import as_onlooker
from fracas.campaign.part import CampaignPart
from fracas.common.errors import UnknownKeyError
from tests.campaign.driver import CASTS, CampaignDriver, rat, skirmish

PARTS = {
    name: member.fget.__annotations__["return"]
    for name, member in vars(fracas.Campaign).items()
    if isinstance(member, property)
}
# A new part is the GM's, and is tested as such, until it is added here and to `player_calls`.
OPEN = {"exploring", "fight", "forecasts", "forms", "party", "reference", "table_picture"}
OPEN |= {"chat", "hero_drafts", "motions", "portraits", "submissions"}
DRAFTING = {"hero_drafts", "submissions"}  # see drafts/test_players_drafts.py
SECRETS = "Lurker", "Hidden horror", "Secret den"


def methods(names):
    return [
        (name, method)
        for name in sorted(names)
        for method in dir(PARTS[name])
        if not method.startswith("_") and callable(getattr(PARTS[name], method))
    ]


def call_with_nothing(method):
    """The check comes before the method's body, so the arguments need make no sense."""
    parameters = inspect.signature(method).parameters
    return method(**dict.fromkeys(parameters))


def player_calls(campaign, gm):
    """Arguments for each open method. They include what a player could only guess."""
    fight = campaign.view().fight
    return {
        ("chat", "messages"): [()],
        ("chat", "handouts"): [()],
        ("chat", "picture"): [(one.id,) for one in gm.chat.messages()],
        ("chat", "recipients"): [()],
        ("chat", "reason_to_confirm"): [("Is it a Lurker?",)],
        ("chat", "say"): [("Hello", "Nobody")],
        ("chat", "show_roll"): [("d6", "Nobody")],
        ("chat", "hand_out"): [("Map",)],
        ("chat", "delete"): [(one.id,) for one in gm.chat.messages()],
        ("motions", "step_number"): [()],
        ("motions", "between"): [(fight, fight, campaign.log(), campaign.motions.step_number())],
        ("exploring", "ways"): [("Ana",), ("Lurker",)],
        ("exploring", "explorer"): [("Ana",), ("Lurker",)],
        ("exploring", "can_have_fog"): [()],
        ("portraits", "keep"): [(b"no picture",)],
        ("portraits", "publish"): [()],
        ("table_picture", "tiles"): [()],
        ("fight", "aim"): [("Bomb", "Lurker", None)],
        ("fight", "turn"): [(None,), ("Rat",), ("Lurker",)],
        ("fight", "cost_of"): [({"do": "move", "to": [1, 0]},)],
        ("fight", "body"): [("Ana",), ("Rat",), ("Lurker",)],
        ("fight", "timeline"): [(campaign.log(),)],
        ("forecasts", "hint_job"): [()],
        ("forecasts", "job"): [(1, 1)],
        ("forecasts", "moments"): [()],
        ("forecasts", "party_side"): [()],
        ("forecasts", "position_at"): [(gm.forecasts.moments()[-1],)],
        ("forms", "form"): [("attack",), ("damage",), ("start",), ("reinforce",)],
        ("forms", "summaries"): [()],
        ("forms", "is_possible"): [({"do": "pass"},)],
        ("forms", "outcome"): [({"do": "discard", "who": "Ana", "item": "Rope"},)],
        ("party", "build"): [("Ana",)],
        ("party", "broken_items"): [("Ana",)],
        ("party", "market"): [()],
        ("party", "seat"): [()],
        ("reference", "entries"): [()],
        ("reference", "for_line"): [(line,) for line in campaign.log()],
        ("reference", "meaning"): [("Hidden horror", "enemies", at) for at in (False, True)],
        ("reference", "turn"): [(False,), (True,)],
        ("reference", "reaction_summary"): [("parry",)],
    }


@pytest.fixture(scope="module", params=CASTS)
def secretive(request, tmp_path_factory):
    """A fight with a hidden foe, in a campaign with an unused enemy and encounter."""
    game, table = (
        request.param,
        CampaignDriver(tmp_path_factory.mktemp("parts") / "campaign.fracas"),
    )
    table.campaign.add(skirmish(game, ["Ana"], name="Secret den"))
    table.do({"do": "add enemy", "name": "Hidden horror", "block": {"like": CASTS[game][1]}})
    foes = [rat(game), rat(game, "Lurker", hidden=True, at=[40, 40])]
    table.begin(skirmish(game, ["Ana"], foes)).until_up("Ana")
    table.campaign.chat.hand_out("Secret den", to="GM")
    yield table
    table.campaign.close()


@pytest.fixture(params=["player", "onlooker"])
def outsider(request, secretive):
    return secretive.player("Ana") if request.param == "player" else as_onlooker(secretive.campaign)


def test_every_part_is_listed_and_only_the_known_ones_are_open():
    ours = {one for one in CampaignPart.__subclasses__() if one.__module__.startswith("fracas.")}
    assert set(PARTS.values()) == ours
    assert {name for name, part in PARTS.items() if part.for_players} == OPEN


def test_every_method_of_the_gms_parts_refuses_anyone_else(secretive, outsider):
    before = secretive.view
    for part, method in methods(PARTS.keys() - OPEN):
        with pytest.raises(fracas.ForbiddenError, match="only the GM can"):
            call_with_nothing(getattr(getattr(outsider, part), method))
    assert secretive.view == before


@pytest.mark.parametrize("shared", [False, True])
def test_no_method_of_an_open_part_tells_a_secret(secretive, outsider, shared):
    secretive.do({"do": "share odds", "on": shared})
    calls = player_calls(outsider, secretive.campaign)
    assert sorted(calls) == methods(OPEN - DRAFTING)
    for (part, method), every in calls.items():
        for arguments in every:
            call = getattr(getattr(outsider, part), method)
            if method in ("keep", "say", "show_roll", "hand_out", "delete"):
                refusals = r"only watches|not a picture|only the GM|unknown player"
                with pytest.raises(fracas.FracasError, match=refusals):
                    call(*arguments)
                continue
            if method == "outcome":
                with pytest.raises(fracas.FracasError, match=r"must wait until|watches|a hero"):
                    call(*arguments)
                continue
            no_hint = method == "hint_job" and not (shared and outsider.view().yours)
            if no_hint or (method in ("job", "position_at") and not shared):
                with pytest.raises(fracas.ForbiddenError):
                    call(*arguments)
                continue
            result = call(*arguments)
            # A position stays on the server. Only the forecast made from it is shown.
            if method in ("job", "hint_job", "position_at"):
                result = result.shown if method == "position_at" else result()
            assert not [one for one in SECRETS if one in repr(result)], (part, method)
    assert outsider.fight.body("Rat") == []


def test_a_part_that_is_already_in_hand_refuses_a_revoked_key(table):
    player = table.do("import zherae").player("Zherae")
    held = {name: getattr(player, name) for name in PARTS}
    table.campaign.revoke("Zherae")
    for part, method in methods(PARTS):
        with pytest.raises(UnknownKeyError):
            call_with_nothing(getattr(held[part], method))


def test_a_new_part_is_the_gms_without_saying_so(table):
    class Seeds(CampaignPart):
        def seed(self):
            return self._world.seed

    gm = table.do("import zherae").campaign
    assert isinstance(gm.drafts._part(Seeds).seed(), int)
    with pytest.raises(fracas.ForbiddenError):
        table.player("Zherae").reference._part(Seeds).seed()
    with pytest.raises(TypeError, match="no guard"):
        type("Leaky", (CampaignPart,), {"seed": property(lambda self: self._world.seed)})


def test_an_update_says_what_kind_of_command_it_answers(table):
    campaign = table.begin(skirmish("nezdriodel", ["Ana"])).until_up("Ana").campaign
    commands = ["damage rat 1d2", "overrule faces 2", {"do": "UNDO"}, "redo", "note Undone: no"]
    kinds = [campaign.do(one).to_dict()["kind"] for one in commands]
    assert kinds == ["command", "overrule", "undo", "redo", "command"]
    assert [campaign.do("undo", id="once").kind for _ in range(2)] == ["undo", None]
    assert next(campaign.updates()).kind is None
