"""Brings the records of a fight that was saved in format 2 up to date."""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]
FIREPROOF = {"$type": "effect_definition", "name": "immunity to fire", "immune": ["fire"]}


def migrate_record(record: Data, read: Callable[[Data], Data]) -> Data:
    """Make Secrets into specials, and `fireproof` into an effect."""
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
        "price": secret["luck"],
        "uses": max(0, secret["uses"]),  # -1 was for no limit
    }


def _traits(effects: list[Data], specials: list[Data]) -> Data:
    lists = {"effects": effects, "specials": specials, "on_hit": []}
    return {"$type": "carried_traits", "source": ""} | lists


def _fighter(fighter: Data, profile: Data) -> Data:
    secrets, traits = profile["secrets"], profile["traits"]
    uses = zip(secrets, fighter.pop("uses"), strict=True)
    active = [{"$type": "active_effect", "effect": FIREPROOF, "innate": True}] * len(traits)
    return fighter | {
        "carried_traits": [_traits([], secrets)] * bool(secrets) + traits,
        "specials_used": {one["name"]: one["uses"] - left for one, left in uses if one["uses"]},
        "active_effects": active,
    }
