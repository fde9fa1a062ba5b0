"""What a viewer sees of the rolls that the GM has asked for."""

from functools import lru_cache

from fracas.campaign.commands.roll_requests import preview_roll, yet_to_roll
from fracas.campaign.history import History
from fracas.campaign.state import RollRequest, World
from fracas.campaign.views.models import AskedRoll, Modifier, RequestView
from fracas.campaign.views.visibility import Viewer
from fracas.common.caching import IdentityKey
from fracas.common.errors import FracasError


def request_views(history: History, viewer: Viewer) -> list[RequestView]:
    """List the requests: whole for the GM, and for a player only what they have yet to roll."""
    if not history.world.journal.requests:
        return []
    # A reply goes in ahead of a paused command, so it is made in the world before that.
    in_pause = history.head.question is not None
    world = history.store.world(history.head.base) if in_pause else history.world
    views = []
    for request in world.journal.requests:
        hidden = request.secret and not viewer.gm
        difficulty = None if hidden else request.difficulty
        rolls = _made(world, request) if viewer.gm else {}
        for hero in filter(viewer.plays, yet_to_roll(world, request)):
            roll = _to_make(IdentityKey(world), hero, request.skill, difficulty, in_pause)
            rolls[hero] = roll.model_copy(update={"target": None}) if hidden else roll
        if rolls:
            views.append(
                RequestView(
                    number=request.number,
                    skill=request.skill,
                    difficulty=difficulty,
                    secret=request.secret,
                    rolls_under=world.game.rolls_under,
                    rolls=[rolls[hero] for hero in world.hero_names if hero in rolls],
                )
            )
    return views


def _made(world: World, request: RollRequest) -> dict[str, AskedRoll]:
    return {
        hero: AskedRoll(hero=hero, waiting=False, **dict(result))
        for hero, id in world.hero_ids.items()
        if (result := request.results.get(id))
    }


@lru_cache(maxsize=64)
def _to_make(
    key: IdentityKey[World], hero: str, skill: str, difficulty: str | None, in_pause: bool
) -> AskedRoll:
    try:
        found = preview_roll(key.record, hero, skill, difficulty, in_pause=in_pause)
    except FracasError as error:
        return AskedRoll(hero=hero, waiting=True, refusal=str(error))
    pool = found.question.pool
    assert pool is not None
    return AskedRoll(
        hero=hero,
        waiting=True,
        dice=str(pool),
        count=pool.count,
        modifiers=[Modifier(name=name, value=value) for name, value in found.modifiers if value],
        target=found.target,
    )
