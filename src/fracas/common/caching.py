"""Cache keys for immutable objects that cannot be hashed."""

from typing import Any, Generic, TypeVar

T = TypeVar("T")


class IdentityKey(Generic[T]):
    """A cache key that compares by identity: that of `record`, or of `parts` if any are given."""

    def __init__(self, record: T, *parts: object) -> None:
        # Keep references, so that no other object can reuse these ids.
        self.record, self.parts = record, parts
        self.key = tuple(map(id, parts)) or id(record)

    @staticmethod
    def of(*parts: Any) -> "IdentityKey[tuple[Any, ...]]":
        """Return a key for these very objects, whose `record` is the tuple of them."""
        return IdentityKey(parts, *parts)

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, IdentityKey) and other.key == self.key
