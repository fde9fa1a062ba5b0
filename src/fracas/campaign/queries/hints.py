"""The table's hint: the few best moves of whoever is up, and the chance of winning after each."""

from functools import partial

from fracas.campaign.commands.free_actions import NOBODY_IS_UP
from fracas.campaign.parsing import references
from fracas.campaign.parsing.labels import label_for
from fracas.campaign.queries.odds import fight_for_odds
from fracas.campaign.state import World
from fracas.campaign.views.models import Advice, AdvisedMove
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import ForbiddenError, IllegalError
from fracas.engine.fight import Fight
from fracas.engine.rollouts import Rollouts
from fracas.gamekit.commands.common import require_actor
from fracas.gamekit.expert.search import win_chance
from fracas.gamekit.expert.tactic import EXPERT, Expert
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game
from fracas.gamekit.serialize import from_compact_json, to_compact_json
from fracas.gamekit.types import USUAL_TACTIC

MOVES = 3
EFFORT = 4  # times an ordinary decision's, since a person waits for only one
NO_CHANCES = "There is too much going on, or too little in sight, to work out the chances."


def hint_job(world: World, viewer: Viewer) -> partial[Advice]:
    """Return a function that finds the best moves of whoever is up, whom the viewer must play."""
    if world.is_exploring:
        raise IllegalError(NOBODY_IS_UP)
    fight = fight_for_odds(world, viewer)
    if not viewer.plays(world.current_fight()[1].heroes.get(require_actor(fight).id)):
        raise ForbiddenError("you can get a hint only on your own hero's turn")
    return partial(_advice, world.game_key, to_compact_json(fight))


def _advice(game_key: str, saved: str) -> Advice:
    game = find_game(game_key)
    fight = from_compact_json(game, saved)
    actor = require_actor(fight)
    for one in fight.combatants:
        one.tactic = game.tactic(USUAL_TACTIC)
    expert = game.tactics.get(EXPERT)
    if isinstance(expert, Expert) and expert.can_search(fight, actor):
        fight.actions = 0  # it seeds the search, and counts what hidden creatures have done
        best, *others = (
            _move(game, fight, one) for one in expert.best_actions(fight, actor, EFFORT, MOVES)
        )
        return Advice(who=actor.name, others=others, **best.model_dump())
    usual = game.advice(fight)
    command = references.with_names(usual, game, fight)
    return Advice(who=actor.name, label=label_for(type(usual), command, game), command=command)


def _move(game: Game, fight: Fight, rollouts: Rollouts) -> AdvisedMove:
    offer = game.offer_for(fight, rollouts.action)
    command = references.with_names(offer.command, game, fight)
    return AdvisedMove(label=offer.label, command=command, chance=win_chance(rollouts))


def basis_of(hint: Advice) -> str:
    """Say what a hint's chances assume."""
    if hint.chance is None:
        return NO_CHANCES
    return (
        "Each is the rough chance of beating the foes in sight, if everyone plays well afterwards. "
        "A gap of a few points may mean nothing."
    )
