"""The base of a campaign's parts, such as `campaign.drafts` and `campaign.reference`.

Every public method of a part runs in a transaction, after the viewer's key has been checked. A part
is for the GM alone unless its class sets `for_players`, so no method has to remember the check.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from inspect import isfunction
from typing import Any, ClassVar, Protocol, TypeVar

from fracas.campaign.history import History
from fracas.campaign.state import World
from fracas.campaign.views.visibility import Viewer

Method = TypeVar("Method", bound=Callable[..., Any])
Part = TypeVar("Part", bound="CampaignPart")


class Transaction(Protocol):
    """Begins a transaction, checks the viewer's key, and yields the viewer."""

    def __call__(self, *, writing: bool = False) -> AbstractContextManager[Viewer]: ...


def writes(method: Method) -> Method:
    """Mark a part's method as one that needs a write transaction."""
    vars(method)["writes"] = True
    return method


def opens_own_transactions(method: Method) -> Method:
    """Mark a part's method as too slow to hold the lock throughout. The viewer is still checked."""
    vars(method)["opens_own_transactions"] = True
    return method


class CampaignPart:
    """A group of related queries and changes, for one viewer of one campaign."""

    # A part that sets this must filter all that it returns by what `_viewer` may know.
    for_players: ClassVar[bool] = False
    # Completes the refusal "only the GM can ...".
    purpose: ClassVar[str] = "do that"
    _viewer: Viewer

    def __init__(self, history: History, transaction: Transaction) -> None:
        self._history, self._transaction = history, transaction

    def __init_subclass__(cls) -> None:
        for name, member in list(vars(cls).items()):
            if name.startswith("_") or name in ("for_players", "purpose"):
                continue
            if not isfunction(member):
                raise TypeError(f"{cls.__name__}.{name} is not a plain method, so has no guard")
            setattr(cls, name, _guarded(member))

    @property
    def _world(self) -> World:
        return self._history.world

    def _part(self, kind: type[Part]) -> Part:
        """Return another part of the same campaign, for the same viewer."""
        return kind(self._history, self._transaction)


def _guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a method in its transaction and the check of who may call it."""

    @wraps(method)
    def guarded(part: CampaignPart, /, *args: Any, **keywords: Any) -> Any:
        # Each call has its own copy of the part, since threads may share the original.
        bound = part._part(type(part))
        with part._transaction(writing=hasattr(method, "writes")) as bound._viewer:
            if not part.for_players:
                bound._viewer.require_gm(part.purpose)
            if not hasattr(method, "opens_own_transactions"):
                return method(bound, *args, **keywords)
        return method(bound, *args, **keywords)

    return guarded
