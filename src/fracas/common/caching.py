"""Cache keys for records that never change, but cannot be hashed."""

from typing import Generic, TypeVar

T = TypeVar("T")


class IdentityKey(Generic[T]):
    """Equal to another of this very record; or, if `parts` are given, with these very parts."""

    def __init__(self, record: T, *parts: object) -> None:
        # They are held, so that no other object can take their ids.
        self.record, self.parts = record, parts
        self.key = tuple(map(id, parts)) or id(record)

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, IdentityKey) and other.key == self.key
