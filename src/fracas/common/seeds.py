"""Random seeds, and the virtual dice made from them."""

import hashlib
import secrets
import struct

from fracas.engine.rng import SeededDice


def new_seed() -> int:
    """Make a random seed that is short enough to read out and type in again."""
    return secrets.randbelow(1_000_000_000)


def seed_or_new(seed: int | None) -> int:
    return new_seed() if seed is None else seed


def seeded_dice(seed: int, number: int = 1) -> SeededDice:
    """Make the dice for fight `number`.

    The seed is hashed, so compiled code never sees a huge one.
    """
    digest = hashlib.sha256(f"{seed:x}".encode()).digest()
    dice = SeededDice(*struct.unpack("<3I", digest[:12]))
    dice.start(number)
    return dice


def derived_seed(seed: int, purpose: str) -> int:
    """Derive a seed for another purpose, whose dice are independent of the original's."""
    return int.from_bytes(hashlib.sha256(f"{seed:x} {purpose}".encode()).digest()[:4])
