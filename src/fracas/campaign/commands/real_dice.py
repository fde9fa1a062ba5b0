"""Reading real dice, which are given face by face or, where only their sum counts, as a total."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from fracas.common.english import plural
from fracas.common.errors import UnreadableError
from fracas.common.models import Listed, whole_message
from fracas.common.scalars import MOST_DICE, describe, read_number
from fracas.dice.rolling import read_face
from fracas.gamekit.commands.fields import Hidden, Hint, Label
from fracas.gamekit.pausing import Answer, Question


def _read_shown(value: object) -> int:
    try:
        return read_number(value)
    except ValueError:
        raise whole_message(f"give the number on the dice, not {describe(value)}") from None


Shown = Annotated[int, BeforeValidator(_read_shown)]
Faces = Annotated[list[Shown], Listed, Field(max_length=MOST_DICE), Label("Dice"), Hint("4 5")]
Total = Annotated[Shown, Hidden("form")]


def numbers_given(faces: list[int], total: int | None) -> list[int]:
    """Return whichever of the two a command has. One number for several dice is their total."""
    if faces and total is not None:
        raise UnreadableError("give the faces or their total, but not both")
    return faces if total is None else [total]


def read_dice(numbers: list[int], question: Question) -> Answer:
    """Check real dice against the roll that was asked for, and return them as its answer."""
    who, purpose, pool = question.who, question.purpose, question.pool
    assert pool is not None
    if question.takes_total and len(numbers) == 1:
        if not pool.count <= numbers[0] <= pool.highest():
            raise UnreadableError(
                f"{pool} makes {pool.count:,} to {pool.highest():,}; "
                "give the total of the dice alone, without bonuses"
            )
        return Answer(who, purpose, (numbers[0],), typed=True, total_of=str(pool))
    if len(numbers) != pool.count:
        wanted = "a total or " * question.takes_total + plural(pool.count, "face")
        raise UnreadableError(f"{pool} takes {wanted}, not {plural(len(numbers), 'number')}")
    faces = tuple(read_face(face, pool.sides) for face in numbers)
    if min(faces) < pool.least:
        raise UnreadableError(
            f"roll the {min(faces)} again: this die counts only from {pool.least} up"
        )
    return Answer(who, purpose, faces, typed=True)
