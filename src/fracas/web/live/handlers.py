"""Ties elements to Python functions, through data attributes that static/events.js reads.

Each function here registers `action` with the rendering under way, and returns the attribute to
put on the element. `action` is later called with `args`, and then the event's value if it has one.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from fracas.common.errors import UnreadableError

Handler = Callable[[Any], object]
Attributes = dict[str, str]
FormValues = dict[str, Any]  # a form: text by name, or a list of texts for a name that ends in []
NONSENSE = "the page sent something that makes no sense; reload it"
_handlers: ContextVar[list[Handler]] = ContextVar("handlers")


@contextmanager
def collecting() -> Iterator[list[Handler]]:
    """Collect the handlers of one rendering. The browser names each by its index."""
    handlers: list[Handler] = []
    token = _handlers.set(handlers)
    try:
        yield handlers
    finally:
        _handlers.reset(token)


def _register(
    event: str, action: Callable[..., object], args: tuple[Any, ...], value_type: type | None
) -> Attributes:
    def handle(value: object) -> object:
        if value_type is None:
            return action(*args)
        if not isinstance(value, value_type):
            raise UnreadableError(NONSENSE)
        return action(*args, value)

    (handlers := _handlers.get()).append(handle)
    return {f"data-{event}": str(len(handlers) - 1)}


def clicked(action: Callable[..., object], *args: Any) -> Attributes:
    """Call `action` on a click."""
    return _register("click", action, args, None)


def picked(action: Callable[..., object], *args: Any) -> Attributes:
    """Call `action` with the `data-value` of whichever descendant is clicked."""
    return _register("pick", action, args, str)


def changed(action: Callable[..., object], *args: Any) -> Attributes:
    """Call `action` with a control's new value, once the user has finished changing it."""
    return _register("change", action, args, str)


def toggled(action: Callable[..., object], *args: Any) -> Attributes:
    """Call `action` with whether a checkbox is now ticked."""
    return _register("change", action, args, bool)


def typed(action: Callable[..., object], *args: Any) -> Attributes:
    """Call `action` with a box's text, after each pause in the typing."""
    return _register("input", action, args, str)


def submitted(action: Callable[..., object], *args: Any) -> Attributes:
    """Call `action` with a form's values."""
    return _register("submit", action, args, dict)


def pointed(action: Callable[..., object], *args: Any) -> Attributes:
    """Call `action` with the `[x, y]` of a click on an SVG, in the SVG's own units."""
    return _register("point", action, args, list)


def stroked(action: Callable[..., object], *args: Any) -> Attributes:
    """Call `action` with the points of a stroke on a map. See components/strokes.py."""
    return _register("stroke", action, args, list)


def reported(event: str, action: Callable[..., object]) -> Attributes:
    """Call `action` with the list that a map's script sends. See components/map_data.py."""
    return _register(event, action, (), list)


def steered(action: Callable[..., object], *args: Any) -> Attributes:
    """Call `action` with `[dx, dy]` for an arrow key, or `[0, 0]` for Enter or Space."""
    return _register("steer", action, args, list)


def uploaded(action: Callable[..., object], *args: Any) -> Attributes:
    """Call `action` with the path of an uploaded file, which is deleted when it returns."""
    return _register("upload", action, args, Path)
