"""Brings the records of a fight that was saved in format 2 up to date."""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]
FIRE_NAME = "immunity to fire"
FIREPROOF = {"$type": "effect_definition", "name": FIRE_NAME, "immune": ["fire"]}


def migrate_record(record: Data, read: Callable[[Data], Data]) -> Data:
    """Make Secrets into specials, and `fireproof`, potions and meals into effects."""
    match record["$type"]:
        case "secret":
            return _special(record)
        case "profile":
            fireproof = record.pop("fireproof", False)
            return record | {"traits": [_traits([FIREPROOF], [])] * fireproof}
        case "fighter":
            return _fighter(record, read(record["profile"]))
    return record


def _special(secret: Data) -> Data:
    same = ("name", "cost", "range", "to_hit", "damage", "healing", "rounds")
    hinders = secret["healing"] is None and secret["condition"] not in ("", "Defending")
    return {name: secret[name] for name in same} | {
        "$type": "special_definition",
        "fire": secret.get("fire", False),
        "conditions": [secret["condition"]] if secret["condition"] else [],
        "harmful": secret["damage"] is not None or hinders,
        "own_count": True,
        "price": secret["luck"],
        "uses": max(0, secret["uses"]),  # -1 was for no limit
    }


def _traits(effects: list[Data], specials: list[Data]) -> Data:
    lists = {"effects": effects, "specials": specials, "on_hit": []}
    return {"$type": "carried_traits", "source": ""} | lists


def _timed(name: str, minutes: int) -> Data:
    """Make the effect of a potion or a meal. A meal's other figures are in the old profile."""
    effect = FIREPROOF if name == FIRE_NAME else {"$type": "effect_definition", "name": name}
    return {"$type": "active_effect", "effect": effect, "minutes": max(0, minutes)}  # -1: no end


def _fighter(fighter: Data, profile: Data) -> Data:
    secrets, traits = profile["secrets"], profile["traits"]
    uses = zip(secrets, fighter.pop("uses"), strict=True)
    innate = {FIRE_NAME: {"$type": "active_effect", "effect": FIREPROOF, "innate": True}}
    innate = innate if traits else {}
    timed = {name: _timed(name, minutes) for name, minutes in fighter.pop("effects", {}).items()}
    return fighter | {
        "carried_traits": [_traits([], secrets)] * bool(secrets) + traits,
        "specials_used": {one["name"]: one["uses"] - left for one, left in uses if one["uses"]},
        "active_effects": list((innate | timed).values()),
        "seen_effects": list(timed),
    }
