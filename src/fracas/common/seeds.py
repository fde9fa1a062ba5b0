"""From a user's seed to virtual dice."""

import hashlib
import secrets
import struct

from fracas.engine.rng import SeededDice


def new_seed() -> int:
    """Short enough to read out and type in again."""
    return secrets.randbelow(1_000_000_000)


def seed_or_new(seed: int | None) -> int:
    return new_seed() if seed is None else seed


def seeded_dice(seed: int, number: int = 1) -> SeededDice:
    """The dice of fight `number`. Hashing keeps a seed of any size out of compiled code."""
    digest = hashlib.sha256(f"{seed:x}".encode()).digest()
    dice = SeededDice(*struct.unpack("<3I", digest[:12]))
    dice.start(number)
    return dice


def derived_seed(seed: int, purpose: str) -> int:
    """One whose dice have nothing to do with the first's."""
    return int.from_bytes(hashlib.sha256(f"{seed:x} {purpose}".encode()).digest()[:4])
