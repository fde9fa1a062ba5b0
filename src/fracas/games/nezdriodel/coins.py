"""Reading and formatting money, which is stored as whole copper pieces."""

import re
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from fracas.common.scalars import describe, normalize_typed, read_number

GOLD = 100
_WORTH = {"g": GOLD, "s": 10, "c": 1}
_COINS = re.compile(r"(\d[\d,]*) *(?:(g)(?:old|p)?|(s)(?:ilver|p)?|(c)(?:opper|p)?|$) *")


def read_coins(value: object) -> int:
    """Read an amount such as `25`, `5s` or `1g 5s`, in copper. A bare number is gold."""
    text = normalize_typed(str(value)).lower()[:60] if isinstance(value, str | int) else ""
    parts = list(_COINS.finditer(text))
    if (
        not text
        or "".join(part[0] for part in parts) != text
        or (len(parts) > 1 and text[-1].isdigit())
    ):
        raise ValueError(f"needs an amount such as 25, 5s or 1g 5s, not {describe(value)}")
    return sum(
        read_number(part[1]) * _WORTH[part[2] or part[3] or part[4] or "g"] for part in parts
    )


def in_coins(copper: int) -> str:
    """Format an amount of copper, as in `1g 5s`."""
    coins = {"g": copper // GOLD, "s": copper % GOLD // 10, "c": copper % 10}
    return " ".join(f"{count:,}{coin}" for coin, count in coins.items() if count) or "0g"


Coins = Annotated[int, PlainValidator(read_coins), PlainSerializer(in_coins)]
