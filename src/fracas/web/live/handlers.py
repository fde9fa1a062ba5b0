"""Attributes that tie an element to a Python function, for as long as its drawing is on screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from fracas.common.errors import UnreadableError

Handler = Callable[[Any], object]
Attributes = dict[str, str]
Filled = dict[str, Any]  # a form: text by name, or a list of texts for a name that ends in []
_handlers: ContextVar[list[Handler]] = ContextVar("handlers")


@contextmanager
def collecting() -> Iterator[list[Handler]]:
    handlers: list[Handler] = []
    token = _handlers.set(handlers)
    try:
        yield handlers
    finally:
        _handlers.reset(token)


def _on(
    event: str, action: Callable[..., object], given: tuple[Any, ...], kind: type | None
) -> Attributes:
    def handle(value: object) -> object:
        if kind is None:
            return action(*given)
        if not isinstance(value, kind):
            raise UnreadableError("the page sent something that makes no sense; reload it")
        return action(*given, value)

    (handlers := _handlers.get()).append(handle)
    return {f"data-{event}": str(len(handlers) - 1)}


def clicked(action: Callable[..., object], *given: Any) -> Attributes:
    return _on("click", action, given, None)


def picked(action: Callable[..., object], *given: Any) -> Attributes:
    """A click on anything within that has a `data-value`, which is added to the arguments."""
    return _on("pick", action, given, str)


def changed(action: Callable[..., object], *given: Any) -> Attributes:
    return _on("change", action, given, str)


def toggled(action: Callable[..., object], *given: Any) -> Attributes:
    return _on("change", action, given, bool)


def typed(action: Callable[..., object], *given: Any) -> Attributes:
    """After each pause in the typing."""
    return _on("input", action, given, str)


def submitted(action: Callable[..., object], *given: Any) -> Attributes:
    return _on("submit", action, given, dict)


def pointed(action: Callable[..., object], *given: Any) -> Attributes:
    """On a drawing, as `[x, y]` in its own units. With `data-drag`, each square of a stroke."""
    return _on("point", action, given, list)


def steered(action: Callable[..., object], *given: Any) -> Attributes:
    """An arrow key as `[dx, dy]`, or Enter as `[0, 0]`."""
    return _on("steer", action, given, list)


def uploaded(action: Callable[..., object], *given: Any) -> Attributes:
    """The file lasts until the action returns."""
    return _on("upload", action, given, Path)
