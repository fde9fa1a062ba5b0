"""Finds an attack's roll and damage by trying the rule itself, so that no sum is written twice."""

from fracas.campaign.views.visibility import before_armor
from fracas.common.scalars import Dice
from fracas.engine.events import HARM, Event
from fracas.gamekit.game import Game
from fracas.gamekit.pausing import Answer, Question
from fracas.gamekit.prompts import AttackFigures, before_rolling


def plain_hit(question: Question) -> Answer:
    """Answer as for a plain hit: every roll succeeds on a middling face, and nobody reacts."""
    pool = question.pool
    faces = (0,) if pool is None else (max(pool.least, pool.sides // 2 + 1),) * pool.count
    return Answer(question.who, question.purpose, faces, ruled=True)


def attack_figures(events: list[Event], game: Game, target: int) -> AttackFigures:
    """Read the figures from the events of a plain hit. They are empty if it did no damage."""
    harm = next((one for one in events if one.kind == HARM and one.who == target), None)
    damage = before_armor(harm.roll, game) if harm else None
    if harm is None or damage is None or damage.working is None:
        return AttackFigures()
    rolls = (one.roll for one in events if (one.who, one.whom) == (harm.whom, target))
    roll, pool = next(filter(None, rolls), None), damage.working.pool
    dice = Dice(pool.count if pool else 0, pool.sides if pool else 0, damage.total - damage.natural)
    average = dice.count * (dice.sides + 1) / 2 + dice.bonus
    return AttackFigures(before_rolling(roll), str(dice), average)
